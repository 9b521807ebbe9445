"""Measures the whole game in a window beside noiz2sa and openMSX. Run it under xvfb-run.

    bench_window.py FIFTHSPRITE COUNT_FRAMES_LIBRARY STRESS_LEVEL
"""
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

ROUNDS = 3  # the programs take turns, so that a spell of load spoils one round and not one program
SECONDS = 6
WARM_UP = 5  # the pools take four seconds to fill
BOOT = 5  # seconds that C-BIOS spends on its logo
MEMORY_LIMIT = 40  # MiB
# The width and height of the window in which a line of each display is one row, and the frames that
# it must present in a second. Where a tick's two frames are alike, one is presented.
DISPLAYS = {"modern": (640, 400, 60), "pc98": (640, 400, 30), "msx1": (320, 224, 60), "msx2": (320, 224, 30)}
TARGETS = [("modern", "noiz2sa", 1), ("pc98", "noiz2sa", 1 / 2), ("msx1", "noiz2sa", 1 / 2),
           ("msx2", "noiz2sa", 1 / 2), ("msx1", "openMSX", 1 / 6), ("msx1", "lean openMSX", None)]
DRIVERS = {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
SOFTWARE = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}


@dataclass
class Program:
    command: list[str]
    warm_up: int = WARM_UP
    size: tuple[int, int] | None = None
    environment: dict[str, str] = field(default_factory=dict)
    shares: list[float] = field(default_factory=list)  # of a core, in each round
    rates: list[float] = field(default_factory=list)
    memory: float = 0


def cpu_seconds(pid: int) -> float:
    """Of every thread, in the program and in the kernel."""
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def peak_memory(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def measure(program: Program, folder: Path) -> None:
    frames = folder / "frames"
    home = {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    with frames.open("w") as output:
        process = subprocess.Popen(program.command, cwd=folder, stdout=output,
                                   env=os.environ | DRIVERS | home | program.environment)
    try:
        if program.size:
            subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Fifth Sprite",
                            "windowsize", *map(str, program.size), "windowmove", "0", "0"], check=True, timeout=60)
        time.sleep(program.warm_up)
        began, used, shown = time.monotonic(), cpu_seconds(process.pid), frames.stat().st_size
        time.sleep(SECONDS)
        if process.poll() is not None:
            sys.exit(f"FAILED: {program.command[0]} ended early")
        taken = time.monotonic() - began
        program.shares.append((cpu_seconds(process.pid) - used) / taken)
        program.rates.append((frames.stat().st_size - shown) / taken)
        program.memory = max(program.memory, peak_memory(process.pid))
    finally:
        process.kill()
        process.wait()


def prepare(game: str, counter: str, level: str, folder: Path) -> dict[str, Program]:
    for arguments in (["sim", "--hold", "fire", "--record", "busy"], ["rom", "--replay", "busy", "-o", "busy.rom"]):
        subprocess.run([game, *arguments, "--mod", level], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    openmsx = ["openmsx", "-machine", "C-BIOS_MSX1_JP", "-cart", "busy.rom", "-command"]
    programs = {
        "noiz2sa": Program(["/usr/games/noiz2sa", "-window"], environment=SOFTWARE),
        "openMSX": Program([*openmsx, "set maxframeskip 0"], BOOT + WARM_UP),
        "lean openMSX": Program([*openmsx, "set maxframeskip 0; set renderer SDL; set scale_factor 1"],
                                BOOT + WARM_UP, environment=SOFTWARE)}
    for name, (width, height, _) in DISPLAYS.items():
        programs[name] = Program([game, "--shader", "none", "--display", name, "--mod", level, "--replay", "busy"],
                                 size=(width, height), environment={"LD_PRELOAD": counter})
    return programs


def judge(programs: dict[str, Program]) -> list[str]:
    failures = []
    for name, program in programs.items():
        rate = statistics.median(program.rates)
        print(f"{name:13}{statistics.median(program.shares):7.1%} of a core{program.memory:7.1f} MiB"
              + (f"{rate:6.1f} frames a second" if name in DISPLAYS else ""))
        if name in DISPLAYS and rate < DISPLAYS[name][2] * 0.95:
            failures.append(f"{name} dropped frames")
        if name in DISPLAYS and program.memory >= MEMORY_LIMIT:
            failures.append(f"{name} is not under {MEMORY_LIMIT} MiB")
    for name, peer, target in TARGETS:
        ratio = statistics.median(ours / theirs for ours, theirs in zip(programs[name].shares, programs[peer].shares))
        print(f"{name:13}{ratio:5.2f} of {peer}" + (f"; the target is {target:.2f}" if target else ""))
        if target and ratio > target:
            failures.append(f"{name} is over its share of {peer}")
    return failures


def main() -> None:
    game, counter, level = (os.path.abspath(path) for path in sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        programs = prepare(game, counter, level, Path(folder))
        for _ in range(ROUNDS):
            for program in programs.values():
                measure(program, Path(folder))
    failures = judge(programs)
    if failures:
        sys.exit("FAILED: " + "; ".join(failures))


if __name__ == "__main__":
    main()
