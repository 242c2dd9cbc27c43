"""Levels from files: finding them, their objects, and how they look."""

from PIL import Image

from harness import GameTest, game_lua, run
from manual import example

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29

ACTOR = 'return require("diorama").Actor:extend()'


def sheet():
    """Three tiles of 8 x 8: one with four coloured quarters, a green one and a blue one."""
    picture = Image.new("RGB", (24, 8), BLUE)
    for color, box in ((RED, (0, 0, 4, 4)), (GREEN, (4, 0, 8, 4)), (WHITE, (4, 4, 8, 8)), (GREEN, (8, 0, 16, 8))):
        picture.paste(color, box)
    return picture


def properties(**given):
    """A value is text, or its type and itself."""
    typed = {name: value if isinstance(value, tuple) else ("string", value) for name, value in given.items()}
    lines = (f'<property name="{name}" type="{kind}" value="{value}"/>' for name, (kind, value) in typed.items())
    return f"<properties>{''.join(lines)}</properties>"


def tmx(body, tiles="", attributes=""):
    """`body` starts on line 3."""
    return (f'<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8" {attributes}>\n'
            '<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8"><image source="../sheet.png"/>'
            f"{tiles}</tileset>\n{body}</map>")


def layer(ids, name="Ground", more=""):
    return f'<layer name="{name}" width="2" height="1">{more}<data encoding="csv">{ids}</data></layer>'


def ldtk(*names):
    return {"jsonVersion": "1.5.3", "defs": {"layers": [], "entities": [], "tilesets": []},
            "levels": [{"identifier": name, "iid": name, "pxWid": 16 * (place + 1), "pxHei": 16, "layerInstances": []}
                       for place, name in enumerate(names)]}


class LevelTest(GameTest):
    def stage(self, level, begin_play="", files=None, before=""):
        self.write({"game.lua": game_lua(begin_play, 'level = "town"', before), "levels/town.tmx": level,
                    "sheet.png": sheet(), **(files or {})})


