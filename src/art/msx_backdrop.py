"""The foundry's MSX backdrop: a ringed planet in dark blue, and a few stars."""
import numpy as np

from palette import Pixels, grow, steps
from tms import BLUE, GREY, SKY, K

STAR_TILES = [np.pad([[ink]], ((y, 7 - y), (x, 7 - x)), constant_values=K)
              for x, y, ink in ((2, 1, SKY), (6, 4, BLUE), (3, 6, GREY))]
# The columns that hold a star, by tile row. Rows that terrain is likely to share get one or none.
STARS = {3: (21,), 4: (4,), 5: (17, 28), 6: (2, 23), 7: (19, 30), 8: (3, 25), 9: (20, 28), 10: (1, 23),
         11: (18, 30), 12: (4, 26), 13: (14, 21), 14: (2, 9, 29), 15: (17, 24), 16: (6,), 17: (27,), 18: (13,)}


def planet(cx: int, cy: int, radius: int) -> Pixels:
    """Inside its outlines at most half the pixels are lit, so that a sprite is always the brighter thing."""
    row, column = np.indices((176, 256))
    x, y = (column + .5 - cx) / radius, (row + .5 - cy) / radius
    u, v = x * .94 - y * .34, x * .34 + y * .94
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    sun = np.clip(-.72 * x - .5 * y + .42 * z + .25, 0, 1)
    belts = np.sin((v - z * .22) * 15 + 1) < -.72
    globe = (z > 0) & ~belts & (steps(np.minimum(sun * .75, .5), 1, 4) > 0)
    limb = (z > 0) & grow(z == 0) & ((sun > .15) | ((row + column) % 2 == 0))
    d = np.hypot(u, v / .26)
    front = (z == 0) | (v > 0)
    gap = (d > 1.14) & (d < 1.88) & front
    disc = (d > 1.28) & (d < 1.7)
    ring = disc & front & (((row + column) % 2 == 0) | grow(d >= 1.7) & ((v > 0) | (u < 0)))
    return np.where(ring | (globe | limb) & ~gap, BLUE, K)


def speckled(out: Pixels, specks: list[Pixels]) -> Pixels:
    """Put one of `specks` in each star's tile that is still blank."""
    for row, columns in STARS.items():
        for column in columns:
            tile = out[row * 8:row * 8 + 8, column * 8:column * 8 + 8]
            if (tile == K).all():
                tile[:] = np.maximum(specks[(row + column) % len(specks)], K)
    return out


def picture() -> Pixels:
    return speckled(planet(92, 68, 27), STAR_TILES)
