"""The Glacier's backdrops: an aurora over mountains, and its reflection in a frozen lake."""
import numpy as np

from backdrop import noise, stars
from msx_backdrop import STAR_TILES, speckled
from palette import BLACK, INDIGO, NAVY, PINE, SAGE, SLATE, STEEL, TEAL, WINE, Floats, Pixels, dither, shift
from tms import BLUE, FOREST, K, fit

SHORE = 268
# Across and down of each summit, far range first.
FAR = ((20, 196), (96, 178), (180, 204), (262, 190), (452, 184), (512, 200))
NEAR = ((-10, 188), (58, 226), (306, 208), (368, 146), (420, 204), (530, 214))


def curtain(x: Floats, y: Floats, hem: float, sweep: float, seed: int) -> tuple[Floats, Floats]:
    """A ribbon's brightness, and the height above its hem. Folds that run across the view are brighter."""
    across = x + (y - 120) * (x - 300) / 1500
    along = across + 22 * np.sin(across / 31 + seed)
    up = hem + sweep * (along - 256) + 24 * np.sin(along / 58 + seed * 2) + 7 * np.sin(along / 21) - y
    rays = noise(across / 5 + 40, y / 400, seed, 2)
    tall = 20 + 50 * rays * noise(across / 45 + 9, y * 0, seed + 1, 2) * 2
    glow = np.where(up > 0, np.exp(-np.abs(up) / tall), np.exp(-np.abs(up) / 3.5))
    return glow * (.55 + .55 * rays) * (1 + .25 * np.cos(across / 31 + seed)), up


def mountains(out: Pixels, summits: tuple[tuple[int, int], ...], ramp: tuple[int, ...], seed: int) -> None:
    """Each is lit on its left, up to a ridge that wanders down from the summit."""
    y, x = np.indices(out.shape)
    rough = noise(x / 17, y / 40, seed, 3) - .5
    for across, top in sorted(summits, key=lambda summit: summit[1]):
        below = y - top - abs(x - across) * .92 + rough * np.minimum(abs(x - across), 26)
        gullies = noise((x - across) / (abs(y - top) + 26) * 7 + 30, y / 34, seed + across % 7, 3)
        lit = x - across < (y - top) * .22 + (noise(y / 11, x * 0., seed + top, 2) - .5) * np.minimum(y - top, 36)
        tone = np.where(lit, 3.3, 1.5) - (y - top) / 75 - np.where(gullies < .44, 1.1, 0)
        mask = (below > 0) & (y < SHORE)
        out[mask] = dither(tone, ramp, .45)[mask]
        out[mask & ~shift(mask, 0, -1) & ~lit] = PINE


def picture() -> Pixels:
    y, x = np.indices((352, 512))
    out = dither(.35 + y / 210, (BLACK, NAVY, INDIGO), .9)
    stars(out, 170)
    ribbons = [curtain(x * 1., y * 1., *ribbon) for ribbon in ((112, -.13, 3), (160, .06, 8))]
    glow = ribbons[0][0] + ribbons[1][0] * .55
    crown = dither(np.where(ribbons[0][1] > 30, np.clip(ribbons[0][0] * 3.6 - .1, 0, .6), 0), (-1, WINE))
    green = dither(np.minimum(glow * 2.6 - .4, 1.7 + glow * .4), (-1, PINE, TEAL, SAGE), 1, 8)
    out = np.select([green >= 0, crown >= 0], [green, crown], out)
    mountains(out, FAR, (NAVY, NAVY, INDIGO, INDIGO), 4)
    mountains(out, NEAR, (BLACK, NAVY, INDIGO, SLATE, STEEL), 11)
    ripple = ((noise(x / 60, y / 1.5, 6, 2) - .5) * (y - SHORE + 14) / 3).astype(int)
    mirror = out[np.clip(SHORE - 1 - (y - SHORE) * 5 // 2, 0, SHORE - 1), np.clip(x + ripple, 0, 511)]
    dimmed = np.select([mirror == SAGE, mirror == TEAL, mirror == SLATE, np.isin(mirror, (INDIGO, PINE))],
                       [TEAL, PINE, INDIGO, NAVY], BLACK)
    floes = noise(x / 70, y / 5, 14, 3) > .63
    lake = np.select([floes & ~shift(floes, 0, -1), floes, shift(floes, 0, -2)], [SLATE, INDIGO, BLACK], dimmed)
    out[SHORE:] = lake[SHORE:]
    out[SHORE, ::2] = INDIGO
    return out


def msx_picture() -> Pixels:
    """A curtain of rays over two peaks, in half tone."""
    y, x = np.indices((176, 256))
    hem = np.round(86 + 4.4 * np.sin((x % 40 - 8) * np.pi / 20))
    up, lit = hem - y, np.array([22, 0, 12, 0, 18, 0, 9, 0])[x % 8]
    rays = (up < lit) & ((up < 7) | (y % 2 == 0) & (up < 15) | (y % 4 == 0))
    out = np.where((up > 0) & (y >= 64) & rays, np.where(y < 72, BLUE, FOREST), K)
    for across, top in ((112, 96), (144, 88)):
        below = y - top - abs(x + .5 - across) // 1
        lit = (x < across + (y - top) % 8 // 2 - 2) & ((x + y) % 2 == 0) & ((y < 104) | (y % 2 == 0))
        shade = (x % 4 == y % 4) & (y % 2 == 0)
        out = np.where((below >= 0) & (y < 112), np.where((below < 1) | lit | shade, BLUE, K), out)
    out = speckled(fit(np.where((x >= 88) & (x < 176), out, K)), STAR_TILES)
    return np.where((y >= 56) & (y < 112), out, K)  # whatever shares a row with terrain costs the Z80 time
