"""Renders killers and other grids in Chromium, as screenshots and as photos, in held-out fonts."""

import argparse
import json
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from camera import photo_of
from drawing import Drawing, Puzzle
from screenshots import FONTS, THEMES, capture, style_sheet

# The flags of `generate` for each kind, taken in turn.
KINDS = {
    "Killers": ["--killer"] * 4 + ["--killer --size=6"],
    "Small grids": [f"--size={size}" for size in (4, 6, 6, 8)]
    + [f"--size={size} --regions=random" for size in (5, 6, 7)],
    "Diagonals": ["--rules=diagonal"],
    "Windokus": ["--rules=windoku"],
    "Jigsaws": ["--regions=random"],
}
# With the colours of a theme.
PAPERS = [
    "#fff #fff #000 #000 #000 #000 #fff #fff",
    "#eee9dc #eee9dc #555 #222 #222 #246 #fff #fff",
    "#dfe7f0 #fff #7890b0 #1c3d70 #111 #b22 #fff #fff",
]
# Width and height in CSS pixels, and device pixels to each. A square one is cropped to its grid.
SCREENS = [(390, 700, 3), (360, 640, 2), (1100, 720, 1), (600, 600, 1), (450, 450, 2)]
PAGE = (560, 700, 2)
TO_A_PAGE = 5


def puzzles(sudoku: Path, flags: list[str], seed: int) -> Iterator[Puzzle]:
    for number, words in enumerate(flags):
        command = [str(sudoku), "generate", f"--seed={1000 * seed + number}", *words.split()]
        line = subprocess.check_output(command)
        record = json.loads(subprocess.check_output([sudoku, "show", "--format=json"], input=line))
        solution = subprocess.check_output([sudoku, "solve"], input=line).decode().split()[0]
        fields = {name: record[name] for name in record.keys() & Puzzle.__annotations__}
        yield Puzzle(solution=solution, **fields)


def filled(digits: str, solution: str, share: float) -> str:
    pairs = zip(digits, solution, strict=True)
    return "".join(true if random.random() < share else digit for digit, true in pairs)


def scene(puzzle: Puzzle, width: int, height: int, is_app: bool) -> tuple[str, str]:
    """Its HTML, and its label."""
    theme = random.choice(THEMES if is_app else PAPERS).split()
    givens = filled(
        puzzle.puzzle, puzzle.solution, random.choice([0, 0, 0.2]) if puzzle.cages else 0
    )
    digits = filled(givens, puzzle.solution, random.choice([0, 0, 0.3, 0.8]) if is_app else 0)
    side = width - random.choice([0, 1, 8]) if width == height else min(0.92 * width, 0.8 * height)
    parts = [Drawing(puzzle, theme, is_app).svg(digits, givens, side)]
    if width != height:
        parts = [
            f"<div>No. {random.randrange(999)} &emsp; Medium</div>",
            *parts,
            "<div>1 2 3 4 5 6</div>",
        ]
    style = f"width:{width}px;height:{height}px;background:{theme[0]};color:{theme[4]}"
    font = f"font-family:held-{random.choice(list(FONTS))};overflow:hidden"
    html = f"<main style='{style};{font}'>{''.join(parts)}</main>"
    return html, f"{puzzle.line(digits)}\t{givens}"


def render(args: argparse.Namespace, kind: str, is_app: bool) -> Iterator[str]:
    flags = [KINDS[kind][number % len(KINDS[kind])] for number in range(args.count)]
    chosen = list(puzzles(args.sudoku, flags, 2 * args.seed + is_app))
    title = f"{kind}, {'screenshots' if is_app else 'photos'}"
    for first in range(0, args.count, TO_A_PAGE):
        width, height, density = SCREENS[first // TO_A_PAGE % len(SCREENS)] if is_app else PAGE
        scenes = [scene(puzzle, width, height, is_app) for puzzle in chosen[first:][:TO_A_PAGE]]
        html = style_sheet(args.fonts) + "".join(html for html, _ in scenes)
        page = capture(html, width, height * TO_A_PAGE, density)
        for place, (_, label) in enumerate(scenes):
            top, stem = place * height * density, f"{kind.split()[0].lower()}-{first + place}"
            picture = page.crop((0, top, width * density, top + height * density))
            name = f"{stem}.{random.choice(['png', 'jpg'])}" if is_app else f"{stem}-photo.jpg"
            (picture if is_app else photo_of(picture)).save(args.out / name)
            yield f"{title}\t{name}\t{label}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("sudoku", "fonts", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--count", type=int, default=40, help="of each kind and form")
    parser.add_argument("--seed", type=int, default=1, help="1 is for tuning, and 2 for the test")
    args = parser.parse_args()
    random.seed(args.seed)
    np.random.seed(args.seed)
    args.out.mkdir(parents=True, exist_ok=True)
    labels = [
        line for kind in KINDS for is_app in (True, False) for line in render(args, kind, is_app)
    ]
    (args.out / "labels.tsv").write_text("".join(labels))


if __name__ == "__main__":
    main()
