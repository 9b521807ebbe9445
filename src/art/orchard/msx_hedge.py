"""The Orchard's MSX terrain."""
import numpy as np

from msx_terrain import INKS, graded
from palette import Pixels
from tms import OCHRE, RUST, SAND, SKY, fit, typed

from .hedge import KINDS

# A hedge on its rail, and the bush that ends one on its right.
HEDGE, BUSH = typed("""
.####.#####..##. ###.............
#####.######.### ####.##.........
####.#.####.#### ###.####........
.##.###....#.##. ...#####.#......
...#####.####... .##.###.###.....
##.####.#####.## ####...#####....
###.##.#.###.### ####.##.###.#...
##.#..###...#.## .##.####...###..
..###.####.###.. #..#####.#.###..
.###...##...###. ###.###.###...#.
................ ####...#####.###
######.##.###### .##.###.###.####
######.##.###### ...#####...#.##.
................ ##.####.#####...
#######.#######. ###.##.#.###.###
#######.#######. ##....###.....##
""", INKS)

WALL, *WORKS = typed("""
#######.#######. #######.#######. #######.#######. #######.#######.
#######.#######. ................ #######.#######. #######.#######.
#######.#######. ......bbbb...... #######.#######. .......gg.......
................ ..bb..bbbb..bb.. ................ ......gggg......
###.#######.#### ..bbbbbbbbbbbb.. .....bbbbbb..... ....gggggggg....
###.#######.#### ...bbb....bbb... bb..bb.bb.bb..bb ..ggg.gg.g.ggg..
###.#######.#### .bbbb..bb..bbbb. bbb.b..bb..b.bbb .gg..gg..gg..gg.
................ .bbbb.bbbb.bbbb. bbb.bbbbbbbb.bbb .g..gg.g..gg..g.
#######.#######. .bbbb..bb..bbbb. bbb.b..bb..b.bbb gg..g..gg..g..gg
#######.#######. ...bbb....bbb... bb..bb.bb.bb..bb g..gg...g..gg..g
#######.#######. ..bbbbbbbbbbbb.. .....bbbbbb..... ...g....g...g...
................ ..bb..bbbb..bb.. ................ ................
###.#######.#### ......bbbb...... ###.#######.#### ###.#######.####
###.#######.#### ................ ###.#######.#### ###.#######.####
###.#######.#### ###.#######.#### ###.#######.#### ###.#######.####
................ ................ ................ ................
""", INKS)

LEAVES = (SAND, SAND, OCHRE, OCHRE, SAND, OCHRE, OCHRE, OCHRE, OCHRE, OCHRE)


def block(kind: str, hanging: bool) -> Pixels:
    if kind == "deck":
        return np.tile(graded(HEDGE, LEAVES + (SKY,) * 3 + (RUST,) * 3), 2)[::-1 if hanging else 1]
    return fit(graded(np.hstack([WALL, WORKS[KINDS.index(kind)]]), (RUST,) * 16))


def shoulder(side: int, hanging: bool) -> Pixels:
    return graded(BUSH, LEAVES + LEAVES[4:])[::-1 if hanging else 1, ::side]
