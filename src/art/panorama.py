"""The causeway's PC-98 panorama: a still sky over a road that comes one row of pylons nearer in each loop."""
import numpy as np

import causeway_models
from backdrop import noise, planet, stars
from palette import (BLACK, CLEAR, INDIGO, NAVY, PINE, SAGE, SLATE, STEEL, TEAL, YELLOW,
                     Floats, Mask, Pixels, dither, recolour, stamp)
from sdf import rotation
from shade import cels, ink

WIDTH, HEIGHT, HORIZON, FRAMES = 640, 448, 216, 8
# At distance 1 a pylon has its model's size and stands this far below the horizon and from the middle.
DROP, VERGE = 112, 226
NEAREST = .6  # a pylon has left the picture by then
PERIOD = .8  # from one row of pylons to the next
ROWS = 8
PLATES = 3  # in a period. With four, a frame would be half a plate and the ground could be going either way.
# What each palette colour becomes in the distance.
HAZE = (1, 11, 11, 11, 12, 12, 13, 11, 11, 12, 13, 11, 12, 12, 13, 1)


def sky() -> Pixels:
    y, x = np.indices((HORIZON, WIDTH))
    up, side = HORIZON - y, x - WIDTH // 2
    cloud = noise(side / (up + 70) * 1.6 + 20, 900 / (up + 45), 6)
    glow = np.exp(-up / 58) * (4.6 - 1.5 * abs(side) / 256) + .15
    out = dither(glow + (cloud - .5) * glow * .8, (BLACK, NAVY, PINE, TEAL, SAGE, YELLOW), .9)
    stars(out[:124], 110)
    planet(out, 148, 106, 44, (BLACK, NAVY, INDIGO, SLATE, STEEL))
    for seed, tall, ramp in ((8, 66, (PINE, PINE, TEAL)), (11, 40, (NAVY, NAVY, PINE))):
        crest = (1 - abs(noise((x - 64) / 46, x * 0., seed) * 2 - 1)) ** 2
        ridge = crest * tall * np.clip(abs(side) / 200, .05, 1.1)
        crags = noise((x + np.sign(side) * up * .8) / 9 + 30, y / 22, seed, 3)
        out[up < ridge] = dither(crags * 3.2 - (ridge - up) / 22, ramp, .4, 2)[up < ridge]
    return out


def ground(phase: float) -> Pixels:
    """A plated floor, sampled 3x3 a pixel so that far detail melts instead of sparkling."""
    h = HEIGHT - HORIZON
    y, x = (np.indices((h * 3, WIDTH * 3)) + .5) / 3
    u, v = abs(x - WIDTH / 2) / (y + 3) * 2.4, ((DROP / y - NEAREST) / PERIOD + phase) % 1 * PLATES
    a, b = u % 1, v % 1
    kind = (u // 1 + v // 1) % PLATES
    grille = (abs(a - .5) < .26) & (abs(b - .5) < .22) & (kind == 0)
    tone = np.select([(a < .035) | (b < .05), (a < .06) | (b > .95), b < .1, grille, kind == 1],
                     [0, 3, 1, 1 + (a * 14 % 2 < 1) * 1.5, 1.5], 2)
    road = u < 1
    tone = np.where(road, np.select([b < .07, b > .93, u > .8, abs(u - .4) < .03], [0, 2, 2, 2], 1), tone)
    lamp = (abs(u - 1.02) < .04) & (v < 1.4)

    def mean(m: Floats | Mask) -> Floats:
        return m.reshape(h, 3, WIDTH, 3).mean((1, 3))
    clarity = np.clip(mean(y) / 46, 0, 1)
    tone = mean(tone) * clarity + 1 - clarity
    out = np.where(mean(road) > .5, dither(tone, (BLACK, NAVY, PINE, TEAL), .4, 2),
                   dither(tone, (BLACK, NAVY, INDIGO, SLATE), .5, 2))
    ripple = 1 - .4 * (np.arange(h)[:, None] % 2)
    shine = dither(np.exp(-mean(y) / 15 - (mean(x - WIDTH / 2) / 120) ** 2) * (3 + tone) * ripple,
                   (CLEAR, PINE, TEAL, SAGE))
    return np.where((mean(lamp) > .45) & (clarity > .4), SAGE, np.where(shine < 0, out, shine))


def shadow(w: int, h: int) -> Pixels:
    y, x = np.indices((h, w))
    return dither(np.clip(3 - 3 * np.hypot(x / w * 2 - 1, y / h * 2 - 1), 0, 1), (CLEAR, BLACK), 1, 2)


def pylons(out: Pixels, rows_away: float) -> None:
    """One on each side. The last rows rise out of the horizon, so that none appears all at once."""
    scale = 1 / (NEAREST + rows_away * PERIOD)
    foot, sunk = HORIZON + scale * DROP, max(0, 1 - (ROWS - rows_away) / 3) * 156 * scale
    for side in (-1, 1):
        x = WIDTH / 2 + side * scale * VERGE
        size = int(35 * scale) * 2 + 4, int(83 * scale) * 2 + 4
        tower = ink(cels(causeway_models.pylon(), *size, rotation(-side * 22, 5), scale), scale > .3)
        if scale < .3:
            stamp(out[:int(foot) + 1], recolour(tower, HAZE), x, foot - 76 * scale + sunk)
        else:
            stamp(out, shadow(int(84 * scale), int(18 * scale) + 2), x, foot)
            stamp(out, tower, x, foot - 76 * scale)


def frames() -> list[Pixels]:
    above, pictures = sky(), []
    for phase in np.arange(FRAMES) / FRAMES:
        out = np.vstack([above, ground(phase)])
        for row in range(ROWS, 0, -1):
            pylons(out, row - phase)
        pictures.append(out)
    return pictures
