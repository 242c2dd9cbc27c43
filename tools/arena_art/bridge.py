"""The high bridge, 34 tiles wide: five rows of wall and railing, seven of deck and stairs, and one of the deck's
railing. A brick arch spans the road, and an iron one the canal and its towpaths."""

import math

from ..pixel_art.canvas import Canvas
from ..pixel_art.color import CLEAR, faded
from ..pixel_art.noise import chance, pick, swell
from .brush import bands, cut, masonry, paint, shade, stripes
from .ground import strew
from .palette import COLORS, INK, STONE

LENGTH, DEPTH, HEIGHT = 544, 64, 48
TREAD, RISE = 8, 4
STAIRS = HEIGHT // RISE * TREAD
FOOT = 80  # The row of the wall's picture that meets the ground.
ROAD, CANAL = range(112, 208), range(224, 432)
PIERS = (96, 208, 432)


def floor_height(x: int) -> int:
    return min(HEIGHT, (min(x, LENGTH - 1 - x) // TREAD + 1) * RISE)


def rail_height(x: int) -> int:
    return min(HEIGHT, min(x, LENGTH - 1 - x) * RISE // TREAD + RISE)


def brick_arch(wall: Canvas) -> None:
    middle, radius, spring, rise = (ROAD.start + ROAD.stop) / 2, len(ROAD) / 2, 14, 25
    for x in range(ROAD.start - 6, ROAD.stop + 6):
        for y in range(FOOT - HEIGHT + 3, FOOT):
            across, up = x + 0.5 - middle, max(0, FOOT - y - 0.5 - spring)
            inner, edge, ring, outer = (math.hypot(across / (radius + grow), up / (rise + grow))
                                        for grow in (0, 1, 5, 6))
            along = math.atan2(abs(across) / radius, up / rise) * 36 + 4
            if inner < 1:
                wall.put(x, y, faded(INK, 10 + (FOOT - y) // 5 * 14))
            elif outer < 1:
                stone = "A" if along % 8 < 1.1 else "BC"[int(along // 8 % 2 == 0)]
                wall.put(x, y, COLORS["k" if edge < 1 else "a" if ring >= 1 else stone])
    wall.block(int(middle) - 4, FOOT - HEIGHT + 2, 8, 10, STONE, 4)


def iron_arch(wall: Canvas) -> None:
    top = FOOT - HEIGHT
    wall.fill(CANAL.start, top, len(CANAL), HEIGHT, CLEAR)
    for x in CANAL:
        along = x - CANAL.start
        rib = top + 6 + round(30 * (2 * (along + 0.5) / len(CANAL) - 1) ** 2)
        for y in range(top + 6, rib):
            if along % 13 < 2 or (y - top + along) % 13 == 0 or (y - top - along) % 13 == 0:
                wall.put(x, y, COLORS["hf"[along % 13] if along % 13 < 2 else "g"])
        bands(wall, x, rib - 1, 1, "kihgk" if along % 4 else "kijgk")
        bands(wall, x, top, 1, "ihfgghk" if along % 13 > 1 else "ihhihhk")
    for x, y in wall.points():
        if wall.get(x, y) in (COLORS["h"], COLORS["g"]) and swell(x / 5, y / 4, 8) + chance(x, y) * 0.4 > 0.85:
            wall.put(x, y, COLORS["c" if wall.get(x, y) == COLORS["h"] else "b"])


def pier(wall: Canvas, x: int) -> None:
    top = FOOT - HEIGHT
    wall.draw(masonry(16, HEIGHT, "ABBC", (10, 6), x), x, top)
    stripes(wall, x, top, HEIGHT, "aC............Aa")
    bands(wall, x, top, 16, "wCCAa")
    bands(wall, x, FOOT - 9, 16, "aCBBBAAAk")


def ivy(wall: Canvas, middle: int, spread: int) -> None:
    for x in range(middle - spread, middle + spread, 2):
        top = FOOT - floor_height(x) + 2
        for y in range(top, top + 3 + pick(4 + (spread - abs(x - middle)) * 2, x), 2):
            paint(wall, x - pick(2, x, y), y, ("ih. hgf .f.", "hG. Ggf .f.")[pick(2, y, x)])


def railing(canvas: Canvas, columns: range) -> None:
    for x in columns:
        top, floor = FOOT - rail_height(x) - 11, FOOT - floor_height(x)
        if x % 4 < 2:
            canvas.fill(x, top, 1, floor - top, COLORS["gk"[x % 4]])
        bands(canvas, x, top - 1, 1, "kihk")
        bands(canvas, x, top + 8, 1, "g")


def newel(canvas: Canvas, x: int) -> None:
    floor = FOOT - floor_height(x + 5)
    stripes(canvas, x + 1, floor - 11, 11, "kCBBBBAk")
    paint(canvas, x, floor - 16, ".kkkkkkkk. kwwwwwwCCk kwCCCCCCBk kBBBBBBAAk .kAAAAAAk.")


def wall() -> Canvas:
    canvas = masonry(LENGTH, FOOT, "acbd", (8, 4))
    for x in range(LENGTH):
        top = FOOT - floor_height(x)
        shade(canvas, x, FOOT - 5 - round(3 * swell(x / 9, 0, 2)), 1, 9)
        canvas.fill(x, 0, 1, top, CLEAR)
        bands(canvas, x, top, 1, "CBAa" if x % 8 < 7 else "BAAa")
        bands(canvas, x, FOOT - 1, 1, "k")
    brick_arch(canvas)
    iron_arch(canvas)
    for x in PIERS:
        pier(canvas, x)
    for middle, spread in ((76, 14), (198, 8), (462, 12), (500, 6)):
        ivy(canvas, middle, spread)
    paint(canvas, 46, FOOT - 21, """
        777..7...7.7...7 7..7.7...7.77..7 777..7...7.7.7.7 7.7..7...7.7..77 7..7..777..7...7
        6..6...6...6.... ...6.......6....
    """)
    for columns in (range(STAIRS), range(LENGTH - STAIRS, LENGTH)):
        railing(canvas, columns)
    for x in (0, LENGTH - 10):
        newel(canvas, x)
    return canvas


def deck_railing() -> Canvas:
    canvas = Canvas(LENGTH, FOOT)
    railing(canvas, range(STAIRS, LENGTH - STAIRS))
    for x in PIERS:
        newel(canvas, x + 3)
    return cut(canvas, 0, FOOT - HEIGHT - 16, LENGTH, 16)


def floor() -> Canvas:
    canvas = Canvas(LENGTH, DEPTH + HEIGHT)
    deck = masonry(LENGTH - 2 * STAIRS, DEPTH, "3556", (16, 8), 3)
    strew(deck, 1, 110, "4", "44", "3... .3.. .43. ...3", "444 .44")
    for y in (0, DEPTH - 7):
        deck.draw(masonry(deck.width, 7, "ABBC", (12, 7), y), 0, y)
    shade(deck, 0, 0, deck.width, 2)
    canvas.draw(strew(deck, 2, 22, "dc .b", ".d cc", "c", ".h.h hGh."), STAIRS, 0)
    for step in range(STAIRS // TREAD):
        for x, letters in ((step * TREAD, "76555543"), (LENGTH - (step + 1) * TREAD, "23455556")):
            top = HEIGHT - floor_height(x)
            tread = Canvas(TREAD, DEPTH)
            stripes(tread, 0, 0, DEPTH, letters)
            for y in range(6 + step % 2 * 9, DEPTH, 18):
                shade(tread, 0, y, TREAD, 1)
            shade(tread, 0, 0, TREAD, 2)
            canvas.draw(strew(tread, x, 3, "4", "4 4", "44"), x, top)
    return canvas


def tileset() -> Canvas:
    canvas = Canvas(LENGTH, FOOT + DEPTH + HEIGHT + 16)
    canvas.draw(wall())
    canvas.draw(floor(), 0, FOOT)
    canvas.draw(deck_railing(), 0, FOOT + DEPTH + HEIGHT)
    return canvas
