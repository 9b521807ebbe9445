"""The Glacier's two bosses on the PC-98."""
import numpy as np

from sdf import Model, Part, ball, hose, hull, mirrored, plate, ring, rod


def owl(pose: int) -> Model:
    """It faces the viewer, 64 across. Its wings are up, down, or folded to stoop."""
    first, step = ((78, 21), (20, 19), (-48, 9))[pose]
    wing = [plate("white" if n % 2 else "steel", [(0, -3), (0, 3), (14, 5), (25 - n, 0), (14, -4)], -4 - n, 1.4, 1)
            .paint(lambda p: p[:, 0] > 16, "red").swung((0, 0, 0), first - n * step).moved((8, 4, 0))
            for n in range(5)]
    return mirrored(wing + [
        ball("gold", (10, 6, 1), 5),
        ring("white", (5.8, 12, 11), 5, 1.8), ball("fire", (5.8, 12, 10.5), 4.4), ball("dark", (5, 12, 14.2), 1.7),
        plate("red", [(0, 13), (1, 19), (15, 28), (12, 18)], 14, 1.5, .8),
        rod("dark", (5, -14, 3), (6, -23, 5), 2.4, ribs=2.5),
        *[rod("gold", (6, -22, 6), (6 + x, -30, 7), 2, .5) for x in (-4, 0, 4)],
    ], 0) + [
        plate("red", [(-4, -12), (4, -12), (9, -27), (0, -24), (-9, -27)], -6, 1.5, 1),
        ball("white", (0, -5, 0), (11.5, 15, 9)).seams(lambda p: (p[:, 1] - abs(p[:, 0] % 8 - 4) * .8) / 5),
        ball("steel", (0, 12, 2), (13.5, 11, 9)), rod("gold", (0, 11, 14), (0, 2, 14), 2.8, .4),
        ring("steel", (0, -6, 8.5), 3.6, 1.2), ball("lens", (0, -6, 8), 3.4),
    ]


def leg(x: float, z: float, swing: float) -> Model:
    material = "steel" if z > 0 else "blood"
    parts = [
        rod("dark", (x, -18, z), (x, -54, z), 7, ribs=4), rod(material, (x, -44, z), (x, -62, z), 8, 10.5),
        ring("steel", (x, -36, z + 7), 4, 1.7), ball("gold", (x, -36, z + 7), 3),
        *[ball("white", (x + dx, -60, z + 9 - abs(dx) * .45), (2.8, 3.4, 2.4)) for dx in (-7, -1, 5)],
    ]
    return [p.swung((x, -14, z), swing) for p in parts]


def rocket(x: float, z: float, flame: float) -> Model:
    parts = [rod("steel" if z > 0 else "blood", (x, -24, z), (x, -42, z), 8, 10.5),
             rod("gold", (x, -41, z), (x, -45, z), 8, 7), ball("fire", (x, -45, z - 1), (6.5, flame, 5))]
    return [p.swung((x, -14, z), 14) for p in parts]


def coat(x: float, top: float, z: float, hem: float) -> Part:
    """A plate of its flank, whose hem is cut like hair."""
    fringe = [(x - 13 + n * 4.4, hem - n % 2 * 9) for n in range(7)]
    return (ball("red", (x, -2, z), (22, top + 2, 22)).clip([(x - 15, 60), *fringe, (x + 16, 60)], 1.6)
            .seams(lambda p: (p[:, 1] + abs((p[:, 0] - x) % 9 - 4.5) * 1.3) / 15))


def shard(x: float, y: float, z: float, size: float, lean: float) -> Part:
    points = [(-.4, -.4, 0), (.4, -.4, 0), (0, -.5, .35), (-.42, .5, 0), (.38, .6, 0), (-.05, .45, .42), (0, 1.1, 0)]
    return hull("glass" if lean % 2 else "blue", list(np.array(points) * size), soft=.08).swung((0, 0, 0), lean) \
        .moved((x, y, z))


def mammoth(stride: bool = False, iced: bool = False, roaring: bool = False, flame: float = 0) -> Model:
    """The 128x128 boss, whose trunk is its gun. With a `flame`, its legs are drawn up and are rockets."""
    swing = 13 if stride else 0
    bend, tip = ((-62, -6, 8), (-56, 32, 8)) if roaring else ((-54, -14, 8), (-44, -42, 8))
    parts = [p for x, z, way in ((8, -12, 1), (34, -12, -1), (-4, 10, -1), (44, 10, 1))
             for p in (rocket(x, z, flame) if flame else leg(x, z, swing * way))] + [
        ball("dark", (20, -10, 0), (36, 20, 16)).seams(lambda p: p[:, 0] / 5),
        *hose("steel", (54, 8, 0), (63, 2, 0), (60, -16, 0), 3, 1.6, 5), ball("gold", (60, -19, 0), (2.6, 5, 2.6)),
        coat(42, 27, 0, -17), coat(24, 36, 3, -19), coat(5, 42, 5, -20),
        *[p for x, y in ((20, 34), (34, 28)) for p in (
            rod("steel", (x, y - 8, 8), (x + 6, y + 12, 8), 4.4, ribs=4), ball("fire", (x + 6.6, y + 14, 8), 3.6))],
        ring("steel", (27, 2, 25), 8.5, 2.4, 8), ball("lens", (27, 2, 22), 8),
        *hose("steel", (-35, 8, 8), bend, tip, 10, 4.6, 10), ring("gold", (*tip[:2], 11), 4.6, 2),
        ball("fire", (*tip[:2], 10), 5.4 if roaring else 3.4),
        ball("red", (-23, 17, 10), (19, 24, 18)),
        ball("steel", (-22, 24, 11), (20, 23, 19))
        .clip([(-46, 14), (-30, 24), (-14, 22), (0, 34), (-8, 52), (-46, 52)], 2)
        .seams(lambda p: (p[:, 0] + p[:, 1] * .5) / 11),
        ball("gold", (-6, 12, 27), (10, 16, 4)).seams(lambda p: np.arctan2(p[:, 1] - 14, p[:, 0] + 18) * 2.6),
        ring("dark", (-27, 16, 27), 5.4, 1.6), ball("fire", (-27, 16, 25.5), 5.2),
        *hose("white", (-32, -2, -6), (-58, -30, -6), (-61, 4, -6), 4.6, .8, 7, 1),
        ball("gold", (-23, -3, 24), 6.6), *hose("white", (-23, -4, 26), (-40, -48, 28), (-62, -12, 28), 5.8, .8, 8, 1),
    ]
    return parts + [shard(*place) for place in (
        (50, 12, 22, 20, -52), (40, 24, 22, 24, -31), (24, 32, 24, 26, -14), (6, 35, 26, 26, 3), (-14, 38, 30, 20, 22),
        (42, -4, 28, 19, -71), (29, 4, 32, 24, -23), (13, 10, 33, 24, 8), (16, -12, 34, 16, 41)) if iced]
