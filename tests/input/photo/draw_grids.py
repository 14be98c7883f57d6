"""Draws the puzzles of grids.tsv, cropped through their rim. Usage: as for draw.py."""

import itertools
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).parent
CELL, INSET = 60, 5
TINTS = ["#f6b8b0", "#b5d8f7", "#f7efa3", "#bfe6b4", "#dcc3ee", "#fff"]


class Picture:
    def __init__(self, line: str) -> None:
        self.digits, *words = line.split()
        self.words = dict(word.split("=") for word in words)
        self.size = round(len(self.digits) ** 0.5)
        self.places = [(x, y) for y in range(self.size) for x in range(self.size)]
        self.image = Image.new("RGB", (self.size * CELL, self.size * CELL), "#fff")
        self.draw = ImageDraw.Draw(self.image)

    def map_of(self, name: str) -> dict[tuple[int, int], str]:
        height = 3 if self.size == 9 else 2
        regular = [f"{x // 3},{y // height}" for x, y in self.places]
        return dict(zip(self.places, self.words.get(name, regular), strict=True))

    def fill(self, x: int, y: int, tint: str) -> None:
        self.draw.rectangle((x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL), tint)

    def write(self, x: float, y: float, text: str, size: int, ink: str, anchor: str) -> None:
        font = ImageFont.truetype(sys.argv[1], size)
        self.draw.text((x * CELL, y * CELL), text, ink, font, anchor)

    def tint(self, labels: dict[tuple[int, int], str]) -> None:
        tints: dict[str, str] = {}
        for label in dict.fromkeys(labels.values()):
            own = [place for place in labels if labels[place] == label]
            near = {
                tints.get(other)
                for (x, y), other in labels.items()
                if any(abs(x - a) + abs(y - b) == 1 for a, b in own)
            }
            tints[label] = next(tint for tint in TINTS if tint not in near)
            for place in own:
                self.fill(*place, tints[label])

    def outline(self, labels: dict[tuple[int, int], str], inset: int, ink: str, width: int) -> None:
        """Dashed if it is set in."""
        for (x, y), side in itertools.product(labels, ((1, 0), (-1, 0), (0, 1), (0, -1))):
            if labels.get((x + side[0], y + side[1])) == labels[x, y]:
                continue
            half = CELL // 2 - inset
            for start in range(-half, half, 8):
                ends = [
                    CELL * (at + 0.5) + (out * half or min(along, half))
                    for along in (start, start + (3 if inset else 8))
                    for at, out in zip((x, y), side, strict=True)
                ]
                self.draw.line(ends, ink, width)

    def further_units(self, is_tinted: bool) -> None:
        rules, far = self.words.get("rules"), self.size * CELL
        windows = {(x, y): "w" for x, y in self.places if x % 4 and y % 4}
        diagonals = {(x, y): "d" for x, y in self.places if x in (y, self.size - 1 - y)}
        if rules and is_tinted:
            for place in windows if rules == "windoku" else diagonals:
                self.fill(*place, "#ddd")
        elif rules == "windoku":
            self.outline(windows, 0, "#37c", 4)
        elif rules:
            self.draw.line((0, 0, far, far), "#999", 2)
            self.draw.line((0, far, far, 0), "#999", 2)

    def sums(self) -> None:
        cages = list(self.map_of("cages").values())
        for label, total in zip(dict.fromkeys(cages), self.words["sums"].split(","), strict=True):
            x, y = self.places[cages.index(label)]
            self.write(x + 0.13, y + 0.13, total, 15, "#000", "lt")

    def drawn(self, name: str) -> Image.Image:
        is_tinted, is_killer = name.startswith("tinted"), "cages" in self.words
        if is_tinted and "rules" not in self.words:
            self.tint(self.map_of("cages" if is_killer else "regions"))
        self.further_units(is_tinted)
        self.outline({place: str(place) for place in self.places}, 0, "#777", 1)
        if name != "tinted-jigsaw.png":
            self.outline(self.map_of("regions"), 0, "#000", 3)
        if is_killer and not is_tinted:
            self.outline(self.map_of("cages"), INSET, "#000", 1)
        if is_killer:
            self.sums()
        is_small = name == "small-print.png"
        for cell, ((x, y), digit) in enumerate(zip(self.places, self.digits, strict=True)):
            self.write(x + 0.5, y + 0.52, digit.strip("."), 18 if is_small else 40, "#000", "mm")
            for mark in (4, cell % 9) if is_small and digit == "." and cell % 2 else ():
                at = x + 0.2 + 0.3 * (mark % 3), y + 0.2 + 0.3 * (mark // 3)
                self.write(*at, str(mark + 1), 13, "#27c", "mm")
        return self.image


for row in (HERE / "grids.tsv").read_text().splitlines():
    name, line = row.split("\t")
    Picture(line).drawn(name).quantize(24).save(HERE / name, optimize=True)
