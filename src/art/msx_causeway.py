"""The causeway's MSX sprites. Things seen head on are symmetric, so only their left halves are typed or drawn."""
import numpy as np

import msx_boss
from effects import brackets, radii
from msx_shapes import X, Y, arm, disc, distance, inside, lay, symmetric
from palette import CLEAR, Pixels, blank, centred
from tms import LIME, MAGENTA, RUST, SALMON, SAND, SCARLET, SNOW, poses

# Banking left, and the left half when level.
SHIP = """
..................#............. ................
..................##............ ..........#.....
..........#.......##............ ..........#.....
..........##..##..##............ ..........##...#
..........##.####.##.......#.... ..........##..##
...........#.#..#.......####.... ..........##.##.
.............####..###.#####.... .............###
............#####.#...#.###..... ..........###.##
.........###.####.#.#.#......... .......#.#...#.#
........#...#.###.#...#......... ...#.###.#.#.#.#
......#.#.#.#.####.###.......... ...#####.#...#.#
....###.#...#.###............... ...####...###.##
..#.####.###.................... ...#...........#
..#####......................... ................
...##........................... ................
................................ ................
"""

# Each at its three farther distances: the dart, the pod, the ray, and at its farthest the hornet.
DART = """
#....... ........ ........
##...... .#...... ........
####...# .##..... ........
#####..# .####..# ...#....
.#####.. ..####.. ...##...
.####.## ..###.## ...###..
..##.#.. ...#.#.. ....####
...#.#.# .....#.# .....##.
.....#.# .....#.. .....##.
....##.. ....#.## ......##
...#..## ...###.. .....#..
..####.. ...##..# ....##..
..###..# ...#.... ........
..##...# ........ ........
..#..... ........ ........
........ ........ ........
"""

POD = """
.......# ........ ........
.......# ........ ........
.....### .......# ........
...##### .....### .......#
...###.. ....#### ......##
..###..# ...###.. .....###
..##..## ...##..# ....###.
####.### ..###.## ...###..
####.### ..###.## ...###..
..##..## ...##..# ....###.
..###..# ...###.. .....###
...###.. ....#### ......##
...##### .....### .......#
.....### .......# ........
.......# ........ ........
.......# ........ ........
"""

RAY = """
........ ........ ........
........ ........ ........
.......# ........ ........
.......# .......# ........
...##..# .......# ........
..###### ....##.# .......#
.####.## ...##### ....####
#####.## ..###.## ...#####
######## .####### ...#.##.
##..##.. .#...#.. .....#..
#...#### .....### ........
....##.. .....#.. ........
.....#.. ........ ........
........ ........ ........
........ ........ ........
........ ........ ........
"""

HORNET = """
##...#..
####..#.
.####.##
..##.###
.....#.#
.###.#..
###..###
......##
..##.#..
.#...#.#
.#..#...
.#..####
........
.....###
......#.
.......#
"""

# The left claw: its wrist, then its fingers closed and open.
CLAW = """
................ .######.#.####.. ######..##..####
......####...... .######...####.. ######.####.####
................ ..........#####. .......####..###
......####...... .#######...####. #####...##......
.#.............. .######.....###. ######.......###
.##..######..... .#####.......... #####........###
..##########.... .######.....###. ####.........###
...##########... ..#####.....###. #####...........
..####....####.. ............###. .............###
.####..##..###.. ..#####....###.. ####.........###
.####.####.####. ...####......... ####.........##.
.####.####.####. ...#####...##... .###.........##.
.####..##..####. ....####..##.... .###.........#..
.#####....#####. ......###.#..... ..###...........
.##############. ........#....... ....#...........
................ ................ ................
"""


def near(drawing: Pixels) -> Pixels:
    """The 32x32 picture whose left half is drawn in the canvas's top left corner."""
    return symmetric(drawing[:32, :16])


