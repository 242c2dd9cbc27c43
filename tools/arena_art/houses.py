"""The old quarter's houses. Windows are lettered by floor: lit, dark, boarded, and at the bottom a door or a shop."""

from dataclasses import dataclass

from ..pixel_art.canvas import Canvas
from ..pixel_art.color import CLEAR
from ..pixel_art.noise import chance, pick, swell
from .brush import bands, drawing, inked, masonry, paint, shade, stripes, stroke
from .font import lettering
from .palette import COLORS, SHADOW, STONE, WOOD

HEIGHT, FOOT, EAVES = 128, 124, 68
BRICKS, RED_BRICKS, ASHLAR, BLUE_BRICKS = "acbd", "anmc", "ACBw", "1uuv"
SLATES, PANTILES, COPPER = "1234", "abcd", "fgGh"


@dataclass(frozen=True)
class House:
    walls: str
    roof: str
    upper: str
    lower: str
    has_gable: bool = False
    sign: str = ""


HOUSES = {
    "merchant": House(RED_BRICKS, SLATES, "dld", "bDb", True),
    "chandler": House(BLUE_BRICKS, PANTILES, "lbd", "Dlb", True),
    "notary": House(ASHLAR, COPPER, "bdl", "dbD", True),
    "inn": House(BRICKS, SLATES, "ldlbd", "lbDlb", sign="THE LAST DROP"),
    "grocer": House(ASHLAR, PANTILES, "dlbd", "SSSD"),
    "warehouse": House(RED_BRICKS, COPPER, "bddlb", "bG.db", sign="TEA & ROPE"),
}


def window(canvas: Canvas, x: int, y: int, kind: str) -> None:
    canvas.fill(x - 1, y - 1, 12, 16, COLORS["a"])
    canvas.fill(x, y, 10, 14, COLORS["C"])
    bands(canvas, x + 1, y + 1, 8, "ooyyyyyzzzzy" if kind == "l" else "kk1111ttttut")
    if kind == "l":
        paint(canvas, x + 1, y + 1, "nnr..rnn nr....rn nr....rn n......n n......n")
    else:
        paint(canvas, x + 1, y + 2, ".....kk. ..v..kkk .vu...k. vu...... ........ ........ ......v. .....v..")
    canvas.fill(x + 4, y + 1, 1, 12, COLORS["c" if kind == "l" else "B"])
    canvas.fill(x + 1, y + 6, 8, 1, COLORS["c" if kind == "l" else "B"])
    bands(canvas, x - 1, y - 3, 12, "CB")
    bands(canvas, x - 2, y + 14, 14, "wBa")
    if kind == "b":
        boards(canvas, x - 2, y + 2, 13)


def boards(canvas: Canvas, x: int, y: int, length: int) -> None:
    for down, tilt in ((0, 2), (8, -3)):
        for offset, letter in enumerate("edca"):
            canvas.line(x, y + down + offset, x + length, y + down + tilt + offset, COLORS[letter])
        paint(canvas, x + 1, y + down + 1, "2")


def door(canvas: Canvas, x: int, width: int) -> None:
    canvas.block(x - 2, FOOT - 26, width + 4, 26, STONE, 3)
    stripes(canvas, x, FOOT - 23, 21, "k" + ("hggf" * 8)[:width - 2] + "k")
    bands(canvas, x, FOOT - 24, width, "k1t1k")
    paint(canvas, x + width - 4, FOOT - 11, "y d")
    bands(canvas, x - 3, FOOT - 3, width + 6, "765")
    if width > 12:
        boards(canvas, x - 1, FOOT - 18, width + 1)


def shop(canvas: Canvas, x: int) -> None:
    bands(canvas, x - 4, FOOT - 22, 19, "kk112323232356535a")
    for across in range(-5, 15):
        is_red = (x + across) // 4 % 2
        torn = pick(5, x + across >> 1) if swell((x + across) / 6, 0, 4) > 0.3 else 0
        bands(canvas, x + across, FOOT - 30, 1, ("amnnrrrrnn" if is_red else "aBCCwwwwCC")[:10 - torn] + "a")


def chimney(canvas: Canvas, x: int, y: int) -> None:
    shade(canvas, x + 3, y + 10, 12, 10)
    canvas.draw(drawing("""
        .dc..dc.. .cb..cb.. CCCCCCCCB CkkkkkkkB BBBBBBBBA .aaaaaaa. .dccacbb. .cccabbb. .aaaaaaa. .cacccab. .cadccab.
        .aaaaaaa. .dccacbb. .cccabbb. .3333222.
    """), x, y)


