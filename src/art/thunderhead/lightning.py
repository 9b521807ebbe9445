"""An upright stroke of lightning: two frames of the warning that marks its width, and two of the stroke."""
import numpy as np

from palette import CLEAR, ORANGE, PALE, TEAL, WHITE, YELLOW, Floats, Pixels, outlined
from tms import SAND, SNOW, poses

WIDTH, HEIGHT = 48, 256
Y, X = np.indices((HEIGHT, WIDTH)) - np.array([0, (WIDTH - 1) / 2])[:, None, None]

MSX_STROKE = """
.......#####....
......#####.....
.....#####......
....#####.......
...#####........
..#####.........
.##########.....
.#############..
......########..
........#####...
.......#####....
......#####..#..
.....#####....#.
.....####......#
......####......
.......####.....
"""


def crooked(seed: int, reach: float) -> Floats:
    """How far each pixel is from a line that zigzags down the frame."""
    rng = np.random.default_rng(seed)
    rows = np.cumsum(rng.integers(7, 26, 30)) - 20
    return abs(X - np.interp(Y, rows, rng.uniform(.2, 1, 30) * reach * (-1) ** np.arange(30)))


def warning(step: int) -> Pixels:
    edges = (abs(abs(X) - 21) < 1) & ((Y + step * 8) % 16 < 9)
    leader = (crooked(step, 6) < .8) & (Y % 32 < 26)
    return outlined(np.select([edges, leader], [ORANGE if step else YELLOW, WHITE], CLEAR))


def stroke(seed: int) -> Pixels:
    taper = np.clip(np.minimum(Y, HEIGHT - Y) / 44, .1, 1)
    away, branch = crooked(seed, 13) / taper, crooked(seed + 9, 22) / taper
    return np.select([(away < 4.5) | (branch < .9), away < 6.5, (away < 9) | (branch < 2),
                      (away < 14) & ((Y + np.floor(X)) % 2 == 0)], [WHITE, YELLOW, PALE, TEAL], CLEAR)


def frames() -> list[Pixels]:
    return [warning(0), warning(1), stroke(2), stroke(3)]


def msx_frames() -> list[Pixels]:
    """Shorter, as each row of tiles costs the Z80 about 1,000 T."""
    bolt = poses(MSX_STROKE, SNOW)[0]
    y, x = np.indices((16, 16))
    dashes = np.where((abs(x - 7.5) > 6) & (y % 8 < 5), SAND, CLEAR)
    return [np.tile(piece, (5, 1)) for piece in (dashes, np.roll(dashes, 4, 0), bolt, np.roll(bolt, 8, 0))]
