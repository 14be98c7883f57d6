"""Renders half-played games in Chromium, in fonts and themes that training does not use."""

import argparse
import json
import os
import random
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

# Debian packages, each unpacked into a folder of its name, with a regular face of each.
FONTS = {
    "lato": "Lato-Regular.*",
    "inter": "Inter-Regular.*",
    "manrope": "Manrope-Medium.*",
    "karla": "Karla-Regular.*",
    "go": "Go-Regular.*",
    "sil-charis": "CharisSIL-R*",
    "jetbrains-mono": "JetBrainsMono-Regular.*",
    "national-park": "NationalPark-Regular.*",
    "yrsa-rasa": "Yrsa-Regular.*",
}
# Page, cell, thin line, bold line, given, player's digit, row and column, selection.
THEMES = [
    "#fff #fff #bec6d4 #344861 #344861 #0a6ee0 #e2ebf3 #bbdefb",
    "#121212 #1e1e22 #3a3a40 #8a8a92 #e8e8e8 #6fb1ff #2b2b33 #2f4a72",
    "#f4ecd8 #fbf5e6 #cbbd9d #6b5434 #3d2f1b #1d7a46 #efe2c2 #f3cf7a",
    "#002b36 #073642 #2c5560 #93a1a1 #eee8d5 #d9a521 #0d4654 #1c6274",
    "#fafafa #fff #ddd #999 #111 #8a2be2 #f3eefb #ffe66d",
    "#000 #000 #333 #777 #aaa #4fd68a #161616 #3a3a3a",
    "#3d7dca #fff #999 #000 #000 #777 #f0f0f0 #ffd9a0",
    "#2e3440 #434c5e #2e3440 #20242c #eceff4 #88c0d0 #4c566a #5e6f94",
    "#ffe9ee #fff8f9 #f2c4cf #c9647e #4a2530 #d6336c #ffeef2 #ffd0dc",
    "#fff #e9edf2 #fff #fff #222 #1565c0 #d7e0ea #b4cdea",
]
# Width and height in CSS pixels, and device pixels to each.
SCREENS = [(390, 844, 3), (360, 740, 2), (1280, 800, 1), (820, 1100, 2), (420, 420, 1)]
TO_A_PAGE = 5


@dataclass
class Game:
    givens: str
    digits: str


def play(record: dict[str, str]) -> Game:
    """Fills in some digits, and in every fourth game a wrong one."""
    givens, solution = record["puzzle"], record["solution"]
    share = random.choice([0, 0.15, 0.4, 0.8])
    digits = [
        true if random.random() < share else given
        for given, true in zip(givens, solution, strict=True)
    ]
    if random.random() < 0.25:
        cell = random.choice([cell for cell in range(81) if givens[cell] == "."])
        digits[cell] = random.choice([digit for digit in "123456789" if digit != solution[cell]])
    return Game(givens, "".join(digits))


