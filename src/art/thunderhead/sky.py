"""The Thunderhead's panorama: a moon, towers of cloud and the far fleet, over billows that roll towards the ship."""
import numpy as np

from backdrop import noise, stars
from msx_backdrop import STAR_TILES
from msx_panorama import COLUMNS, ROWS, put
from palette import (BLACK, CLEAR, INDIGO, NAVY, ORANGE, PALE, PINE, SLATE, STEEL, TEAL, Floats, Pixels,
                     blank, blit, dither, grow)
from panorama import FRAMES, HEIGHT, HORIZON, WIDTH
from tms import BLUE, GREY, OCHRE, SKY, K, typed

MOON = 452, 84, 34
LOBES = ((0, 0, 1), (-.62, -.16, .5), (.2, -.46, .48), (.7, -.06, .45))  # of a billow: offsets and size
MOONLIT = (BLACK, NAVY, INDIGO, SLATE, STEEL)
STORM = (BLACK, NAVY, PINE, TEAL, PALE)


class Clouds:
    """Balls of cloud in a depth buffer."""

    def __init__(self) -> None:
        self.near = np.full((HEIGHT, WIDTH), -1e9)
        self.tone = np.zeros((HEIGHT, WIDTH))

    def puff(self, x: float, y: float, z: float, radius: float, light: float, squash: float = .72) -> None:
        left, right = max(int(x - radius), 0), min(int(x + radius) + 1, WIDTH)
        top, bottom = max(int(y - radius * squash), 0), min(int(y + radius * squash) + 1, HEIGHT)
        if left >= right or top >= bottom:
            return
        u, v = (np.arange(left, right) - x) / radius, (np.arange(top, bottom)[:, None] - y) / radius / squash
        w = np.sqrt(np.clip(1 - u * u - v * v, 0, 1))
        area = np.s_[top:bottom, left:right]
        seen = (w > 0) & (z + w * radius > self.near[area])
        towards_moon = np.clip((MOON[0] - x) / 300, -.6, .6)
        lit = np.clip(.34 - .72 * v + towards_moon * u * .6 - .1 * w, 0, 1.1) ** 1.5
        self.near[area][seen] = (z + w * radius)[seen]
        self.tone[area][seen] = (.75 + light * lit)[seen]

    def paint(self, out: Pixels, glow: Floats) -> None:
        """Lightning within the clouds shows in their hollows, which the moon does not reach."""
        inner = glow * np.clip(2.3 - self.tone, 0, 1.6) * 1.6
        picture = np.where(dither(inner * 1.3, (0, 1)), dither(1.3 + inner, STORM, .7), dither(self.tone, MOONLIT, .6))
        np.copyto(out, picture, where=self.near > -1e9)


def glows(*spots: tuple[int, int, int, int]) -> Floats:
    y, x = np.indices((HEIGHT, WIDTH))
    return np.sum([np.exp(-((x - cx) / rx) ** 2 - ((y - cy) / ry) ** 2) for cx, cy, rx, ry in spots], 0)


