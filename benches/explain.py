#!/usr/bin/env python3
"""Times explaining, rating and generating on one thread, beside peers. Prints Markdown tables.

docs/performance.md has the method and the results.
"""

import argparse
import os
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

Command = Sequence[str]


def cpu_seconds(command: Command) -> float:
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        raise SystemExit(f"{shlex.join(command)} failed")
    return usage.ru_utime + usage.ru_stime


def wall_seconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def best_of(runs: int, commands: Sequence[Command]) -> list[float]:
    """The commands take turns, so that a busy spell of the machine hits all of them."""
    rounds = [[cpu_seconds(command) for command in commands] for _ in range(runs)]
    return [min(times) for times in zip(*rounds)]


def print_header(title: str, names: Sequence[str]) -> None:
    print(f"\n{title}\n\n| {' | '.join(names)} |\n|---|{'--:|' * (len(names) - 1)}")


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def throughput(sudoku: str, rater: str, sets: Sequence[Path], runs: int) -> None:
    jobs = ["solve --format json --path plain", "solve --format json", "rate --format line"]
    print_header("ms of CPU time for each puzzle (times faster than the peer)", ["Set", "Peer", *jobs])
    for source in sets:
        # A peer may write its results beside its input.
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(shutil.copy(source, Path(scratch, "puzzles.txt")))
            peer = shlex.split(rater.format(input=copy, stem=copy.with_suffix("")))
            ours = [[sudoku, *job.split(), "--threads", "1", str(copy)] for job in jobs]
            count = len(copy.read_text().splitlines())
            base, *times = (1000 * seconds / count for seconds in best_of(runs, [peer, *ours]))
        print_row(source.stem, f"{base:.2f}", *(f"{ms:.2f} ({base / ms:.1f}×)" for ms in times))


def latency(sudoku: str, sets: Sequence[Path], runs: int) -> None:
    print_header("ms until one puzzle is explained, process start included", ["Set", "Median", "99%", "Slowest"])
    for source in sets:
        commands = [[sudoku, "solve", "--threads", "1", puzzle] for puzzle in source.read_text().splitlines()]
        times = sorted(1000 * min(wall_seconds(command) for _ in range(runs)) for command in commands)
        marks = [statistics.median(times), times[len(times) * 99 // 100], times[-1]]
        print_row(source.stem, *(f"{ms:.1f}" for ms in marks))


def generating(sudoku: str, generator: str, runs: int) -> None:
    counts = [200, 20_000, 20]
    ours = [sudoku, "generate", "--threads", "1", "--seed", "1", "--format", "line", "--count"]
    commands = [
        shlex.split(generator.format(count=counts[0])),
        [*ours, str(counts[1]), "--symmetry", "none"],
        [*ours, str(counts[2]), "--needs", "x-wing"],
    ]
    base, plain, x_wing = (1000 * seconds / count for seconds, count in zip(best_of(runs, commands), counts))
    print_header("ms of CPU time for each new puzzle", ["Peer", "--symmetry none", "--needs x-wing"])
    print_row(f"{base:.2f}", f"{plain:.3f} ({base / plain:.0f}×)", f"{x_wing:.0f}")


def generating_layouts(sudoku: str, solo: str, runs: int) -> None:
    """Solo stops digging at its level: by default the easiest, and with `du` one that needs guessing."""
    layouts = [
        ("--size 6", 20_000, [("2x3", 1000), ("2x3du", 4)]),
        ("--rules diagonal", 2000, [("3x3x", 400), ("3x3xdu", 4)]),
        ("--regions random", 1000, [("9j", 40), ("9jdu", 4)]),
    ]
    generate = [sudoku, "generate", "--threads", "1", "--seed", "1", "--format", "line", "--count"]
    print_header("ms of CPU time for each new puzzle (times as long)", ["Flags", "Ours", "Solo", "Solo, du"])
    for flags, count, levels in layouts:
        peers = [[*shlex.split(solo), "--generate", str(number), level] for level, number in levels]
        seconds, *others = best_of(runs, [[*generate, str(count), *flags.split()], *peers])
        ours = 1000 * seconds / count
        theirs = (1000 * other / number for other, (_, number) in zip(others, levels))
        print_row(flags, f"{ours:.3f}", *(f"{ms:.2f} ({ms / ours:.1f}×)" for ms in theirs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sudoku", help="the release binary")
    parser.add_argument("sets", nargs="*", type=Path, help="files of proper puzzles, one to a line")
    parser.add_argument("--rater", help="a peer's command; {input} is the file, {stem} the same without .txt")
    parser.add_argument("--generator", help="a peer's command; {count} is the number of puzzles")
    parser.add_argument("--solo", help="the command of Simon Tatham's Solo, to time generating other grids")
    parser.add_argument("--latency", action="store_true", help="also time each puzzle in a process of its own")
    parser.add_argument("--runs", type=int, default=3, help="the best run counts")
    options = parser.parse_args()
    if options.rater:
        throughput(options.sudoku, options.rater, options.sets, options.runs)
    if options.latency:
        latency(options.sudoku, options.sets, options.runs)
    if options.generator:
        generating(options.sudoku, options.generator, options.runs)
    if options.solo:
        generating_layouts(options.sudoku, options.solo, options.runs)


if __name__ == "__main__":
    main()
