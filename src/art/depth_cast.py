"""What the later depth stages share: how an enemy's frames are laid out, and writing a stage's sprites."""
from collections.abc import Callable

import numpy as np

import limits
from files import write_json, write_pair
from msx_shapes import symmetric
from palette import Pixels, centred
from sdf import MATERIALS, Model, rotation
from shade import cels, ink
from themes import ART
from tms import poses

Cast = dict[str, tuple[list[Pixels], list[Pixels]]]  # the PC-98's frames, and the MSX's
SIZES = (60, 48, 38, 30)  # pixels across, nearest first. Below 30 a model's parts run together.


def drawn(model: Model, width: int, height: int, scale: float = 1, pitch: float = 0) -> Pixels:
    """A little brighter than in the side view, to stand out from a panorama."""
    lit = cels(model, width, height, rotation(pitch=pitch), scale)
    lit.tone += np.where(lit.piece % 16 == MATERIALS.index("red"), -.05, .45)  # or red turns to gold
    return ink(lit)


def flier(model: Callable[[int], Model], sizes: tuple[int, ...] = SIZES, across: int = 32) -> list[Pixels]:
    """Four frames for LOOM, and then two poses at the second size for ANIM."""
    def at(size: int, pose: int) -> Pixels:
        return centred(drawn(model(pose), size + 2, size + 2, (size - 1) / across), (sizes[0] + 17) // 16 * 16)
    looming = [at(size, 0) for size in sizes]
    return looming + [looming[1], at(sizes[1], 1)]


def halves(grid: str, colour: int) -> list[Pixels]:
    """Symmetric MSX pictures from their typed left halves."""
    return [centred(symmetric(half), 32) for half in poses(grid, colour)]


def msx_flier(grid: str, colour: int) -> list[Pixels]:
    """The same six frames from two poses and one or two farther sizes, as patterns are scarce."""
    first, second, *farther = halves(grid, colour)
    return [first, first, farther[0], farther[-1], first, second]


def write_cast(stage: str, cast: Cast, codes: list[str]) -> None:
    entries = {}
    for name, (pc98, msx) in cast.items():
        limits.sprite(name, pc98, msx)
        if max(msx[0].shape) > 32:
            limits.msx_tiles(name, np.hstack(msx), 60)
        image, msx_image = write_pair(ART / stage, name, np.hstack(pc98), np.hstack(msx), codes)
        entries[name] = {"image": image, "msx": msx_image, "frames": len(msx)}
    write_json(ART / stage / "sprites.json", {"sprites": entries})
