"""Loads the grotto's map repeated many times over. Usage: bench_map.py FIFTHSPRITE"""
import base64
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

GROTTO = Path(__file__).resolve().parents[2] / "docs" / "examples" / "grotto"


def write_map(folder: Path, times: int) -> tuple[int, int]:
    """As CSV, the largest form. Returns its columns and its objects."""
    tiled = json.loads((GROTTO / "grotto.tmj").read_text())
    width = tiled["width"]
    *layers, enemies = tiled["layers"]
    for layer in layers:
        rows = struct.iter_unpack(f"<{width}I", zlib.decompress(base64.b64decode(layer["data"])))
        layer.update(data=[tile for row in rows for tile in row * times], width=width * times, compression="")
    enemies["objects"] = [{**one, "x": one["x"] + n * width * 16} for n in range(times) for one in enemies["objects"]]
    (folder / "grotto.tmj").write_text(json.dumps({**tiled, "width": width * times}))
    return width * times, len(enemies["objects"])


def measure(mod: Path) -> tuple[float, int]:
    """Milliseconds of CPU, and the peak in KiB, by GNU time: a child of Python starts with Python's."""
    before = os.times()
    runs = [subprocess.run(["time", "-f", "%M", sys.argv[1], "sim", "--mod", str(mod), "--ticks", "1", "--display",
                            "pc98"], check=True, capture_output=True) for _ in range(10)]
    return 100 * (sum(os.times()[2:4]) - sum(before[2:4])), int(runs[0].stderr)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(GROTTO, Path(scratch) / "mod")
        for times in (1, 10, 37):
            print("{} columns, {} objects: {:.0f} ms, {} KiB".format(*write_map(folder, times), *measure(folder)))


if __name__ == "__main__":
    main()