def airship(out: Pixels, cx: int, cy: int, half: int) -> None:
    y, x = (np.indices(out.shape) - np.array([cy, cx])[:, None, None]) / half
    body = np.hypot(x, y / .3) < 1
    shape = body | (x > .7) & (x < 1.1) & (abs(y) < x - .66) | (abs(x + .1) < .26) & (y > 0) & (y < .44)
    out[shape] = NAVY
    out[shape & ~np.roll(shape, 1, 0)] = SLATE
    out[cy + int(half * .36), cx - half // 4:cx + half // 8:3] = ORANGE


def heavens() -> Pixels:
    y, x = np.indices((HEIGHT, WIDTH))
    away = np.hypot(x - MOON[0], y - MOON[1]) / MOON[2]
    veil = noise(x / 150, y / 14, 4)
    out = dither(np.exp(-abs(HORIZON - y) / 70) * 2.5 + 3.4 * np.exp(-away / 1.5) * (.5 + veil), MOONLIT[:4], .9)
    stars(out[:130], 130)
    seas = noise(x / 17, y / 17, 12) * 3.4 + np.hypot(x - MOON[0] - 10, y - MOON[1] + 8) / -44
    out[away < 1] = dither(seas + .9, (SLATE, STEEL, PALE), .6)[away < 1]
    clouds, rng = Clouds(), np.random.default_rng(8)
    for middle, tall, wide, light in ((104, 158, 62, 2.9), (588, 104, 50, 2.9), (212, 58, 40, 2.2), (420, 30, 60, 2.2)):
        for rise, side, size in rng.uniform((0, -1, 7), (1, 1, 19), (tall * 2, 3)):
            anvil = max(rise - .78, 0) * 5 * (tall > 150)
            girth = wide * (1.15 - .75 * rise + anvil * 1.25)
            clouds.puff(middle + side * girth + anvil * 26, HORIZON + 4 - rise * tall,
                        (1 - side * side) * girth * .5, size * (.55 + tall / 300), light, .75 - anvil * .35)
    clouds.paint(out, glows((112, 166, 44, 32), (574, 190, 36, 20)))
    for cx, cy, half in ((286, 150, 22), (344, 176, 13), (250, 184, 10), (392, 140, 9), (478, 106, 26), (508, 168, 14)):
        airship(out, cx, cy, half)
    return out


def billows(out: Pixels, phase: float, glow: Floats) -> None:
    """Every row is the same row, as one must become the next in a loop. Standing swells and a crosswind hide that."""
    clouds, rng = Clouds(), np.random.default_rng(3)
    lumps = rng.uniform((-.5, -.5, .55), (.5, .5, 1.05), (200, 3))
    for row in range(-1, 15):
        along = row - phase + lumps[:, 1] * .8 + 1
        scale = 1 / (.3 + along * .2 + along * along * .022)
        across = (np.arange(200) - 100 + lumps[:, 0]) * 34 + along * 11
        swell = noise(across / 150 + 32, along / 3.5 + 2, 6, 2)
        x, y = WIDTH / 2 + across * scale, HORIZON - 8 + scale * (128 - swell * 50)
        radius = lumps[:, 2] * scale * (22 + swell * 24)
        for n in np.nonzero(abs(x - WIDTH / 2) < WIDTH / 2 + radius)[0]:
            light = 1.9 + swell[n] * .9 + 1.1 * np.exp(-((x[n] - MOON[0]) / 110) ** 2)
            for dx, dy, size in LOBES if scale[n] > .3 else LOBES[:1]:
                clouds.puff(x[n] + dx * radius[n], y[n] + dy * radius[n], -along[n] * 90 + (1 - size) * radius[n] * .6,
                            radius[n] * size, light, .7)
    clouds.paint(out, glow)


def frames() -> list[Pixels]:
    above, glow = heavens(), glows((170, 290, 90, 30), (540, 340, 70, 26), (350, 238, 60, 9))
    above[HORIZON + 12:] = NAVY
    pictures = [above.copy() for _ in range(FRAMES)]
    for step, picture in enumerate(pictures):
        billows(picture, step / FRAMES, glow)
    return pictures


MSX_AIRSHIP = typed("""
................
...bbbbbbbb...b.
.bbbbbbbbbbbb.b.
bbbbbbbbbbbbbbb.
.bbbbbbbbbbbb.b.
...bbbbbbbb...b.
................
.....o.o.o......
""", {"b": BLUE, "o": OCHRE})[0]


def msx_billow(width: int, height: int, sunk: int = 0) -> Pixels:
    """A lit rim that fades downwards, in whole tiles. One that is wholly outside it is clear."""
    y, x = np.indices((height, width)) + .5
    u, v = x / width * 2 - 1, (y - sunk) / (height - sunk) - 1
    lobes = ((0, 0, 1),) if width < 32 else ((-.05, -.3, .68), (-.56, .05, .48), (.56, 0, .48))
    shape = np.any([np.hypot((u - cx) / r, (v - cy) / (r if width < 32 else r * 1.05)) < 1 for cx, cy, r in lobes], 0)
    shape |= np.maximum.accumulate(shape, 0)
    depth = np.cumsum(shape, 0)
    rim = shape & grow(~shape) | (depth == 1)
    dots = shape & ((x + y) % 2 == 0) & (depth < height / 3 + 1) | shape & (x % 4 == 1.5) & (y % 2 == .5) & (depth < 10)
    return np.where(rim | dots & (width > 8), BLUE, K)


def msx_heavens() -> Pixels:
    out = blank(COLUMNS * 8, ROWS * 8, K)
    for column, row in ((2, 1), (15, 2), (21, 1), (36, 3), (23, 5), (33, 6), (17, 6), (12, 0), (38, 0)):
        put(out, STAR_TILES[column % 2], column, row)
    y, x = np.indices((24, 24)) - 11.5
    seas = (np.hypot(x + 3, y + 3) < 4) | (np.hypot(x - 4, y - 4) < 3) | (np.hypot(x + 1, y - 7) < 2)
    lit = (np.hypot(x, y) < 12) & ~((seas | (np.hypot(x - 3, y + 2) > 12.5)) & ((x + y) % 2 == 0))
    blit(out, np.where(lit, GREY, CLEAR), 216, 32)
    tower = np.where(msx_billow(32, 16) > K, SKY, K)
    for row, columns in ((3, (3, 7)), (4, (1, 5, 9)), (6, (4,)), (7, (2, 6, 35)), (9, (0, 4, 8, 33, 37)),
                         (11, (-2, 2, 6, 10, 31, 35, 39))):
        for column in columns:
            blit(out, tower if row < 7 else msx_billow(32, 16), column * 8, row * 8)
    for column, row in ((13, 7), (18, 4), (29, 9)):
        blit(out, MSX_AIRSHIP, column * 8, row * 8)
    return np.maximum(out, K)


def msx_frames() -> list[Pixels]:
    """Four rows of billows, each of which steps down to where the next began."""
    pictures = []
    for step in range(4):
        out = msx_heavens()
        for top, width, height, sunk in ((13, 8, 8, 4), (14, 16, 8, step + step // 2),
                                         (15 + step // 2, 16, 8, step % 2 * 3), (17 + step, 32, 16, 0),
                                         (21 + step * 2 - (step > 0), 48, 16, 0)):
            for left in range(160 - width * 21 + (width // 16 * 8 if width == 32 else 0), 320, width):
                blit(out, msx_billow(width, height, sunk), left, top * 8)
        pictures.append(out)
    return pictures
