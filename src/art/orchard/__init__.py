"""The Orchard: a machine garden in autumn."""
import cast
import themes

from . import dusk, hedge, models, msx_cast, msx_hedge

# The darks lean to plum, and the three greens turn as leaves do: brown, ochre and what is still green.
CODES = "000 212 423 557 99b dde fff 622 c23 f73 fd6 531 962 9d7 3bf f3c".split()


def write() -> None:
    themes.write_side("orchard", CODES, hedge, msx_hedge, dusk.picture(), dusk.msx_picture())
    cast.write_side("orchard", CODES, models.frames(), msx_cast.frames())
