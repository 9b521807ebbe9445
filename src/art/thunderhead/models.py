"""The Thunderhead's cast. Small ones are 32 across, and each has an outline that no other has."""
import numpy as np

from sdf import Model, Vec, ball, box, hose, hull, mirrored, plate, ring, rod


def propeller(centre: Vec, radius: float, turn: int) -> Model:
    x, y, z = centre
    blade = ball("white", centre, (radius, radius * .24, 1))
    return [blade.swung(centre, 30 + 45 * turn + 90 * i) for i in (0, 1)] + [ball("gold", (x, y, z + 1), radius * .3)]


def petrel(beat: int) -> Model:
    """A seabird, its wings crooked in an M."""
    wing = (ball("white", (6, 2, -2), (18, 15, 6)).clip([(1, 3), (8, 10), (17, -1), (16, -5), (8, 2), (2, -4)], .5)
            .paint(lambda p: p[:, 0] > 11.5, "red"))
    return mirrored([wing.swung((2, 0, 0), -26 * beat), ball("fire", (2.1, 1.4, 7), 1.5),
                     plate("red", [(0, -3), (5, -12), (0, -9)], -2, 1.5, .5)], 0) + [
        ball("white", (0, 0, 2), (4.8, 5.4, 5)), rod("gold", (0, 0, 6), (0, -6, 9), 2.2, .3)]


def parachutist(kick: int) -> Model:
    """A spider under a striped canopy."""
    canopy = (ball("red", (0, 4, 0), (14, 12, 9)).clip([(-15, 4), (-15, 17), (15, 17), (15, 4), (0, 6)], .5)
              .paint(lambda p: abs(abs(np.arctan2(p[:, 0], p[:, 2])) - .55) < .24, "white"))
    legs = [*hose("gold", (3, -8, 0), (11, -5 - 3 * kick, 0), (11 - 2 * kick, -13, 0), 1.5, 1, 3, 1),
            rod("gold", (2, -11, 1), (4 + 2 * kick, -16, 1), 1.4, .9), rod("white", (11, 5, 0), (2, -6, 0), .8)]
    return mirrored(legs, 0) + [canopy, ball("gold", (0, -8.5, 1), 4.8), ball("fire", (0, -8.5, 5), 2.4)]


def owl(beat: int) -> Model:
    """The fleet's spotter: two searchlights under a pair of tufts."""
    wing = ball("red", (11, -5, -1), (5, 10, 4)).swung((8, 2, 0), 12 + 30 * beat)
    return mirrored([
        wing, plate("red", [(3, 9), (13, 16), (11, 4)], 2, 2, .6), ring("white", (5.4, 3.5, 8), 4.7, 1.3),
        ball("fire", (5.4, 3.5, 7.5), 4.2), ball("dark", (5, 3.5, 11.5), 1.5),
        rod("gold", (3.5, -12, 3), (4.5, -16, 4), 1.8, 1),
    ], 0) + [ball("red", (0, -1, 0), (11, 12.5, 8)).paint(lambda p: np.hypot(p[:, 0], p[:, 1] + 8) < 6, "white"),
             rod("gold", (0, 1, 10), (0, -5, 11), 2.2, .3)]


def kite(flutter: int) -> Model:
    """A diamond with a key on its tail."""
    side = 1 - 2 * flutter
    sail = hull("gold", [(0, 16, 0), (12, 6, 0), (-12, 6, 0), (0, -8, 0), (0, 6, 5)])
    return [sail.paint(lambda p: p[:, 0] * (p[:, 1] - 6) > 0, "red"), ball("white", (0, 6, 4), 3.8),
            ball("dark", (0, 6, 7), 1.8),
            *hose("white", (0, -7, 0), (7 * side, -10, 0), (0, -13, 0), 1.1, 1.1, 3, 1),
            ball("gold", (-3 * side, -13.5, 1), (4.4, 2.3, 2))]


