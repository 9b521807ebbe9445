"""The Engine's backdrops: the view down the neck of a vast picture tube, to its gun."""
import numpy as np

from backdrop import noise
from msx_backdrop import STAR_TILES, speckled
from palette import BLACK, INDIGO, NAVY, PINE, SAGE, TEAL, WINE, Pixels, dither, grow, shift
from tms import BLUE, K


def picture() -> Pixels:
    y, x = np.indices((352, 512))
    u, v = x - 287.5, y - 175.5
    reach = np.maximum(np.maximum(abs(u) * .86, abs(v)), (abs(u) * .86 + abs(v)) * .68) + .01  # octagons
    depth, around = np.log(reach) * 3.4, np.arctan2(v, u * .86) / (2 * np.pi) + .5
    hoop, within = np.divmod(depth, 1)
    panel = np.floor(around * 48)
    chance = noise(panel * 1., hoop * 1., 5, 1)
    glow = 2.5 * np.exp(-reach / 62) + 1.25 * np.exp(-reach / 260)
    tone = glow + np.where(within > .74, .45 - (within - .74) * 3.4, (chance - .7) * .7 + within * .35)
    out = dither(tone, (BLACK, NAVY, PINE, TEAL, SAGE), .55)
    far = reach > 22
    out[far & (within < .74) & ((panel != shift(panel, 1, 0)) | (panel != shift(panel, 0, 1))) & (reach > 44)] = BLACK
    rib = within > .74
    out[far & rib & ~(shift(rib, 1, 1, True) & shift(rib, -1, -1, True))] = BLACK
    lit = far & rib & (within < .79)
    out[lit] = np.where(reach < 100, TEAL, INDIGO)[lit]
    lamps = far & (abs(within - .4) < .16) & (abs(around * 48 % 1 - .5) < .14) & (chance > .72)
    out[lamps] = np.where(chance > .86, WINE, np.where(reach < 130, TEAL, INDIGO))[lamps]
    for row in (-1, 1):  # the rails that the beam runs between
        for lane in (.16, .2):
            out[far & (abs(v - row * lane * abs(u)) < .6 + abs(u) / 260)] = PINE
    gun = np.hypot(u, v)
    out[~far] = dither(2.2 - gun / 11 + np.cos(gun * 1.1) * .3, (PINE, TEAL, SAGE), .7)[~far]
    return out


def msx_picture() -> Pixels:
    """The same hoops in dotted lines, so that a sprite is always the brighter thing."""
    y, x = np.indices((176, 256))
    u, v = abs(x - 139.5), abs(y - 75.5)
    out = np.where(u + v < 4, BLUE, K)
    for side, corner in ((12, 17), (20, 29), (36, 49)):
        hoop = (np.maximum(u, v) < side) & (u + v < corner)
        out[hoop & grow(~hoop) & (np.where(u > v, y, x) % 2 == 0)] = BLUE
    return speckled(out, STAR_TILES)
