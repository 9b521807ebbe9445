"""The Orchard's PC-98 terrain: brick terraces with works inside, under hedges of turning leaves."""
import numpy as np

from palette import (BLACK, CLEAR, INDIGO, NAVY, ORANGE, PINE, RED, TEAL, WINE, YELLOW, Pixels,
                     blank, dither, outlined, shift, stamp)
from sdf import Model, ball, box, hose, ring, rod, rotation
from shade import cels, ink

KINDS = ("gear", "valve", "roots")
Y, X = np.indices((32, 64))
TINTS = ((PINE, TEAL, YELLOW), (WINE, RED, ORANGE), (PINE, TEAL, ORANGE), (TEAL, ORANGE, YELLOW))


def bricks() -> Pixels:
    along = (X + Y // 8 % 2 * 8) % 64
    rng = np.random.default_rng(4)
    tone = rng.uniform(1.5, 2.9, (4, 4))[Y // 8, along // 16] + rng.uniform(-.25, .25, X.shape) - Y % 8 / 9
    face = np.where((Y % 8 == 0) | (along % 16 == 0), np.where(tone > 2.3, TEAL, PINE),
                    dither(tone, (NAVY, INDIGO, WINE, WINE), .5, 2))
    return np.where((Y % 8 == 7) | (along % 16 == 15), BLACK, face)


def works(kind: str) -> Model:
    if kind == "gear":
        return [ring("dark", (0, 0, 0), 8.5, 2.4), ball("moss", (0, 0, 1), 3.6)] + [
            p.moved(turn=rotation(roll=a)) for a in range(0, 360, 45)
            for p in (box("dark", (11.5, 0, 0), (2.4, 2, 1.6), .5), rod("rock", (0, 0, -1), (8, 0, -1), 1.1))]
    if kind == "valve":
        return [rod("rock", (-17, 0, 0), (17, 0, 0), 4), *[rod("dark", (x, 0, 0), (x + 4, 0, 0), 6) for x in (-20, 16)],
                ring("blood", (0, 0, 6), 6, 1.7, 6), ball("dark", (0, 0, 6), 2.6)]
    return [p for x, y in ((-19, -6), (-7, -13), (9, -12), (20, -3))
            for p in hose("moss", (x / 8, 12, 0), (x * .9, 6, 0), (x, y, 0), 2.8, .7, 5, 1)]


def leaf(angle: float, tint: tuple[int, int, int]) -> Pixels:
    y, x = np.indices((13, 13)) - 6
    along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    blade = abs(across) < 3 * (1 - (along / 5.4) ** 2)
    lit = np.select([~shift(blade, 0, -1), across * np.cos(angle) < .4], tint[:0:-1], tint[0])
    return np.select([blade, shift(blade, 0, -1) | shift(blade, -1, 0)], [lit, NAVY], CLEAR)


def foliage(out: Pixels, places: list[tuple[float, float]], wrap: bool) -> Pixels:
    rng = np.random.default_rng(9)
    for x, y in places:
        one, (dx, dy) = leaf(rng.uniform(0, np.pi), TINTS[rng.integers(len(TINTS))]), rng.uniform(-1.5, 1.5, 2)
        for lap in (-64, 0, 64) if wrap else (0,):
            stamp(out, one, np.floor(x + dx) + lap, y + dy)
    return out


def block(kind: str, hanging: bool) -> Pixels:
    out = bricks()
    if kind != "deck":
        stamp(out, ink(cels(works(kind), 48, 32, np.eye(3))), 32, 16)
        return out
    depth = 31 - Y if hanging else Y
    out[depth < 17] = PINE
    rail = [rod("dark", (-40, 0, 0), (40, 0, 0), 3), *[ball("moss", (x, 0, 1), 3.6) for x in (-16, 16)]]
    stamp(out, ink(cels(rail, 64, 10, np.eye(3))), 32, 11 if hanging else 20)
    return foliage(out, [(x + row * 3, 31 - deep if hanging else deep)
                         for row, deep in enumerate((13, 9, 5, 2)) for x in np.arange(0, 64, 6.4)], True)


def shoulder(side: int, hanging: bool) -> Pixels:
    """A clipped bush that ends a deck on the deck's left (side -1) or right (1)."""
    def place(out: float, up: float) -> tuple[float, float]:
        return out if side > 0 else 31 - out, up if hanging else 31 - up
    out, (x, y) = blank(32, 32), place(0, 0)
    out[np.hypot(X[:, :32] - x, Y[:, :32] - y) < 24] = PINE
    return outlined(foliage(out, [place(radius * np.cos(a), radius * np.sin(a)) for radius in (4, 10, 16, 21, 26)
                                  for a in np.linspace(0, np.pi / 2, 2 + radius // 4)], False))