def wisp(turn: int) -> Model:
    """Ball lightning, with crooked rays."""
    ray = plate("gold", [(-3, 5), (-.5, 10.5), (-3, 11), (3, 16.5), (1.6, 12), (4.5, 11), (3, 5)], 0, 1.5, .2)
    return [ray.swung((0, 0, 0), 60 * i + 30 * turn) for i in range(6)] + [ball("fire", (0, 0, 0), 7.5)]


def skua(turn: int) -> Model:
    """A biplane bomber with a beak."""
    return mirrored([
        rod("steel", (13, -3, 0), (13, 6, 0), .9), ball("dark", (8, 1, 3), 2.6), *propeller((8, 1, 6), 4.6, turn),
        ball("gold", (6, -8, 2), (2.3, 3, 3)), ball("fire", (1.7, 2, 8), 1.2),
    ], 0) + [
        box("red", (0, 7, 0), (16, 2, 4), 1.6).paint(lambda p: abs(abs(p[:, 0]) - 12) < 1.5, "white"),
        box("red", (0, -4, 0), (14.5, 1.8, 4), 1.5), ball("red", (0, 0, 3), (4.4, 5.5, 5)),
        rod("gold", (0, 0, 7), (0, -6, 10), 2, .3), rod("white", (0, 8, -3), (0, 13, -3), 1.8, .8)]


def ironclad(charged: int) -> Model:
    """44 across: a turtle of riveted plate, under the rod that is its weakness."""
    return mirrored([
        plate("steel", [(13, -2), (22, -5), (21, -13), (12, -9)], 0, 2.5), ball("fire", (3.2, -7, 14), (2, 1.2, 2)),
        *[ball("white", (x, y, z), 1.2) for x, y, z in ((5, 4, 10.5), (12, 1, 8.5))],
    ], 0) + [
        ball("steel", (0, -3, 0), (18, 12.5, 12)).clip([(-19, -7), (-19, 12), (19, 12), (19, -7)])
        .seams(lambda p: p[:, 0] / 8.5 + .5),
        box("dark", (0, -8, 0), (17, 2.5, 9), 2), ball("steel", (0, -8, 9), (6.5, 5.5, 5)),
        rod("gold", (0, 8, 0), (0, 17, 0), 2, 1.2), ball("fire" if charged else "gold", (0, 17.5, 0), 2.6 + charged)]


def gun(livery: str, firing: bool) -> Model:
    """A ball turret that looks down its own barrel."""
    return mirrored([plate(livery, [(8, 6), (18, 2), (18, -6), (8, -8)], -2, 2)], 0) + [
        rod("steel", (0, 8, -3), (0, 18, -3), 4, 6), ball(livery, (0, -1, 0), 12.5),
        ring("steel", (0, -2, 12), 6, 2, 8), ball("fire" if firing else "dark", (0, -2, 11), 6.5 if firing else 4.6)]


def frigate(turn: int) -> Model:
    """144x64, side on: a shark of an airship. Its guns hang at 40 to either side of its middle."""
    skin = (ball("red", (-4, 6, 0), (62, 20, 18)).seams(lambda p: p[:, 0] / 14)
            .paint(lambda p: p[:, 1] < 0, "white").paint(lambda p: abs(p[:, 0] - 21) < 7, "gold"))
    return [
        skin, plate("red", [(40, 14), (62, 31), (70, 31), (60, 6), (70, -16), (62, -16), (42, -2)], -2, 2.5),
        plate("steel", [(-14, 24), (6, 31), (10, 23)], 0, 2), plate("steel", [(-20, 3), (2, -10), (-2, 3)], 19, 1.5),
        ring("gold", (-46, 9, 13), 4, 1.4), ball("fire", (-46, 9, 13), 3.4),
        *[rod("dark", (x, -1, z), (x + 2, -7, z - 1), 2.2, .3) for x, z in ((-56, 9), (-50, 11), (-44, 13), (-38, 14))],
        box("steel", (0, -19, 4), (20, 6, 7), 4), *[ball("fire", (x, -19, 10), 2.2) for x in (-12, -4, 4, 12)],
        box("dark", (0, -15, 0), (44, 2, 3)), *propeller((56, 6, 12), 11, turn)]


