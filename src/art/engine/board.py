"""The Engine's PC-98 terrain: circuit boards, with gold contacts along every edge."""
import numpy as np

from palette import BLACK, Pixels
from sdf import Model, ball, box, plate, ring, rod
from shade import cels, ink, upright

KINDS = ("chip", "cans", "cores")


def parts(kind: str) -> Model:
    if kind == "deck":
        return [rod("steel", (-40, 1, 2), (40, 1, 2), 2.4)] + [
            p for x in range(-36, 40, 8) for p in (
                box("gold", (x, 10, 1), (3, 6, 2), 1.2), rod("jade", (x, 0, -3), (x, -6 - x % 16 // 2, -3), 1),
                ring("steel", (x, -8 - x % 16 // 2, -2), 1.8, .9))
        ] + [box("dark", (x, 1, 4), (4, 4, 2), 1.5) for x in (-32, 0, 32)] + [ball("ion", (0, 1, 6), 2)]
    if kind == "chip":
        return [box("dark", (-4, 0, 2), (23, 8, 3), 1.5), ring("steel", (-4, 0, 5), 4, 1),
                ball("lens", (-4, 0, 4), 3.4),
                *[box("steel", (x, 0, 0), (1.4, 12.5, 1.5), .7) for x in range(-22, 16, 6)],
                rod("blood", (26, -8, 0), (26, 8, 0), 3, ribs=4)]
    if kind == "cans":
        return [part.moved((x, y, 2)) for x, y, r in ((-19, 2, 9), (1, -4, 7), (20, 3, 8)) for part in (
            ring("dark", (0, 0, 0), r, 2),
            ball("rock", (0, 0, 0), (r, r, 4)).seams(lambda p: (p[:, 0] > 0) + 2. * (p[:, 1] > 0)))]
    return [rod("blood", (-29, y, 0), (29, y, 0), 1) for y in (-7, 7)] + [
        p for x in (-21, -7, 7, 21) for p in (rod("blood", (x, -14, 0), (x, 14, 0), 1),
                                              *[ring("dark", (x, y, 1), 3.8, 1.7) for y in (-7, 7)])]


def block(kind: str, hanging: bool) -> Pixels:
    """Drawn with a margin and cropped so that it tiles."""
    laminate = [box("moss", (0, 0, -6), (44, 24, 2))] + [rod("moss", (-44, y, -4), (44, y, -4), 1.2) for y in (-14, 14)]
    return np.maximum(ink(cels(laminate + parts(kind), 80, 32, upright(hanging)), False)[:, 8:72], BLACK)


def shoulder(side: int, hanging: bool) -> Pixels:
    """A board's cut corner, on the left (side -1) or right (1). Only its inner tile is solid."""
    model = [plate("moss", [(-22, 15), (-11, 15), (16, -12), (16, -22), (-22, -22)], 0, 4, 2),
             *[box("gold", (0, 0, 5), (3, 5, 2), 1.2).swung((0, 0, 0), -45).moved((d - 1, -d - 1, 0))
               for d in (-12, -6, 0, 6, 12)],
             ring("steel", (-9, -9, 4), 3.4, 1.5)]
    return ink(cels(model, 32, 32, upright(hanging) * (side, 1, 1)))
