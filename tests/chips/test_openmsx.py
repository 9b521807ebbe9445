"""Both MSX video chips against openMSX, on seeded random VRAM and registers: every pixel, and the status."""
import os
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path
from random import Random

from openmsx import BOOT, MSX1_60, Msx
from picture import THEIRS

SEEDS = int(os.environ.get("SEEDS", 40))
CONTROL, PALETTE = 0x99, 0x9A
LINES, LINE_SECONDS = 262, 228 / 3579545
OVERFLOW, COLLISION = 0x40, 0x20
# DI; IN A,(99h); JR $. Sending the Z80 back to the start reads the status once, into A.
START = 0x4010
ROM = (b"AB\x10\x40".ljust(16, b"\0") + b"\xF3\xDB\x99\x18\xFE").ljust(0x4000, b"\0")


@dataclass
class Case:
    vram: bytearray
    writes: list[tuple[int, int]]  # ports and bytes
    height: int = 192
    number: int = 0  # left in the status by the frame before, where it stays if no sprite is examined


def register_writes(registers: dict[int, int]) -> list[tuple[int, int]]:
    return [(CONTROL, byte) for number, value in registers.items() for byte in (value, 0x80 | number)]


def masked(dice: Random, ones: int) -> int:
    """A register whose low bits are an address mask, which is mostly left whole."""
    return dice.randrange(256) | (ones if dice.random() < .7 else 0)


def mode_1(dice: Random) -> int:
    """R1: any size of sprite, and now and then blanked."""
    return 0x80 | (0x40 if dice.random() < .95 else 0) | dice.randrange(4)


def vary_sprites(dice: Random, vram: bytearray, table: int, end: int) -> None:
    """Pure noise nearly always collides and seldom fills a line, so some lists are short and some bunched."""
    if dice.random() < .6:
        top, spread = dice.choice([dice.randrange(256), 185, 240]), dice.choice([4, 24, 60])
        for number in range(32):
            vram[table + 4 * number] = (top + dice.randrange(spread)) % 256
    if dice.random() < .6:
        vram[table + 4 * dice.randrange(14)] = end


def tms9918a_case(dice: Random) -> Case:
    vram = bytearray(dice.randbytes(0x4000))
    registers = {0: 2, 1: mode_1(dice), 3: masked(dice, 0x7F), 4: masked(dice, 3)}
    registers |= {number: dice.randrange(256) for number in (2, 5, 6, 7)}
    vary_sprites(dice, vram, (registers[5] & 0x7F) << 7, 208)
    return Case(vram, register_writes(registers))


def v9938_case(dice: Random) -> Case:
    vram = bytearray(dice.randbytes(0x20000))
    registers = {0: 4, 1: mode_1(dice), 3: masked(dice, 0x7F), 4: masked(dice, 3), 5: masked(dice, 7),
                 8: 0x08 | dice.choice([0, 0x20]) | (0x02 if dice.random() < .05 else 0), 9: dice.choice([0, 0x80]),
                 23: dice.choice([0, dice.randrange(256)]), 15: 0}
    registers |= {number: dice.randrange(256) for number in (2, 6, 7, 10, 11, 16)}
    vary_sprites(dice, vram, (registers[11] & 3) << 15 | (registers[5] & 0xFC) << 7, 216)
    palette = [(PALETTE, byte) for byte in dice.randbytes(32)]
    return Case(vram, register_writes(registers) + palette, 212 if registers[9] else 192)


def read_status_as_a_frame_begins(msx: Msx) -> int:
    msx.run((LINES + 2 - int(msx.tcl("machine_info VDP_line_in_frame"))) * LINE_SECONDS)
    msx.tcl(f"reg pc {START}")
    msx.run(LINE_SECONDS)
    return int(msx.tcl("reg a"))


def theirs(msx: Msx, case: Case) -> tuple[int, bytes]:
    msx.tcl("; ".join(f"debug write ioports {port} {byte}" for port, byte in case.writes))
    (msx.folder / "vram").write_bytes(case.vram)
    msx.tcl("load_debuggable VRAM ./vram")
    case.number = read_status_as_a_frame_begins(msx) & 31
    status = read_status_as_a_frame_begins(msx)
    crop = f"256x{case.height}+32+{120 - case.height // 2}"
    rgb = subprocess.run(["convert", msx.screenshot(), "-crop", crop, "-depth", "8", "rgb:-"], capture_output=True,
                         check=True).stdout
    return status, rgb


def ours(chip: str, case: Case) -> tuple[int, bytes]:
    script = case.vram + bytes([case.number]) + bytes(byte for write in case.writes for byte in write)
    out = subprocess.run([os.environ["SCAN_VDP"], chip], input=script, capture_output=True, check=True).stdout
    if chip == "v9938":
        return out[0], out[1:]
    colours = [b""] + [bytes.fromhex(colour) for colour in THEIRS.split()]
    return out[0], b"".join(map(colours.__getitem__, out[1:]))


class Chips(unittest.TestCase):
    def compare(self, chip: str, machine: str, cases: list[Case]) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "game.rom").write_bytes(ROM)
        (folder / "game.sym").write_text("")
        msx = Msx(folder, machine, video="x11", watchful=False)
        self.addCleanup(msx.close)
        msx.run(BOOT)
        self.assertEqual(int(msx.tcl("reg pc")), START + 3)
        msx.tcl("set renderer SDL; set scale_factor 1; set throttle on")
        flags = set()
        for seed, case in enumerate(cases):
            with self.subTest(seed=seed):
                (status, picture), (our_status, our_picture) = theirs(msx, case), ours(chip, case)
                flags.add(status & (OVERFLOW | COLLISION))
                self.assertEqual(len(picture), 3 * 256 * case.height)
                if our_picture != picture:
                    at = next(n for n, byte in enumerate(picture) if byte != our_picture[n]) // 3
                    self.fail(f"pixel {at % 256}, {at // 256} differs")
                self.assertEqual(f"{our_status:08b}", f"{status:08b}")
        self.assertEqual(len(flags), 4, "the seeds miss some combination of the flags")

    def test_tms9918a(self) -> None:
        self.compare("tms9918a", MSX1_60, [tms9918a_case(Random(seed)) for seed in range(SEEDS)])

    def test_v9938(self) -> None:
        self.compare("v9938", "C-BIOS_MSX2_JP", [v9938_case(Random(seed)) for seed in range(SEEDS)])
