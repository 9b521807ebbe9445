"""The MSX1's colours, and helpers for pictures drawn in them."""
from collections.abc import Mapping

import numpy as np

from palette import CLEAR, Pixels

TMS = np.array([list(bytes.fromhex(h)) for h in (
    "000000 000000 21c842 5edc78 5455ed 7d76fc d4524d 42ebf5 fc5554 ff7978 d4c154 e6ce80 21b03b c95bba cccccc ffffff"
).split()], np.uint8)
K, GREEN, LIME, BLUE, SKY, RUST, AQUA, SCARLET, SALMON, OCHRE, SAND, FOREST, MAGENTA, GREY, SNOW = range(1, 16)


def typed(grids: str, inks: Mapping[str, int]) -> list[Pixels]:
    """Read pictures typed side by side with a space between them. A dot is transparent."""
    key = {".": CLEAR, **inks}
    rows = [line.split() for line in grids.strip().splitlines()]
    return [np.array([[key[c] for c in row] for row in grid]) for grid in zip(*rows, strict=True)]


def poses(grid: str, ink: int, *order: int, trim: int = CLEAR) -> list[Pixels]:
    """The poses of a grid in the given order, or as typed."""
    pictures = typed(grid, {"#": ink, "o": trim})
    return [pictures[i] for i in order] if order else pictures


def inked(shape: Pixels, ink: int | Pixels) -> Pixels:
    return np.where(shape >= 0, ink, CLEAR)


def fit(a: Pixels) -> Pixels:
    """Each 8x1 keeps its commonest ink. Nearest-colour fitting loses the drawing."""
    runs = a.reshape(-1, 8)
    votes = (runs[:, :, None] == runs[:, None, :]).sum(-1) * (runs > K)
    return np.where(runs > K, np.take_along_axis(runs, votes.argmax(1)[:, None], 1), runs).reshape(a.shape)
