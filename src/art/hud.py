"""The HUD of both machines. src/content/hud_art.h lists the pictures and their sizes.

The PC-98's frame is modelled and lit like the sprites, with flat read-outs sunk into it.
"""
from collections.abc import Callable
from pathlib import Path

import numpy as np

import models
import tms
from files import write_png
from font import STROKES, text
from palette import (BLACK, CLEAR, CYAN, INDIGO, NAVY, ORANGE, PALE, PC98, PINE, RED, SAGE, SLATE, STEEL, TEAL, WHITE,
                     WINE, YELLOW, Mask, Pixels, Ramp, blank, blit, dither, grow, outlined, shift, stamp)
from sdf import ball, box, plate, rod, rotation
from shade import cels, ink
from weapons import ICONS, icon_mask, msx_sheet

CHROME = (WHITE, WHITE, PALE, STEEL, SLATE, WHITE, CYAN, CYAN)
SUNSET = (WHITE, YELLOW, YELLOW, ORANGE, RED, YELLOW, ORANGE)
AMBER = (WHITE, YELLOW, YELLOW, ORANGE)
GAUGE_BARS = 23
INKS = (BLACK, SLATE, WHITE, CYAN, RED, ORANGE, YELLOW)  # in the order of HudInk
BARS = (  # in the order of HudBar
    (SAGE, WHITE, SAGE, SAGE, SAGE, TEAL, SAGE, TEAL, TEAL, TEAL, PINE),
    (ORANGE, WHITE, ORANGE, RED, ORANGE, RED, RED, RED, RED, RED, WINE),
    (YELLOW, WHITE, YELLOW, YELLOW, ORANGE, YELLOW, ORANGE, ORANGE, RED, RED, WINE),
    (WHITE,) * 10 + (PALE,),
    (ORANGE,) + (RED,) * 9 + (WINE,),
)
PIPS = ((INDIGO,) + (NAVY,) * 7, (WHITE,) + (CYAN,) * 5 + (SLATE,) * 2, (RED,) + (WINE,) * 7)  # in the order of HudPip
ROM_ARROWS = 0x1C  # right, left, up and down
MSX_LIFE = """
........
........
oo......
.###o...
o######.
.###o...
oo......
........
"""


def casing() -> Pixels:
    """Built in screen pixels (y down), so the view flips y."""
    parts = [box("dark", (576, 200, -14), (64, 200, 2)).seams(lambda p: p[:, 1] / 3),
             box("dark", (256, 376, -14), (256, 24, 2)),
             rod("steel", (517, 0, 4), (517, 356, 4), 4.6), rod("steel", (0, 356, 4), (517, 356, 4), 4),
             rod("dark", (636, 0, -2), (636, 400, -2), 4, ribs=4),
             plate("steel", [(0, 361), (124, 361), (130, 367), (130, 400), (0, 400)], 0, 4, 3),
             plate("steel", [(131, 361), (520, 361), (520, 400), (131, 400)], 0, 4, 3)]
    for top, bottom in ((1, 76), (79, 156), (159, 240), (243, 362), (365, 399)):
        outline = [(523, top), (626, top), (635, top + 9), (635, bottom), (532, bottom), (523, bottom - 9)]
        parts += [plate("steel", outline, 0, 4, 3)]
    for y in (10, 78, 158, 242, 356):
        parts += [rod("steel", (517, y - 9, 4), (517, y + 9, 4), 5.6, ribs=3),
                  rod("gold", (517, y - 2, 4), (517, y + 2, 4), 6)]
    for x in (12, 130, 258, 386):
        parts += [rod("steel", (x - 9, 356, 4), (x + 9, 356, 4), 4.8, ribs=3),
                  rod("gold", (x - 2, 356, 4), (x + 2, 356, 4), 5.2)]
    parts += [ball("steel", (x, y, 4), 2.6) for x in (531, 627) for y in (351, 379)]
    parts += [box("dark", (x, 353, 4), (1.5, 4, 2)) for x in range(542, 620, 5)]
    lit = cels([p.moved((-320, -200, 0)) for p in parts], 640, 400, np.diag([1., -1, 1]))
    out = np.maximum(ink(lit, False), BLACK)
    out[:352, :512] = BLACK
    return out


