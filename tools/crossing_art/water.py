"""The river's tileset, with a row for each frame: four of banks and eight of deeps, which have a column for each set
of corners, and eight more of open water, half shallow and half deep."""

import math

from ..pixel_art.canvas import Canvas
from ..pixel_art.color import Color, faded
from ..pixel_art.noise import pick, swell
from ..pixel_art.patch import FULL, TILE, Patch
from ..pixel_art.sheets import grid
from .palette import EARTH, GRASS, WATER

BANK_FRAMES = 4
RIPPLES = ("aa", ".aaa. a...a", ".abba. a....a", ".abba.. a....aa", "a...a .aaa.", "a.a", "", "")


def bank_color(patch: Patch, x: int, y: int, frame: int) -> Color | None:
    depth = patch.depth(x, y)
    if depth < -2.4:
        return None
    if depth < 0:
        return GRASS[4] if depth < -1.2 else GRASS[1]
    # The viewer looks north, so a bank shows its face where the land is above the water on the screen.
    drop = next((rise for rise in range(1, 5) if patch.depth(x, y - rise) < 0), None)
    if drop or depth < 1.8:
        return EARTH[0] if drop == 1 else EARTH[2] if (x * 3 + y // 2) % 5 < 2 else EARTH[1]
    lap = math.sin(frame / BANK_FRAMES * math.tau + 3 * swell(x / 8, y / 8, 3, period=2))
    depth = min(depth, patch.depth(x, y - 4) + 1.8)
    if depth < 2.9 + 0.6 * lap:
        return WATER[5] if lap > 0.3 else WATER[4]
    return WATER[3] if depth < 5.2 + 0.3 * lap else WATER[2]


def bank(corners: int, frame: int) -> Canvas:
    tile, patch = Canvas(TILE, TILE), Patch(corners, corners, 0.8)
    for x, y in tile.points():
        color = bank_color(patch, x, y, frame)
        if color:
            tile.put(x, y, color)
    return tile


def ripples(variant: int, frame: int) -> Canvas:
    tile = Canvas(TILE, TILE)
    for index in range((2, 1, 2, 0)[variant % 4]):
        age = (frame + variant * 3 + index * 4) % len(RIPPLES)
        x, y = pick(10, variant, index), index * 6 + pick(4, variant, index, 1) + age
        crest = WATER[5] if (variant + index) % 3 == 0 else WATER[4]
        tile.stamp(x, y, RIPPLES[age], {"a": faded(WATER[4], 110), "b": faded(crest, 220)})
    return tile


def open_water(deep_corners: int, variant: int, frame: int) -> Canvas:
    tile, patch = Canvas(TILE, TILE), Patch(deep_corners, variant, 1.5)
    for x, y in tile.points():
        tile.put(x, y, WATER[1] if patch.depth(x + (2, -2, 1, -1)[y % 4], y) > 0 else WATER[2])
    tile.draw(ripples(variant, frame))
    return tile


def tileset() -> Canvas:
    frames = range(len(RIPPLES))
    rows = [[bank(corners, frame) for corners in range(FULL)] for frame in range(BANK_FRAMES)]
    rows += [[open_water(corners, corners, frame) for corners in range(16)] for frame in frames]
    rows += [[open_water(FULL * (variant // 8), variant, frame) for variant in range(16)] for frame in frames]
    return grid(rows)
