"""The Engine: the inside of the enemy's video hardware."""
import themes
from cast import write_side
from engine import board, msx_board, msx_cast, poses, tube
from palette import CYAN, HEX, PINE

CODES = HEX[:PINE] + ["214", "539", "a8f"] + HEX[CYAN:]  # violet in place of green


def write() -> None:
    themes.write_side("engine", CODES, board, msx_board, tube.picture(), tube.msx_picture())
    write_side("engine", CODES, poses.frames(), msx_cast.frames())
