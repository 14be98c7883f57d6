"""Which of the public training photos are held out for tuning. The benchmark asks this too."""

import csv
from pathlib import Path


def wicht_givens(picture: Path) -> str:
    return "".join("".join(picture.with_suffix(".dat").read_text().splitlines()[2:]).split())


def wicht(folder: Path) -> dict[Path, bool]:
    """Each photo of `v2_train`, and whether it is held out: all photos of every fifth puzzle are."""
    names = (folder / "datasets/v2_train.desc").read_text().split()
    return every_fifth({folder / name: wicht_givens(folder / name) for name in names})


def kubiesa_rows(folder: Path, *splits: str) -> dict[Path, list[str]]:
    """The photos of these splits, each with its row of the metadata."""
    rows: dict[Path, list[str]] = {}
    for split in (folder / "datasets/end_to_end" / name for name in splits):
        with (split / "metadata.csv").open() as file:
            rows |= {split / "images" / row[0]: row for row in list(csv.reader(file))[1:]}
    return rows


def kubiesa(folder: Path) -> dict[Path, bool]:
    """The same for `train` and `val`."""
    rows = kubiesa_rows(folder, "train", "val")
    return every_fifth({picture: row[2] for picture, row in rows.items()})


def every_fifth(puzzles: dict[Path, str]) -> dict[Path, bool]:
    held_out = list(dict.fromkeys(puzzles.values()))[4::5]
    return {picture: puzzle in held_out for picture, puzzle in puzzles.items()}
