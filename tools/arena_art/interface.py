"""Nine-slices, icons and the logo."""

from ..pixel_art.canvas import Canvas, sketch
from ..pixel_art.color import CLEAR, faded
from ..pixel_art.noise import chance, pick, swell
from .brush import Point, bands, centered, dithered, drawing, framed, inked, paint, polygon, shade, silhouette
from .effects import WHITE
from .items import GUNS, MEDKIT, gun
from .palette import COLORS, INK, ramp

ICONS = {
    "heart": """
        .rrrr...rrrn. rowwor.rrrrrn rwwrrrrrrrrrn rorrrrrrrrrrn rrrrrrrrrrrnn nrrrrrrrrrrnm .nrrrrrrrrnm. ..nrrrrrrnm..
        ...nrrrrnm... ....nrrnm.... .....nnm..... ......m......
    """,
    "coin": """
        ....zzzy.... ..zzyyyyyy.. .zyyooooyyo. .zyoyyzyyyo. zyoyyzzoyzyo zyoyyyzoyzyo zyoyyyzoyzyo yyoyyyzoyzyo
        .yyyyyooyyo. .yyyzzzzyod. ..ooyyyyod.. ....oodd....
    """,
    "skull": """
        ...wwwww7... .wwwwwwww77. wwwwwwwww776 wwwwwwwww776 wkkkwwwkkk76 wkrkwwwkrk76 wkkkwkwkkk76 7wwwkkkww776
        .77wwwww766. ..wkwkwk76.. ..w7w7w776.. ...777766...
    """,
    "medkit": MEDKIT,
    "health": """
        .rrrr...rrrn.. rowwor.rrrrrn. rwwrrrrrrrrrn. rorrrrrrrrrrn. rrrrrrrrkkkkn. nrrrrrrrklljk. .nrrrrkkkljkkk
        ..nrrrklllljjj ...nrrkjjjjjii ....nrkkkjikkk .....nnmkjik.. ......m.kiik..
    """,
    "speed": """
        w......eeeed.. ww7....dccba.. .www7..dcwwb.. w7www7.dccbb.. .7wwww7dcwwb.. ..677wwdccbb.. ....667dcccdd.
        qqq...dccccced .....dcccccccb .xxx.cbbbbbbbb .....777.77776
    """,
    "damage": """
        ......r......r .r...ror...rr. .rr..ror.rror. ..rorryoroyr.. ..royyzyyyor.. ...ryzwwzyr... rrooyzwwwzyorr
        .rroyzwwzyorr. ...ryyzzyyr... ..royoyyoyor.. ..rorroyrror.. .rr...ror..rr. r......r......
    """,
    "fire_rate": """
        ..o....o....o. .sor..sor..sor .orn..orn..orn .orn..orn..orn .ccb..ccb..ccb .zyd..zyd..zyd .zyd..zyd..zyd
        .zyd..zyd..zyd .zyd..zyd..zyd .yyd..yyd..yyd .ccb..ccb..ccb .zyd..zyd..zyd
    """,
    "magnet": """
        ...roorrr... .roorrrrrrn. .orrnnnnrrn. rorn....rrrn rorn....rorn rrrn....rrrn rrrn....rrrn nnnm....nnnm
        ww76....ww76 w776....w776 ............ q..q....q..q .q........q.
    """,
    "trophy": """
        ..zzzzzyyyo.. zyzwzyyyyyoyo y.zwyyyyyyo.o y.zzyyyyyoo.o .yyzyyyyyooo. ...yyyyyoo... ....oyyod.... .....yod.....
        .....zyo..... ...zzyyyoo... ..cccccccbb.. ..cbeeeeeba..
    """,
    "keyboard": """
        66666666666665 6w3w3w3w3w3ww3 63333333333333 6ww3w3w3w3w3w3 63333333333333 6w3wwwwwww3ww3 53333333333332
    """,
    "gamepad": """
        ..777....777.. .7www7777www7. 7ww2wwwwwwyw76 7w222w55wxwr76 7ww2wwwwwwjw76 7wwww7777ww776 7ww76....77776
        .766......766.
    """,
    "bot": """
        .....or..... .....rn..... .....53..... .7777777776. .7666666653. 57kkkkkkkk53 57kqqkkqqk53 57kqxkkqxk53
        .7kkkkkkkk3. .7666666653. .7626262623. .5555555533.
    """,
}
SMALL_ICONS = {
    "heart_small": ".rr.rr. rwrrrrn rrrrrrn nrrrrnm .nrrnm. ..nnm.. ...m...",
    "coin_small": "..zzy.. .zyyyy. zyyzoyo zyyzoyo yyyzoyo .yyyyo. ..ooo..",
    "skull_small": ".wwww7. wwwwww7 wkkwkk7 wkkwkk7 7wwkw76 .www77. .w.7.6.",
}

# Each letter of the logo is its outline and its counter, 40 by 46.
LETTERS: dict[str, tuple[tuple[Point, ...], tuple[Point, ...]]] = {
    "A": (((11, 0), (29, 0), (41, 46), (27, 46), (25, 38), (15, 38), (13, 46), (-1, 46)),
          ((20, 13), (23, 28), (17, 28))),
    "R": (((0, 0), (29, 0), (37, 7), (37, 21), (31, 27), (40, 46), (25, 46), (18, 30), (14, 30), (14, 46), (1, 46),
           (1, 5)), ((14, 10), (22, 10), (24, 12), (24, 18), (22, 20), (14, 20))),
    "E": (((1, 0), (37, 0), (35, 11), (16, 11), (16, 18), (32, 18), (30, 28), (16, 28), (16, 35), (36, 35), (38, 46),
           (3, 46), (3, 5)), ()),
    "N": (((-1, 0), (14, 0), (25, 22), (25, 0), (38, 0), (38, 46), (25, 46), (13, 23), (13, 46), (1, 46), (1, 5)), ()),
}


