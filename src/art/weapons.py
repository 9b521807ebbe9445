"""The special weapons' icons for the PC-98's HUD, and their tiles for the MSX, in the order of src/core/arsenal.h.

A weapon's eight tiles are two blocks of 2x2, side by side. Its file in src/core/weapons says which it uses when.
"""
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw

from palette import Mask, Pixels, Ramp
from tms import AQUA, BLUE, FOREST, GREEN, GREY, K, LIME, OCHRE, RUST, SALMON, SAND, SCARLET, SKY, SNOW, typed

# Shapes in a square of 20: a Line, Polygon, Disc or Ring, and its points.
ICONS = (
    "L1,5,5,5 L8,5,12,5 L15,5,19,5 L1,13,5,13 L8,13,12,13 L15,13,19,13 L3,9,7,9 L10,9,14,9",
    "P0,8,12,8,11,4,19,9,19,10,11,15,12,11,0,11 L1,4,7,4 L1,14,7,14",
    "L1,9,14,9 L2,7,13,2 L2,12,13,17 P14,6,19,9,19,10,14,13 P11,0,18,0,14,5 P11,19,18,19,14,14",
    "P0,9,8,5,17,1,14,6,19,6,15,10,19,13,14,13,17,18,8,14,0,10",
    "L10,0,17,3,17,11,10,19,2,11,2,3,10,0 P10,4,13,6,13,10,10,14,6,10,6,6",
    "R1,3,17,19 D7,9,11,13 D11,0,19,8",
    "P9,0,17,0,11,7,17,7,4,19,8,10,3,10",
    "P3,1,6,4,3,11,0,4 P16,0,19,3,16,10,13,3 P9,8,12,11,9,19,6,11",
    "L7,2,0,9,7,17 L13,2,6,9,13,17 L19,2,12,9,19,17",
    "L2,0,17,0 L2,18,17,18 P8,0,11,0,11,19,8,19 L4,5,4,14 L14,5,14,14",
    "P19,0,17,7,11,13,11,18,7,13,6,12,1,8,6,8,12,2 L4,15,0,19",
    "R3,1,16,14 D8,6,11,9 P9,0,14,0,13,3 P19,6,16,11,15,5 P0,9,3,4,4,10 P5,16,6,12,11,14 L0,18,19,18",
    "P9,0,16,4,19,9,16,15,9,19,13,14,14,9,13,5 P2,3,7,6,9,9,7,13,2,16,5,12,5,7",
)


def icon_mask(shapes: str) -> Mask:
    image = Image.new("1", (22, 22))
    draw = ImageDraw.Draw(image)
    for shape in shapes.split():
        points = [int(n) + 1 for n in shape[1:].split(",")]
        if shape[0] == "L":
            draw.line(points, 1, 2)
        elif shape[0] == "P":
            draw.polygon(points, 1)
        else:
            draw.ellipse(points, 1 if shape[0] == "D" else None, 1, 2)
    return np.array(image)


Y, X = np.indices((16, 16))


def lined(mask: Mask, inks: Ramp) -> Pixels:
    """An ink for each line, repeating. That is all the colour that a tile can have."""
    return np.where(mask, np.resize(inks, len(mask))[:, None], K)


def grid(text: str) -> list[Mask]:
    return [picture == K for picture in typed(text, {"#": K})]


