"""What moves: a hero, a slime and a coin."""

from ..pixel_art.canvas import Canvas, sketch
from ..pixel_art.color import INK, faded, ramp, rgb
from ..pixel_art.sheets import Clip
from .palette import GOLD

COLORS = {
    "R": rgb("e0543f"), "r": rgb("a83a3c"), "h": rgb("6b4030"), "S": rgb("f7cfa0"), "s": rgb("dfa078"), "k": INK,
    "B": rgb("4a7fd6"), "b": rgb("33569e"), "y": GOLD[2], "d": rgb("4a3640"),
}
JELLY = ramp("5b3a8c 7d52b8 a57ae0 d9c2f7")

HEAD = """
...RRRRR....
..RRRRRRR...
.rRRRRRRRRR.
.rrrrrrrrrrr
.hhhSSSSSS..
.hhSSkSSkS..
.hsSSkSSkS..
..ssSSSSSS..
...ssssss...
"""
STANDING = "...bBBBBB... ..bBBBBBBb.. ..SbBBBBBS.. ...ddyddd... ...bb..bb... ...dd..dd... ...ddd.ddd.."
STRIDING = "...bBBBBB... ..bBBBBBBbS. .SbbBBBBB... ...ddyddd... ..bbb..bbb.. .ddd....ddd. .dd.....ddd."
PASSING = "...bBBBBB... ...bBBbBB... ...bBBSBB... ...ddyddd... ....bbbb.... ....dddd.... .....ddd...."
LEAPING = ".S.bBBBBB.S. .bbBBBBBBbb. ...bBBBBB... ...ddyddd... ..bbb..bbb.. ..ddd..ddd.. ............"


def hero(body: str, sunk: int = 0) -> Canvas:
    canvas = Canvas(16, 18)
    canvas.draw(sketch(body, COLORS), 1, 9)
    canvas.draw(sketch(HEAD, COLORS), 1, sunk)
    return canvas.outlined()


def hero_clips() -> list[Clip]:
    return [
        Clip("idle", [hero(STANDING), hero(STANDING, 1)], 500),
        Clip("walk", [hero(STRIDING, 1), hero(PASSING)], 130),
        Clip("jump", [hero(LEAPING)], 100),
    ]


def slime(squash: float) -> Canvas:
    canvas, height = Canvas(16, 16), 5.5 - squash
    canvas.ball(8, 15 - height, 6 + squash, height, JELLY, 1.6)
    canvas.stamp(6, round(14 - height), "k..k k..k", COLORS)
    return canvas.outlined()


def slime_clips() -> list[Clip]:
    return [Clip("idle", [slime(0), slime(0.5)], 400), Clip("walk", [slime(-0.8), slime(0), slime(1)], 110, "pingpong")]


def coin(turn: int) -> Canvas:
    canvas, radius = Canvas(16, 16), (5, 3.5, 1.5)[turn]
    canvas.ball(8, 10, radius, 5, GOLD, 1.8)
    canvas.fill(7, 8, 1, 4, GOLD[1])
    return canvas.outlined()


def coin_clips() -> list[Clip]:
    return [Clip("spin", [coin(turn) for turn in range(3)], 130, "pingpong")]


def shadow() -> Canvas:
    canvas = Canvas(12, 6)
    canvas.disc(6, 3, 6, 3, faded(INK, 80))
    return canvas
