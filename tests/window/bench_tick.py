"""Counts the host's instructions in each tick of the stress level, with callgrind.

    bench_tick.py FIFTHSPRITE STRESS_LEVEL
"""
import json
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

TARGET = 4000
FULL = 71  # of the 72 objects that the pools hold: one may have ended in this very tick


def measure(program: str, level: str) -> list[int]:
    """The cost of each tick that ends with the pools full."""
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder) / "profile"
        trace = subprocess.run(
            ["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={profile}",
             "--toggle-collect=game_tick", "--dump-after=game_tick", "--combine-dumps=yes",
             program, "sim", "--mod", level, "--hold", "fire", "--trace"],
            check=True, stdout=subprocess.PIPE, text=True).stdout
        costs = [int(count) for count in re.findall(r"^totals: ([1-9]\d*)", profile.read_text(), re.M)]
    ticks = [json.loads(line) for line in trace.splitlines()[:-1]]
    objects = [1 + sum(len(tick[pool]) for pool in ("actors", "bullets", "shots")) for tick in ticks]
    full = [cost for cost, count in zip(costs, objects, strict=True) if count >= FULL]
    if len(full) < len(ticks) / 2:
        sys.exit(f"FAILED: the pools were full in only {len(full)} of {len(ticks)} ticks")
    return full


def main() -> None:
    costs = measure(*sys.argv[1:])
    print(f"Instructions in {len(costs)} ticks with full pools: least {min(costs)}, "
          f"mean {statistics.mean(costs):.0f}, most {max(costs)}")
    if max(costs) > TARGET:
        sys.exit(f"FAILED: {sum(cost > TARGET for cost in costs)} ticks are over {TARGET}")


if __name__ == "__main__":
    main()
