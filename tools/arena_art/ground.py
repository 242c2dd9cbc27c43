"""What is walked on: the town's terrains, the litter on them, and the graveyard's turf."""

import math
from collections.abc import Callable
from functools import cache

from ..pixel_art.canvas import Canvas, sketch
from ..pixel_art.color import CLEAR
from ..pixel_art.noise import chance, pick, swell
from ..pixel_art.patch import TILE, Patch
from ..pixel_art.sheets import grid
from .brush import bands, cut, framed, paint, shade
from .effects import splash
from .palette import COLORS, SHADOW

Surface = Callable[[int], Canvas]

POTHOLES = ("..G.h.. .GhhGh. GhGGhGG .GGgG..", ".22222. 22AAAA. 2AAAbA. .AbAA..")
SLABS = (
    ".BBBBB. BCCBBBB BBBBBBB BBBBBBb .bbbbb.", ".BBB. BCBBB BBBBb .bbb.", "BBBBBB.. BCBBBBBB .BBBBBBB .bBBBBbb ..bbbb.."
)
DRAIN = "555555555 512121215 513131315 513131315 666666666"
NEWSPAPER = "..777.... .76677... 7777767.. .6766777. ..67776.. ....66..."
BONES = "7.......7 77777777. 7.....667 ...7..... ..7776... .76......"
WEED = "..h...... h.i..h... .hh.hi..h .GhGhG.hG"


def plain(letter: str) -> Canvas:
    canvas = Canvas(TILE, TILE)
    canvas.fill(0, 0, TILE, TILE, COLORS[letter])
    return canvas


def strew(canvas: Canvas, seed: int, count: int, *grids: str) -> Canvas:
    for index in range(count):
        mark = sketch(grids[pick(len(grids), seed, index)], COLORS, 0)
        canvas.draw(mark, pick(canvas.width - mark.width + 1, seed, index, 1),
                    pick(canvas.height - mark.height + 1, seed, index, 2))
    return canvas


def cobbles(variant: int) -> Canvas:
    """A stone that crosses the tile's edge is the same in every variant, so that any two join."""
    canvas, middle = plain("3"), 7 + pick(3, variant)
    courses = ((0, 5, (0, middle, 16)), (5, 6, (-4, 4, 12, 20)), (11, 5, (-6, 2, 10, 18)))
    for top, height, joints in courses:
        for left, right in zip(joints, joints[1:]):
            luck = chance(variant, top, left) if 0 <= left and right <= TILE else 0.5
            if variant >= 12 and luck < 0.25:
                paint(canvas, left, top, POTHOLES[variant % 2])
                continue
            face = "5" if luck > 0.9 else "A" if luck > 0.85 else "4"
            light = "5" if face == "4" and luck > 0.3 else face
            inner = right - left - 3
            body = f"{face * (inner + 2)} " * (height - 4)
            paint(canvas, left, top, f".{light * inner} {light}{face * (inner + 1)} {body} .{face * inner}")
    return canvas


