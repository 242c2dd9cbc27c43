"""diorama check. A line that ends in "-- fault: TEXT" must be reported with that text, and no other line may be."""
import json
import os
import pty
import re
import shutil
import subprocess

from PIL import Image

from harness import PROGRAM, ROOT, GameTest, environment, run

DIO = 'local dio = require "diorama"\n'
ACTOR = DIO + "return dio.Actor:extend()\n"
PICTURE = Image.new("RGB", (32, 16), "red")
MARK = re.compile(r"(?:--|//|<!--) (fault|warning): (.*?)(?: -->)?$")
LEGEND = """grid = 16, legend = {
  ["#"] = { solid = true }, ["."] = 0, ["="] = { one_way = true }, ["~"] = { solid_height = 0 }, d = { color = "#888" },
  ["@"] = { class = "PlayerStart" }, T = { class = "pad" },"""


def actor(body):
    return DIO + "local Thing = dio.Actor:extend()\n" + body + "\nreturn Thing\n"


def maze(rows, mark="", more=""):
    tiles = ", ".join(f'"{row}"' for row in rows)
    return f'return {{ {LEGEND}\n  E = {{ class = "exit" }}, {mark}\n}}, {more} tiles = {{ {tiles} }} }}'


def tmx(body, tilesets=""):
    """Five cells by three, of which the middle column is a wall."""
    return f"""<?xml version="1.0"?>
<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="../art/t.png"/></tileset>
{tilesets}
<layer name="walls" width="5" height="3"><properties><property name="solid" value="true"/></properties>
<data encoding="csv">0,0,1,0,0,0,0,1,0,0,0,0,1,0,0</data></layer>
<objectgroup name="things">
{body}
</objectgroup></map>"""


