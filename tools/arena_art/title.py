"""The title screen's backdrop: the town under a full moon, seen from the graveyard's hill."""

import math

from ..pixel_art.canvas import Canvas, oval
from ..pixel_art.color import tone
from ..pixel_art.noise import chance, pick, swell
from . import effects, graves, items, survivors, trees, zombies
from .brush import bands, dithered, paint, place, polygon, shade, silhouette
from .figure import Pose, posed, standing
from .palette import COLORS, INK, ramp

WIDTH, HEIGHT, SHORE = 640, 360, 262
MOON = (516, 92)
SKY = ramp("k1tuv")
BLAZE = ramp("tpnroy")
CLOUDS = ((604, 66, 76, "65u"), (462, 126, 84, "6vu"), (250, 128, 110, "pp1"), (40, 104, 90, "t1"))
BATS = (
    "kk.........kk .kkk.k.k.kkk. .kkkkkkkkkkk. ..k.kkkkk.k.. ......k......",
    ".....k.k..... ..kkkkkkkkk.. .kkkkkkkkkkk. kkk..kkk..kkk k.....k.....k",
)


def sky(canvas: Canvas) -> None:
    """Moonlit above, and red where the town burns."""
    for y in range(SHORE):
        for x in range(WIDTH):
            halo = max(0.0, 1 - math.hypot(x - MOON[0], y - MOON[1]) / 170)
            heat = (y - 104) / 27 - abs(x - 170) / 230 + 0.4 * swell(x / 70, y / 7, 2) - 2 * halo
            color = dithered(BLAZE, heat, x, y, 0.4)
            if color == BLAZE[0]:
                color = dithered(SKY, min(0.9 + y / 70, 2.1) + 3.2 * halo**2, x, y, 0.4)
            canvas.put(x, y, color)
    for star in range(110):
        grid = "..3.. ..6.. 36w63 ..6.. ..3.." if star % 22 == 0 else "3567"[star % 4]
        paint(canvas, pick(WIDTH, star), int(chance(star, 1) ** 1.3 * 110), grid)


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
    """A long streak, with a billowing top in the first colour."""
    for across in range(-length, length):
        body = 1 - (across / length) ** 2
        above = round(body * (6 + 5 * swell((x + across) / 22, 0, y)) + body * 3 * abs(math.sin(across / 5)))
        below = round(body * (3 + 2.5 * swell((x + across) / 30, 0, x)))
        bands(canvas, x + across, y - above, 1, (letters + letters[-1] * 20)[:above + below])


def skyline(canvas: Canvas, letters: str, tall: int, seed: int) -> None:
    """The letters are the walls and their details, before the fire and then under the moon."""
    town, x = Canvas(WIDTH, SHORE), -8
    while x < WIDTH:
        wall, edge = ramp(letters[:2] if x < 450 else letters[2:])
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
                    paint(town, column, row, "oo yy yy yy" if tall < 70 else "o o")
                elif tall < 70:
                    town.fill(column, row, 2, 4, edge)
        town.fill(x + width - 1, top, 1, SHORE, edge)
        x += width
    canvas.draw(town)


def spire(town: Canvas, x: int) -> None:
    town.fill(x - 11, 142, 23, 120, COLORS["1"])
    for middle, half, top, base in ((x, 9, 84, 142), (x - 11, 2, 126, 146), (x + 11, 2, 126, 146)):
        polygon(town, ((middle - half, base), (middle, top), (middle + half, base)), COLORS["1"])
    paint(town, x - 2, 75, "..1.. ..1.. 11111" + " ..1.." * 7)
    town.disc(x + 0.5, 158.5, 5.5, 5.5, COLORS["y"])
    paint(town, x - 1, 154, ".a .a aa .a .a")


def canal(canvas: Canvas) -> None:
    """Mirrors what is above it, so that the foreground has something bright to stand against."""
    for y in range(SHORE, HEIGHT):
        depth = y - SHORE
        for x in range(WIDTH):
            wave = swell(x / 16, y / 1.3, 3)
            column = min(WIDTH - 1, max(0, x + round(wave * (2 + depth / 5))))
            canvas.put(x, y, canvas.get(column, max(150, SHORE - 1 - round(depth * 2.1 + wave * depth / 6))))
            glint = swell(x / 8, y / 0.9, 5) - abs(x - MOON[0] + 6) / (22 + depth)
            if glint > -0.1 and y % 2:
                canvas.put(x, y, COLORS["w" if glint > 0.5 else "q" if glint > 0.25 else "v"])
            elif wave > 0.55:
                shade(canvas, x, y)
    bands(canvas, 0, SHORE - 2, WIDTH, "2kk")


