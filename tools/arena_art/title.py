"""The title screen's backdrop: the town under a full moon, seen from the graveyard's hill."""

import math

from ..pixel_art.canvas import Canvas, oval
from ..pixel_art.noise import chance, pick, swell
from . import graves, items, survivors, trees, zombies
from .brush import bands, dithered, paint, place, polygon, shade, silhouette
from .figure import Pose, posed
from .palette import COLORS, INK, ramp

WIDTH, HEIGHT, SHORE = 640, 360, 268
MOON = (516, 92)
SKY = ramp("k1tuv")
DUSK = ramp("tpmnr")


def sky(canvas: Canvas) -> None:
    for y in range(SHORE):
        for x in range(WIDTH):
            halo = max(0.0, 1 - math.hypot(x - MOON[0], y - MOON[1]) / 190)
            blaze = (y - 150) / 34 - abs(x - 130) / 210 + 0.25 * swell(x / 60, y / 9, 2)
            color = dithered(SKY, min(0.5 + y / 95, 2.1) + 2.9 * halo**2, x, y, 0.45)
            canvas.put(x, y, color if dithered(DUSK, blaze, x, y, 0.5) == DUSK[0] else dithered(DUSK, blaze, x, y, 0.5))
    for star in range(110):
        grid = "..3.. ..6.. 36w63 ..6.. ..3.." if star % 22 == 0 else "3567"[star % 4]
        paint(canvas, pick(WIDTH, star), int(chance(star, 1) ** 1.5 * 160), grid)


def moon(canvas: Canvas) -> None:
    canvas.disc(*MOON, 49, 49, COLORS["x"])
    for x, y, u, v in oval(*MOON, 47, 47):
        seas = swell(x / 17, y / 14, 12) + 0.45 * swell(x / 6, y / 6, 6)
        canvas.put(x, y, dithered(ramp("67ww"), 2.5 - 1.1 * (seas > 0.2) - 1.2 * max(0, u + v * 0.6) ** 3, x, y, 0.5))
    for crater in range(11):
        radius = 2 + pick(4, crater)
        x, y = (middle + turn(crater * 2.4) * 11.5 * math.sqrt(crater + 1) for middle, turn in
                zip(MOON, (math.cos, math.sin)))
        for column, row, u, v in oval(x, y, radius, radius):
            if math.hypot(u - 0.3, v - 0.3) > 0.85:
                shade(canvas, column, row)


