"""Drawing MSX pictures from shapes. The larger ones are laid out on a 64x64 canvas."""
import numpy as np

from effects import radii
from palette import CLEAR, Floats, Mask, Pixels, grow
from sdf import Vec, curve, length, polygon
from tms import MAGENTA

Y, X = np.indices((64, 64)) + .5
POINTS = np.stack([X, Y], -1)


def distance(x: float, y: float) -> Floats:
    return np.hypot(X - x, Y - y)


def inside(*outline: Vec) -> Mask:
    return polygon(POINTS.reshape(-1, 2), outline).reshape(64, 64) < 0


def lay(out: Pixels, shape: Mask, ink: int | Pixels, lines: Mask | bool = False) -> None:
    """Draw a part over what is there, with a black moat round it and black `lines` across it."""
    out[grow(shape)] = CLEAR
    np.copyto(out, ink, where=shape & np.logical_not(lines))


def arm(out: Pixels, a: Vec, b: Vec, c: Vec, r0: float, r1: float, ink: int) -> None:
    """A ribbed hose along a curve."""
    path = curve(a, b, c, 80)
    away = length(POINTS[:, :, None] - path)
    nearest = away.argmin(-1)
    along = np.r_[0, length(np.diff(path, axis=0)).cumsum()][nearest]
    lay(out, away.min(-1) < r0 + (r1 - r0) * nearest / 80, ink, along % 5 > 3.9)


def symmetric(left: Pixels) -> Pixels:
    """A left half and its reflection."""
    return np.hstack([left, left[:, ::-1]])


def disc(size: int) -> Pixels:
    """Enemy fire, on a 16x16 frame."""
    return np.where(radii(16) < size / 2, MAGENTA, CLEAR)
