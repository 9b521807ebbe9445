"""The Orchard's backdrops: a low sun behind a glasshouse, and trees whose crowns are gears."""
import numpy as np

from backdrop import noise
from palette import BLACK, INDIGO, NAVY, ORANGE, PINE, TEAL, WINE, Floats, Mask, Pixels, dither, grow, shift
from tms import BLUE, OCHRE, K

SUN = (214, 178)


def gear(x: Floats, y: Floats, radius: float) -> Mask:
    away, angle = np.hypot(x, y), np.arctan2(y, x) + radius
    rim = away < radius * np.where(np.sin(angle * (8 + radius // 5)) > 0, 1, .84)
    return rim & ~((away > radius * .24) & (away < radius * .6) & (np.sin(angle * 5) > -.45))


def tree(x: Floats, y: Floats, size: float) -> Mask:
    """Its foot is at the origin, and it is `size` tall."""
    u, up = x / size, -y / size
    out = (abs(u) < .022 + .09 * np.exp(-abs(up) * 12)) & (up < .7) & (up > -.1)
    for across, high, radius in ((0, .8, .2), (-.27, .62, .15), (.28, .6, .16), (-.46, .46, .09), (.47, .42, .08)):
        t = np.clip(u / (across or 1), 0, 1)
        out |= gear(x - across * size, y + high * size, radius * size)
        out |= (t > 0) & (t < 1) & (abs(up - .24 - (high - .24) * t ** 1.6) < .018) & bool(across)
    return out


def glasshouse(x: Floats, y: Floats) -> tuple[Mask, Mask]:
    """Its outline and its ironwork, with the middle of its sill at the origin."""
    dome = np.hypot(x / 46, (y + 40) / 50)
    wings = (abs(x) < 104) & (y > -36 + np.maximum(abs(x) - 80, 0) ** 2 / 24)
    lantern = (abs(x) < np.interp(y, (-116, -104, -98, -88), (0, 1.5, 8, 8))) & (y < -80)
    whole = (wings | (dome < 1) | lantern) & (y < 8)
    meridians = x / np.sqrt(np.clip(1 - ((y + 40) / 50) ** 2, .05, 1))
    bars = (np.where(y < -40, meridians, x) + 1) % 11.5 < 1.8
    return whole, whole & (bars | (y % 18 < 2) | grow(grow(~whole)) | lantern | (y > -8))


def picture() -> Pixels:
    y, x = np.indices((352, 512)) * 1.
    away = np.hypot(x - SUN[0], y - SUN[1])
    rays = np.sin(np.arctan2(y - SUN[1], x - SUN[0]) * 15) * .13
    clouds = np.clip(noise(x / 110, y / 9, 3, 3) * 5 - 2.7, 0, 1)
    glow = .55 + y / 150 + 2.3 * np.exp(-away / 150) + rays - clouds * .8
    out = dither(np.minimum(glow, 3.55), (BLACK, NAVY, INDIGO, PINE, TEAL), 1, 8)
    disc = (away < 58) & ((y - SUN[1] + 14) % 11 > (y - SUN[1] + 14) / 13)
    out[disc] = dither((y - SUN[1] + 70) / 400, (TEAL, ORANGE), 1, 8)[disc]
    hills = y > 222 + 12 * np.sin(x / 70 + 1) + 5 * np.sin(x / 23)
    for across, size in ((26, 50), (84, 40), (138, 34), (476, 46)):
        hills |= tree(x - across, y - 232, size)
    out[hills] = dither(1.5 - (y - 215) / 50, (INDIGO, WINE), 1)[hills]
    whole, iron = glasshouse(x - 338, y - 240)
    out[whole] = np.where((x + y) % 2, out, PINE)[whole]
    out[iron] = np.where(shift(iron, -1, 0), NAVY, WINE)[iron]
    field = y > 246 + 6 * np.sin(x / 90 + 3)
    furrows = np.sin((x - SUN[0]) / np.maximum(y - 215, 1) * 9) + noise(x / 5, y / 3, 8, 2) * 1.6
    warmth = furrows * .45 + 1.5 * np.exp(-abs(x - SUN[0]) / 130) - (y - 246) / 130 + .5
    out[field] = dither(warmth, (BLACK, NAVY, INDIGO, PINE), .6)[field]
    for across, foot, size, body in ((104, 286, 112, NAVY), (452, 300, 132, NAVY), (8, 356, 250, BLACK)):
        shape = tree(x - across, y - foot, size)
        out[shape] = body
        out[shape & ~shift(shape, 1 if across < SUN[0] else -1, -1, True)] = PINE
    return out


def msx_picture() -> Pixels:
    """A gear tree in half tone, by a small sun. It keeps to rows that terrain seldom reaches, which spares the Z80."""
    y, x = np.indices((176, 256)) + .5
    off = abs(x - 112)
    trunk = (off < 1.5 + np.maximum(y - 98, 0)) | (abs(y - 99 + off * .7) < 1.2) & (off < 16)
    wood = gear(off, y - 68, 12) | gear(off - 16, y - 87, 8) | trunk & (y > 76) & (y < 104)
    sun = (np.hypot(x - 156, y - 100) < 12) & (y < 104) & (y // 1 % 2 == 0)
    ground = (y // 1 % 4 == 0) & (y > 104) & (y < 112) & (abs(x - 128) < 40) & ((x + y) % 8 < 6)
    return np.select([wood & (grow(~wood) | ((x + y) % 2 == 0)) | ground, sun], [BLUE, OCHRE], K)
