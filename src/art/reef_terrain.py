"""The reef's PC-98 terrain: boulders and corals under a ledge of pale plate coral."""
import numpy as np

from palette import BLACK, Pixels
from sdf import Model, Part, ball, hose, ring, rod, rotation
from shade import cels, ink, upright

KINDS = ("brain", "sponges", "fossil")


def stone(material: str, x: float, y: float, z: float, w: float, h: float) -> Part:
    """A ball with a lumpy skin, which is the same wherever it is put."""
    smooth = ball(material, (0, 0, 0), (w, h, min(w, h)))
    return Part(lambda p: smooth.field(p) + .22 * np.sin(p[:, 0] * .8 + w) * np.sin(p[:, 1] * .9 + p[:, 0] * .3 + h),
                smooth.corners * 1.1, material).moved((x, y, z))


def bed() -> Model:
    """The boulders that lie across a block's edges. All blocks share them, so any can follow any other."""
    stones = ((32, 3, -4, 10, 9), (-19, 15, -5, 12, 7), (3, 17, -7, 11, 6), (22, 15, -6, 9, 7),
              (-16, -1, -14, 12, 11), (13, 0, -14, 14, 12), (33, 17, -10, 7, 8))
    return [stone("rock", x + dx, y + dy, *rest) for x, y, *rest in stones for dx in (-64, 0, 64) for dy in (-32, 0)
            if abs(x + dx) < 50 and y + dy > -26]


def polyp(x: float, y: float, z: float, r: float) -> Model:
    return [ring("moss", (x, y, z), r, r * .5), ball("lens", (x, y, z - r * .3), r * .7)]


def ledge() -> Model:
    """A deck's crust, 64 long, with weed and polyps under its lip."""
    return [stone("steel", *place) for place in (
        (-19, 12.5, 8, 17, 5), (3, 11, 12, 9, 6.5), (21, 13.5, 8, 14, 4), (-24, 6.5, 5, 8, 3), (-22, 2, 3, 4.5, 2.4),
        (19, 7.5, 5, 9, 3))] + [
        p for x, sway, end in ((-13, 3, -9), (-9, -3, -3), (-5, 2, -6), (29, -3, -7), (33, 2, -2))
        for p in hose("jade", (x, 10, 3), (x + sway, 2, 4), (x - sway / 2, end, 4), 2.4, .8, 3, 1)
    ] + polyp(12, 0, 4, 2.2) + [stone("rock", 2, -3, -2, 8, 6), stone("rock", 20, -3, -3, 7, 6)]


def growth(kind: str) -> Model:
    if kind == "deck":
        return [p.moved((x, 0, 0)) for x in (-64, 0, 64) for p in ledge()]
    if kind == "brain":
        return [ball("coral", (-6, 0, -2), (14, 11, 10))
                .seams(lambda p: (p[:, 1] + 2 * np.sin(p[:, 0] * .6) + np.cos(p[:, 1] * .5 + p[:, 0] * .2)) / 4),
                stone("rock", 15, -3, -2, 7, 6), *polyp(13, 5, 4, 2)]
    if kind == "sponges":
        return [p for x, y, r in ((-14, 3, 3.4), (-5, 8, 4), (5, 4, 3.6), (13, -1, 3)) for p in (
            rod("moss", (x * .4, -12, -4), (x, y, 0), r * .7, r * 1.1), ring("moss", (x, y, 3), r * .8, 1.3),
            ball("rock", (x, y, 1), r * .7))] + [stone("rock", -1, -10, 0, 10, 4)]
    return [ball("dark", (8.5 * .92 ** i, 0, 0), 5.4 * .91 ** i).moved((4, 0, i * .2), rotation(roll=200 - i * 32))
            for i in range(18)] + polyp(-15, 2, 0, 2.6) + polyp(-12, -5, 0, 1.8)


def block(kind: str, hanging: bool) -> Pixels:
    """Drawn with a margin and cropped so that it tiles. The bed stays upright under a ceiling, to meet the rock."""
    model = bed() + [p.moved(turn=upright(hanging)) for p in growth(kind)]
    return np.maximum(ink(cels(model, 80, 48, np.eye(3)), False)[8:40, 8:72], BLACK)


def shoulder(side: int, hanging: bool) -> Pixels:
    """Plates that step down from a deck on its left (side -1) or right (1). Only its inner corner tile is solid."""
    model = [stone("rock", -12, -10, -8, 20, 19), stone("rock", -10, -10, 8, 9, 7), stone("rock", 5, -14, 4, 8, 5),
             stone("steel", -17, 12, 14, 10, 5), stone("steel", -9, 4, 13, 10, 4.4), stone("steel", -1, -4, 14, 9, 4),
             stone("steel", 7, -12, 14, 8.5, 4), *polyp(-10, -6, 16, 2.2)]
    return ink(cels(model, 32, 32, upright(hanging) * (side, 1, 1)))
