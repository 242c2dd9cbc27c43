"""A small night scene of each level, for the menu."""

import math
from collections.abc import Iterable

from ..pixel_art.canvas import Canvas
from ..pixel_art.noise import pick, swell
from ..pixel_art.patch import TILE
from ..pixel_art.sheets import grid
from . import bridge, effects, graves, ground, items, street, survivors, trees, water, zombies
from .brush import cut, place
from .figure import Pose, standing

WIDTH, HEIGHT = 160, 90
Placed = tuple[int, int, Canvas]


def zombie(name: str, x: int, y: int, faces_left: bool = False) -> Placed:
    kind = zombies.KINDS[name]
    body = standing(kind.build, "side", kind.walk("side", x % 6))
    return x, y, body.mirrored() if faces_left else body


def shooter(name: str, x: int, y: int) -> list[Placed]:
    body = standing(survivors.SURVIVORS[name], "side", Pose(((-2, 0), (2, 0))))
    return [(x, y, body), (x, y - 8, items.held("shotgun")), (x + 20, y - 10, effects.muzzle_flash(effects.FLASHES[1]))]


def at_night(canvas: Canvas, things: Iterable[Placed], light: tuple[int, int]) -> Canvas:
    for x, y, picture in things:
        place(canvas, picture, x, y)
    for x, y in canvas.points():
        warmth = round(max(0, 1 - math.hypot(x - light[0], (y - light[1]) * 1.3) / 80) * 8) / 8
        red, green, blue = (min(255, round(level * (ambient + warmth * lamp))) for level, ambient, lamp in
                            zip(canvas.get(x, y), (0.56, 0.62, 0.82), (0.7, 0.5, 0.15)))
        canvas.put(x, y, (red, green, blue, 255))
    return canvas


def canal() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    for row in range(6):
        for column in range(10):
            tile = (ground.flagstones(row) if column < 4 else water.quay(10, 0) if column == 4
                    else water.ripples(pick(9, row, column), 0))
            canvas.draw(tile, column * TILE, row * TILE)
    left, top = -196, -18
    canvas.draw(bridge.floor(), left, top)
    canvas.draw(bridge.wall(), left, top + 32)
    crowd = [zombie("shambler_3", 134, 24, True), zombie("shambler_1", 112, 30, True), zombie("runner", 146, 38, True)]
    return at_night(canvas, [*shooter("red", 56, 31), *crowd, (left + 272, top + 64, bridge.deck_railing())], (76, 24))


def graveyard() -> Canvas:
    canvas, things = Canvas(WIDTH, HEIGHT), graves.scenery() | trees.scenery()
    for y in range(-16, HEIGHT, TILE):
        for x in range(-16, WIDTH, TILE):
            surface = ground.earth if swell(x / 40, y / 30, 3) > 0.3 else ground.grass
            canvas.draw(ground.sod(surface, pick(8, x, y)), x, y)
    placed = [(x, y, things[name]) for x, y, name in (
        (124, 50, "crypt"), (18, 54, "dead_tree_1"), (58, 30, "cross"), (78, 38, "headstone"), (14, 86, "angel"),
    )]
    crowd = [zombie("shambler_4", 106, 68, True), zombie("brute", 138, 84, True)]
    return at_night(canvas, [*placed, *shooter("blue", 46, 74), *crowd], (68, 62))


def unknown() -> Canvas:
    """For a level that has no picture of its own."""
    canvas = grid([[ground.cobbles(pick(16, row, column)) for column in range(10)] for row in range(6)])
    things = [(80, 66, items.lamp()), (104, 72, street.scenery()["barrier"]), zombie("shambler_2", 48, 62)]
    return at_night(cut(canvas, 0, 0, WIDTH, HEIGHT), things, (80, 46))


def pictures() -> dict[str, Canvas]:
    return {"canal": canal(), "graveyard": graveyard(), "unknown": unknown()}