def gabled_roof(canvas: Canvas, house: House) -> None:
    """The ridge runs away from the street, behind a stepped gable."""
    width = canvas.width
    for x in range(1, width - 1):
        inset = min(x, width - 1 - x)
        top = 28 - inset * 3 // 4
        for y in range(top, EAVES):
            course, along = inset // 4, (y - top + inset // 4 % 2 * 3)
            level = 2 + (x < width / 2) - (inset % 4 == 3 or along % 6 == 0) - (chance(course, along // 6) < 0.15)
            canvas.put(x, y, COLORS[house.roof[max(0, level)]])
    stripes(canvas, width // 2 - 1, 5, 40, "652")
    chimney(canvas, width - 22, 14)
    face = masonry(width, EAVES, house.walls, (6, 3), 2)
    for x in range(1, width - 1):
        step = min(min(x - 1, width - 2 - x) // 6, 4)
        top = EAVES - 5 - step * 7
        for y in range(top, EAVES):
            canvas.put(x, y, face.get(x, y))
        bands(canvas, x, top - 3, 1, "kwCBa")
    window(canvas, width // 2 - 5, EAVES - 20, "d")
    paint(canvas, width // 2 - 2, EAVES - 29, "dc. cba .7. .76")


def pitched_roof(canvas: Canvas, house: House) -> None:
    width, (dark, dim, face, light) = canvas.width - 2, list(house.roof)
    canvas.draw(masonry(width, 16, dark + dim + dim + face, (6, 3), 5), 1, 12)
    canvas.draw(masonry(width, EAVES - 28, dim + face + light + light, (6, 4), 6), 1, 28)
    bands(canvas, 1, 26, width, "652")
    bands(canvas, 1, EAVES - 2, width, light + dark + "k")
    stripes(canvas, 1, 12, EAVES - 12, "CB" + "." * (width - 4) + "BA")
    chimney(canvas, 8, 10)
    for x in range(20, width - 20, 40):
        shade(canvas, x + 6, 44, 14, 19)
        canvas.block(x - 1, 42, 16, 19, WOOD, 2)
        window(canvas, x + 2, 45, "dl"[x // 40 % 2])
        for down, letter in enumerate(dark + light + light + face + face + "Ca"):
            canvas.line(x - 3, 40 + down, x + 6, 33 + down, COLORS[letter])
            canvas.line(x + 7, 33 + down, x + 16, 40 + down, COLORS[dim if 0 < down < 5 else letter])


def building(house: House) -> Canvas:
    width = 64 if house.has_gable else 16 * (len(house.upper) + 1 + len(house.upper) // 5)
    canvas = Canvas(width, HEIGHT, (width // 2, FOOT))
    canvas.draw(masonry(width - 2, FOOT - EAVES, house.walls, (10, 5) if house.walls == ASHLAR else (6, 3)), 1, EAVES)
    canvas.draw(masonry(width - 2, 6, "2345", (9, 3)), 1, FOOT - 6)
    (gabled_roof if house.has_gable else pitched_roof)(canvas, house)
    shade(canvas, 1, EAVES, width - 2, 0 if house.has_gable else 4)
    bands(canvas, 1, FOOT - 30, width - 2, "CAa")
    spacing = (width - 6) // len(house.upper)
    for index, (upper, lower) in enumerate(zip(house.upper, house.lower)):
        x = width // 2 - 5 + round((index - (len(house.upper) - 1) / 2) * spacing)
        window(canvas, x, EAVES + 6, upper)
        if lower in "DG":
            door(canvas, x - 1, 12 if lower == "D" else 32)
        elif lower == "S":
            shop(canvas, x)
        elif lower != ".":
            window(canvas, x, FOOT - 22, lower)
    if house.sign:
        words = lettering(house.sign, COLORS["e"])
        left = (width - words.width) // 2
        bands(canvas, left - 3, FOOT - 36, words.width + 6, "kcaaaaaaaaack")
        canvas.draw(words, left, FOOT - 33)
    stroke(canvas, (width - 3, EAVES), (width - 3, FOOT - 1), 0.5, COLORS["2"])
    canvas.fill(0, FOOT, width, HEIGHT - FOOT, CLEAR)
    canvas.fill(1, FOOT, width - 1, HEIGHT - FOOT, SHADOW)
    return inked(canvas)


def scenery() -> dict[str, Canvas]:
    return {name: building(house) for name, house in HOUSES.items()}
