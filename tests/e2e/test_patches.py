"""Patches in Lua and from Tiled, and mods' maps that use the game's tilesets."""
from PIL import Image

from harness import run
from modding import ModTest, zipped

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
GAME_TILES = '<tileset firstgid="{}" source="{}tilesets/ground.tsx"/>'
FROM_MOD = "../../../"


def strip(*colors):
    picture = Image.new("RGB", (8 * len(colors), 8))
    for number, color in enumerate(colors):
        picture.paste(color, (8 * number, 0, 8 * number + 8, 8))
    return picture


def tileset(image, count, first_id=""):
    return (f'<tileset {first_id} name="t" tilewidth="8" tileheight="8" tilecount="{count}" columns="{count}">'
            f'<image source="{image}" width="{8 * count}" height="8"/></tileset>')


def layer(name, cells):
    return f'<layer name="{name}" width="{cells.count(",") + 1}" height="1"><data encoding="csv">{cells}</data></layer>'


def tmx(*parts, size=8, columns=3):
    return (f'<map orientation="orthogonal" width="{columns}" height="1" tilewidth="{size}" tileheight="{size}">'
            f'{"".join(parts)}</map>')


def pair(name, properties=""):
    """Two actors, of which the first refers to the second."""
    return (f'<objectgroup name="things">{properties}<object id="1" name="{name}1" type="thing" x="4" y="4">'
            '<properties><property name="friend" type="object" value="2"/></properties></object>'
            f'<object id="2" name="{name}2" type="thing" x="12" y="4"/><object id="3" name="mark" x="1" y="2"/>'
            '</objectgroup>')


