"""The Glacier: ice caves under an aurora."""
import cast
import themes

from . import ice, models, msx_cast, msx_ice, sky

# The metals lean to blue, and the three greens are the aurora's.
CODES = "000 113 236 45a 8ad cdf fff 514 b23 f73 fd6 145 298 8ec 3bf f3c".split()


def write() -> None:
    themes.write_side("glacier", CODES, ice, msx_ice, sky.picture(), sky.msx_picture())
    cast.write_side("glacier", CODES, models.frames(), msx_cast.frames())
