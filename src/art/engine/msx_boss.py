"""The Raster Engine on the MSX, and its captions. All are tiles, and together they may use only 94."""
import numpy as np

import font
from engine.poses import CAPTIONS, caption
from msx_shapes import X, Y, arm, distance, inside, lay
from palette import CLEAR, Pixels, blank, stamp
from tms import AQUA, BLUE, GREY, OCHRE, RUST, SALMON, SAND, SCARLET, SKY, SNOW, fit, typed

INKS = {"r": SCARLET, "R": RUST, "p": SALMON, "y": SAND, "o": OCHRE, "g": GREY, "w": SNOW, "s": SKY, "b": BLUE}
TILES = dict(zip("=<>c|*hH-[]#", typed("""
pppppppp ....pppp pppp.... yyyyyyyy .ssssss. ...yy... gggggggg .ppp.pp. ........ ...ggggg ggggg... wwwwwwww
rrrrrrr. ..rrrrr. rrrrrr.. oooooooo ssssssss ..yyyy.. wwwwwwww rrrr.rrr bbbbbbbb .wwwwwww wwwwwww. gggggggg
rrrrrrr. .rrrrrr. rrrrrrr. RRRRRRRR bbbbbbbb .yy..yy. gggggggg rrrr.rrr ........ gggggggg gggggggg gggggggg
rrr..rr. .rrrrrr. rrrrrrr. ........ ........ .yy..yy. ........ rrrr.rrr ........ ........ ........ ssssssss
rrr..rr. rrrrrrr. rrrrrrrr yyyyyyyy .ssssss. .oo..oo. s.s.s.s. rrrr.rrr ........ ..s.s.s. s.s.s... ssssssss
RRRRRRR. RRRRRRR. RRRRRRRR oooooooo ssssssss ..oooo.. s.s.s.s. RRRR.RRR bbbbbbbb ..s.s.s. s.s.s... bbbbbbbb
RRRRRRR. RRRRRRR. RRRRRRRR RRRRRRRR bbbbbbbb .gggggg. bbbbbbbb RRRR.RRR ........ ...bbbbb bbbbb... bbbbbbbb
........ ........ ........ ........ ........ .gggggg. ........ ........ ........ ........ ........ ........
""", INKS)))
YOKE = ("<======>",
        "|*cccc*|",
        "|[hhhh]|",
        "<======>")


def tiled(rows: tuple[str, ...]) -> Pixels:
    return np.block([[TILES.get(c, blank(8, 8)) for c in row] for row in rows])


def casing(shut: bool) -> Pixels:
    out = tiled(YOKE + ("H      H",) + ("|      H",) * 4 + ("H      H",) + YOKE[::-1])
    stamp(out, screen(shut), 32, 56)
    return out


def screen(shut: bool) -> Pixels:
    if shut:
        return tiled(("######",) * 2 + ("##**##",) * 2 + ("######",) * 2)
    out = blank(64, 64)
    out[:48, :48] = tiled(("------",) * 6)
    out[8:40, :48] = CLEAR
    lid = abs(Y - 24) - 15.5 * (1 - ((X - 24) / 24.5) ** 2)
    lay(out, (lid < 0) & (X < 48), SNOW, Y % 4 == 3.5)
    out[8:40, 8:32][(distance(20, 24) < 14)[8:40, 8:32]] = CLEAR
    out[13:35, 8:32] = CLEAR  # the iris needs these strips to itself
    lay(out, distance(20, 24) < 11.5, np.select([Y < 19, Y < 29], [SAND, SALMON], SCARLET),
        np.hypot((X - 19.5) / 2.6, (Y - 24) / 8.5) < 1)
    return fit(out[:48, :48])


def heart(lit: bool) -> Pixels:
    out = blank(64, 64)
    arm(out, (26, 16), (27, -3), (38, 6), 3.4, 2.6, GREY)
    arm(out, (19, 14), (18, 8), (18, 2), 2.2, 2.2, SKY)
    body = (distance(16, 20) < 11) | (distance(31, 20) < 9.4) | inside((8, 26), (39, 24), (22, 47.5))
    lay(out, body & (X < 40), np.select([Y < 16, Y < 31], [SALMON, SCARLET], RUST), abs(distance(24, 24) - 13) < .55)
    out[16:32, 16:32] = CLEAR  # the core needs these strips to itself
    core = distance(24, 24)
    lay(out, core < 7.6, AQUA if lit else SKY, abs(core - (5.6 if lit else 4.2)) < .6)
    return fit(out[:48, :48])


def captions() -> list[Pixels]:
    return [caption(words, 8, lambda letter: font.text(letter, (SNOW, AQUA, AQUA))) for words in CAPTIONS]
