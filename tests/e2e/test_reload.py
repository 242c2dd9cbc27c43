"""--dev: classes, modules, game.lua and the ways in which editors save."""
import os
import shutil

from live import LiveTest

# Prints what `report` returns, whenever that changes.
GAME = """local dio = require "diorama"
local Mode = dio.GameMode:extend()
function Mode:begin_play()
  local world = self.world
  %s
  self.report = function() return %s end
end
function Mode:tick()
  local now = table.concat({ self.report() }, " ")
  if now ~= self.last then self.last = now print(now) end
end
return { mode = Mode }
"""


def actor(body, base="dio.Actor"):
    return f'local dio = require "diorama"\nlocal Class = {base}:extend()\n{body}\nreturn Class\n'


def speaker(word):
    return actor(f'function Class:say() return "{word}" end')


class Playing(LiveTest):
    def start_game(self, begin_play, report, files, first, *options):
        self.write({"game.lua": GAME % (begin_play, report), **files})
        self.launch("--headless", *options)
        self.expect(first + "$")

    def start_speaker(self):
        self.start_game('local a = world:spawn("a")', "a:say()", {"actors/a.lua": speaker("one")}, "one")


class Classes(Playing):
    def test_instances_keep_their_fields_and_tasks_their_code_and_subclasses_see_the_new(self):
        def base(word, extra):
            return actor(f"""Class.speed, Class.made = #"{word}", 0
                function Class:init()
                  Class.made, self.born = Class.made + 1, "{word}"
                  self:start(function() while true do self.task = "{word}" dio.wait(0) end end)
                end
                function Class:say() return "{word}" end {extra}""")

        self.start_game('local a, b = world:spawn("a"), world:spawn("b")',
                        "a:say(), b:say(), a.born, a.task, b.speed, a.made, type(b.spare)",
                        {"actors/a.lua": base("old", "function Class:spare() end"),
                         "actors/b.lua": actor("", 'dio.class("a")')}, "old old old old 3 2 function")
        self.assertEqual(self.save("actors/a.lua", base("newer", "")), "diorama: reloaded actors/a.lua")
        self.expect("newer newer old old 5 2 nil$")

    def test_a_class_s_local_name_and_its_private_classes_mean_those_in_use(self):
        def source(word):
            return actor(f"""local Shot = dio.Actor:extend()
                local function count(world, of) return #world:find(of) end
                function Shot:say() return "{word}" end
                function Class:init() self.shot = self.world:spawn(Shot) end
                function Class:say()
                  return self.shot:say(), tostring(Class == dio.class("a")), count(self.world, Class),
                    count(self.world, Shot)
                end""")

        self.start_game('local a = world:spawn("a")', "a:say()", {"actors/a.lua": source("one")}, "one true 1 1")
        for word in ("two", "three"):
            self.save("actors/a.lua", source(word))
            self.expect(f"{word} true 1 1$")

    def test_hooks_start_once_and_stop(self):
        # Says how often each ran in the last tick.
        begin = """local a, b = world:spawn("a"), world:spawn("b")
            a.part = a:add("c") self.tick_group = "late"
            local function take(of) local runs = of.runs or 0 of.runs = 0 return runs end"""
        counts = "function Class:%s() self.runs = self.runs + 1 end"
        kinds = {"actors/a.lua": ("dio.Actor", "tick"), "brains/b.lua": ("dio.Brain", "think"),
                 "components/c.lua": ("dio.Component", "tick")}
        self.start_game(begin, "take(a), take(b), take(a.part)",
                        {name: actor("", base) for name, (base, _) in kinds.items()}, "0 0 0")
        for _ in range(2):
            for name, (base, hook) in kinds.items():
                self.save(name, actor(counts % hook, base))
        for name, (base, _) in kinds.items():
            self.save(name, actor("", base))
        self.expect("0 0 0$")
        self.assertEqual([line for line in self.heard if line[0].isdigit()],
                         ["0 0 0", "1 0 0", "1 1 0", "1 1 1", "0 1 1", "0 0 1", "0 0 0"])

    def test_a_new_collision_hook_starts(self):
        begin = """local a, other = world:spawn("a"), world:spawn(dio.Actor)
            for _, each in ipairs { a, other } do each:add(dio.Mover, { width = 8, depth = 8, solid = false }) end
            self:every(0.1, function() other:teleport(100 - other.x, 0) end)"""
        self.start_game(begin, "a.met or 0", {"actors/a.lua": actor("")}, "0")
        self.save("actors/a.lua", actor("function Class:on_overlap() self.met = 1 end"))
        self.expect("1$")

    def test_a_new_class_in_a_new_folder_becomes_known(self):
        self.start_game("", 'pcall(dio.class, "far/off/b") and dio.class("far/off/b"):say() or "none"', {}, "none")
        self.save("actors/far/off/b.lua", speaker("one"))
        self.expect("one$")
        self.save("actors/far/off/b.lua", speaker("two"))
        self.expect("two$")

    def test_a_class_can_change_its_base(self):
        files = {"actors/a.lua": speaker("one"), "actors/b.lua": speaker("two"),
                 "actors/c.lua": actor("", 'dio.class("a")'), "actors/d.lua": actor("", 'dio.class("c")')}
        self.start_game('local d = world:spawn("d")', 'd:say(), #world:find("a"), #world:find("b")', files, "one 1 0")
        self.save("actors/c.lua", actor("", 'dio.class("b")'))
        self.expect("two 0 1$")
        self.assertIn("would extend one that extends it", self.spoil("actors/c.lua", actor("", 'dio.class("d")')))
        self.assertIn("started the game again", self.save("actors/c.lua", speaker("pawn").replace("Actor", "Pawn")))
        self.expect("pawn 0 0$")

    def test_the_mod_chain_is_run_again(self):
        def layer(word):
            return ('local Base = ...\nlocal Class = Base:extend()\n'
                    f'function Class:say() return Base.say(self) .. " {word}" end\nreturn Class')

        self.start_game('local a = world:spawn("a")', 'a:say(), #world:find("a")',
                        {"actors/a.lua": speaker("game"), "mods/inner/actors/a.lua": layer("inner"),
                         "../outer/actors/a.lua": layer("outer")}, "game inner outer 1",
                        "--mod", self.scratch / "outer")
        for name, content, heard in [("actors/a.lua", speaker("GAME"), "GAME inner outer 1"),
                                     ("mods/inner/actors/a.lua", layer("INNER"), "GAME INNER outer 1"),
                                     ("../outer/actors/a.lua", layer("OUTER"), "GAME INNER OUTER 1")]:
            self.write({name: content})
            self.expect(heard)
        (self.game / "mods/inner/actors/a.lua").unlink()
        self.expect("GAME OUTER 1$")
        self.assertEqual(self.heard.count("diorama: reloaded actors/a.lua"), 4)
        self.write({"mods/inner/actors/a.lua": "return ("})
        self.expect("diorama: cannot reload actors/a.lua: mods/inner/actors/a.lua:1: ")

    def test_a_broken_class_keeps_its_old_version_until_it_is_mended(self):
        self.start_speaker()
        whole = speaker("two")
        for content, cause in [(whole[:70], "actors/a.lua:3: "), ("", "returns nothing"),
                               (whole.replace("return Class", ""), "returns nothing"),
                               (whole.replace("return Class", 'error("no")'), "actors/a.lua:4: no")]:
            self.assertIn(cause, self.spoil("actors/a.lua", content))
        self.save("actors/a.lua", speaker("three"))
        self.expect("three$")
        self.assertNotIn("two", self.heard)

    def test_an_endless_loop_in_a_saved_file_is_only_that_file_s_fault(self):
        self.start_game('local a = world:spawn("a")', "a:say()", {"actors/a.lua": speaker("one")}, "one",
                        "--time-limit", 1)
        self.assertIn("actors/a.lua:3: ", self.spoil("actors/a.lua", actor("while true do end")))
        self.save("actors/a.lua", speaker("two"))
        self.expect("two$")

    def test_a_file_that_lacked_another_is_tried_again(self):
        self.start_speaker()
        self.spoil("actors/a.lua", speaker("").replace('return ""', "return word").replace(
            "local Class", 'local word = require "word"\nlocal Class'))
        self.write({"word.lua": 'return "two"'})
        self.expect("two$")


