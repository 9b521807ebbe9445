"""The Rings' panorama: a giant planet, and lanes of ice that bend round it and stream under the ship."""
import numpy as np

from backdrop import noise, stars
from msx_backdrop import STAR_TILES
from msx_panorama import COLUMNS, ROWS, put
from msx_shapes import symmetric
from palette import (BLACK, INDIGO, NAVY, PALE, PINE, SLATE, STEEL, TEAL, WHITE, Pixels,
                     blank, dither, recolour, stamp)
from panorama import FRAMES, HEIGHT, HORIZON, WIDTH
from sdf import hull, rotation
from shade import cels, ink
from tms import BLUE, OCHRE, RUST, K

PLANET = 96, 222, 196
SUN = 524, 112
DROP, PERIOD, BEND = 112, .9, .075
DUSTY = (BLACK, NAVY, PINE, TEAL)
ICY = (BLACK, NAVY, INDIGO, SLATE, STEEL)
DIMMED = (0, 1, 1, 2, 3, 4, 4, 1, 1, 1, 1, 1, 1, 1, 1, 1)  # so that scenery is never taken for rubble


def heavens() -> Pixels:
    y, x = np.indices((HORIZON, WIDTH))
    across, up = abs(x - SUN[0]), abs(y - SUN[1])
    glare = 26 / (np.hypot(across, up) + 3) + 2.6 * np.exp(-across / 60 - up / 1.2) + 2.4 * np.exp(-across - up / 20)
    out = dither(glare + .9 * np.exp((y - HORIZON) / 22), (BLACK, NAVY, INDIGO, SLATE, PALE, WHITE), .9)
    stars(out[:190], 170)
    u, v = (x - PLANET[0]) / PLANET[2], (y - PLANET[1]) / PLANET[2]
    z = np.sqrt(np.clip(1 - u * u - v * v, 0, 1))
    longitude = np.arctan2(u, z + 1e-6)
    eye = np.hypot((longitude - .5) / .26, (v + .42) / .085)
    latitude = v - z * .07 + (noise(longitude * 5 + 20, v * 16 + 30, 2) - .5) * .07
    belts = np.where(eye < 1, .55 + .3 * np.cos(eye * 8), noise(longitude * .4 + 9, latitude * 9 + 30, 5, 3))
    light = np.clip(.78 * u - .3 * v + .34 * z + .1, 0, 1) ** .8
    light *= 1 - .7 * (abs(v + .12 + z * .05) < .03)  # the rings' shadow
    out[z > 0] = dither(light * (.7 + 3.3 * belts), (*DUSTY, STEEL), .8)[z > 0]
    for cx, cy, radius in ((382, 62, 11), (590, 168, 6)):
        u, v = (x - cx) / radius, (y - cy) / radius
        disc = np.hypot(u, v) < 1
        out[disc] = dither((u * np.sign(SUN[0] - cx) + .2) * 3.4 + noise(x / 4, y / 4, 1), ICY, .5)[disc]
    return out


