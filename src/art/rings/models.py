"""The Rings' cast. Small ones are 32 across, and each has an outline that no other has."""
import numpy as np

from sdf import Model, ball, box, hose, hull, mirrored, plate, ring, rod, rotation


def skipper(tilt: int) -> Model:
    """A saucer on two skis."""
    body = mirrored([rod("steel", (6, -3, 0), (10, -9, 0), 1.4), box("white", (11, -10, 2), (4.6, 1.5, 6), 1.2),
                     plate("gold", [(11, 2), (16, 11), (16, 1)], 0, 1.5, .5), ball("fire", (7.5, 0, 9), 1.8)], 0) + [
        ball("red", (0, 0, 0), (15.5, 5.2, 10)), ball("white", (0, 4, 1), (7, 6, 6)),
        ball("dark", (0, 5, 6), (4, 2, 2))]
    return [part.swung((0, 0, 0), 6 - 12 * tilt) for part in body]


def rubble(turn: int, cored: bool = False) -> Model:
    """Two lumps of ice, frozen together along a glowing crack. A comet within turns them gold."""
    left = [(-1, 14, 0), (-10, 11, 2), (-16, 1, 0), (-11, -11, 1), (-3, -14, 0), (0, 1, 2), (-7, 3, 11), (-5, -6, 9)]
    right = [(3, 15, 0), (13, 9, 0), (16, -3, 1), (9, -14, 0), (0, -12, 1), (2, 2, 2), (8, 4, 11), (7, -6, 9)]
    body = [hull("gold" if cored else "white", left, True), hull("gold" if cored else "steel", right, True),
            ball("fire", (.6, 0, 0), (3, 12, 6))]
    return [part.swung((0, 0, 0), 14 - 36 * turn) for part in body]


def sliver(turn: int) -> Model:
    """A long crystal with a short one through it."""
    def crystal(long: float, wide: float, material: str) -> Model:
        return [hull(material, [(0, long, 0), (0, -long, 0), (wide, 2, 0), (-wide, -2, 0), (0, 0, wide)], True)]
    return [part.swung((0, 0, 0), angle - 64 * turn)
            for angle, parts in ((32, crystal(18, 7, "white")), (112, crystal(12, 4.5, "blue"))) for part in parts]


def comet(flicker: int) -> Model:
    """A scowling stone under a mane of flame."""
    tongues = [rod("fire" if i % 2 == flicker else "gold", (x * .6, 0, -3), (x, tall, -3), 5, .3)
               for i, (x, tall) in enumerate(((-14, 8), (-8, 14), (0, 18 - 2 * flicker), (8, 14), (14, 8)))]
    return tongues + mirrored([ball("fire", (4.2, -4, 9), (3, 1.7, 2)).swung((4, -4, 0), 28)], 0) + [
        ball("gold", (0, -4, -2), (12.5, 12, 4)), ball("dark", (0, -5, 1), 9.4)]


def porpoise(kick: int) -> Model:
    """It leaps straight up, so this is its back."""
    return mirrored([plate("red", [(4, 5), (15, -3 + 4 * kick), (12, -5 + 4 * kick), (4, -2)], 0, 1.6, .5),
                     plate("red", [(0, -9), (10, -14 - kick), (8, -17), (0, -13)], 0, 1.6, .5),
                     ball("fire", (3.2, 7, 5), 1.6)], 0) + [
        ball("gold", (0, 1.5, 0), (6.8, 12.5, 6)), rod("white", (0, 11, 0), (0, 17, 0), 2.8, 1),
        rod("red", (0, 3, 5), (0, -6, 7), 2, .4)]


def warden(turn: int) -> Model:
    """A lantern with a halo, in the green of the bubbles that it casts."""
    return mirrored([plate("white", [(3, 4), (15, -12 + 3 * turn), (8, -9), (5, -16), (1, -8)], 0, 2, .6)], 0) + [
        ring("jade", (0, 6, -2), 9 + turn, 1.5),
        hull("white", [(0, 13, 0), (7, 3, 0), (-7, 3, 0), (0, -12, 0), (0, 2, 5)]),
        ball("glass", (0, 3, 5), 4.2).paint(lambda p: p[:, 2] > 0, "jade")]


def ward(turn: int) -> Model:
    """A gun with three blades."""
    blade = plate("red", [(-4.5, 5), (0, 17), (4.5, 5)], 0, 2, .8)
    return [blade.swung((0, 0, 0), 120 * i + 60 * turn) for i in range(3)] + [
        ball("red", (0, 0, 0), 8), ring("steel", (0, 0, 7), 4.4, 1.5), ball("fire", (0, 0, 6), 3.8)]


