"""The foundry's PC-98 backdrop. Distance is drawn by using fewer and darker colours."""
from functools import cache

import numpy as np

from palette import BLACK, INDIGO, NAVY, SLATE, STEEL, Floats, Pixels, Ramp, blit, dither, recolour
from sdf import ball, rod
from shade import cels, ink

# What each palette colour becomes in the middle distance.
MIDDLE = (0, 0, 1, 1, 2, 2, 3, 0, 1, 7, 8, 1, 2, 3, 3, 1)


def noise(x: Floats, y: Floats, seed: int, octaves: int = 4) -> Floats:
    grid, total = np.random.default_rng(seed).random((64, 64)), np.zeros(x.shape)
    for k in range(octaves):
        (i, u), (j, v) = divmod(x * 2 ** k, 1), divmod(y * 2 ** k, 1)
        u, v, i, j = u * u * (3 - 2 * u), v * v * (3 - 2 * v), i.astype(int), j.astype(int)
        total += sum(grid[(j + b) % 64, (i + a) % 64] * (u if a else 1 - u) * (v if b else 1 - v)
                     for a in (0, 1) for b in (0, 1)) / 2 ** k
    return total / (2 - 2 ** (1 - octaves))


def stars(dst: Pixels, count: int) -> None:
    rng = np.random.default_rng(5)
    for k, (y, x) in enumerate(rng.integers((2, 2), np.array(dst.shape) - 2, (count, 2))):
        if k % 22 == 0:
            dst[y, x - 2:x + 3] = dst[y - 2:y + 3, x] = SLATE
        dst[y, x] = STEEL if k % 11 == 0 else SLATE


def planet(dst: Pixels, cx: int, cy: int, radius: int, ramp: Ramp) -> None:
    y, x = np.indices(dst.shape)
    x, y = (x - cx) / radius, (y - cy) / radius
    u, v = x * .94 - y * .34, x * .34 + y * .94
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    swirl = noise(u * 4 + 9, v * 7 + 9, 1)
    bands = noise(u * .6 + 9, (v - z * .22) * 7 + swirl * 1.1 + 20, 2)
    sun = np.clip(-.72 * x - .5 * y + .42 * z + .12, 0, 1)
    dst[z > 0] = dither(sun ** .8 * (len(ramp) - 1) * (.25 + 1.35 * bands), ramp, .8)[z > 0]
    d = np.hypot(u, v / .22)
    seen = (d > 1.25) & (d < 1.95) & (abs(d - 1.68) > .03) & ((z == 0) | (v > 0))
    tone = (.6 + 2.6 * noise(d * 15, d * 0, 4, 2)) * np.clip(.8 - u * .3, .35, 1.1)
    dst[seen] = dither(tone, (BLACK, NAVY, INDIGO, SLATE))[seen]


@cache
def spire(seed: int) -> Pixels:
    """A 64x192 backdrop tower in full colour; recolour it to push it back."""
    rng, parts, y, r = np.random.default_rng(seed), [], -96., 21.
    while y < 56:
        h = rng.uniform(14, 32)
        parts += [rod("steel", (0, y, 0), (0, y + h, 0), r * .8, r * .7).seams(lambda p: p[:, 0] / 5),
                  rod("steel", (0, y + h - 6, 0), (0, y + h, 0), r * .8, r * 1.2)]
        for x in rng.choice((-1, 1), 2) * rng.uniform(.7, 1.25, 2) * r:
            parts += [rod("steel", (x, y - 10, 6), (x, y + h * rng.uniform(.6, 1.3), 6), r * .2, ribs=9)]
        parts += [ball("fire", (x, y + h - 9, r), 1.3) for x in (-r * .4, 0, r * .4) if rng.random() < .6]
        y, r = y + h, r * .83
    return ink(cels(parts + [rod("steel", (0, y, 0), (0, 95, 0), 2.5, .6)], 64, 192, np.eye(3)), False)


def picture() -> Pixels:
    y, x = np.indices((352, 512))
    cloud = noise(x / 110 + noise(x / 60, y / 60, 7), y / 55 + x / 300, 3, 5)
    out = dither(np.clip((cloud - .5) * 3.6 + (y / 352) ** 2 * 2.5, 0, 2), (BLACK, NAVY, INDIGO))
    stars(out, 170)
    planet(out, 186, 138, 88, (BLACK, NAVY, INDIGO, SLATE))
    for i, left in enumerate(range(-20, 512, 37)):
        blit(out, recolour(spire(i % 3), (NAVY,) * 16), left, 205 + i * 37 % 60)
    for i, (left, top) in enumerate(((6, 168), (92, 222), (262, 176), (318, 226), (452, 190))):
        blit(out, recolour(spire(i % 3), MIDDLE), left, top)
    return out
