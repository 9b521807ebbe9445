"""Writes the sprites of a stage that has a folder of its own, with the sprites.json that names them."""
import numpy as np

import limits
import msx_sprites
from files import write_json, write_pair
from themes import ART


def write_side(stage: str, codes: list[str], pc98: limits.Frames, msx: limits.Frames) -> None:
    print(f"{stage}: {limits.cast(msx_sprites.ship() | msx_sprites.common() | msx)}")
    entries = {}
    for name, frames in pc98.items():
        limits.sprite(name, frames, msx[name])
        image, msx_image = write_pair(ART / stage, name, np.hstack(frames), np.hstack(msx[name]), codes)
        entries[name] = {"image": image, "msx": msx_image, "frames": len(frames)}
    write_json(ART / stage / "sprites.json", {"sprites": entries})
