"""What stands in the graveyard."""

from ..pixel_art.canvas import Canvas, oval, sketch
from ..pixel_art.color import tone
from ..pixel_art.noise import chance, swell
from .brush import bands, drawing, inked, masonry, paint, place, polygon, shade, stood, stripes
from .palette import COLORS, SHADOW, SLATE, ramp

STONES = {
    "headstone": """
        ...77776... .777777766. 77666666653 76666366653 76663336653 76666366653 76666366653 76666666653 76343343653
        76666666653 76634436553 66666665553 65665555543 77777666655 55444444333
    """,
    "cross": """
        ....776.... ....763.... ....763.... 77777677776 76666666653 55446654433 ....763.... ....763.... ....763....
        ....663.... ....653.... ...77665... ...65543... .777766665. .554444333.
    """,
    "broken_stone": """
        .777....... 776677..... 7666667.... 76666366.76 76663666753 76636666653 76666343653 76434666653 66666665553
        65665555543 55544444433
    """,
    "ringed_cross": """
        .....wCB..... ....CCBAB.... ..wCCCBABBB.. ..CA.CBA.CA.. .wA..CBA..BA. wwwCCCwCCCCCB CBBBBBABBBBBA .CAAACBAAABA.
        ..CB.CBA.BA.. ..ABBCBABAA.. ....ACBAA.... .....CBA..... .....CBA..... .....CBA..... ....CCBAA.... ....CBBAA....
        ..wCCCCCCBB.. ..BBBBAAAAA..
    """,
    "stake": """
        ...ed... ...dc... eeedddd. dccacccb ...dcbbb ...dc... ...dc... ...dc... ..ddb... ..dcb... .BBAAbb. BAAAAbbb
    """,
    "angel": """
        .7...............7. 777.....777.....776 7w77...7w776...7766 77w77..76665..77665 767777.63635.776655
        7676777666657765655 .767677.655.766565. .76767777776665655. .6767677w77656565.. ..6667677w7655655..
        ..6.66576w6555.55.. ....6.5767655.5.... ......7766655...... ......7767655...... ......7676555......
        .....77676565...... .....767766555..... .....767665655..... ....77777777766.... ....65555555443....
        .....655555443..... .....653333443..... .....655555443..... ...7777777776666... ...5554444444333...
    """,
}
PUMPKIN = ".....hg.... ..ooogorr.. .oyoorooorn oyokooorkrn ookzkorkzkn ooooookrrrn rokzkzkzknn .rokzyzknn. ..rrnnnnm.."
CANDLES = "..z...... ..y...... ..k...z.. .ww7..y.. .w77..k.. .w76.w77. zw76.w76. kw76.w76. w776w7766"
TUFT = "...i....h.. h..h...h... .h.h.i.h..i .h.hh.hh.h. ..hGh.hGhh. h.GGhGhGG.h .GGgGGGgGG. ..fggfggf.."
TOADSTOOLS = "..qqx...... .qwqxv..... qqxxxvv.qx. ..676..qxxv ...76...76. .g.76.g.76g"
STUMP = "..eddddd... .edccccdc.. .ddcddcdb.. .cddddcba.. .ccbcbbaa.. .cbbcbbaa.. ccbcbabbaa. cb.cba..baa"
BONES = ".www7...... wwww77..... kwkk76...w. w7w76..ww7. .w7w..77... ....w77.... ....7w....."


def mossy(canvas: Canvas, seed: int) -> Canvas:
    for x, y in canvas.points():
        damp = swell(x / 3, y / 3, seed) * 0.5 + (y / canvas.height) ** 3 * 0.6 + chance(x, y) * 0.2
        if canvas.get(x, y) in SLATE[2:] + (COLORS["4"],) and damp > 0.68:
            canvas.put(x, y, COLORS["h" if canvas.get(x, y) in SLATE[4:] else "g"])
    return canvas


def tomb() -> Canvas:
    canvas = Canvas(30, 22)
    bands(canvas, 2, 12, 26, "234444463")
    for x in (2, 14, 26):
        stripes(canvas, x, 13, 6, "65")
    canvas.block(1, 1, 28, 10, SLATE, 4)
    bands(canvas, 1, 10, 28, "75")
    paint(canvas, 6, 3, "....77 777777777777777777 444474444444444444 ....74 ....44")
    return stood(inked(mossy(canvas, 3)))


