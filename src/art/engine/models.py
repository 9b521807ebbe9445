"""The Engine's vermin and its four Sprites. They face -x. The green materials are violet here."""
from sdf import Model, ball, box, hull, mirrored, plate, ring, rod, rotation


def bit() -> Model:
    """A cube with an eye in each face, so that it can tumble."""
    return [box("gold", (0, 0, 0), (8, 8, 8), 1.6)] + [
        p.moved(turn=rotation(yaw=a)) for a in range(0, 360, 90)
        for p in (ring("blood", (0, 0, 8), 4.4, 1.3), ball("fire", (0, 0, 7), 3.6))]


def blinker(lift: float) -> Model:
    """A firefly with a diode for a tail."""
    return [
        plate("white", [(-4, 2), (2, 5 + lift), (11, 6 + lift), (5, 1)], 6, 1, .6),
        plate("steel", [(-5, 2), (-5, 6 + lift), (2, 7 + lift), (1, 1)], -4, 1, .6),
        *[rod("steel", (x, -3, 4), (x - 3, -12, 4), 1.3, .8) for x in (-6, -1)],
        ball("fire", (7, -3, 0), (8, 6.5, 6)), rod("dark", (0, -2, 0), (2.5, -2, 0), 6.6),
        ball("red", (-4, -1, 0), (6, 6, 5)), ball("red", (-10.5, -2, 1), 4.4), ball("lens", (-11.5, -1, 4), 2.4),
    ]


def inverter(spread: float) -> Model:
    """The logic symbol, as a ray: a triangle with a bubble at its nose."""
    return [
        rod("steel", (8, 0, 0), (15.5, 0, 0), 2.2, 1),
        ring("white", (-10, 0, 2), 3.6, 1.4), ball("fire", (-10, 0, 2), 3),
        ball("dark", (4, 0, 3), (6, 3.4, 4)).seams(lambda p: p[:, 0] / 3),
    ] + mirrored([hull("jade", [(-7, 0, 1), (10, spread, 1), (10, 0, 5), (3, 0, 5)], True),
                  rod("gold", (-5, 1.5, 3), (11, spread, 2), 1.3)], 1)


def fork(apart: float) -> Model:
    """A cell with two nuclei, which draw apart."""
    return mirrored([ball("red", (0, apart, 0), (10, 9.5 - apart * .35, 8)), ball("fire", (-2, 1.8 + apart, 6), 3.2),
                     rod("white", (-6, 3 + apart * .6, 0), (-15, 4 + apart, 0), 2.4, .5),
                     rod("steel", (7, 2 + apart * .6, 0), (14, 3 + apart, 0), 2, .6)], 1)


def pointer(gape: float) -> Model:
    """An arrow whose halves open on its eye."""
    half = plate("steel", [(-15, 0), (3, 12), (1, 4), (13, 4), (13, 0)], 2, 3, 2.4)
    half = half.paint(lambda p: p[:, 0] < -7, "gold")
    return [ball("fire", (-1, 0, -1 + gape / 6), (6, 2 + gape / 5, 4))] + mirrored(
        [half.swung((13, 0, 0), -gape * .6).moved((0, -gape / 20, 0))], 1)


def chipbug(stride: float) -> Model:
    return [
        *[p for i, x in enumerate((-7, -1, 5, 11)) for p in (
            box("white", (x, -3, 7), (1.7, 3, 1.2), .6),
            rod("white", (x, -5, 7), (x + stride * (-1) ** i, -15, 7), 1.3))],
        box("red", (2, 1, 0), (12.5, 5, 6), 1.5), box("gold", (4, 2, 6), (6, 1.4, .6), .3),
        ball("gold", (-11, 0, 2), 4.4), ball("lens", (-12, 1, 5), 2.4), rod("steel", (-11, 3, 2), (-14, 11, 2), 1, .7),
    ]


def valve(heat: int) -> Model:
    return [
        box("dark", (0, -14, 0), (11, 2, 7), 1), rod("gold", (0, -13, 0), (0, -7, 0), 8.4, ribs=3),
        ball("glass" if heat == 2 else "steel", (0, 2, 0), (8.5, 11.5, 6)),
        rod("white", (0, 11, 0), (0, 15.5, 0), 2, .8),
        ball("fire" if heat else "blood", (0, 1, 5), (3.4 + heat * 1.3, 6 + heat * 1.2, 3)),
    ]


def keeper(turn: float) -> Model:
    """A key, whose bow is its eye."""
    return [
        ring("gold", (5, 0, 0), 8, 2.8, 6), ball("lens", (5, 0, 0), 6), ball("dark", (3, 0, 5), (1.6, 3.4, 2)),
        *[p.moved(turn=rotation(pitch=turn)) for p in (
            rod("gold", (-3, 0, 0), (-15.5, 0, 0), 2.4), box("red", (-13, -5, 0), (1.7, 4, 1.5), .6),
            box("red", (-8, -4.5, 0), (1.7, 3, 1.5), .6))]]


def latch() -> Model:
    return [plate("steel", [(-3, 15), (6, 15), (6, -15), (-3, -15), (-7, -8), (-7, 8)], 0, 4, 3),
            *[ball("dark", (0, y, 4), 2) for y in (-9, 0, 9)]]


def craft(paint: str, rank: int) -> Model:
    """A sister of the player's ship, with the weapon that it is known by."""
    body = [hull(paint, [(-15, -2, .8), (-7, 2, 3), (-4, -5, 3), (5, 4.5, 3), (11, 3.5, 3), (10, -4, 3), (-3, -1, 5)],
                 True),
            ball("fire" if paint in ("jade", "steel") else "lens", (-3, 2.6, 1), (6, 3.4, 3.4)),
            rod("dark", (8, 0, 3), (14, 0, 3), 3.2, 3.8)]
    if rank == 0:
        return body + [rod("white", (-2, -4, 5), (-23, -4, 5), 2, .6),
                       plate(paint, [(2, 3), (13, 14), (16, 14), (11, 2)], 0, 1.4, .8),
                       plate(paint, [(0, -3), (12, -11), (15, -11), (10, -2)], 5, 1.4, .8)]
    if rank == 1:
        return body + mirrored([plate(paint, [(3, 2), (-9, 14), (-2, 14), (11, 3)], -2, 1.4, .8),
                                rod("white", (-3, 13, 0), (-15, 14, 0), 1.6, .8),
                                rod("white", (2, 8, 0), (-12, 8.5, 0), 1.5, .8)], 1)
    if rank == 2:
        return body + mirrored([plate(paint, [(-8, 2), (8, 12), (20, 13), (11, 7), (8, 2)], -1, 1.6, .9),
                                rod("white", (-9, 1, 4), (-20, 3, 4), 2, .5)], 1)
    return body + mirrored([box("dark", (4, 6, -1), (3, 4, 1.5)), rod(paint, (-6, 10, 1), (12, 10, 1), 3.8, ribs=6),
                            ball("red", (-7, 10, 1), (5, 3.2, 3.2))], 1)


def cage() -> Model:
    return [ring("white", (0, 0, 6), 16.4, 2.2, 8), *[rod("white", (x, -15, 9), (x, 15, 9), .8) for x in (-7, 7)],
            *[ball("fire", (0, y, 9), 2.6) for y in (-16, 16)]]
