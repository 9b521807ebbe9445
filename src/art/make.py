"""Regenerate data/art and check it against the MSX's budgets: python3 src/art/make.py [SPRITE or FOLDER]..."""
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

import numpy as np

import backdrop
import hud
import limits
import msx_backdrop
import msx_causeway
import msx_panorama
import msx_reef
import msx_reef_terrain
import msx_sprites
import msx_terrain
import msx_title
import panorama
import reef_backdrop
import reef_terrain
import sprites
import terrain
import themes
from files import pair_names, write_json, write_pair
from palette import HEX, REEF_HEX, Pixels
from themes import ART

# Scripts may name these by the pattern number of their first frame.
NUMBERS = {"ship": 0, "bullet": 5, "repair": 8, "warning": 10, "explosion": 11, "blast": 17,
           "pod": 23, "dart": 27, "gnat": 31}


def msx_frames() -> limits.Frames:
    """Every sprite, once each stage's share is known to fit the MSX."""
    common, ship = msx_sprites.common(), msx_sprites.ship()
    stages = {"foundry": ship | common | msx_sprites.foundry(), "causeway": common | msx_causeway.frames(),
              "reef": ship | common | msx_reef.frames()}
    for stage, cast in stages.items():
        print(f"{stage}: {limits.cast(cast)}")
    return {name: frames for cast in stages.values() for name, frames in cast.items()}


def write_sprite(name: str, msx: list[Pixels]) -> None:
    pc98 = sprites.FRAMES[name]()
    limits.sprite(name, pc98, msx)
    write_pair(ART / "sprites", name, np.hstack(pc98), np.hstack(msx))


def write_index(msx: limits.Frames) -> None:
    entries: dict[str, dict[str, object]] = {}
    for name, frames in msx.items():
        image, msx_image = pair_names(name)
        entries[name] = {"image": image, "msx": msx_image, "frames": len(frames)}
        if name in NUMBERS:
            entries[name]["number"] = NUMBERS[name]
    write_json(ART / "sprites" / "sprites.json", {"sprites": entries})


def main(wanted: list[str]) -> None:
    msx = msx_frames()
    jobs: dict[str, Callable[[], None]] = {name: partial(write_sprite, name, frames) for name, frames in msx.items()}
    jobs |= {
        "foundry": lambda: themes.write_side("foundry", HEX, terrain, msx_terrain,
                                             backdrop.picture(), msx_backdrop.picture()),
        "causeway": lambda: themes.write_depth("causeway", HEX, panorama.frames(), msx_panorama.frames()),
        "reef": lambda: themes.write_side("reef", REEF_HEX, reef_terrain, msx_reef_terrain,
                                          reef_backdrop.picture(), reef_backdrop.msx_picture()),
        "hud": lambda: hud.write(ART / "hud"),
        "title": lambda: msx_title.write(ART / "title"),
    }
    # A stage with a package of its own draws all that is in its folder of data/art.
    for package in sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py")):
        jobs[package] = import_module(package).write
    if unknown := [name for name in wanted if name not in jobs]:
        raise SystemExit(f"Nothing is called {', '.join(unknown)}. The names are: {' '.join(jobs)}")
    for name in wanted or jobs:
        jobs[name]()
    write_index(msx)


if __name__ == "__main__":
    main(sys.argv[1:])
