"""Cuts labelled patches from the training splits and from drawn grids, into a file for train.py."""

import argparse
import csv
import itertools
import random
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import render
import sheet
import splits
from cages import Cages
from glyphs import mnist
from numpy.typing import NDArray
from PIL import Image

# The height and width of each kind of patch, as in cells.rs.
CELL, CORNER, EDGE = (32, 32), (32, 48), (24, 32)
UNKNOWN = -1
DRAWN, WICHT, WICHT_MIXED, KUBIESA, DRAWN_KILLER = range(5)


@dataclass
class Labelled:
    file: bytes
    source: int
    # Photos of one sheet share a number.
    sheet: int
    is_held_out: bool
    corners: NDArray[np.float64]
    digits: NDArray[np.int64]
    is_written: NDArray[np.int64]
    span: float = 1
    cages: Cages | None = None


def as_stored(picture: Path) -> bytes:
    """Without its EXIF tag: the labels are for the pixels as stored."""
    return picture.read_bytes().replace(b"Exif\0\0", b"None\0\0", 1)


def wicht(folder: Path) -> Iterator[Labelled]:
    with (folder / "outlines_sorted.csv").open() as file:
        outlines = {Path(row[0]).name: row[1:] for row in csv.reader(file)}
    for number, (plain, is_held_out) in enumerate(splits.wicht(folder).items()):
        # Which way up the outline of a turned photo is meant is not known.
        if plain.name not in outlines or Image.open(plain).getexif().get(274, 1) > 1:
            continue
        corners = np.array(outlines[plain.name], float).reshape(4, 2) / Image.open(plain).size
        givens = np.loadtxt(plain.with_suffix(".dat"), int, skiprows=2).ravel()
        for picture, source in ((plain, WICHT), (folder / "mixed" / plain.name, WICHT_MIXED)):
            if picture.exists():
                digits = np.loadtxt(picture.with_suffix(".dat"), int, skiprows=2).ravel()
                labels = digits, (digits != givens).astype(int)
                yield Labelled(as_stored(picture), source, number, is_held_out, corners, *labels)


def kubiesa(folder: Path) -> Iterator[Labelled]:
    rows = splits.kubiesa_rows(folder, "train", "val")
    sheets = [row[2] for row in rows.values()]
    for picture, is_held_out in splits.kubiesa(folder).items():
        number = sheets.index(rows[picture][2])
        corners = np.array(rows[picture][5:13], float).reshape(4, 2)[[0, 3, 2, 1]]
        # The label 10 is a cell with pencil marks.
        digits = np.loadtxt(picture.parents[1] / "labels" / f"{picture.stem}.txt", int) % 10
        labels = digits.ravel(), np.full(81, UNKNOWN)
        yield Labelled(as_stored(picture), KUBIESA, number, is_held_out, corners, *labels)


def drawn(fonts: Path, mnist_folder: Path, count: int) -> Iterator[Labelled]:
    """Three in five are killers, and a few are held out."""
    pictures, digits = mnist(mnist_folder)
    samples = [pictures[digits == digit] for digit in range(10)]
    corners = np.abs(np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) - sheet.MARGIN / sheet.SIDE)
    for number in range(count):
        cages = Cages() if number % 5 < 3 else None
        if sheet.chance(0.55 if cages else 0.33):
            drawing = render.screen(fonts, cages)
        else:
            drawing = render.paper(fonts, samples, cages)
        rough = corners + np.random.normal(0, 0.03 * sheet.CELL / sheet.SIDE, (4, 2))
        labels = np.array(drawing.digits), np.array(drawing.is_written, int)
        source, is_held_out = DRAWN_KILLER if cages else DRAWN, number < count // 50
        yield Labelled(
            drawing.jpeg, source, number, is_held_out, rough, *labels, drawing.span, cages
        )


def cut(cutter: subprocess.Popen[bytes], picture: Labelled) -> dict[str, NDArray[np.generic]]:
    """Each kind of patch, and its labels. Those end with the source, sheet and split."""
    assert cutter.stdin and cutter.stdout
    cells, cages = len(picture.digits), picture.cages
    size = round(cells**0.5)
    edges = 2 * size * (size - 1)
    numbers = [len(picture.file), size, picture.span, *picture.corners.ravel()]
    cutter.stdin.write(" ".join(map(str, numbers)).encode() + b"\n" + picture.file)
    cutter.stdin.flush()
    kinds = {
        "cells": (CELL, np.stack([picture.digits, picture.is_written], 1)),
        "sums": (CORNER, np.array(cages.sums if cages else [0] * cells)[:, None]),
        "outlines": (EDGE, np.array(cages.outlined() if cages else [(0, 0)] * edges, int)),
    }
    arrays = {}
    for name, ((height, width), labels) in kinds.items():
        pixels = cutter.stdout.read(len(labels) * height * width)
        origin = np.tile([picture.source, picture.sheet, picture.is_held_out], (len(labels), 1))
        arrays[name] = np.frombuffer(pixels, np.int8).reshape(len(labels), height, width)
        arrays[f"{name}_labels"] = np.hstack([labels, origin])
    return arrays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("cutter", "wicht", "kubiesa", "mnist", "fonts", "out"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("--drawn", type=int, default=7000, help="how many grids to draw")
    args = parser.parse_args()
    random.seed(1)
    np.random.seed(1)
    arrays = defaultdict(list)
    sources = drawn(args.fonts, args.mnist, args.drawn), wicht(args.wicht), kubiesa(args.kubiesa)
    with subprocess.Popen([args.cutter], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cutter:
        for picture in itertools.chain(*sources):
            for name, array in cut(cutter, picture).items():
                arrays[name].append(array)
    np.savez(
        args.out,
        allow_pickle=False,
        **{name: np.concatenate(parts) for name, parts in arrays.items()},
    )


if __name__ == "__main__":
    main()
