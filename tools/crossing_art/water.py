"""The river's animated tiles: its banks, for each set of corners, and the ripples that drift over it."""

import math

from .canvas import Canvas
from .noise import pick, swell
from .palette import EARTH, GRASS, WATER, Color, faded
from .patch import FULL, TILE, Patch
from .sheets import Clip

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
    return WATER[3] if depth < 5.2 + 0.3 * lap and patch.corners != FULL else WATER[2]


def bank(corners: int, frame: int) -> Canvas:
    tile, patch = Canvas(TILE, TILE), Patch(corners, corners, 0.8)
    for x, y in tile.points():
        color = WATER[2] if corners == FULL else bank_color(patch, x, y, frame)
        if color:
            tile.put(x, y, color)
    return tile


def ripple(variant: int, frame: int) -> Canvas:
    tile = Canvas(TILE, TILE)
    for index in range(2):
        age = (frame + variant * 3 + index * 4) % len(RIPPLES)
        x, y = pick(10, variant, index), index * 6 + pick(4, variant, index, 1) + age
        crest = WATER[5] if (variant + index) % 3 == 0 else WATER[4]
        tile.stamp(x, y, RIPPLES[age], {"a": faded(WATER[4], 110), "b": faded(crest, 220)})
    return tile


def clips() -> list[Clip]:
    banks = [Clip(f"bank_{corners}", [bank(corners, frame) for frame in range(BANK_FRAMES)], 260)
             for corners in range(1, 16)]
    ripples = [Clip(f"ripple_{variant}", [ripple(variant, frame) for frame in range(len(RIPPLES))], 200)
               for variant in range(6)]
    return banks + ripples
