"""The one palette. Each colour has a letter, for drawing in text; ramps run from a cool shadow to a warm light.

Light comes from the upper left. Pictures are at full brightness, since the game supplies the night. The ground keeps to
the middle greys, zombies own the bright greens, and only survivors wear a saturated colour.
"""

from ..pixel_art.color import Color, Ramp, faded, rgb

COLORS = {entry[0]: rgb(entry[2:]) for entry in """
    k:14101f 1:241f38 2:3a3654 3:524f6e 4:625f7d 5:73718d 6:8f93ad 7:bcc2d0 w:f4ecd8
    a:38222e b:5c3838 c:85553f d:b07d52 e:d9ab76 s:f2cfa0 A:6b5a62 B:8a7674 C:b3a08c
    m:5a1a30 n:9c2636 r:e0483c o:f58a3c y:f7c548 z:fff3a8
    f:1c3338 g:2f5246 G:3c614a h:4a734e i:6c9a50 j:9ccf5a l:d4ec94
    t:1d2c52 u:28497a v:3470a8 x:4c9be8 q:9be0ee p:48286a P:7a44a0 V:b06ad0
""".split()}


def ramp(letters: str) -> Ramp:
    return tuple(COLORS[letter] for letter in letters)


def recolored(letters: str, colors: str) -> dict[str, Color]:
    """The palette as a legend, in which `letters` stand for `colors`."""
    return COLORS | dict(zip(letters, ramp(colors)))


INK, BONE = ramp("kw")
SHADOW = faded(INK, 84)

SLATE = ramp("123567")
STONE = ramp("a2ABCw")
WOOD = ramp("kabcde")
BRICK = ramp("ambcde")
FIRE = ramp("mnroyzw")
LEAF = ramp("kfghij")
WATER = ramp("1tuvxq")

DARKER = dict(zip(ramp("k1234567wabcdesABCmnroyzfgGhijltuvxqpPV"), ramp("kk1233567kabcde2ABamnroykfgGhij1tuvx1pP")))
