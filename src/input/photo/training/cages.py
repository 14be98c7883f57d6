"""Draws the cages of a killer in a random style. Their sums need not make a puzzle."""

import math
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from random import choice, gauss, randint, uniform

from glyphs import typeset
from PIL import Image, ImageDraw
from sheet import CELL, CELLS, EDGES, SIDE, SIZE, Place, Sheet, chance, pieces

# The shade that has so much contrast with the ground, from 0 to 1.
Shade = Callable[[float], int]


def random_sum() -> int:
    ranges = [(1, 9), (10, 19), (20, 29), (30, 45)]
    return randint(*random.choices(ranges, [26, 30, 22, 22])[0])


class Cages:
    def __init__(self) -> None:
        self.firsts = pieces(choice([3, 4, 6, 9]))
        self.style = random.choices(["dashed", "solid", "on the line", "tint"], [60, 22, 5, 13])[0]
        caged = uniform(0.4, 0.9) if chance(0.12) else 1
        self.drawn = {first for first in self.firsts if chance(caged)}
        # Further sums, in cells that would have none, make more of each picture.
        self.sums = [
            random_sum() if cell in self.drawn or chance(0.3) else 0 for cell in range(CELLS)
        ]
        self.inset = (
            0 if self.style == "on the line" else choice([uniform(0.05, 0.1), uniform(0.04, 0.16)])
        )
        self.height = choice([uniform(0.14, 0.22), uniform(0.11, 0.29)])
        self.left, self.top = (
            max(0.015, choice([uniform(0.03, 0.12), self.inset + uniform(-0.05, 0.06)]))
            for _ in range(2)
        )

    def has_outline(self, cell: int, other: int) -> bool:
        """Whether a line runs along the side of `cell` that faces `other`."""
        owners = {self.firsts[cell], self.firsts[other if self.style == "on the line" else cell]}
        is_wall = self.firsts[cell] != self.firsts[other]
        return self.style != "tint" and is_wall and bool(owners & self.drawn)

    def outlined(self) -> list[tuple[bool, bool]]:
        return [(self.has_outline(a, b), self.has_outline(b, a)) for a, b in EDGES]

    def beside_sum(self, at: Place) -> Place:
        """Where a pencil mark moves to leave the corner free."""
        top = self.top + self.height + 0.1
        return at[0] * 0.85, top + (at[1] + 0.29) / 0.58 * (0.8 - top) - 0.5

    def tint(self, sheet: Sheet, shade: Shade) -> None:
        if self.style == "tint" or chance(0.15):
            most = uniform(0.1, 0.4)
            tints = [shade(uniform(0, most)) for _ in range(CELLS)]
            inset = round(self.inset * CELL) if chance(0.1) else 0
            for cell, first in enumerate(self.firsts):
                sheet.draw.rectangle(sheet.square(cell, inset), tints[first])

    def strokes(self) -> Iterator[tuple[Place, Place]]:
        """Each side of a cell that has an outline, in pixels."""

        def is_in(first: int, x: int, y: int) -> bool:
            return 0 <= x < SIZE and 0 <= y < SIZE and self.firsts[y * SIZE + x] == first

        rounding = choice([0, 0, 0, 0.03])
        for cell, first in enumerate(self.firsts):
            (y, x), (left, top, *_) = divmod(cell, SIZE), Sheet.square(cell)
            for out_x, out_y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                if first not in self.drawn or is_in(first, x + out_x, y + out_y):
                    continue
                ends = []
                for way_x, way_y in ((out_y, out_x), (-out_y, -out_x)):
                    reach, out = 0.5, 0.5 - self.inset
                    if not is_in(first, x + way_x, y + way_y):
                        reach -= self.inset + rounding
                    elif is_in(first, x + way_x + out_x, y + way_y + out_y):
                        reach += self.inset
                    ends.append((
                        left + CELL * (0.5 + out * out_x + reach * way_x),
                        top + CELL * (0.5 + out * out_y + reach * way_y),
                    ))  # fmt: skip
                yield min(ends), max(ends)

    def outlines(self) -> Image.Image:
        mask = Image.new("L", (SIDE, SIDE))
        draw, width = ImageDraw.Draw(mask), choice([1, 1, 2, 2, 2, 3])
        period = choice([uniform(4, 12), uniform(6, 20)])
        dash = period * uniform(0.3, 0.75)
        if self.style == "solid":
            period = dash = 2 * CELL
            width = choice([1, 1, 2, 2, 3, 4])
        if self.style == "on the line":
            period, dash, width = 1.5 * period + 4, dash + 3, width + 2
        for start, end in self.strokes() if self.style != "tint" else []:
            length = math.dist(start, end)
            at = -uniform(0, dash) if dash < CELL and self.inset else 0
            while at < length:
                shares = max(0, at) / length, min(length, at + dash - 1) / length
                places = [a + (b - a) * s for s in shares for a, b in zip(start, end, strict=True)]
                draw.line([round(place) for place in places], 255, width)
                at += period
        return mask

    def draw(self, sheet: Sheet, shade: Shade, faces: list[Path]) -> None:
        outlines, labels = self.outlines(), []
        # Most styles break the outline off around a sum.
        is_inside = min(self.left, self.top) > self.inset + 0.02
        gap = None if is_inside or chance(0.15) else uniform(0.5, 4)
        has_badge, covers_lines = chance(0.04), chance(0.1)
        for cell, total in enumerate(self.sums):
            if not total:
                continue
            mask, height = typeset(choice(faces), total), self.height * uniform(0.94, 1.06)
            stretch = min(uniform(0.85, 1.12), 0.46 / height * mask.height / mask.width)
            width = height * stretch * mask.width / mask.height
            left = self.left + gauss(0, 0.008) + (choice([0, 0, 0.04]) if total < 10 else 0)
            x, y, *_ = sheet.square(cell)
            right, bottom = x + (left + width) * CELL, y + (self.top + height) * CELL
            if gap:
                ImageDraw.Draw(outlines).rectangle((x, y, right + gap, bottom + gap), 0)
            frame = x + left * CELL - 2, y + self.top * CELL - 2, right + 2, bottom + 2
            at = left + width / 2 - 0.5, self.top + height / 2 - 0.5
            labels.append((frame, mask, cell, at, height, stretch))
        strength = choice([uniform(0.7, 1), uniform(0.22, 1)])
        sheet.image.paste(shade(1 if self.style == "on the line" else strength), None, outlines)
        ink = shade(choice([uniform(0.8, 1), uniform(0.5, 1)]))
        for frame, mask, cell, at, height, stretch in labels:
            if has_badge or covers_lines:
                sheet.draw.rectangle(frame, ink if has_badge else sheet.ground)
            sheet.put(mask, cell, at, height, sheet.ground if has_badge else ink, stretch)
