"""The ground's tileset: a row of grass, then four rows for each terrain, with a column for each set of corners."""

import math
from functools import cache

from ..pixel_art.canvas import Canvas, digits
from ..pixel_art.color import mix
from ..pixel_art.noise import chance, pick
from ..pixel_art.patch import TILE, Patch
from ..pixel_art.sheets import grid
from .palette import CREAM, EARTH, GOLD, GRASS, PAVING, PINK

VARIANTS = 4
BLADES = ("4.4 4.4 .2.", "..4. 4.4. 2.22", ".4.. .4.4 22.2", "2.2 .2.", "4 4 2", "2..2 2.2. .22.")
FLOWERS = (CREAM[5], GOLD[4], PINK[4], CREAM[5])
# The centres of one tile's cobbles, and of those in the tiles around it.
COBBLES = [(x + across, y + down) for across in (-TILE, 0, TILE) for down in (-TILE, 0, TILE)
           for x, y in ((2, 2), (8.2, 1), (13, 4.1), (7, 6.2), (1.1, 8), (11.3, 9), (5, 11.8), (10, 13.4), (15.4, 13))]


def grass(variant: int) -> Canvas:
    tile = Canvas(TILE, TILE)
    tile.fill(0, 0, TILE, TILE, GRASS[3])
    for quarter in range(4):
        if chance(variant, quarter) < 0.7:
            x, y = quarter % 2 * 8 + pick(5, variant, quarter, 1), quarter // 2 * 8 + pick(6, variant, quarter, 2)
            tile.stamp(x, y, BLADES[pick(len(BLADES), variant, quarter, 3)], digits(GRASS))
    if variant >= 12:
        for index in range(2):
            x, y = 1 + index * 7 + pick(4, variant, index), 1 + pick(11, variant, index, 4)
            tile.stamp(x, y, ".p. pop .p2" if index == variant % 2 else "p 2",
                       {"p": FLOWERS[variant % 4], "o": GOLD[2], "2": GRASS[1]})
    return tile


def meadow(corners: int, variant: int) -> Canvas:
    tile, patch = grass((corners + variant * 5) % 12), Patch(corners, variant, 1.6)
    for x, y in tile.points():
        if patch.depth(x, y + (2, -1, 1, -2)[x % 4]) > 0:
            tile.put(x, y, GRASS[2])
    for index in range(4):
        x, y = index % 2 * 8 + pick(5, variant, index, 5), index // 2 * 8 + pick(6, variant, index, 6)
        if patch.depth(x + 1, y + 1) > 2:
            tile.stamp(x, y, BLADES[pick(len(BLADES), variant, index, 7)], {"4": GRASS[3], "2": GRASS[1]})
    return tile


def dirt(corners: int, variant: int) -> Canvas:
    tile, patch = Canvas(TILE, TILE), Patch(corners, variant, 1.2)
    for x, y in tile.points():
        depth = patch.depth(x, y + x % 2)
        if depth > 0:
            under_turf = patch.depth(x - 1, y - 1 + x % 2) <= 0
            tile.put(x, y, EARTH[2] if under_turf else EARTH[3] if depth < 2.2 else EARTH[4])
        elif depth > -1.2:
            tile.put(x, y, GRASS[2])
    for index in range(4):
        x, y = pick(13, variant, index, 8), pick(14, variant, index, 9)
        if patch.depth(x + 1, y) > 3:
            tile.stamp(x, y, ("33", "55 33", "3", "5", "333")[pick(5, variant, index)], digits(EARTH))
    return tile


@cache
def nearest_cobble(x: int, y: int) -> tuple[float, float]:
    return min(COBBLES, key=lambda centre: math.hypot(centre[0] - x, (centre[1] - y) * 1.2))


def cobbles(corners: int, variant: int) -> Canvas:
    """Whole stones are laid or left out, which gives the road a ragged edge."""
    tile, patch = Canvas(TILE, TILE), Patch(corners, variant, 0.8)
    for x, y in tile.points():
        stone = nearest_cobble(x, y)
        if patch.depth(*stone) < 1.5:
            continue
        # A stone that crosses into the next tile must look the same in every variant.
        whole = all(3 < each < 12 for each in stone)
        shade = pick(4, round(stone[0]) % TILE, round(stone[1]) % TILE, variant * whole)
        face = mix(PAVING[3], PAVING[4], shade / 3)
        if nearest_cobble(x, y + 1) != stone:
            face = mix(PAVING[1], PAVING[2], 0.6)
        elif nearest_cobble(x + 1, y) != stone:
            face = PAVING[2]
        elif whole and nearest_cobble(x, y - 1) != stone and shade > 1:
            face = PAVING[5]
        tile.put(x, y, face)
    return tile


def tileset() -> Canvas:
    rows = [[grass(variant) for variant in range(16)]]
    for terrain in (meadow, dirt, cobbles):
        rows += [[terrain(corners, variant) for corners in range(16)] for variant in range(VARIANTS)]
    return grid(rows)