class Patches(ModTest):
    def setUp(self):
        super().setUp()
        raised = '<properties><property name="z" type="int" value="16"/></properties>'
        self.write({"tilesets/ground.png": strip(RED, GREEN), "tilesets/ground.tsx": tileset("ground.png", 2),
                    "levels/map.tmx": tmx(GAME_TILES.format(1, "../"), layer("ground", "1,1,1"), pair("game", raised))})

    def patch(self, mod, body, level="map"):
        self.install(mod, {f"patches/{level}.lua": f"return function(level)\n{body}\nend"})

    def test_a_layer_offers_its_settings_and_nothing_else(self):
        self.patch("a", """local ground = level:layer("ground")
            ground.opacity, ground.properties.note = 0.5, "dim"
            assert(level:layer(1).opacity == 0.5 and next(ground) == nil)
            assert(select(2, pcall(function() return ground.tiles end)):find('unknown layer setting "tiles"'))
            assert(select(2, pcall(function() ground.visibel = false end)):find('did you mean "visible"'))""")
        self.assertEqual(self.shown('show(level:layer("ground").opacity, level:layer("ground").properties.note)'),
                         ["0.5 dim"])

    def test_scripts_run_in_load_order(self):
        self.patch("b", """level:set_tile("ground", 2, 0, level:tile("ground", 1, 0), "x")
            level:find_objects { id = "new" }[1].x = 40
            level:remove_object(level:find_objects("game1")[1])
            level:find_objects("mark")[1].properties.note = "moved"
            level.properties.by = level.properties.by .. "b" """)
        self.patch("a", """level:set_tile("ground", 1, 0, 2)
            level:add_object { class = "thing", id = "new", name = "new", x = 32, friend = require("diorama").ref(2) }
            level.properties.by = "a" """)
        self.assertEqual(self.shown("""show_cells("ground", 3, 1)
            for _, thing in ipairs(world:find("thing")) do show(thing.name, thing.x, thing.friend) end
            show(level.properties.by, level:find_objects("mark")[1].properties.note)"""),
                         ["1 2 2x", "game2 12 nil", "new 40 <game2>", "ab moved"])

    def test_maps_keep_their_tilesets_and_ids_apart(self):
        own = tileset("../tilesets/own.png", 1, 'firstgid="1"')
        self.install("a", {"tilesets/own.png": strip(BLUE), "patches/map.tmx": tmx(
            own, GAME_TILES.format(2, FROM_MOD), layer("guide", "1,1,1"), layer("Ground", "0,1,3"), pair("a"),
            '<imagelayer name="Guide"><image source="../../../absent.png"/></imagelayer>')})
        self.write({"mods/b.zip": zipped({"tilesets/own.png": strip((9, 9, 9)), "patches/map.tmx": tmx(
            own, layer("extra", "0,0,0,1"), pair("b"), columns=4)})})
        self.assertEqual(self.shown("""show_cells("ground", 3, 1) show(#level:find_objects("mark"))
            for _, thing in ipairs(world:find("thing")) do if thing.friend then show(thing, thing.friend, thing.z) end
            end"""), ["1 3 2", "3", "<game1> <game2> 16", "<a1> <a2> 16", "<b1> <b2> 16"])
        self.assert_drawn(strip(RED, BLUE, GREEN, (9, 9, 9)))

    def test_a_level_that_keeps_its_tables_is_patched_afresh(self):
        self.write({"kept.lua": 'return { grid = 8, tilesets = { "tilesets/ground.tsx" }, tiles = { { 1, 1, 1 } }, '
                                'properties = { runs = 0 }, objects = { { class = "thing", bag = { 0 } } } }',
                    "levels/kept.lua": 'return require "kept"'})
        self.install("a", {"patches/kept.tmx": tmx(GAME_TILES.format(1, FROM_MOD), layer("tiles", "0,2,0"))})
        self.patch("a", """local bag = level:find_objects()[1].bag
            bag[1], level.properties.runs = bag[1] + 1, level.properties.runs + 1
            print(level:tile("tiles", 1, 0), bag[1], level.properties.runs)
            level:set_tile("tiles", 1, 0, level:add_tileset { image = "tilesets/ground.png" })""", "kept")
        self.start('show_cells("tiles", 3, 1) world:travel("kept")', level="kept")
        self.assertEqual(self.output(frames=1), ["2\t1\t1", "1 3 1"] * 2)

    def test_a_patch_that_does_nothing_changes_nothing(self):
        own = '<properties><property name="id" value="key"/><property name="class" value="mage"/></properties>'
        self.write({"levels/map.tmx": tmx(pair("game").replace('x="12" y="4"/>', f'x="12" y="4">{own}</object>'))})
        self.patch("a", "")
        self.assertEqual(self.shown('local it = world:find("thing")[1].friend show(it.id, it.class)'), ["key mage"])

    def test_a_generated_level_is_patched(self):
        self.write({"levels/wild.lua": """return require("diorama").generate { grid = { tile_width = 8,
            columns = 8, rows = 8 }, tilesets = { "tilesets/ground.tsx" }, ground = { { tile = 1 } } }"""})
        self.patch("a", 'level:set_tile(1, 3, 0, 2) level:add_object { class = "thing" }', "wild")
        self.assertEqual(self.shown('show_cells(1, 4, 1) show(#world:find("thing"))', "wild"), ["1 1 1 2", "1"])

    def test_an_ldtk_level_is_patched_and_replaced(self):
        levels = [{"identifier": name, "iid": name, "pxWid": 16, "pxHei": 16, "layerInstances": []} for name in "AB"]
        self.write({"levels/world.ldtk": {"jsonVersion": "1.5.3", "defs": {}, "levels": levels}})
        self.patch("a", 'level:add_object { class = "thing" }', "world/a")
        self.install("b", {"levels/world/B.lua": 'return { objects = { { class = "thing" }, { class = "thing" } } }'})
        self.assertEqual([self.shown('show(#world:find("thing"))', name) for name in ("world", "world/A", "world/B")],
                         [["1"], ["1"], ["2"]])

    def test_a_bad_patch_names_its_mod(self):
        self.start()
        for body, *parts in [
            ('level:add_object { class = "thong" }', "mods/a/patches/map.lua:2:", '"thing"'),
            ('level:set_tile("grund", 0, 0, 1)', "mods/a/patches/map.lua:2:", '"ground"'),
            ('level:set_tile("ground", 3, 0, 1)', "mods/a/patches/map.lua:2: column must be from 0 to 2"),
            ('level:set_tile("ground", 0, 0, 9)', "mods/a/patches/map.lua:2: no tileset has"),
            ("level:remove_object {}", "mods/a/patches/map.lua: remove_object"),
            ('level:remove_object(level:find_objects("game2")[1])', "object id 2", "patched by mods/a/patches/map.lua"),
        ]:
            self.patch("a", body)
            self.assert_fails(*parts)
        self.install("a", {"patches/map.lua": "return {}"})
        self.assert_fails("mods/a/patches/map.lua: must return function(level)")
        self.install("a", {"patches/map.tmx": tmx(GAME_TILES.format(1, FROM_MOD), layer("ground", "1,0,0"), size=16)})
        self.assert_fails("mods/a/patches/map.tmx: it has 16 x 16 orthogonal tiles, and the level has 8 x 8")

    def test_a_bad_patch_leaves_the_world_playing(self):
        self.write({"levels/next.lua": "return {}"})
        self.patch("a", 'error("boom")', "next")
        self.patch("a", "", "mop")
        self.start('world:travel("next") self:after(0.03, function() print(#world:find("thing")) end)')
        result = self.play("--headless", frames=5)
        self.assertEqual(result.stdout, "2\n")
        self.assertIn("mods/a/patches/next.lua:2: boom", result.stderr)
        self.assertIn("mods/a/patches/mop.lua patches nothing", result.stderr)

    def test_a_mods_map_finds_the_games_tilesets_from_anywhere(self):
        for start in FROM_MOD, "../../games/quest/", "C:/Games/Quest/", "../":
            files = {"levels/map.tmx": tmx(GAME_TILES.format(1, start), layer("ground", "2,1,2"))}
            self.write({"../data/diorama/game/mods/a.zip": zipped(files)})
            self.assert_drawn(strip(GREEN, RED, GREEN))

    def test_a_mods_map_reaches_nothing_outside(self):
        self.write({"../outside.tsx": tileset("game/tilesets/ground.png", 2)})
        self.install("a", {"levels/map.tmx": tmx('<tileset firstgid="1" source="../../../../outside.tsx"/>')})
        self.assert_refused({}, "mods/a/levels/map.tmx", "leads outside the mod")

    def test_the_viewer_shows_a_mods_map(self):
        self.start()
        self.install("a", {"game.lua": "", "levels/a.tmx": tmx(GAME_TILES.format(1, FROM_MOD), layer("a", "2,1,2"))})
        result = run("view", self.game / "mods/a/levels/a.tmx", "--screenshot", self.scratch / "shot.png")
        self.assertEqual(result.returncode, 0, result.stderr)
        with Image.open(self.scratch / "shot.png") as picture:
            self.assertEqual(picture.convert("RGB").tobytes(), strip(GREEN, RED, GREEN).tobytes())
