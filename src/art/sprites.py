"""The PC-98 frames of every sprite. Each is a function, as rendering is slow and a run may want only a few."""
from collections.abc import Callable

import numpy as np

import causeway_models
import effects
import models
import reef_models
from palette import (CYAN, INDIGO, NAVY, SAGE, SLATE, TEAL, WHITE, Mask, Pixels,
                     blank, blit, centred, grow, shift, stamp)
from sdf import Model, rotation
from shade import cels, ink, sprite, upright

DISTANCES = (56, 40, 28, 20)  # pixels across, nearest first


def ship(bank: float, nose: float) -> Pixels:
    view, out = rotation(0, bank, nose), blank(64, 32)
    for z in (-5.5, 5.5):
        x, y, _ = view @ (-12, 0, z)
        blit(out, effects.exhaust(), round(12 + x), round(12.5 - y))
    stamp(out, ink(cels(models.player(), 36, 32, view)), 32, 16)
    return out


def ship_rear(bank: float) -> Pixels:
    view, scale = rotation(90 + bank * .3, 14, bank), 1.8
    hull = cels(causeway_models.ship(), 64, 64, view, scale)
    hull.tone += .7  # its tail faces away from the light, and must still be the brightest thing on the road
    out = ink(hull)
    for z in (-5.5, 5.5):
        x, y, _ = view @ (-13, 0, z) * scale
        stamp(out, effects.engine(14), round(32 + x), round(32 - y))
    return out


def pulsing(cyan: Pixels) -> list[Pixels]:
    """A pickup, whose field pulses from cyan to green."""
    field = grow(grow(cyan == CYAN)) & (cyan == SLATE)
    return [cyan, np.select([cyan == CYAN, field], [SAGE, TEAL], cyan)]


def repair() -> list[Pixels]:
    y, x = abs(np.indices((32, 32)) - np.array([14.5, 15.5])[:, None, None])
    cross = (np.minimum(x, y) < 2) & (np.maximum(x, y) < 6)
    return pulsing(np.select([cross, shift(cross, -1, -1) | grow(cross)], [WHITE, SLATE], sprite(models.repair(), 32)))


def badged(model: Model, mark: Mask) -> list[Pixels]:
    return pulsing(np.select([mark, shift(mark, -1, -1), grow(mark)], [WHITE, NAVY, INDIGO], sprite(model, 32)))


def turret(hanging: bool) -> list[Pixels]:
    return [ink(cels(models.turret(elevation), 32, 32, upright(hanging))) for elevation in (0, 45, 90)]


def receding(model: Model, across: float, canvas: int = 64, sizes: tuple[int, ...] = DISTANCES) -> list[Pixels]:
    """Each size is inked on a canvas of its own, so that the small ones get the small sprites' treatment."""
    return [centred(sprite(model, size + 2, scale=(size - 1) / across), canvas) for size in sizes]


def claw(side: int) -> list[Pixels]:
    return [ink(cels(causeway_models.claw(gape), 64, 64, np.diag([side, 1., 1]))) for gape in (0, 44)]


def mirror(tilt: int) -> Pixels:
    out = sprite(reef_models.mirror(tilt), 32)
    stamp(out, effects.glint(), 6, 16 - tilt * 3)
    return out


def posed(model: Callable[..., Model], *poses: float, size: int = 32) -> list[Pixels]:
    return [sprite(model(pose), size) for pose in poses]