def plaque(size: int, tops: str, sides: str, bottoms: str, face: str, alpha: int = 255) -> Canvas:
    """A square with cut corners. The letters are its borders' colours, from the outside in."""
    canvas = Canvas(size, size)
    canvas.fill(0, 0, size, size, faded(COLORS[face], alpha))
    for x, y in canvas.points():
        side, under = min(x, size - 1 - x), size - 1 - y
        edges = [edge for edge in ((y, tops), (under, bottoms), (side, sides)) if edge[0] < len(edge[1])]
        corner = side + min(y, under)
        if corner < 2:
            canvas.put(x, y, CLEAR)
        elif corner == 2:
            canvas.put(x, y, INK)
        elif edges:
            depth, letters = min(edges, key=lambda edge: edge[0])
            canvas.put(x, y, COLORS[letters[depth]])
    return canvas


def panel() -> Canvas:
    canvas = plaque(24, "k53k", "k32k", "k22k", "1", 244)
    corner = sketch("..kkkkk. .keeedck keddcckk kedkkkk. kdck.... kdck.... kckk.... .kk.....", COLORS, 0)
    for x, y in corner.points():
        for column, row in ((x, y), (23 - x, y), (x, 23 - y), (23 - x, 23 - y)):
            if corner.solid(x, y):
                canvas.put(column, row, corner.get(x, y))
    return canvas


def groove(letters: str) -> Canvas:
    canvas = Canvas(8, 6)
    bands(canvas, 1, 1, 6, letters)
    return inked(canvas)


def knob(letters: str) -> Canvas:
    grid = ".XXXX. XYYYYZ XYYYYZ XYZZYZ XYYYYZ XYZZYZ XYYYYZ XYYYYZ ZZZZZZ .ZZZZ."
    return drawing(grid.translate(str.maketrans("XYZ", letters)))


def bar_fill() -> Canvas:
    canvas = Canvas(4, 4)
    for y, level in enumerate((255, 226, 226, 160)):
        canvas.fill(0, y, 4, 1, (level, level, level, 255))
    return canvas


def logo_shape() -> Canvas:
    canvas = Canvas(240, 72)
    for index, letter in enumerate("ARENA"):
        for corners, color in zip(LETTERS[letter], (WHITE, CLEAR)):
            if corners:
                polygon(canvas, [(10 + index * 44 + x + 2 * (index == 0), 4 + y) for x, y in corners], color)
    # Three claws have raked it, and something has taken a bite.
    for x in (107, 114, 121):
        polygon(canvas, ((x + 20, 2), (x + 7, 26), (x - 6, 46), (x + 6, 24)), CLEAR)
    for x, y in ((216, 7), (217, 13), (221, 17)):
        canvas.disc(x, y, 4, 4, CLEAR)
    return canvas


def logo() -> Canvas:
    shape, canvas = logo_shape(), Canvas(240, 72)
    for down in range(6, 0, -1):
        canvas.draw(silhouette(shape, COLORS["a" if down > 3 else "m"]), 0, down)
    for x, y in shape.points():
        if not shape.solid(x, y):
            continue
        tide = 31 + 3.5 * swell(x / 7, 0, 3) + 1.5 * swell(x / 2.5, 0, 4)
        if y > tide:
            color = COLORS["o"] if y < tide + 1 else dithered(ramp("rrn"), (y - 30) / 9, x, y, 0.6)
        else:
            color = dithered(ramp("wwse"), (y - 2) / 10, x, y, 0.6)
        canvas.put(x, y, color)
        if not (shape.solid(x, y - 1) and shape.solid(x - 1, y)):
            canvas.put(x, y, COLORS["o" if y > tide else "w"])
        elif not (shape.solid(x + 2, y) and shape.solid(x, y + 2)) or chance(x // 2, y, 7) < 0.012:
            shade(canvas, x, y)
    for x in range(12, 228, 7):
        if all(shape.solid(x + across, 50) for across in range(-1, 4)):
            length = 3 + pick(13, x)
            paint(canvas, x - 1, 50, "nnnnn .nnm. " + ".rn.. " * length + "rorn. rrnn. .nn..")
    return inked(inked(canvas))


def pictures() -> dict[str, Canvas]:
    return {
        "panel": panel(), "plate": plaque(12, "k", "k", "k", "k", 170), "logo": logo(),
        "button": plaque(16, "k53", "k3", "k112", "2"), "button_focused": plaque(16, "kyr", "ko", "kcmm", "n"),
        "button_pressed": plaque(16, "kcaa", "kc", "ko", "m"), "button_disabled": plaque(16, "k2", "k2", "k2", "1"),
        "field": plaque(12, "k2", "k3", "k5", "k"), "field_focused": plaque(12, "ko", "ky", "ky", "k"),
        "track": groove("1223"), "track_fill": groove("zyyo"), "knob": knob("765"), "knob_focused": knob("wyo"),
        "bar": plaque(8, "k6", "k5", "k3", "k"), "bar_fill": bar_fill(),
    }


def icons() -> dict[str, Canvas]:
    return ({name: framed(drawing(grid), 16, 16) for name, grid in ICONS.items()}
            | {name: centered(drawing(grid)) for name, grid in SMALL_ICONS.items()}
            | {name: framed(gun(name), 32, 16) for name in GUNS})
