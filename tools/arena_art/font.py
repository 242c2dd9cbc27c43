"""Makes a TrueType font of the glyphs, with ten of their pixels to the em."""

import unicodedata
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from ..pixel_art.canvas import Canvas
from ..pixel_art.color import Color
from .glyphs import ACCENTS, GLYPHS, TAILS

UNIT, EM, CAPITAL, ASCENT, DESCENT = 128, 10, 7, 10, 2
Pixel = tuple[int, int]
Glyph = tuple[int, set[Pixel]]  # A width, and pixels whose rows count down from the top of a capital.


def glyph_of(rows: list[str], left: int = 0, top: int = 0) -> Glyph:
    pixels = {(left + x, top + y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
    return max(map(len, rows)), pixels


def accented(letter: str, mark: str) -> Glyph:
    rows = (ACCENTS | TAILS)[mark].split()
    base = GLYPHS["ı" if letter == "i" and mark in ACCENTS else letter]
    spare = max(map(len, base)) - len(rows[0])
    width, pixels = glyph_of(base, max(0, -spare) // 2)
    top = CAPITAL if mark in TAILS else min(y for _, y in pixels) - 3 + (mark in "\u0307\u0308")
    return max(width, len(rows[0])), pixels | glyph_of(rows, max(0, spare + 1) // 2, top)[1]


def glyphs() -> dict[str, Glyph]:
    made = {letter: glyph_of(rows) for letter, rows in GLYPHS.items()}
    for letter in map(chr, range(0xC0, 0x180)):
        parts = unicodedata.normalize("NFD", letter)
        if parts[1:] in ACCENTS | TAILS:
            made[letter] = accented(parts[0], parts[1])
    return made


def contours(pixels: set[Pixel]) -> list[list[Pixel]]:
    """The corners of each outline, clockwise around ink."""
    edges: set[tuple[Pixel, Pixel]] = set()
    for x, y in pixels:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        edges.update(zip(corners, corners[1:] + corners[:1]))
    edges -= {(end, start) for start, end in edges}
    loops = []
    while edges:
        (start, at), loop = min(edges), []
        edges.remove((start, at))
        across, down = at[0] - start[0], at[1] - start[1]
        while at != start:
            # Turning right first keeps apart pixels that meet only at a corner.
            turn = next((x, y) for x, y in ((-down, across), (across, down), (down, -across))
                        if (at, (at[0] + x, at[1] + y)) in edges)
            if turn != (across, down):
                loop.append(at)
            (across, down), before = turn, at
            at = (at[0] + across, at[1] + down)
            edges.remove((before, at))
        loops.append([start, *loop])
    return loops


def outline(pixels: set[Pixel]) -> object:
    pen = TTGlyphPen(None)
    for loop in contours(pixels):
        first, *rest = ((x * UNIT, (CAPITAL - y) * UNIT) for x, y in loop)
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def write_font(path: Path) -> None:
    letters = glyphs()
    named = {".notdef": glyph_of(["#####", *["#...#"] * 5, "#####"])}
    named |= {f"uni{ord(letter):04X}": letters[letter] for letter in sorted(letters)}
    font = FontBuilder(EM * UNIT)
    font.setupGlyphOrder(list(named))
    font.setupCharacterMap({ord(letter): f"uni{ord(letter):04X}" for letter in letters})
    font.setupGlyf({name: outline(pixels) for name, (_, pixels) in named.items()})
    font.setupHorizontalMetrics({name: ((width + 1) * UNIT, min(pixels, default=(0, 0))[0] * UNIT)
                                 for name, (width, pixels) in named.items()})
    font.setupHorizontalHeader(ascent=ASCENT * UNIT, descent=-DESCENT * UNIT)
    font.setupNameTable({"familyName": "Arena", "styleName": "Regular", "fullName": "Arena", "psName": "Arena"})
    font.setupOS2(sTypoAscender=ASCENT * UNIT, sTypoDescender=-DESCENT * UNIT, usWinAscent=ASCENT * UNIT,
                  usWinDescent=DESCENT * UNIT, sCapHeight=CAPITAL * UNIT, sxHeight=5 * UNIT, fsType=0)
    font.setupPost(keepGlyphNames=False)
    # A fixed date, in seconds since 1904, makes the same file every time.
    font.updateHead(created=3_800_000_000, modified=3_800_000_000)
    font.save(path)


def lettering(text: str, color: Color) -> Canvas:
    """Capitals, for signs."""
    shapes = [glyph_of(GLYPHS[letter]) for letter in text]
    canvas, left = Canvas(sum(width + 1 for width, _ in shapes) - 1, CAPITAL), 0
    for width, pixels in shapes:
        for x, y in pixels:
            canvas.put(left + x, y, color)
        left += width + 1
    return canvas
