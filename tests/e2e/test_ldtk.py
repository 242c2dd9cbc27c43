"""LDtk's projects in a running game."""
import json
import random

from PIL import Image, ImageOps

from editors import EditorTest, noise

SHEET = noise(32, 16)
TILESET = {"uid": 1, "identifier": "Sheet", "relPath": "sheet.png", "tileGridSize": 8, "pxWid": 32, "pxHei": 16,
           "__cWid": 4}
ICONS = {**TILESET, "uid": 2, "identifier": "Icons", "relPath": None, "embedAtlas": "LdtkIcons"}
VALUES = [{"value": 1, "identifier": "Walls"}, {"value": 2, "identifier": "water"},
          {"value": 4, "identifier": "rock", "groupUid": 9}]


def layer(name, kind, definition=(), **fields):
    return {"__identifier": name, "__type": kind, "__gridSize": 8, "__cWid": 4, "__cHei": 4, "__tilesetDefUid": 1,
            "definition": dict(definition), **fields}


def project(*layers, tilesets=(TILESET, ICONS), entities=(), **level):
    """Its layers are from the front to the back, as LDtk's are."""
    definitions = [{"uid": 10 + at, "identifier": one["__identifier"], **one["definition"]}
                   for at, one in enumerate(layers)]
    instances = [{**one, "layerDefUid": 10 + at} for at, one in enumerate(layers)]
    return {"jsonVersion": "1.5.3", "defaultGridSize": 8,
            "defs": {"layers": definitions, "tilesets": list(tilesets), "entities": list(entities)},
            "levels": [{"identifier": "First", "iid": "L1", "pxWid": 32, "pxHei": 32, "layerInstances": instances,
                        **level}]}


def tile(number, x, y, flips=0, alpha=1):
    return {"t": number, "px": [x, y], "f": flips, "a": alpha}


def entity(iid, fields=(), **more):
    listed = [{"__identifier": name, "__type": kind, "__value": value} for name, kind, value in fields]
    return {"__identifier": "Thing", "iid": iid, "px": [16, 16], "__pivot": [0, 0], "width": 8, "height": 4,
            "fieldInstances": listed, **more}


class LdtkTest(EditorTest):
    def put(self, content):
        self.write({"levels/sheet.png": SHEET, "levels/map.ldtk": content})