FRAMES: dict[str, Callable[[], list[Pixels]]] = {
    "ship": lambda: [ship(bank, nose) for bank, nose in ((-20, 6), (2, 3), (22, 0), (40, -2), (58, -4))],
    "bullet": lambda: [centred(effects.bullet(size), 16) for size in (8, 12, 16)],
    "repair": repair,
    "warning": lambda: [effects.warning()],
    "explosion": lambda: [effects.explosion(32, frame) for frame in range(6)],
    "blast": lambda: [effects.explosion(64, frame) for frame in range(6)],
    "medal": lambda: [effects.medal(width) for width in (1, .65)],
    "capsule": lambda: badged(models.capsule(), effects.emblem((-5, -6), (6, 0), (-5, 6), (-2, 0))),
    "cell": lambda: badged(models.cell(), effects.emblem((3, -7), (-5, 2), (-1, 2), (-3, 9), (5, -1), (1, -1))),

    "pod": lambda: [sprite(models.pod(), 32, roll=11 + step * 22.5) for step in range(4)],
    "dart": lambda: [sprite(models.dart(), 32, pitch=step * 45) for step in range(4)],
    "gnat": lambda: [sprite(models.gnat(), 32)],
    "turret": lambda: turret(False),
    "turret_hanging": lambda: turret(True),
    "moth": lambda: posed(models.moth, 0, 38, 58, 28),
    "flea": lambda: posed(models.flea, False, True),
    "beetle": lambda: [ink(cels(models.beetle(stride), 64, 48, rotation())) for stride in (0, 1)],
    "missile": lambda: [sprite(models.missile(), 32, roll=step * -45) for step in range(8)],
    "hornet": lambda: [sprite(models.gunship(beat), 64, pitch=8) for beat in (0, 24)],
    "nautilus": lambda: [sprite(models.nautilus(), 128)],

    "ship_rear": lambda: [ship_rear(bank) for bank in (26, 13, 0, -13, -26)],
    "reticle": lambda: [effects.reticle(locked) for locked in (False, True)],
    "landing": lambda: [effects.landing(radius) for radius in (13.5, 9.5)],
    "orb": lambda: [centred(effects.bullet(size), 32) for size in (28, 20, 14, 8)],
    "far_dart": lambda: receding(causeway_models.dart("red"), 32),
    "far_dart_gold": lambda: receding(causeway_models.dart("gold"), 32),
    "far_dart_silver": lambda: receding(causeway_models.dart("white"), 32),
    "far_pod": lambda: receding(causeway_models.mine("red"), 31),
    "far_pod_gold": lambda: receding(causeway_models.mine("gold"), 31),
    "far_ray": lambda: receding(causeway_models.ray("red"), 31),
    "far_ray_silver": lambda: receding(causeway_models.ray("white"), 31),
    "far_hornet": lambda: (receding(causeway_models.hornet(True), 86, 96, (88, 66))
                           + receding(causeway_models.hornet(False), 86, 96, (48, 36))),
    "crab_body": lambda: [sprite(causeway_models.crab(), 128, pitch=4)],
    "crab_claw_left": lambda: claw(-1),
    "crab_claw_right": lambda: claw(1),

    "sprat": lambda: posed(reef_models.sprat, 2.5, -2.5),
    "blowfish": lambda: posed(reef_models.blowfish, False, True),
    "eel_head": lambda: [sprite(reef_models.eel_head(), 32, roll=roll, scale=.96) for roll in (-35, 0, 35)],
    "eel_body": lambda: [sprite(reef_models.eel_body(), 32)],
    "tentacle": lambda: [sprite(reef_models.tentacle(), 32)],
    "tentacle_tip": lambda: [sprite(reef_models.tentacle_tip(), 32)],
    "mirror": lambda: [mirror(3), mirror(-3)],
    "ram": lambda: posed(reef_models.ram, False, True),
    "jelly": lambda: posed(reef_models.jelly, 0, 1),
    "jellet": lambda: posed(reef_models.jellet, 0, 1),
    "urchin": lambda: posed(reef_models.urchin, False, True),
    "laser": lambda: [effects.laser()],
    "laser_upright": lambda: [effects.laser().T],
    "shell": lambda: posed(reef_models.shell, False, True),
    "mortar": lambda: posed(reef_models.mortar, False, True),
    "gull": lambda: [*posed(reef_models.gull, 14, -14), sprite(reef_models.burning_gull(), 32, scale=.9)],
    "angler": lambda: posed(reef_models.angler, 0, 22, size=64),
    "kraken": lambda: [sprite(reef_models.kraken(), 128)],
}
