"""Tiled's maps, as TMX and as JSON, in a running game."""
import base64
import gzip
import json
import struct
import zlib

from PIL import Image, ImageOps

from editors import EditorTest, noise

SHEET = noise(32, 16)
TILESET = '<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>'
JSON_TILESET = {"firstgid": 1, "name": "sheet", "tilewidth": 8, "tileheight": 8, "image": "sheet.png"}
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def tmx(body, tilesets=TILESET, **attributes):
    """The body starts on line 3."""
    attributes = {"width": 4, "height": 4, "tilewidth": 8, "tileheight": 8, **attributes}
    written = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return f"<map {written}>\n{tilesets}\n{body}\n</map>"


def tmj(*layers, **fields):
    return {"type": "map", "width": 4, "height": 4, "tilewidth": 8, "tileheight": 8, "tilesets": [JSON_TILESET],
            "layers": list(layers), **fields}


def layer(data, attributes='encoding="csv"', width=2, height=2, more=""):
    return f'<layer name="Ground" width="{width}" height="{height}" {more}><data {attributes}>{data}</data></layer>'


def json_layer(data, **fields):
    return {"type": "tilelayer", "name": "Ground", "width": 2, "height": 2, "data": data, **fields}


def objects(*written):
    return f'<objectgroup name="Things">{"".join(written)}</objectgroup>'


def encoded(data):
    return base64.b64encode(data).decode()


def zstd(*blocks):
    """A frame of blocks that are each bytes, or a count of zeroes."""
    frame = b"\x28\xb5\x2f\xfd\x00\x38"
    for at, block in enumerate(blocks):
        kind, size, content = (1, block, b"\0") if isinstance(block, int) else (0, len(block), block)
        frame += struct.pack("<I", size << 3 | kind << 1 | (at == len(blocks) - 1))[:3] + content
    return frame


