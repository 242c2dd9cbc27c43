"""The bridge's tileset, 27 tiles wide: four rows of wall and railing, six of deck and stairs, and four of
shadow. Each part is drawn whole, so no two stones repeat."""

import math

from ..pixel_art.canvas import Canvas, digits
from ..pixel_art.color import CLEAR, INK, Ramp, faded, mix, tone
from ..pixel_art.noise import chance, pick, swell
from .palette import BLUE, GOLD, LEAF, PINK, SANDSTONE, SHADE, STONE, TEAL, TIMBER, WATER, WOOD

LENGTH, DEPTH, HEIGHT = 432, 48, 48
TREAD, RISE = 8, 4
STAIRS = HEIGHT // RISE * TREAD
FOOT = 64  # The row of a wall's picture that meets the ground.
# Each arch's left edge, its width and the height of its crown.
ARCHES = ((112, 64, 39), (208, 48, 35), (272, 48, 35))
POSTS = (4, 104, 192, 264, 328, 428)
RIVER = range(202, 326)


def floor_height(x: int) -> int:
    return min(HEIGHT, (min(x, LENGTH - 1 - x) // TREAD + 1) * RISE)


def rail_height(x: int) -> int:
    return min(HEIGHT, min(x, LENGTH - 1 - x) * RISE // TREAD + RISE)


def masonry(wall: Canvas) -> None:
    for course in range(math.ceil(HEIGHT / 5)):
        x = -pick(8, course)
        while x < LENGTH:
            width, top = 8 + pick(6, course, x), FOOT - 5 - course * 5
            level = 2.4 + 0.5 * swell(x / 30, course / 2, 4) + 0.7 * chance(x, course) - 0.6 * (course == 0)
            face = mix(STONE[2], STONE[4], round((level - 2) * 2) / 4)
            wall.fill(x, top, width, 5, mix(STONE[1], STONE[2], 0.55))
            wall.fill(x, top, width - 1, 4, face)
            wall.fill(x, top, width - 2, 1, mix(face, STONE[5], 0.3))
            if chance(x, course, 1) < 0.3:
                wall.fill(x + 2 + pick(4, x), top + 2, 2, 1, mix(face, STONE[1], 0.3))
            x += width
    for x in range(LENGTH):
        top = FOOT - floor_height(x)
        wall.fill(x, 0, 1, top, CLEAR)
        wall.darken(x, top + 3, 1, 2)
        wall.stamp(x, top, "5 3 1" if x % 8 < 7 else "4 2 1", digits(SANDSTONE))


def arch(wall: Canvas, left: int, width: int, crown: int) -> None:
    middle, radius, rise = left + width / 2, width / 2, 22
    for x in range(left - 6, left + width + 6):
        for y in range(FOOT - crown - 5, FOOT):
            across, up = x + 0.5 - middle, FOOT - y - 0.5 - (crown - rise)
            inner, outer, edge = (math.hypot(across / (radius + grow), max(0, up) / (rise + grow))
                                  for grow in (0, 5, 1))
            if inner < 1:
                # The gloom is part of the wall, so it also dims whoever is seen through the arch.
                wall.put(x, y, faded(SHADE, 16 + (FOOT - y) // 5 * 18))
            elif edge < 1:
                wall.put(x, y, STONE[0])
            elif outer < 1:
                along = math.atan2(abs(across) / radius, up / rise) * (radius + rise) / 2 + 3 if up > 0 else up + 60
                rim = math.hypot(across / (radius + 4), max(0, up) / (rise + 4)) >= 1
                joint = along % 6 < 1.1
                wall.put(x, y, STONE[1] if rim else SANDSTONE[1 if joint else 3 + int(along // 6 % 2 == 0)])
    wall.block(int(middle) - 3, FOOT - crown - 7, 6, 8, SANDSTONE, 4)
    wall.darken(int(middle) + 3, FOOT - crown - 5, 1, 5)


def banner(wall: Canvas, x: int, cloth: Ramp) -> None:
    flag = Canvas(13, 22)
    flag.stamp(1, 1, """
        ggggggggggg .433333332. .3g33333g2. .333333332. .3333y3332. .333yyy332. .33yywyg32. .33yywyg32.
        .33yyyyg32. .333ggg332. .3333g3332. .333333332. .333333332. .3g33333g2. .333g3g332. .333.g.332.
        .33.....32. .3.......2.
    """, digits(cloth) | {"g": GOLD[2], "y": GOLD[3], "w": GOLD[5]})
    wall.draw(flag.outlined(0.55), x - 6, FOOT - HEIGHT + 2)


def ivy(wall: Canvas, left: int, width: int, reach: int) -> None:
    for x in range(left, left + width, 3):
        top = FOOT - floor_height(x) + 1
        length = 3 + round(reach * chance(x, 6) * math.sin(math.pi * (x - left + 1) / width))
        for y in reversed(range(top, top + length, 2)):
            wall.stamp(x - pick(2, x, y), y, (".43 332 .1.", "32. 221 .0.")[pick(2, y, x)], digits(LEAF))


def waterline(wall: Canvas) -> None:
    for x in RIVER:
        if wall.solid(x, FOOT - 1):
            for up in range(1, 5 + pick(3, x // 2)):
                wall.put(x, FOOT - up, mix(wall.get(x, FOOT - up), LEAF[1], 0.55))
            wall.put(x, FOOT - 1, WATER[4 + pick(2, x // 3)])


def railing() -> Canvas:
    """A balustrade, open enough to see feet through."""
    rail = Canvas(LENGTH, FOOT)
    for x in range(1, LENGTH - 1):
        top = FOOT - rail_height(x) - 11
        if x % 8 == 3:
            rail.fill(x, top + 1, 1, FOOT - floor_height(x) - top, TIMBER[3])
            rail.put(x, top + 3, TIMBER[1])
        rail.stamp(x, top + 1, "4 3" if x % 16 else "3 2", digits(TIMBER))
    for x in POSTS:
        top = FOOT - rail_height(x) - 13
        rail.block(x - 3, top, 6, FOOT - floor_height(x) - top + 1, STONE, 3)
        rail.stamp(x - 4, top - 2, ".555555. 55555554 44444443 .222221.", digits(STONE))
    rail = rail.outlined(0.6)
    for x in range(LENGTH):
        rail.fill(x, FOOT - floor_height(x), 1, HEIGHT, CLEAR)
    return rail


def planter(wall: Canvas, x: int, petals: Ramp) -> None:
    box = Canvas(18, 10)
    box.stamp(1, 1, """
        ...p3..q4.3p.... .3qp43pp3q43pq3. 3p32q32p2p32q323 2cc2cccc2ccc1cc2 .bb1bbbb2bbbbbb. .aaaaaaa1aaaaaa.
    """, digits(LEAF) | {"p": petals[3], "q": petals[5], "c": WOOD[4], "b": WOOD[3], "a": WOOD[2]})
    wall.draw(box.outlined(0.6), x - 9, FOOT - HEIGHT - 7)


def side() -> Canvas:
    wall = Canvas(LENGTH, FOOT)
    masonry(wall)
    for each in ARCHES:
        arch(wall, *each)
    for left, width, reach in ((56, 28, 24), (166, 16, 14), (242, 14, 10), (346, 32, 26)):
        ivy(wall, left, width, reach)
    waterline(wall)
    wall.draw(railing())
    for x, cloth in ((101, BLUE), (192, TEAL), (264, BLUE), (331, TEAL)):
        banner(wall, x, cloth)
    for x, petals in ((124, PINK), (164, GOLD), (228, PINK), (296, GOLD)):
        planter(wall, x, petals)
    return wall


def flagstones(deck: Canvas) -> None:
    """Laid as diamonds, since courses of oblongs would read as more wall."""
    for x in range(STAIRS, LENGTH - STAIRS):
        for y in range(DEPTH):
            (east, across), (west, down) = divmod(x // 2 + y, 10), divmod(x // 2 - y, 10)
            face = mix(SANDSTONE[3], SANDSTONE[4], 0.6 * ((east + west) % 2) + 0.2 * pick(3, east, west))
            worn = chance(x // 2, y, 5) < 0.03
            deck.put(x, y, mix(SANDSTONE[2], face, 0.35) if across == 0 or down == 0 or worn else face)
    for x in range(STAIRS, LENGTH - STAIRS, 12):
        for y in (2, DEPTH - 6):
            deck.block(x, y, 12, 6, SANDSTONE, 3)


def floor() -> Canvas:
    """Seen from above. A riser is edge-on to the viewer, so only light and shade can show it."""
    deck = Canvas(LENGTH, DEPTH)
    flagstones(deck)
    for x in (*range(STAIRS), *range(LENGTH - STAIRS, LENGTH)):
        step, across = divmod(min(x, LENGTH - 1 - x), TREAD)
        levels = (5, 4, 4, 4, 3, 3, 2, 1) if x < STAIRS else (5, 4, 3, 3, 3, 2, 1, 0)
        for y in range(DEPTH):
            joint = (y + step * 11) % 24 == 0
            deck.put(x, y, tone(SANDSTONE, min(2, levels[across]) if joint else levels[across]))
    for x in range(LENGTH):
        deck.stamp(x, 0, "0 2", digits(SANDSTONE))
        deck.darken(x, 2, 1, 2, 0.18)
    return deck


def raised(deck: Canvas) -> Canvas:
    """As it looks in the map, with each step drawn as far up as it is high."""
    picture = Canvas(LENGTH, HEIGHT + DEPTH)
    for x, y in deck.points():
        picture.put(x, y + HEIGHT - floor_height(x), deck.get(x, y))
    return picture


def shadow() -> Canvas:
    """Its top lies under the bridge's north edge."""
    shade = Canvas(LENGTH, 64)
    for x in range(LENGTH):
        shade.fill(x, 0, 1, DEPTH + 1 + rail_height(max(0, x - 6)) // 4, SHADE)
        if not any(left <= x < left + width for left, width, _ in ARCHES):
            shade.fill(x, DEPTH, 1, 1, faded(INK, 150))
    return shade


def tileset() -> Canvas:
    parts = (side(), raised(floor()), shadow())
    sheet, top = Canvas(LENGTH, sum(part.height for part in parts)), 0
    for part in parts:
        sheet.draw(part, 0, top)
        top += part.height
    return sheet
