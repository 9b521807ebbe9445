"""The MSX bosses, which are background tiles. Parts are placed so that neighbouring inks meet on tile borders."""
import numpy as np

import models
from msx_shapes import X, Y, arm, distance, inside, lay, symmetric
from palette import CLEAR, Pixels, blank
from sdf import MATERIALS
from shade import cels, edges
from tms import BLUE, GREEN, GREY, LIME, OCHRE, RUST, SALMON, SAND, SCARLET, SKY, SNOW, fit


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


def crab() -> Pixels:
    out = blank(64, 64)
    arm(out, (22, 40), (9, 47), (13, 62), 3.2, 1, SKY)
    arm(out, (23, 20), (15, 12), (21, 1), 3.4, .8, GREY)
    lay(out, inside((3, 8), (10, 18), (5, 21)), GREY)
    arm(out, (6, 30), (5, 33), (4, 37), 3, 3, SKY)
    lay(out, inside((14, 26), (32, 26), (32, 51), (28, 48), (24, 43), (16, 41)), SKY, (Y % 3 < 1) & (Y > 33))
    arm(out, (20, 42), (19, 52), (29, 56), 3.2, 1, GREY)
    lay(out, distance(4, 39) < 3.8, OCHRE, distance(4, 39) < 1.5)
    armour = np.select([Y < 19, Y < 27], [SALMON, SCARLET], RUST)
    lay(out, inside((1, 29), (3, 22), (8, 17), (16, 17), (15, 31), (7, 33)), armour, abs(distance(9, 25) - 3) < .7)
    lay(out, inside((16, 24), (18, 16), (26, 11), (31, 13), (31, 28), (26, 28)), armour, Y + X // 2 == 31.5)
    out[27:33, 16:24] = CLEAR  # the eye needs these strips to itself
    lay(out, inside((16, 26), (24, 30), (24, 32), (18, 31)), SAND)
    lay(out, inside((32, 1), (33, 1), (33, 11), (29, 10)), GREY)
    core = distance(32, 36)
    out[29:43, 24:32] = CLEAR  # and so does the lens
    lay(out, core < 7, np.where(Y < 38, LIME, GREEN), abs(core - 4.8) < .6)
    return fit(symmetric(out[:, :32]))


def kraken() -> Pixels:
    out = blank(64, 64)
    along, across = (X - 26) * .74 - (Y - 38) * .67, (X - 26) * .67 + (Y - 38) * .74
    for fin in (inside((32, 16), (30, 3), (38, 6), (43, 3), (47, 7), (54, 7), (44, 14)),
                inside((56, 12), (62, 18), (60, 24), (63, 36), (50, 30))):
        lay(out, fin, OCHRE, along % 6 < 1)
    arm(out, (31, 52), (44, 60), (44, 44), 1.8, 1.8, BLUE)
    for x, y in ((7, 23), (4, 35), (11, 56), (21, 60)):
        arm(out, (22, 40), ((x + 20) / 2, (y + 40) / 2), (x, y), 4, 3, SKY)
        lay(out, distance(x, y) < 3.6, RUST, distance(x, y) < 1.5)
    hood = (along > 1) & (abs(across) < 15 * np.clip(1 - ((along - 8) / 37) ** 2, 0, 1) ** 1.2)
    lamps = np.minimum(distance(38, 27), distance(45, 21))
    lay(out, hood & ((X > 32) | (Y < 24)), np.select([Y < 20, Y < 34], [SALMON, SCARLET], RUST),
        ((along + abs(across) * .4) % 9 < 1.1) & (lamps > 3) | (abs(lamps - 2.2) < .7))
    lay(out, inside((16, 44), (32, 42), (32, 50), (24, 54), (16, 51)), SKY, (X + Y) // 1 % 6 == 0)
    lay(out, inside((16, 40), (7, 41), (1, 48), (8, 45), (16, 45)) | inside((16, 47), (16, 51), (9, 51), (5, 49)), GREY)
    out[24:47, 16:32] = CLEAR  # the brow and the eye need these strips to themselves
    lay(out, distance(24, 39) < 7, np.where(Y < 42, SAND, OCHRE), np.hypot((X - 23.5) / 4.4, (Y - 39.5) / 1.7) < 1)
    brow = inside((9, 35), (13, 27), (19, 24), (27, 24), (32, 29), (32, 33), (17, 33))
    lay(out, brow, np.where(Y < 27, SNOW, GREY), (X - Y // 2) // 1 % 7 == 6)
    return fit(out)
