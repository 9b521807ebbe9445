"""The Raster Engine on the PC-98: a casing, the screen in it, and the heart behind that."""
import numpy as np

from palette import BLACK, CLEAR, NAVY, ORANGE, PINE, RED, SAGE, TEAL, WHITE, WINE, YELLOW, Pixels, dither, grow, stamp
from sdf import Model, ball, box, hose, mirrored, plate, ring, rod
from shade import cels, ink, sprite


def casing() -> Pixels:
    """A yoke of coils above and below the screen, under horns of armour."""
    half = [
        box("dark", (8, 64, -16), (52, 64, 4), 2).seams(lambda p: p[:, 0] / 6),
        plate("red", [(-63, 20), (-63, 58), (-46, 70), (46, 70), (62, 58), (62, 0), (48, 0), (48, 48), (-48, 48),
                      (-48, 34)], 2, 7, 5).seams(lambda p: (p[:, 0] + 80) / 32),
        rod("steel", (-55, 0, -4), (-55, 40, -4), 6, ribs=4),
        rod("gold", (0, 70, -8), (0, 112, -8), 25, ribs=4),
        *[rod("steel", (0, y, -8), (0, y + 5, -8), 29) for y in (70, 108)],
        *[p for x in (-1, 1) for p in (
            *hose("jade", (x * 50, 62, -4), (x * 60, 94, 0), (x * 36, 122, -4), 6, 6, 9),
            rod("steel", (x * 36, 68, 0), (x * 36, 80, 0), 6), ball("fire", (x * 36, 88, 2), (5, 9, 5)))],
        plate("red", [(-63, 127), (62, 127), (54, 114), (-34, 114), (-58, 96)], 14, 7, 5)
        .seams(lambda p: (p[:, 0] + 80) / 24),
        rod("white", (-58, 30, 8), (-64, 14, 8), 4.4, .6),
        *[ball("lens", (x, 59, 9), 4) for x in (-32, 0, 32)],
    ]
    return ink(cels(mirrored(half, 1), 128, 256, np.eye(3)))


def screen(look: int | None) -> Pixels:
    """An eye in scan lines, which looks up, level or down. With no look it is shuttered."""
    rim = [box("steel", (0, 0, -6), (47, 47, 6), 6)]
    if look is None:
        return sprite(rim + [rod("steel", (-40, y, 0), (40, y, 0), 5.2) for y in range(-35, 36, 10)]
                      + [ring("gold", (0, 0, 6), 10, 3, 6), ball("blood", (0, 0, 5), 8)], 96)
    out = sprite(rim, 96)
    y, x = np.indices((96, 96)) - 47.5
    glass = (x / 42) ** 6 + (y / 42) ** 6 < 1
    lines = (y + .5) % 3 < 1
    picture = dither(2.3 - np.hypot(x, y) / 30 - lines, (BLACK, NAVY, PINE, TEAL), .8)
    lid = abs(y) - 27 * (1 - (x / 41) ** 2)
    iris = np.hypot(x + 9, y - look * 9)
    rays = np.sin(np.arctan2(y - look * 9, x + 9) * 14) * .35
    eye = np.where(iris < 20, dither(4.6 - iris / 5.2 + rays - lines * .7, (WINE, RED, ORANGE, YELLOW, YELLOW), .5),
                   dither(np.clip(-lid / 6, 0, 2) - lines * .9 + .3, (TEAL, SAGE, WHITE), .6))
    eye[np.hypot((x + 11) / 4.2, (y - look * 10) / 15) < 1] = BLACK
    eye[np.hypot(x + 17, y - look * 9 + 8) < 3] = WHITE
    picture = np.select([lid < 0, lid < 2, lid < 4], [eye, BLACK, SAGE], picture)
    out[grow(grow(glass))] = BLACK
    return np.where(glass, picture, np.where(out < 0, CLEAR, out))


def eyes() -> list[Pixels]:
    body = casing()
    frames = [body.copy() for _ in range(4)]
    for frame, look in zip(frames, (-1, 0, 1, None)):
        stamp(frame, screen(look), 64, 128)
    return frames


def heart(swell: float) -> Model:
    def plates(p: np.ndarray) -> np.ndarray:
        return np.hypot(p[:, 0] + 4, p[:, 1] + 4) / 11
    return [
        *hose("steel", (0, 14, -4), (4, 52, -4), (27, 30, -8), 8, 6, 8),
        *[p for x, top in ((-22, 38), (-11, 44)) for p in (
            rod("jade", (x * .6, 14, -4), (x, top, -2), 4.6, ribs=5), ball("fire", (x, top, 0), 3.6))],
        *hose("jade", (24, 8, -6), (50, 0, -4), (30, -30, -6), 5, 3.4, 8),
        ball("red", (-15, 7, 0), (21 + swell, 20 + swell, 16)).seams(plates),
        ball("red", (14, 7, 0), (20 + swell, 19 + swell, 16)).seams(plates),
        rod("red", (0, -2, -8), (-5, -45, 0), 30 + swell, 3).seams(plates),
        *[rod("white", (-30, y, 6), (-46, y * 1.4 - 2, 6), 4.4, .6) for y in (14, 0, -12)],
        ring("gold", (-3, -2, 20), 14, 3.4, 10), ball("ion" if swell else "lens", (-3, -2, 18), 12),
    ]