class Finding(LevelTest):
    def width_of(self, name):
        self.write({"game.lua": game_lua("print(world.level.width)")})
        return float(self.output("--level", name)[0])

    def test_every_format_is_found_in_any_letter_case(self):
        tiled = {"type": "map", "orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 8, "tileheight": 8}
        self.write({"Levels/A.TMX": tmx(""), "sheet.png": sheet(), "Levels/b.tmj": tiled, "Levels/deep/c.json": tiled,
                    "Levels/d.LUA": "return { width = 5, height = 5 }", "Levels/e.ldtk": ldtk("One", "Two"),
                    "Levels/e/Two.ldtkl": {}, "Levels/f.json": ldtk("One", "Two")})
        for name, width in {"a": 16, "B": 24, "Deep\\c": 24, "d": 5, "e": 16, "E/two": 32, "f/Two": 32}.items():
            with self.subTest(name):
                self.assertEqual(self.width_of(name), width)
        self.assert_fails('no level "e/Tow"', '"e/Two"', options=("--headless", "--level", "e/Tow"))

    def test_one_name_in_two_formats_names_both(self):
        self.stage(tmx(""), files={"levels/Town.lua": "return {}"})
        self.assert_fails("levels/town.tmx", "levels/Town.lua", "both the level")

    def test_a_tileset_or_a_template_is_not_a_level(self):
        self.stage(tmx(""), files={"levels/town.json": {"type": "tileset", "tilewidth": 8},
                                   "levels/tower.json": {"type": "template", "object": {}}})
        self.assertEqual(self.width_of("town"), 16)
        self.assertNotIn('"tower"', self.assert_fails('"town"', options=("--headless", "--level", "towe")))
        self.assert_fails("levels/tower.json: is a template", options=("--headless", "--level", "tower"))

    def test_an_infinite_maps_bounds_start_where_its_tiles_do(self):
        chunk = '<chunk x="-16" y="32" width="2" height="1">1,2</chunk>'
        self.stage(tmx(f'<layer name="a"><data encoding="csv">{chunk}</data></layer>', attributes='infinite="1"'),
                   'print(world.level:tile("a", -15, 32), world:bounds())')
        self.assertEqual(self.output(), ["2\t-128.0\t256.0\t128.0\t128.0"])

    def test_a_maps_properties_name_its_mode_and_its_view(self):
        mode = ('local M = require("diorama").GameMode:extend()\n'
                "function M:init() print(self.world.side_view, self.world.gravity) end\nreturn M")
        self.stage(tmx(properties(Mode="Jump Run", side_view="yes", Gravity="250.0")),
                   files={"modes/jump_run.lua": mode})
        self.assertEqual(self.output(), ["true\t250.0"])


class Objects(LevelTest):
    def test_an_actor_is_where_it_is_drawn_and_has_its_properties(self):
        tiles = f'<tile id="1" type="Big Crate">{properties(weight=("int", 1), wood="oak")}</tile>'
        self.stage(tmx(f"""<group offsetx="100">{properties(Z="30")}<objectgroup>{properties(z=("int", 2))}
            <object id="1" gid="2" x="10" y="20" width="16" height="8">{properties(weight=("int", 7))}</object>
            <object id="2" name="b" type="big_crate" x="10" y="20" width="6" height="4">{properties(z="1")}</object>
            <object id="3" type="big_crate" x="10" y="20" rotation="90"><polyline points="0,0 8,0"/></object>
            </objectgroup></group>""", tiles), """
            local a, b, c = table.unpack(world:find("big_crate"))
            print(a.weight, a.wood, a.width, a:position())
            print(b.name, b.height, b:position())
            print(c.points[2].x, c.points[2].y, c.points[2].z, #world.level:find_objects())""",
                   {"actors/big_crate.lua": ACTOR})
        self.assertEqual([[word.removesuffix(".0") for word in line.split()] for line in self.output()], [
            ["7", "oak", "16", "118", "52", "32"], ["b", "4", "113", "55", "33"], ["110", "60", "32", "0"]])

    def test_references_brains_and_tags(self):
        self.stage(tmx(f"""{properties(boss=("object", 2))}<objectgroup>
            <object id="1" type="orc" x="0" y="0">
              {properties(friend=("object", 2), post=("object", 3), Tags="red, big one,", Brain="Pack", brain_id="a")}
            </object>
            <object id="2" type="orc" x="0" y="0">{properties(brain="pack", brain_id="a", brain_slot="head")}</object>
            <object id="3" name="post" x="4" y="6">{properties(guard=("object", 1))}<point/></object>
            <object id="4" type="orc" x="0" y="0">{properties(brain=("object", 5), brain_slot="", tags="")}</object>
            <object id="5" type="pack" x="0" y="0"/></objectgroup>"""), """
            local a, b, c = table.unpack(world:find("orc"))
            local parts, post = world:find_brain("pack", "a").parts, world.level:find_objects("post")[1]
            print(a.friend == b, a.post == post, post.properties.guard == a, world.level.properties.boss == b)
            print(parts.body == a, parts.head == b, world.level:actor(5).parts.body == c, post.y == 6)
            print(table.concat(a.tags, "|"), c.tags)""",
                   {"actors/orc.lua": ACTOR, "brains/pack.lua": ACTOR.replace("Actor", "Brain")})
        self.assertEqual(self.output(), ["true\ttrue\ttrue\ttrue"] * 2 + ["red|big one\tnil"])

    def test_a_tiles_class_that_names_no_actor_leaves_a_prop(self):
        self.stage(tmx('<objectgroup><object id="1" gid="2" x="0" y="8"/></objectgroup>',
                       '<tile id="1" type="Sprite"/>'), "print(world.level:find_objects()[1].tile)")
        self.assertEqual(self.output(), ["2"])
        self.assertEqual(self.screenshot().getpixel((4, 4)), GREEN)

    def test_faults_name_the_file_the_line_and_the_place(self):
        def one(inside, kind="orc"):
            return f'<objectgroup name="Folk">\n<object id="7" type="{kind}">{inside}</object></objectgroup>'
        place = 'levels/town.tmx:4: object 7 in layer "Folk": '
        faults = {
            one("", "orcs"): place + 'unknown class "orcs"; did you mean "orc"',
            one(properties(destroy="yes")): place + 'the field "destroy" would hide',
            one(properties(x="1")): place + 'the property "x" would hide',
            one(properties(rise="far"), ""): place + 'rise must be a number, got "far"',
            layer("1,4"): 'levels/town.tmx:3: layer "Ground": ',
            '<imagelayer><image source="../sheet.png"/></imagelayer>' + layer("1,4"): "column 1, row 0 has the id 4",
        }
        for body, message in faults.items():
            with self.subTest(message):
                self.stage(tmx(body), files={"actors/orc.lua": ACTOR})
                self.assertEqual(self.assert_fails(message).count("town.tmx"), 1)


class Looks(LevelTest):
    def test_an_actor_with_no_sprite_looks_like_the_prop_that_it_would_be(self):
        for flips in (0, FLIP_X, FLIP_Y, FLIP_DIAGONAL, FLIP_DIAGONAL | FLIP_X, FLIP_DIAGONAL | FLIP_Y):
            shots = []
            for kind in ("", "orc"):
                placed = f'type="{kind}" gid="{1 | flips}" x="24" y="24" width="16" height="8" rotation="90"'
                self.stage(tmx(f'<objectgroup opacity="0.5"><object id="1" {placed}/></objectgroup>'),
                           files={"actors/orc.lua": ACTOR})
                shots.append(self.screenshot())
            with self.subTest(flips):
                self.assertEqual(len(shots[0].getcolors()), 5)
                self.assertEqual(shots[0].tobytes(), shots[1].tobytes())

    def test_its_own_sprite_is_kept_and_a_tiles_animation_plays(self):
        frames = '<animation><frame tileid="1" duration="50"/><frame tileid="2" duration="50"/></animation>'
        own = 'local A = require("diorama").Actor:extend(); function A:init() self:add("Sprite") end; return A'
        self.stage(tmx('<objectgroup><object type="orc" gid="1" x="0" y="8"/><object type="elf" gid="1" x="32" y="32"/>'
                       "</objectgroup>", f'<tile id="0">{frames}</tile>'),
                   files={"actors/orc.lua": ACTOR, "actors/elf.lua": own})
        shots = [self.screenshot(frames=count) for count in (2, 4, 7)]
        self.assertEqual([shot.getpixel((4, 4)) for shot in shots], [GREEN, BLUE, GREEN])
        self.assertEqual(shots[0].getpixel((36, 28)), WHITE)

    def test_a_lua_levels_sheet_is_scaled_to_its_grid(self):
        level = """level = { grid = 32, tilesets = { { image = "sheet.png", tile_width = 8 } }, tiles = { "ab", "c " },
                   legend = { a = 1, b = { tile = 1, flips = "x", solid = true }, c = { color = "#0f0" } } }"""
        self.write({"game.lua": game_lua("", level), "sheet.png": sheet()})
        shot = self.screenshot()
        self.assertEqual([shot.getpixel(at) for at in ((1, 1), (30, 30), (62, 1), (30, 62), (34, 34))],
                         [RED, WHITE, RED, GREEN, BLACK])

    def test_a_layer_fades_and_hides(self):
        level = tmx(layer("2,2") + layer("3,0", "Roof") + '<imagelayer name="Sky" offsety="16">'
                    '<image source="../sheet.png"/></imagelayer>')
        self.stage(level, 'self:tween(world.level:layer("Roof"), 0.05, { opacity = 0.5 })\n'
                          'self:after(0.05, function() world.level:layer("sky").visible = false end)')
        first, last = self.screenshot(), self.screenshot(frames=5)
        self.assertEqual((first.getpixel((1, 17)), last.getpixel((1, 17))), (RED, BLACK))
        for got, wanted in zip(last.getpixel((4, 4)), (0, 128, 128)):
            self.assertAlmostEqual(got, wanted, delta=2)

    def test_its_background_and_its_tiles_last_as_long_as_the_level(self):
        self.stage(tmx(layer("2,2"), attributes='backgroundcolor="#ff0000"'),
                   'self:after(0.04, function() world:travel("bare") end)', {"levels/bare.lua": "return {}"})
        shots = [self.screenshot(frames=count) for count in (1, 4)]
        self.assertEqual([(shot.getpixel((4, 4)), shot.getpixel((40, 40))) for shot in shots],
                         [(GREEN, RED), (BLACK, BLACK)])

    def test_arrange_may_fade_a_layer_and_may_not_set_a_tile(self):
        brain = ("local B = dio.Brain:extend(); function B:arrange() "
                 'world.level:layer(1).opacity = 0.5; print("faded"); world.level:set_tile(1, 0, 0, 1) end')
        self.stage(tmx(layer("2,2")), "world:brain(B)", before=brain)
        result = self.play(status=1)
        self.assertEqual(result.stdout, "faded\n")
        self.assertIn("game.lua:1: set_tile changes the game", result.stderr)

    def test_the_viewer_opens_a_map_whose_properties_are_for_another_engine(self):
        self.stage(tmx(layer("2,3", more=properties(z="-1", solid="brick", steps="gravel", stairs="up"))))
        path = self.scratch / "view.png"
        result = run("view", self.game / "levels/town.tmx", "--screenshot", path)
        self.assertEqual((result.returncode, result.stderr.count("ignored")), (0, 4), result.stderr)
        with Image.open(path) as shot:
            self.assertEqual([shot.getpixel((x, 4))[:3] for x in (4, 12)], [GREEN, BLUE])

    def test_in_the_viewer_an_actor_stands_before_what_stands_behind_it(self):
        actor = '<objectgroup><object type="orc" gid="2" x="0" y="10"/></objectgroup>'
        path = self.scratch / "view.png"
        for standing, seen in (("true", GREEN), ("false", BLUE)):
            self.stage(tmx(actor + layer("3,0", more=properties(standing=standing))))
            self.assertEqual(run("view", self.game / "levels/town.tmx", "--screenshot", path).returncode, 0)
            with Image.open(path) as shot:
                self.assertEqual(shot.getpixel((4, 6))[:3], seen)


class Manual(GameTest):
    def setUp(self):
        super().setUp()
        self.maze, self.cave = (example("levels.md", text).source for text in ("local Maze", "-- levels/cave.lua"))

    def test_the_mazes_walls_stop_its_hero(self):
        walks = self.maze.replace('self.input:axis("move")', "1, 0; print(self.x, self.y)")
        self.write({"game.lua": walks})
        places = [[round(float(word)) for word in line.split()] for line in self.output(frames=60)]
        self.assertEqual((places[0], places[-1]), ([48, 48], [128 - 7, 48]))

    def test_the_cave_loads(self):
        mode = ('local M = require("diorama").GameMode:extend()\n'
                'function M:begin_play() print(self.world:find("coin")[1]:position()) end\nreturn M')
        self.write({"game.lua": 'return { level = "cave" }', "levels/cave.lua": self.cave, "modes/explore.lua": mode,
                    "art/cave.png": Image.new("RGB", (48, 16)),
                    "art/props.tsx": '<tileset tilewidth="8" tileheight="8"><image source="cave.png"/></tileset>',
                    **{f"actors/{name}.lua": ACTOR for name in ("coin", "door", "lever")}})
        self.assertEqual(self.output(), ["80.0\t32.0\t16.0"])
