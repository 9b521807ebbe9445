"""The MSX boss, which is background tiles. Its parts are placed so that neighbouring inks meet on tile borders."""
import numpy as np

import models
from palette import CLEAR, Floats, Mask, Pixels, blank, grow
from sdf import MATERIALS, Vec, curve, length, polygon
from shade import cels, edges
from tms import BLUE, GREEN, GREY, LIME, OCHRE, RUST, SALMON, SAND, SCARLET, SKY, SNOW, fit

Y, X = np.indices((64, 64)) + .5
POINTS = np.stack([X, Y], -1)


def distance(x: float, y: float) -> Floats:
    return np.hypot(X - x, Y - y)


def inside(*outline: Vec) -> Mask:
    return polygon(POINTS.reshape(-1, 2), outline).reshape(64, 64) < 0


def lay(out: Pixels, shape: Mask, ink: int | Pixels, lines: Mask | bool = False) -> None:
    """Draw a part over what is there, with a black moat round it and black `lines` across it."""
    out[grow(shape)] = CLEAR
    np.copyto(out, ink, where=shape & np.logical_not(lines))


def arm(out: Pixels, a: Vec, b: Vec, c: Vec, r0: float, r1: float, ink: int) -> None:
    """A ribbed hose along a curve."""
    path = curve(a, b, c, 80)
    away = length(POINTS[:, :, None] - path)
    nearest = away.argmin(-1)
    along = np.r_[0, length(np.diff(path, axis=0)).cumsum()][nearest]
    lay(out, away.min(-1) < r0 + (r1 - r0) * nearest / 80, ink, along % 5 > 3.9)


def shell() -> Pixels:
    """The model's plates without their rivets, which at half size are only noise."""
    plates = [p for p in models.shell() if p.material != "dark"]
    c = cels([p.moved((-2, 0, 0)) for p in plates], 64, 64, np.eye(3), .5)
    contact, seam, _ = edges(c)
    outer = distance(40, 29) > 12
    spike = (c.piece % 16 == MATERIALS.index("steel")) & (distance(40, 29) > 16) & (Y < 9)
    ink = np.select([spike, Y < 15, Y < 34], [GREY, SALMON, SCARLET], RUST)
    return np.where((c.piece >= 0) & ~contact & ~(seam & outer), ink, CLEAR)


def nautilus() -> Pixels:
    out = blank(64, 64)
    arm(out, (33, 54), (48, 62), (53, 44), 1.8, 1.8, BLUE)
    arm(out, (24, 43), (16, 60), (9, 57), 3, 1.2, BLUE)
    arm(out, (16, 27), (12, 22), (8, 22), 2, 1.2, BLUE)
    plates = shell()
    lay(out, (plates >= 0) & ((Y < 22) | (X > 32)), plates)
    arm(out, (34, 48), (40, 54), (46, 47), 1.8, 1.8, OCHRE)
    arm(out, (22, 44), (14, 52), (8, 50), 3, 1.2, SKY)
    arm(out, (27, 45), (30, 62), (16, 61), 3.2, 1.2, SKY)
    for x, y in ((6, 22), (5, 49), (6, 57), (14, 61)):
        lay(out, distance(x, y) < 2, SAND)
    for x, y in ((0, 36), (3, 42)):
        barrel = (X > x) & (X < 16) & (abs(Y - y) < np.where((X > x + 4) & (X < 8), 1, 2))
        lay(out, barrel, np.where(X < 8, OCHRE, GREY), (X == 10.5) | (X == 13.5))
    lay(out, inside((16, 42), (32, 42), (32, 47), (29, 50), (21, 49)), SKY, (X + Y) // 1 % 8 == 0)
    eye = distance(24, 36)
    lay(out, eye < 6, np.where(Y < 38, SAND, OCHRE), (abs(X - 23) < 1) & (abs(Y - 36) < 3))
    hood = inside((3, 33), (14, 24), (25, 21), (31, 24), (32, 32), (26, 31), (18, 33), (15, 32))
    lay(out, hood, np.where(Y < 25, SNOW, GREY), (X + abs(Y - 27.5) // 2) // 1 % 7 == 6)
    hub = distance(40, 29)
    out[21:37, 32:48] = CLEAR  # the lens needs these strips to itself
    lay(out, hub < 8, np.where(Y < 31, LIME, GREEN), (abs(hub - 5.7) < .6) | (distance(38, 27) < 1.6))
    return fit(out)
