"""The reef's cast. They face -x."""
import numpy as np

from sdf import Model, ball, hose, hull, mirrored, plate, ring, rod, rotation


def sprat(flick: float) -> Model:
    """A striped fish, whose tail is `flick` above its spine."""
    return [
        plate("red", [(6, 0), (15, 7 + flick), (12, flick), (15, flick - 7)], -1, 1.3, .7),
        plate("red", [(-5, 4), (3, 11), (5, 3)], -2, 1.3, .7), plate("red", [(-3, -4), (3, -10), (3, -3)], -2, 1.3, .7),
        ball("gold", (-3, 0, 0), (11.5, 6.6, 5)).paint(lambda p: (abs(p[:, 0] + 2) < 1.3) | (abs(p[:, 0] - 4) < 1.1),
                                                       "white"),
        ball("lens", (-8.5, 1.2, 4), 2.6),
    ]


def blowfish(swollen: bool) -> Model:
    """Its spines stand up when it swells."""
    girth, reach = (11, 16) if swollen else (8, 11)
    return [
        plate("gold", [(8, 0), (15.5, 5), (15.5, -5)], -1, 1.3, .7),
        *[rod("white", (5, 0, 0), (reach, 0, 0), 2.6, .5).moved((-2, 0, 0), rotation(roll=a))
          for a in (45, 80, 115, 245, 280, 315)],
        ball("red", (-2, 0, 0), (11.5, girth, 8)).paint(lambda p: p[:, 1] < -2.5, "white"),
        ball("gold", (-13, -1.5, 2), 2.6), ring("white", (-6, 2.5, 7), 3.2, 1), ball("lens", (-6, 2.5, 7), 2.9),
    ]


def eel_head() -> Model:
    """A moray with its jaws apart."""
    return [
        plate("red", [(-1, 5), (6, 13), (8, 9), (13, 10), (11, 2)], -2, 1.5, .8),
        ball("blood", (0, -2, -2), (8, 5, 4)),
        ball("gold", (1, -4, 1), (15, 5.5, 6)).clip([(-13, -8), (3, -2), (12, -2), (12, -12), (-13, -12)], .6),
        ball("gold", (1, 1, 2), (16, 7.5, 7)).clip([(-16, 1), (-2, .5), (4, -3), (13, -6), (13, 10), (-16, 10)], .6),
        *[rod("white", (x, 2, 3), (x, -3.5, 3), 1.6, .4) for x in (-11.5, -7)],
        ring("blood", (-1, 4, 7.5), 3, 1), ball("lens", (-1, 4, 8), 2.9),
    ]


def eel_body() -> Model:
    return [
        ball("gold", (0, 0, 0), 8.6).paint(lambda p: abs(np.hypot(p[:, 0] + 9, p[:, 1]) - 11) < 1.8, "blood"),
    ] + mirrored([plate("red", [(-5, 5), (4, 11.5), (5, 5)], -2, 1.5, .8)], 1)


def tentacle() -> Model:
    """A ball joint with one sucker, so that it suits any direction."""
    return [ball("red", (0, 0, 0), 12.5), ring("white", (.5, -.5, 11.6), 4.2, 1.5), ball("dark", (.5, -.5, 9.4), 3.8)]


def tentacle_tip() -> Model:
    return [ball("red", (0, 0, 0), 8.5), ball("fire", (0, 0, 6), 5)] + [
        p.moved(turn=rotation(roll=a)) for a in range(0, 360, 72)
        for p in hose("white", (6, 0, 3), (13, 0, 3), (13, 6, 3), 3, .5, 2, 1)]


