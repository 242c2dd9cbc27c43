"""Cover and clutter for the town. Each picture has four rows under its foot, for its shadow."""

from collections.abc import Sequence

from ..pixel_art.canvas import Canvas
from ..pixel_art.color import CLEAR
from ..pixel_art.noise import chance, swell
from .brush import bands, drawing, inked, masonry, paint, place, polygon, shade, stood, stripes
from .palette import COLORS, WOOD, ramp, recolored

# X, Y and Z are the paint, from dark to light.
CAR_ACROSS = """
    ...........ZZZZZZZZZZZZZZZZ...............
    .........ttZYYYYYYYYYYYYYYZvv.............
    ........tutZYYYYYYYYYYYYYYZvqv............
    .ZZZZZZZtutZYZZZYYYYYYYYYYZvqvuZZZZZZZZZ..
    ZYYYYYYXtttZYYYYYYYYYYYYYYZvvvuYYYYYYYYYZ.
    ZYYYYYYXtutZYYYYYYYYYYYYYYZuvquYZZZZYYYYYZ
    ZYYYYYYXtttZYYYYYYYYYYYYYYZuuvuYYYYYYYYYYZ
    ZYYYYYYXtttZZZZZZZZZZZZZZZZuuuuYYYYYYYYYYZ
    ZYYYYYYXttYXXXXXXXXXXXXXXXXYuuuYYYYYYYYYYZ
    ZYYYYYYXtYXttuvtttYX1k1ttuvtYuuYYYYYYYYYYZ
    ZYYYYYYXYXttuvttttYXkkk1uvtttYuYYYYYYYYYYZ
    ZYYYYYYYXttuvtttttYX1kkktvttttYYYYYYYYYYYZ
    YZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZY
    rYYYYYYYYYYYYYY77YXYYYYYYY77YXYYYYYYYYYYzw
    nYYYYXXXXXXYYYYYYYXYYYYYYYYYYXYXXXXXXYYYyz
    XYYYXkkkkkkXYYYYYYXYYYYYYYYYYXXkkkkkkXYYYX
    76XXk122221kXXXXXXXXXXXXXXXXXXk122221kXX77
    55XXk227621kXXXXXXXXXXXXXXXXXXk227621kXX55
    ..kkk126521kkkkkkkkkkkkkkkkkkkk126521kkk..
    .....112211....................112211.....
    ......1111......................1111......
"""
CAR_ALONG = """
    ...ZZZZZZZZZZZZZZ... ..ZYYYYYYYYYYYYYYX.. .ZYYYYYYYYYYYYYYYYX. .ZYYttuutttttuttYYX. 1ZYttuutttttuttttYX1
    1ZYZZZZZZZZZZZZZZYX1 1ZtZYYYYYYYYYYYYYtX1 1ZtZYZZYYYYYYYYYYtX1 .ZuZYZYYYYYYYYYYYtX. .ZtZYYYYYYYYYYYYYtX.
    .ZYZYYYYYYYYYYYYYXX. .ZtZYYYYYYYYYYYYYtX. .ZuZYYYYYYYYYYYYYtX. .ZtZZZZZZZZZZZZZYtX. .ZtYttttttttkktttXX.
    .ZYuuvqvuuukkk7uuuX. ZZYuvqvuuuu7kkuuuuXX YZuvqvuuuuuu7uuuuuXX .ZuvvuuuuuuuuuuuuuX. .ZYXXXXXXXXXXXXXXYX.
    1ZYYZYYYYYYYYYYXYYX1 1ZYYZYYYYYYYYYYXYYX1 1ZYYZYYYYYYYYYYXYYX1 1ZYYYZYYYYYYYYXYYYX1 1ZYYYZYYYYYYYYXYYYX1
    .YZZZZZZZZZZZZZZZYX. .YwzXX56565656XXwzX. .XzyXX21212121XXzyX. .777777666666666655. .5533333wwww3333332.
    .121kkkkkkkkkkkk121. .111............111.
"""
STATUE = """
    ..............6... ..............7... .....77665....6... ...776665533..6... ..6655555333376... .....76653...75...
    .....63633..765... .....66553.765.... ......5337765..... ...7766566653..... ..7666576553...... ..765656553.......
    ..653657553....... ..653656533....... ..653337333....... ..76.665553....... ....76535533...... ....66525533......
    ...7653235333..... ...6553223533..... .....65..53....... .....65..53....... .....63..53....... ....763..653......
"""
SANDBAG = ".eeeeeed. eseeeeddc deeddddcc .cccccbb."
BOLLARD = ".6653. 676532 .5332. ..32.. .5321. .5321. 653221"


def car(grid: str, paintwork: str, seed: int) -> Canvas:
    canvas = drawing(grid, recolored("XYZ", paintwork))
    for x, y in canvas.points():
        if canvas.get(x, y) in ramp(paintwork[:2]) and swell(x / 4, y / 3, seed) + chance(x, y) * 0.4 > 0.82:
            canvas.put(x, y, COLORS["bc"[chance(y, x) < 0.4]])
    return stood(canvas, 9)


def crate() -> Canvas:
    canvas = Canvas(18, 23)
    bands(canvas, 1, 1, 16, "eddcddcdde")
    stripes(canvas, 1, 11, 11, "cbbabbbabbbabbbb")
    for offset, letter in enumerate("dca"):
        canvas.line(3, 18 + offset, 14, 12 + offset, COLORS[letter])
    bands(canvas, 1, 11, 16, "cc.......cb")
    stripes(canvas, 1, 1, 10, "ee............dc")
    stripes(canvas, 1, 11, 11, "dc............cb")
    return inked(canvas)


