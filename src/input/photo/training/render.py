"""Draws grids for training, as on paper or on a screen. Their digits need not make a puzzle."""

import random
from dataclasses import dataclass
from pathlib import Path
from random import choice, gauss, randint, uniform

import numpy as np
from cages import Cages
from glyphs import COMMON_FONTS, PRINT_FONTS, Hand, pick_face, typeset
from numpy.typing import NDArray
from PIL import ImageOps
from sheet import CELL, CELLS, Place, Sheet, as_jpeg, chance, photographed

# The program enlarges smaller digits to this height, in cells.
LEAST_USUAL_HEIGHT = 0.46


@dataclass
class Drawing:
    jpeg: bytes
    digits: list[int]
    is_written: list[bool]
    # How much of a cell its patch takes in.
    span: float = 1


def mark_places(is_in_order: bool) -> list[tuple[int, Place]]:
    """Pencil marks: as on a keypad, in the corners, or in a row."""
    digits = sorted(random.sample(range(1, 10), choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9])))
    if is_in_order:
        return [(d, (((d - 1) % 3 - 1) * 0.29, ((d - 1) // 3 - 1) * 0.29)) for d in digits]
    if chance(0.3):
        corners = [(-0.3, -0.29), (0.3, -0.29), (-0.3, 0.29), (0.3, 0.29)]
        return list(zip(digits, corners, strict=False))
    digits = digits[:4]
    y = choice([-0.28, -0.25, -0.2, 0.27, *([0, 0] if len(digits) > 1 else [])])
    step = min(uniform(0.19, 0.3), 0.85 / len(digits))
    left = -0.3 if y and chance(0.5) else -step * (len(digits) - 1) / 2
    return [(digit, (left + index * step, y)) for index, digit in enumerate(digits)]


def some_faces(fonts: Path) -> list[Path]:
    return [pick_face(fonts, COMMON_FONTS + PRINT_FONTS) for _ in range(4)]


def random_digits(empty: float, cages: Cages | None) -> list[int]:
    empty = choice([1, 0.8, 0.5, 0.3, 0.2]) if cages else empty
    return [0 if chance(empty) else randint(1, 9) for _ in range(CELLS)]


def limits(cages: Cages | None) -> tuple[float, float]:
    """The fewest pixels to a cell and the most blur that leave the smallest print legible."""
    return (5.5 / cages.height, 0.13 * cages.height) if cages else (17, 0.055)


def screen(fonts: Path, cages: Cages | None) -> Drawing:
    is_dark = chance(0.35)

    def shade(contrast: float) -> int:
        return round(ground + contrast * ((255 if is_dark else 0) - ground))

    ground = randint(0, 70) if is_dark else choice([255, randint(200, 255)])
    is_small = not cages and chance(0.15)
    sheet, height = Sheet(ground), uniform(0.19, 0.36) if is_small else uniform(0.35, 0.72)
    faces, digits = some_faces(fonts), random_digits(0.3, cages)
    offset, is_in_order = (gauss(0, 0.015), gauss(0, 0.06 * height)), chance(0.7)
    if cages:
        cages.tint(sheet, shade)
        offset = offset[0] + choice([0, 0, 0.04]), offset[1] + choice([0, 0, 0.07])
    tinted, marked = choice([0.05, 0.3, 0.5]), choice([0, 0.3, 0.7]) if cages else 0.65
    inks = []
    for cell in range(CELLS):
        is_inverse = chance(0.01 if cages else 0.06)
        inks.append(ground if is_inverse else shade(choice([uniform(0.8, 1), uniform(0.45, 1)])))
        if is_inverse or chance(tinted):
            fill = shade(uniform(0.4, 0.9) if is_inverse else uniform(0.03, 0.25))
            inset, radius = choice([(0, 0)] * (8 if cages else 2) + [(4, 8), (5, CELL // 2)])
            sheet.draw.rounded_rectangle(sheet.square(cell, inset), radius, fill)
        elif chance(0.01 if cages else 0.04):
            frame = sheet.square(cell, randint(0, 4))
            sheet.draw.rounded_rectangle(frame, choice([0, 8, 36]), None, shade(0.6), randint(3, 7))
    if chance(0.12):
        sheet.cross(shade(uniform(0.15, 0.8)))
    # Between tiles, the lines may be the darker even in a dark theme.
    has_tiles = is_dark and ground > 25 and chance(0.25)
    thin = ground // 3 if has_tiles else shade(uniform(0.12, 0.7))
    bold = 0 if has_tiles else shade(uniform(0.3, 1))
    sheet.rule((thin, choice([1, 1, 2, 2, 3] if cages else [1, 2, 3, 4])), (bold, randint(2, 7)))
    if cages:
        cages.draw(sheet, shade, faces)
    gives_way = chance(0.75)
    for cell, (digit, ink) in enumerate(zip(digits, inks, strict=True)):
        face = choice(faces)
        if digit:
            sheet.put(typeset(face, digit), cell, offset, height * uniform(0.95, 1.05), ink)
        elif chance(marked):
            small = min(uniform(0.12, 0.2 if cages else 0.26), (0.7 if is_small else 0.52) * height)
            for mark, at in mark_places(is_in_order):
                place = cages.beside_sum(at) if cages and (gives_way or cages.sums[cell]) else at
                sheet.put(typeset(face, mark), cell, place, small, ink)
    pitch, blur = (7 / height, 0.1 * height) if is_small else limits(cages)
    image = sheet.shrunk(pitch)
    image = photographed(image, blur) if chance(0.15) else image
    span = 1 if cages else min(1, height / LEAST_USUAL_HEIGHT * uniform(0.9, 1.15))
    return Drawing(as_jpeg(image, randint(60, 98)), digits, [False] * CELLS, span)


def paper(fonts: Path, samples: list[NDArray[np.uint8]], cages: Cages | None) -> Drawing:
    ground, ink = randint(170, 250), randint(0, 90)

    def shade(contrast: float) -> int:
        return round(ground + contrast * (ink - ground))

    sheet, hand, faces = Sheet(ground), Hand(fonts, samples), some_faces(fonts)
    height, stretch, offset = uniform(0.38, 0.74), uniform(0.88, 1.12), gauss(0, 0.035)
    hand_height, pressure = uniform(0.42, 0.78), uniform(0.45, 1)
    show_through, shading = choice([0, 0, uniform(0.03, 0.16)]), choice([0, 0, uniform(0.65, 0.95)])
    digits, marked = random_digits(0.22, cages), choice([0, 0.4]) if cages else 0.5
    is_written = [digit > 0 and chance(0.6) for digit in digits]

    def pencil_marks(cell: int, opacity: float, largest: float) -> None:
        small = uniform(0.17, min(largest, 0.6 * hand_height))
        for mark, (x, y) in mark_places(chance(0.3)):
            at = x + gauss(0, 0.02), y + gauss(0, 0.025)
            at = cages.beside_sum(at) if cages and cages.sums[cell] else at
            sheet.put(hand.write(mark), cell, at, small, ink, 1, opacity)

    for cell in range(CELLS):
        if shading and chance(0.4):
            sheet.draw.rectangle(sheet.square(cell), round(ground * shading))
    if cages:
        cages.tint(sheet, shade)
    if chance(0.1):
        sheet.cross(shade(uniform(0.25, 1)))
    thin = randint(ink, ground - 50), choice([1, 1, 2, 2, 3] if cages else [1, 2, 3, 4])
    sheet.rule(thin, (ink, randint(3, 7 if cages else 10)))
    if cages:
        cages.draw(sheet, shade, faces)
    for cell, digit in enumerate(digits):
        if show_through and chance(0.5):
            behind = ImageOps.mirror(typeset(faces[0], randint(1, 9)))
            sheet.put(behind, cell, (gauss(0, 0.2), gauss(0, 0.2)), height, ink, 1, show_through)
        if digit and not is_written[cell]:
            sheet.put(typeset(choice(faces), digit), cell, (0, offset), height, ink, stretch)
            continue
        if chance(0.08):
            erased = uniform(0.04, 0.15) * pressure
            sheet.put(hand.write(randint(1, 9)), cell, (gauss(0, 0.08), 0), 0.6, ink, 1, erased)
        if digit:
            if chance(0.1):
                pencil_marks(cell, pressure * uniform(0.2, 0.9), 0.22)
            at, size = (gauss(0, 0.06), gauss(0, 0.05)), hand_height * uniform(0.85, 1.15)
            sheet.put(hand.write(digit), cell, at, size, ink, uniform(0.8, 1.25), pressure)
        elif chance(marked):
            pencil_marks(cell, pressure, 0.33)
        elif chance(0.15):
            x, y = (corner + randint(8, CELL - 8) for corner in sheet.square(cell)[:2])
            sheet.draw.line((x, y, x + randint(-6, 6), y + randint(1, 6)), ink, randint(1, 4))
    pitch, blur = limits(cages)
    image = photographed(sheet.shrunk(pitch), blur)
    return Drawing(as_jpeg(image, randint(50 if cages else 35, 92)), digits, is_written)
