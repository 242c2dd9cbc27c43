"""Half-timbered houses."""

from ..pixel_art.canvas import Canvas, digits
from ..pixel_art.color import Ramp, mix, tone
from ..pixel_art.noise import chance, pick
from .palette import BLUE, CREAM, GOLD, IRON, LEAF, PINK, RED, STONE, TEAL, WOOD
from .shadows import box_shadow

HEIGHT, EAVES, RIDGE = 92, 54, 12


def walls(house: Canvas) -> None:
    left, width = 6, house.width - 12
    house.fill(left, EAVES, width, HEIGHT - EAVES - 1, CREAM[4])
    for index in range(width // 3):
        house.fill(left + pick(width - 3, index, 1), EAVES + pick(28, index, 2), 3, 1, CREAM[3])
    for x in (left, left + 25, left + width - 28, left + width - 3):
        house.block(x, EAVES, 3, 30, WOOD, 2)
    house.block(left, EAVES + 5, width, 3, WOOD, 2)
    house.fill(left, HEIGHT - 9, width, 8, STONE[1])
    for course in range(2):
        for x in range(left - course * 4, left + width, 8):
            start, end = max(x, left), min(x + 8, left + width)
            house.block(start, HEIGHT - 9 + course * 4, end - start, 4, STONE, 3 - (chance(x, course) < 0.3))


def window(house: Canvas, x: int, y: int, shutters: Ramp) -> None:
    legend = {"w": WOOD[1], "g": GOLD[3], "G": GOLD[4], "H": GOLD[5], "o": GOLD[2], "p": PINK[3], "r": RED[3],
              "l": LEAF[3], "L": LEAF[2], "b": WOOD[3], "B": WOOD[2]}
    house.stamp(x - 8, y, """
        ...wwwwwwwwww... 432wooowwooow432 322wgGGwwGGgw322 432wGHHwwHGgw432 322wwwwwwwwww322 432wGHGwwGGgw432
        322wgGGwwGggw322 432wgpgwwrgpw432 111lplrlLplrl111 ..LlLLlLlLLlLL.. ..bbbbbbbbbbbB.. ..BBBBBBBBBBBw..
    """, digits(shutters) | legend)


def door(house: Canvas) -> None:
    house.stamp(house.width // 2 - 8, HEIGHT - 27, """
        ....cddddddc.... ..cdd000000ddc.. .cd0011111100db. .d001221221210b. cd012gG22gg210cb dc012GG22Gg210cb
        dc013323323310cb bb013323323310bb dc0iiii3323310cb dc013323323310cb dc013323323310cb bb013323323310bb
        dc013323323G10cb dc013323323g10cb dc013323323310cb bb013323323310bb dc0iiii3323310cb dc013323323310cb
        dc012323223210cb bb012212212210bb dc012212212210cb dc011111111110cb eeeeeeeeeeeeeeed dddddddddddddddc
        bbbbbbbbbbbbbbbb
    """, digits(WOOD) | digits(STONE, "zabcde") | {"g": GOLD[3], "G": GOLD[4], "i": IRON[1]})


def roof(house: Canvas, tiles: Ramp) -> None:
    for y in range(RIDGE, EAVES + 2):
        course, down = divmod(y - RIDGE, 5)
        inset = 1 + (EAVES + 2 - y) // 6
        for x in range(inset, house.width - inset):
            tile, across = divmod(x + course * 3, 6)
            face = mix(tiles[2], tiles[3], min(1, pick(3, tile, course) * 0.3 + (course < 4) * 0.4))
            gap = down == 4 or (down == 3 and across in (0, 5))
            color = mix(tiles[1], tiles[2], 0.25) if gap else tiles[2] if across == 5 else face
            if down == 2 and across in (1, 2) and chance(tile, course, 1) < 0.5:
                color = mix(face, tiles[4], 0.6)
            house.put(x, y, tiles[4] if x < inset + 2 else tiles[1] if x >= house.width - inset - 2 else color)
    for x in range(8, house.width - 8):
        house.stamp(x, RIDGE - 2, "4 4 3 1" if x % 6 else "3 3 2 1", digits(tiles))
    house.fill(1, EAVES + 2, house.width - 2, 1, WOOD[1])
    house.darken(0, EAVES + 3, house.width, 4)


def gable(house: Canvas, tiles: Ramp) -> None:
    middle = house.width // 2
    for x in range(middle - 19, middle + 19):
        out = int(abs(x + 0.5 - middle))
        verge = EAVES - 17 + out
        for y in range(verge - 13 + out * 2 // 3, verge):
            house.put(x, y, tone(tiles, (4 if x < middle else 2) - ((y - out) % 4 == 0)))
        if out < 16:
            house.fill(x, verge, 1, EAVES + 5 - verge, CREAM[4] if out < 14 else WOOD[2])
            house.darken(x, verge + 3, 1, 2, 0.25)
        house.stamp(x, verge, "4 3 1" if x < middle else "3 2 1", digits(WOOD))
    house.stamp(middle - 4, EAVES - 7, "..1111.. .1g11g1. 1gG11Gg1 11111111 1GG11Gg1 1gG11gg1 11111111 33333332",
                digits(WOOD) | {"g": GOLD[3], "G": GOLD[4]})


def chimney(house: Canvas, x: int) -> None:
    house.darken(x + 10, 12, 3, 12)
    for course in range(4):
        split = 4 + course % 2 * 2
        house.block(x, 6 + course * 4, split, 4, STONE, 3)
        house.block(x + split, 6 + course * 4, 10 - split, 4, STONE, 2)
    house.stamp(x - 1, 1, "555555555554 550000000054 551111111154 555555555554 333333333332", digits(STONE))


def build(width: int, tiles: Ramp, shutters: Ramp, gabled: bool) -> Canvas:
    house = Canvas(width, HEIGHT)
    walls(house)
    for x in (20, width - 20):
        window(house, x, EAVES + 12, shutters)
    door(house)
    roof(house, tiles)
    if gabled:
        gable(house, tiles)
    chimney(house, width - 28)
    return house.outlined()


def scenery() -> dict[str, Canvas]:
    return {
        "inn": build(96, RED, TEAL, True),
        "townhouse": build(96, BLUE, RED, True),
        "cottage": build(88, WOOD[1:] + GOLD[5:], BLUE, False),
        "shadow_house": box_shadow(82, 44, 12),
    }
