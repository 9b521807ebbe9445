"""The causeway's cast and its roadside pylon. They face the camera."""
from dataclasses import replace

import numpy as np

from models import player, pod
from sdf import Model, ball, box, hose, hull, mirrored, plate, ring, rod


def ship() -> Model:
    """The player's ship, with the fins and wings that are edge on from behind made broad enough to see."""
    return player() + mirrored([
        hull("white", [(-12, 3, 2.5), (-12, 3, 5.5), (-6, 3, 3), (-14, 12, 6), (-14, 12, 7.4), (-11, 12, 6.5)])
        .paint(lambda p: p[:, 1] > 8.6, "blue"),
        hull("white", [(-11, 2, 7), (-11, -3, 7), (0, 1, 7), (-13, -3, 14), (-13, -5, 14), (-6, -3, 14)])
        .paint(lambda p: abs(p[:, 2] - 11.5) < 1, "blue"),
    ])


def dart(livery: str) -> Model:
    """32 across: a swift, with its wings raised in a V over one eye. A rammer has tusks and a burning eye."""
    rams = livery == "gold"
    tusks = hose("white", (4, -3, 5), (9, -8, 9), (3, -13, 11), 2.2, .5, 3, 1) if rams else []
    return mirrored([
        ball(livery, (5, 3, -2), (18, 18, 6)).clip([(2, 4), (7, 10), (16, 14.5), (14, 5), (5, -3)], .7)
        .seams(lambda p: (p[:, 0] + p[:, 1]) / 11)
        .paint(lambda p: p[:, 0] + p[:, 1] > 22, "gold" if livery == "red" else "red"),
        hull("white", [(2, -2, 0), (5, 0, 0), (11, -6, 0), (12, -13, 0), (4, -7, 0), (6, -4, 3)]),
        rod("dark", (5, 0, 2), (10, 4, 3), 1.8), ball("fire", (10, 4, 4), 1.7), *tusks,
    ], 0) + [
        ball("steel", (0, -1, 2), (6.2, 6.6, 6)), ball("fire" if rams else "lens", (0, -1, 6.5), 4),
        rod("white", (0, 4, 2), (0, 11, 0), 2.2, .3), rod("gold", (0, -6, 5), (0, -11, 7), 2.2, .3),
    ]


def mine(livery: str) -> Model:
    """31 across: the Foundry's pod, with its spikes upright."""
    paint = {"red": livery, "lens": "fire" if livery == "gold" else "lens"}
    return [replace(p, material=paint.get(p.material, p.material)).swung((0, 0, 0), 45) for p in pod()]


def ray(livery: str) -> Model:
    """32 across: a manta, wing tips raised and its wide mouth alight."""
    return mirrored([
        ball(livery, (2, 0, -2), (22, 15, 6))
        .clip([(0, 6), (5, 6.5), (10, 5.5), (16, 9), (15, 1), (10.5, -4.5), (0, -6.5)], .6)
        .paint(lambda p: abs(p[:, 0] - p[:, 1] * .3 - 10.5) < 1.2, "gold" if livery == "red" else "red"),
        *hose("white", (5, -1, 6), (7, -5, 8), (4.4, -8.5, 9), 1.7, .6, 2, 1),
        ball("lens", (3.4, 2, 7), 1.8),
    ], 0) + [
        ball(livery, (0, .5, 2), (6.5, 5, 5)), ball("blood", (0, -2.8, 5), (4.8, 2.4, 3)),
        ball("fire", (0, -2.8, 7), (3.2, 1.1, 2)), rod("steel", (0, 4, -4), (0, 13, -4), 1.8, .5),
    ]


def hornet(near: bool) -> Model:
    """88 across: the mid-boss head on, with its sting curled under it and aimed. Small parts show only near."""
    trim = [
        *hose("gold", (10, -4, 2), (24, -14, 4), (10, -26, 6), 2.2, 2.2, 7),
        ring("dark", (17, 12, 6), 3.4, 1.3), ball("fire", (17, 12, 6), 2.8),
        *hose("gold", (3, 19, 12), (5, 34, 12), (14, 35, 12), 1.6, .8, 4, 1),
        *hose("white", (7, 0, 16), (11, -9, 18), (2, -14, 18), 3, .6, 4),
    ]
    veins = 9 if near else 99
    return mirrored((trim if near else []) + [
        ball("white", (24, 17, -10), (23, 7.5, 3)).seams(lambda p: p[:, 0] / veins)
        .paint(lambda p: abs(p[:, 0] - 36) < 2.5, "red").swung((5, 17, 0), 28),
        ball("steel", (22, 11, -13), (18, 5.5, 3)).seams(lambda p: p[:, 0] / veins).swung((5, 11, 0), -4),
        *hose("steel", (12, 0, -2), (34, -2, 2), (27, -27, 6), 3.2, 1, 5), ball("red", (15, 11, 0), (8, 8, 7)),
        ball("lens", (7.5, 9, 18), (6.5, 4.4, 4)).swung((7.5, 9, 0), 40),
    ], 0) + [
        ball("dark", (0, 9, -4), (15, 15, 10)).seams(lambda p: p[:, 1] / 3),
        *[ball("gold" if i % 2 else "red", (0, -9 - 5.5 * i, -4 + 3 * i), (r, r * .75, r * .8))
          for i, r in enumerate((15, 14.5, 12.5, 10))],
        ring("steel", (0, -28, 14), 5.6, 2, 8), ball("fire", (0, -28, 13), 4.6),
        rod("white", (0, -33, 8), (0, -42, 10), 3, .3),
        ball("red", (0, 9, 10), (14, 14, 10)).clip([(0, -5), (8, 0), (14, 12), (9, 22), (-9, 22), (-14, 12), (-8, 0)]),
        plate("steel", [(0, 2), (3, 15), (0, 27), (-3, 15)], 19, 2.5, 2.5),
    ]


