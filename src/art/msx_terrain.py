"""The foundry's MSX terrain: typed one-bit blocks whose ink changes by line, which costs nothing."""
import numpy as np

from palette import Pixels
from tms import AQUA, BLUE, FOREST, GREEN, LIME, RUST, SAND, SKY, SNOW, K, typed

# A `#` takes the ink of its line. A letter is an accent, which must have its 8x1 to itself.
INKS = {"#": K, "a": AQUA, "b": BLUE, "g": FOREST, "l": LIME, "r": RUST, "y": SAND}

# Half a deck, and the shoulder that ends a deck on its right.
DECK, SHOULDER = typed("""
#.############.# ###.............
#.############.# ###.#...........
#.############.# ###.##..........
#.############.# ###.###.........
#..............# ###.####........
..############.. ....#####.......
.##############. ###..#####......
.#####....#####. ####..#####.....
..####.##.####.. #####..#####....
...###....###... ##...#..#####...
y..............y #.....#..#####..
....########.... ..yyy...#.####..
................ ..yyy...#..##...
###.###.###.###. #.....####...###
###.###.###.###. ###########.####
................ ............####
""", INKS)

MACHINES = dict(zip(("fan", "tanks", "armour"), typed("""
###############.#######.#######. ..###.....###...###############. ###################..##########.
#.###.....###.#..........######. .#####...#####..###############. #.#######.######.#..###########.
###...###...###.rr.rrr...######. #.#####.#.#####.##...........##. #########.#######..##########.#.
##.#...###...##.rr.rrr.r.######. #.#####.#.#####.###############. #########.######..#############.
##.##..##..#.##.rr.rr.rr.##.###. ................##...........##. #########.#####..##############.
#..###....###.#......rrr.##.###. lllllll.lllllll.###############. #########.####..###############.
#...##.#.####.#.....rrrr.##.###. ggggggg.ggggggg.##...........##. #########.###...................
#.....###.....#.bbb......##.###. ................###############. #########.##..#################.
#.####.#.##...#.....rrrr.##.###. #.#####.#.#####.###############. #.#######.#..##################.
#.###....###..#.....rrrr.##.###. #.#####.#.#####.#......########. ##########..###################.
##.#..##..##.##.bbb......##.###. #.#####.#.#####...aaaa..#######. ...........####################.
##...###...#.##.....rrrr.##.###. ..................aaaa..######.. g.g.g.g...###################.#.
###...###...###.....rrrr.##.###. ggggggg.ggggggg.#......######... g.g.g.g..##.###################.
#.###.....###.#.bbb......##.###. ................############..#. g.g.g.g.#######################.
###############.....rrrr.######. .#####...#####..###########..##. g.g.g.g.#######################.
................................ ................................ ................................
""", INKS)))

FLOOR = (LIME, SNOW, LIME, GREEN, FOREST, LIME, GREEN, GREEN, FOREST, FOREST, FOREST, FOREST, K, SKY, BLUE, K)
CEILING = (K, SKY, BLUE, K, LIME, GREEN, GREEN, GREEN, FOREST, FOREST, FOREST, FOREST, LIME, SNOW, LIME, GREEN)
SLOPE = (LIME,) * 5 + (GREEN,) * 6 + (FOREST,) * 5
MACHINE = (AQUA, SKY, SKY, SKY, SKY) + (BLUE,) * 11


def graded(grid: Pixels, lines: tuple[int, ...]) -> Pixels:
    return np.where(grid == K, np.array(lines)[:, None], np.maximum(grid, K))


def block(kind: str, hanging: bool) -> Pixels:
    if kind == "deck":
        return np.tile(graded(DECK[::-1], CEILING) if hanging else graded(DECK, FLOOR), 2)
    return graded(MACHINES[kind], MACHINE)


def shoulder(side: int, hanging: bool) -> Pixels:
    return graded(SHOULDER, SLOPE)[::-1 if hanging else 1, ::side]
