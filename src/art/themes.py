"""Writes a stage's pictures, with the theme.json that names them."""
from pathlib import Path
from types import ModuleType

import numpy as np

import limits
import tilesheet
from files import write_json, write_pair
from palette import CLEAR, Pixels
from tms import K

ART = Path(__file__).resolve().parents[2] / "data" / "art"


def write_side(name: str, codes: list[str], ground: ModuleType, msx_ground: ModuleType,
               sky: Pixels, msx_sky: Pixels) -> None:
    tiles = tilesheet.sheet(ground.KINDS, ground.block, ground.shoulder, CLEAR)
    msx_tiles = tilesheet.sheet(ground.KINDS, msx_ground.block, msx_ground.shoulder, K)
    print(f"{name}: {limits.terrain(tiles, msx_tiles)}, {limits.backdrop(msx_sky)}")
    theme: dict[str, object] = {"palette": codes}
    theme["backdrop"], theme["backdrop_msx"] = write_pair(ART / name, "backdrop", sky, msx_sky, codes)
    theme["tiles"], theme["tiles_msx"] = write_pair(ART / name, "tiles", tiles, msx_tiles, codes)
    theme["legend"] = tilesheet.LEGEND
    write_json(ART / name / "theme.json", {"themes": {name: theme}})


def write_depth(name: str, codes: list[str], frames: list[Pixels], msx_frames: list[Pixels]) -> None:
    msx = np.vstack(msx_frames)
    print(f"{name}: {limits.panorama(msx)}")
    theme: dict[str, object] = {"palette": codes}
    theme["panorama"], theme["panorama_msx"] = write_pair(ART / name, "panorama", np.vstack(frames), msx, codes)
    write_json(ART / name / "theme.json", {"themes": {name: theme}})
