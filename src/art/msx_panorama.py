"""The causeway's MSX panorama. All but the planet and the ground's bands is built from a few typed tiles."""
import numpy as np

from msx_backdrop import STAR_TILES, planet
from msx_shapes import symmetric
from palette import Pixels, blank
from tms import AQUA, BLUE, FOREST, LIME, SAND, SKY, K, typed

COLUMNS, ROWS, HORIZON, FRAMES = 40, 28, 108, 4
DROP, VERGE = 56, 112  # as on the PC-98, in units
NEAREST, PERIOD = .45, .6

INKS = {"a": AQUA, "b": BLUE, "g": FOREST, "l": LIME, "s": SKY, "y": SAND}
SKYLINE = dict(zip("/`^#-=_", typed("""
.......g g....... ........ g...g... ........ gggggggg llllllll
......gg .g...... ........ ........ ........ ........ yyyyyyyy
.....g.g ..g..... ........ ..g...g. g.g.g.g. gggggggg llllllll
....ggg. ...g.... ........ ........ ........ gggggggg gggggggg
...g.g.g ....g... ...gg... g...g... ........ ........ ........
..ggg... .....g.. ..gg.g.. ........ gggggggg llllllll g.g.g.g.
.g.g..g. ..g...g. .g.g..g. ..g...g. ........ gggggggg ........
ggg..... .......g ggg....g ........ g.g.g.g. llllllll b.b.b.b.
""", INKS)))
# From tile row 9 down to the horizon.
RANGE = ("  /`                               /`   ",
         " /##`  /`                     ^   /##`^ ",
         "/####`/##`^ /`  --------  /` /#`^/#####`",
         "###########/##`^-======-^/##`###########",
         "________________________________________")

# The head, shaft and foot of a near pylon, the head and shaft of a far one, and the road's left edge.
HEAD, SHAFT, FOOT, FAR_HEAD, FAR_SHAFT, EDGE = typed("""
.g....g. .gg..gg. .gg..gg. ........ ..g..g.. .......g
gg....gg .g.gg.g. .g.gg.g. ........ ..gggg.. ......gg
g......g .gg..gg. .gg..gg. ..g..g.. ..g..g.. .....gg.
...aa... .g.gg.g. .gggggg. ..g..g.. ..g..g.. ....gg..
..aaaa.. .gg..gg. ........ ...aa... ..g..g.. ...gg...
...aa... ........ .llllll. ...aa... ..gggg.. ..gg....
gg....gg llllllll gggggggg ..g..g.. ..g..g.. .gg.....
.gggggg. ........ gggggggg ..gggg.. ..g..g.. gg......
""", INKS)
STARS = ((2, 1), (17, 2), (29, 1), (36, 4), (22, 5), (31, 7), (3, 6), (17, 8), (26, 3), (11, 0), (24, 8))


def put(out: Pixels, tile: Pixels, column: int, row: int) -> None:
    if column >= 0 and row < ROWS:
        out[row * 8:row * 8 + 8, column * 8:column * 8 + 8] = np.maximum(tile, K)


def sky() -> Pixels:
    out = blank(COLUMNS * 8, ROWS * 8, K)
    out[:72, :128] = planet(76, 44, 15)[:72, :128]
    for column, row in STARS:
        x, y, ink = STAR_TILES[column % 2]
        out[row * 8 + y, column * 8 + x] = ink
    for row, line in enumerate(RANGE, 9):
        for column, character in enumerate(line):
            if character in SKYLINE:
                put(out, SKYLINE[character], column, row)
    return out[:112]


def bands(phase: float) -> Pixels:
    """The left half of the ground: shaded bands behind a bright line, beside a dark road with a dashed edge."""
    y, x = np.indices((ROWS * 8, COLUMNS * 4))
    along = (DROP / np.maximum(y + .5 - HORIZON, 1) - NEAREST) / PERIOD + phase
    front = along // 1 != np.roll(along, -1, 0) // 1
    shaded = (along % 1 < .5) & (y % 2 == 0) & ((x + y // 2) % 2 == 0)
    out = np.select([(y < 120) & (y % 2 == 0), y < 120, front & (y < ROWS * 8 - 1), shaded], [BLUE, K, SKY, BLUE], K)
    for row in range(14, ROWS):
        column = COLUMNS // 2 + 13 - row
        out[row * 8:row * 8 + 8, column * 8:] = K
        put(out, np.where(EDGE > 0, LIME if along[row * 8 + 4, 0] % 1 < .5 else BLUE, K), column, row)
    return out


def frame(phase: float) -> Pixels:
    out = symmetric(bands(phase))
    out[:112] = sky()
    for rows_away in (4, 3, 2, 1):
        scale = 1 / (NEAREST + (rows_away - phase) * PERIOD)
        foot, tall = int(HORIZON + DROP * scale) // 8, round(scale * 9)
        head, shaft, base = (HEAD, SHAFT, FOOT) if scale > .62 else (FAR_HEAD, FAR_SHAFT, FAR_SHAFT)
        column = COLUMNS // 2 - round(VERGE * scale / 8)
        for row, tile in enumerate([head, *[shaft] * (tall - 2), base], foot - tall + 1):
            if column >= 0:
                put(out, tile, column, row)
                put(out, tile, COLUMNS - 1 - column, row)
    return out


def frames() -> list[Pixels]:
    return [frame(step / FRAMES) for step in range(FRAMES)]
