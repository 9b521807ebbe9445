"""The foundry's PC-98 terrain: 64x32 blocks and the 32x32 shoulders that end a deck."""
import numpy as np

from palette import BLACK, Pixels
from sdf import Model, ball, box, hose, plate, ring, rod
from shade import cels, ink, upright

KINDS = ("fan", "tanks", "armour")


def block_model(kind: str) -> Model:
    """64x32 blocks. All share the same two pipes, so any block can follow any other."""
    back = [box("dark", (0, 0, -12), (40, 20, 2)).seams(lambda p: p[:, 0] / 4),
            rod("dark", (-40, -11, -5), (40, -11, -5), 4, ribs=4), rod("moss", (-40, -2, -6), (40, -2, -6), 2.6)]
    if kind == "deck":
        return back + [p.moved((x, 0, 0)) for x in (-32, 0, 32) for p in (
            plate("moss", [(-15, 12), (15, 12), (15, 5), (8, 3), (4, -7), (-4, -7), (-8, 3), (-15, 5)], 2, 4, 3),
            rod("green", (-16, 12, 6), (16, 12, 6), 4), box("steel", (16, 11, 8), (3, 5, 4), 2),
            box("dark", (0, 1, 6), (2.6, 4, 1)).seams(lambda p: p[:, 1] / 2), ball("fire", (16, -3, 0), 2),
        )]
    if kind == "fan":
        return back + [
            plate("moss", [(-31, 15), (-2, 15), (3, 10), (3, -10), (-2, -15), (-31, -15)], 0, 4, 3),
            ball("dark", (-14, 0, 4), (10, 10, 3)).seams(lambda p: (np.arctan2(p[:, 1], p[:, 0] + 14) + np.pi) * 1.91),
            ring("moss", (-14, 0, 5), 11, 2.4, 8), ball("steel", (-14, 0, 7), 3),
            *hose("blood", (4, 8, 2), (22, 12, 2), (20, -20, 2), 3.4, 3.4, 8), box("moss", (28, 0, 0), (3, 15, 4), 2)]
    if kind == "tanks":
        return back + [p.moved((x, 0, 0)) for x in (-21, -4) for p in (
            rod("moss", (0, -13, 0), (0, 13, 0), 7.5), rod("dark", (0, 5, 0), (0, 9, 0), 8.5),
            rod("dark", (0, -10, 0), (0, -6, 0), 8.5))] + [
            plate("moss", [(7, 15), (31, 15), (31, -6), (23, -15), (7, -15)], 0, 4, 3),
            *[box("dark", (19, y, 4), (8, 1.5, 2)) for y in (9, 5, 1)], ball("ion", (13, -8, 4), 2.2)]
    return back + [
        plate("moss", [(-31, 15), (8, 15), (-8, -8), (-31, -8)], 0, 4, 3).seams(lambda p: p[:, 0] / 18),
        plate("moss", [(14, 12), (31, 12), (31, -15), (-5, -15)], 0, 4, 3).seams(lambda p: p[:, 1] / 14),
        *[ball("moss", (x, y, 4), 2.2) for x, y in ((-26, 10), (-26, -3), (-3, 10), (26, 7), (26, -10), (6, -10))]]


def block(kind: str, hanging: bool = False) -> Pixels:
    """Drawn with a margin and cropped so that it tiles. Ceilings are re-lit, not flipped."""
    return np.maximum(ink(cels(block_model(kind), 80, 32, upright(hanging)), False)[:, 8:72], BLACK)


def shoulder(side: int, hanging: bool) -> Pixels:
    """The slope that ends a deck on its left (side -1) or right (1). Only its inner corner tile is solid."""
    model = [plate("moss", [(-22, 15), (-10, 15), (16, -11), (16, -22), (-22, -22)], 0, 4, 3),
             rod("jade", (-13, 13, 6), (14, -14, 6), 4), box("steel", (-14, 11, 8), (4, 5, 4), 2),
             box("steel", (12, -14, 8), (4.5, 3.5, 4), 2),
             ring("dark", (-7, -7, 4), 5, 1.8), ball("fire", (-7, -7, 4), 2.6)]
    return ink(cels(model, 32, 32, upright(hanging) * (side, 1, 1)))
