"""The Glacier's PC-98 terrain: cracked blue ice, with snow on its floors and frost teeth under its roofs."""
import numpy as np

from palette import (BLACK, CLEAR, CYAN, INDIGO, NAVY, PALE, PINE, SAGE, SLATE, STEEL, TEAL, WHITE, Floats, Pixels,
                     dither, outlined, shift, stamp)
from sdf import hull, rotation
from shade import cels, ink

KINDS = ("bubbles", "crystals", "bones")
RAMP = (BLACK, NAVY, INDIGO, SLATE, STEEL, PALE)
# Across, down and tone of each facet. Those of the rim are in every block, so that any can follow any other.
RIM = ((2, 3, 2.5), (20, 0, 1.9), (39, 2, 2.8), (53, 29, 1.7), (62, 18, 2.2))
HEARTS = {"bubbles": ((19, 16, 2.9), (42, 17, 1.9)), "crystals": ((15, 17, 1.8), (33, 16, 1), (48, 14, 2.4)),
          "bones": ((31, 16, 1.7),), "deck": ((16, 18, 2.9), (32, 17, 2.2), (47, 15, 3.1))}
Y, X = np.indices((32, 64))


def facets(kind: str) -> Pixels:
    y, x = np.indices((36, 68)) - 2
    seeds = np.array([(sx + dx, sy + dy, tone) for sx, sy, tone in RIM + HEARTS[kind]
                      for dx in (-64, 0, 64) for dy in (-32, 0, 32)])
    u, v = x[..., None] - seeds[:, 0], y[..., None] - seeds[:, 1]
    cell = np.hypot(u + v * .35, v * 1.1).argmin(-1)
    slope = (x - seeds[cell, 0]) * .6 + y - seeds[cell, 1]
    tone = seeds[cell, 2] - slope / 15 + np.where(abs(slope + 5) < 1.2, .8, 0)
    tone = np.where((shift(cell, 0, -1) != cell) | (shift(cell, -1, 0) != cell), seeds[cell, 2] + 1.3, tone)
    tone = np.where((shift(cell, 0, 1) != cell) | (shift(cell, 1, 0) != cell), .6, tone)
    glint = (abs(slope + 5) < .8) & (tone > 3.3)
    return np.where(glint, CYAN, dither(tone, RAMP, .4, 2))[2:-2, 2:-2]


def crystals() -> Pixels:
    prism = hull("green", [(-3, 0, 0), (3, 0, 0), (0, 0, 3), (-3, 11, 0), (3, 11, 0), (0, 11, 3), (0, 16, 0)], soft=.08)
    return ink(cels([prism.moved((x, y, z), rotation(roll=roll))
                     for x, y, z, roll in ((-2, -10, 0, 42), (3, -11, 1, -48), (0, -7, 3, -6))], 32, 32, np.eye(3)))


def snow(out: Pixels, under: Floats, x: Pixels) -> Pixels:
    """Lay a drift over `out`, where `under` is the depth below the surface."""
    turn = x * np.pi / 32
    left = 9 + 2 * np.sin(turn * 2) + 1.5 * np.sin(turn * 5 + 1) + 6 * np.maximum(np.sin(turn * 3 + 2), 0) ** 14 - under
    drift = dither(np.minimum(left / 2.6, 3 - under / 5 + .5 * np.sin(turn * 4 + under / 2)),
                   (SLATE, STEEL, PALE, WHITE), .5, 2)
    return np.select([left > 0, left > -2], [drift, NAVY], out)


def teeth(out: Pixels, above: Floats, x: Pixels) -> Pixels:
    """Two rows of frost teeth, whose tips reach the surface that `above` is measured from."""
    out = np.where(above < 13, INDIGO, out)
    for offset, short, ramp in ((4, 0, (NAVY, SLATE, SLATE, STEEL)), (0, 1, (NAVY, STEEL, CYAN, PALE))):
        across = (x + offset) % 8 - 3.5
        tip = short * np.array([0, 3, 1, 4, 0, 2, 5, 1])[(x + offset) // 8 % 8]
        margin = (above - tip + 2) * .36 - abs(across)
        tooth = np.select([(margin < .9) & (across > 0), across > 0, across > -1], ramp[:3], ramp[3])
        out = np.where((margin > 0) & (above < 13), tooth, out)
    hem = above - 13 - 1.2 * np.sin(x * np.pi / 8)
    return np.select([abs(hem) < 1, abs(hem - 1.6) < .7, abs(hem + 1.5) < .5], [STEEL, PALE, SLATE], out)


def block(kind: str, hanging: bool) -> Pixels:
    out = facets(kind)
    if kind == "deck":
        return teeth(out, 31. - Y, X) if hanging else snow(out, Y * 1., X)
    if kind == "crystals":
        stamp(out, crystals(), 32, 14)
    elif kind == "bubbles":
        for x, y, radius in ((40, 21, 3.2), (45, 14, 2.2), (39, 11, 1.5)):
            out[abs(np.hypot(X - x, Y - y) - radius) < .55] = STEEL
            out[round(y - radius * .6), round(x - radius * .6)] = WHITE
    else:
        v = Y - 16 - np.sin((X - 30) / 9) * 1.5
        ribs = ((X - abs(v) * .6) % 4 < 1.3) & (abs(v) < 6 - abs(X - 27) / 3.5) & (X > 23) | (abs(v) < .6) & (X > 23)
        head = (abs(v) < (X - 14) * .6) & (X < 23)
        bones = (ribs & (X < 44)) | head | (abs(v) < X - 42) & (abs(v) > (X - 45) * 1.5) & (X < 48)
        out[shift(bones, -1, -1)] = PINE
        out[bones] = np.where(v < 0, SAGE, TEAL)[bones]
        out[14, 20] = BLACK
    return out


def shoulder(side: int, hanging: bool) -> Pixels:
    """A bank that falls away from a deck on the deck's left (side -1) or right (1)."""
    y, x = Y[:, :32], X[:, :32]
    out_from, up_from = x if side > 0 else 31 - x, y if hanging else 31 - y
    inside = 31.5 - (out_from ** 1.25 + up_from ** 1.25) ** .8
    body = facets("deck")[:, :32]
    body = teeth(body, inside, x) if hanging else snow(body, inside, x)
    return outlined(np.where((inside >= 0) & ~(hanging & (inside < 4) & (body == INDIGO)), body, CLEAR))
