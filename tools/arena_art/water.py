"""The canal and its quays, as a corner set. Each row of the sheet is a frame of the row above."""

import math

from ..pixel_art.canvas import Canvas
from ..pixel_art.noise import chance, pick
from ..pixel_art.patch import FULL, TILE
from ..pixel_art.sheets import grid
from .brush import masonry
from .ground import covers, plain
from .palette import COLORS

FRAMES = 6
REACH = 11  # The rest of an edge tile is coping.


def ripples(variant: int, frame: int) -> Canvas:
    canvas = plain("u")
    for index in range(3):
        x, y = 3 + pick(9, variant, index), index * 5 + pick(4, variant, index, 1)
        age = (frame + pick(FRAMES, variant, index, 2)) % FRAMES
        half = (1, 2, 3, 3, 2, 0)[age]
        if chance(variant, index, 3) < 0.4:
            canvas.fill(x - 3 + age // 2 % 2, y, 6, 1, COLORS["t"])
        elif half:
            canvas.fill(x - half + age // 2, y, half * 2, 1, COLORS["v"])
            if half == 3 and variant % 4 == 1:
                canvas.fill(x, y, 2, 1, COLORS["x"])
    return canvas


def quay(corners: int, frame: int) -> Canvas:
    canvas, wall = ripples(corners, frame), masonry(TILE, TILE, "1324", (8, 3))
    for x, y in canvas.points():
        def wet(across: int, down: int) -> bool:
            return covers(corners, REACH, x + across, y + down)

        lap = round(math.sin((x + y) * math.tau / TILE + frame * math.tau / FRAMES))
        if not wet(0, 0):
            is_joint = x % 8 == 0 and (wet(0, 5) or wet(0, -5)) or y % 8 == 0 and (wet(5, 0) or wet(-5, 0))
            is_back = not any(wet(across, down) for across in (-4, 0, 4) for down in (-4, 0, 4))
            is_lip = any(wet(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1))
            canvas.put(x, y, COLORS["2" if is_back else "5" if is_joint else "7" if is_lip else "6"])
        elif not wet(0, -8):
            canvas.put(x, y, wall.get(x, y) if not wet(0, -6) else COLORS["f"])
        elif not (wet(-1, 0) and wet(1, 0) and wet(0, 1)):
            canvas.put(x, y, COLORS["k"])
        elif not (wet(0, -9) and wet(2, 0) and wet(0, 2)) and lap > 0:
            canvas.put(x, y, COLORS["v"])
        elif not (wet(-7 - lap, 0) and wet(0, -11)):
            canvas.put(x, y, COLORS["t"])
    return canvas


def tileset() -> Canvas:
    return grid([
        [*(quay(corners, frame) for corners in range(FULL)), *(ripples(variant, frame) for variant in range(9))]
        for frame in range(FRAMES)
    ])
