"""Stage 5, the Thunderhead: a fleet of airships above a storm at night."""
import themes
from depth_cast import Cast, drawn, flier, write_cast
from palette import HEX, PINE, SAGE
from tms import GREY, SAND, SCARLET

from . import lightning, models, msx, sky

CODES = HEX[:PINE] + ["325", "75b"] + HEX[SAGE:]  # the darker greens become the storm's violets


def cast() -> Cast:
    def gun(livery: str, colour: int) -> tuple[list, list]:
        return [drawn(models.gun(livery, firing), 40, 40) for firing in (False, True)], msx.gun(colour)
    return {
        "petrel": (flier(models.petrel), msx.petrel()),
        "parachutist": (flier(models.parachutist), msx.parachutist()),
        "owl": (flier(models.owl), msx.owl()),
        "kite": (flier(models.kite), msx.kite()),
        "wisp": (flier(models.wisp), msx.wisp()),
        "skua": (flier(models.skua, (62, 58, 44, 34)), msx.skua()),
        "ironclad": (flier(models.ironclad, (76, 68, 48, 34), 44), msx.ironclad()),
        "cannon": gun("red", SCARLET),
        "cannon_silver": gun("white", GREY),
        "cannon_gold": gun("gold", SAND),
        "frigate": ([drawn(models.frigate(turn), 144, 64) for turn in (0, 1)], [msx.frigate()] * 2),
        "thunderbird": ([drawn(models.thunderbird(beat), 112, 88) for beat in (0, 1)], msx.thunderbird()),
        "thunderbird_far": ([drawn(models.thunderbird(0), 48, 40, .42)], msx.thunderbird_far()),
        "leviathan": ([drawn(models.leviathan(turn), 160, 120, pitch=3) for turn in (0, 1)], [msx.leviathan()] * 2),
        "lightning": (lightning.frames(), lightning.msx_frames()),
        "lightning_level": ([f.T for f in lightning.frames()], [f.T for f in lightning.msx_frames()]),
    }


def write() -> None:
    write_cast("thunderhead", cast(), CODES)
    themes.write_depth("thunderhead", CODES, sky.frames(), sky.msx_frames())
