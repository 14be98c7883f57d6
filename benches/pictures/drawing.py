"""Any grid as SVG, in a random style. It shares no code with the drawings for training."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from random import choice, uniform

TINTS = [
    "#f6b8b0",
    "#b5d8f7",
    "#f7efa3",
    "#bfe6b4",
    "#dcc3ee",
    "#fbd3a0",
    "#b4ebe4",
    "#fff",
    "#ccc",
]
Corner = tuple[int, int]


@dataclass
class Puzzle:
    """With the fields of the program's JSON."""

    puzzle: str
    solution: str
    rules: str = ""
    regions: str = ""
    cages: str = ""
    sums: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        return round(len(self.puzzle) ** 0.5)

    def boxes(self) -> str:
        size, height = self.size, 3 if self.size == 9 else 2
        places = (divmod(cell, size) for cell in range(size * size))
        return self.regions or "".join(
            str(y // height * height + x // (size // height)) for y, x in places
        )

    def line(self, digits: str) -> str:
        words = {name: getattr(self, name) for name in ("rules", "regions", "cages")}
        words["sums"] = ",".join(map(str, self.sums))
        return " ".join([digits, *(f"{name}={word}" for name, word in words.items() if word)])


def outline(size: int, cells: set[int], inset: float) -> str:
    """A path round `cells`, so far inside them. A cell is 100 wide."""
    steps: set[tuple[Corner, Corner]] = set()
    for y, x in (divmod(cell, size) for cell in cells):
        steps |= set(itertools.pairwise([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]))
    left, path = sorted(step for step in steps if step[::-1] not in steps), ""
    while left:
        loop = list(left.pop(0))
        while step := next((step for step in left if step[0] == loop[-1]), None):
            left.remove(step)
            loop.append(step[1])
        points = []
        for before, (x, y), after in zip([loop[-2], *loop], loop, loop[1:], strict=False):
            right, down = after[0] - before[0], after[1] - before[1]
            if right and down:
                points.append(f"{100 * x - inset * down},{100 * y + inset * right}")
        path += f"M{' '.join(points)}Z"
    return path


def groups(labels: str) -> list[set[int]]:
    return [
        {cell for cell, own in enumerate(labels) if own == label} for label in dict.fromkeys(labels)
    ]


class Drawing:
    def __init__(self, puzzle: Puzzle, theme: list[str], is_app: bool) -> None:
        self.puzzle, self.size, self.is_app = puzzle, puzzle.size, is_app
        _, self.ground, self.thin, self.bold, self.ink, self.pen, self.cross, self.selection = theme
        self.is_dark = self.ink[1] > self.ground[1]

    def path(self, cells: set[int], style: str, inset: float = 0) -> str:
        return f"<path d='{outline(self.size, cells, inset)}' fill-rule='evenodd' {style}/>"

    def text(self, cell: int, x: float, y: float, text: object, style: str) -> str:
        row, column = divmod(cell, self.size)
        return f"<text x={100 * column + x} y={100 * row + y} {style}>{text}</text>"

    def tints(self, labels: str) -> Iterator[str]:
        """Neighbours differ."""
        chosen: dict[int, str] = {}
        for cells in groups(labels):
            near = {
                chosen.get(cell + step) for cell in cells for step in (1, -1, self.size, -self.size)
            }
            tint = next(tint for tint in TINTS if tint not in near)
            chosen |= dict.fromkeys(cells, tint)
            yield self.path(cells, f"fill={tint} opacity={0.35 if self.is_dark else 0.9} ")

    def highlight(self) -> Iterator[str]:
        size, selected = self.size, random.randrange(self.size**2)
        row, column = divmod(selected, size)
        cross = {cell for cell in range(size**2) if cell // size == row or cell % size == column}
        yield self.path(cross, f"fill={self.cross} opacity={choice([0, 1])} ")
        yield self.path({selected}, f"fill={self.selection} ")

    def further_units(self) -> Iterator[str]:
        size, far, colour = (
            self.size,
            100 * self.size,
            choice([self.pen, self.bold, "#e08030", "#888"]),
        )
        shade, is_shaded = f"fill={colour} opacity={uniform(0.15, 0.3)} ", choice([True, False])
        if "diagonal" in self.puzzle.rules and is_shaded:
            for cell in {row * size + at for row in range(size) for at in (row, size - 1 - row)}:
                yield self.path({cell}, shade)
        elif "diagonal" in self.puzzle.rules:
            dashes, width = choice(["none", "none", "9,7", "3,5"]), uniform(1.5, 4)
            style = f"stroke={colour} stroke-width={width} stroke-dasharray={dashes} opacity=0.6"
            yield f"<path d='M0,0 {far},{far}M0,{far} {far},0' {style} />"
        if "windoku" in self.puzzle.rules:
            cells = {cell for cell in range(81) if cell // 9 % 4 and cell % 9 % 4}
            line = f"fill=none stroke={colour} stroke-width={uniform(3.5, 6)} "
            if is_shaded or choice([True, False]):
                yield self.path(cells, shade)
            if not is_shaded:
                yield self.path(cells, line, choice([0, 7]))

    def lines(self, has_bold_boxes: bool) -> Iterator[str]:
        far, thin = 100 * self.size, uniform(1.2, 2.4)
        path = "".join(f"M{at},0V{far}M0,{at}H{far}" for at in range(0, far + 1, 100))
        yield f"<path d={path} stroke={self.thin} stroke-width={thin} />"
        style = f"fill=none stroke={self.bold} stroke-width={thin * uniform(1.8, 3.2)} "
        for cells in groups(self.puzzle.boxes()) if has_bold_boxes else []:
            yield self.path(cells, style)

    def cages(self, is_outlined: bool) -> Iterator[str]:
        inset, font = uniform(6.5, 11), uniform(20, 29)
        dashes = choice(["none", "none", "3,3", "6,4", "8,6", "2,5", "11,5"])
        colour = choice([self.ink, self.ink, self.pen, "#888"])
        line = (
            f"fill=none stroke={colour} stroke-width={uniform(1.2, 2.4)} stroke-dasharray={dashes} "
        )
        left, top = inset + uniform(-3, 4), inset + uniform(-3, 4)
        halo = f"stroke={self.ground} stroke-width={7 if is_outlined else 0} paint-order=stroke"
        style = f"font-size={font} fill={self.ink} font-weight={choice([400, 400, 700])} {halo}"
        for cells, total in zip(groups(self.puzzle.cages), self.puzzle.sums, strict=True):
            if is_outlined:
                yield self.path(cells, line, inset)
            yield self.text(min(cells), left, top + 0.7 * font, total, style)

    def digits(self, digits: str, givens: str) -> Iterator[str]:
        font, marked = uniform(52, 76), choice([0, 0, 0.4]) if self.is_app else 0
        top = 48 if self.puzzle.cages else 29
        for cell, (digit, given) in enumerate(zip(digits, givens, strict=True)):
            style = f"text-anchor=middle fill={self.pen if given == '.' else self.ink}"
            if digit != ".":
                yield self.text(cell, 50, 52 + 0.35 * font, digit, f"{style} font-size={font}")
            elif random.random() < marked:
                for mark in random.sample(range(self.size), random.randint(1, 4)):
                    x, y = 26 + 24 * (mark % 3), top + (87 - top) / 2 * (mark // 3)
                    yield self.text(cell, x, y, mark + 1, f"{style} font-size=20")

    def svg(self, digits: str, givens: str, side: float) -> str:
        puzzle, far = self.puzzle, 100 * self.size
        has_tints = bool(puzzle.cages or puzzle.regions) and random.random() < 0.3
        is_tint_alone = has_tints and random.random() < 0.6
        parts = [
            f"<rect width={far} height={far} fill={self.ground} />",
            *(self.tints(puzzle.cages or puzzle.regions) if has_tints else []),
            *(self.highlight() if self.is_app and not has_tints else []),
            *self.further_units(),
            *self.lines(bool(puzzle.cages) or not is_tint_alone),
            *(self.cages(not is_tint_alone) if puzzle.cages else []),
            *self.digits(digits, givens),
        ]
        frame = f"width={side} height={side} viewBox='0 0 {far} {far}' overflow=visible"
        return f"<svg {frame}>{''.join(parts)}</svg>"
