"""Counts the pictures whose puzzle `sudoku` reads right. docs/maintainers/photos.md has the method."""

import argparse
import json
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "src/input/photo/training"))
import splits

LAYOUT = ("rules", "regions", "cages", "sums")


@dataclass
class Case:
    title: str
    picture: Path
    # The puzzle's line, with all digits that the picture shows.
    line: str
    givens: str = ""


def cells(labels: Path, header_lines: int = 0) -> str:
    """0 is an empty cell, and 10 one with pencil marks."""
    words = " ".join(labels.read_text().splitlines()[header_lines:]).split()
    return "".join("." if word in ("0", "10") else word for word in words)


def held_out(split: dict[Path, bool]) -> list[Path]:
    return [picture for picture, is_held_out in split.items() if is_held_out]


def wicht(folder: Path, is_test: bool) -> Iterator[Case]:
    for title, place, stem in (
        ("Wicht", "images", "v2"),
        ("Wicht, filled in", "mixed", "v2_mixed"),
    ):
        tests = map(Path, (folder / f"datasets/{stem}_test.desc").read_text().split())
        for name in (path.name for path in (tests if is_test else held_out(splits.wicht(folder)))):
            picture = folder / place / name
            givens = cells((folder / "images" / name).with_suffix(".dat"), 2)
            yield Case(title, picture, cells(picture.with_suffix(".dat"), 2), givens)


def kubiesa(folder: Path, is_test: bool) -> Iterator[Case]:
    tests = splits.kubiesa_rows(folder, "test")
    for picture in tests if is_test else held_out(splits.kubiesa(folder)):
        yield Case("Kubiesa", picture, cells(picture.parents[1] / "labels" / f"{picture.stem}.txt"))


def labelled(folder: Path) -> Iterator[Case]:
    for row in (folder / "labels.tsv").read_text().splitlines():
        title, name, line, givens = row.split("\t")
        yield Case(title, folder / name, line, givens)


def ask(sudoku: Path, *words: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sudoku, *words], capture_output=True, text=True, check=False)


def is_solved_wrongly(sudoku: Path, case: Case) -> bool:
    """Whether `solve` succeeds with another solution than the label has."""
    digits, *layout = case.line.split()
    label = " ".join([case.givens or digits, *layout])
    answer, truth = (ask(sudoku, "solve", "--format=line", each) for each in (case.picture, label))
    return answer.returncode == 0 and answer.stdout.split()[:1] != truth.stdout.split()[:1]


def measure(sudoku: Path, case: Case, is_verbose: bool) -> dict[str, int]:
    record, truth = (
        json.loads(ask(sudoku, "show", "--format=json", puzzle).stdout)
        for puzzle in (case.picture, case.line)
    )
    digits, unsure = record.get("puzzle"), record.get("unsure", [])
    size = round(len(truth["puzzle"]) ** 0.5)
    wrong = {
        f"r{cell // size + 1}c{cell % size + 1}": f"{true} as {read}"
        for cell, (true, read) in enumerate(zip(truth["puzzle"], digits or "", strict=False))
        if true != read
    }
    parts = [part for part in ("puzzle", *LAYOUT) if record.get(part) != truth.get(part)]
    counts = {
        "pictures": 1,
        "right": not parts,
        "refused": digits is None,
        "solved wrongly": bool(parts) and is_solved_wrongly(sudoku, case),
        "wrong with nothing unsure": bool(digits and parts) and not unsure,
        "wrong cells": len(wrong),
        "of them unsure": len(wrong.keys() & unsure),
        "right with something unsure": not parts and bool(unsure),
    }
    if case.givens:
        counts["givens right"] = record.get("givens", digits) == case.givens
    if is_verbose and parts:
        fault = f"{parts} {dict(list(wrong.items())[:6])} {unsure}" if digits else record["message"]
        print(" ", case.picture, fault, "SOLVED WRONGLY" * counts["solved wrongly"], flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sudoku", type=Path, help="the binary")
    parser.add_argument("folders", type=Path, nargs="*", help="pictures with a labels.tsv")
    parser.add_argument("--wicht", type=Path, help="a checkout of wichtounet/sudoku_dataset")
    parser.add_argument("--kubiesa", type=Path, help="a checkout of AlexKubiesa/sudoku-scanner")
    parser.add_argument(
        "--test", action="store_true", help="their test splits, not those for tuning"
    )
    parser.add_argument("--only", default="", help="the sets with this in their title")
    parser.add_argument("--verbose", action="store_true", help="list each miss")
    args = parser.parse_args()
    cases = [
        *(wicht(args.wicht, args.test) if args.wicht else []),
        *(kubiesa(args.kubiesa, args.test) if args.kubiesa else []),
        *(case for folder in args.folders for case in labelled(folder)),
    ]
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for case in (case for case in cases if args.only in case.title):
        counts = measure(args.sudoku, case, args.verbose)
        tallies[case.title].update({name: int(count) for name, count in counts.items()})
    for title, tally in tallies.items():
        print(f"{title}:", ", ".join(f"{count} {name}" for name, count in tally.items()))


if __name__ == "__main__":
    main()