class Modules(Playing):
    def test_a_table_is_patched_in_place_and_keeps_what_play_stored(self):
        def rules(damage, extra=""):
            return f"""local dio = require "diorama"
                local rules = {{ score = 0, seen = {{}}, pistol = {{ damage = {damage} }},
                  died = dio.signal(), {extra} }}
                function rules.double() return rules.pistol.damage * {damage} + rules.score end
                return rules"""

        begin = """local rules = require "rules"
            local pistol, heard = rules.pistol, 0
            rules.score, rules.seen[1] = 100, "kept"
            rules.died:connect(self, function(_, value) heard = value end)
            local a = world:spawn("a")
            self:every(0, function() rules.died:emit(pistol.damage) end)"""
        user = actor('local double = require("rules").double\nfunction Class:say() return double() end')
        self.start_game(begin, "pistol.damage, heard, rules.double(), a:say(), rules.seen[1], rules.spare or 0",
                        {"rules.lua": rules(2, "spare = 1"), "actors/a.lua": user}, "2 2 104 104 kept 1")
        self.save("rules.lua", rules(3))
        self.expect("3 3 109 109 kept 0$")

    def test_what_a_module_only_points_to_is_left_alone(self):
        files = {"arms.lua": 'return { pistol = { name = "pistol" }, rifle = { name = "rifle" } }',
                 "kit.lua": 'return { arm = require("arms").pistol, round = math.floor }'}
        self.start_game('local kit, arms = require "kit", require "arms"',
                        "kit.arm.name, arms.pistol.name, kit.round(0.5), math.floor(0.5)", files, "pistol pistol 0 0")
        self.save("kit.lua", 'return { arm = require("arms").rifle, round = math.ceil }')
        self.expect("rifle pistol 1 0$")

    def test_a_module_that_is_a_function(self):
        files = {"word.lua": 'return function() return "one" end',
                 "actors/a.lua": actor('local word = require "word"\nfunction Class:say() return word() end')}
        self.start_game('local a = world:spawn("a")', 'a:say(), require("word")()', files, "one one")
        self.save("word.lua", 'return function() return "two" end')
        self.expect("two two$")


