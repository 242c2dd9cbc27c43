"""Lamps, bunting and the lanterns that the hero gathers."""

import math

from ..pixel_art.canvas import Canvas, digits, oval, sketch
from ..pixel_art.color import faded, rgb
from ..pixel_art.sheets import Clip
from .palette import BLUE, CREAM, GOLD, IRON, PINK, RED, TEAL, WOOD
from .shadows import round_shadow

PENNANTS = (RED, GOLD, TEAL, CREAM, BLUE, PINK)
LANTERN = """
    ....ww.... ...w..w... ..wwwwww.. .34ffff32. 34fgGGgf32 3fgGHHGgf2 3fgGHHGgf2 3fgGHHGgf2 23fgGGgf21
    .23ffff21. ..wwwwww.. ....gf.... ....32.... ....32....
"""


def lamp(post: int) -> Canvas:
    head = "...21... ..3221.. .332211. 33222111 .1gGGg1. .1GHHG1. .1GHHG1. .1gGGg1. ..2211.. "
    return sketch(head + "...21... " * post + "..3211.. ..3211.. .332111.",
                  digits(IRON) | digits(GOLD, "abcgGH")).outlined(0.85)


def glow(radius: int, color: str) -> Canvas:
    """It falls off in bands, to suit the rest of the art."""
    canvas = Canvas(radius * 2, radius * 2, (radius, radius))
    for x, y, u, v in oval(radius, radius, radius, radius):
        band = math.ceil((1 - math.hypot(u, v)) * 5)
        canvas.put(x, y, faded(rgb(color), 4 + 4 * band * band))
    return canvas


def lit(unlit: Canvas, flame_height: int) -> Canvas:
    """Tiled cannot add light, so the halo is painted."""
    return unlit.over(glow(13, "fff0a8"), flame_height).over(glow(20, "ffc45c"), flame_height)


def pole() -> Canvas:
    return sketch("Gg gc " + "42 " * 2 + "rR wW " * 2 + "42 " * 32 + "31",
                  digits(WOOD) | digits(GOLD, "abcgGH") | {"r": RED[3], "R": RED[2], "w": CREAM[5], "W": CREAM[3]}
                  ).outlined()


def bunting(frame: int) -> Canvas:
    span = 88
    canvas = Canvas(span, 18)
    sag = [round(7 * math.sin(math.pi * x / (span - 1))) for x in range(span)]
    for index, left in enumerate(range(2, span - 6, 7)):
        colors = PENNANTS[index % len(PENNANTS)]
        flutter = round(math.sin((frame / 4 + index / 3) * math.tau))
        for down, row in enumerate(("443332", "433332", ".4332.", ".3332.", "..32..", "..21..")):
            for across, letter in enumerate(row):
                canvas.stamp(left + across + flutter * (down > 3), sag[left + across] + 1 + down, letter,
                             digits(colors))
    canvas = canvas.outlined(0.5)
    for x, y in enumerate(sag):
        canvas.put(x, y, WOOD[1])
    return canvas


def bunting_on_poles(frame: int) -> Canvas:
    post, flags = pole(), bunting(frame)
    canvas = Canvas(flags.width + post.width, post.height)
    canvas.draw(flags, post.width // 2, 2)
    for x in (0, flags.width):
        canvas.draw(post, x)
    return canvas


def lantern(rise: int = 0) -> Canvas:
    canvas = Canvas(12, 18)
    canvas.stamp(1, 3 - rise, LANTERN, digits(RED) | digits(GOLD, "abcgGH") | {"w": WOOD[1], "f": RED[4]})
    return canvas.outlined()


def sparkle(frame: int) -> Canvas:
    canvas = Canvas(32, 32)
    shape = ("..4.. ..5.. 45554 ..5.. ..4..", "..... ..4.. .454. ..4..", "..... ..... ..4..")[frame // 2]
    for ray in range(8):
        reach = (4, 8, 10, 12, 13, 13)[frame] * (1 - 0.3 * (ray % 2))
        angle = ray * math.tau / 8
        canvas.stamp(round(13.5 + reach * math.cos(angle)), round(13.5 + reach * math.sin(angle)), shape, digits(GOLD))
    return canvas


def smoke(frame: int) -> Canvas:
    canvas = Canvas(20, 32)
    for puff in range(3):
        age = (frame / 8 + puff) / 3
        radius = 2 + age * 3
        canvas.disc(5 + age * 9 + math.sin(age * 7), 30 - age * 25, radius, radius * 0.8,
                    faded(CREAM[5], round(190 * (1 - age))))
    return canvas


def scenery() -> dict[str, Canvas]:
    return {
        "lamp": lit(lamp(22), 29).over(round_shadow(12, 5)),
        "post_lamp": lit(lamp(1), 8),
        **{f"bunting_{frame}": bunting_on_poles(frame) for frame in range(4)},
        **{f"smoke_{frame}": smoke(frame) for frame in range(8)},
    }


def sprites() -> dict[str, Canvas]:
    return {"glow": glow(20, "ff9838"), "shadow": round_shadow(12, 5)}


def clips() -> list[Clip]:
    return [
        Clip("lantern", [lantern(rise) for rise in range(3)], 240, "pingpong"),
        Clip("sparkle", [sparkle(frame) for frame in range(6)], 70),
    ]
