"""Randomness that depends only on its arguments, so that redrawing one picture never changes another."""

import math
from functools import cache


def chance(*keys: int) -> float:
    """A number from 0 up to 1."""
    state = 0x2545F491
    for key in keys:
        state = ((state ^ key) * 0x9E3779B1 + 0x7F4A7C15) & 0xFFFFFFFF
        state = ((state ^ (state >> 15)) * 0x2C1B3C6D) & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def pick(count: int, *keys: int) -> int:
    """A whole number from 0 up to `count`."""
    return int(chance(*keys) * count)


def ease(share: float) -> float:
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)


def blend(corners: list[float], across: float, down: float) -> float:
    """Eases between the values at a cell's north-west, north-east, south-west and south-east corners."""
    north = corners[0] + (corners[1] - corners[0]) * ease(across)
    south = corners[2] + (corners[3] - corners[2]) * ease(across)
    return north + (south - north) * ease(down)


@cache
def lattice(left: int, top: int, seed: int, period: int) -> list[float]:
    return [chance((left + i) % period, (top + j) % period, seed) for j in (0, 1) for i in (0, 1)]


def swell(x: float, y: float, seed: int, period: int = 1 << 16) -> float:
    """Smooth noise from -1 to 1, with about one bump a unit, that repeats after `period` units."""
    left, top = math.floor(x), math.floor(y)
    return blend(lattice(left, top, seed, period), x - left, y - top) * 2 - 1
