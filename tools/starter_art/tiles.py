"""One tileset, of 16-pixel cells, with what each tile is for height and collision."""

from ..pixel_art.canvas import Canvas
from ..pixel_art.color import INK, Ramp, faded, rgb
from ..pixel_art.noise import chance, pick, swell
from .figures import coin
from .palette import EARTH, GRASS, LEAVES, STONE, WATER, WOOD

CELL, COLUMNS, ROWS = 16, 8, 9
STEPS, RISE = 8, 32
SHADOW = faded(INK, 70)


def grass(tufts: int, flowers: int = 0) -> Canvas:
    tile = Canvas(CELL, CELL)
    tile.fill(0, 0, CELL, CELL, GRASS[2])
    for number in range(tufts):
        tile.stamp(pick(13, number, tufts), pick(14, tufts, number, 1), "a.a .a.", {"a": GRASS[1 + 2 * (number % 2)]})
    for number in range(flowers):
        tile.stamp(1 + 5 * number, 1 + 9 * number % 13, ".w. wyw .w.", {"w": rgb("fff4e0"), "y": rgb("f2b33d")})
    return tile


def patch(colors: Ramp, rim: int) -> Canvas:
    """Three cells by three, whose middle ones repeat."""
    canvas = Canvas(3 * CELL, 3 * CELL)
    for x, y in canvas.points():
        out_x, out_y = (max(abs(at + 0.5 - 1.5 * CELL) - 0.75 * CELL, 0) for at in (x, y))
        depth = 10.5 - (out_x ** 2 + out_y ** 2) ** 0.5 + 1.2 * swell(x / 4, y / 4, 3, period=4)
        speck = chance(x % CELL // 2, y % CELL, rim) < 0.05
        if depth > 0:
            canvas.put(x, y, colors[rim if depth < 1.4 else 2 if speck else 1])
    return canvas


def tree() -> Canvas:
    canvas = Canvas(2 * CELL, 3 * CELL)
    canvas.block(13, 26, 6, 20, WOOD, 1)
    canvas.block(11, 43, 10, 4, WOOD, 1)
    for x, y, radius, level in ((9, 23, 8, 1.4), (23, 23, 8, 1.2), (16, 13, 12, 2.4), (15, 24, 8, 2.0)):
        canvas.ball(x, y, radius, radius * 0.9, LEAVES, level)
    return canvas.outlined()


def planks() -> Canvas:
    tile = Canvas(CELL, CELL)
    for x in range(0, CELL, 4):
        tile.fill(x, 0, 3, CELL, WOOD[3])
        tile.fill(x + 3, 0, 1, CELL, WOOD[2])
        tile.put(x + 1, pick(CELL, x), WOOD[2])
    return tile


def railing() -> Canvas:
    tile = Canvas(CELL, CELL)
    for y, level in ((6, 4), (7, 2), (8, 0), (13, 2), (14, 1), (15, 0)):
        tile.fill(0, y, CELL, 1, WOOD[level])
    tile.block(6, 4, 4, 12, WOOD, 1)
    return tile


def lump(colors: Ramp, height: float) -> Canvas:
    tile = Canvas(CELL, CELL)
    tile.ball(8, 15 - height, 7, height, colors, 2)
    return tile.outlined()


def crate() -> Canvas:
    tile = Canvas(CELL, CELL)
    tile.block(1, 1, 14, 6, WOOD, 3)
    tile.block(1, 7, 14, 8, WOOD, 2)
    tile.line(2, 13, 13, 8, WOOD[1])
    return tile.outlined()


def stairs() -> Canvas:
    """Climbs east, over ground that is two cells deep."""
    length, depth = 4 * CELL, 2 * CELL
    canvas = Canvas(length, depth + RISE)
    for x, y in canvas.points():
        top = RISE - (x * STEPS // length + 1) * RISE // STEPS
        along = x % (length // STEPS)
        if top <= y < top + depth:
            canvas.put(x, y, STONE[1 if y == top else 2 if along == length // STEPS - 1 else 4 if along == 0 else 3])
        elif y >= top:
            is_mortar = y % 4 == 3 or (x + y // 4 * 4) % 8 == 0
            canvas.put(x, y, STONE[0 if is_mortar else 1])
    return canvas


def sheet() -> Canvas:
    shadow = Canvas(CELL, CELL)
    shadow.fill(0, 0, CELL, CELL, SHADOW)
    places = {
        (0, 0): patch(EARTH, 0), (3, 0): patch(WATER, 3), (6, 0): tree(), (0, 3): grass(0), (1, 3): grass(3),
        (2, 3): grass(1, 3), (3, 3): shadow, (4, 3): planks(), (5, 3): railing(), (6, 3): lump(STONE, 5),
        (7, 3): lump(LEAVES, 6.5), (0, 4): stairs(), (4, 4): stairs().mirrored(), (0, 8): coin(0), (1, 8): crate(),
    }
    whole = Canvas(COLUMNS * CELL, ROWS * CELL)
    for (column, row), picture in places.items():
        whole.draw(picture, column * CELL, row * CELL)
    return whole


Box = tuple[int, int, int, int]


def tile_xml(number: int, box: Box | None = None, **properties: bool | int) -> str:
    lines = [f' <tile id="{number}">', "  <properties>"]
    for name, value in sorted(properties.items()):
        lines.append(f'   <property name="{name}" type="{type(value).__name__}" value="{str(value).lower()}"/>')
    lines.append("  </properties>")
    if box:
        lines += ['  <objectgroup draworder="index" id="2">',
                  '   <object id="1" x="{}" y="{}" width="{}" height="{}"/>'.format(*box), "  </objectgroup>"]
    return "\n".join([*lines, " </tile>"])


def tileset() -> str:
    """As Tiled saves one."""
    tiles = {number: tile_xml(number, solid=True, solid_height=0) for number in (3, 4, 5, 11, 12, 13, 19, 20, 21)}
    tiles |= {number: tile_xml(number, standing=True) for number in (6, 7, 14, 15)}
    tiles[22], tiles[23] = tile_xml(22, (11, 10, 5, 6), standing=True), tile_xml(23, (0, 10, 5, 6), standing=True)
    tiles[29] = tile_xml(29, (0, 13, 16, 3), standing=True, solid_height=10)
    tiles |= {number: tile_xml(number, (1, 8, 14, 8), standing=True, solid_height=8) for number in (30, 65)}
    tiles[31] = tile_xml(31, (1, 8, 14, 8), standing=True)
    return "\n".join([
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="{CELL}" tileheight="{CELL}" '
        f'tilecount="{COLUMNS * ROWS}" columns="{COLUMNS}" objectalignment="bottom">',
        f' <image source="tiles.png" width="{COLUMNS * CELL}" height="{ROWS * CELL}"/>',
        *(tiles[number] for number in sorted(tiles)), "</tileset>", ""])