class Tiles(LdtkTest):
    def test_stacked_and_loose_tiles_are_drawn_in_ldtks_order(self):
        sheet = SHEET.convert("RGBA")
        sheet.putalpha(noise(32, 16, 1).getchannel("R").point(lambda value: 255 * (value > 100)))
        for seed, count in [(1, 12), (2, 40), (3, 300)]:
            chance = random.Random(seed)
            expected, tiles = Image.new("RGB", (32, 32)), []
            for _ in range(count):
                step = chance.choice([8, 8, 8, 1])
                number, flips = chance.randrange(8), chance.randrange(4)
                x, y = chance.randrange(-8, 33, step), chance.randrange(-8, 33, step)
                tiles.append(tile(number, x, y, flips))
                piece = sheet.crop((number % 4 * 8, number // 4 * 8, number % 4 * 8 + 8, number // 4 * 8 + 8))
                piece = ImageOps.mirror(piece) if flips & 1 else piece
                piece = ImageOps.flip(piece) if flips & 2 else piece
                expected.paste(piece, (x, y), piece)
            self.put(project(layer("Auto", "AutoLayer", autoLayerTiles=tiles)))
            self.write({"levels/sheet.png": sheet})
            with self.subTest(seed):
                self.assert_drawn(expected)

    def test_ids_stay_in_cells(self):
        self.put(project(layer("Deco", "Tiles", gridTiles=[
            tile(0, 0, 0), tile(5, 0, 0, 1), tile(1, 8, 0, 2), tile(2, 16, 0, alpha=0.5)])))
        self.assertEqual(self.shown('show_cells("Deco", 3, 1); show_cells("Deco 2", 3, 1)'), ["1 2y 0", "6x 0 0"])

    def test_alpha_offsets_other_grids_and_the_order_of_layers(self):
        self.put(project(
            layer("Faint", "Tiles", gridTiles=[tile(0, 0, 0, alpha=0)]),
            layer("Hidden", "Tiles", gridTiles=[tile(0, 0, 0)], visible=False),
            layer("Fine", "Tiles", gridTiles=[tile(1, 4, 0)], __gridSize=4),
            layer("Back", "Tiles", gridTiles=[tile(2, 0, 0)], __pxTotalOffsetX=1, __pxTotalOffsetY=2),
            __bgColor="#102030"))
        expected = Image.new("RGB", (32, 32), "#102030")
        expected.paste(SHEET.crop((16, 0, 24, 8)), (1, 2))
        expected.paste(SHEET.crop((8, 0, 16, 8)), (4, 0))
        self.assert_drawn(expected)

    def test_a_sheet_whose_edge_cuts_tiles_off(self):
        ragged = {**TILESET, "pxWid": 32, "tileGridSize": 6, "padding": 1, "spacing": 1, "__cWid": 5}
        self.put(project(layer("Deco", "Tiles", gridTiles=[tile(6, 0, 0), tile(4, 12, 6)], __gridSize=6),
                         tilesets=[ragged]))
        expected = Image.new("RGB", (32, 32))
        expected.paste(SHEET.crop((8, 8, 14, 14)), (0, 0))
        expected.paste(SHEET.crop((29, 1, 32, 7)), (12, 6))
        self.assert_drawn(expected)

    def test_a_background_is_cropped_and_scaled(self):
        self.put(project(bgRelPath="sheet.png",
                         __bgPos={"topLeftPx": [0, 0], "scale": [2, 2], "cropRect": [8, 0, 16, 16]}))
        self.assert_drawn(SHEET.crop((8, 0, 24, 16)).resize((32, 32), Image.NEAREST))

    def test_custom_data_and_tags_are_properties(self):
        noted = {**ICONS, "enumTags": [{"enumValueId": "Standing", "tileIds": [0]},
                                       {"enumValueId": "Stairs", "tileIds": [0]}],
                 "customData": [{"tileId": 0, "data": 'solid\r\nz = 8\nsound = "tap tap"\nNot a property.'},
                                {"tileId": 1, "data": '{"cost": [1, 2]}'}]}
        self.put(project(layer("Deco", "Tiles", gridTiles=[tile(0, 0, 0), tile(1, 8, 0)], __tilesetDefUid=2),
                         tilesets=[noted]))
        self.assertEqual(self.shown("""
            for column = 0, 1 do
              local properties = level:tile_properties(level:tile("Deco", column, 0))
              properties.data = nil
              show(properties)
            end"""), ["{Standing=true solid=true sound=tap tap z=8}", "{cost={1 2}}"])


class IntGrids(LdtkTest):
    DEFINITION = {"intGridValues": VALUES, "intGridValuesGroups": [{"uid": 9, "identifier": "solid"}],
                  "doc": "What blocks.\nwater.solid = true\nwater.solid_height = 0"}

    def test_values_are_unseen_tiles_under_the_auto_tiles(self):
        self.put(project(layer("Grid", "IntGrid", self.DEFINITION, intGridCsv=[1, 2, 4] + [0] * 13,
                               autoLayerTiles=[tile(3, 8, 0)])))
        self.assertEqual(self.shown("""
            show(level:tile("Grid", 1, 0) == level:tile_id("water"))
            for column = 0, 2 do show(level:tile_properties(level:tile("Grid", column, 0))) end"""), [
            "true", "{solid=true value=1}", "{solid=true solid_height=0 value=2}", "{solid=true value=4}"])
        expected = Image.new("RGB", (32, 32))
        expected.paste(SHEET.crop((24, 0, 32, 8)), (8, 0))
        self.assert_drawn(expected)

    def test_one_on_another_grid_is_rectangles(self):
        self.put(project(layer("Deco", "Tiles"), layer("Fine", "IntGrid", self.DEFINITION, __gridSize=4, __cHei=3,
                                                       intGridCsv=[1, 1, 2, 0, 1, 1, 0, 0, 1, 0, 0, 2])))
        self.assertEqual(
            self.shown("for _, o in ipairs(level:find_objects()) do show(o.name, o.x, o.y, o.width, o.height) end"),
            ["Walls 4 4 8 8", "water 10 2 4 4", "Walls 2 10 4 4", "water 14 10 4 4"])


class Entities(LdtkTest):
    def test_every_type_of_field(self):
        fields = [
            ("a", "Int", 3), ("b", "Float", 2), ("c", "Color", "#FF0010"), ("d", "LocalEnum.Kind", "Gem"),
            ("e", "Point", {"cx": 1, "cy": 2}), ("f", "FilePath", "../none.txt"), ("g", "String", None),
            ("h", "Array<EntityRef>", [None, *({"entityIid": iid, "levelIid": "L1"} for iid in "BX")]),
            ("i", "EntityRef", {"entityIid": "C", "levelIid": "L2"}), ("j", "Array<Bool>", [False, True]),
            ("k", "Tile", {"tilesetUid": 1, "x": 8, "y": 0, "w": 8, "h": 16}),
        ]
        written = project(layer("Things", "Entities", __pxTotalOffsetX=1, entityInstances=[
            entity("A", fields), entity("B", [("name", "String", "other")])]),
            fieldInstances=[{"__identifier": "music", "__type": "String", "__value": "calm"}])
        written["levels"].append({"identifier": "Second", "iid": "L2"})
        self.put(written)
        self.assertEqual(self.shown('local o = level:actor("A"); show(o.a, math.type(o.b), o.c, o.d, o.e, o.f, o.g); '
                                    "show(o.h, o.i, o.j); show(o.k); show(level.properties)"), [
            "3 float #ff0010 Gem {x=13 y=20} none.txt nil", "{<other>} {id=C level=Second} {false true}",
            "{height=16 image=levels/sheet.png width=8 x=8 y=0}", "{music=calm}"])

    def test_pivots_and_tiles(self):
        part = {"tilesetUid": 1, "x": 8, "y": 0, "w": 16, "h": 8}
        self.put(project(layer("Things", "Entities", entityInstances=[
            entity("corner"), entity("foot", __pivot=[0.5, 1]), entity("icon", __tile={**part, "tilesetUid": 2}),
            entity("raised", [("Z", "Int", 10)], __pivot=[0.5, 0.5]),
            entity("drawn", __pivot=[1, 1], width=16, height=16, __tile=part, defUid=5),
        ]), entities=[{"uid": 5, "tileRenderMode": "FitInside"}]))
        self.assertEqual(self.shown('for _, actor in ipairs(world:find("thing")) do show(actor:position()) end'),
                         ["20 18 0", "16 16 0", "20 18 0", "16 26 10", "8 16 0"])
        expected = Image.new("RGB", (32, 32))
        expected.paste(SHEET.crop((8, 0, 24, 8)), (0, 8))
        self.assert_drawn(expected)


class Projects(LdtkTest):
    def test_external_levels_in_several_worlds(self):
        written = project(layer("Deco", "Tiles", gridTiles=[tile(2, 0, 0)]))
        level = written["levels"].pop()
        written["worlds"] = [
            {"identifier": "Day", "levels": [{**level, "pxWid": 40}]},
            {"identifier": "Night", "levels": [{**level, "layerInstances": None, "externalRelPath": "map/a.ldtkl"}]}]
        self.put(written)
        self.write({"levels/map/a.ldtkl": {**level, "pxWid": 48}})
        script = 'show(level.width, (level:tile("Deco", 0, 0)))'
        self.assertEqual([self.shown(script, name) for name in ("map", "map/night.first")], [["40 3"], ["48 3"]])

    def test_only_the_level_that_is_wanted_is_parsed(self):
        written = project(layer("Deco", "Tiles", gridTiles=[tile(2, 0, 0)], note='"]}\\'))
        written["levels"].append({**written["levels"][0], "identifier": "Second", "layerInstances": ["FAULT"]})
        text = json.dumps(written, indent=1).replace('"FAULT"', "?")
        self.put(text)
        self.assertEqual(self.shown('show_cells("Deco", 1, 1)'), ["3"])
        self.start(level="map/Second")
        line = len(text[:text.index("?")].splitlines())
        self.assert_fails(f"levels/map.ldtk:{line}: invalid JSON")

    def test_bad_input(self):
        def grid(*cells):
            return project(layer("Grid", "IntGrid", {"intGridValues": VALUES}, intGridCsv=list(cells)))
        place = 'levels/map.ldtk: level "First": '
        for written, message in [
            (grid(1, 2), place + 'layer "Grid": its data has 2 cells, expected 16'),
            (grid(5, *[0] * 15), place + 'layer "Grid": column 0, row 0 is "5", expected a whole number from 0 to 4'),
            (project(layer("Deco", "Tiles", gridTiles=[tile(8, 0, 0)])), 'layer "Deco": tile 8 is outside the tileset'),
            (project(layer("Deco", "Tiles", gridTiles=[tile(0, 0, 0)]), tilesets=[{**TILESET, "relPath": "no.png"}]),
             'levels/map.ldtk: tileset "Sheet": levels/no.png: no such file'),
            (project(pxWid=0), place + '"pxWid" is 0'),
            (project(layerInstances=None, externalRelPath="gone.ldtkl"), place + "levels/gone.ldtkl: no such file"),
            ({**project(), "jsonVersion": "0.9.3"}, "is from LDtk 0.9.3"),
            ({"frames": []}, "expected an LDtk project"),
        ]:
            with self.subTest(message):
                self.put(written)
                self.assert_refused({}, message)
