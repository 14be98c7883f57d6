"""Digits as ink masks: from fonts, from MNIST, and from pen strokes of our own."""

import random
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

# Debian packages, each unpacked into a folder of its name. The benchmark's fonts are not among them.
PRINT_FONTS = """liberation2 urw-base35 roboto-unhinted open-sans crosextra-carlito crosextra-caladea
    cantarell clear-sans comic-neue cabin quicksand comfortaa dosis league-spartan linuxlibertine
    oldstandard paratype roboto-slab vollkorn firacode hack inconsolata jura play oxygen tuffy
    yanone-kaffeesatz adf-gillius adf-universalis b612 sil-andika dejavu-core courier-prime sora
    bebas-neue"""
COMMON_FONTS = "liberation2 urw-base35 roboto-unhinted open-sans " * 3
HAND_FONTS = """breip dkg-handwriting humor-sans rufscript tlwg-purisa-ttf sjfonts bwht tomsontalks
    smc-chilanka kristi ecolier-court yusei-magic kiloji seto"""
# Symbols, ornaments and outlines, which share packages with ordinary faces.
NOT_DIGITS = ("D050000L", "StandardSymbols", "Z003", "_K", "_I.", "Initials", "Hairline", "-ex.")

# Ways to write each digit. A pair of figures is a point on a 10 by 10 board. A curve runs through
# the points, with a corner at a comma; the pen is lifted at a slash.
STROKES = {
    1: ["50 59", "23 50,50 59", "15 60,60 59", "32 50,50 59/29 89", "23 50,50 59/19 99", "60 49",
        "06 43 70,70 59", "07 60,60 89", "14 52 70,70 64 69"],
    2: ["12 40 71 73 46 09,09 99", "12 40 82 56 19 07 27 69 98", "11 50 72 19,19 48 89"],
    3: ["11 50 72 34,34 75 87 49 08", "10 80,80 34,34 75 87 49 08", "20 60 72 44,44 86 68 19"],
    4: ["60 06,06 96/60 69", "20 05,05 95/72 69", "40 16,16 96/64 59", "10 14 35 74/80 79",
        "69 60,60 06,06 96", "50 23 06 36 95/64 49", "30 15 26 85/73 59", "60 15,15 75,73 69"],
    5: ["80 20,20 14,14 53 86 68 39 08", "20 14,14 64 87 49 18/20 90", "90 40 22 44 76 68 19"],
    6: ["70 32 06 29 69 87 65 35 17", "50 14 18 49 87 75 46 38", "81 50 13 17 49 87 54 16"],
    7: ["00 90,90 39", "00 80,80 39/15 95", "12 10,10 80,80 54 49", "01 40 80,80 49/25 85"],
    8: ["71 40 11 34 76 78 49 18 26 63 71", "50 21 23 54 73 71 50/54 16 18 49 88 86 54",
        "80 30 12 55 78 39 17 44 91"],
    9: ["81 50 12 24 54 81,81 79", "81 40 12 34 73 81,81 86 68 39 18", "71 40 12 24 63 80,80 49",
        "70 31 23 44 72,71 76 58 29 08", "80 41 33 53 81,81 75 48 19", "61 30 12 33 62,61 85 78 49 19"],
}  # fmt: skip


def mnist(folder: Path) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The training split without its zeros: pictures and digits."""
    pictures = np.fromfile(folder / "train-images-idx3-ubyte", np.uint8, offset=16)
    digits = np.fromfile(folder / "train-labels-idx1-ubyte", np.uint8, offset=8)
    return pictures.reshape(-1, 28, 28)[digits > 0], digits[digits > 0]


@cache
def faces(fonts: Path, package: str) -> list[Path]:
    files = sorted((fonts / f"fonts-{package}").rglob("*.[ot]tf"))
    return [
        file for file in files if file.is_file() and not any(n in file.name for n in NOT_DIGITS)
    ]


def pick_face(fonts: Path, packages: str) -> Path:
    """Upright faces are the likelier."""
    choices = faces(fonts, random.choice(packages.split()))
    slanted = [any(word in face.name for word in ("Ital", "Obli", "It.")) for face in choices]
    return random.choices(choices, [0.15 if is_slanted else 1 for is_slanted in slanted])[0]


@cache
def font(face: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face, 64)


@cache
def typeset(face: Path, number: int) -> Image.Image:
    mask = Image.new("L", (128, 128))
    ImageDraw.Draw(mask).text((64, 64), str(number), 255, font(face), "mm")
    return mask.crop(mask.getbbox())


def curve(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A smooth line through the points, by the four-point scheme."""
    for _ in range(3):
        padded = np.concatenate(
            [2 * points[:1] - points[1:2], points, 2 * points[-1:] - points[-2:-1]]
        )
        finer = np.repeat(points, 2, axis=0)[:-1]
        finer[1::2] = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        points = finer
    return points


def penned(digit: int, pen: int) -> Image.Image:
    mask = Image.new("L", (112, 112))
    draw, width = ImageDraw.Draw(mask), random.uniform(3.2, 6.5)

    @cache
    def place(name: str) -> tuple[float, float]:
        x, y = (int(figure) - 4.5 + random.gauss(0, 0.42) for figure in name)
        return 56 + x * width, 56 + y * 7

    for part in random.choice(STROKES[digit]).replace("/", ",").split(","):
        line = curve(np.array([place(name) for name in part.split()]))
        draw.line(line.ravel().tolist(), random.randint(200, 255), pen, "curve")
    return mask


def slanted(mask: Image.Image) -> Image.Image:
    shear, tilt = random.gauss(0.06, 0.13), random.gauss(0, 0.07)
    centre_x, centre_y = mask.width / 2, mask.height / 2
    matrix = (1, shear, centre_x - 64 - 64 * shear, tilt, 1, centre_y - 64 - 64 * tilt)
    mask = mask.transform((128, 128), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    return mask.crop(mask.getbbox())


class Hand:
    """One writer."""

    def __init__(self, fonts: Path, samples: list[NDArray[np.uint8]]) -> None:
        self.samples = samples
        self.face = pick_face(fonts, HAND_FONTS)
        self.pen = random.randint(2, 8)

    def write(self, digit: int) -> Image.Image:
        source = random.random()
        if source < 0.5:
            return slanted(penned(digit, self.pen))
        if source < 0.65:
            return slanted(typeset(self.face, digit))
        samples = self.samples[digit]
        mask = Image.fromarray(samples[random.randrange(len(samples))])
        mask = mask.resize((84, 84), Image.Resampling.BICUBIC)
        if self.pen < 7:
            # MNIST's strokes are bolder than a ballpoint's. Ones that would break stay as they are.
            thin = mask.filter(ImageFilter.MinFilter(3))
            mask = thin if np.mean(thin) > 0.55 * np.mean(mask) else mask
        return slanted(mask)
