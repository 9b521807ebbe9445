"""The PC-98 frames of every sprite."""
import numpy as np

import effects
import models
from palette import CYAN, SAGE, SLATE, TEAL, WHITE, Pixels, blank, blit, grow, shift, stamp
from sdf import rotation
from shade import cels, ink, sprite, upright


def ship(bank: float, nose: float) -> Pixels:
    view, out = rotation(0, bank, nose), blank(64, 32)
    for z in (-5.5, 5.5):
        x, y, _ = view @ (-12, 0, z)
        blit(out, effects.exhaust(), round(12 + x), round(12.5 - y))
    stamp(out, ink(cels(models.player(), 36, 32, view)), 32, 16)
    return out


def bullet(size: int) -> Pixels:
    out = blank(16, 16)
    stamp(out, effects.bullet(size), 8, 8)
    return out


def repair() -> list[Pixels]:
    """A white cross on a field that pulses from cyan to green."""
    y, x = abs(np.indices((32, 32)) - np.array([14.5, 15.5])[:, None, None])
    cross = (np.minimum(x, y) < 2) & (np.maximum(x, y) < 6)
    cyan = np.select([cross, shift(cross, -1, -1) | grow(cross)], [WHITE, SLATE], sprite(models.repair(), 32))
    field = grow(grow(cyan == CYAN)) & (cyan == SLATE)
    return [cyan, np.select([cyan == CYAN, field], [SAGE, TEAL], cyan)]


def turret(hanging: bool) -> list[Pixels]:
    return [ink(cels(models.turret(elevation), 32, 32, upright(hanging))) for elevation in (0, 45, 90)]


def frames() -> dict[str, list[Pixels]]:
    return {
        "ship": [ship(bank, nose) for bank, nose in ((-20, 6), (2, 3), (22, 0), (40, -2), (58, -4))],
        "bullet": [bullet(size) for size in (8, 12, 16)],
        "repair": repair(),
        "warning": [effects.warning()],
        "explosion": [effects.explosion(32, frame) for frame in range(6)],
        "blast": [effects.explosion(64, frame) for frame in range(6)],
        "pod": [sprite(models.pod(), 32, roll=11 + step * 22.5) for step in range(4)],
        "dart": [sprite(models.dart(), 32, pitch=step * 45) for step in range(4)],
        "gnat": [sprite(models.gnat(), 32)],
        "turret": turret(False),
        "turret_hanging": turret(True),
        "moth": [sprite(models.moth(fold), 32) for fold in (0, 38, 58, 28)],
        "flea": [sprite(models.flea(leaping), 32) for leaping in (False, True)],
        "beetle": [ink(cels(models.beetle(stride), 64, 48, rotation())) for stride in (0, 1)],
        "missile": [sprite(models.missile(), 32, roll=step * -45) for step in range(8)],
        "hornet": [sprite(models.gunship(beat), 64, pitch=8) for beat in (0, 24)],
        "nautilus": [sprite(models.nautilus(), 128)],
        "medal": [effects.medal(width) for width in (1, .65)],
    }
