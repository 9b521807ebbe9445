"""The causeway's MSX sprites. Things seen head on are symmetric, so only their left halves are typed or drawn."""
import numpy as np

import msx_boss
from effects import brackets, radii
from msx_shapes import X, Y, arm, disc, distance, inside, lay, symmetric
from palette import CLEAR, Pixels, blank, centred
from tms import GREY, MAGENTA, RUST, SALMON, SAND, SCARLET, SNOW, inked, poses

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

# Each at its three farther distances: the dart, the pod and the ray. One hornet serves for its two farthest.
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
........ ........ ........
.......# ........ ........
#......# .......# ...#....
##..#### .#.....# ...##.##
#####.## .##.#### ...#####
######## .#####.# ...#####
.####### ..###### ....##..
..###... ...###.. .....###
....#### .....### ........
....#... .....#.. ........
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
    spikes = np.maximum(abs(X - 16), abs(Y - 16)) + 2.6 * np.minimum(abs(X - 16), abs(Y - 16)) < 16
    lay(out, (r < 10) | spikes, SALMON, (abs(r - 5) < 1) | (abs(X - 16) == abs(Y - 16)) & (r > 4))
    return near(out)


def ray() -> Pixels:
    out = blank(64, 64)
    lay(out, inside((16, 12), (11, 11.5), (6, 12), (1, 8), (2, 15), (7, 19), (16, 21)), GREY, X + Y // 3 == 11.5)
    out[8:12, 15] = GREY
    out[(distance(13, 14.5) < 1.3) | (X > 12) & (abs(Y - 18) < 1)] = CLEAR
    out[inside((9.5, 19), (12, 19), (11.5, 22), (13, 25), (9.5, 23))] = GREY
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


def sizes(nearest: Pixels, halves: str, ink: int) -> list[Pixels]:
    """Liveries differ only in ink, so they share their patterns."""
    return [inked(nearest, ink), *farther(halves, ink)]


def frames() -> dict[str, list[Pixels]]:
    banked, level = poses(SHIP, SNOW)
    wrist, *fingers = poses(CLAW, SCARLET)
    claws = [np.vstack([wrist, pair]) for pair in fingers]
    return {
        "ship_rear": [banked, banked, symmetric(level), banked[:, ::-1], banked[:, ::-1]],
        "reticle": [np.where(brackets(16, 8, 4, 1), SNOW, CLEAR), np.where(brackets(16, 6, 4, 2), SAND, CLEAR)],
        "landing": [np.where(abs(radii(16) - radius) < .5, MAGENTA, CLEAR) for radius in (6.9, 4.9)],
        "orb": [disc(size) for size in (14, 10, 6, 4)],
        "far_dart": sizes(dart(), DART, SALMON),
        "far_dart_gold": sizes(dart(), DART, SAND),
        "far_dart_silver": sizes(dart(), DART, GREY),
        "far_pod": sizes(pod(), POD, SCARLET),
        "far_pod_gold": sizes(pod(), POD, SAND),
        "far_ray": sizes(ray(), RAY, SCARLET),
        "far_ray_silver": sizes(ray(), RAY, GREY),
        "far_hornet": [hornet(1), hornet(.75), *farther(HORNET, RUST) * 2],
        "crab_body": [msx_boss.crab()],
        "crab_claw_left": claws,
        "crab_claw_right": [claw[:, ::-1] for claw in claws],
    }
