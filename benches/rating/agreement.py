#!/usr/bin/env python3
"""Compares `se` with reference ratings.

Usage: agreement.py BINARY TABLE
TABLE is tab-separated, with the columns `puzzle` and `se`.
"""

import sys
from collections import Counter

from ratings import rate, read_table


def main(binary: str, table: str) -> None:
    rows = read_table(table)
    rated = rate(binary, [row["puzzle"] for row in rows])
    pairs = [(float(row["se"]), ours["se"]) for row, ours in zip(rows, rated, strict=True)]
    gaps = [round(10 * abs(theirs - ours)) for theirs, ours in pairs]
    print(f"puzzles     {len(gaps)}")
    print(f"equal       {gaps.count(0) / len(gaps):.1%}")
    print(f"within 0.3  {sum(gap <= 3 for gap in gaps) / len(gaps):.1%}")
    misses = Counter(pair for pair, gap in zip(pairs, gaps) if gap)
    for (theirs, ours), count in misses.most_common(10):
        print(f"{count:4} rated {ours} instead of {theirs}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
