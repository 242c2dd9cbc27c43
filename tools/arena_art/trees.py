"""Dead trees, and the few living ones."""

import math

from ..pixel_art.canvas import Canvas, oval
from ..pixel_art.color import CLEAR, Ramp, tone
from ..pixel_art.noise import chance, swell
from .brush import Point, bevel, grounded, inked, paint, stroke
from .palette import COLORS, ramp

BARK = COLORS["A"]


def branch(canvas: Canvas, start: Point, angle: float, length: float, radius: float, seed: int) -> None:
    """`angle` is from straight up. A branch kinks twice, and then forks."""
    x, y = start
    for part in range(3):
        bent = angle + (chance(seed, part) - 0.5) * (1.2 if radius < 3 else 0.6)
        end = (x + math.sin(bent) * length / 3, y - math.cos(bent) * length / 3)
        stroke(canvas, (x, y), end, max(0.5, round(radius * (2 - part * 0.2)) / 2), BARK)
        x, y = end
    if length > 7:
        for side in (-1, 1):
            luck = chance(seed, side + 5)
            branch(canvas, (x, y), angle * 0.75 + side * (0.45 + 0.4 * luck), length * (0.8 - 0.24 * luck),
                   radius * 0.6, seed * 3 + side)


def bare_tree(seed: int, length: float, width: int, height: int) -> Canvas:
    canvas, girth = Canvas(width, height, (width // 2, height - 4)), length / 5.5
    x, y = canvas.pivot
    branch(canvas, (x, y - girth), 0, length, girth, seed)
    for side in (-1, 1):
        stroke(canvas, (x + side * 2, y - 6), (x + side * (girth + 2), y - 2), 1.5, BARK)
        stroke(canvas, (x + side * girth, y - 2), (x + side * (girth + 6), y - 1), 0.5, BARK)
    return canvas


def dead_tree(seed: int) -> Canvas:
    canvas = bare_tree(seed, 23, 80, 76)
    bevel(canvas, BARK, COLORS["B"], COLORS["a"])
    for x, y in canvas.points():
        if canvas.get(x, y) == BARK and swell(x / 1.2, y / 7, seed) > 0.15:
            canvas.put(x, y, COLORS["b"])
    paint(canvas, 39, 58, ".a. akB akB .B.")
    return grounded(inked(canvas), 15, 4, 0)


def foliage(canvas: Canvas, x: float, y: float, radius_x: float, radius_y: float, colors: Ramp) -> None:
    """Clumps of leaves, from the bottom up. Each is lit by its place in the crown, and has a ragged, shaded hem."""
    count = max(1, int(radius_x * radius_y / 15))
    clumps = [(math.sqrt(index / count), index * 2.4) for index in range(count)]
    for across, down in sorted(((out * math.cos(turn), out * math.sin(turn)) for out, turn in clumps),
                               key=lambda clump: -clump[1]):
        level = round(2.2 - 0.6 * across - 0.9 * down)
        for column, row, u, v in oval(x + across * (radius_x - 5), y + down * (radius_y - 4), 6.5, 5.5):
            leaf = (0, 0.3, 0.5, 0.2)[(column + row // 3 * 2) % 4]
            if u * u + v * v < 1.1 - leaf:
                step = -1 if v + u * 0.4 + leaf > 0.62 else 1 if v + u * 0.5 + leaf < -0.3 else 0
                canvas.put(column, row, tone(colors, level + step))


def plane_tree() -> Canvas:
    canvas = bare_tree(4, 20, 60, 68)
    bevel(canvas, BARK, COLORS["B"], COLORS["a"])
    canvas.fill(0, 0, 60, 30, CLEAR)
    foliage(canvas, 30, 24, 26, 21, ramp("abcdo"))
    return grounded(inked(canvas), 18, 4, 0)


def yew() -> Canvas:
    canvas = Canvas(32, 60, (16, 56))
    paint(canvas, 14, 50, "baaa baaa cbaa cbba cbba")
    for y, radius in ((42, 13), (32, 11.5), (22, 9), (13, 6), (8, 4.2)):
        foliage(canvas, 16, y, radius, min(radius + 1, 9), ramp("1fgGh"))
    return grounded(inked(canvas), 13, 4, 0)


def bush() -> Canvas:
    canvas = Canvas(28, 24, (14, 20))
    foliage(canvas, 14, 11, 12, 9, ramp("fgGhi"))
    return grounded(inked(canvas), 13, 4)


def scenery() -> dict[str, Canvas]:
    dead = {f"dead_tree_{number}": dead_tree(seed) for number, seed in enumerate((2, 5, 11), 1)}
    return dead | {"plane_tree": plane_tree(), "yew": yew(), "bush": bush()}