def mirror(tilt: float) -> Model:
    """A hermit behind a cut crystal. `tilt` turns the facets, so that the glint moves."""
    rim = np.array([(-2, 15, 0), (-10, 10, 0), (-14, 0, 0), (-10, -10, 0), (-2, -15, 0), (2, -7, 0), (2, 7, 0)])
    table = rim * (.58, .62, 0) + (-2.4, 0, 4)
    shades = ("glass", "white", "steel") if tilt > 0 else ("steel", "glass", "white")
    facets = [hull(shades[i % 3], [rim[i - 1], rim[i], table[i - 1], table[i], (-5, 0, -2)], soft=.08)
              for i in range(len(rim))]
    facets.append(plate("steel", list(table[:, :2]), 3.5, 1, .3)
                  .paint(lambda p: (p[:, 1] - p[:, 0] + tilt) % 7 < 3.5, "glass"))
    return [p.moved((0, 0, 4)) for p in facets] + [
        ball("red", (4, 0, -2), (8, 9.5, 6)).seams(lambda p: p[:, 0] / 4),
        rod("red", (8, 1, -2), (15.5, 5, -2), 5.5, .8, ribs=3), ball("fire", (5.5, 0, 4), 2.8),
        *[rod("gold", (x, -7, 0), (x + 3 + tilt / 3, -13, 0), 1.5, .9) for x in (3, 7)],
    ]


def ram(charging: bool) -> Model:
    """A boxfish with a steel brow and a horn, which it levels to charge."""
    spread = 4 if charging else 7
    fish = [
        plate("gold", [(9, -2), (15, spread - 2), (13.5, -2), (15, -spread - 2)], -3, 1.2, .6),
        plate("gold", [(2, 4), (9, 3 + spread), (9, 2)], -2, 1.2, .6),
        ball("red", (3, -2, 0), (9, 7.6, 6)),
        ball("steel", (1, -2, 1), (8, 8.4, 7)).clip([(-10, 9), (2, 9), (0, -1), (2, -11), (-10, -11)], .8),
        rod("glass", (-3, 1, 8), (-17, 1, 8), 2.9, .7),
        ball("fire" if charging else "lens", (-2, -4.5, 7), 2.7),
    ]
    wake = [ball("fire", (12.5, -2, 4), (3.4, 2.6, 3))] if charging else []
    return wake + [p.swung((0, 0, 0), 0 if charging else -32) for p in fish]


def jelly(squeeze: float) -> Model:
    """Its two young glow under the bell. `squeeze` runs from 0 to 1."""
    r = 13 - 2.5 * squeeze
    return [
        ball("jade", (0, 2, 0), (r, 11 + 2 * squeeze, 9)).clip([(-15, 1), (15, 1), (15, 16), (-15, 16)], .6),
        *[ball("white", (x * r, 1, 9 - 6 * abs(x)), (2.8, 2, 2)) for x in (-.8, -.4, 0, .4, .8)],
    ] + mirrored([
        ball("fire", (4, 7, 7), 2.8),
        *hose("gold", (3, 0, 0), (6 - 5 * squeeze, -8, 0), (2 + squeeze, -15, 0), 1.9, 1, 3, 1),
        *hose("red", (r - 4, 0, 0), (r - 6 + 3 * squeeze, -7, 0), (12 - 5 * squeeze, -12, 0), 1.8, 1, 3, 1),
    ], 0)


def jellet(squeeze: float) -> Model:
    return [
        ball("gold", (0, 0, 0), (9.5 - 1.5 * squeeze, 9 + squeeze, 6))
        .clip([(-11, -1), (11, -1), (11, 11), (-11, 11)], .5).paint(lambda p: p[:, 1] < 1.5, "white"),
        ball("lens", (0, 4, 5), 2.8),
        *[rod("red", (x * 4.6, 0, 0), (x * (7 - 3 * squeeze), -10 + abs(x), 0), 1.8, 1.1) for x in (-1, 0, 1)],
    ]


def urchin(charged: bool) -> Model:
    """Its spines stand out and its core opens when it is charged."""
    reach = 15.8 if charged else 13.5
    return [
        ball("blood", (0, 0, 0), 8.5), ring("steel", (0, 0, 7), 5.2 if charged else 3.8, 1.2),
        ball("fire" if charged else "lens", (0, 0, 6), 5.2 if charged else 3.6),
    ] + [rod("gold" if charged else "steel", (6, 0, 0), (reach + 1 - a % 60 / 20, 0, 0), 2.1, .4)
         .moved(turn=rotation(roll=a)) for a in range(0, 360, 30)]


