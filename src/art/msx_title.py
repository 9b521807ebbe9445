"""The cartridge's title: the logo, and the ship over a planet.

The menu is written beneath it. Each 8x1 strip has black and one ink.
"""
from pathlib import Path

import numpy as np

import models
import msx_backdrop
from files import write_png
from font import text
from palette import CLEAR, Mask, Pixels, Ramp, blank, blit, grow, shift, steps
from sdf import MATERIALS, rotation
from shade import cels, edges
from tms import AQUA, BLUE, GREY, OCHRE, RUST, SALMON, SAND, SCARLET, SKY, SNOW, TMS, K, fit

WIDTH, HEIGHT = 256, 144
ROW, COLUMN = np.indices((HEIGHT, WIDTH))
# An ink for each line of a letter. Where two inks alternate, they blend.
CHROME = (SNOW,) * 5 + (AQUA, SNOW, AQUA, AQUA, AQUA, SKY, AQUA, SKY, SKY, BLUE, BLUE,
                        SNOW, SNOW, GREY, SNOW, GREY, GREY, AQUA, GREY, AQUA, AQUA, SKY, SKY)
SUNSET = (SNOW,) * 2 + (SAND, SNOW, SAND, SAND, SAND, OCHRE, SAND, OCHRE, OCHRE, SALMON, OCHRE, SALMON, SALMON,
                        SCARLET, RUST, RUST, SNOW, SAND, SAND, OCHRE, SALMON, OCHRE, SALMON, SALMON, SCARLET,
                        SALMON, SCARLET, SCARLET, RUST, SCARLET, RUST, RUST)


def placed(picture: Pixels, x: int, y: int) -> Pixels:
    out = blank(WIDTH, HEIGHT)
    blit(out, picture, x, y)
    return out


def cover(out: Pixels, layer: Pixels) -> None:
    """Lay a picture over another, which gives up the strips where their inks would clash."""
    near = grow(grow(layer >= 0))
    strips = (layer > K).reshape(-1, 8).any(1).repeat(8).reshape(layer.shape)
    out[near | strips] = K
    np.copyto(out, layer, where=layer >= 0)


def word(letters: str, ramp: Ramp, x: int, y: int, pen: tuple[int, int]) -> Pixels:
    """With a line cut round the face of each letter, and speed lines trailing behind the first."""
    face = placed(text(letters, ramp, 29, len(ramp), pen, .25), x, y)
    solid: Mask = face >= 0
    inks = face.max(1)[:, None]
    groove = solid & shift(solid, -1, 0) & shift(solid, 0, -1) & ~(shift(solid, -2, -2) & shift(solid, -2, 0)
                                                                   & shift(solid, 0, -2))
    behind = solid.argmax(1)[:, None] - COLUMN
    reach = x // 3 + (ROW * 11 % 5) * x // 8
    trail = ((ROW - y) % 3 == 1) & (behind > 3) & (behind < reach) & ((behind < reach * .7) | (COLUMN % 3 == 0))
    return np.where(solid & ~groove | trail, inks, CLEAR)


def ship() -> Pixels:
    """The PC-98's model, with shade as black dither, since a strip has one ink."""
    c = cels(models.player(), 96, 64, rotation(-24, 24, 6), 2.55)
    contact, seam, _ = edges(c, .1)
    material = c.piece % 16
    inks = np.select([material == MATERIALS.index(name) for name in ("gold", "ion", "blue", "dark")],
                     [np.where(np.indices(c.tone.shape)[0] < 27, SAND, OCHRE), AQUA, SKY, BLUE],
                     np.select([c.tone > 2.9, c.tone > 1.9], [SNOW, GREY], SKY))
    lit = steps(np.clip(c.tone * .5, .5, 1), 1, 2) > 0
    return np.where(c.piece < 0, CLEAR, np.where(lit & ~contact & ~seam, inks, K))


def exhaust(x: int, y: int, length: int) -> Pixels:
    behind = (x - COLUMN) / length
    off = abs(ROW - y)
    heat = np.where(behind > 0, 4.4 * np.clip(1 - behind, 0, 1) ** .6 - off, 0)
    return np.where(steps(np.clip(heat / 1.6, 0, 1), 1) > 0, np.select([off < 1, off < 3], [SNOW, AQUA], SKY), CLEAR)


def horizon() -> Pixels:
    """A planet's rim, fading into the black that the menu is written on."""
    depth = 520 - np.hypot(COLUMN - 127.5, ROW - 644)
    glow = steps(np.clip(.8 - depth / 17, 0, 1) * (depth > 0) * np.clip((HEIGHT - ROW) / 5, 0, 1), 1) > 0
    rim = (depth > 0) & (depth < 1.6)
    crest = rim.reshape(-1, 8).sum(1).repeat(8).reshape(rim.shape) >= 4
    return np.where(rim | glow, np.where(crest, AQUA, np.where(depth < 5, SKY, BLUE)), K)


def picture() -> Pixels:
    out = horizon()
    for n in range(34):
        row, column = n * 7 % 15, (n * n * 5 + n * 11) % 32
        tile = out[row * 8:row * 8 + 8, column * 8:column * 8 + 8]
        if (tile == K).all():
            tile[:] = msx_backdrop.STAR_TILES[n % 3]
    cover(out, word("FIFTH", CHROME, 52, 4, (9, 6)))
    cover(out, word("SPRITE", SUNSET, 28, 36, (9, 7)))
    cover(out, exhaust(124, 113, 116))
    cover(out, placed(ship(), 104, 75))
    return fit(out)


def write(out: Path) -> None:
    write_png(out / "title.msx.png", picture(), TMS, 0)
