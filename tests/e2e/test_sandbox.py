"""What scripts get, what they do not, and that it is the same in every run."""
from harness import GameTest, game_lua


class Sandbox(GameTest):
    def lua(self, source):
        self.write({"game.lua": source})
        return self.output()

    def test_the_globals_are_exactly_the_allow_list(self):
        self.assertEqual(self.lua("for name in pairs(_G) do print(name) end"), (
            "_G _VERSION assert collectgarbage coroutine error getmetatable ipairs load math next pairs pcall print "
            "rawequal rawget rawlen rawset require select setmetatable string table tonumber tostring type utf8 xpcall"
        ).split())

    def test_what_is_withheld(self):
        for source, cause in [
            ("io.open('x')", '"io" is not available'),
            ("os.exit(0)", '"os" is not available'),
            ("debug.getinfo(1)", '"debug" is not available'),
            ("package.loadlib('x', 'y')", '"package" is not available'),
            ("load('return os')()", '"os" is not available'),
            ("require 'os'", 'cannot require "os"'),
            ("require 'diorama.core'", 'cannot require "diorama.core"'),
            ("string.dump(print)", "field 'dump'"),
            ("(''):dump()", "method 'dump'"),
            ("assert(load('\\27Lua', 'x', 'b'))", "binary chunk"),
            ("setmetatable({}, { __gc = false })", "__gc is not available"),
            ("setmetatable(_G, nil)", "protected metatable"),
            ("collectgarbage('stop')", 'only "collect"'),
            ("print(('%5p'):format(print))", "%p differs from run to run"),
            ("math.randomseed()", "a seed is needed"),
            ("score = 1", 'assignment to undeclared global "score"'),
            ("print(score)", 'undeclared global "score"'),
        ]:
            with self.subTest(source):
                self.write({"game.lua": source})
                self.assert_fails("game.lua:1", cause)

    def test_bytecode_files_are_not_run(self):
        self.write({"game.lua": b"\x1bLuaT\x00\x19\x93\r\n\x1a\n"})
        self.assert_fails("game.lua: is bytecode")

    def test_require_stays_inside_the_game(self):
        (self.scratch / "outside.lua").write_text("print('escaped')")
        (self.game / "link.lua").symlink_to(self.scratch / "outside.lua")
        for name in ("../outside", "..outside", self.scratch / "outside", "link"):
            with self.subTest(name):
                self.write({"game.lua": f"require '{name}'"})
                self.assertEqual(self.play("--headless", status=1).stdout, "")

    def test_a_file_runs_once_however_it_is_named(self):
        self.write({"lib/util.lua": "print('util') return {}", "lib/init.lua": "return 'lib'",
                    "actors/big/rat.lua": "print('rat', (...)) return require('diorama').Actor:extend()"})
        self.assertEqual(self.lua("""
            print(require "lib.util" == require "lib/util", (require "lib"))
            print(require "actors.big.rat" == require("diorama").class "big/rat")
            """), ["util", "true\tlib", "rat\tnil", "true"])

    def test_a_game_that_changes_the_library_changes_only_its_own(self):
        self.write({"game.lua": game_lua("table.insert, math.max, rawset(_G, 'type', nil).pairs = nil, nil, nil "
                                         "put(1, 1) self:after(0, function() print('still', #world:find(Mode)) end)")})
        self.assertEqual(self.output(), ["still\t1"])

    def test_the_engine_keeps_nothing_visible_on_an_object(self):
        self.write({"game.lua": game_lua("""
            local sprite, actor = put(1, 1, { rotation = 1 })
            for name in pairs(actor) do print(name) end
            for name in next, sprite do print(name) end""")})
        self.assertEqual(self.output(), ["world", "owner"])

    def test_a_class_cannot_be_used_to_catch_the_engines_keys(self):
        self.write({"game.lua": game_lua("""
            local metatable = getmetatable(dio.Actor)
            local base, sprite = metatable.__index, put(1, 1)
            function metatable.__index(_, key) assert(type(key) == "string") return base[key] end
            print(world:spawn(dio.Actor, sprite):is_valid())""")})
        self.assertEqual(self.output(), ["true"])


