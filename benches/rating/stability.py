#!/usr/bin/env python3
"""Counts the ratings that change when puzzles are relabelled, shuffled and transposed.

Usage: stability.py BINARY FILE
FILE has one puzzle per line.
"""

import random
import sys
from pathlib import Path

from ratings import rate


def shuffled(items: list[int], rng: random.Random) -> list[int]:
    return sorted(items, key=lambda _: rng.random())


def line_order(rng: random.Random) -> list[int]:
    chutes = shuffled([0, 3, 6], rng)
    return [line for first in chutes for line in shuffled([first, first + 1, first + 2], rng)]


def disguised(puzzle: str, rng: random.Random) -> str:
    names = {str(old): str(new) for old, new in enumerate(shuffled(list(range(1, 10)), rng), 1)}
    rows, columns = line_order(rng), line_order(rng)
    cells = [9 * row + column for row in rows for column in columns]
    if rng.random() < 0.5:
        cells = [cell % 9 * 9 + cell // 9 for cell in cells]
    return "".join(names.get(puzzle[cell], ".") for cell in cells)


def main(binary: str, file: str) -> None:
    puzzles = Path(file).read_text().split()
    rng = random.Random(0)
    disguises = [disguised(puzzle, rng) for puzzle in puzzles]
    pairs = list(zip(rate(binary, puzzles), rate(binary, disguises), strict=True))
    for field in ("grade", "hardest", "se", "minutes", "hurdles"):
        changed = sum(before[field] != after[field] for before, after in pairs)
        print(f"{field:8} changes for {changed} of {len(pairs)}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
