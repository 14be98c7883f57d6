"""A grey picture of a grid while it is drawn, and what a screen or a camera makes of it."""

import io
import random
from random import choice, randint, uniform

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

# A network sees one cell at a time, so small grids in many styles teach it more than large ones.
SIZE = 6
CELLS = SIZE * SIZE
CELL = 80
MARGIN = 24
SIDE = SIZE * CELL + 2 * MARGIN
# As the program lists them: the upright ones, and then the level ones.
EDGES = [(cell, cell + 1) for cell in range(CELLS) if cell % SIZE < SIZE - 1] + [
    (cell, cell + SIZE) for cell in range(CELLS - SIZE)
]

Place = tuple[float, float]


def chance(share: float) -> bool:
    return random.random() < share


def pieces(largest: int) -> list[int]:
    """For each cell, the first cell of its piece in a random partition."""
    firsts = list(range(CELLS))
    for one, other in random.sample(EDGES, randint(len(EDGES) // 3, len(EDGES))):
        kept, gone = sorted((firsts[one], firsts[other]))
        if firsts.count(kept) + firsts.count(gone) <= randint(2, largest):
            firsts = [kept if first == gone else first for first in firsts]
    return firsts


class Sheet:
    def __init__(self, ground: int) -> None:
        self.ground = ground
        self.image = Image.new("L", (SIDE, SIDE), ground)
        self.draw = ImageDraw.Draw(self.image)

    @staticmethod
    def square(cell: int, inset: int = 0) -> tuple[int, int, int, int]:
        x, y = MARGIN + cell % SIZE * CELL, MARGIN + cell // SIZE * CELL
        return x + inset, y + inset, x + CELL - inset, y + CELL - inset

    def rule(self, thin: tuple[int, int], bold: tuple[int, int]) -> None:
        """Each kind of line has a shade and a width."""
        regular = [cell // (3 * SIZE) * 2 + cell % SIZE // 3 for cell in range(CELLS)]
        boxes = pieces(14) if chance(0.25) else regular
        for one, other in sorted(EDGES, key=lambda edge: boxes[edge[0]] != boxes[edge[1]]):
            left, top, right, bottom = self.square(other)
            end = (left, bottom) if other == one + 1 else (right, top)
            self.draw.line((left, top, *end), *(thin if boxes[one] == boxes[other] else bold))
        if chance(0.9):
            near, far = MARGIN - bold[1] // 2, SIDE - MARGIN + bold[1] // 2
            self.draw.rectangle((near, near, far, far), None, *bold)

    def cross(self, shade: int) -> None:
        """Diagonals, through more cells than a puzzle has them."""
        width, is_dashed = choice([1, 2, 2, 3, 4]), chance(0.3)
        for cell in random.sample(range(CELLS), CELLS // 2):
            left, top, right, bottom = self.square(cell)
            for start, end in random.sample([(top, bottom), (bottom, top)], choice([1, 1, 1, 2])):
                places = np.linspace((left, start), (right, end), 15)
                for step in range(0, 14, 2 if is_dashed else 1):
                    self.draw.line(places[step : step + 2].ravel().tolist(), shade, width)

    def put(
        self, mask: Image.Image, cell: int, at: Place, height: float, shade: int,
        stretch: float = 1, opacity: float = 1,
    ) -> None:  # fmt: skip
        """`at` is from the cell's middle, and like `height` in cells."""
        width = min(0.85, height * stretch * mask.width / mask.height)
        size = max(2, round(width * CELL)), max(2, round(height * CELL))
        mask = mask.resize(size, Image.Resampling.BILINEAR)
        if opacity < 1:
            mask = Image.fromarray((np.asarray(mask) * opacity).astype(np.uint8))
        x, y, *_ = self.square(cell)
        corner = x + (0.5 + at[0]) * CELL - size[0] / 2, y + (0.5 + at[1]) * CELL - size[1] / 2
        self.image.paste(shade, (round(corner[0]), round(corner[1])), mask)

    def shrunk(self, least_pitch: float) -> Image.Image:
        """With at least so many pixels to a cell."""
        side = round(SIDE / CELL * uniform(least_pitch, min(CELL, 2.6 * least_pitch)))
        return self.image.resize((side, side), Image.Resampling.LANCZOS)


def photographed(image: Image.Image, most_blur: float) -> Image.Image:
    """Out of focus by up to `most_blur` cells, unevenly lit and grainy."""
    pitch = CELL * image.width / SIDE
    blur = pitch * most_blur * choice([0.18, 0.27, uniform(0.18, 0.64), uniform(0.36, 1)])
    image = image.filter(
        ImageFilter.GaussianBlur((blur * uniform(0.6, 1.3), blur * uniform(0.6, 1.3)))
    )
    if chance(0.3):
        image = image.filter(ImageFilter.UnsharpMask(2, randint(50, 150), 0))
    spots = choice([2, 3, 4, 8])
    light = Image.fromarray(np.random.uniform(uniform(0.45, 0.95), 1, (spots, spots)).astype("f"))
    pixels = np.asarray(image) * np.asarray(light.resize(image.size, Image.Resampling.BICUBIC))
    pixels += np.random.normal(0, uniform(0.5, 5), pixels.shape)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def as_jpeg(image: Image.Image, quality: int) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return file.getvalue()