def twin(gape: int) -> Model:
    """A clam, open on its pearl."""
    shell = (ball("red", (0, 3 + gape, 0), (15.5, 12, 8))
             .clip([(-17, 4 + gape), (-17, 17), (17, 17), (17, 4 + gape)], .5)
             .paint(lambda p: abs(np.arctan2(p[:, 0], p[:, 1] + 4) * 2.4 % 1 - .5) < .17, "white"))
    return mirrored([shell], 1) + [ball("dark", (0, 0, -3), (11, 7, 3)), ball("fire", (0, 0, 3), 5.4)]


def gate(turn: int) -> Model:
    """100 across, with four arrows that point the way through."""
    arrow = plate("white", [(-8, 50), (8, 50), (0, 35)], 5, 2)
    return [ring("blue", (0, 0, 0), 44, 4, 16)] + [arrow.swung((0, 0, 0), 90 * i + 15 * turn) for i in range(4)]


def crust() -> Model:
    craters = ((-22, 22, 6), (20, 25, 5), (27, -14, 6.5), (-25, -16, 4.5), (8, -30, 4))
    globe = ball("steel", (0, 0, 0), 40).seams(lambda p: p[:, 0] / 90 + np.sin(p[:, 1] / 4) / 36)
    return [globe] + [ring("white", (0, 0, 0), r, 1.5).moved((0, 0, 38.6))
                      .moved(turn=rotation(np.degrees(np.arcsin(x / 40)), -np.degrees(np.arcsin(y / 40))))
                      for x, y, r in craters]


def shepherd(awake: bool) -> Model:
    """96x96: a moon with one eye, and a crack where it will part."""
    horn = rod("red", (0, 36, 0), (0, 48, 0), 6.5, .4)
    return crust() + [horn.swung((0, 0, 0), 45 * i + 22.5) for i in range(8)] + [
        ring("red", (0, 0, 37), 14, 3.6, 10), ball("fire" if awake else "gold", (0, 0, 33), 13),
        ball("dark", (0, 0, 45), (2 + 2 * awake, 8, 2))]


def shepherd_half(side: int) -> Model:
    """The half on that side, with an eye of its own."""
    edge = [(0, 44), (3, 22), (-3, 10), (3, -6), (-2, -22), (0, -44), (50, -44), (50, 44)]
    half = [part.clip(edge) for part in crust()] + [
        ball("fire", (1, 0, 20), (7, 34, 12)), ring("red", (17, 2, 35), 8, 2.6, 8), ball("fire", (17, 2, 33), 7.5),
        *[rod("red", (0, 36, 0), (0, 48, 0), 6.5, .4).swung((0, 0, 0), -45 * i - 22.5) for i in range(4)]]
    return [part.moved((-19, 0, 0)).moved(turn=np.diag([side, 1., 1])) for part in half]


def ouroboros(awake: bool) -> Model:
    """144x144: a serpent's head, in the ring of its own body."""
    fin = plate("gold", [(-7, 58), (0, 69), (7, 58)], -8, 2)
    eye = ball("fire" if awake else "dark", (14, 11, 30), (8, 3.8 if awake else 2, 4)).swung((14, 11, 0), 26)
    return [ring("red", (0, 0, -8), 52, 9.5, 20).paint(lambda p: np.hypot(p[:, 0], p[:, 1]) < 48, "white"),
            *[fin.swung((0, 0, 0), 36 * i + 18) for i in range(10)]] + mirrored([
                ball("steel", (16, 2, -6), (30, 36, 9))
                .clip([(0, 36), (30, 30), (43, 6), (30, -24), (8, -40), (0, -40)], 2)
                .seams(lambda p: np.arctan2(p[:, 1], p[:, 0]) * 3.),
                *hose("white", (13, 22, 14), (34, 26, 16), (31, 52, 14), 5, .6, 6), eye,
                plate("gold", [(3, 9), (26, 21), (25, 26), (3, 15)], 32, 2.5),
                *hose("white", (12, -8, 28), (15, -18, 32), (9, -30, 32), 3.6, .5, 4), ball("dark", (4, -3, 34), 1.8),
            ], 0) + [
        ball("red", (0, 8, 12), (27, 24, 23)).clip([(-28, 12), (-16, 32), (16, 32), (28, 12), (15, -10), (-15, -10)], 2)
        .seams(lambda p: (p[:, 1] - abs(p[:, 0]) * .6) / 10),
        ball("fire" if awake else "blood", (0, -16, 12), (14, 15, 10)),
        ball("red", (0, -24, 12), (19, 17, 15))
        .clip([(-19, -16), (-8, -29), (8, -29), (19, -16), (12, -42), (-12, -42)]),
        plate("white", [(0, 12), (4, 26), (0, 42), (-4, 26)], 33, 3, 3)]
