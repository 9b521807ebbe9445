"""Stage 7, the Rings: low and fast over the ice that circles a giant planet."""
from functools import partial

import numpy as np

import themes
from depth_cast import Cast, drawn, flier, msx_flier, write_cast
from effects import radii
from palette import HEX, PINE, SAGE, TEAL, WHITE, Pixels, centred
from tms import GREY, LIME, OCHRE, SALMON, SAND, SCARLET

from . import models, msx, sky

CODES = HEX[:PINE] + ["423", "965"] + HEX[SAGE:]  # the darker greens become the planet's browns


def shielded(picture: Pixels) -> Pixels:
    """In a green bubble, which throughout the stage means that shots do nothing."""
    size = len(picture)
    y, x = np.indices(picture.shape)
    inward = size / 2 - 1 - radii(size)
    glint = (inward > 3) & (inward < 5) & (abs(x - y) < size / 6) & (x < size / 2)
    film = (inward < 1.8) | (inward < 5) & ((x + y) % 2 == 0) | (x % 4 == 0) & (y % 4 == x % 8 // 2)
    return np.select([glint, (inward > 0) & film], [WHITE, SAGE], picture)


def guarded(frames: list[Pixels]) -> list[Pixels]:
    """A flier's frames, and a seventh in its bubble."""
    return frames + [centred(shielded(centred(frames[1], 58)), 64)]


def gates(*sizes: int) -> list[Pixels]:
    return [centred(drawn(models.gate(turn), size + 2, size + 2, size / 100), max(sizes) + 8)
            for turn, size in enumerate(sizes)]


def cast() -> Cast:
    open_eyed, shut = (drawn(models.ouroboros(awake), 144, 144) for awake in (True, False))
    halves = [drawn(models.shepherd_half(side), 56, 80, .84) for side in (-1, 1)]
    return {
        "skipper": (flier(models.skipper), msx_flier(msx.SKIPPER, SALMON)),
        "rubble": (flier(models.rubble, (76, 58, 42, 32)), msx_flier(msx.RUBBLE, GREY)),
        "rubble_cored": (flier(partial(models.rubble, cored=True), (76, 58, 42, 32)), msx_flier(msx.RUBBLE, SAND)),
        "sliver": (flier(models.sliver, (48, 40, 34, 30)), msx_flier(msx.SLIVER, GREY)),
        "comet": (flier(models.comet), msx_flier(msx.COMET, SAND)),
        "porpoise": (flier(models.porpoise), msx_flier(msx.PORPOISE, OCHRE)),
        "warden": ([np.where(frame == TEAL, SAGE, frame) for frame in flier(models.warden, (62, 56, 42, 32))],
                   msx_flier(msx.WARDEN, LIME)),
        "ward": (guarded(flier(models.ward, (52, 42, 34, 30))), msx.guarded(msx.WARD, SCARLET)),
        "twin": (guarded(flier(models.twin, (56, 44, 36, 30))), msx.guarded(msx.TWIN, SALMON)),
        "gate_far": (gates(28, 34, 42), msx.far_gates()),
        "gate": (gates(52, 64, 80, 104), msx.gates()),
        "shepherd": ([drawn(models.shepherd(awake), 96, 96) for awake in (False, True)], msx.shepherd()),
        "shepherd_half": (halves, msx.shepherd_halves()),
        "ouroboros": ([open_eyed, shielded(shut)], msx.ouroboros()),
    }


def write() -> None:
    write_cast("rings", cast(), CODES)
    themes.write_depth("rings", CODES, sky.frames(), sky.msx_frames())
