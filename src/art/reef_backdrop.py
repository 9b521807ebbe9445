"""The reef's backdrops: a wreck in a flooded cavern, lit through holes in the roof."""
import numpy as np

from backdrop import noise
from msx_backdrop import speckled
from palette import BLACK, INDIGO, NAVY, PINE, SAGE, TEAL, Floats, Mask, Pixels, dither, grow, shift
from sdf import Vec, polygon
from tms import BLUE, K, typed

INKS = {"b": BLUE}
BANK_TILES = dict(zip("/^`#:", typed("""
.......b ..bbb... b....... b...b... b.......
.....bb. bb...bbb .bb..... ........ ........
....b... ..b...b. ...b.... ..b...b. ........
...b.... ........ ....b... ........ ........
..b.b... b...b... b....b.. b...b... ....b...
.b...... ........ ......b. ........ ........
.b....b. ..b...b. ..b...b. ..b...b. ........
b....... ........ .......b ........ ........
""", INKS)))
BANK = (" /^^^^^^^^`",
        "/#####:###:",
        ":#:##::#:: ",
        " : ::  :   ")
BUBBLES = typed("""
........ ........ ........
..bb.... ........ .....b..
.b..b... ........ ........
.b..b... .....b.. ........
..bb.... ....b.b. ...b....
........ .....b.. ........
........ ........ ........
........ ........ ....b...
""", INKS)


def wreck(x: Floats, y: Floats) -> tuple[Mask, Mask, Mask]:
    """The timbers, sails and gaps of a listing ship, 84 long, with the middle of its deck at the origin."""
    u, v = x * .98 + y * .17, y * .98 - x * .17

    def inside(*outline: Vec) -> Mask:
        return polygon(np.c_[u.ravel(), v.ravel()], outline).reshape(u.shape) < 0
    body = inside((-36, -5), (-22, -2), (-8, 0), (16, 0), (17, -6), (27, -7), (28, -12), (39, -13), (37, 2), (32, 15),
                  (-20, 15), (-30, 7))
    spars = (inside((-43, -11), (-33, -5), (-34, -3)) | (abs(u + 15) < .8) & (v > -24) & (v < 0)
             | (abs(u - 6) < .9) & (v > -30) & (v < 0) | (abs(v + 25) < .6) & (abs(u - 6) < 11)
             | (abs(v + 19 + (u + 15) * .2) < .6) & (abs(u + 15) < 8))
    sails = (inside((-4, -24), (16, -24), (15, -13), (12, -17), (10, -8), (6, -14), (2, -7), (0, -15), (-4, -11))
             | inside((-22, -17), (-8, -20), (-9, -11), (-12, -13), (-15, -6), (-18, -12), (-21, -9)))
    breach = inside((-9, 2), (-2, 4), (3, 1), (11, 5), (8, 15), (-6, 15), (-11, 9)) & (u % 4 > 1.3)
    ports = (abs(v - 4) < 1.3) & (u % 7 < 2.6) & (abs(u) > 13) & (abs(u - 3) < 29)
    windows = (abs(v + 6) < 2) & (u % 3.5 < 2) & (u > 28) & (u < 37)
    return body | spars, sails, body & (breach | ports | windows)


def cavern(out: Pixels, seed: int, reach: float, body: int, rim: int) -> None:
    """A rank of stalactites and stalagmites, which closes in towards the sides."""
    y, x = np.indices(out.shape)
    wobble = x + noise(x / 30, y / 9, seed, 2) * 9
    spikes = [noise(wobble / 21, x * 0., seed + k, 2) ** 3 * 1.7 + .28 for k in (1, 2)]
    walls = reach * (1 + (abs(x - 236) / 250) ** 3 * 1.1)
    rock = (y < spikes[0] * walls * np.clip(abs(x - 170) / 110, .1, 1)) | (352 - y < spikes[1] * walls + 16)
    out[rock] = body
    out[rock & ~shift(rock, -2, -2, True) & ((x + y) % 2 == 0)] = rim


def kelp(out: Pixels, root: float, tall: float, colour: int) -> None:
    y, x = np.indices(out.shape)
    up = 352 - y
    away = x - root - np.sin(up / 19 + root) * up / 22
    leaf = ((up - abs(away) * 1.5 + (away > 0) * 8) % 16 < 6) & (abs(away) < 9 * (1.3 - up / tall))
    out[((abs(away) < 1) | leaf) & (up < tall)] = colour


def picture() -> Pixels:
    y, x = np.indices((352, 512))
    slant = (x - 130) / (y + 190)
    shafts = np.clip(noise(slant * 11 + 30, y / 900, 4, 2) * 3 - 1, 0, 1.2) * np.exp(-((slant - .2) / .5) ** 2)
    water = 1.2 + .75 * np.exp(-((x - 250) / 230) ** 2 - ((y - 160) / 170) ** 2) + shafts * 1.35 * np.exp(-y / 170)
    out = dither(water, (BLACK, NAVY, PINE, TEAL, SAGE), .9)
    cavern(out, 20, 92, NAVY, PINE)
    timbers, sails, gaps = wreck((x - 282) / 3.3, (y - 226) / 3.3)
    planks = (y - x * .173) % 8 < 1
    out[sails] = np.where((x + y) % 2, NAVY, PINE)[sails]
    out[timbers] = np.where(planks, BLACK, np.where(noise(x / 22, y / 9, 2) > .56, INDIGO, NAVY))[timbers]
    out[timbers & ~shift(timbers, -1, -1)] = TEAL
    out[gaps] = BLACK
    mound = y > 262 + (x - 282) * .1 + ((x - 282) / 46) ** 2 - noise(x / 14, y / 14, 9, 3) * 22
    out[mound] = dither(noise(x / 13, y / 7, 12, 3) * 2.6 - (y - 250) / 75, (BLACK, NAVY, PINE), .6)[mound]
    out[mound & ~shift(mound, 0, -2)] = PINE
    for root, tall in ((58, 190), (84, 140), (118, 110), (424, 150), (452, 205)):
        kelp(out, root, tall, PINE if root in (84, 452) else BLACK)
    cavern(out, 31, 46, BLACK, INDIGO)
    for fx, fy in np.random.default_rng(2).normal((150, 150), (30, 11), (34, 2)).astype(int):
        fy -= (fx - 150) // 4
        out[fy, fx:fx + 7] = out[fy - 1, fx + 1:fx + 4] = out[fy - 1:fy + 2, fx + 6] = NAVY
    return out


def msx_picture() -> Pixels:
    """The wreck in outline and half tone, so that a sprite is always the brighter thing, on a bank that fades out."""
    y, x = np.indices((176, 256))
    timbers, sails, gaps = wreck(x - 139.5, y - 69.5)
    quarter = (y % 2 == 0) & ((x + y // 2) % 2 == 0)
    lines = timbers & (quarter | grow(~timbers) | grow(gaps)) & ~gaps | sails & ((x + y) % 2 == 0)
    out = np.where(lines, BLUE, K)
    for row, line in enumerate(BANK, 10):
        for column, character in enumerate(line, 12):
            if character in BANK_TILES:
                out[row * 8:row * 8 + 8, column * 8:column * 8 + 8] = np.maximum(BANK_TILES[character], K)
    return speckled(out, BUBBLES)
