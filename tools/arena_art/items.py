"""Guns, and what is picked up or blown up."""

from ..pixel_art.canvas import Canvas
from ..pixel_art.sheets import Clip
from .brush import centered, drawing, grounded, inked, paint, place, stripes
from .effects import flame
from .palette import COLORS

# Each gun, the column of its grip, the row of its barrel and how far its muzzle is from the shoulder.
GUNS = {
    "pistol": ("""
        .6.....6
        7wwww777
        66665553
        cb2.2...
        cb22....
        bb......
    """, 0, 1, 14),
    "shotgun": ("""
        ................6.
        ee...67777wwww7777
        dddee5666555555553
        cccdc332.deeeed...
        ccb.b.2..cccccb...
        bb................
    """, 4, 1, 20),
    "machine_gun": ("""
        .....6666.....6..
        65..67..76667.5..
        55666555535353677
        33333333333332...
        32..cb.ye..b.....
        ....bb.ed..b.....
        ........dd.......
    """, 4, 2, 19),
    "rifle": ("""
        .....q66667q...........
        ......3..3.............
        hii.i67777iiiii7777w7q7
        hhhiihhh33hhhhhg.....3.
        gghg.g.32..............
        gg.....................
    """, 5, 2, 24),
}
# The same, as pickups and icons.
LARGE_GUNS = {
    "pistol": """
        ..6.............6.
        .7wwwwwwwwwwwwwww7
        .75757773337777776
        .65656666666666665
        55555555555555553.
        ..dccb.5..3.......
        ..dccb.5..3.......
        .dcecb3333........
        .dccbb............
        dcccb.............
        dccbb.............
        55533.............
    """,
    "shotgun": """
        ............................6.
        ..........677777wwwwwwwwwwww77
        eeed....ee6633366666666666665.
        edddeeeedd655555555555555555..
        dddddddddc555553.eeeeeeed533..
        dcccccccb.3.6.3..dcdcdcdb.....
        dccccbb...3..3...cbcbcbcb.....
        cccbb......33.................
        cbb...........................
    """,
    "machine_gun": """
        ..........677776..........6...
        .........6......6.........6...
        766...67777777777766666666655.
        6556666555533355556363636367w7
        655555555555555555555555555.3.
        65333.33333333333333cdddc.....
        653....dcb.6.zyye...bcccb.....
        53.....dcb33.yeed.............
        ......dcb....yeedd............
        ......cbb.....yeedd...........
        ...............eddc...........
    """,
    "rifle": """
        .......77.....7777............
        ......q6677777666q............
        .......55.3..3.555............
        ..........3..3................
        jjii...j7777777jjjjjj7777www7q
        iiiijjji6533356iiiiih5555553.3
        ihhhhhhhhhhhhhhhhhhg..........
        ihhhhg.hg.6.55...3............
        hhgg...hg33.53....3...........
        gg.................3..........
    """,
}

COIN = (
    ".zzyy. zyyyyo zyzoyo zyzoyo yyyyyo .oooo.",
    "..zy.. .zyyo. .zzoo. .zzoo. .yyyo. ..oo..",
    "..wy.. ..zo.. ..zo.. ..zo.. ..zo.. ..yo..",
    "..yz.. .oyyz. .oyoz. .oyoy. .oyyy. ..oo..",
)
MEDKIT = """
    ....6666....
    ....6..5....
    wwwwwwwwwww7
    w7777rr77776
    wwwwwrrwww76
    wwwrrrrrnw76
    wwwrrrrnnw76
    wwwwwrnwww76
    7wwwwnnww776
    666666666665
"""
BARREL = """
    ...rooorrrr...
    .roonnnnnnrrn.
    ronnrrrr67nnrn
    ronrrrrr32rnrm
    rroorrrrrrrnnm
    nrroooorrnnnmm
    ronnnnnnnnmmnm
    rorrrrrrrnnnnm
    rorrrryyrnnnnm
    nnrrryzyonnnmm
    ronnnykkommmnm
    roorzykkyonnnm
    roryyyyyyoonnm
    rorzyykkyoonnm
    nnrrooooooonmm
    ronnnnnnnmmmnm
    rorrrrrrrnnnnm
    .nrrrrrrnnnnm.
    ...nnnnmmmm...
"""
BRAZIER = """
    .65oyyzyyo532.
    6532royor23321
    .655553333221.
    .5r3o3y3o2r21.
    .5n3r3o3r2n21.
    ..5n3r3r2n21..
    ...55333221...
    ...5..32..2...
    ..5...32...2..
    .53...21...21.
"""


