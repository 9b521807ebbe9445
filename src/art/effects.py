"""Things that shine instead of being lit: explosions, enemy bullets, exhaust and markers."""
import numpy as np

from palette import (BLACK, CLEAR, CYAN, INDIGO, NAVY, ORANGE, PINK, RED, SLATE, WHITE, WINE, YELLOW,
                     Floats, Mask, Pixels, dither, grow, outlined)
from sdf import Vec, polygon


def radii(size: int) -> Floats:
    """How far each pixel of a square is from its centre."""
    return np.hypot(*(np.indices((size, size)) - size / 2 + .5))


def emblem(*outline: Vec) -> Mask:
    """A shape on a 32x32 frame, measured from its centre with y down."""
    y, x = np.indices((32, 32)) - 15.5
    return polygon(np.c_[x.ravel(), y.ravel()], outline).reshape(32, 32) < 0


def brackets(size: int, reach: int, arm: int, thick: int) -> Mask:
    """The four corners of a square that is `reach` from the centre."""
    y, x = abs(np.indices((size, size)) - size / 2 + .5)
    return (np.maximum(x, y) < reach) & (np.maximum(x, y) > reach - thick) & (np.minimum(x, y) > reach - arm)


def explosion(size: int, frame: int) -> Pixels:
    """Lit puffs fly out, cool from white to smoke, and are bitten into crescents. Frames 0-5."""
    rng = np.random.default_rng(3)
    y, x = (np.indices((size, size)) + .5) / size * 2 - 1
    r, angle = np.hypot(x, y), np.arctan2(y, x)
    if frame == 0:
        edge = .3 + .65 * abs(np.cos(angle * 2)) ** 30 + .28 * abs(np.sin(angle * 2)) ** 20
        return np.where(r < edge, dither(3.4 - 3 * (r / edge) ** 2, (RED, ORANGE, YELLOW, WHITE), 0), CLEAR)
    reach, swell, heat, bite = ((.36, .9, 5.9, 0), (.56, 1.1, 4.9, 0), (.66, 1.1, 4.1, .5),
                                (.74, .95, 3.1, .75), (.82, .7, 1.7, 1))[frame - 1]
    top, tone, count = np.full(x.shape, -9.), np.zeros(x.shape), 8 + size // 4
    for i in range(count):
        a, d = i * 2.4 + rng.uniform(-.4, .4), ((i + .3) / count) ** .5 * rng.uniform(.8, 1.1)
        radius = rng.uniform(.22, .36) * (1.2 - .55 * d) * swell
        u, v = (x - np.cos(a) * d * reach) / radius, (y - np.sin(a) * d * reach) / radius
        z = np.sqrt(np.clip(1 - u * u - v * v, 0, 1))
        height = z * radius - d * .3 + rng.uniform(0, .12)
        seen = (z > 0) & (height > top) & (np.hypot(u + np.cos(a) * .55, v + np.sin(a) * .55) > bite * (1.7 - d))
        top[seen], tone[seen] = height[seen], (heat + 2.9 * (z * .9 - .45 * v - .25 * u - .52) - 1.2 * d)[seen]
    ramp = ((INDIGO, SLATE) if frame == 5 else (NAVY, WINE)) + (WINE, RED, ORANGE, YELLOW, WHITE)
    out = np.where(top > -9, dither(tone, ramp, .4, 2), CLEAR)
    for a, d in rng.uniform((0, .8), (6.28, 1), (size // 3, 2)):
        at = min(.55 + frame * .13, .98) * d
        spark = np.hypot(x - np.cos(a) * at, y - np.sin(a) * at) < (2.2 if frame < 4 else 1.5) / size
        out[spark] = YELLOW if frame < 4 else ORANGE
    return out


def bullet(size: int) -> Pixels:
    """White core, the reserved pink, black rim: visible on anything."""
    r = radii(size) / (size / 2 - 1)
    return outlined(np.select([r < .56, r < 1.02], [WHITE, PINK], CLEAR))


def exhaust() -> Pixels:
    """An ion flame, hottest at its right end."""
    y, x = np.indices((7, 20))
    return dither(x / 5 - abs(y - 3) * .95 + .4 * np.cos(x), (CLEAR, SLATE, CYAN, WHITE), .6, 2)


def warning() -> Pixels:
    """A hazard triangle. It has no direction, so it serves every edge of the field."""
    y, x = np.indices((32, 32)) - 15.5
    d = polygon(np.c_[x.ravel(), y.ravel()], [(0, -11.5), (12, 10.5), (-12, 10.5)]).reshape(32, 32)
    mark = (abs(x) < np.where(y < 0, 2, 1)) & (y > -5) & (y < 4) | (abs(x) < 2) & (y > 5) & (y < 8)
    out = np.select([mark, grow(mark) & (y > 8), d < .4, d < 1.4, (d < 2.8) & (y < 11), d < 2.8],
                    [BLACK, YELLOW, YELLOW, WINE, ORANGE, RED], CLEAR)
    return outlined(out)


def medal(width: float) -> Pixels:
    """A star of alternate white and cyan facets, narrowed to `width` as it turns."""
    y, x = np.indices((32, 32)) - np.array([16.5, 15.5])[:, None, None]
    x = x / width
    corners = [(r * np.sin(i * np.pi / 5), -r * np.cos(i * np.pi / 5)) for i, r in enumerate((11.5, 5.4) * 5)]
    star = polygon(np.c_[x.ravel(), y.ravel()], corners).reshape(32, 32) < .2
    facet = (np.arctan2(x, -y) % (2 * np.pi) * 5 / np.pi).astype(int)
    shades = np.array([CYAN, WHITE, CYAN, CYAN, SLATE, CYAN, WHITE, CYAN, WHITE, WHITE])
    return outlined(np.where(star, shades[facet], CLEAR))


def reticle(locked: bool) -> Pixels:
    if locked:
        return outlined(np.select([brackets(48, 14, 9, 2), brackets(48, 15, 10, 4), radii(48) < 2],
                                  [YELLOW, ORANGE, YELLOW], CLEAR))
    return outlined(np.where(brackets(48, 21, 9, 2) | (radii(48) < 1), WHITE, CLEAR))


def landing(radius: float) -> Pixels:
    return outlined(np.where(abs(radii(32) - radius) < .8, PINK, CLEAR))


def engine(size: int) -> Pixels:
    """An ion flame seen from behind."""
    return dither(4.6 - radii(size) / size * 8.4, (CLEAR, SLATE, CYAN, WHITE), .5, 2)


def glint() -> Pixels:
    y, x = abs(np.indices((13, 13)) - 6)
    return np.where((x * y == 0) | (x + y < 3), WHITE, CLEAR)


def laser() -> Pixels:
    """A 32x8 length of beam. Its ripple repeats, so that lengths join."""
    y, x = np.indices((8, 32))
    return dither(4.1 - abs(y - 3.5) * .95 + .35 * np.cos(x * np.pi / 8), (WINE, RED, ORANGE, YELLOW, WHITE), 0)