class Determinism(GameTest):
    lua = Sandbox.lua

    def test_pairs_and_next_have_one_order(self):
        self.assertEqual(self.lua("""
            local first, second, third = {}, function() end, coroutine.create(print)
            local mixed = { [third] = "thread", [second] = "function", [first] = "table", [true] = "true",
              [false] = "false", b = "b", a = "a", ab = "ab", [2.5] = "2.5", [-1] = "-1", [0] = "0", [9] = "9", "1" }
            local by_pairs, by_next = {}, {}
            for _, name in pairs(mixed) do by_pairs[#by_pairs + 1] = name end
            for _, name in next, mixed do by_next[#by_next + 1] = name end
            print(table.concat(by_pairs, " "))
            print(table.concat(by_next, " "))"""), ["1 9 -1 0 2.5 a ab b false true table function thread"] * 2)

    def test_traversals_agree_with_a_sorted_list_while_keys_are_cleared(self):
        self.assertEqual(self.lua("""
            for round = 1, 200 do
              local set, names = {}, {}
              for i = 1, math.random(0, 40) do names[i] = ("k%03d"):format(i * 7) set[names[i]] = i end
              local step, state = pairs(set)
              if round % 2 == 0 then step, state = next, set end
              local at = 0
              for name, value in step, state do
                repeat at = at + 1 until names[at] ~= false
                assert(names[at] == name and value == at)
                local victim = math.random(#names)
                if names[victim] then set[names[victim]], names[victim] = nil, false end
                if round % 3 == 0 then for _ in next, set do end end
                assert(next(set, name) == next(set, name))
              end
              for i = at + 1, #names do assert(not names[i]) end
            end
            print(next({}), next({ z = 1, y = 2 }))
            for key, value in pairs(setmetatable({}, { __pairs = function() return ipairs { "own" } end })) do
              print(key, value)
            end"""), ["nil\ty\t2", "1\town"])

    def test_sort_is_stable_and_survives_its_comparator(self):
        self.assertEqual(self.lua("""
            for _, count in ipairs { 0, 1, 2, 3, 17, 5000 } do
              local list = {}
              for i = 1, count do list[i] = { key = math.random(9), at = i } end
              table.sort(list, function(a, b) return a.key < b.key end)
              for i = 2, count do
                local a, b = list[i - 1], list[i]
                assert(a.key < b.key or a.key == b.key and a.at < b.at)
              end
            end
            local list = { 3, 1, 2, 5, 4 }
            assert(not pcall(table.sort, list, error))
            print(table.concat(list))
            table.sort(list, function() return true end)
            table.sort(list)
            print(table.concat(list))"""), ["31254", "12345"])

    def test_a_seed_gives_the_same_numbers_for_ever(self):
        self.assertEqual(self.lua("print(math.random(1000), math.random(-5, 5), math.random(), math.random(0))"),
                         ["198\t5\t0.57410570001972\t-2004633466265230425"])

    def test_drawn_and_headless_runs_print_the_same(self):
        self.write({"game.lua": game_lua("""
            world:spawn(dio.Brain, { arrange = function() local _ = { math.random(), {} } end })
            self:every(0, function()
              local set = {}
              for i = 1, 20 do set[world:spawn(dio.Actor)] = i set["s" .. math.random(1000)] = i end
              for key in pairs(set) do print(key, ("%s %s"):format({}, print)) end
            end)""")})
        first = self.output(frames=5)
        self.assertGreater(len(first), 150)
        self.assertNotIn("0x", "".join(first))
        self.assertEqual(self.output(frames=5), first)
        self.assertEqual(self.play(frames=5).stdout.splitlines(), first)