def tile(number):
    return SHEET.crop((number % 4 * 8, number // 4 * 8, number % 4 * 8 + 8, number // 4 * 8 + 8))


def picture(*pieces, size=(32, 32)):
    whole = Image.new("RGB", size)
    for piece, place in pieces:
        whole.paste(piece, place)
    return whole


class TiledTest(EditorTest):
    def setUp(self):
        super().setUp()
        self.write({"levels/sheet.png": SHEET})

    def each(self, maps):
        """Makes each the game's level in turn."""
        for name, content in maps.items():
            path = "levels/map.tmj" if isinstance(content, dict) else "levels/map.tmx"
            self.write({path: content})
            yield name
            (self.game / path).unlink()


class Cells(TiledTest):
    def test_every_encoding_gives_the_same_cells(self):
        ids = [1, 0, 8 | FLIP_X, 3 | FLIP_Y | FLIP_DIAGONAL]
        raw = struct.pack("<4I", *ids)
        maps = {
            "csv": tmx(layer("\n{},{},\n{},{}\n".format(*ids))),
            "elements": tmx(layer("".join(f'\n <tile gid="{n}"/>' if n else "<tile/>" for n in ids) + "\n", "")),
            "array": tmj(json_layer(ids)),
        }
        packings = {"": raw, "zlib": zlib.compress(raw), "gzip": gzip.compress(raw), "zstd": zstd(raw)}
        for name, packed in packings.items():
            maps["xml " + name] = tmx(layer(f"\n  {encoded(packed)}\n ", f'encoding="base64" compression="{name}"'))
            maps["json " + name] = tmj(json_layer(encoded(packed), encoding="base64", compression=name))
        for name in self.each(maps):
            self.assertEqual(self.shown('show_cells("Ground", 2, 2)'), ["1 0 8x 3yd"], name)

    def test_files_as_people_save_them(self):
        plain = tmx(layer("1,2,\n3,4"))
        maps = {
            "BOM and CRLF": "\ufeff" + plain.replace("\n", "\r\n"),
            "old DOCTYPE": '<!DOCTYPE map SYSTEM "map.dtd">' + plain,
            "UTF-16": plain.encode("utf-16"),
            "Windows path": plain.replace("sheet.png", "..\\Levels\\SHEET.png"),
            "indented JSON": "\ufeff" + json.dumps(tmj(json_layer([1, 2, 3, 4])), indent=2).replace("\n", "\r\n"),
        }
        for name in self.each(maps):
            self.assertEqual(self.shown('show_cells("Ground", 2, 2)'), ["1 2 3 4"], name)

    def test_json_may_escape_the_slashes_of_base64(self):
        data = encoded(struct.pack("<4I", 1, 1, 63, 63))
        self.assertIn("/", data)
        self.write({"levels/sheet.png": noise(64, 64),
                    "levels/map.json": json.dumps(tmj(json_layer(data, encoding="base64"))).replace("/", "\\/")})
        self.assertEqual(self.shown('show_cells("Ground", 2, 2)'), ["1 1 63 63"])

    def test_an_infinite_map_covers_the_blocks_that_hold_tiles(self):
        chunks = [{"x": -3, "y": 20, "width": 2, "height": 1, "data": [5, 6]},
                  {"x": 16, "y": 32, "width": 2, "height": 1, "data": [7, 0]},
                  {"x": 64, "y": 64, "width": 1, "height": 1, "data": [0]}]
        written = "".join('<chunk x="{x}" y="{y}" width="{width}" height="{height}">'.format(**chunk)
                          + ",".join(map(str, chunk["data"])) + "</chunk>" for chunk in chunks)
        maps = {"xml": tmx(layer(written) + layer("").replace("Ground", "Empty"), infinite=1),
                "json": tmj({"type": "tilelayer", "name": "Ground", "chunks": chunks}, infinite=True)}
        for name in self.each(maps):
            self.assertEqual(self.shown('show(level.x, level.y, level.width, level.height); '
                                        'show_cells("Ground", 3, 1, -3, 20)'), ["-128 128 384 256", "5 6 0"], name)


class Pictures(TiledTest):
    def test_groups_fold_into_their_layers(self):
        inner = layer("1,0,0,2", more='offsetx="3" tintcolor="#ff00ffff"')
        self.write({"levels/map.tmx": tmx(
            f'<group offsetx="1" offsety="2" tintcolor="#ffff00"><group offsety="4">{inner}</group></group>'
            f'<group visible="0">{layer("3,3,3,3")}</group>')})
        black = Image.new("L", (8, 8))
        green = [Image.merge("RGB", (black, tile(number).getchannel("G"), black)) for number in (0, 1)]
        self.assert_drawn(picture((green[0], (4, 6)), (green[1], (12, 14))))

    def test_a_groups_height_adds_to_its_layers(self):
        z = '<properties><property name="{}" type="int" value="{}"/></properties>'.format
        self.write({"levels/map.tmx": tmx(
            f'<group>{z("Z", 8)}' + objects(z("z", 4), '<object id="1" type="thing" x="5" y="6"/>') + "</group>")})
        self.assertEqual(self.shown("show(level:actor(1):position())"), ["5 18 12"])

    def test_collections_have_gaps_and_parts_of_images(self):
        self.write({
            "art/set.tsj": {"tilewidth": 8, "tileheight": 8, "tileoffset": {"x": 1, "y": 2}, "tiles": [
                {"id": 2, "image": "one.png", "imagewidth": 99, "imageheight": 99},
                {"id": 7, "image": "../levels/sheet.png", "x": 8, "y": 8, "width": 8, "height": 8}]},
            "art/one.png": tile(0),
            "levels/map.tmx": tmx(layer("12,0,0,17"), '<tileset firstgid="10" source="../art/set.tsj"/>'),
        })
        self.assert_drawn(picture((tile(0), (1, 2)), (tile(5), (9, 10))))

    def test_image_layers(self):
        keyed = tile(0).copy()
        keyed.paste((255, 0, 255), (0, 0, 8, 4))
        self.write({"levels/keyed.png": keyed, "levels/map.tmx": tmx(
            '<imagelayer x="3" y="5" tintcolor="102030"><image source="keyed.png" trans="ff00ff"/></imagelayer>'
            '<imagelayer/>')})
        self.assert_drawn(picture((keyed.crop((0, 4, 8, 8)), (3, 9))))

    def test_tile_objects_are_aligned_turned_and_flipped(self):
        centred = TILESET.replace('firstgid="1"', 'firstgid="9" objectalignment="center"')
        self.write({"levels/map.tmx": tmx(objects(
            '<object gid="1" x="0" y="8"/>',
            f'<object gid="{2 | FLIP_X}" x="8" y="8" width="16" height="8"/>',
            '<object gid="3" x="0" y="16" width="8" height="8" rotation="90"/>',
            '<object gid="12" x="20" y="20" width="8" height="8" rotation="180"/>'), TILESET + centred)})
        self.assert_drawn(picture((tile(0), (0, 0)), (ImageOps.mirror(tile(1)).resize((16, 8), Image.NEAREST), (8, 0)),
                                  (tile(2).rotate(-90), (0, 16)), (tile(3).rotate(180), (16, 16))))


class Objects(TiledTest):
    LIST = "for _, o in ipairs(level:find_objects()) do show(o.shape, o.x, o.y, o.width, o.height, o.text) end"

    def test_every_shape(self):
        box = {"x": 2, "y": 4, "width": 6, "height": 8}
        points = [{"x": 0, "y": 0}, {"x": 4, "y": -2}, {"x": 4, "y": 6}]
        shapes = [{**box}, {**box, "ellipse": True}, {**box, "capsule": True}, {"x": 2, "y": 4, "point": True},
                  {"x": 2, "y": 4, "polygon": points}, {"x": 2, "y": 4, "polyline": points},
                  {**box, "text": {"text": "a<b"}}, {**box, "rotation": 90}]
        sized = '<object x="2" y="4" width="6" height="8" {}>{}</object>'.format
        bare = '<object x="2" y="4"><{} points="0,0 4,-2 4,6"/></object>'.format
        maps = {"json": tmj({"type": "objectgroup", "objects": shapes}), "xml": tmx(objects(
            sized("", ""), sized("", "<ellipse/>"), sized("", "<capsule/>"), bare("point"), bare("polygon"),
            bare("polyline"), sized("", "<text>a&lt;b</text>"), sized('rotation="90"', "")))}
        for name in self.each(maps):
            self.assertEqual(self.shown(self.LIST), [
                "rectangle 5 8 6 8 nil", "ellipse 5 8 6 8 nil", "capsule 5 8 6 8 nil", "point 2 4 0 0 nil",
                "polygon 4 6 4 8 nil", "polyline 4 6 4 8 nil", "text 5 8 6 8 a<b", "rectangle -2 7 6 8 nil"], name)

    def test_an_isometric_maps_objects_are_projected(self):
        self.write({"levels/map.tmx": tmx(objects(
            '<object x="8" y="0"><point/></object>', '<object x="0" y="0" width="8" height="8"/>',
            '<object gid="1" x="8" y="8" width="8" height="8"/>'), orientation="isometric", tilewidth=16)})
        self.assertEqual(self.shown(self.LIST), ["point 40 4 0 0 nil", "polygon 32 4 16 8 nil", "tile 32 8 8 8 nil"])

    def test_a_tiles_shapes_block(self):
        shaped = '<tile id="0"><objectgroup><object x="4" y="0" width="4" height="4"/></objectgroup></tile></tileset>'
        isometric = '<grid orientation="isometric" width="8" height="4"/>' + shaped.replace('x="4"', 'x="0"')
        for tiles, blocked in [(shaped, "true false false"), (isometric, "false true false")]:
            self.write({"levels/map.tmx": tmx(layer("1,0,0,0"), TILESET.replace("</tileset>", tiles))})
            self.assertEqual(self.shown("show(world:is_blocked(6, 2, 0, 0), world:is_blocked(4, 6, 0, 0), "
                                        "world:is_blocked(0.5, 4.5, 0, 0))"), [blocked])

    def test_typed_properties(self):
        simple = [("a", "int", 3), ("b", "float", 1.5), ("c", "bool", True), ("d", "color", "#80FF0011"),
                  ("e", "file", "../notes/none.txt"), ("f", "file", "../../out.txt"), ("g", "object", 2),
                  ("h", "object", 99), ("i", "color", ""), ("m", "int", ""), ("n", "future", "x")]
        written = "".join(f'<property name="{name}" type="{kind}" value="{json.dumps(value).strip(chr(34))}"/>'
                          for name, kind, value in simple)
        written += ('<property name="j">1\n2</property><property name="k" type="class"><properties>'
                    '<property name="data" value="x"/></properties></property>'
                    '<property name="l" type="list"><item type="object" value="2"/><item value="s"/></property>')
        listed = [{"name": name, "type": kind, "value": value} for name, kind, value in [
            *simple, ("j", "string", "1\n2"), ("k", "class", {"data": "x"}),
            ("l", "list", [{"type": "object", "value": 2}, {"type": "string", "value": "s"}])]]
        maps = {
            "xml": tmx(objects(f'<object id="1" class="thing"><properties>{written}</properties></object>',
                               '<object id="2" type="thing" name="first"/>', '<object id="2" type="thing"/>')),
            "json": tmj({"type": "objectgroup", "objects": [{"id": 1, "type": "thing", "properties": listed},
                                                            {"id": 2, "class": "thing", "name": "first"}]}),
        }
        for name in self.each(maps):
            self.assertEqual(self.shown("local o = level:actor(1); "
                                        "show(math.type(o.a), o.b, o.c, o.d, o.e, o.f, o.g, o.h, o.i, o.k, o.l, o.j); "
                                        "show(o.m, o.n)"),
                             ["integer 1.5 true #ff001180 notes/none.txt ../../out.txt <first> nil nil {data=x} "
                              "{<first> s} 1", "2", "0 x"], name)

    def test_json_from_before_tiled_1_2(self):
        old = {**JSON_TILESET, "tiles": {"1": {"type": "moss"}}, "tileproperties": {"2": {"tone": "#ff102030"}},
               "tilepropertytypes": {"2": {"tone": "color"}}}
        written = tmj(json_layer([1, 2, 3, 4]), tilesets=[old], properties={"n": 4, "s": "t"})
        del written["type"]
        self.write({"levels/map.json": written})
        self.assertEqual(self.shown('show(level.properties, level:tile_id("moss"), level:tile_properties(3))'),
                         ["{n=4 s=t} 2 {tone=#102030ff}"])

    def test_templates_in_either_syntax(self):
        self.write({
            "kit/set.tsx": TILESET.replace("sheet.png", "../levels/sheet.png"),
            "kit/other.tsx": TILESET.replace("sheet.png", "../levels/sheet.png"),
            "kit/a.tx": '<template><tileset firstgid="1" source="set.tsx"/><object name="a" gid="3" width="8" '
                        'height="8"><properties><property name="hp" type="int" value="1"/>'
                        '<property name="say" type="file" value="hi.txt"/></properties></object></template>',
            "kit/b.tj": {"type": "template", "tileset": {"firstgid": 5, "source": "other.tsx"},
                         "object": {"name": "b", "gid": 6 | FLIP_X, "width": 8, "height": 8}},
            "levels/map.tmx": tmx(objects(
                '<object template="../kit/a.tx" x="0" y="8"><properties><property name="hp" type="int" value="2"/>'
                '</properties></object>', '<object template="../kit/a.tx" name="own" gid="1" x="8" y="8"/>',
                '<object template="../kit/b.tj" x="16" y="8"/>'),
                TILESET + '<tileset firstgid="20" source="../kit/set.tsx"/>'),
        })
        self.assertEqual(self.shown("for _, o in ipairs(level:find_objects()) do show(o.name, o.properties) end"),
                         ["a {hp=2 say=kit/hi.txt}", "own {hp=1 say=kit/hi.txt}", "b {}"])
        self.assert_drawn(picture((tile(2), (0, 0)), (tile(0), (8, 0)), (ImageOps.mirror(tile(1)), (16, 0))))

    def test_a_project_gives_classes_their_defaults_and_types(self):
        self.write({
            "game.tiled-project": {"propertyTypes": [
                {"name": "thing", "type": "class", "members": [
                    {"name": "hp", "type": "int", "value": 10}, {"name": "speed", "type": "float", "value": 2},
                    {"name": "coat", "type": "class", "propertyType": "Coat", "value": {"size": 3}}]},
                {"name": "Coat", "type": "class", "members": [
                    {"name": "dye", "type": "color", "value": "#ff000001"},
                    {"name": "size", "type": "int", "value": 1}]},
            ]},
            "levels/map.tmj": tmj({"type": "objectgroup", "objects": [{"id": 1, "type": "thing", "properties": [
                {"name": "hp", "type": "int", "value": 5},
                {"name": "spare", "type": "class", "propertytype": "Coat", "value": {"dye": "#80000002"}}]}]}),
        })
        self.assertEqual(self.shown("local o = level:actor(1); show(o.hp, o.speed, o.coat, o.spare)"),
                         ["5 2 {dye=#000001ff size=3} {dye=#00000280 size=1}"])


class BadInput(TiledTest):
    def check(self, cases):
        for content, *parts in cases:
            for _ in self.each({"": content}):
                with self.subTest(parts[-1]):
                    self.assert_refused({}, *parts)

    def test_cells(self):
        def packed(data, compression=""):
            return tmx(layer(encoded(data), f'encoding="base64" compression="{compression}"'))
        place = 'levels/map.tmx:3: layer "Ground": '
        self.check([
            (tmx(layer("1,2,3")), place + "its data has 3 cells, expected 4 (2 x 2)"),
            (tmx(layer("1,2,3,4,5")), place + "its data has more than the 4 cells"),
            (tmx(layer("1,2,3 3,4")), place + 'column 0, row 1 is "3 3"'),
            (tmx(layer("1,,3,4")), place + 'column 1, row 0 is ""'),
            (tmx(layer("1,2,3,4294967296")), place + 'column 1, row 1 is "4294967296"'),
            (tmx(layer("1,2,3,9")), place, "column 1, row 1"),
            (tmj(json_layer([1, -2, 3, 4])), 'levels/map.tmj: layer "Ground": column 1, row 0 is "-2"'),
            (tmj(json_layer([[1, 2], [3, 4]])), '"data" is a table, expected a list of tile ids'),
            (tmx(layer("AQ!A", 'encoding="base64"')), place + "its data is not base64, from character 3"),
            (packed(bytes(15)), place + "its data has 3 cells"),
            (packed(bytes(17)), place + "its data has more than"),
            (packed(zlib.compress(bytes(16))[:-3], "zlib"), place + "its compressed data is damaged"),
            (packed(zstd(bytes(16))[:-3], "zstd"), place + "its compressed data is damaged: it is cut short"),
            (packed(bytes(16), "zstd"), place + "its compressed data is damaged"),
            (packed(bytes(16), "lzma"), place + '"compression" is "lzma"'),
        ])

    def test_a_bomb_is_refused_before_its_end_is_read(self):
        # Both are damaged at the end, which is another message.
        bombs = {"gzip": gzip.compress(bytes(1 << 22))[:-9], "zstd": zstd(*[1 << 17] * 100000)[:-1]}
        self.check([(tmx(layer(encoded(data), f'encoding="base64" compression="{name}"')), "more than the 4 cells")
                    for name, data in bombs.items()])

    def test_sizes(self):
        self.check([
            (tmx("", width=0), 'levels/map.tmx:1: "width" is 0, expected a whole number from 1 to 32768'),
            (tmx("", tileheight=1 << 32), 'levels/map.tmx:1: "tileheight" is 4294967296'),
            (tmx("", width=30000, height=30000), "is 30000 x 30000 cells, expected at most"),
            (tmx(layer("1", width=1 << 63)), 'layer "Ground": "width" is'),
            (tmx("", TILESET.replace('tilewidth="8"', 'tilewidth="0"')), ':2: tileset "sheet": "tilewidth" is 0'),
            (tmx(objects('<object id="7" x="1e999"/>')), 'layer "Things": object 7: "x" is'),
            (tmx("<objectgroup/>" * 1025), "is one layer too many"),
            (tmx("<group/>" * 1025), "is one group too many"),
        ])

    def test_syntax(self):
        cells = json.dumps(tmj(json_layer([1, 2, 3, 4])), indent=1)
        self.check([
            ('<!DOCTYPE map [<!ENTITY a "b">]>' + tmx(""), "levels/map.tmx:1: ", "entities are not allowed"),
            ('<!DOCTYPE map SYSTEM "map.dtd">' + tmx("&a;"), "levels/map.tmx:3: uses &a;"),
            (tmx("<layer>"), "levels/map.tmx:4: invalid XML: mismatched tag"),
            (tmx("<group>" * 5000), "is nested more than 128 deep"),
            ("[" * 5000, "is nested more than 128 deep"),
            (cells[:-1] + "?", f"levels/map.tmx:{len(cells.splitlines())}: invalid JSON"),
            (cells.replace(":", "?", 1), "levels/map.tmx:2: invalid JSON"),
            (cells.encode("utf-16"), "is saved as UTF-16"),
            ("", "levels/map.tmx: is empty"),
            ({"frames": []}, "levels/map.tmj: is some other kind of JSON, expected a Tiled map"),
            (TILESET, "levels/map.tmx: is a tileset, expected a Tiled map"),
            (tmx("", orientation="oblique"), "oblique maps are not supported"),
        ])

    def test_other_files(self):
        self.write({"levels/a.tx": '<template><object template="b.tx"/></template>',
                    "levels/b.tx": '<template><object template="A.tx"/></template>',
                    "levels/set.tsx": TILESET.replace("sheet.png", "shet.png")})
        self.check([
            (tmx("", '<tileset firstgid="1" source="sets.tsx"/>'), "map.tmx:2: tileset: levels/sets.tsx: no such file"),
            (tmx("", '<tileset firstgid="1" source="set.tsx"/>'), "levels/set.tsx:1: levels/shet.png: no such file",
             "levels/sheet.png"),
            (tmx("", '<tileset firstgid="1" source="../../set.tsx"/>'), "leads outside the game",
             'did you mean "levels/set.tsx"?'),
            (tmx("", TILESET.replace("sheet.png", "C:\\art\\sheet.png")), "is an absolute path",
             'did you mean "levels/sheet.png"?'),
            (tmx('<imagelayer><image format="png"><data>AAAA</data></image></imagelayer>'), "embedded as data"),
            (tmx(objects('<object id="4" template="a.tx"/>')), "map.tmx:3: ", "object 4", "levels/a.tx", "cycle"),
            (tmx(objects('<object id="4" gid="1"/>'), ""), "object 4: its tile, 1, is in none of the map's tilesets"),
        ])

    def test_a_class_that_holds_itself(self):
        member = {"name": "again", "type": "class", "propertyType": "thing", "value": {}}
        self.assert_refused({
            "levels/p.tiled-project": {"propertyTypes": [{"name": "thing", "type": "class", "members": [member] * 9}]},
            "levels/map.tmx": tmx(objects('<object type="thing"/>')),
        }, 'levels/p.tiled-project: class "thing": holds itself')
