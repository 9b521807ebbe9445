"""The Engine: the inside of the enemy's video hardware."""
import numpy as np

import limits
import msx_sprites
import themes
from engine import board, msx_board, msx_cast, poses, tube
from files import write_json, write_pair
from palette import CYAN, HEX, PINE

CODES = HEX[:PINE] + ["214", "539", "a8f"] + HEX[CYAN:]  # violet in place of green


def write() -> None:
    themes.write_side("engine", CODES, board, msx_board, tube.picture(), tube.msx_picture())
    folder, msx = themes.ART / "engine", msx_cast.frames()
    print(f"engine: {limits.cast(msx_sprites.ship() | msx_sprites.common() | msx)}")
    entries = {}
    for name, frames in poses.frames().items():
        limits.sprite(name, frames, msx[name])
        image, msx_image = write_pair(folder, name, np.hstack(frames), np.hstack(msx[name]), CODES)
        entries[name] = {"image": image, "msx": msx_image, "frames": len(frames)}
    write_json(folder / "sprites.json", {"sprites": entries})
