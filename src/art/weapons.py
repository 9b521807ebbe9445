"""The special weapons' tiles: for each weapon, two blocks of 2x2 side by side."""
import numpy as np

from palette import Pixels
from tms import AQUA, K

SPECIALS = 12


def msx_sheet() -> Pixels:
    y, x = np.indices((SPECIALS * 16, 32))
    return np.where((x + y) % 2 == 0, AQUA, K)