def dart() -> Pixels:
    out = blank(64, 64)
    lay(out, inside((12, 18), (6, 22), (5, 29), (13, 23)), SAND)
    lay(out, inside((2, 3), (10, 7), (15, 13), (11, 19), (4, 12)), SAND, X + Y == 16)
    lay(out, inside((16, 5), (18, 12), (14, 12)) | inside((16, 28), (14, 22), (18, 22)), SAND)
    lay(out, distance(16, 17) < 5.8, SAND, abs(distance(16, 17) - 3.3) < .6)
    return near(out)


def pod() -> Pixels:
    out, r = blank(64, 64), distance(16, 16)
    spikes = inside((1, 16), (8, 13), (8, 19)) | inside((16, 1), (13, 8), (19, 8)) | inside((16, 31), (13, 24), (19, 24))
    lay(out, r < 10, SALMON, (abs(r - 4.8) < .9) | (abs(X - 16) == abs(Y - 16)) & (r > 4))
    lay(out, spikes, SALMON)
    return near(out)


def ray() -> Pixels:
    out = blank(64, 64)
    lay(out, inside((16, 12), (10, 10), (6, 12), (1, 17), (1, 21), (5, 17), (16, 20)), LIME, X + Y // 2 == 13.5)
    lay(out, (X > 15) & (Y > 5) & (Y < 12), LIME)
    lay(out, distance(16, 15.5) < 5.4, LIME, (distance(13.5, 14) < 1.2) | (X > 13) & (abs(Y - 18) < 1))
    out[inside((10, 19), (13, 19), (12, 22), (14, 25), (10, 23))] = LIME
    return near(out)


def hornet(scale: float) -> Pixels:
    def at(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(16 + x * scale, 16 + y * scale) for x, y in points]
    out = blank(64, 64)
    lay(out, inside(*at((-4, -6), (-9, -12), (-16, -15), (-15, -10), (-7, -5))), RUST)
    lay(out, inside(*at((-5, -4), (-15, -7), (-15, -3), (-6, -1))), RUST)
    hip, knee, foot, belly, sting, head = at((-6, 1), (-13, 1), (-11, 11), (0, 6), (0, 10), (0, -4))
    arm(out, hip, knee, foot, 1.2, .8, RUST)
    lay(out, (distance(*belly) < 6.5 * scale) | inside(*at((0, 16.5), (-3, 10), (3, 10))), RUST,
        (Y % 3 < 1) & (Y < sting[1] + 3))
    lay(out, (distance(*head) < 6 * scale) | inside(*at((-5, -2), (-2, 5), (-1, 0))), RUST,
        inside(*at((-5, -7), (-1, -4), (-1, -2), (-4, -3))))
    out[inside(*at((-1, -9), (-3, -15), (-5, -15), (-2.5, -9)))] = RUST
    return near(out)


def farther(halves: str, ink: int) -> list[Pixels]:
    return [centred(symmetric(half), 32) for half in poses(halves, ink)]


def frames() -> dict[str, list[Pixels]]:
    banked, level = poses(SHIP, SNOW)
    wrist, *fingers = poses(CLAW, SCARLET)
    claws = [np.vstack([wrist, pair]) for pair in fingers]
    return {
        "ship_rear": [banked, banked, symmetric(level), banked[:, ::-1], banked[:, ::-1]],
        "reticle": [np.where(brackets(16, 8, 4, 1), SNOW, CLEAR), np.where(brackets(16, 6, 4, 2), SAND, CLEAR)],
        "landing": [np.where(abs(radii(16) - radius) < .5, MAGENTA, CLEAR) for radius in (6.9, 4.9)],
        "orb": [disc(size) for size in (14, 10, 6, 4)],
        "far_dart": [dart(), *farther(DART, SAND)],
        "far_pod": [pod(), *farther(POD, SALMON)],
        "far_ray": [ray(), *farther(RAY, LIME)],
        "far_hornet": [hornet(1), hornet(.75), *farther(HORNET, RUST) * 2],
        "crab_body": [msx_boss.crab()],
        "crab_claw_left": claws,
        "crab_claw_right": [claw[:, ::-1] for claw in claws],
    }