class Restarts(Playing):
    def test_game_lua_starts_the_game_afresh_unless_it_is_broken(self):
        self.start_speaker()
        self.assertIn("tick_rate", self.spoil("game.lua", "return { tick_rate = -1 }"))
        self.assertIn("returns nothing", self.spoil("game.lua", ""))
        self.save("actors/a.lua", speaker("two"))
        self.expect("two$")
        self.assertIn("started the game again", self.save("game.lua", GAME % ("", '"afresh", world.time * 0')))
        self.expect("afresh")
        self.assertEqual(sum("cannot reload" in line for line in self.heard), 2)

    def test_a_new_mod_starts_it_afresh_and_is_watched(self):
        self.start_speaker()
        self.write({"../new/mod.lua": "return {}", "../new/actors/a.lua": speaker("modded")})
        (self.game / "mods").mkdir()
        (self.scratch / "new").rename(self.game / "mods/new")
        self.expect("modded$")
        self.write({"mods/new/actors/a.lua": speaker("again")})
        self.expect("again$")


class Editors(Playing):
    def test_each_way_of_saving_is_one_reload(self):
        self.start_speaker()
        path = self.game / "actors/a.lua"

        def rename_over(text):
            path.with_suffix(".lua.XyZ123").write_text(text)
            path.with_suffix(".lua.XyZ123").replace(path)

        def move_away_first(text):
            path.rename(path.with_suffix(".lua~"))
            path.write_text(text)

        def keep_size_and_time(text):
            before = path.stat()
            path.write_text(text)
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

        def truncate_and_dawdle(text):
            with path.open("w") as file:
                self.save("actors/b.lua", speaker("meanwhile"))
                file.write(text)

        def replace_the_folder(text):
            self.write({"../actors/a.lua": text})
            shutil.rmtree(path.parent)
            (self.scratch / "actors").rename(path.parent)

        ways = [rename_over, move_away_first, keep_size_and_time, truncate_and_dawdle, replace_the_folder, rename_over]
        for number, way in enumerate(ways):
            self.write({name: "(" for name in ("actors/.a.lua.swp", "actors/.#a.lua", "actors/#a.lua#", "actors/4913")})
            way(speaker(f"way{number}"))
            self.expect(f"way{number}$")
        logged = [line for line in self.heard if line.startswith("diorama") and "b.lua" not in line]
        self.assertEqual(logged, ["diorama: reloaded actors/a.lua"] * len(ways))