def cloud(canvas: Canvas, x: int, y: int, length: int, letters: str) -> None:
    for lift, letter in zip((2, 0), letters):
        for part in range(length // 9):
            along = chance(part, x) * 2 - 1
            height = 2 + (1 - abs(along)) * 9 * chance(part, y)
            for column, row, _, v in oval(x + along * length / 2, y + pick(3, part) * 3 - lift, 14 + height * 1.6, height):
                if v < 0.3:
                    canvas.put(column, row, COLORS[letter])


def skyline(canvas: Canvas, letters: str, tall: int, seed: int) -> None:
    """The letters are the walls and the edges that the moon catches."""
    town, (wall, edge), x = Canvas(WIDTH, SHORE), ramp(letters), -8
    while x < WIDTH:
        width = 20 + 4 * pick(4, x, seed)
        top = SHORE - int(tall * (0.45 + 0.3 * chance(x, seed, 1) + 0.5 * (abs(x - 310) / 320) ** 1.5))
        town.fill(x, top, width, SHORE, wall)
        if pick(2, x, seed, 2):
            for step in range(1, width // 6 + 1):
                town.fill(x + step * 3, top - step * 4, width - step * 6, 4, wall)
        else:
            polygon(town, ((x - 1, top), (x + width // 2, top - width // 2), (x + width, top)), wall)
            town.fill(x + 3, top - 13, 4, 13, wall)
        for column in range(x + 4, x + width - 4, 6):
            for row in range(top + 4, SHORE - 8, 10):
                if chance(column, row) < 0.13 and abs(column - 320) > 90:
                    paint(town, column, row, "oo yy yy yy" if tall < 70 else "c d d")
        x += width + pick(2, x)
    if tall >= 70:
        spire(town, 548, letters[0])
    for x, y in town.points():
        if town.solid(x, y) and not town.solid(x, y - 1):
            canvas.put(x, y - 1, edge)
    canvas.draw(town)


def spire(town: Canvas, x: int, letter: str) -> None:
    town.fill(x - 11, 142, 23, 120, COLORS[letter])
    for middle, half, top, base in ((x, 9, 84, 142), (x - 11, 2, 126, 146), (x + 11, 2, 126, 146)):
        polygon(town, ((middle - half, base), (middle, top), (middle + half, base)), COLORS[letter])
    paint(town, x - 2, 75, "..X.. ..X.. XXXXX ..X.. ..X.. ..X.. ..X.. ..X.. ..X.. ..X..".replace("X", letter))
    town.disc(x + 0.5, 158.5, 5.5, 5.5, COLORS["y"])
    paint(town, x - 1, 154, ".a .a aa .a .a")


def canal(canvas: Canvas) -> None:
    for y in range(SHORE, HEIGHT):
        depth = y - SHORE
        for x in range(WIDTH):
            wave = swell(x / 16, y / 1.3, 3)
            canvas.put(x, y, canvas.get(min(WIDTH - 1, max(0, x + round(wave * (2 + depth / 9)))), SHORE - 1 - depth * 3 // 2))
            glint = swell(x / 8, y / 0.9, 5) - abs(x - MOON[0] + 6) / (22 + depth)
            if glint > -0.1 and y % 2:
                canvas.put(x, y, COLORS["w" if glint > 0.5 else "q" if glint > 0.25 else "v"])
            elif wave > 0.62:
                canvas.put(x, y, COLORS["t"])


def hill(x: int) -> int:
    return round(344 - 62 * math.exp(-((x - 70) / 120) ** 2) - 24 * math.exp(-((x - 640) / 170) ** 2))


def enlarged(picture: Canvas) -> Canvas:
    """Twice the size, with its diagonals smoothed by the Scale2x rule."""
    canvas = Canvas(picture.width * 2, picture.height * 2, (picture.pivot[0] * 2, picture.pivot[1] * 2))
    for x, y in canvas.points():
        column, row, across, down = x // 2, y // 2, x % 2 * 2 - 1, y % 2 * 2 - 1
        beside, above = picture.get(column + across, row), picture.get(column, row + down)
        is_corner = beside == above and beside not in (picture.get(column - across, row), picture.get(column, row - down))
        canvas.put(x, y, beside if is_corner else picture.get(column, row))
    return canvas


def foreground() -> Canvas:
    canvas, stones = Canvas(WIDTH, HEIGHT), graves.scenery()
    for x in range(WIDTH):
        canvas.fill(x, hill(x) - pick(5, x) * (x % 2), 1, HEIGHT, INK)
    place(canvas, silhouette(trees.bare_tree(11, 78, 300, 280), INK), 26, hill(26) + 12)
    for x, name in ((70, "ringed_cross"), (196, "cross"), (232, "headstone"), (404, "broken_stone"), (622, "cross")):
        place(canvas, enlarged(silhouette(stones[name], INK)), x, hill(x) + 5)
    for index, (x, name) in enumerate(((442, "runner"), (476, "shambler_3"), (506, "shambler_1"), (552, "brute"),
                                       (594, "shambler_2"))):
        kind = zombies.KINDS[name]
        body = silhouette(posed(kind.build, "side", kind.walk("side", index)), INK, ramp("zyr")[:2])
        place(canvas, enlarged(body).mirrored(), x, hill(x) + 4)
    for x, y in [point for point in canvas.points() if canvas.get(*point) == INK]:
        if not canvas.solid(x + 1, y - 1) and x + 1 < WIDTH:
            canvas.put(x, y, COLORS["v" if x > 420 else "u"])
    for x, name, gun in ((112, "violet", "rifle"), (150, "red", "shotgun")):
        body = posed(survivors.SURVIVORS[name], "side", Pose(((-2, 0), (2, 0)))).over(Canvas(64, 1))
        place(body, items.held(gun), body.pivot[0], body.pivot[1] - 8)
        place(canvas, enlarged(body), x, hill(x) + 3)
    return canvas


def backdrop() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    sky(canvas)
    moon(canvas)
    for x, y, length, letters in ((590, 62, 110, "6u"), (450, 128, 130, "vt"), (170, 140, 170, "u1"), (60, 70, 120, "t1")):
        cloud(canvas, x, y, length, letters)
    for index, (x, y) in enumerate(((484, 70), (502, 58), (468, 88), (446, 60))):
        paint(canvas, x, y, ("k.......k kk.k.k.kk .kkkkkkk. ..k.k.k..", "...k.k... .kkkkkkk. kkk.k.kkk k.......k")[index % 2])
    skyline(canvas, "1u", 84, 1)
    skyline(canvas, "k2", 58, 2)
    canal(canvas)
    canvas.draw(foreground())
    return canvas