def well(dst: Pixels, x: int, y: int, w: int, h: int, fill: int = BLACK, corner: int = 3) -> None:
    j, i = np.indices((h + 2, w + 2))
    m = np.minimum(i, w + 1 - i) + np.minimum(j, h + 1 - j) > corner
    m[[0, -1]] = m[:, [0, -1]] = False
    rim = np.where(shift(m, 0, -1) | shift(m, -1, 0), PALE, NAVY)
    blit(dst, np.select([m, grow(m)], [fill, rim], CLEAR), x - 1, y - 1)


def bar(ramp: Ramp) -> Pixels:
    return np.array([[colour] * 3 + [CLEAR] for colour in ramp])


def logo(out: Pixels) -> None:
    well(out, 528, 6, 102, 65, NAVY, 7)
    out[12:66:2, 531:627] = BLACK
    for n in range(5):  # four sprites show; the fifth drops out
        out[61:65, 541 + n * 16:553 + n * 16] = CYAN if n < 4 else RED
    out[62:64, 606:616] = BLACK
    stamp(out, outlined(text("FIFTH", CHROME, 15, 20, (5, 4), .25)), 581, 23)
    stamp(out, outlined(text("SPRITE", SUNSET, 13, 18, (4, 3), .25)), 579, 46)


def readouts(out: Pixels) -> None:
    """Empty: src/present/pc98_hud.c fills them in."""
    for y, h, label in ((85, 30, "SCORE"), (120, 30, "TOP"), (165, 31, "SHIELD"), (202, 31, "ENERGY")):
        well(out, 529, y, 100, h)
        blit(out, text(label, (CYAN,)), 533, y + 2)
    for y in (180, 217):
        blit(out, np.tile(bar((INDIGO,) + (NAVY,) * 10), GAUGE_BARS), 534, y)
    well(out, 529, 249, 100, 94, corner=7)
    out[256:321:8, 533:626] = out[253:321, 535:626:8] = NAVY
    stamp(out, ink(cels(models.player(), 96, 88, rotation(-38, 30), 2.3)), 581, 287)
    blit(out, text("SHIPS", (CYAN,)), 537, 328)
    well(out, 538, 372, 82, 20)


def weapons(out: Pixels) -> None:
    well(out, 5, 365, 119, 31)
    for n in range(len(ICONS)):
        well(out, 138 + n * 29, 366, 26, 29)


