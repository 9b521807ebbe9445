"""The Orchard's cast on the PC-98. They face -x, and use more steel and green than most, as the sky is warm."""
import numpy as np

from limits import Frames
from palette import Pixels
from sdf import Model, Vec, ball, hose, mirrored, plate, ring, rod, rotation
from shade import cels, ink, sprite
from sprites import posed

from .giants import blade, mantis, spokes, sunflower


def leaf() -> Model:
    half = [(-15, 0), (-8, 4), (-8, 11), (-1, 8), (5, 14), (5, 6), (9, 0)]
    return mirrored([ball("red", (-2, 0, -3), (20, 18, 6)).clip(half + [(0, -1)], .7),
                     rod("white", (6, 0, 3), (-5, 7, 3), 1.2, .6)], 1) + [
        rod("white", (15, 0, 3), (-11, 0, 3), 1.5, .7), ball("lens", (3, 0, 4), 3.4)]


def key() -> Model:
    """A maple's seed, whose two wings are a rotor."""
    return mirrored([plate("white", [(1, 0), (6, 9), (14, 12), (15, 6), (9, 1)], 0, 1.4, .8)
                     .seams(lambda p: (p[:, 0] - p[:, 1] * .5) / 4)], 0) + [
        ball("jade", (0, -5, 0), (6, 8, 6)), rod("gold", (0, 0, 0), (0, 6, 0), 3.4, 1), ball("fire", (0, -5, 4.5), 3)]


def thistle(age: int, lit: bool = False) -> Model:
    top, girth = ((-7, 2.4), (-1, 5), (2, 6))[age]
    parts = [rod("steel", (0, -16, 0), (0, top, 0), 1.8, ribs=3), ball("jade", (0, top, 1), girth)] + mirrored([
        plate("jade", [(0, -16), (4, -9 + age), (6, -11), (9 + age * 3, -7 + age), (8, -15)], 2, 1.3, .6)], 0)
    if age:
        parts += [rod("gold" if lit else "blue", (0, 2, 0), (0, 4 + age * 5, 0), 2.6, .7)
                  .moved((0, top, -1), rotation(roll=a * age)) for a in (-32, -16, 0, 16, 32)]
    return parts + [ball("fire", (0, top, 5.5), 4 if lit else 2.8)] * (age == 2)


def burr(turn: float, dividing: bool = False) -> Model:
    def one(y: float, r: float) -> Model:
        hooks = spokes([rod("white", (r - 2, 0, 0), (r + 5, 1.5, 0), 2, .4)], 10, turn)
        return [p.moved((0, y, 0)) for p in hooks + [ball("jade", (0, 0, 0), r), ball("fire", (0, 0, r - 2), r * .46)]]
    return one(5, 6.4) + one(-5, 6.4) if dividing else one(0, 8.5)


def apple(skin: str, swell: float = 0) -> Model:
    return mirrored([ball(skin, (3, -3, 0), (8.6 + swell, 10.6 + swell, 9))], 0) + [
        rod("steel", (0, 5, 0), (0, 16, 0), 1.5, ribs=3),
        plate("jade", [(1, 9), (5, 14), (12, 13), (8, 8)], 3, 1.2, .6),
        ring("steel", (0, -3, 9), 3.6, 1.2), ball("fire" if skin == "red" else "lens", (0, -3, 8), 3.2 + swell)]


def hive(lit: bool) -> Model:
    return [ball("white" if n % 2 else "gold", (0, 11 - n * 5, 0), (r, 4.4, r * .8))
            for n, r in enumerate((8, 12, 14, 12.5, 8))] + [
        rod("steel", (0, 12, 0), (0, 17, 0), 3), ring("steel", (-3, -5, 10), 4.6, 1.4),
        ball("fire" if lit else "dark", (-3, -5, 9), 4.4)]


def wasp(beat: float, curl: float = 0) -> Model:
    tail = [ball("gold", (7, -2, 0), (7.5, 5, 5)).paint(lambda p: p[:, 0] % 5 < 2, "dark"),
            rod("white", (12, -2, 0), (18, -2, 0), 2, .3)]
    return [p.swung((0, 0, 0), -20 - curl) for p in tail] + [
        ball("glass", (4, 8, 3), (3.4, 7, 1.5)).swung((-1, 2, 0), -beat), ball("steel", (-3, 1, 0), 4.6),
        ball("gold", (-10, 1, 0), 4.6), ball("fire" if curl else "lens", (-10.5, 2, 3.4), 2.7),
        *[rod("white", (x, -2, 2), (x - 3, -8, 2), 1, .7) for x in (-5, -1)]]


def bulb() -> Model:
    return [ball("white", (0, -5, 0), (13, 11, 9)).seams(lambda p: np.arctan2(p[:, 0], p[:, 2] + 3) * 2.2),
            rod("jade", (0, 2, 0), (0, 17, 0), 6, 3), ring("red", (0, -5, 9), 5, 1.6), ball("fire", (0, -5, 8), 4.6)]


