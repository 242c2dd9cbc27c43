"""Fonts whose glyphs are plain blocks, so that a test can say where every pixel belongs.

An em is 1,000 units: 800 above the baseline and 200 below.
"""
import functools
import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont

ALEF, BET, BEH, ACUTE = "\u05d0", "\u05d1", "\u0628", "\u0301"

# Each glyph's character, advance, and block as left, bottom, right and top.
LATIN = {
    "space": (" ", 500, None),
    "A": ("A", 1000, (0, 0, 800, 800)),
    "B": ("B", 500, (0, 0, 400, 400)),
    "V": ("V", 1000, (0, 0, 800, 600)),
    "f": ("f", 500, (0, 0, 100, 800)),
    "i": ("i", 500, (0, 0, 100, 400)),
    "f_i": (None, 800, (0, 0, 700, 100)),
    "acute": (ACUTE, 0, (0, 0, 200, 100)),
    "alef": (ALEF, 1000, (0, 0, 800, 200)),
    "bet": (BET, 1000, (0, 0, 800, 300)),
    "beh": (BEH, 1000, (0, 0, 800, 100)),
    "beh.init": (None, 300, (0, 0, 300, 700)),
    "beh.fina": (None, 400, (0, 0, 400, 500)),
    "replacement": ("\ufffd", 700, (0, 0, 600, 700)),
}
FEATURES = """
languagesystem DFLT dflt; languagesystem latn dflt; languagesystem arab dflt;
markClass acute <anchor 0 0> @TOP;
feature liga { sub f i by f_i; } liga;
feature init { sub beh by beh.init; } init;
feature fina { sub beh by beh.fina; } fina;
feature kern { pos A V -100; } kern;
feature mark { pos base B <anchor 100 600> mark @TOP; } mark;
"""
CHINESE = {
    **{f"han{number}": (character, 1000, (100, 0, 900, 800)) for number, character in enumerate("中文字かな。")},
    "A": ("A", 2000, (0, 0, 1900, 800)),
    "cedilla": ("\u0327", 0, (-200, -200, -100, 0)),
}


def trace(pen, block):
    if block:
        left, bottom, right, top = block
        pen.moveTo((left, bottom))
        for corner in (left, top), (right, top), (right, bottom):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def saved(font):
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


def build(glyphs, features="", cff=False):
    glyphs = {".notdef": (None, 500, None), **glyphs}
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): name for name, (character, _, _) in glyphs.items() if character})
    if cff:
        builder.setupCFF("Blocks", {}, {name: trace(T2CharStringPen(advance, None), block).getCharString()
                                        for name, (_, advance, block) in glyphs.items()}, {})
    else:
        builder.setupGlyf({name: trace(TTGlyphPen(None), block).glyph() for name, (_, _, block) in glyphs.items()})
    builder.setupHorizontalMetrics({name: (advance, block[0] if block else 0)
                                    for name, (_, advance, block) in glyphs.items()})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    return saved(builder.font)


@functools.cache
def files():
    latin, chinese = build(LATIN, FEATURES), build(CHINESE, cff=True)
    both = TTCollection()
    both.fonts = [TTFont(io.BytesIO(latin)), TTFont(io.BytesIO(chinese))]
    return {"fonts/latin.ttf": latin, "fonts/chinese.otf": chinese, "fonts/both.ttc": saved(both)}