def icon(mask: Mask, ramp: Ramp, paper: int, rim: int) -> Pixels:
    out = blank(26, 29)
    well(out, 0, 0, 26, 29, rim)
    out[2:-2, 2:-2] = paper
    colours = np.array(ramp)[np.arange(len(mask)) * len(ramp) // len(mask)]
    stamp(out, outlined(np.where(mask, colours[:, None], CLEAR)), 13, 14)
    return out


def icons() -> Pixels:
    """A row for each HudIconState."""
    looks = (((INDIGO,), BLACK, BLACK), ((WHITE, PALE, CYAN, CYAN, CYAN), NAVY, NAVY), (AMBER, WINE, YELLOW))
    return np.block([[icon(icon_mask(shapes), *look) for shapes in ICONS] for look in looks])


def frame() -> Pixels:
    out = casing()
    logo(out)
    readouts(out)
    weapons(out)
    return out


def burst(step: int) -> Pixels:
    """The shield giving way: a ring that widens, cools and breaks up."""
    y, x = np.indices((80, 80)) - 39.5
    heat = 3.6 - step * .55 - abs(np.hypot(x, y) - 22 - step * 4.5) * .9
    gaps = np.cos(np.arctan2(y, x) * 8) > 1.1 - step * .4
    return dither(heat - 3 * gaps, (CLEAR, RED, ORANGE, WHITE), .4, 2)


def sheet(glyph: Callable[[str], Pixels], w: int, h: int) -> Pixels:
    out = blank(len(STROKES) * w, h)
    for n, letter in enumerate(STROKES):
        blit(out, glyph(letter), n * w, 0)
    return out


def title_glyph(letter: str) -> Pixels:
    face = np.pad(text(letter, CHROME, 23, 30, (7, 6), .25), ((1, 3), (1, 3)), constant_values=CLEAR)
    side = (shift(face, -1, -1, CLEAR) >= 0) | (shift(face, -2, -2, CLEAR) >= 0)
    return outlined(np.where((face < 0) & side, INDIGO, face))


def rom() -> Pixels:
    """16x16 characters of 8x16, with the font at its ASCII codes."""
    glyphs = np.full((256, 16, 8), CLEAR)
    for letter in STROKES:
        blit(glyphs[ord(letter)], text(letter, (tms.SNOW,), 7, 9), -1, 2)
    y, x = np.indices((7, 7))
    arrow = np.where((abs(y - 3) <= 6 - x) & ((x >= 3) | (abs(y - 3) <= 1)), tms.SNOW, CLEAR)
    for n, turns in enumerate((0, 2, 1, 3)):
        blit(glyphs[ROM_ARROWS + n], np.rot90(arrow, turns), 0, 4)
    return tiled(list(glyphs))


def tiled(tiles: list[Pixels]) -> Pixels:
    return np.block([tiles[n:n + 16] for n in range(0, len(tiles), 16)])


def msx_gauge(lit: int, ramp: Ramp) -> Pixels:
    dark = (CLEAR, CLEAR, tms.BLUE, CLEAR, CLEAR)
    out = blank(8, 8)
    blit(out, np.hstack([bar(ramp if n < lit else dark) for n in range(2)]), 0, 2)
    if lit == 1:
        out[:, 4:] = CLEAR  # the dark bar would be a second ink on its line
    return out


def msx_font() -> Pixels:
    tiles = []
    for letter in STROKES:
        ramp = (tms.SNOW, tms.SNOW, tms.GREY) if letter.isdigit() else (tms.SNOW, tms.AQUA, tms.SKY)
        tiles.append(blank(8, 8))
        blit(tiles[-1], text(letter, ramp, 7, 7), -1, 0)
    tiles += [msx_gauge(lit, (tms.SNOW, tms.LIME, tms.GREEN, tms.GREEN, tms.FOREST)) for lit in range(3)]
    tiles += [msx_gauge(lit, (tms.SNOW, tms.SAND, tms.SAND, tms.OCHRE, tms.SALMON)) for lit in range(3)]
    tiles += [tms.fit(tms.typed(MSX_LIFE, {"#": tms.SNOW, "o": tms.SKY})[0])]
    tiles += [msx_gauge(lit, (tms.SNOW, tms.SALMON, tms.SCARLET, tms.SCARLET, tms.RUST)) for lit in (1, 2)]
    return np.maximum(tiled(tiles + [blank(8, 8)] * 2), tms.K)


def write(out: Path) -> None:
    write_png(out / "font.msx.png", msx_font(), tms.TMS, 0)
    write_png(out / "weapons.msx.png", msx_sheet(), tms.TMS, 0)
    write_png(out / "rom.png", rom(), tms.TMS, 0)
    pictures = {
        "frame": frame(),
        "inks": np.array([INKS]),
        "bars": np.hstack([bar(ramp) for ramp in BARS]),
        "burst": np.hstack([burst(step) for step in range(4)]),
        "font-amber": sheet(lambda letter: text(letter, AMBER, 10, 13, (3, 2)), 12, 15),
        "font-steel": sheet(lambda letter: text(letter, (PALE, STEEL), 10, 13, (3, 2)), 12, 15),
        "font-small": sheet(lambda letter: text(letter, (WHITE, PALE, STEEL), 8, 10, (2, 2)), 10, 12),
        "font-weapon": sheet(lambda letter: text(letter, AMBER, 12, 14, (3, 2), .2), 18, 16),
        "pips": np.hstack([np.array([[colour] * 19 for colour in ramp]) for ramp in PIPS]),
        "icons": icons(),
        "font-title": sheet(title_glyph, 36, 36),
    }
    for name, picture in pictures.items():
        write_png(out / f"{name}.png", picture, np.pad(PC98, ((0, 1), (0, 0))), 16)