def board(game: Game, theme: list[str], side: float) -> str:
    _, ground, thin, bold, given, player, cross, selection = theme
    selected, marks = random.randrange(81), random.choice([0, 0.3, 0.9])
    gap, gutter, rim = random.choice([(1, 2, 2), (1, 3, 3), (1, 2, 0), (2, 5, 2)])
    radius, weight = random.choice([0, 0, 0, 4]), random.choice([400, 400, 700])

    def cell_at(cell: int) -> str:
        digit, is_given = game.digits[cell], game.givens[cell] != "."
        fill = cross if cell // 9 == selected // 9 or cell % 9 == selected % 9 else ground
        if cell == selected or digit == game.digits[selected] != ".":
            fill = selection
        if digit == ".":
            spots = (
                f"<span>{mark if random.random() < 0.3 else ''}</span>" for mark in range(1, 10)
            )
            digit = f"<div class=marks>{''.join(spots)}</div>" if random.random() < marks else ""
        ink = f"color:{given};font-weight:{weight}" if is_given else f"color:{player}"
        return f"<div class=cell style='background:{fill};border-radius:{radius}px;{ink}'>{digit}</div>"

    def box_at(box: int) -> str:
        first = box // 3 * 27 + box % 3 * 3
        cells = "".join(cell_at(first + at // 3 * 9 + at % 3) for at in range(9))
        return f"<div class=nine style='gap:{gap}px;background:{thin}'>{cells}</div>"

    style = f"width:{side}px;height:{side}px;gap:{gutter}px;padding:{rim}px;background:{bold}"
    size = side / 9 * random.uniform(0.55, 0.8)
    return (
        f"<div class=nine style='{style};font-size:{size}px'>{''.join(map(box_at, range(9)))}</div>"
    )


def app(game: Game, number: int, width: int, height: int) -> str:
    theme = THEMES[number % len(THEMES)].split()
    is_cropped = width == height
    side = min(width - 16, height * (1 if is_cropped else random.uniform(0.55, 0.75)))
    key = f"width:{side / 9 - 4}px;border:1px solid {theme[2]};color:{theme[5]};font-size:{side / 14}px"
    keys = "".join(f"<div class=cell style='{key}'>{digit}</div>" for digit in range(1, 10))
    parts = [
        f"<div>Sudoku {number} &emsp; Mistakes: 0/3 &emsp; 12:{10 + number % 50}</div>",
        board(game, theme, side),
        f"<div style='display:flex;gap:2px'>{keys}</div>",
    ]
    style = f"width:{width}px;height:{height}px;background:{theme[0]};color:{theme[4]}"
    font = f"font-family:held-{list(FONTS)[number % len(FONTS)]}"
    return f"<main style='{style};{font}'>{parts[1] if is_cropped else ''.join(parts)}</main>"


def style_sheet(fonts: Path) -> str:
    faces = (
        f"@font-face{{font-family:held-{name};"
        f"src:url({next((fonts / f'fonts-{name}').rglob(face)).resolve().as_uri()})}}"
        for name, face in FONTS.items()
    )
    return f"""<!doctype html><style>{"".join(faces)} body{{margin:0}}
        main{{display:flex;flex-direction:column;align-items:center;justify-content:center;gap:14px}}
        .nine,.marks{{display:grid;grid-template:repeat(3,minmax(0,1fr))/repeat(3,minmax(0,1fr))}}
        .cell,span{{display:flex;align-items:center;justify-content:center;line-height:1}}
        .marks{{width:100%;height:100%;font-size:0.4em}}</style>"""


def capture(html: str, width: int, height: int, density: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as scratch:
        page, shot = Path(scratch, "page.html"), Path(scratch, "shot.png")
        page.write_text(html)
        flags = f"""--headless --disable-gpu --disable-quic --no-first-run --disable-sync
            --disable-background-networking --disable-component-update --hide-scrollbars
            --force-device-scale-factor={density} --window-size={max(width, 500)},{height + 200}""".split()
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags.append("--no-sandbox")
        files = [f"--user-data-dir={scratch}/profile", f"--screenshot={shot}", page.as_uri()]
        subprocess.run(["chromium", *flags, *files], check=True, capture_output=True)
        return Image.open(shot).convert("RGB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("sudoku", "fonts", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="1 is for tuning, and 2 for the test")
    args = parser.parse_args()
    random.seed(args.seed)
    puzzles = subprocess.check_output(
        [args.sudoku, "generate", f"--count={args.count}", f"--seed={args.seed}"]
    )
    records = subprocess.check_output([args.sudoku, "solve", "--format=json"], input=puzzles)
    games = [play(json.loads(line)) for line in records.splitlines()]
    args.out.mkdir(parents=True, exist_ok=True)
    labels = []
    for first in range(0, len(games), TO_A_PAGE):
        width, height, density = SCREENS[first // TO_A_PAGE % len(SCREENS)]
        numbers = range(first, min(first + TO_A_PAGE, len(games)))
        apps = "".join(app(games[number], number, width, height) for number in numbers)
        page = capture(style_sheet(args.fonts) + apps, width, height * TO_A_PAGE, density)
        for place, number in enumerate(numbers):
            name = f"{number}.{random.choice(['png', 'png', 'jpg', 'webp'])}"
            top = place * height * density
            page.crop((0, top, width * density, top + height * density)).save(args.out / name)
            game = games[number]
            labels.append(f"Screenshots\t{name}\t{game.digits}\t{game.givens}\n")
    (args.out / "labels.tsv").write_text("".join(labels))


if __name__ == "__main__":
    main()
