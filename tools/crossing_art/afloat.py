"""What floats on the river."""

import math

from ..pixel_art.canvas import Canvas, digits, oval, sketch
from ..pixel_art.color import INK, faded, tone
from ..pixel_art.sheets import Clip
from .palette import AMBER, CREAM, GOLD, LEAF, PINK, RED, WATER, WOOD


def beam(y: int) -> float:
    """Half the width of a boat that points south."""
    return 11 * math.sqrt(max(0, 1 - ((y - 17) / (22 if y < 17 else 27)) ** 2)) - max(0, y - 32) * 0.25


def boat() -> Canvas:
    canvas = Canvas(30, 54, (15, 16))
    for drop in (4, 3, 2, 1, 0):
        for y in range(2, 44):
            for x in range(round(15 - beam(y)), round(15 + beam(y))):
                inside = abs(x + 0.5 - 15) < beam(y) - 2 and 4 <= y < 40
                planks = WOOD[1] if x % 4 == 0 or y < 7 or x < 17 - beam(y) + 2 else WOOD[2]
                gunwale = WOOD[5] if x < 15 else WOOD[4]
                canvas.put(x, y + drop + 2, tone(RED, 3 - drop // 2) if drop else planks if inside else gunwale)
    canvas.block(6, 22, 18, 4, WOOD, 3)
    for x, y, colors in ((12, 30, AMBER), (18, 31, LEAF), (14, 35, GOLD)):
        canvas.ball(x, y, 3.5, 3, colors, 3.3)
    canvas = canvas.outlined()
    wake = Canvas(30, 54, canvas.pivot)
    for y in range(4, 46):
        if y % 7 < 5:
            for side in (-1, 1):
                wake.put(round(14.5 + side * (beam(y) + 2)), y + 6, faded(WATER[5], 170))
    wake.draw(canvas)
    return wake


def lilies() -> Canvas:
    canvas = Canvas(22, 14, (11, 7))
    for x, y, radius in ((6, 5, 5), (16, 8, 4.5), (8, 11, 3)):
        canvas.disc(x, y + 1, radius, radius * 0.6, WATER[0])
        for column, row, u, v in oval(x, y, radius, radius * 0.6):
            if not (u > 0.1 and 0 < v < 0.4):
                canvas.put(column, row, tone(LEAF, 3.4 - 0.5 * u - 0.7 * v))
    canvas.stamp(3, 1, ".4.4. 45g54 .343.", digits(PINK) | {"g": GOLD[4]})
    return canvas


def bobbing(body: Canvas, frame: int) -> Canvas:
    canvas = Canvas(body.width + 4, body.height + 3)
    for x, y, u, v in oval(canvas.width / 2, canvas.height - 3.5, canvas.width / 2 - 1 + frame, 2.6 + frame * 0.7):
        if u * u + v * v > 0.55:
            canvas.put(x, y, faded(WATER[4], 190 - 70 * frame))
    canvas.draw(body, 2, frame)
    return canvas


def scenery() -> dict[str, Canvas]:
    return {"lilies": lilies()}


def clips() -> list[Clip]:
    duck = sketch("......55.. .....55e5. .....455oo 5.....44.. 45555554.. 34433455.. .3344443..",
                  digits(CREAM) | {"e": INK, "o": AMBER[3]}).outlined(0.55)
    candle = sketch("..4443.. ..4553.. ..4553.. p.3443.p qpqppqpq .qqqqqq.",
                    digits(GOLD) | {"p": PINK[4], "q": PINK[2]}).outlined(0.4)
    return [Clip(name, [bobbing(body, frame) for frame in range(2)], 520)
            for name, body in (("duck", duck), ("candle", candle))]
