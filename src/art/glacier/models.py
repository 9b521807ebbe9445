"""The Glacier's cast on the PC-98. They face -x."""
import numpy as np

from limits import Frames
from palette import (CLEAR, CYAN, INDIGO, NAVY, PALE, SLATE, STEEL, WHITE, YELLOW, Pixels,
                     dither, outlined, shift, stamp)
from sdf import Model, ball, box, hose, hull, plate, ring, rod, rotation
from shade import cels, ink, sprite
from sprites import posed

from .giants import mammoth, owl


def tern(lift: float) -> Model:
    """Swept wings, whose tips are `lift` above its back, and a forked tail."""
    def wing(material: str, x: float, z: float) -> Model:
        return [plate(material, [(x - 5, 0), (x - 4, lift * .55), (x + 10, lift), (x + 3, lift * .4), (x + 3, 0)],
                      z, 1.5, .8)]
    return wing("blood", -3, -5) + wing("gold", 1, 6) + [
        ball("white", (-1, -1, 0), (9, 4, 4)), ball("red", (-8, 1, 2), 4.2), ball("lens", (-8.5, 1.4, 5.5), 1.9),
        rod("gold", (-11, .4, 2), (-16.5, -.5, 2), 1.9, .4),
        plate("red", [(5, 1), (16, 5), (10, -1), (16, -6), (5, -3)], 0, 1.2, .5),
    ]


def flake() -> Model:
    arm = [rod("white", (3, 0, 0), (14.5, 0, 0), 2.1, .9), plate("gold", [(7, 0), (12.5, 4.6), (10.5, 0), (12.5, -4.6)],
                                                                 1, 1.3, .4)]
    return [p.moved(turn=rotation(roll=a)) for a in range(0, 360, 60) for p in arm] + [
        ring("red", (0, 0, 2), 4.4, 1.7), ball("fire", (0, 0, 2), 3.6)]


def penguin(stroke: float) -> Model:
    """On its belly, with its flipper's tip `stroke` above its shoulder."""
    return [
        ball("red", (1, -1, 0), (12, 7, 6)).paint(lambda p: p[:, 1] < -2, "white"),
        ball("red", (-7, 2, 2), 5.2).paint(lambda p: p[:, 1] + p[:, 0] * .2 < -1.5, "gold"),
        rod("gold", (-11, 1.5, 3), (-16, 0, 3), 2.2, .5), ball("lens", (-8, 3.2, 6.4), 2),
        plate("gold", [(-6, 6), (1, 11), (-1, 7), (2, 7), (-4, 4)], 5, 1, .4),
        plate("steel", [(-2, 2), (3, 2.5), (9, stroke), (2, stroke * .6 - 2), (-2, -2)], 7, 1.2, .6),
        plate("gold", [(11, -2), (15.5, 2), (15.5, -5)], 1, 1.4, .5),
    ]


def curler(turn: float) -> Model:
    """A crab in a curling stone."""
    return [ball("steel", (0, 0, 0), (10.5, 10.5, 6)), ring("red", (0, 0, 4), 6.4, 2.2, 4),
            ball("fire", (0, 0, 5), 4)] + [
        p.moved(turn=rotation(roll=a + turn)) for a in range(0, 360, 120)
        for p in hose("gold", (8, -4, 2), (15, -1, 2), (11, 9, 2), 3.2, .7, 3, 1)]


def foxfire(flick: float) -> Model:
    """A fox's mask, trailing a flame of aurora."""
    return [
        *hose("lens", (0, -3, -4), (13, -9 + flick, -4), (13, 10 + flick, -4), 6, 1, 5, 1),
        hull("gold", [(-15.5, -5, 1), (-5, 5, 4), (3, 5, 3), (5, -3, 3), (-1, -9, 3), (-6, -3, 6)], True)
        .paint(lambda p: p[:, 1] < -4.2, "white"),
        plate("red", [(-8, 3), (-6, 14), (-1, 4)], -1, 1.4, .6), plate("red", [(-2, 3), (3, 14), (5, 2)], 4, 1.6, .6),
        ball("dark", (-14, -4.6, 2), 1.7), ball("lens", (-5.5, 0, 6), (2.8, 1.9, 2)),
    ]


def shimmer(solid: Pixels) -> Pixels:
    """Every other line, in colours that show against the aurora."""
    y = np.indices(solid.shape)[0]
    return np.where((solid > 0) & (y % 2 == 0), np.where(y % 4, YELLOW, WHITE), CLEAR)


def icicle(core: str, length: float = 62) -> Model:
    """It hangs from the top of a 32x64 frame. The core says whether it is a danger."""
    def spike(x: float, z: float, radius: float, reach: float) -> Model:
        return [hull("glass" if z else "blue", [(x - radius, 32, z), (x + radius, 32, z), (x - 1, 32, z + radius),
                                                (x, 32, z - radius), (x, 32 - reach, z)], soft=.08)]
    return spike(-8, 0, 6, length * .5) + spike(8, 0, 6, length * .62) + spike(0, 3, 9.5, length + 4) + [
        ring("red" if core == "fire" else "steel", (0, 24, 11), 4.8, 1.6), ball(core, (0, 24, 11), 4.2)]


