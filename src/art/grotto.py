"""Draws the example mod docs/examples/grotto: RGBA, soft edges, and none of the game's colours."""
from pathlib import Path
from typing import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "examples" / "grotto"
FINE = 4  # samples a pixel, each way
TILE = 16

Field = NDArray[np.float64]
Colour = tuple[int, int, int]
Points = Sequence[tuple[float, float]]

OUTLINE = (17, 0, 34)
LIME, AMBER, MINT, VIOLET = (150, 230, 40), (255, 170, 40), (90, 240, 200), (130, 80, 190)
WHITE = (255, 255, 255)


class Figure:
    """Rounded parts, each laid over the last, lit from the top left."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width * FINE, height * FINE)
        self.image = Image.new("RGBA", self.size)

    def part(self, points: Points, colour: Colour, relief: float = 2) -> None:
        mask = Image.new("L", self.size)
        ImageDraw.Draw(mask).polygon([(x * FINE, y * FINE) for x, y in points], fill=255)
        self.image.paste(OUTLINE + (255,), mask=mask.filter(ImageFilter.MaxFilter(2 * FINE - 1)))
        height = np.asarray(mask.filter(ImageFilter.GaussianBlur(relief * FINE)), float) / 255
        down, across = np.gradient(height * relief * FINE)
        light = 0.55 + 0.4 * height + 1.1 * (across + down)
        rgb = np.clip(light[..., None] * colour, 0, 255).astype(np.uint8)
        self.image.paste(Image.fromarray(rgb), mask=mask)

    def ball(self, x: float, y: float, wide: float, high: float, colour: Colour) -> None:
        turns = np.linspace(0, 2 * np.pi, 32)
        self.part(list(zip(x + wide * np.cos(turns), y + high * np.sin(turns))), colour,
                  min(wide, high) / 2)

    def eye(self, x: float, y: float, size: float) -> None:
        self.ball(x, y, size, size, WHITE)
        self.ball(x - size / 3, y, size / 4, size / 3, OUTLINE)

    def shard(self, x: float, y: float, angle: float, length: float, colour: Colour) -> None:
        along, side = np.exp(1j * np.radians(angle)), length / 5
        corners = [complex(x, y) + along * c for c in
                   (-side * 1j, length * 0.7 - side * 1j, length, length * 0.7 + side * 1j, side * 1j)]
        self.part([(c.real, c.imag) for c in corners], colour, side / 2)

    def done(self) -> Image.Image:
        return self.image.resize((self.size[0] // FINE, self.size[1] // FINE), Image.Resampling.BOX)


def bat(frame: int) -> Image.Image:
    figure, tip = Figure(32, 32), (2, 12, 27)[frame]
    for side in (1, -1):
        wing = [(3, 14), (9, (tip + 8) / 2), (15, tip), (13, tip / 2 + 13), (9, tip / 4 + 15), (3, 22)]
        figure.part([(16 + side * x, y) for x, y in wing], AMBER, 1.5)
        figure.part([(16 + side * x, y) for x, y in ((1, 12), (6, 4), (6, 14))], AMBER, 1)
    figure.ball(16, 18, 7, 8, AMBER)
    figure.eye(16, 16, 3.5)
    return figure.done()


def wisp(frame: int) -> Image.Image:
    figure, flick = Figure(32, 32), 4 * frame - 2
    figure.part([(12, 7), (27, 5 + flick), (22, 13), (31, 16 - flick), (22, 20), (27, 27 + flick),
                 (12, 25)], MINT, 2)
    figure.ball(12, 16, 10, 10, MINT)
    figure.eye(9, 15, 4)
    return figure.done()


def puffball(frame: int) -> Image.Image:
    figure = Figure(32, 32)
    figure.part([(11, 14), (21, 14), (23, 32), (9, 32)], LIME, 3)
    figure.ball(16, 11 + frame, 13 + frame, 8 - frame, LIME)
    figure.eye(14, 12 + frame, 4)
    return figure.done()


def geode() -> Image.Image:
    figure = Figure(96, 96)
    for n in range(12):
        angle = 30 * n
        x, y = 48 + 20 * np.cos(np.radians(angle)), 48 + 20 * np.sin(np.radians(angle))
        figure.shard(x, y, angle, 20 if n % 2 else 26, MINT)
    figure.ball(48, 48, 26, 26, AMBER)
    figure.eye(42, 48, 13)
    return figure.done()


def cells(size: int, count: int, seed: int) -> tuple[Field, Field]:
    """Stones that repeat every `size` pixels: each pixel's depth in its stone, and its light."""
    places = np.random.default_rng(seed).uniform(0, size, (count, 2))
    y, x = np.mgrid[:size, :size] + 0.5
    across = (x[..., None] - places[:, 0] + size / 2) % size - size / 2
    down = (y[..., None] - places[:, 1] + size / 2) % size - size / 2
    distances = np.hypot(across, down)
    nearest = distances.argmin(-1)[..., None]
    distances.sort(-1)
    slope = np.take_along_axis(across + down, nearest, -1)[..., 0]
    return distances[..., 1] - distances[..., 0], 0.72 - slope / 26


