"""Makes a phone's photo of a page: bent, at an angle, unevenly lit, soft and grainy."""

import random
from random import uniform

import numpy as np
from PIL import Image, ImageFilter

WIDTH, HEIGHT = 1200, 1500
TILE = 50


def photo_of(page: Image.Image) -> Image.Image:
    turn, zoom = random.gauss(0, 0.09), uniform(0.72, 0.92)
    lean_x, lean_y, bow, curl = (uniform(-limit, limit) for limit in (0.2, 0.25, 0.08, 0.12))

    def on_page(left: int, top: int) -> tuple[float, float]:
        x, y = (left - WIDTH / 2) / WIDTH / zoom, (top - HEIGHT / 2) / WIDTH / zoom
        x, y = x * np.cos(turn) - y * np.sin(turn), x * np.sin(turn) + y * np.cos(turn)
        depth = 1 + lean_x * x + lean_y * y
        x, y = x / depth, y / depth
        x, y = x + curl * x * x, y + bow * x * x
        return (x + 0.5) * page.width, y * page.width + page.height / 2

    def tile(x: int, y: int) -> tuple[tuple[int, int, int, int], list[float]]:
        corners = [(x, y), (x, y + TILE), (x + TILE, y + TILE), (x + TILE, y)]
        return (x, y, x + TILE, y + TILE), [at for corner in corners for at in on_page(*corner)]

    mesh = [tile(x, y) for x in range(0, WIDTH, TILE) for y in range(0, HEIGHT, TILE)]
    table = tuple(random.randint(40, 170) for _ in range(3))
    size, bilinear = (WIDTH, HEIGHT), Image.Resampling.BILINEAR
    photo = page.transform(size, Image.Transform.MESH, mesh, bilinear, fillcolor=table)
    photo = photo.filter(ImageFilter.GaussianBlur(uniform(0.5, 1.5)))
    light = Image.fromarray(np.random.uniform(0.55, 0.95, (3, 3)).astype("f"))
    shadow = np.asarray(light.resize(size, Image.Resampling.BICUBIC))[:, :, None]
    cast = np.array([1, uniform(0.94, 1), uniform(0.82, 1.02)], "f")
    grain = np.random.normal(0, uniform(1, 5), (HEIGHT, WIDTH, 1)).astype("f")
    pixels = (np.asarray(photo) * shadow * cast + grain).clip(0, 255).astype(np.uint8)
    return Image.fromarray(np.rot90(pixels, random.choice([0, 0, 0, 0, 1, 3])))