def ice_block(cracked: bool = False, inside: Pixels | None = None) -> Pixels:
    y, x = np.indices((32, 32))
    rim = np.minimum(np.minimum(x, y), 31 - np.maximum(x, y))
    out = dither(2.4 - (x + y) / 30 + (abs(x + y - 19) < 3) + (abs(x + y - 26) < 1), (INDIGO, SLATE, CYAN, PALE), .5, 2)
    if inside is not None:
        stamp(out, inside, 16, 16)
    out = np.where(rim < 4, np.where(x + y < 31, np.where(y < x, WHITE, PALE), np.where(y < x, STEEL, SLATE)), out)
    if cracked:
        angle, away = np.arctan2(y - 15, x - 11), np.hypot(x - 11, y - 15)
        cracks = abs(np.sin(angle * 3 + np.abs(away % 8 - 4) * .16)) * away < 2.2
        out = np.select([cracks, shift(cracks, -1, -1)], [NAVY, WHITE], out)
    return outlined(np.where((rim < 1) | (abs(x - 15.5) + abs(y - 15.5) > 27), CLEAR, out))


def narwhal(flick: float, eye: str) -> Model:
    """64x32, of which a third is tusk."""
    return [
        rod("gold", (-9, 1, 2), (-33, 1, 2), 3.2, .5, ribs=3.5),
        *hose("dark", (12, 0, 0), (21, -1, 0), (26, flick, 0), 7, 2.6, 4),
        plate("red", [(23, flick), (31, flick + 9), (29, flick), (31, flick - 9)], 1, 1.6, .8),
        ball("red", (5, 0, 0), (15, 10, 8)).paint(lambda p: p[:, 1] < -4, "white").seams(lambda p: p[:, 0] / 7),
        ball("steel", (-3, 1, 1), (10, 10.5, 9)).clip([(-15, 13), (3, 13), (-1, 1), (-4, -4), (-15, -4)], .8),
        plate("gold", [(3, -3), (9, -3), (14, -13), (6, -10)], 8, 1.3, .7), ball(eye, (-5, 2, 9), 2.9),
    ]


def walrus(rearing: bool) -> Model:
    """It lies on the bottom of a 64x64 frame. Rearing bares the gun in its chest."""
    up = 12 if rearing else 0
    head = [
        ball("red", (0, 0, 4), (10, 9, 9)),
        ball("steel", (2, 3, 4), (11, 9, 10)).clip([(-12, 4), (12, -3), (14, 14), (-12, 14)], 1),
        *[ball("gold", (x, -4, z), (5, 4, 4)) for x, z in ((-9, 6), (-3, 11))], ball("lens", (-3, 2, 12.5), 2.4),
        *[p for x, z in ((-10, 7), (-3, 12))
          for p in hose("white", (x, -6, z), (x - 3, -14, z), (x + 1, -23, z), 2.5, .5, 3, 1)],
    ]
    return [p.moved((-13, -4 + up, 4), rotation(roll=-24 if rearing else 0)) for p in head] + [
        ball("red", (5, -21, 0), (23, 12, 11)), plate("gold", [(22, -28), (27, -14), (31, -19), (31, -31)], 3, 2, 1),
        rod("dark", (-5, -24, 2), (-11, -6 + up, 2), 11, 8, ribs=3.5),
        *([ring("steel", (-8, -11, 11), 5.4, 1.5), ball("fire", (-8, -11, 10), 5)] if rearing else []),
        *[ball("steel", (x, -19, 1), (9, r, 12)).clip([(x - 12, -23), (x + 12, -25), (x + 12, 2), (x - 12, 2)], 1)
          for x, r in ((3, 16), (11, 14), (19, 10))],
        plate("gold", [(-5, -22), (3, -24), (2, -32), (-15, -32)], 13, 1.6, 1).seams(lambda p: (p[:, 0] - p[:, 1]) / 5),
    ]


def drawn(model: Model, w: int, h: int) -> Pixels:
    return ink(cels(model, w, h, np.eye(3)))


def frames() -> Frames:
    foxes, armed = posed(foxfire, 0, 4), drawn(icicle("fire"), 32, 64)
    ingot = [box("gold", (0, 0, 0), (6, 6, 3), 2).moved(turn=rotation(roll=45))]
    return {
        "tern": posed(tern, 14, 5, -13),
        "flake": [sprite(flake(), 32, roll=roll) for roll in (0, 20, 40)],
        "penguin": posed(penguin, 8, -9),
        "curler": posed(curler, 0, 40, 80),
        "foxfire": [*foxes, shimmer(foxes[0])],
        "icicle": [armed, shift(armed, 2, 0, CLEAR), drawn(icicle("ion"), 32, 64)],
        "icicle_stub": [drawn(icicle("fire", 26), 32, 64)],
        "ice_block": [ice_block(), ice_block(True), ice_block(inside=sprite(ingot, 24)),
                      ice_block(inside=sprite(penguin(8), 28, roll=-40, scale=.8))],
        "narwhal": [drawn(narwhal(flick, eye), 64, 32) for flick, eye in ((3, "lens"), (-3, "lens"), (0, "fire"))],
        "walrus": posed(walrus, False, True, size=64),
        "snowy_owl": posed(owl, 0, 1, 2, size=64),
        "mammoth": [sprite(mammoth(stride=stride), 128) for stride in (False, True)],
        "mammoth_iced": [sprite(mammoth(iced=True), 128)],
        "mammoth_flying": [sprite(mammoth(roaring=True, flame=flame), 128) for flame in (19, 14)],
        "mammoth_roaring": [sprite(mammoth(roaring=True), 128)],
    }