def vine(top: float, gape: float = 0) -> Model:
    """Two strands wound up a 32x64 frame as far as `top`, and jaws there if they `gape`."""
    def strand(way: int, y: float) -> Vec:
        return way * 3.4 * np.sin(y * np.pi / 16), y, way * 3 * np.cos(y * np.pi / 16)
    parts = [rod(material, strand(way, y - 1), strand(way, y + 5), 2.8)
             for material, way in (("jade", 1), ("steel", -1)) for y in np.arange(-34, top, 4.)]
    parts += [plate("jade", [(way * 3, y), (way * 8, y + 7), (way * 15, y + 8), (way * 11, y + 1)], 0, 1.3, .7)
              for y, way in ((-28, 1), (-12, -1), (4, 1), (20, -1)) if y < top]
    jaw = [ball("red", (-1, 0, 4), (13, 10, 8)).clip([(-15, 1), (13, 1), (13, 14), (-15, 14)], .6),
           *[rod("white", (x, 2, 8), (x, -3, 8), 1.7, .3) for x in (-10, -5)]]
    jaws = mirrored([p.swung((9, 0, 0), -gape) for p in jaw], 1) + [ball("fire", (2, 0, 8), 4)]
    return parts + [p.moved((0, 15, 0)) for p in jaws if gape]


def cherry(radius: float) -> Model:
    return [ball("red" if radius > 8 else "jade", (0, 0, 0), radius), ring("white", (-2, 0, radius - 1), 3.6, 1.1),
            ball("lens", (-2, 0, radius - 2), 3.4)]


def stalk() -> Model:
    return mirrored([*hose("jade", (8, 0, 0), (-4, 8, 0), (0, 32, 0), 2.6, 1.8, 6),
                     plate("jade", [(6, 0), (8, 10), (15, 16), (15, 6)], -2, 1.3, .7)], 1) + [
        ring("steel", (4, 0, 3), 4.4, 1.8), ball("fire", (4, 0, 3), 3.8)]


def gourd(lit: bool, bruised: bool = False) -> Model:
    """A lantern, on the bottom of a 64x64 frame."""
    glow = "fire" if lit else "dark"
    grin = [(-19, -13), (-13, -17), (-9, -13), (-4, -18), (1, -13), (6, -17), (13, -12), (8, -24), (-14, -24)]
    return [ball("blood" if bruised else "gold", (x, -10, z), (11, 21 - abs(x) * .16, 14))
            for x, z in ((-19, -4), (19, -4), (-11, 2), (11, 2), (0, 5))] + [
        plate(glow, grin, 20, 1, .3), *[plate("fire", [(x - 5, -6), (x + 5, -6), (x + lean, 3)], 20, 1, .3)
                                        for x, lean in ((-12, -3), (5, 3))],
        rod("steel", (0, 7, 0), (0, 14, 0), 10, 7), *hose("jade", (0, 12, 0), (-2, 26, 0), (10, 25, 0), 4, 2, 5),
        plate("jade", [(-3, 13), (-11, 22), (-22, 17), (-13, 11)], 4, 1.4, .8)]


def bud(spread: float) -> Model:
    if not spread:
        return spokes([ball("steel", (5, 2, 0), (8.5, 7, 6))], 5)
    return spokes([ball("gold", (10, 0, 0), (6, 3.4, 2))], 8, spread) + [
        ring("jade", (0, 0, 3), 6, 1.6), ball("fire", (0, 0, 2), 5.6)]


def bright(model: Model, w: int = 32, h: int = 32, yaw: float = 0, lift: float = .6) -> Pixels:
    """Lighter than usual, or green would come out as ochre and gold as orange."""
    lit = cels(model, w, h, rotation(yaw))
    lit.tone += lift
    return ink(lit)


def tall(model: Model) -> Pixels:
    return bright(model, h=64)


def frames() -> Frames:
    return {
        "leaf": [sprite(leaf(), 32, roll=roll) for roll in (35, 5, -30, 0)],
        "key": [bright(key(), yaw=yaw) for yaw in (0, 40, -62)],
        "thistle": [bright(thistle(min(age, 2), age == 3)) for age in range(4)],
        "burr": [bright(burr(0)), bright(burr(18)), bright(burr(0, True))],
        "apple": [bright(apple("jade", -1), lift=1), bright(apple("gold"), lift=1.4),
                  *[bright(apple("red", swell), lift=0) for swell in (0, 1.4)]],
        "hive": posed(hive, False, True),
        "wasp": [*posed(wasp, -20, 35), sprite(wasp(0, 65), 32)],
        "vine_bulb": [sprite(bulb(), 32)],
        "vine": [tall(vine(-14)), tall(vine(34)), tall(vine(8, 6)), tall(vine(8, 22))],
        "cherry": posed(cherry, 6.5, 12),
        "cherry_stalk": [tall(stalk())],
        "gourd": [sprite(gourd(*look), 64) for look in ((False, False), (True, False), (False, True))],
        "sickle": [sprite(spokes(blade(15), 2), 32, roll=roll) for roll in (0, 45, 90, 135)],
        "mantis": [bright(mantis(*pose), 64, 64) for pose in ((0, 0), (22, 0), (10, 62))],
        "sunflower_bud": posed(bud, 0, 1, 23),
        "sunflower_shut": [sprite(sunflower("shut"), 128)],
        "sunflower": [sprite(sunflower("open", turn), 128) for turn in (0, 11.25)],
        "sunflower_blown": [sprite(sunflower("blown"), 128)],
    }
