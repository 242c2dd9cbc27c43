"""Shadows. Large ones are pictures of their own, which lie flat so that they never darken whoever stands in them."""

from ..pixel_art.canvas import Canvas, oval
from ..pixel_art.noise import swell
from .palette import SHADE


def round_shadow(width: int, height: int, lean: int = 0) -> Canvas:
    canvas = Canvas(width, height, (width // 2 - lean, height // 2 + 1))
    canvas.disc(width / 2, height / 2, width / 2, height / 2, SHADE)
    return canvas


def shadowed(thing: Canvas) -> Canvas:
    """For what is too low to hide anyone."""
    return thing.over(round_shadow(min(24, thing.width + 4), 9, 2))


def dappled_shadow(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height, (width // 2 - 4, height // 2 + 1))
    for x, y, u, v in oval(width / 2, height / 2, width / 2, height / 2):
        if u * u + v * v + 0.35 * swell(x / 3, y / 1.5, width) < 0.75:
            canvas.put(x, y, SHADE)
    return canvas


def box_shadow(width: int, depth: int, reach: int) -> Canvas:
    """For a footprint whose pivot is the middle of its south side."""
    canvas = Canvas(width + reach, depth + reach // 2, (width // 2, depth))
    for step in range(reach + 1):
        canvas.fill(step, step // 2, width, depth, SHADE)
    return canvas
