"""Passes on the output of check-steps or check-teaching, and fails if a figure is over its limit.

Usage: check-steps FILE | limits.py "NAME=LIMIT ..."
"""

import json
import sys


def main() -> int:
    report = sys.stdin.read()
    print(report, end="")
    figures: dict[str, float] = json.loads(report.splitlines()[-1])
    limits = dict(limit.split("=") for limit in sys.argv[1].split())
    over = [name for name, limit in limits.items() if figures[name] > float(limit)]
    for name in over:
        print(f"{name} is {figures[name]}, over its limit of {limits[name]}")
    return 1 if over else 0


if __name__ == "__main__":
    sys.exit(main())
