"""The causeway's MSX panorama. All but the planet and the ground's bands is built from a few typed tiles."""
import numpy as np

from msx_backdrop import STAR_TILES, planet
from msx_shapes import symmetric
from palette import Pixels, blank
from tms import AQUA, BLUE, FOREST, LIME, K, typed

COLUMNS, ROWS, HORIZON, FRAMES = 40, 28, 108, 4
DROP, VERGE = 56, 112  # as on the PC-98, in units
NEAREST, PERIOD = .45, .6

INKS = {"a": AQUA, "b": BLUE, "g": FOREST, "l": LIME}
SKYLINE = dict(zip("/`^#_", typed("""
.......b b....... ........ b...b... b...b...
......bb .b...... ........ ........ ........
.....b.b ..b..... ........ ..b...b. ..b...b.
....bbb. ...b.... ........ ........ ........
...b.b.b ....b... ...bb... b...b... gggggggg
..bbb... .....b.. ..bb.b.. ........ ........
.b.b..b. ..b...b. .b.b..b. ..b...b. g.g.g.g.
bbb..... .......b bbb....b ........ ........
""", INKS)))
# From tile row 9 down to the horizon.
RANGE = ("  /`                               /`   ",
         " /##`  /`                        ^/##`^ ",
         "/####`/##`^/`              /`  ^/######`",
         "#############`^          ^/##`/#########",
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
    out[row * 8:row * 8 + 8, column * 8:column * 8 + 8] = np.maximum(tile, K)


def sky() -> Pixels:
    out = blank(COLUMNS * 8, ROWS * 8, K)
    out[:72, :128] = planet(76, 44, 15)[:72, :128]
    for column, row in STARS:
        put(out, STAR_TILES[column % 2], column, row)
    for row, line in enumerate(RANGE, 9):
        for column, character in enumerate(line):
            if character in SKYLINE:
                put(out, SKYLINE[character], column, row)
    y, x = np.indices(out.shape)
    dawn = np.hypot((x - 159.5) / 24, (y - 105) / 12) < 1
    out[dawn & (y < 105) & (y % 2 == 0) & ((x + y // 2) % 2 == 0)] = FOREST
    return out[:112]


def bands(phase: float) -> Pixels:
    """The left half of the ground: lines that cross the road, with shaded bands behind them on its verge."""
    y, x = np.indices((ROWS * 8, COLUMNS * 4))
    along = (DROP / np.maximum(y + .5 - HORIZON, 1) - NEAREST) / PERIOD + phase
    front = (along // 1 != np.roll(along, -1, 0) // 1) & (y < ROWS * 8 - 1)
    lit = along[y // 8 * 8 + 4, x] % 1 < .5  # by whole tiles, of which there are few to spare
    edge = x // 8 - (COLUMNS // 2 + 13 - y // 8)
    dots = (y % 2 == 0) & ((x + y // 2) % 2 == 0)
    return np.select([(edge == 0) & (EDGE[y % 8, x % 8] > 0), edge == 0, y < 120, front, lit & dots & (edge < 0)],
                     [np.where(lit, LIME, BLUE), K, np.where(dots, BLUE, K), BLUE, BLUE], K)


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
