"""Regenerate everything in data/art and check it against the MSX's budgets: python3 src/art/make.py"""
from pathlib import Path

import numpy as np

import backdrop
import hud
import limits
import msx_backdrop
import msx_sprites
import msx_terrain
import sprites
import terrain
import tilesheet
from files import write_json, write_pair
from palette import CLEAR, HEX
from tms import K

ART = Path(__file__).resolve().parents[2] / "data" / "art"
# Scripts may name these by the pattern number of their first frame.
NUMBERS = {"ship": 0, "bullet": 5, "repair": 8, "warning": 10, "explosion": 11, "blast": 17,
           "pod": 23, "dart": 27, "gnat": 31}


def write_sprites(out: Path) -> None:
    pc98, msx = sprites.frames(), msx_sprites.frames()
    print("MSX:", limits.sprites(pc98, msx))
    entries: dict[str, dict[str, object]] = {}
    for name, frames in pc98.items():
        image, msx_image = write_pair(out, name, np.hstack(frames), np.hstack(msx[name]))
        entries[name] = {"image": image, "msx": msx_image, "frames": len(frames)}
        if name in NUMBERS:
            entries[name]["number"] = NUMBERS[name]
    write_json(out / "sprites.json", {"sprites": entries})


def write_foundry(out: Path) -> None:
    tiles = tilesheet.sheet(terrain.block, terrain.shoulder, CLEAR)
    msx_tiles = tilesheet.sheet(msx_terrain.block, msx_terrain.shoulder, K)
    msx_sky = msx_backdrop.picture()
    print(f"MSX: {limits.terrain(tiles, msx_tiles)}, {limits.backdrop(msx_sky)}")
    theme: dict[str, object] = {"palette": HEX}
    theme["backdrop"], theme["backdrop_msx"] = write_pair(out, "backdrop", backdrop.picture(), msx_sky)
    theme["tiles"], theme["tiles_msx"] = write_pair(out, "tiles", tiles, msx_tiles)
    theme["legend"] = tilesheet.LEGEND
    write_json(out / "theme.json", {"themes": {"foundry": theme}})


def main() -> None:
    write_sprites(ART / "sprites")
    write_foundry(ART / "foundry")
    hud.write(ART / "hud")


if __name__ == "__main__":
    main()