def crab() -> Model:
    """The 128x128 boss without its claws, which hang from the sockets under its shoulders."""
    half = [
        *hose("steel", (12, 22, 0), (34, 36, 0), (24, 60, 4), 6, .8, 7),
        *hose("dark", (18, 0, -8), (52, 10, -8), (61, 40, -8), 5, 1, 8),
        *hose("steel", (18, -12, -6), (46, -28, -6), (36, -58, -6), 5.5, 1, 7),
        *hose("dark", (10, -16, -9), (28, -38, -9), (20, -60, -9), 5, 1, 7),
        *hose("gold", (8, -14, 10), (22, -36, 12), (34, -4, 8), 2.6, 2.6, 11),
        rod("steel", (38, 10, 4), (49, -10, 10), 6, ribs=4),
        ring("gold", (50, -12, 14), 6, 2.2, 8), ball("dark", (50, -12, 12), 6),
        ball("red", (37, 14, 6), (19, 16, 14)).clip([(20, 30), (44, 30), (59, 8), (50, 0), (28, 5)], 2)
        .seams(lambda p: (p[:, 0] + p[:, 1]) / 14),
        rod("steel", (44, 22, 8), (56, 42, 8), 4.5, .3),
        ring("steel", (37, 15, 20), 4.5, 1.8), ball("fire", (37, 15, 19), 3.6),
        *hose("white", (13, -14, 20), (20, -32, 22), (5, -44, 22), 4.6, .6, 5),
        ball("steel", (8, 2, 8), (22, 22, 18)).clip([(13, 6), (29, 12), (28, -8), (17, -19), (11, -12)], 2)
        .seams(lambda p: p[:, 1] / 5),
        ball("fire", (15, 11, 23), (7, 3.4, 4)),
        ball("red", (0, 16, 6), (29, 22, 26)).clip([(1, 7), (8, 9), (27, 18), (24, 32), (8, 39), (1, 30)], 2)
        .seams(lambda p: (p[:, 1] - p[:, 0] * .5) / 11),
    ]
    return mirrored(half, 0) + [
        ball("dark", (0, 2, 0), (32, 26, 18)).seams(lambda p: p[:, 1] / 3),
        rod("dark", (0, -12, 8), (0, -34, 8), 9, 4, ribs=3),
        ring("gold", (0, -5, 21), 9.5, 2.2, 8), ball("lens", (0, -5, 19), 9),
        plate("steel", [(0, 6), (5, 20), (0, 50), (-5, 20)], 30, 4, 5),
    ]


def claw(gape: float) -> Model:
    """The claw on the screen's right, pointing down, with its fingers `gape` degrees apart."""
    finger = (ball("red", (6, -6, 0), (13, 28, 10)).clip([(2, 6), (16, 6), (16, -12), (9, -24), (-2, -31), (4, -14)], 2)
              .seams(lambda p: (p[:, 1] - p[:, 0] * .5) / 11))
    teeth = [rod("white", (5, y, 2), (-1, y - 1, 2), 2.2, .3) for y in (-8, -14)]
    thumb = hose("white", (-6, 4, 2), (-17, -12, 2), (-4, -26, 2), 5.5, .6, 5)
    return [p.swung((6, 4, 0), gape * .45) for p in (finger, *teeth)] + [
        p.swung((-6, 4, 0), -gape * .55) for p in thumb] + [
        ball("fire", (-1, -4, 0), 2 + gape / 10), rod("steel", (0, 18, 0), (0, 30, 0), 6.5, 5, ribs=4),
        ball("red", (1, 10, 4), (15.5, 14, 12)).clip([(-16, 2), (-10, 24), (12, 24), (18, 0), (2, -1)], 2)
        .seams(lambda p: (p[:, 1] - p[:, 0] * .5) / 15),
        rod("steel", (12, 16, 4), (21, 26, 4), 3.6, .3),
        ring("dark", (1, 10, 16), 4.4, 1.7), ball("lens", (1, 10, 16), 3.6),
    ]


def pylon() -> Model:
    """A roadside tower, 64x160."""
    foot = [(x * s, y, z) for s in (-1, 1) for x, y, z in ((26, -78, 16), (24, -68, 15), (14, -56, 12))]
    return [
        rod("dark", (0, -70, 0), (0, 44, 0), 9, 6, ribs=5), ball("ion", (0, 52, 0), 6), ring("dark", (0, 52, 0), 8, 2),
        hull("moss", foot, True).seams(lambda p: p[:, 0] / 10 + .5),
        *[box("moss", (0, y, 0), (13, 4, 11), 2).paint(lambda p: np.abs(p[:, 0]) < 2, "gold") for y in (-34, -4, 26)],
    ] + mirrored([
        plate("moss", [(9, -60), (22, -64), (17, -30), (15, 20), (22, 42), (12, 78), (13, 44), (7, 30)], 0, 8, 4)
        .seams(lambda p: (p[:, 1] + p[:, 0]) / 22)], 0)
