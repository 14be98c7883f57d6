"""What the rating tools share: reading a table, and running `sudoku rate`."""

import csv
import json
import subprocess
from typing import Any

Rating = dict[str, Any]


def read_table(path: str) -> list[dict[str, str]]:
    """The rows of a tab-separated file with a header line."""
    with open(path, newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def rate(binary: str, puzzles: list[str]) -> list[Rating]:
    command = [binary, "rate", "--format", "json"]
    run = subprocess.run(command, input="\n".join(puzzles), stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in run.stdout.splitlines()]
