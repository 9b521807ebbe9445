"""The MSX boss, which is background tiles: a one-bit drawing of its model with one ink per 8x1."""
from dataclasses import replace

import numpy as np

import models
from palette import CLEAR, Mask, Pixels, grow, shift, steps
from sdf import MATERIALS
from shade import GLOWS, cels, edges
from tms import GREY, LIME, RUST, SALMON, SAND, SCARLET, SKY, fit

INKS = {"red": SCARLET, "lens": LIME, "fire": SAND}  # any other material is grey


def accompanied(m: Mask) -> Mask:
    return m & np.any([shift(m, dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy], 0)


def nautilus() -> Pixels:
    """Rivets and paintwork are dropped first: at half size they are only noise."""
    model = [replace(p, decals=()) for p in models.nautilus()
             if p.material != "dark" or p.panels or np.ptp(p.corners, axis=0).max() > 12]
    c = cels(model, 64, 64, np.eye(3), .5)
    material = np.maximum(c.piece, 0) % 16
    colour = np.array([INKS.get(m, GREY) for m in MATERIALS])[material]
    eye = (c.piece >= 0) & np.isin(material, GLOWS)
    bias = np.where(material == MATERIALS.index("dark"), 1.4, .6)
    lit = (c.piece >= 0) & (steps(c.tone - bias, .55, 2) >= 1) & (eye | ~edges(c)[0]) & ~(grow(eye) & ~eye)
    lit &= ~(eye & (c.tone > 4.2))
    out = fit(np.where(accompanied(lit), colour, CLEAR))
    top, low = np.arange(64)[:, None] < 17, np.arange(64)[:, None] > 38
    return np.select([(out == SCARLET) & top, (out == SCARLET) & low, (out == GREY) & low], [SALMON, RUST, SKY], out)