def held(name: str) -> Canvas:
    """The arms and the gun, with the pivot at the shoulder."""
    grid, grip, barrel, muzzle = GUNS[name]
    picture, canvas = drawing(grid), Canvas(30, 14, (4, 7))
    left, top = 4 + muzzle - picture.width + 1, 7 - 3 - barrel
    if name == "pistol":
        canvas.draw(drawing("CCBBs BBAAe"), 4, 5)
    canvas.draw(picture, left, top)
    for x in (left + grip,) if name == "pistol" else (left + grip, left + grip + 7):
        canvas.draw(drawing("ss ed"), x, 6)
    return canvas


def lying(picture: Canvas) -> Canvas:
    canvas = Canvas(picture.width + 2 + picture.width % 2, picture.height + 2)
    canvas.pivot = (canvas.width // 2, picture.height)
    canvas.draw(picture, 1, 0)
    return grounded(canvas, canvas.width / 2, 2.5)


def lamp() -> Canvas:
    canvas = Canvas(16, 48, (8, 46))
    stripes(canvas, 7, 12, 30, "52")
    paint(canvas, 4, 15, "6.6532.2 .55..22.")
    paint(canvas, 5, 35, ".6532. ..52.. .6532. .5332. .5321. .5321. .5321. 655321 533221")
    paint(canvas, 3, 1, """
        ....63.... ...6532... .66553322. 6553333221 .3zwwwzy2. .3wwwwwz2. .3zwwwzy2. .3yzwzyo2. ..3yzyo2..
        ..653322.. ...5321...
    """)
    return grounded(inked(canvas), 6, 2.5)


def brazier(step: int) -> Canvas:
    canvas = Canvas(20, 32, (10, 30))
    place(canvas, drawing(BRAZIER), 10, 30)
    place(canvas, flame(step), 10, 22)
    return grounded(canvas, 8, 2.5)


def weapon_spot() -> Canvas:
    canvas = Canvas(26, 16)
    for radius, letter in ((13, "1"), (12, "y"), (10.5, "1"), (9.5, "3")):
        canvas.disc(13, 8, radius, radius - 5, COLORS[letter])
    for x, y in canvas.points():
        if canvas.get(x, y) == COLORS["y"] and (x + y) // 3 % 2:
            canvas.put(x, y, COLORS["2"])
    return centered(canvas)


def clips() -> list[Clip]:
    coins = [drawing(grid) for grid in COIN]
    return [Clip("coin", [coins[0], *coins], 90), Clip("fire", [brazier(step) for step in range(6)], 90)]


def stills() -> dict[str, Canvas]:
    return {name: lying(drawing(grid)) for name, grid in LARGE_GUNS.items()} | {
        "medkit": lying(drawing(MEDKIT)), "barrel": lying(drawing(BARREL)), "lamp": lamp(), "weapon_spot": weapon_spot()
    }


def tileset() -> Canvas:
    """What stands for an actor in Tiled: a barrel, a lamp and a fire's frames, with pivots two rows up."""
    pictures = [lying(drawing(BARREL)), lamp(), *(brazier(step) for step in range(6))]
    canvas = Canvas(20 * len(pictures), 48)
    for index, picture in enumerate(pictures):
        place(canvas, picture, index * 20 + 10, 46)
    return canvas
