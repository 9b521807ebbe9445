"""The Orchard's two bosses on the PC-98."""
import numpy as np

from sdf import Model, ball, hose, hull, mirrored, plate, ring, rod, rotation


def spokes(parts: Model, count: int, turn: float = 0) -> Model:
    return [p.moved(turn=rotation(roll=turn + 360 * n / count)) for n in range(count) for p in parts]


def blade(reach: float) -> Model:
    """A sickle with its hub at the origin."""
    outline = np.array([(0, -.15), (0, .2), (-.45, .42), (-.85, .2), (-1, -.5), (-.7, -.05), (-.4, .04)]) * reach
    return [plate("glass", list(outline), 2, 1.6, 1), ball("red", (0, 0, 3), 3.6)]


def mantis(beat: float, raised: float) -> Model:
    """64 across. Its wings are up by `beat` degrees, and its arms by `raised`."""
    def arm(x: float, z: float, lift: float) -> Model:
        parts = [rod("jade", (x, 4, z), (x - 9, -5, z), 2.8, 2.2), *[p.moved((x - 9, -5, z)) for p in blade(19)]]
        return [p.swung((x, 4, z), -lift) for p in parts]
    wings = [ball("glass", (14, 0, z), (17, 4.4, 1.5)).seams(lambda p: p[:, 0] / 7)
             .moved((1, 0, 0), rotation(roll=lift + beat)) for z, lift in ((-5, 38), (5, 14))]
    return wings + arm(-1, -6, raised * .7 - 26) + arm(-3, 8, raised) + [
        *hose("jade", (0, -5, 0), (18, -22, 0), (30, -6, 0), 7.5, 3, 6), ball("red", (12, -13, 6), 2.6),
        rod("steel", (2, -5, 0), (-7, 16, 0), 5.4, 3.4, ribs=4), ball("fire", (0, -1, 5), 3.4),
        *[p for x in (0, 9) for p in (rod("steel", (x + 2, -9, 7), (x - 4, -19, 8), 1.8),
                                      rod("white", (x - 4, -19, 8), (x + 1, -31, 8), 1.6, .7))],
        hull("jade", [(-19, 24, 3), (-1, 25, 3), (-13, 9, 4), (-10, 21, 8)], True),
        *[ball("fire", (x, 22, 7), 3.7) for x in (-17, -4)],
        *[rod("gold", (x, 24, 2), (x + lean, 32, 2), 1, .6) for x, lean in ((-12, -5), (-9, 5))],
    ]


def seeds() -> Model:
    """A spiral of them, a golden angle apart, round the eye."""
    return [ball("steel" if n % 3 else "red", (3.5 * n ** .5, 0, 15 - n / 9), 3.1).moved(turn=rotation(roll=n * 137.5))
            for n in range(18, 62)]


def sunflower(state: str, turn: float = 0) -> Model:
    """The 128x128 boss, which is shut, open or blown. Its head is a little left of the middle, and looks left."""
    def petal(material: str, reach: float, half: float, z: float) -> Model:
        return [hull(material, [(24, 0, z + 3), (36, half, z), (36, -half, z), (reach, 0, z), (37, 0, z + 4),
                                (30, 0, z - 3)], soft=.15)]
    head = [ball("dark", (0, 0, 0), (31, 31, 12)), ring("steel", (0, 0, 8), 30, 3, 16)]
    if state == "shut":
        sepal = ball("steel", (0, 0, 6), (31, 31, 20)).clip([(-1, 0), (12, 19), (28, 17), (34, 0), (16, 3)], 1.5)
        head += spokes([sepal], 8) + spokes(petal("jade", 52, 11, 0), 8) + spokes(petal("gold", 45, 7, -6), 8, 22.5) + [
            ring("red", (0, 0, 26), 6, 2), ball("lens", (0, 0, 25), 5.4)]
    else:
        outer, inner = ("gold", "red") if state == "open" else ("white", "blood")
        head += spokes(petal(outer, 57, 7 if state == "open" else 3.4, 0), 16, turn) + seeds() + [
            *spokes(petal(inner, 52, 7, -7), 16, turn + 11.25), ring("white", (0, 0, 16), 12, 2),
            ball("lens" if state == "open" else "fire", (0, 0, 11), 12), ball("dark", (0, 0, 22), (2.6, 8, 2))]
    foliage = ball("jade", (40, 24, -20), (30, 30, 7)).clip([(24, 8), (34, 38), (62, 56), (62, 26), (48, 10)], 2)
    return [p.moved((-10, 0, 0), rotation(yaw=-24)) for p in head] + [
        *mirrored([foliage.seams(lambda p: (abs(p[:, 0] - p[:, 1] - 12) - p[:, 0] - p[:, 1]) / 14)], 1),
        *hose("steel", (10, 0, -14), (72, 4, -12), (50, -60, -10), 9, 4, 12)]
