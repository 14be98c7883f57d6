"""Compares `sudoku check` with tables of puzzles and their `solutions` (and `status`, if given).

Usage: statuses.py BINARY TABLE.tsv...
"""

import csv
import json
import subprocess
import sys

LIMIT = 100_000


def mismatches(binary: str, path: str) -> int:
    with open(path, encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    puzzles = "".join(row["puzzle"] + "\n" for row in rows)
    command = [binary, "check", "--format", "json", "--limit", str(LIMIT)]
    output = subprocess.run(command, input=puzzles, capture_output=True, text=True, check=False).stdout
    wrong = 0
    for row, record in zip(rows, map(json.loads, output.splitlines()), strict=True):
        # A count may read "over 1000000".
        solutions = min(int(row["solutions"].split()[-1]), LIMIT)
        if record["solutions"] != solutions or record["status"] != row.get("status", record["status"]):
            wrong += 1
            print(f"{row['puzzle']}: {record['status']} with {record['solutions']} solutions")
    print(f"{path}: {len(rows)} puzzles, {wrong} wrong")
    return wrong


if __name__ == "__main__":
    sys.exit(1 if sum(mismatches(sys.argv[1], path) for path in sys.argv[2:]) else 0)