def tiles() -> Image.Image:
    """Rock in 2x2, two mossy tops, a mossy side and corner, and scenery in the last three columns."""
    depth, light = cells(2 * TILE, 7, 5)
    shade = np.where(depth < 1.6, 0.22, light)
    rock = Image.fromarray(np.clip(shade[..., None] * VIOLET, 0, 255).astype(np.uint8))
    sheet = Image.new("RGBA", (8 * TILE, 2 * TILE))
    for column in (0, 2):
        sheet.paste(rock, (column * TILE, 0))
    draw = ImageDraw.Draw(sheet)
    for along in range(2 * TILE):
        reach = 5 + round(1.5 * np.sin(along * np.pi / 4) + np.sin(along * np.pi / 8))
        for inward in range(reach + 1):
            fade = 0.15 if inward == reach else 0.8 - inward * 0.08
            moss = (int(fade * 70), int(fade * 220), int(fade * 150))
            draw.point((2 * TILE + along, inward), moss)
            if along < TILE:
                draw.point((2 * TILE + inward, TILE + along), moss)
                draw.point((3 * TILE + along, TILE + inward), moss)
            if inward <= along < TILE:
                draw.point((3 * TILE + inward, TILE + along), moss)
    scenery = Figure(4 * TILE, 2 * TILE)
    for x, angle, length in ((10, -115, 15), (22, -62, 17), (16, -92, 26)):
        scenery.shard(x, 31, angle, length, (170, 130, 240))
    for x, angle, length in ((37, -110, 8), (42, -78, 12)):
        scenery.shard(x, 32, angle, length, (170, 130, 240))
    for x, high in ((52, 8), (56, 12), (60, 7)):
        scenery.part([(x - 1.5, 33), (x + 1, 32 - high), (x + 1.5, 33)], (60, 190, 130), 0.5)
    sheet.alpha_composite(scenery.done(), (4 * TILE, 0))
    return sheet


def backdrop() -> Image.Image:
    """A far glow, behind two ranks of stalactites."""
    y, x = np.mgrid[:352, :512].astype(float)
    glow = np.exp(-((x - 330) / 130) ** 2 - ((y - 176) / 80) ** 2)
    rgb = np.array((17, 5, 36)) + glow[..., None] * (60, 45, 110)
    random = np.random.default_rng(3)
    for reach, width, dark in ((150, 26, 0.68), (120, 44, 0.4)):
        for edge in (y, 351 - y):
            lengths = random.uniform(0.45, 1, 512 // width + 2)[(x // width).astype(int)]
            point = 1 - abs(x % width / width * 2 - 1)
            rgb[edge < reach * (0.3 + 0.85 * lengths * point ** 1.4)] *= dark
    return Image.fromarray(rgb.astype(np.uint8))


def strip(frames: Sequence[Image.Image]) -> Image.Image:
    return Image.fromarray(np.hstack([np.asarray(frame) for frame in frames]))


def main() -> None:
    pictures = {"bat": strip([bat(n) for n in (0, 1, 2, 1)]), "wisp": strip([wisp(0), wisp(1)]),
                "puffball": strip([puffball(0), puffball(1)]), "geode": geode(), "tiles": tiles(),
                "backdrop": backdrop()}
    for name, picture in pictures.items():
        picture.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