def crates() -> Canvas:
    canvas = Canvas(35, 34)
    for x, y in ((0, 11), (17, 11), (7, 0)):
        canvas.draw(crate(), x, y)
    return stood(canvas)


def sandbags(size: tuple[int, int], *layers: Sequence[tuple[int, int]]) -> Canvas:
    canvas = Canvas(*size)
    for number, layer in enumerate(layers):
        for x, y in layer:
            canvas.draw(drawing(SANDBAG), x, y)
        if number == 0:
            shade(canvas, 0, 0, *size)
    return stood(canvas)


def barrier() -> Canvas:
    canvas = Canvas(32, 20)
    for x in (4, 25):
        stripes(canvas, x, 4, 14, "632")
        bands(canvas, x - 2, 17, 7, "52")
    for x in range(1, 31):
        for y in range(6):
            canvas.put(x, 5 + y, COLORS[("wwwwwC", "orrrrn")[(x + y) // 5 % 2][y]])
    paint(canvas, 4, 1, ".y. yzo yoo 332")
    return stood(inked(canvas), 3)


def skip() -> Canvas:
    canvas = Canvas(32, 27)
    bands(canvas, 1, 4, 30, "ihfkkkkkkfihgGGGGGGGgf")
    for x, y in ((8, 8), (22, 7), (15, 9)):
        canvas.ball(x, y, 5, 4.5, ramp("1235"), 1.4)
    paint(canvas, 11, 2, ".....jl ..j.jj. ..jjji. ...jii. ...ji.. ...ji..")
    bands(canvas, 1, 14, 30, "ihg")
    for x in (1, 10, 20, 29):
        stripes(canvas, x, 5 if x in (1, 29) else 17, 20 if x in (1, 29) else 8, "hg")
    paint(canvas, 13, 19, "77777 76667")
    return stood(inked(canvas))


def bench() -> Canvas:
    canvas = Canvas(30, 18)
    for x in (3, 25):
        stripes(canvas, x, 2, 15, "31")
    bands(canvas, 1, 1, 28, "dc.dc..ddcdcb")
    return stood(inked(canvas), 4)


def monument() -> Canvas:
    canvas = Canvas(48, 72)
    for inset, top, depth in ((1, 47, 20), (6, 46, 14)):
        canvas.draw(masonry(48 - 2 * inset, depth, "5667", (12, 7), inset), inset, top)
        bands(canvas, inset, top + depth, 48 - 2 * inset, "7443")
    stripes(canvas, 15, 36, 20, "kwCCBBBBBBBBBBAAAk")
    bands(canvas, 14, 29, 20, "kwCCCCwBAk")
    bands(canvas, 14, 54, 20, "CBAk")
    paint(canvas, 19, 42, "eeeeeeeeed edbbdbbbdc eddddddddc edbbbdbbdc dccccccccc")
    place(canvas, drawing(STATUE), 26, 36)
    return stood(inked(canvas))


def barge() -> Canvas:
    canvas = Canvas(36, 96)
    for down, letter, inset in ((6, "1", 0), (4, "n", 0), (1, "1", 0), (0, "C", 0), (0, "b", 2)):
        outline = ((17, 1), (18, 1), (28, 8), (34, 22), (34, 78), (29, 88), (6, 88), (1, 78), (1, 22), (7, 8))
        polygon(canvas, [(x + (inset if x < 18 else -inset), y + down + (inset if y < 44 else -inset))
                         for x, y in outline], COLORS[letter])
    for x in range(6, 32, 4):
        shade(canvas, x, 12, 1, 74)
    for y in range(18, 48, 8):
        canvas.block(7, y, 22, 9, ramp("fgGh"), 2)
        paint(canvas, 7, y + 4, "e....................d")
    canvas.draw(masonry(24, 16, "mnnr", (24, 4)), 6, 52)
    bands(canvas, 6, 68, 24, "awwwwwwwCCa")
    paint(canvas, 9, 70, "oyy....kkkk....oyy yzz....kbbk....yzz yzy....kbbk....yzy .......kbbk .......kbbk")
    paint(canvas, 22, 49, "6553 5kk2 6532 5321 5321 5321 .22m")
    return inked(canvas)


def dinghy() -> Canvas:
    canvas = Canvas(38, 20)
    for y, inset, letter in ((11, 0, "b"), (8, 0, "e"), (8, 2, "a"), (9.5, 3.5, "b")):
        canvas.disc(15, y, 22 - inset, 7.5 - inset, COLORS[letter])
    canvas.fill(0, 0, 3, 20, CLEAR)
    stripes(canvas, 3, 2, 13, "ed")
    for x in (11, 22):
        canvas.block(x, 3, 4, 11, WOOD, 4)
    canvas.line(8, 11, 28, 6, COLORS["e"])
    return inked(canvas)


def scenery() -> dict[str, Canvas]:
    return {
        "taxi": car(CAR_ACROSS, "cde", 1), "saloon": car(CAR_ACROSS, "tuv", 2),
        "wreck": car(CAR_ACROSS.translate(str.maketrans("tuvqzwyr7", "kk1a11ab4")), "123", 3),
        "coupe": car(CAR_ALONG, "amn", 4), "estate": car(CAR_ALONG, "BCw", 5),
        "crate": stood(crate()), "crates": crates(),
        "sandbags": sandbags((38, 16), *([(x, y) for x in range(y % 8 - 2, 28, 9)] for y in (10, 6, 2))),
        "sandbags_along": sandbags((14, 40), *([(y // 4 % 2 * 2, y + top) for y in range(0, 32, 4)] for top in (6, 2))),
        "barrier": barrier(), "skip": skip(), "bench": bench(), "bollard": stood(drawing(BOLLARD), 3),
        "monument": monument(), "barge": barge(), "dinghy": dinghy(),
    }
