"""Stalls and the clutter of a market."""

from ..pixel_art.canvas import Canvas, digits, oval, sketch
from ..pixel_art.color import Ramp, tone
from .palette import AMBER, BLUE, CREAM, GOLD, IRON, LEAF, PINK, PLUM, RED, STONE, TEAL, WATER, WOOD
from .shadows import box_shadow, shadowed

FRUIT = ".54. 4332 3321"
LOAF = ".445. 43432 .221."
FISH = "4.454. .43332 3.221."
BLOOM = ".4. 453 .3."


def awning(canvas: Canvas, cloth: Ramp) -> None:
    for y in range(1, 20):
        inset = 1 + max(0, 14 - y) // 4
        width = canvas.width - 2 * inset
        for x in range(width):
            stripe, across = divmod(x * 54 // width, 6)
            if y == 19 and across in (0, 5):
                continue
            level = 2 if y < 3 or y > 15 else 4 if y in (13, 14) else 3
            canvas.put(inset + x, y, tone(CREAM, level + 1) if stripe % 2 else tone(cloth, level))


def stall(cloth: Ramp, ware: str, colors: tuple[Ramp, Ramp, Ramp]) -> Canvas:
    """Open at the back, so that its keeper shows between the awning and the counter."""
    canvas = Canvas(56, 52)
    for x in (4, 50):
        canvas.stamp(x, 16, "31 " * 35, digits(WOOD))
    canvas.block(3, 35, 50, 8, WOOD, 4)
    for x in range(4, 52, 6):
        canvas.block(x, 43, 6, 8, WOOD, 2)
    for x in range(4, 52):
        canvas.fill(x, 43, 1, (2, 3, 4, 4, 4, 4, 3, 2)[(x - 4) % 8], cloth[2])
    for tray, ramp in enumerate(colors):
        left = 6 + tray * 15
        canvas.fill(left, 36, 14, 5, WOOD[1])
        for x, y in ((2, 33), (7, 33), (0, 36), (4, 36), (8, 36)):
            canvas.stamp(left + x + 1, y, ware, digits(ramp))
        canvas.stamp(left, 39, "33333333333332 22222222222221", digits(WOOD))
    awning(canvas, cloth)
    return canvas.outlined()


def barrel() -> Canvas:
    return sketch("""
        ...444444... .4433333344. 443222222343 343333333432 334444444322 c3343332321a 3ccccbbbbaa1 343433232211
        343433232211 343433232211 c3343323221a 3ccccbbbbaa1 .3343323221. ..22222111..
    """, digits(WOOD) | digits(IRON, "zabc")).outlined()


def crate() -> Canvas:
    canvas = Canvas(16, 18)
    canvas.block(1, 1, 14, 6, WOOD, 4)
    canvas.fill(2, 3, 12, 1, WOOD[3])
    canvas.block(1, 7, 14, 10, WOOD, 3)
    canvas.fill(3, 9, 10, 6, WOOD[1])
    canvas.fill(4, 10, 9, 5, WOOD[2])
    canvas.line(3, 14, 12, 9, WOOD[4])
    canvas.line(4, 14, 12, 10, WOOD[3])
    return canvas.outlined()


def pumpkins() -> Canvas:
    canvas = Canvas(24, 15)
    for x, y, ramp in ((12, 6, GOLD), (6, 10, AMBER), (17, 10, AMBER)):
        canvas.disc(x, y - 0.5, 5.5, 4.5, ramp[0])
        for column, row, u, v in oval(x, y, 5, 4):
            canvas.put(column, row, tone(ramp, 3.2 - 0.7 * u - v - (column - x in (-2, 1))))
        canvas.stamp(x - 1, y - 5, ".3 21", digits(LEAF))
    return canvas.outlined()


def fence() -> Canvas:
    canvas = Canvas(34, 15)
    for y in (4, 9):
        canvas.stamp(1, y, "4" * 32 + " " + "2" * 32, digits(WOOD))
    for x in (7, 23):
        canvas.stamp(x, 1, "554 " + "432 " * 11 + "221", digits(WOOD))
    return canvas.outlined(0.6)


def bench() -> Canvas:
    canvas = Canvas(28, 16)
    for x in (3, 23):
        canvas.stamp(x, 1, "21 " * 14, digits(WOOD))
    for y, height, level in ((1, 3, 3), (5, 2, 2), (8, 4, 4)):
        canvas.block(1, y, 26, height, WOOD, level)
    return canvas.outlined()


def fountain() -> Canvas:
    canvas = Canvas(48, 42)
    for drop in range(6, 0, -1):
        for x, y, u, _ in oval(24, 24 + drop, 22, 11):
            canvas.put(x, y, tone(STONE, 2.7 - u - (x % 8 == 0 or drop == 6)))
    canvas.ball(24, 24, 22, 11, STONE, 4.8)
    canvas.disc(24, 24, 18, 8, STONE[1])
    canvas.disc(24, 25.5, 17, 6.5, WATER[2])
    canvas.disc(24, 26, 12, 4, WATER[4])
    canvas.disc(24, 26, 10.5, 3, WATER[3])
    canvas.block(21, 13, 6, 14, STONE, 3)
    canvas.ball(24, 13, 9, 4.5, STONE, 3)
    canvas.disc(24, 11, 9, 3.5, STONE[5])
    canvas.disc(24, 11, 7, 2.2, WATER[3])
    canvas = canvas.outlined()
    canvas.stamp(19, 2, "...5..5... .54.55.45. 5...55...5 4...54...4 ....44.... 4...54...4 ....44.... ...5445...",
                 digits(WATER))
    for x in (15, 32):
        canvas.stamp(x, 13, "4 5 4 4 . 5 4 . 4 5 . 4 5", digits(WATER))
    return canvas


def scenery() -> dict[str, Canvas]:
    return {
        "fruit_stall": stall(RED, FRUIT, (RED, LEAF, GOLD)),
        "bread_stall": stall(AMBER, LOAF, (WOOD, GOLD, AMBER)),
        "fish_stall": stall(BLUE, FISH, (IRON, BLUE, PINK)),
        "flower_stall": stall(TEAL, BLOOM, (PINK, GOLD, PLUM)),
        "barrel": shadowed(barrel()),
        "crate": shadowed(crate()),
        "pumpkins": shadowed(pumpkins()),
        "fence": fence(),
        "bench": shadowed(bench()),
        "fountain": fountain(),
        "shadow_stall": box_shadow(50, 16, 6),
    }
