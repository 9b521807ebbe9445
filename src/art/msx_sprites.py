"""The MSX frames of the shared sprites and the foundry's: which grid each frame shows, and in what ink."""
import numpy as np

import msx_boss
import msx_grids as grids
from msx_shapes import disc
from palette import Pixels
from tms import AQUA, GREY, LIME, OCHRE, RUST, SALMON, SAND, SCARLET, SKY, SNOW, inked, poses


def hornet() -> list[Pixels]:
    up, down, below = poses(grids.HORNET, SNOW)
    quadrants = np.array([[SCARLET, GREY], [OCHRE, RUST]]).repeat(16, 0).repeat(16, 1)
    return [inked(np.vstack([above, below]), quadrants) for above in (up, down)]


def ship() -> dict[str, list[Pixels]]:
    return {"ship": poses(grids.SHIP, SNOW, 0, 0, 1, 2, 2, trim=SKY)}


def common() -> dict[str, list[Pixels]]:
    shield, warning, star, turning_star = poses(grids.MARKERS, AQUA)
    cooling = (SNOW, SNOW, SAND, SALMON, SCARLET, RUST)
    explosion = [inked(pose, ink) for pose, ink in zip(poses(grids.EXPLOSION, SNOW), cooling)]
    capsule, cell = poses(grids.PICKUPS, AQUA)
    return {
        "bullet": [disc(size) for size in (4, 6, 8)],
        "repair": [shield, inked(shield, SNOW)],
        "warning": [inked(warning, SAND)],
        "explosion": explosion,
        "blast": explosion,
        "medal": [star, turning_star],
        "capsule": [capsule, inked(capsule, SNOW)],
        "cell": [cell, inked(cell, SNOW)],
    }


def foundry() -> dict[str, list[Pixels]]:
    turret = poses(grids.TURRET, SCARLET)
    return {
        "pod": poses(grids.POD, SALMON, 0, 1, 1, 0),
        "dart": poses(grids.DART, SAND, 0, 1, 2, 1),
        "gnat": poses(grids.GNAT, RUST),
        "turret": turret,
        "turret_hanging": [pose[::-1] for pose in turret],
        "moth": poses(grids.MOTH, OCHRE, 0, 1, 2, 1),
        "flea": poses(grids.FLEA, LIME),
        "beetle": poses(grids.BEETLE, OCHRE, trim=SCARLET),
        "missile": [np.rot90(pose, -turns) for turns in range(4) for pose in poses(grids.MISSILE, GREY)],
        "hornet": hornet(),
        "nautilus": [msx_boss.nautilus()],
    }
