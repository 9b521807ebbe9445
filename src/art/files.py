"""Writing indexed PNGs and the JSON that describes them."""
import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from palette import HEX, Pixels, rgb
from tms import TMS


def write_png(path: Path, a: Pixels, colours: NDArray[np.uint8], clear: int) -> None:
    image = Image.fromarray(np.where(a < 0, clear, a).astype(np.uint8), "P")
    image.putpalette(colours.tobytes())
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, bits=8, transparency=clear if (a < 0).any() else None)


def pair_names(name: str) -> tuple[str, str]:
    return f"{name}.png", f"{name}.msx.png"


def write_pair(folder: Path, name: str, pc98: Pixels, msx: Pixels, codes: list[str] = HEX) -> tuple[str, str]:
    """Write both versions of a picture and return their file names. Index 16 is clear on the PC-98, 0 on the MSX."""
    names = pair_names(name)
    write_png(folder / names[0], pc98, np.pad(rgb(codes), ((0, 1), (0, 0))), 16)
    write_png(folder / names[1], msx, TMS, 0)
    return names


def layout(value: object, indent: str = "") -> str:
    """JSON in which an object gets a line per member only if it would not fit on one."""
    text = json.dumps(value)
    if not isinstance(value, dict) or len(text) < 96:
        return text
    inner = indent + "  "
    members = ",\n".join(f"{inner}{json.dumps(key)}: {layout(member, inner)}" for key, member in value.items())
    return f"{{\n{members}\n{indent}}}"


def write_json(path: Path, document: Mapping[str, object]) -> None:
    path.write_text(layout(document) + "\n")