def shell(lit: bool) -> Model:
    """A spiked pearl with a fuse that blinks."""
    return [ball("red", (0, 0, 0), 5.4), ball("fire" if lit else "gold", (0, 0, 4), 3.4 if lit else 2.2)] + [
        rod("white", (4, 0, 0), (8, 0, 0), 1.8, .6).moved(turn=rotation(roll=a + 45 * lit)) for a in range(0, 360, 90)]


def mortar(firing: bool) -> Model:
    """A barnacle whose throat recoils as it fires."""
    top = np.array((-3, 3, 0) if firing else (-5, 9, 0), float)
    return [
        rod("steel", (0, -8, 0), top, 5, 4.4, ribs=4), rod("gold", top, top + np.array((-1., 3, 0)), 5, 6.2),
        *([ball("fire", top + np.array((-2., 7, 0)), (4.5, 5, 4))] if firing else []),
        *[hull("red", [(x - 5, -17, z), (x + 5, -17, z), (x, -17, z + 4), (x, -17, z - 4),
                       (x * .5 - 2, y, z - 1), (x * .5 + 2, y, z - 1)])
          for x, y, z in ((-10, -3, 3), (10, -1, 3), (-4, -3, 7), (4, -2, 7))],
        ball("lens", (0, -10, 10), 3.2),
    ]


def gull(lift: float) -> Model:
    """A diving bird, with its wing tips `lift` above its back."""
    def wing(material: str, x: float, z: float) -> Model:
        return [plate(material, [(x - 4, 0), (x - 5, lift * .6), (x + 9, lift), (x + 5, lift * .5), (x + 4, 0)],
                      z, 1.5, 1).paint(lambda p: abs(p[:, 1]) > abs(lift) * .7, "white")]
    return wing("blood", -4, -5) + wing("red", 1, 6) + [
        ball("steel", (1, -1, 0), (9, 4.2, 4)), ball("white", (-7.5, 1, 2), 4),
        rod("gold", (-10, .5, 2), (-16, -1, 2), 2.2, .5), ball("fire", (-8, 1.6, 5.5), 1.8),
        plate("red", [(7, -1), (15, 3), (13, -1), (15, -4)], 0, 1.2, .6),
    ]


def burning_gull() -> Model:
    return [p.moved((-2, -3, 0), rotation(roll=58)) for p in gull(-9)] + [
        ball("fire", (x, y, 8), r) for x, y, r in ((1, 2, 4.6), (5, 7, 3.8), (9, 11.5, 2.6), (0, 10, 2), (11, 4, 1.8))]


def angler(gape: float) -> Model:
    """The 64x64 mid-boss: mostly mouth, under a lamp. Its jaw drops `gape` degrees."""
    jaw = [ball("steel", (-5, -8, 2), (23, 13, 15)).seams(lambda p: p[:, 0] / 8)
           .clip([(-29, -6), (-20, -11), (4, -9), (8, -16), (0, -24), (-29, -24)])]
    jaw += [rod("white", (x, -12, z), (x - 1.5, y, z), 2, .3)
            for x, y, z in ((-24, 0, 6), (-17, -3, 13), (-10, -5, 16))]
    return [p.swung((4, -10, 0), gape) for p in jaw] + [
        plate("gold", [(19, 0), (31, 12), (28, -1), (31, -14), (19, -5)], -2, 1.5, 1)
        .seams(lambda p: np.arctan2(p[:, 1] + 2, p[:, 0] - 15) * 4.),
        *[rod("steel", (x, y, 0), (x + 7, y + 9, 0), 2.8, .3) for x, y in ((2, 15), (9, 12), (15, 7))],
        ball("blood", (-5, -6, -6), (18, 13, 8)), ball("fire", (-9, -9, 2), 2 + gape / 7),
        ball("red", (1, 0, 0), (23, 18, 15))
        .clip([(-25, 4), (-8, 1), (2, -6), (4, -20), (26, -20), (26, 20), (-25, 20)], 1.6)
        .seams(lambda p: np.hypot(p[:, 0] + 14, p[:, 1]) / 9),
        *[rod("white", (x, 4, z), (x, y, z), 1.8, .3) for x, y, z in ((-20, -4, 4), (-13.5, -5, 10), (-7, -5, 12))],
        plate("gold", [(8, -4), (19, -5), (17, -11), (12, -15)], 15, 1.5, 1)
        .seams(lambda p: np.arctan2(p[:, 1] + 2, p[:, 0] - 6) * 3.),
        ring("steel", (-5, 8, 13), 4.8, 1.5), ball("lens", (-5, 8, 12.5), 4.4),
        *hose("steel", (-4, 16, 0), (-10, 35, 0), (-23, 25, 0), 2, 1.2, 6, 1),
        ball("fire", (-25, 21, 2), 4.4 + gape / 25),
    ]