def hill(x: int) -> int:
    return round(346 - 60 * math.exp(-((x - 70) / 140) ** 2) - 34 * math.exp(-((x - 640) / 190) ** 2))


def enlarged(picture: Canvas) -> Canvas:
    """Twice the size, with its diagonals smoothed by the Scale2x rule."""
    canvas = Canvas(picture.width * 2, picture.height * 2, (picture.pivot[0] * 2, picture.pivot[1] * 2))
    for x, y in canvas.points():
        column, row, across, down = x // 2, y // 2, x % 2 * 2 - 1, y % 2 * 2 - 1
        beside, above = picture.get(column + across, row), picture.get(column, row + down)
        opposite = (picture.get(column - across, row), picture.get(column, row - down))
        is_corner = beside == above and beside not in opposite
        canvas.put(x, y, beside if is_corner else picture.get(column, row))
    return canvas


def graveyard() -> Canvas:
    canvas, stones = Canvas(WIDTH, HEIGHT), graves.scenery()
    for x in range(WIDTH):
        for y in range(hill(x) - pick(4, x) * (x % 2), HEIGHT):
            glare = max(0.0, 1 - math.hypot(x - 200, (y - 326) * 3) / 130)
            level = 1.9 - (y - hill(x)) / 46 - max(0, y - 344) / 14 + 1.4 * glare + 0.5 * swell(x / 14, y / 3, 4)
            canvas.put(x, y, tone(ramp("kfgGh"), level + chance(x, y // 3) * 0.7 - 0.6))
    place(canvas, silhouette(trees.bare_tree(5, 76, 340, 280), INK), 22, hill(22) + 12)
    for x, name in ((70, "ringed_cross"), (252, "broken_stone"), (384, "stake"), (20, "headstone")):
        stone = stones[name]
        for _ in range(2):
            shade(stone, 0, 0, stone.width, stone.height)
        place(canvas, enlarged(stone), x, hill(x) + (62 if x < 30 else 8))
    for x in range(410, WIDTH, 11):
        if chance(x) < 0.85:
            kind = zombies.KINDS[f"shambler_{1 + pick(4, x)}"]
            body = silhouette(posed(kind.build, "side", kind.walk("side", pick(6, x, 1))), INK)
            place(canvas, body.mirrored(), x + pick(5, x, 2), hill(x) + 1)
            paint(canvas, x + pick(5, x, 2) - 5, hill(x) - 14, "y")
    return canvas


def cast(canvas: Canvas) -> None:
    for x, y, name in ((606, 334, "shambler_4"), (500, 338, "shambler_3"), (556, 344, "brute"),
                       (462, 349, "shambler_1"), (620, 356, "shambler_2"), (422, 355, "runner")):
        kind = zombies.KINDS[name]
        place(canvas, enlarged(standing(kind.build, "side", kind.walk("side", x % 6))).mirrored(), x, y)
    for x, y, name, gun in ((112, 298, "violet", "rifle"), (70, 332, "blue", "pistol"), (168, 322, "red", "shotgun"),
                            (122, 348, "yellow", "machine_gun")):
        body = standing(survivors.SURVIVORS[name], "side", Pose(((-2, 0), (2, 0)))).over(Canvas(80, 1))
        place(body, items.held(gun), body.pivot[0], body.pivot[1] - 8)
        if name == "red":
            place(body, effects.muzzle_flash(effects.FLASHES[1]), body.pivot[0] + 20, body.pivot[1] - 10)
        place(canvas, enlarged(body), x, y)


def backdrop() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    sky(canvas)
    moon(canvas)
    for x, y, length, letters in CLOUDS:
        cloud(canvas, x, y, length, letters)
    for index, (x, y) in enumerate(((484, 70), (502, 58), (476, 92), (446, 60))):
        paint(canvas, x, y, BATS[index % 2])
    skyline(canvas, "mmtt", 76, 1)
    spire(canvas, 548)
    skyline(canvas, "1k1k", 50, 2)
    canal(canvas)
    canvas.draw(graveyard())
    cast(canvas)
    return canvas