def thunderbird(beat: int) -> Model:
    """112x88: the mid-boss, with a bolt of lightning for a tail."""
    quills = [ball("white" if i % 2 else "gold", (20 + 6.5 * i, 3 + 2.6 * i, -3), (4, 15 - i * .6, 2))
              .swung((20 + 6.5 * i, 14 + 2 * i, 0), 6 + 13 * i) for i in range(5)]
    arm = (ball("red", (26, 14, 0), (32, 22, 7)).clip([(6, 12), (24, 27), (52, 30), (42, 17), (24, 8), (8, -4)])
           .seams(lambda p: (p[:, 0] + p[:, 1]) / 14))
    return mirrored([
        *[part.swung((8, 6, 0), 6 - 34 * beat) for part in (arm, *quills)],
        plate("gold", [(2, 20), (13, 35), (9, 16)], 8, 2),
        ball("fire", (4.6, 14, 17), (3.4, 1.9, 2)).swung((4, 14, 0), 25),
        *hose("gold", (6, -12, 6), (16, -16, 8), (12, -25, 10), 3, .8, 4),
    ], 0) + [
        plate("gold", [(-6, -14), (6, -14), (2, -25), (8, -25), (-4, -43), (-2, -31), (-8, -31)], 0, 2, .6),
        ball("red", (0, -1, 2), (12.5, 17, 10)).seams(lambda p: (p[:, 1] - abs(p[:, 0]) * .7) / 7),
        ball("white", (0, 14, 9), (9.5, 9, 8)), rod("gold", (0, 12, 16), (0, 1, 20), 4, .3),
        ring("steel", (0, -6, 12), 4.6, 1.5), ball("ion", (0, -6, 11), 4.2)]


def leviathan(turn: int) -> Model:
    """160x120: the flagship head on, a whale with a furnace behind its baleen and a mast for the lightning."""
    def ribs(p: np.ndarray) -> np.ndarray:
        return np.arctan2(p[:, 0], p[:, 1] + 14) * 2.4 + .5
    return mirrored([
        ball("red", (50, 0, -6), (34, 22, 7)).clip([(36, 16), (60, 14), (79, 26), (72, 0), (40, -14)], 2)
        .seams(lambda p: (p[:, 0] - p[:, 1]) / 13),
        rod("steel", (36, -18, 0), (56, -22, 4), 4, ribs=4), rod("steel", (24, 28, -4), (44, 40, -4), 3, ribs=4),
        ring("gold", (47, 42, 0), 12.5, 2.2, 8), *propeller((47, 42, -1), 11, turn),
        ball("fire", (27, 2, 27), (7.5, 3.6, 4)).swung((27, 2, 0), 22),
        plate("steel", [(15, 2), (38, 12), (39, 17), (14, 8)], 30, 2.5),
        *hose("white", (30, -24, 20), (44, -20, 26), (41, -4, 28), 4.4, .6, 5),
        *[rod("white", (x, -10, 31 - x / 4), (x, -24 + x / 5, 30 - x / 4), 2.8, .5) for x in (4, 12, 20, 27)],
        ball("fire", (7, -47, 19), 2.6),
    ], 0) + [
        ball("red", (0, 4, 0), (47, 37, 32))
        .clip([(-48, -18), (-48, 44), (48, 44), (48, -18), (22, -10), (-22, -10)], 2)
        .seams(ribs).paint(lambda p: abs(p[:, 0]) < 6, "gold"),
        ball("fire", (0, -18, 10), (31, 13, 12)),
        ball("white", (0, -18, 4), (42, 26, 26))
        .clip([(-44, -16), (-20, -29), (20, -29), (44, -16), (40, -46), (-40, -46)])
        .seams(lambda p: p[:, 0] / 7 + .5),
        box("steel", (0, -47, 12), (14, 6, 7), 4), ring("steel", (0, 16, 31), 7, 2, 8), ball("ion", (0, 16, 30), 6.5),
        rod("steel", (0, 38, 4), (0, 53, 4), 4, 1.5, ribs=4), ball("ion", (0, 54, 4), 4.4)]