def lance() -> list[Pixels]:
    """Level, and upright."""
    strands = abs(abs(Y % 8 - 3.5) - 3.6 * abs(np.sin((X + .5 + Y // 8 * 4) * np.pi / 16))) < .8
    beam = strands | (abs(Y % 8 - 3.5) < 2)
    return [lined(beam, (BLUE, SKY, AQUA, SNOW, SNOW, AQUA, SKY, BLUE)),
            lined((strands | (abs(Y % 8 - 3.5) < 1)).T, (AQUA,) * 7 + (SNOW,) * 2 + (AQUA,) * 7)]


def fan() -> list[Pixels]:
    """Level over rising, and falling over backwards."""
    level, rising = grid("""
........#....... ..........######
........###..... .....##..######.
.........#####.. ...##....#####..
#.#.############ .#......#####...
#.#.############ ......###.##....
.........#####.. ....###.....#...
........###..... ..###.....##....
........#....... ##......#.......
""")
    inks = (FOREST, GREEN, LIME, SNOW, LIME, LIME, GREEN, FOREST)
    slant = lined(rising, (SNOW, LIME, LIME, LIME, GREEN, GREEN, FOREST, FOREST))
    return [np.vstack([lined(level, inks), slant]), np.vstack([slant[::-1], lined(level[:, ::-1], inks)])]


def torch() -> list[Pixels]:
    """Tongues that stream forward from the side, and rise in the depth view. Thin, as enemies share their inks."""
    tongues, = grid("""
..#######.......
#####...#..#.###
..........######
#.#..#####....##
...#########.#..
.....####.......
###........#####
#####.#..#######
###........###..
....######......
..##########.#.#
#....####.......
###.......######
######.#..####..
##.....#.......#
....######......
""")
    return [lined(tongues, (SCARLET, OCHRE, SCARLET, RUST, SAND, SCARLET, RUST, OCHRE)),
            lined(np.rot90(tongues), (RUST, RUST, SCARLET, SCARLET, SCARLET, SALMON, OCHRE, OCHRE))]


def bulwark() -> list[Pixels]:
    """Upright, and level."""
    hollow, full = grid("""
..####.. ..####..
.##..##. .######.
##....## ###..###
#..##..# ##.##.##
#..##..# ##.##.##
##....## ###..###
.##..##. .######.
..####.. ..####..
""")
    dull, bright = lined(hollow, (SAND,) * 4 + (OCHRE,) * 4), lined(full, (SNOW,) * 3 + (SAND,) * 5)
    return [np.block([[dull, bright], [bright, dull]])] * 2


def moon() -> list[Pixels]:
    ball, lit = np.hypot(X - 7.5, Y - 7.5), np.hypot(X - 5.5, Y - 5.5) < 7
    craters = (np.hypot(X - 4.5, Y - 7.5) < 1.6) | (np.hypot(X - 8.5, Y - 3.5) < 1.2) | (np.hypot(X - 9, Y - 9) < 1.1)
    inks = (SNOW,) * 8 + (GREY,) * 4 + (AQUA,) * 2 + (SKY,) * 2
    return [lined((ball < 8.1) & ~craters & (lit | (ball > 7) | ((X + Y) % 2 == n)), inks) for n in range(2)]


def tempest() -> list[Pixels]:
    """Long strokes with a sharp turn, each beside a thinner one that is out of step."""
    along = np.where(X < 8, Y, Y + 7) % 16
    stroke = abs(X % 8 - (6.5 - along * .4)) < np.where(X < 8, 1.6, 1.1)
    bolt = stroke | (along == 15) | ((along == 0) & (X % 8 > 1))
    return [lined(bolt, (SNOW,)), lined(np.roll(bolt, 4, 0), (SAND,))]


def hail() -> list[Pixels]:
    stones = grid("""
.#...#.. ...#.... .....#.. .#......
...#.... .#.#.#.. .#.#.... ...#.#..
..###... ..###... ..###... ..###...
.###.#.. ####.##. .#####.. .##.##..
.###.#.. .###.#.. .####... .#####..
..###... ..###... ..###... ..###...
..###... ..##.... ...#.... ..###...
...#.... ...#.... ...#.... ...#....
""")
    block = np.block([stones[:2], stones[2:]])
    return [lined(block, (BLUE, SKY, ink, SNOW, SNOW, AQUA, AQUA, ink)) for ink in (AQUA, SNOW)]


def wake() -> list[Pixels]:
    """Leftwards, and rightwards."""
    behind = X - (abs(Y % 8 - 3.5) - .5)
    chevrons = np.isin(behind, (0, 1, 2, 3, 6, 7, 8, 11, 12))
    left = lined(chevrons, (RUST, SCARLET, SCARLET, SALMON, SALMON, SCARLET, SCARLET, RUST))
    left[:, :8] = lined(chevrons, (SCARLET, SALMON, SAND, SNOW, SNOW, SAND, SALMON, SCARLET))[:, :8]
    return [left, left[:, ::-1]]


def pillar() -> list[Pixels]:
    """Sparks that climb a quarter of a block in each tick. It must not look like the green terrain."""
    out, along = abs(X % 8 - 3.5), abs((Y + X // 8 * 8) % 16 - 7.5)
    shaft = np.where((out < 1) | (out + along * .6 < 4), np.where(along < 1, SNOW, np.where(along < 5, LIME, GREEN)), K)
    return [shaft, np.roll(shaft, -4, 0)]


def hound() -> list[Pixels]:
    """Pointing right, and then each an eighth of a turn further clockwise."""
    right, slant = grid("""
........ ...#....
##...... .#.#....
.#####.. ..###...
######## ######..
######## ..#####.
.#####.. ...#####
##...... ....####
........ .....###
""")
    tiles = [np.rot90(slant if n % 2 else right, -(n // 2)) for n in range(8)]
    inks = [(SCARLET, SALMON) + (SNOW,) * 6, (SALMON,) * 2 + (SNOW,) * 4 + (SALMON,) * 2]
    inked = [lined(tile, inks[n % 4 == 0][::1 if n < 4 else -1]) for n, tile in enumerate(tiles)]
    return [np.block([inked[n:n + 2], inked[n + 2:n + 4]]) for n in (0, 4)]


def roller() -> list[Pixels]:
    radius, turn = np.hypot(X - 7.5, Y - 7.5), np.arctan2(Y - 7.5, X - 7.5) / (2 * np.pi)
    blades = []
    for spin in (0, .5):
        teeth = radius < 5.8 + 3 * ((turn * 8 + spin) % 1)
        spokes = (turn * 4 + spin + .25) % 1 < .5
        blades.append(lined(teeth & (radius > 1) & ((radius > 4.6) | (radius < 2.4) | spokes),
                            (SNOW,) * 3 + (AQUA,) * 13))
    return blades


def tide() -> list[Pixels]:
    """Rightwards, and leftwards."""
    behind = 7 - X % 8 - np.round(((Y - 7.5) / 7.5) ** 2 * 4)
    crest = lined((behind >= 0) & ((behind < 4) | ((behind > 4) & (Y % 2 == 0))),
                  (BLUE, BLUE, SKY, SKY, AQUA, AQUA, AQUA, SNOW, SNOW, AQUA, AQUA, AQUA, SKY, SKY, BLUE, BLUE))
    return [crest, crest[:, ::-1]]


def msx_sheet() -> Pixels:
    weapons: tuple[Callable[[], list[Pixels]], ...] = (
        lance, fan, torch, bulwark, moon, tempest, hail, wake, pillar, hound, roller, tide)
    return np.block([weapon() for weapon in weapons])