def lanes(phase: float) -> Pixels:
    """Each lane has streaks of its own phase, so that the loop shows no rows. Sampled 2x2 a pixel."""
    h = HEIGHT - HORIZON
    y, x = (np.indices((h * 2, WIDTH * 2)) + .5) / 2
    far = DROP / (y + 2)
    radius = (x - WIDTH / 2) / (y + 2) + BEND * far ** 1.5
    lane = (radius * 26 // 1).astype(int) % 997
    start, shine = np.random.default_rng(2).random((2, 997))
    streak = (1 - (far / PERIOD + phase + start[lane]) % 1) ** 3 * shine[lane] * np.clip(y / 40, 0, 1)
    density = noise(radius * 2.2 + 40, radius * 0, 9, 4)
    gap = (abs(radius - 1.5) < .17) | (abs(radius + 2.3) < .22) | (abs(radius - 5) < .5)
    tone = np.where(gap, streak, .5 + density * 2.5 + streak * 1.7 + np.exp(-y / 26 - ((x - SUN[0]) / 130) ** 2) * 1.6)
    dust = noise(radius * 1.1 + 31.4, radius * 0, 4, 2) > .5

    def mean(a: np.ndarray) -> np.ndarray:
        return a.reshape(h, 2, WIDTH, 2).mean((1, 3))
    return np.where(mean(dust) > .5, dither(mean(tone) * .92, DUSTY, .6), dither(mean(tone), ICY, .6))


def boulders(out: Pixels, phase: float) -> None:
    rng = np.random.default_rng(6)
    streams = [(radius, rng.random(), [hull("steel", list(rng.normal(0, 1, (9, 3)) * (8, 5.5, 6)))])
               for radius in (-3.6, -2.3, -1.25, 1.5, 2.7, 4.4)]
    placed = [((row - phase + start) * PERIOD, radius, model) for radius, start, model in streams for row in range(7)]
    for far, radius, model in sorted(placed, key=lambda item: -item[0]):
        if far < .42 or far > 5.2:
            continue
        x, size = WIDTH / 2 + (radius - BEND * far ** 1.5) * DROP / far, int(20 / far) * 2 + 4
        if -size < x < WIDTH + size:
            lump = ink(cels(model, size, size, rotation(far * 50), 1 / far), far < 2.5)
            stamp(out, recolour(lump, DIMMED), x, HORIZON + (DROP - 7) / far)


def frames() -> list[Pixels]:
    above, pictures = heavens(), []
    for step in range(FRAMES):
        pictures.append(np.vstack([above, lanes(step / FRAMES)]))
        boulders(pictures[-1], step / FRAMES)
    return pictures


def msx_heavens() -> Pixels:
    """The planet's belts are level, so each row of it repeats one tile."""
    out = blank(COLUMNS * 8, ROWS * 8, K)
    for column, row in ((17, 1), (21, 4), (27, 2), (37, 3), (24, 8), (35, 10), (29, 11), (12, 0), (19, 9)):
        put(out, STAR_TILES[column % 2], column, row)
    y, x = np.indices(out.shape)
    away = np.hypot(x - 31.5, y - 103.5)
    belt = np.array([0, 0, 1, 0, 2, 2, 0, 1])[y // 4 % 8]
    shade = np.select([belt == 0, belt == 1],
                      [(x % 4 == y % 4) & (y % 2 == 0), y % 4 == 1], (x % 2 == 0) & (y % 2 == 0))
    globe = (away < 80) & (y < 104) & (shade | (away > 78.6))
    out[globe] = np.where(belt == 2, OCHRE, RUST)[globe]
    across, up = abs(x - 259.5), abs(y - 51.5)
    out[(across + up < 4) | (np.minimum(across, up) < 1) & (across + up < 12)] = BLUE
    return out[:112]


def msx_lanes(phase: float) -> Pixels:
    """The left half. Its edges run at slopes that repeat within a few tiles, and light runs down them."""
    y, x = np.indices((ROWS * 8 - 112, COLUMNS * 4))
    side = COLUMNS * 4 - 1 - x
    lane = np.sum([side >= (y + 8) * slope for slope in (.5, 1, 2, 4)], 0)
    whole_rows = y // 8 * 8 + 12
    lit = (np.log(whole_rows) * 1.5 - phase) % 1 < .3
    edge = (lane != np.roll(lane, 1, 0)) & (y > 0) | (lane != np.roll(lane, -1, 1)) & (side > 0)
    dots = (lane % 2 == 1) & (y % 2 == 0) & ((x + y) % 4 == 0) | (lane == 4) & (y % 4 == 0)
    return np.where(edge & lit | dots, BLUE, K)


def msx_frames() -> list[Pixels]:
    above = msx_heavens()
    above[[104, 106, 109]] = BLUE
    return [np.vstack([above, symmetric(msx_lanes(step / 4))]) for step in range(4)]