def buried(stone: Canvas, seed: int) -> Canvas:
    """A copy at the head of a mound, or for an odd seed a slab. Its foot is then sixteen rows from the bottom."""
    foot = stone.pivot[1]
    canvas = Canvas(18, foot + 16, (9, foot))
    if seed % 2:
        canvas.fill(2, foot - 3, 15, 19, SHADOW)
        canvas.block(2, foot - 3, 14, 16, SLATE, 3)
        bands(canvas, 2, foot + 12, 14, "632")
        paint(canvas, 6, foot + 3, "..33.. 333333 663366 ..33.. ..33.. ..33.. ..66..")
        mossy(canvas, seed)
    else:
        for x, y, u, v in oval(9, foot + 5, 9, 11):
            if u * u + v * v < 0.55 + 0.45 * chance(x, y, seed):
                canvas.put(x, y, tone(ramp("abbAB"), 2.5 - u - v * v * 1.5 + 1.6 * (chance(x // 2, y) - 0.5)))
        flowers, hand = ".w..V wyw.h .wh.h ..hh. ..h..", "j.j.j j.j.j .jji. .jii. ..ih. .bihb"
        paint(canvas, 6, foot + 4, flowers if seed == 2 else hand)
    place(canvas, stone, *canvas.pivot)
    return canvas


def pit() -> Canvas:
    canvas = Canvas(28, 28)
    canvas.disc(10, 14, 10, 14, COLORS["b"])
    bands(canvas, 4, 3, 12, "cbbaaaa11kkkkkkkkkkkkc")
    paint(canvas, 7, 16, "y..y")
    canvas.ball(22, 17, 5.5, 8, (COLORS["a"], COLORS["b"], COLORS["c"]), 1.2)
    canvas.draw(drawing("ddd .d. .c. .c. .c. .c. .c. 776 765"), 20, 2)
    return canvas


def crypt() -> Canvas:
    canvas = Canvas(60, 80)
    canvas.draw(masonry(50, 34, "2345", (10, 5)), 5, 42)
    for x in range(1, 59):
        top = 20 - min(x, 59 - x) // 2
        for y in range(top, top + 26):
            level = 1 + (x < 30) + (x % 5 != 0 and (y - top + x // 5 * 3) % 7 != 0)
            canvas.put(x, y, COLORS["1235"[level - (x >= 30)]])
        canvas.fill(x, top + 26, 1, 21 - top, COLORS["5"])
        bands(canvas, x, top + 25, 1, "7763" if x < 30 else "6653")
    bands(canvas, 2, 46, 56, "7652")
    paint(canvas, 27, 38, ".wwww. ww77w7 kk7kk7 w7k776 .7676.")
    canvas.disc(30, 60, 10, 9, COLORS["6"])
    canvas.fill(20, 60, 20, 14, COLORS["6"])
    canvas.disc(30, 60, 8, 7, COLORS["k"])
    bands(canvas, 22, 60, 16, "kkkkffffggghij")
    for x in range(23, 31, 3):
        stripes(canvas, x, 56, 18, "3")
    bands(canvas, 22, 63, 8, "3......3")
    for x in (6, 47):
        stripes(canvas, x, 50, 24, "7767653")
        bands(canvas, x - 1, 50, 9, "74")
        bands(canvas, x - 1, 71, 9, "765")
    bands(canvas, 3, 74, 54, "73")
    bands(canvas, 1, 76, 58, "763")
    paint(canvas, 27, 21, "..77.. ..76.. 777776 667655 ..76.. ..76.. ..75.. .7765.")
    return stood(inked(mossy(canvas, 5)))


def obelisk() -> Canvas:
    canvas = Canvas(18, 46)
    polygon(canvas, ((8, 1), (5, 6), (4, 34), (8, 34)), COLORS["7"])
    polygon(canvas, ((9, 1), (12, 6), (13, 34), (9, 34)), COLORS["5"])
    stripes(canvas, 8, 6, 28, "66")
    bands(canvas, 3, 34, 12, "7455555")
    paint(canvas, 6, 37, "333333 ...... .3333.")
    bands(canvas, 1, 41, 16, "7643")
    return stood(inked(mossy(canvas, 7)))


def wall() -> Canvas:
    """A cell of the boundary, which joins its like both across and along."""
    canvas = Canvas(16, 30)
    canvas.draw(masonry(16, 14, "1324", (8, 4), 1), 0, 16)
    canvas.block(0, 0, 16, 16, ramp("2356"), 2)
    paint(canvas, 3, 3, "66....... ......... .......4. ......4.. .4...44.. ......... .........")
    bands(canvas, 0, 15, 16, "31")
    shade(canvas, 0, 26, 16, 4)
    paint(canvas, 8, 11, "..hh... .hihG.. hGhGGg. .GgGg.. .hGg... .Gg.h.. ..g.Gg. .hG.... .Gg.... ..g....")
    return canvas


def railing() -> Canvas:
    canvas = Canvas(16, 24, (8, 20))
    bands(canvas, 0, 6, 16, "5k.....3k")
    for x in range(1, 16, 4):
        paint(canvas, x - 1, 1, ".6. 65k" + " .5k" * 3 + " .3k" * 12)
    bands(canvas, 0, 17, 16, "653k")
    canvas.fill(0, 21, 16, 2, SHADOW)
    return canvas


def scenery() -> dict[str, Canvas]:
    stones = {name: stood(mossy(drawing(grid), len(name)), 3) for name, grid in STONES.items()}
    graves = {f"grave_{seed}": buried(stones[name], seed)
              for seed, name in enumerate(("headstone", "stake", "cross", "headstone"), 1)}
    return stones | graves | {
        "tomb": tomb(), "pit": pit(), "crypt": crypt(), "obelisk": obelisk(), "wall": wall(),
        "pumpkin": stood(drawing(PUMPKIN), 3), "candles": stood(sketch(CANDLES, COLORS), 2),
        "bones": sketch(BONES, COLORS), "tuft": sketch(TUFT, COLORS), "toadstools": sketch(TOADSTOOLS, COLORS),
        "stump": stood(drawing(STUMP), 3), "railing": railing(),
    }
