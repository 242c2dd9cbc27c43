"""Nine-slices and the logo."""

from operator import itemgetter

from ..pixel_art.canvas import Canvas, sketch
from ..pixel_art.color import CLEAR, faded
from ..pixel_art.noise import chance, swell
from .brush import Point, bands, dithered, drawing, inked, paint, polygon, shade, silhouette
from .effects import WHITE
from .palette import COLORS, INK, ramp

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
DRIPS = {12: 9, 41: 3, 59: 12, 85: 5, 105: 3, 123: 11, 144: 6, 170: 13, 188: 2, 216: 8}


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
            depth, letters = min(edges, key=itemgetter(0))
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
                polygon(canvas, [((8, 54, 97, 140, 184)[index] + x, 4 + y) for x, y in corners], color)
    # Something has taken a bite.
    for x, y in ((210, 3), (214, 5), (213, 10), (218, 13)):
        canvas.disc(x, y, 3.6, 3.6, CLEAR)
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
    for x, length in DRIPS.items():
        paint(canvas, x - 1, 48, ".nnnn. nnnnnn nnnnnn nnrnnm .nrnm. " + ".nrn.. " * length + ".nnn.. ..n...")
    for x, y in ((30, 10), (64, 13), (108, 9), (171, 15), (197, 20)):
        paint(canvas, x, y, "...d ..d. ..cd .c.. .dc. d..d" if x % 2 else "d... .dd. ..c. .c.d .c.. d...")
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
