"""Trees, bushes, flowers and rocks."""

import math

from ..pixel_art.canvas import Canvas, digits, oval, sketch
from ..pixel_art.color import Ramp, tone
from ..pixel_art.noise import chance, pick, swell
from .palette import AMBER, BLUE, CREAM, GOLD, GRASS, LEAF, PINE, PINK, RED, STONE, WOOD
from .shadows import dappled_shadow, shadowed

Lobe = tuple[float, float, float]  # Its centre and radius.

BROAD: tuple[Lobe, ...] = ((30, 14, 12), (18, 20, 11), (42, 20, 11), (12, 32, 9), (48, 32, 9), (30, 26, 13),
                           (20, 38, 10), (40, 38, 10))
ROUND: tuple[Lobe, ...] = ((28, 22, 10), (37, 25, 9), (19, 30, 9), (42, 35, 8), (30, 32, 11), (21, 40, 8), (35, 41, 8))
TALL: tuple[Lobe, ...] = ((30, 9, 6), (28, 17, 8), (33, 23, 8), (27, 30, 9), (34, 37, 8), (27, 43, 8))
SPRIGS = (".aa. aaaa baab .bb.", ".aa aaa bab .b.", "aa.. aaaa baab .b..")


def foliage(canvas: Canvas, lobes: tuple[Lobe, ...], leaves: Ramp, seed: int) -> None:
    """Each lobe is a dark ball covered in sprigs, lit both as a ball and as a part of the whole crown."""
    for x, y, radius in lobes:
        canvas.disc(x, y + 1, radius, radius * 0.9, leaves[1])
        sprigs = [(column, row, u, v) for column, row, u, v in oval(x, y, radius, radius * 0.85)
                  if row % 3 == 0 and (column + row // 3 * 2) % 4 == 0]
        for column, row, u, v in reversed(sprigs):
            crown = 0.5 - column / canvas.width * 0.9 - (y - lobes[0][1]) / 34
            level = 3 - 0.6 * u - 1.3 * v + crown + 0.6 * chance(column, row, seed)
            level = max(1, min(5, round(level)))
            canvas.stamp(column - 2 + pick(2, column, row, seed, 1), row - 2 + pick(2, row, column, seed),
                         SPRIGS[pick(3, column, row, seed, 2)], {"a": leaves[level], "b": leaves[level - 1]})


def trunk(canvas: Canvas, top: int, radius: float) -> None:
    middle, foot = canvas.width / 2, canvas.height - 1
    for y in range(top, foot):
        half = radius + max(0, y - foot + 6) ** 2 / 8
        for x in range(round(middle - half), round(middle + half)):
            level = 2.2 - 1.1 * (x + 0.5 - middle) / half + 0.8 * swell(x / 1.2, y / 5, 5)
            if y < foot - 1 or (x - int(middle)) % 5 not in (2, 3):
                canvas.put(x, y, tone(WOOD, level - (y < top + 12)))


def broadleaf(lobes: tuple[Lobe, ...], leaves: Ramp, girth: float, seed: int, fruit: Ramp | None = None) -> Canvas:
    tree = Canvas(62, 66)
    trunk(tree, 42, girth)
    foliage(tree, lobes, leaves, seed)
    if fruit:
        for index, (x, y, _) in enumerate(lobes):
            tree.stamp(int(x) - 4 + pick(7, index, seed), int(y) + pick(3, index), "53 32", digits(fruit))
    return tree.outlined()


def pine() -> Canvas:
    tree = Canvas(42, 66)
    trunk(tree, 48, 2.5)
    for top, height, reach in ((34, 20, 19), (24, 19, 16), (14, 17, 12), (7, 13, 8), (1, 10, 5)):
        for x in range(21 - reach, 21 + reach):
            side = (x + 0.5 - 21) / reach
            start = top + round(abs(side) * height * 0.72)
            end = top + height - round(side * side * 4) + (2, 1, -1, 0, 1)[(x + top) % 5]
            tree.darken(x, end, 1, 3, 0.35)
            for y in range(start, end):
                needles = 0.8 * swell((x - side * (y - top) * 0.6) / 1.3, y / 4, top)
                tree.put(x, y, tone(PINE, 1.7 - 1.3 * side + 1.6 * (y - top) / height + needles - (y == end - 1)))
    return tree.outlined()


def willow() -> Canvas:
    tree = Canvas(62, 66)
    trunk(tree, 34, 3.5)
    foliage(tree, ((30, 14, 12), (18, 21, 11), (43, 21, 11), (30, 26, 13)), LEAF, 9)
    for tier, (radius, base) in enumerate(((27, 30), (20, 20), (11, 11))):
        for x in range(31 - radius, 31 + radius, 3):
            side = (x - 30) / radius
            top = base - round(7 * math.sqrt(max(0, 1 - side * side))) + pick(4, x, tier)
            length = 14 + pick(8, x, tier, 1) + (round(abs(side) * 10) if tier == 0 else 0)
            for down in range(length):
                level = 3.7 + tier * 0.4 - side * 0.8 - 1.5 * down / length
                tree.put(x, top + down, tone(LEAF, level + 0.6 * (down % 3 == 0)))
                tree.put(x + 1, top + down + 1, tone(LEAF, level - 1 - 0.5 * (down % 3 == 1)))
    return tree.outlined()


def bush(seed: int, petals: Ramp | None = None) -> Canvas:
    canvas = Canvas(28, 21, (14, 20))
    foliage(canvas, ((14, 8, 6), (8, 12, 5), (19, 12, 5), (13, 13, 5)), LEAF, seed)
    if petals:
        for x, y in ((6, 9), (11, 4), (17, 6), (13, 10), (20, 11), (9, 14)):
            canvas.stamp(x, y, ".4. 453 .3.", digits(petals))
    return canvas.outlined()


def rock(width: int, height: int) -> Canvas:
    canvas = Canvas(width + 2, height + 2)
    for x, y, u, v in oval(width / 2 + 1, height * 0.65 + 1, width / 2, height * 0.65):
        if y <= height and abs(u) - v < 1.22:
            top = v < -0.15 - 0.3 * abs(u + 0.1) + 0.15 * swell(x / 3, 0, width)
            level = 4.2 - 0.7 * u if top else 2.4 - 1.2 * u - (y == height)
            mossy = v > 0.2 and swell(x / 3, y / 2, height) > 0.35
            canvas.put(x, y, GRASS[1] if mossy else tone(STONE, level))
    return canvas.outlined()


def flowers(petals: Ramp) -> Canvas:
    canvas = Canvas(16, 12)
    for x, y in ((5, 0), (0, 3), (10, 2), (6, 5)):
        canvas.stamp(x, y, ".aaa. aaoab .bbb. 3.1.. .21.3 ..12. ..1..",
                     digits(LEAF) | {"a": petals[4], "b": petals[3], "o": GOLD[3]})
    return canvas


def reeds() -> Canvas:
    return sketch("""
        ....c....... ....b...c... .c..b...b... .b..3...b..4 .b..3.4.3..3 .3..3.3.3.3. 4.3.2.3.2.3.
        3.3.2.2.2.2. .22.2.2.22.. .22.222.22.. ..2122.121.. ..111111.1..
    """, digits(LEAF) | {"b": WOOD[1], "c": WOOD[3]}, margin=0)


def scenery() -> dict[str, Canvas]:
    return {
        "oak": broadleaf(BROAD, LEAF, 4, 1),
        "maple": broadleaf(BROAD, AMBER, 3.5, 2),
        "cherry": broadleaf(BROAD, PINK, 3, 3),
        "apple": broadleaf(ROUND, LEAF, 2.5, 4, RED),
        "poplar": broadleaf(TALL, LEAF, 2, 5),
        "pine": pine(),
        "willow": willow(),
        "bush": shadowed(bush(1)),
        "rose_bush": shadowed(bush(2, PINK)),
        "broom": shadowed(bush(3, GOLD)),
        "boulder": shadowed(rock(20, 14)),
        "stone": rock(11, 7),
        "poppies": flowers(RED),
        "daisies": flowers(CREAM),
        "bluebells": flowers(BLUE),
        "reeds": reeds(),
        "shadow_broad": dappled_shadow(60, 24),
        "shadow_slim": dappled_shadow(38, 16),
    }