def flagstones(variant: int) -> Canvas:
    canvas = plain("B")
    for top, joint in ((0, 0), (8, 8)):
        bands(canvas, 0, top + 7, TILE, "A")
        canvas.fill(joint, top, 1, 8, COLORS["A"])
        if chance(variant, top) < 0.45:
            paint(canvas, joint + 1, top, "C" * (2 + pick(4, variant, top)))
    strew(canvas, variant + 40, 2, "A", "AA")
    return strew(canvas, variant, variant // 6, "A... .A.. .AA. ...A", ".h.h hGh. .G..")


def asphalt(variant: int) -> Canvas:
    canvas = strew(plain("3"), variant + 10, 5, "4", "4", "2", "44")
    return strew(canvas, variant, variant // 7, "22...... ..2..22. ...22..2 ...2.... ..2.....")


def grass(variant: int) -> Canvas:
    canvas = strew(plain("G"), variant + 20, 2 + variant % 3, "h.h .h.", "g.g .g.", "h h", ".h.. .h.h g.g.", "gg")
    return strew(canvas, variant, variant // 7, ".i.. .h.i hh.h ghgg")


def weeds(variant: int) -> Canvas:
    canvas = strew(plain("g"), variant + 70, 6, "G.G .G.", ".G.. .G.G GG.G", "h... G..G .G.G", "f.f .f.")
    return strew(canvas, variant, variant // 6, ".6. 6e6 .6. .G.", "V.. P.V G.P .GG")


def earth(variant: int) -> Canvas:
    canvas = strew(plain("A"), variant + 30, 4, "BB", "B", "bb", "BBB")
    return strew(canvas, variant, variant // 5, "CB Bb", ".BB. BBBB .bb.")


def old_path(variant: int) -> Canvas:
    """Earth with what is left of its paving."""
    return strew(earth(variant), variant + 90, (0, 1, 1, 2)[variant % 4], *SLABS)


def leaves(variant: int) -> Canvas:
    return strew(grass(variant), variant + 50, 1 + variant % 4, ".dc dcb .g.", "cc. cbb .gg", ".c cb g.", "cb")


def covers(corners: int, reach: int, x: int, y: int) -> bool:
    """Whether a terrain with straight edges, which spreads `reach` from each of its corners, has a pixel."""
    across, down = (x < reach, x >= TILE - reach), (y < reach, y >= TILE - reach)
    return any(corners >> bit & 1 and across[bit % 2] and down[bit // 2] for bit in range(4))


def kerbed(surface: Surface, corners: int, is_raised: bool) -> Canvas:
    canvas = surface(0)
    for x, y in canvas.points():
        def has(across: int, down: int) -> bool:
            return covers(corners, 8, x + across, y + down)

        if not has(0, 0):
            is_face = is_raised and (has(0, -1) or has(0, -2))
            is_shaded = is_raised and (has(0, -3) or has(-1, 0) or has(-1, -2))
            canvas.put(x, y, COLORS["A"] if is_face else COLORS["2"] if is_shaded else CLEAR)
        elif not all(has(across, down) for across in (-2, 2) for down in (-2, 2)):
            is_joint = x % 8 == 3 and has(2, 0) and has(-2, 0) or y % 8 == 3 and has(0, 2) and has(0, -2)
            canvas.put(x, y, COLORS["BC"[not is_joint] if is_raised else "35"[not is_joint]])
    return canvas


def ragged(surface: Surface, corners: int, rim: str) -> Canvas:
    canvas, patch = surface(corners % 4), Patch(corners, 0, 1.8)
    for x, y in canvas.points():
        tuft = chance(x, y // 2, 9) * 1.6 - 0.8
        if patch.depth(x, y) < tuft:
            canvas.put(x, y, CLEAR)
        elif patch.depth(x, y + 1.5) < tuft:
            canvas.put(x, y, COLORS[rim])
    return canvas


def planks(part: int) -> Canvas:
    """A footbridge's north edge, two of its middle, and its south edge."""
    canvas = plain("a")
    for x in range(0, TILE, 4):
        canvas.fill(x, 0, 3, TILE, COLORS["c"])
        canvas.fill(x, pick(8, x, part), 1, 4 + pick(5, x, part, 1), COLORS["d"])
        paint(canvas, x + 2, pick(12, x, part, 2), "b b b b")
        canvas.put(x + 3, pick(16, x, part), COLORS["b"])
    if part == 0:
        bands(canvas, 0, 0, TILE, "kedba")
    if part == 3:
        bands(canvas, 0, 9, TILE, "aedbbak")
        paint(canvas, 6, 12, "65 32")
    return canvas


def marking(x: int, y: int, width: int, height: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    canvas.fill(x, y, width, height, COLORS["6"])
    for column, row in canvas.points():
        if chance(column, row, width) < 0.14:
            shade(canvas, column, row)
    return canvas


def puddle(seed: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for lift, letter in ((1, "2"), (0, "u")):
        canvas.disc(7, 8 - lift, 7, 3, COLORS[letter])
        canvas.disc(6 + seed * 4, 11 - lift, 5, 2.5, COLORS[letter])
    paint(canvas, 4, 7, "vvv.x.. ....... ...vvv.")
    return canvas


def litter() -> list[Canvas]:
    manhole, stain = Canvas(TILE, TILE), splash(1)
    shade(stain, 0, 0, stain.width, stain.height)
    for radius, letter in ((7.5, "5"), (6.5, "1"), (5.5, "3")):
        manhole.disc(8, 8, radius, radius - 1.5, COLORS[letter])
    paint(manhole, 4, 5, ".52.52.. ........ 52.52.52 ........ .52.52..")
    return [
        marking(0, 3, 2, 10), marking(0, 4, 16, 8), marking(4, 0, 8, 16), manhole, puddle(0), puddle(1),
        *(framed(sketch(each, COLORS), TILE, TILE) for each in (DRAIN, NEWSPAPER, BONES, WEED)),
        *(strew(Canvas(TILE, TILE), seed, 3 + seed, "dc .b", "oc b.", ".d cc", "c") for seed in (1, 3)),
        strew(Canvas(TILE, TILE), 5, 4, "dcc bbb", "65 32", "cb", "6"),
        cut(stain, 0, 1, TILE, TILE), cut(stain, TILE, 1, TILE, TILE), cast_shadow(),
    ]


def cast_shadow() -> Canvas:
    canvas = Canvas(TILE, TILE)
    canvas.fill(0, 0, TILE, TILE, SHADOW)
    return canvas


def tileset() -> Canvas:
    """A terrain has a row of corner tiles, which are numbered as a Patch's corners are, and eight whole ones."""
    return grid([
        [cobbles(variant) for variant in range(16)],
        [kerbed(flagstones, corners, True) for corners in range(16)],
        [kerbed(asphalt, corners, False) for corners in range(16)],
        [ragged(grass, corners, "f") for corners in range(16)],
        [ragged(earth, corners, "b") for corners in range(16)],
        [surface(variant) for surface in (flagstones, asphalt) for variant in range(8)],
        [surface(variant) for surface in (grass, earth) for variant in range(8)],
        litter(),
        [planks(part) for part in range(4)],
    ])


@cache
def sod(surface: Surface, variant: int) -> Canvas:
    """Round, and wider than its cell: neighbours overlap like scales, so patches need no tiles between them."""
    canvas = grid([[surface((variant + row + 3 * column) % 8) for column in (0, 1)] for row in (0, 1)])
    for x, y in canvas.points():
        edge = 13.4 + 1.6 * swell(x / 5, y / 5, variant) + chance(x, y // 2, variant) * 2 - 1
        if math.hypot(x - 15.5, y - 15.5) > max(edge, 11.4):
            canvas.put(x, y, CLEAR)
    return canvas


def turf() -> Canvas:
    return grid([[sod(surface, variant) for variant in range(8)] for surface in (weeds, grass, leaves, old_path)])