def thing(kind, x=8, y=8, **properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f'<object type="{kind}" x="{x}" y="{y}"><properties>{listed}</properties></object>'


class Check(GameTest):
    def setUp(self):
        super().setUp()
        self.write({"game.lua": "return {}", "art/t.png": PICTURE, "actors/exit.lua": ACTOR, "actors/pad.lua": ACTOR})

    def expect(self, files, *options, more=()):
        """`more` has a (file, line, text) for each fault that cannot be marked where it is."""
        self.write(files)
        wanted = [(name, line, text, "fault") for name, line, text in more]
        for name, content in files.items():
            for number, line in enumerate(content.splitlines() if isinstance(content, str) else [], 1):
                if mark := MARK.search(line):
                    wanted.append((name, number, mark[2], mark[1]))
        result = run("check", self.game, *options)
        *lines, summary = result.stderr.splitlines()
        self.assertEqual([line.split(": ")[0] for line in lines], [f"{each[0]}:{each[1]}" for each in sorted(wanted)],
                         result.stderr)
        for line, (_, _, text, kind) in zip(lines, sorted(wanted)):
            self.assertIn(text, line)
            self.assertEqual(": warning: " in line, kind == "warning", line)
        faults = sum(each[3] == "fault" for each in wanted)
        self.assertIn(f"diorama: {faults or 'no'} fault", summary)
        self.assertEqual((result.returncode, result.stdout), (min(faults, 1), ""))

    def test_the_samples_and_their_mods_are_clean(self):
        mods = [word for mod in (ROOT / "scripts/mods").iterdir() for word in ("--mod", mod)]
        for game in (ROOT / "scripts/games").iterdir():
            result = run("check", game, *(mods if game.name == "arena" else []))
            self.assertEqual((result.returncode, result.stderr), (0, "diorama: no faults\n"))

    def test_scripts(self):
        self.expect({
            "game.lua": DIO + """print("hello"); dio.save("slot", 1); assert(dio.load("slot") == nil)
                return {
                  titel = "A", -- fault: unknown setting "titel"
                  tick_rate = "fast", -- fault: tick_rate
                  mode = "dual", -- fault: unknown class "dual"; did you mean "duel"
                  level = "cave", -- fault: there is no level "cave"
                  input = {
                    jump = { "spase" }, -- fault: unknown control "spase"
                  },
                  fonts = { default = "fonts/body.ttf" }, -- fault: fonts/body.ttf: no such file
                }""",
            "modes/duel.lua": DIO + """local Duel = dio.GameMode:extend()
                Duel.pawn_class = "hero" -- fault: unknown class "hero"
                Duel.hud_class = dio.Actor -- fault: hud_class must extend dio.Hud
                return Duel""",
            "modes/pad.lua": 'return require("diorama").Actor:extend() -- fault: is already used by actors/pad.lua',
            "actors/zombie.lua": ACTOR,
            "actors/empty.lua": "local a = 1\nreturn a -- fault: must return a class",
            "actors/helper.lua": "return {}",
            "actors/raises.lua": '\nerror("no line", 0) -- fault: no line',
            "actors/child.lua": DIO + 'require "actors.helper"\nreturn dio.class("raises"):extend()',
            "actors/needy.lua": '\nrequire "lib.nope" -- fault: cannot require "lib.nope"',
            "actors/user.lua": 'require "lib.bad"',
            "lib/bad.lua": "\n\nlocal = 1 -- fault: <name> expected",
            "lib/unused.lua": 'error("only compiled")',
            "tests/a.lua": 'world:spawn("on purpose")',
            "tests/b.lua": "if -- fault: unexpected symbol",
            "levels/a.lua": 'return { objects = { { class = "raises" }, { class = "empty" }, { class = "user" } } }',
        })
        self.assertFalse((self.scratch / "data").exists())

    def test_what_scripts_name(self):
        self.expect({"levels/cave.lua": "return {}", "sounds/hit.wav": (ROOT / "LICENSE").read_bytes(),
                     "actors/zombie.lua": actor(r"""function Thing:tick(name, text)
            self.world:spawn("zombi", {}) -- fault: unknown class "zombi"; did you mean "zombie"
            self.world:spawn 'Sprite' -- fault: must extend dio.Actor
            self:add("helth") -- fault: unknown class "helth"
            self.world:find("ghost") -- fault: unknown class "ghost"
            self:add(dio.Sprite, { image = "t.png" }) -- fault: t.png: no such file
            local shot = { "sounds/hit.wav", "sounds/hot.wav" } -- fault: sounds/hot.wav: no such file
            dio.play_music("theme") -- fault: theme: no such file
            dio.shader([[glow.glsl]]) -- fault: glow.glsl: no such file
            self.world:travel("cav?bots=1") -- fault: there is no level "cav"
            self.world:travel("cave#north") -- fault: no PlayerStart in "cave" is tagged "north"
            self.world:travel("?game=duel") -- fault: unknown class "duel"
            self.world:load_level("annex") -- fault: there is no level "annex"
            -- self.world:spawn("old"), "art/old.png"
            --[==[ ]] self.world:spawn("old")
            ]==] print([[self.world:spawn("old")]], "a \" self.world:spawn('old')", "art/old.png")
            self.world:spawn("zombie_" .. name); self.world:spawn(name .. "s"); text:find("word")
            local built = { "art/" .. name .. ".png", name .. "/a.png", ("art/%d.png"):format(1) }
            local found = { "hit.wav", "ART\\T.png", "builtin/hero.json" }
            local prose = { "see art/old.png", "https://example.com/a.png", name == "art/old.png", "notes.json" }
            pcall(function() require "optional"; dio.class("optional") end)
            self.world:spawn("optional") -- unchecked
            self.world:travel(""); self.world:travel("CAVE")
            end""")}, more=[("sounds/hit.wav", 1, "WAV")])

    def test_a_games_own_methods_are_not_taken_for_the_engines(self):
        self.expect({"lib/bag.lua": """local Bag = {}
            function Bag:add(item) end
            Bag.spawn = function() end
            Bag:add("potion"); Bag:spawn("wave")
            world:spawn("wave") -- fault: unknown class"""})

    def test_methods_that_were_meant_as_hooks(self):
        self.expect({
            "game.lua": DIO + """local Mode = dio.GameMode:extend()
                Mode.hud = dio.Hud -- warning: does not read "hud"; did you mean "hud_class"?
                Mode.pawn = "a chess piece"
                function Mode:postLogin() end -- warning: nothing calls "postLogin"; did you mean "post_login"?
                local plain = {}
                function plain:update() end
                return { mode = Mode }""",
            "actors/crate.lua": actor("""
                function Thing:update() end -- warning: nothing calls "update"; did you mean "tick"?
                function Thing:load() dio.load("a") end -- warning: did you mean "init"?
                function Thing:on_overlpa() end -- warning: did you mean "on_overlap"?
                function Thing:draw() end -- warning: "draw", which is no hook of dio.Actor
                function Thing:awake() end -- unchecked
                function Thing:tick() end
                function Thing:kick() end
                function Thing:ready() end
                function Thing:process() end"""),
            "actors/run.lua": DIO + """local Run = dio.GameInstance:extend()
                function Run:on_start() self.crate:ready() self.crate["process"](self.crate) end
                function Run:draw_loading() end
                function Run:on_shutdwon() end -- warning: did you mean "on_shutdown"?
                return Run""",
        })

    def test_the_level_that_a_level_names_as_its_next(self):
        self.expect({
            "actors/flag.lua": actor("function Thing:on_hit() self.world:travel(self.world.level.properties.next) end"),
            "levels/one.lua": 'return { properties = { next = "two", song = "three" } }',
            "levels/two.lua": """return { properties = {
                next = "oen", -- fault: the property "next": there is no level "oen" in levels/; did you mean "one"?
                } }""",
            "levels/bonus.lua": 'return { properties = { next = "sequel", unchecked = true } }',
        })

    def test_assets(self):
        frames = {"frames": [{"frame": {"x": 0, "y": 0, "w": 64, "h": 8}}]}
        self.expect({
            "art/cut.png": (self.game / "art/t.png").read_bytes()[:50], "art/cut.json": frames, "art/t.json": frames,
            "art/lone.json": frames, "fonts/a.ttf": b"font", "data/other.json": "{ not a sheet",
            "levels/a.lua": 'return { tilesets = { { image = "art/cut.png" } }, tiles = { { 1 } } }',
            "shaders/a.glsl": "vec4 effect(vec4 color, vec2 at) {\n  return nope; // fault: nope\n}",
        }, more=[("art/cut.png", 1, "PNG"), ("art/t.json", 1, "outside its picture"), ("fonts/a.ttf", 1, "font"),
                 ("art/lone.json", 1, "names no picture")])

    def test_every_fault_of_a_tiled_map(self):
        shared = '<tileset firstgid="9" source="../s.tsx"/>'
        self.expect({
            "levels/a.tmx": tmx(f"""{thing("ghost")} <!-- fault: unknown class "ghost" -->
                {thing("ghost")} <!-- fault: unknown class "ghost" -->
                {thing("PlayerStart", 40, 24)} <!-- fault: the start at 40, 24 is inside a wall -->
                {thing("PlayerStart", 32, 24)}
                {thing("Exit", 72, 24)} <!-- fault: the exit at 72, 24 is unreachable -->
                <object type="PlayerStart" x="0" y="0" width="32" height="48"/>
                {thing("pad", music="sounds/a.ogg")} <!-- fault: sounds/a.ogg: no such file -->"""),
            "s.tsx": '<tileset name="s" tilewidth="16" tileheight="16">\n'
                     '<image source="gone.png"/> <!-- fault: gone.png: no such file -->\n</tileset>',
            "levels/b.tmx": tmx(f'<object gid="9"/>\n{thing("ghost")} <!-- fault: unknown class -->',
                                shared + '\n<tileset firstgid="20" source="no.tsx"/> <!-- fault: no.tsx: no such -->'),
            "levels/c.tmx": tmx("", shared),
            "levels/d.tmx": "<map>\n</mop> <!-- fault: mismatched tag -->",
        })

    def test_objects_in_json_and_lua_have_their_lines(self):
        def lines_with(text, word):
            return [number for number, line in enumerate(text.splitlines(), 1) if word in line]

        tiled = json.dumps({
            "type": "map", "width": 1, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [
                {"type": "tilelayer", "width": 1, "height": 2, "data": [0, 0], "name": '{"'},
                {"type": "objectgroup", "objects": [{"type": kind} for kind in ("ghost", "pad", "ghost")]},
            ]}, indent=1)
        entities = [{"__identifier": kind, "px": [0, 0], "__pivot": [0, 0]} for kind in ("Pad", "Ghost")]
        project = json.dumps({"defs": {"layers": [{"uid": 1}]}, "levels": [{
            "identifier": name, "pxWid": 16, "pxHei": 16,
            "layerInstances": [{"__type": "Entities", "layerDefUid": 1, "__gridSize": 16, "entityInstances": entities}],
        } for name in "AB"]}, indent=1)
        self.expect({
            "levels/a.tmj": tiled, "levels/b.ldtk": project,
            "levels/c.lua": """require "levels.parts"
              return {
                mode = "duel", -- fault: unknown class "duel"
                widht = 3, -- fault: unknown level setting "widht"
                properties = { gravity = "low" }, -- fault: gravity must be a number
                legend = {
                  g = { class = "goblin" }, -- fault: unknown class "goblin"
                  r = { image = "art/rock.png" }, -- fault: art/rock.png: no such file
                },
                tiles = { "ggg" },
                objects = {
                  { class = "pad" },
                  { class = "ghost" }, -- fault: unknown class "ghost"
                  { class = "ghost" }, -- fault: unknown class "ghost"
                },
              }""",
            "levels/parts.lua": "return { anything = 1 }",
        }, more=[("levels/a.tmj", line - 1, "ghost") for line in lines_with(tiled, "ghost")]
            + [("levels/b.ldtk", line - 1, "Ghost") for line in lines_with(project, "Ghost")])

    def test_where_exits_lead(self):
        self.expect({
            "actors/door.lua": actor("function Thing:on_overlap() self.world:travel(self.beyond) end"),
            "levels/cave.tmx": tmx(thing("PlayerStart", tags="north")),
            "levels/a.tmx": tmx(f"""{thing("PlayerStart")}
                {thing("exit", level="cave#north")}
                {thing("exit", level="cav")} <!-- fault: there is no level "cav" -->
                {thing("exit", to="cave#south")} <!-- fault: is tagged "south" -->
                {thing("door", level="cave", portal="east")} <!-- fault: is tagged "east" -->
                {thing("door", beyond="moon")} <!-- fault: there is no level "moon" -->
                {thing("pad", next_level="cave?game=duel")} <!-- fault: unknown class "duel" -->
                {thing("pad", 72, destination="cave")} <!-- fault: is unreachable -->
                {thing("pad", 72, tags="red, exit")} <!-- fault: is unreachable -->
                <object name="NorthExit" x="64" y="0" width="16" height="16"/> <!-- fault: is unreachable -->
                <object name="exit sign" x="64" y="0"/>
                {thing("pad", 72, level="hard", url="https://example.com", theme="cave")}
                {thing("door", 72, level="2", target="lever")}
                {thing("exit", 72, level="moon", unchecked="true")}
                {thing("exit", 40, 24)}"""),
        })

    def test_exits_are_reached_by_the_engines_own_paths(self):
        def river(*layers, mark=""):
            return f"""return {{ {LEGEND} }}, layers = {{
              {{ tiles = {{ "....~~....", "....~~....", "....~~....", "....~~....", "....~~...." }} }},
              {", ".join(layers)}
              }}, objects = {{ {{ class = "PlayerStart", x = 8, y = 8 }},
                {{ class = "exit", x = 152, y = 8 }}, {mark}
              }} }}"""

        def span(row, properties, rows=(2,)):
            return "{ tiles = { %s }, properties = { %s } }" % (
                ", ".join(f'"{row if number in rows else " " * 10}"' for number in range(5)), properties)

        deck = span("    dd    ", "z = 32", (1, 2))
        stairs = span("  dd      ", 'stairs = "east", rise = 32', (1, 2, 3, 4))
        side, cut_off = "properties = { side_view = true },", "-- fault: is unreachable"
        self.expect({
            "levels/bridge.lua": river(deck, stairs), "levels/no_stairs.lua": river(deck, mark=cut_off),
            "levels/open.lua": maze(["#####", "#@#E#", "#...#"]),
            "levels/shut.lua": maze(["@....", "..#..", ".#E#.", "..#.."], cut_off),
            "levels/buried.lua": maze(["@.###", "..#E#", "..###"], cut_off),
            "levels/ledge.lua": maze(["....E", "...##", ".....", "@....", "#####"], more=side),
            "levels/drop.lua": maze(["...#E", ".#=#=", "=#.#.", "@#..."], more=side),
            "levels/sealed.lua": maze(["..#.E", "@.#..", "#####"], cut_off, side),
        })

    def test_a_pawn_that_jumps_gets_over_ledges_and_still_under_bridges(self):
        def level(mark):
            return f"""return {{ {LEGEND} L = {{ solid_height = 24 }} }}, layers = {{
              {{ tiles = {{ ".......L..", ".......L..", ".......L..", ".......L.." }} }},
              {{ tiles = {{ "  dd      ", "  dd      ", "  dd      ", "  dd      " }},
                offset = {{ 0, -32 }}, properties = {{ z = 32 }} }},
              {{ tiles = {{ "    #     ", "    #     ", "    #     ", "    #     " }},
                offset = {{ -16, -32 }}, properties = {{ z = 32 }} }},
              }}, objects = {{ {{ class = "PlayerStart", x = 8, y = 8 }},
                {{ class = "exit", x = 152, y = 8 }}, {mark}
              }} }}"""

        cut_off = "-- fault: is unreachable"
        self.expect({"levels/a.lua": level(cut_off)})
        self.expect({"lib/legs.lua": "mover:jump(300)", "levels/a.lua": level(""),
                     "levels/b.lua": maze(["@.#.E"], cut_off), "levels/c.lua": maze(["@.~.E"], cut_off)})

    def test_what_a_script_may_open_is_only_a_warning(self):
        self.expect({"actors/pad.lua": actor("function Thing:on_overlap(other) other:teleport(0, 0) end"),
                     "levels/a.lua": maze(["@T#.E"], "-- warning: actors/pad.lua:3 calls teleport"),
                     "levels/b.lua": maze(["@.#.E"], "-- fault: is unreachable")})
        self.expect({"lib/dig.lua": "level:set_tile(1, 0, 0)",
                     "levels/a.lua": "return {}", "levels/b.lua": maze(["@.#.E"], "-- warning: calls set_tile")})

    def test_mods(self):
        self.write({"../extra/actors/imp.lua": "return +", "levels/a.lua": "return {}"})
        self.expect({
            "mods/needy/mod.lua": """return { requires = {
                "gone", -- fault: requires "gone", which is not installed
                "lost >= 2", -- fault: requires "lost >= 2"
                } }""",
            "mods/needy/lib.lua": "return + -- fault: unexpected symbol",
            "mods/slip/mod.lua": 'return {\n  verison = "1", -- fault: unknown field "verison"\n}',
            "mods/torn.zip": b"PK",
            "mods/good/patches/a.lua": """return function(level)
                level:add_object { class = "ghost" } -- fault: unknown class "ghost"
                end""",
            "mods/good/patches/gone.lua": "return function() end -- warning: patches nothing",
            "mods/good/levels/b.tmx": tmx(thing("ghost") + " <!-- fault: unknown class -->"),
            "mods/good/actors/pad.lua": "local Base = ...\nreturn Base:extnd() -- fault: extnd",
            "levels/b.lua": 'return {\n  objects = { { class = "hidden" } }, -- fault: unknown class "hidden"\n}',
        }, "--mod", self.scratch / "extra",
            more=[("mods/torn.zip", 1, "not a zip"), ("mods/extra/actors/imp.lua", 1, "+")])
        shutil.move(self.game / "mods", self.scratch / "mods")
        shutil.copytree(self.scratch / "mods", self.scratch / "data/diorama/game/mods")
        self.expect({"levels/b.lua": "return {}"})

    def test_endless_scripts_hide_nothing(self):
        self.expect({
            "lib/spin.lua": "\nwhile true do end -- fault: stopped after",
            "actors/a.lua": 'require "lib.spin"', "actors/b.lua": 'require "lib.spin"',
            "actors/c.lua": 'local _ = ("a"):rep(99):find(("a*"):rep(20) .. "b") -- fault: stopped after',
            "levels/a.lua": "return function()\n  while true do end -- fault: stopped after\nend",
            "levels/b.lua": 'return { objects = { { class = "a" },\n{ class = "ghost" } } } -- fault: unknown class',
        }, "--time-limit", 0.2)

    def test_wrong_calls(self):
        self.assertEqual(run("check").returncode, 2)
        self.assertIn("--output is for diorama pack", run("check", self.game, "--output", "a.zip").stderr)
        result = run("check", self.scratch / "data")
        self.assertEqual(result.returncode, 1)
        self.assertIn("cannot be opened", result.stderr)

    def test_a_terminal_sees_progress(self):
        ours, theirs = pty.openpty()
        with open(ours, "rb") as screen:
            subprocess.run([PROGRAM, "pack", self.game, "--output", self.scratch / "a.zip"], stderr=theirs,
                           env=environment(TERM="xterm"), timeout=300, check=True)
            shown = b""
            while b"wrote" not in shown:
                shown += screen.read1()
            os.close(theirs)
        self.assertRegex(shown, rb"(?s)Checking \d+/\d+ art/t.png.*Packing 3/4 art/t.png.*\r\x1b\[Kdiorama: ")
