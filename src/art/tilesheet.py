"""Where each terrain block lies on the tile sheet. Both machines use the same layout."""
from collections.abc import Callable

import numpy as np

from palette import Pixels

# Map character: column, row, width and height on the sheet, in tiles.
LEGEND = {
    "#": (0, 0, 12, 4), "=": (0, 4, 4, 2), "~": (0, 6, 4, 2),
    "/": (4, 4, 2, 2), "`": (6, 4, 2, 2), "(": (4, 6, 2, 2), ")": (6, 6, 2, 2),
}


def sheet(kinds: tuple[str, str, str], block: Callable[[str, bool], Pixels], shoulder: Callable[[int, bool], Pixels],
          unused: int) -> Pixels:
    """Lay out one machine's blocks as LEGEND says, and fill the spare corner with `unused`."""
    a, b, c = (block(kind, False) for kind in kinds)
    rows = [[a, b, c], [c, a, b]]
    for hanging in (False, True):
        deck = block("deck", hanging)
        rows.append([deck, shoulder(-1, hanging), shoulder(1, hanging), np.full_like(deck, unused)])
    return np.block(rows)