def mantle() -> Model:
    """The kraken's plated hood and fins, along +x from its neck."""
    plates = [ball("red", (x - 8, 0, 0), (30, r, r * .8)).moved((0, 0, z))
              .clip([(x - 17, -40), (x - 4, 0), (x - 17, 40), (x + 6, 40), (x + 14, 0), (x + 6, -40)], 2)
              for x, r, z in ((16, 29, 2), (29, 27, 0), (42, 23, 0), (54, 17, 1), (64, 11, 2))]
    lamps = [p for x, z, r in ((24, 22, 3.6), (37, 19, 3.2), (50, 16, 2.6))
             for p in (ring("steel", (x, 0, z), r + .9, 1.4), ball("lens", (x, 0, z), r))]
    return plates + lamps + [rod("white", (72, 0, 0), (96, 0, 0), 6, .3, ribs=6)] + mirrored([
        ball("steel", (60, 12, -8), (34, 34, 6)).seams(lambda p: np.arctan2(p[:, 1] + 6, p[:, 0] - 50) * 5.)
        .clip([(44, 14), (48, 39), (58, 28), (66, 29), (69, 19), (77, 17), (82, 2)], 1.5)
        .paint(lambda p: np.hypot(p[:, 0] - 56, p[:, 1]) > 27, "gold"),
        rod("white", (14, 25, 2), (24, 42, 2), 4.5, .3), rod("white", (28, 23, 0), (37, 36, 0), 3.6, .3),
    ], 1)


def kraken() -> Model:
    """The 128x128 boss: a squid with one great eye. Its tentacles join at the sockets round its beak."""
    sockets = [p for x, y in ((-48, 14), (-55, -8), (-42, -46), (-20, -54)) for p in (
        *hose("steel", (-20, -16, -4), ((x - 26) / 2, (y - 16) / 2, -2), (x, y, 0), 10, 6.5, 6),
        ring("steel", (x, y, 7), 6, 1.8), ball("red", (x, y, 4), 6))]
    return [p.moved((-12, -12, 0), rotation(roll=42)) for p in mantle()] + sockets + [
        ball("dark", (-16, -16, 0), (28, 28, 18)).seams(lambda p: (p[:, 0] + p[:, 1]) / 5),
        *hose("gold", (-4, -34, 12), (20, -52, 14), (22, -18, 12), 3, 3, 12),
        *hose("steel", (-8, -38, 4), (32, -66, 4), (33, -10, 4), 3.6, 3.6, 15),
        ball("fire", (-45, -28, 8), 5),
        *hose("white", (-34, -18, 14), (-56, -16, 16), (-60, -31, 16), 7, .6, 4, 1),
        *hose("white", (-30, -33, 14), (-44, -42, 14), (-54, -35, 14), 5.5, .6, 4, 1),
        ball("steel", (-16, -18, 8), (24, 23, 17)).clip([(-36, -26), (-16, -22), (8, -12), (6, -32), (-20, -42)], 2)
        .seams(lambda p: (p[:, 0] - p[:, 1] * .4) / 10),
        ring("dark", (-18, -15, 26), 12.5, 2.2), ball("fire", (-18, -15, 19), 12.5),
        ball("dark", (-19, -15, 31), (8, 3, 1.5)),
        ball("steel", (-16, -4, 12), (30, 22, 24)).seams(lambda p: (p[:, 0] + p[:, 1] * .5) / 12)
        .clip([(-46, -14), (-36, 8), (-18, 14), (4, 2), (6, -10), (-10, -3), (-26, -9)], 2)
        .paint(lambda p: abs(p[:, 1] - 5 + abs(p[:, 0] + 16) * .35) < 2, "red"),
    ]
