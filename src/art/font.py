"""An original chamfered stroke font on a 5x7 grid. Each stroke is a run of xy digit pairs."""
import numpy as np
from PIL import Image, ImageDraw

from palette import CLEAR, Pixels, Ramp

# In the order of a font sheet's cells. The 5 is square above and round below; the S is round at both ends.
STROKES = {
    "0": "10404536060110", "1": "112026 1636", "2": "0030414313040646", "3": "0030414606 1343",
    "4": "000444 3036", "5": "400002324345361605", "6": "30100106464303", "7": "0040422426",
    "8": "1040423313020110 13040636454433", "9": "4303011040453616",
    "A": "0602204046 0444", "B": "06003041423303 33444606", "C": "4010010646", "D": "003041460600",
    "E": "4010010646 0333", "F": "40100106 0333", "G": "40100106464323", "H": "0006 4046 0343",
    "I": "1030 2026 1636", "J": "4045360604", "K": "0006 4041230323 234546", "L": "000646",
    "M": "0600224046", "N": "0600 0145 4046", "O": "10404536060110", "P": "060030414303",
    "Q": "10404536060110 2446", "R": "060030414303 2346", "S": "40100102133344453606", "T": "0040 2026",
    "U": "0006364540", "V": "000226 404226", "W": "0006244640", "X": "00014546 40410506",
    "Y": "00021343 40453606", "Z": "004041050646", "-": "1333",
}


def text(words: str, ramp: Ramp, w: int = 7, h: int = 7, pen: tuple[int, int] = (2, 1), slant: float = 0) -> Pixels:
    """Letters w x h with a rectangular pen, coloured top to bottom along `ramp`, inside a clear margin of 1."""
    pitch = w + 1 + w // 14
    image = Image.new("1", (len(words) * pitch + int(h * slant) + 1, h + 2))
    draw = ImageDraw.Draw(image)
    for n, letter in enumerate(words):
        for stroke in STROKES[letter].split():
            points = [(round(int(a) * (w - pen[0]) / 4 + .01), round(int(b) * (h - pen[1]) / 6))
                      for a, b in zip(stroke[::2], stroke[1::2])]
            for dx, dy in np.ndindex(pen):
                draw.line([(1 + n * pitch + x + dx, 1 + y + dy) for x, y in points], 1)
    mask = np.array([np.roll(row, int((h - j) * slant)) for j, row in enumerate(np.array(image))])
    colours = np.array(ramp)[np.clip((np.arange(h + 2) - 1) * len(ramp) // h, 0, len(ramp) - 1)]
    return np.where(mask, colours[:, None], CLEAR)
