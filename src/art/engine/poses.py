"""The PC-98 frames of the Engine's sprites."""
from collections.abc import Callable

import numpy as np

import effects
import font
from engine import boss, models
from palette import (CLEAR, CYAN, INDIGO, ORANGE, RED, SAGE, SLATE, TEAL, WHITE, WINE, YELLOW, Pixels,
                     blank, blit, dither, grow, outlined, recolour, stamp)
from sdf import Model
from shade import cels, ink, sprite, upright
from sprites import posed

PAINTS = ("red", "gold", "jade", "steel")
CAPTIONS = ("LINE FULL", "FIFTH SPRITE")


def faint(solid: Pixels, edge: int, fill: int) -> Pixels:
    """Only an outline and every other line: there, but not to be touched."""
    body = solid >= 0
    return np.select([body & grow(grow(~body)), body & (np.indices(body.shape)[0] % 2 == 0)], [edge, fill], CLEAR)


def both_decks(shapes: list[Model]) -> list[Pixels]:
    return [ink(cels(model, 32, 32, upright(hanging))) for hanging in (False, True) for model in shapes]


def sisters() -> list[Pixels]:
    """Each faces left and then right, with its flame short and long."""
    frames = []
    for rank, paint in enumerate(PAINTS):
        for way in (1, -1):
            lit = cels(models.craft(paint, rank), 48, 32, np.diag([way, 1., 1]))
            lit.tone += .7 * (rank > 1)  # or the cool colours sink into the backdrop
            hull = ink(lit)
            for reach in (17, 22):
                out = blank(64, 32)
                stamp(out, effects.exhaust()[:, ::-way], 32 + way * reach, 16)
                stamp(out, hull, 32, 16)
                frames.append(out)
    return frames


def scan_bar(phase: int) -> Pixels:
    """A white edge, and scan lines that fade behind it."""
    y, x = np.indices((32, 32))
    tail = np.where((y // 2 + phase) % 2, 3.2, 5 + np.sin(y * np.pi / 16 + phase * np.pi))
    tone = np.where(x < 6, x + .2, 5.6 - (x - 6) / tail)
    return dither(tone, (CLEAR, WINE, RED, ORANGE, YELLOW, WHITE), 0)


def caption(words: str, cell: int, letter: Callable[[str], Pixels]) -> Pixels:
    """Centred in twelve square cells, one for each letter."""
    out = blank(12 * cell, cell)
    for n, character in enumerate(words, (12 - len(words)) // 2):
        if character != " ":
            blit(out, letter(character), n * cell + cell // 8 - 2, cell // 8 - 2)
    return out


def capital(letter: str) -> Pixels:
    return outlined(font.text(letter, (WHITE, WHITE, CYAN), 13, 14, (3, 2)))


def frames() -> dict[str, list[Pixels]]:
    bits = [sprite(models.bit(), 32, yaw=step * 22.5, pitch=18) for step in range(4)]
    blinkers = posed(models.blinker, 8, 2)
    cool = tuple({WINE: INDIGO, RED: SLATE, ORANGE: CYAN, YELLOW: CYAN}.get(i, i) for i in range(16))
    return {
        "bit": bits,
        "bit_asleep": [faint(bits[0], WHITE, CYAN), faint(bits[0], YELLOW, ORANGE)],
        "blinker": [*blinkers, faint(blinkers[0], SAGE, TEAL)],
        "inverter": posed(models.inverter, 14, 10),
        "fork": posed(models.fork, 2, 6),
        "pointer": posed(models.pointer, 0, 16, 22),
        "chipbug": both_decks([models.chipbug(stride) for stride in (2, -2)]),
        "valve": both_decks([models.valve(heat) for heat in range(3)]),
        "keeper": posed(models.keeper, 0, 180),
        "latch": [sprite(models.latch(), 32)],
        "four": sisters(),
        "cage": [sprite(models.craft(paint, rank) + models.cage(), 40, scale=1) for rank, paint in enumerate(PAINTS)],
        "ally_ray": [recolour(effects.laser(), cool)],
        "scan_bar": [scan_bar(phase) for phase in (0, 1)],
        "caption": [caption(words, 16, capital) for words in CAPTIONS],
        "engine_eye": boss.eyes(),
        "engine_heart": posed(boss.heart, 0, 2.5, size=96),
    }
