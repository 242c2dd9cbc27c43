"""The watchdog and the caps."""
import re
import resource
import signal
import subprocess
import time

from desktop import DesktopTest
from harness import PROGRAM, SANITIZED, GameTest, environment, game_lua
from live import LiveTest

BRIEF = ("--headless", "--time-limit", 0.2 if SANITIZED else 0.08)
STOPPED = "seconds without a break"
ERROR_GROUND = (30, 27, 41)

# Every script has this as its first line, and is stopped there unless it has a loop of its own.
SPIN = "local function spin() while true do end end local closing = setmetatable({}, { __close = spin })\n"


class Watchdog(GameTest):
    def assert_stopped(self, source, line=1, options=BRIEF):
        self.write({"game.lua": SPIN + source + "\nprint('went on')"})
        result = self.play(*options, status=1)
        self.assertRegex(result.stderr, rf"(?m)^game.lua:{line}: stopped after [\d.]+ {STOPPED}.* --time-limit ")
        self.assertNotIn("<diorama>", result.stderr)
        self.assertEqual(result.stdout, "")

    def assert_stopped_in_good_order(self, source, line=1):
        """Only a run that was not ended outright writes its figures."""
        figures = self.scratch / "stats.json"
        figures.unlink(missing_ok=True)
        self.assert_stopped(source, line, (*BRIEF, "--stats", figures))
        self.assertTrue(figures.exists())

    def test_by_default_a_loop_is_stopped_within_five_seconds_of_work(self):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.write({"game.lua": "\nwhile true do end"})
        options = ("--headless", "--time-limit=4") if SANITIZED else ("--headless",)  # Its default is longer.
        self.assert_fails("game.lua:2: stopped after 4 seconds", options=options)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.assertLess(after.ru_utime - before.ru_utime, 5)

    def test_no_script_can_swallow_or_outlast_the_stop(self):
        for source in [
            "pcall(spin)",
            "while true do pcall(spin) end",
            "while true do xpcall(spin, spin) end",
            "xpcall(error, spin)",
            "do local _ <close> = closing end",
            "do local _ <close> = closing; spin() end",
            "while true do coroutine.resume(coroutine.create(spin)) end",
            "coroutine.wrap(function() coroutine.wrap(function() local _ <close> = closing; spin() end)() end)()",
            "local co = coroutine.create(function() local _ <close> = closing; coroutine.yield() end) "
            "coroutine.resume(co) coroutine.close(co)",
            "table.sort({ 1, 2 }, spin)",
            "print(setmetatable({}, { __index = spin }).x)",
            "print(setmetatable({}, { __tostring = spin }))",
            "error(setmetatable({}, { __tostring = spin }))",
            "string.gsub('a', 'a', spin)",
        ]:
            with self.subTest(source):
                self.assert_stopped_in_good_order(source)

    def test_loops_that_are_hardly_in_the_script(self):
        for source in [
            "local function again() return again() end again()",
            "::again:: goto again",
            "for _ in math.abs, 1 do end",
            "table.concat(setmetatable({}, { __index = table.concat }), '', 1, math.maxinteger)",
            "local co = coroutine.wrap(function() while true do coroutine.yield() end end) while true do co() end",
        ]:
            with self.subTest(source):
                self.assert_stopped_in_good_order(source, 2)

    def test_loops_in_play(self):
        self.write({"levels/room.lua": "return { objects = { { class = 'stuck' } } }",
                    "levels/empty.lua": "return { objects = {} }",
                    "levels/endless.lua": "\nwhile true do end",
                    "actors/stuck.lua": "local Stuck = require('diorama').Actor:extend()\n"
                                        "function Stuck:begin_play() while true do end end\nreturn Stuck"})
        for source, place in [
            ("self:start(function() dio.wait(0) while true do end end)", "game.lua:2"),
            ("while true do world:spawn(dio.Actor):destroy() end", "game.lua:2"),
            ("while true do world:load_level('empty'):unload() end", "game.lua:2"),
            ("while true do dio.save('slot', 1) end", "game.lua:2"),
            ("pcall(world.load_level, world, 'room')", "actors/stuck.lua:2"),
            ("world:travel 'room'", "actors/stuck.lua:2"),
            ("world:travel 'endless'", "levels/endless.lua:2"),
        ]:
            with self.subTest(source):
                self.write({"game.lua": game_lua(source)})
                self.assert_fails(f"{place}: stopped after {BRIEF[2]} {STOPPED}", options=BRIEF)

    def test_a_loop_in_game_lua_when_there_are_mods(self):
        self.write({"mods/extra/mod.lua": "return {}"})
        self.assert_stopped_in_good_order("spin()")

    def test_a_loop_while_drawing(self):
        self.write({"game.lua": game_lua("world:spawn(dio.Brain, { arrange = function() while true do end end })")})
        self.assert_fails("game.lua:2: stopped after", options=BRIEF[1:])

    def test_a_call_that_no_hook_can_reach_ends_the_process(self):
        for source in [
            "pcall(string.find, ('a'):rep(40), ('a*'):rep(40) .. 'b')",
            "coroutine.wrap(function() local _ = ('a'):rep(4e6):find(('a'):rep(2e6) .. 'b', 1, true) end)()",
            "table.insert(setmetatable({}, { __len = function() return 1 << 50 end }), 1, nil)",
        ]:
            with self.subTest(source):
                self.assert_stopped(source, 2)

    def test_what_could_not_be_stopped_is_refused(self):
        sparse = "local t = {} for i = 50, 0, -1 do t[1 << i] = 1 end assert(#t > 1 << 40) "
        for source, cause in [
            ("table.move({}, 1, 1 << 50, 2)", "cannot move more than"),
            (sparse + "table.insert(t, 1, 1)", "cannot move more than"),
            (sparse + "table.remove(t, 1)", "cannot move more than"),
            (sparse + "table.sort(t)", "too long to sort"),
            ("error('got ' .. #(''):rep(1e15))", "got 0"),
            ("load('while true do end', '=<' .. 'diorama>/x.lua')", "that name is the engine's"),
            ("local last for _ = 1, 30000 do local inner = last last = coroutine.create(function() "
             "local _ <close> = setmetatable({}, { __close = function() if inner then assert(coroutine.close(inner)) "
             "end end }) coroutine.yield() end) coroutine.resume(last) end assert(coroutine.close(last))",
             "closed inside each other"),
        ]:
            with self.subTest(source):
                self.write({"game.lua": source})
                self.assert_fails("game.lua:1", cause)

    def test_a_big_level_is_not_cut_short_but_a_loop_of_them_is(self):
        # Its many actors take several times the limit, and each takes next to nothing.
        self.write({"levels/big.json": {
            "type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
            "tilesets": [], "layers": [{"type": "objectgroup", "name": "all", "objects": [
                {"id": i, "type": "thing", "x": i, "y": 0, "point": True} for i in range(1, 12000)]}]},
            "actors/thing.lua": "return require('diorama').Actor:extend()"})
        options = ("--headless", "--time-limit", 0.3 if SANITIZED else 0.1)
        self.write({"game.lua": game_lua("assert(world:load_level 'big') print(#world:find 'thing')")})
        self.assertEqual(self.output(*options), ["11999"])
        self.write({"game.lua": game_lua("while true do world:load_level('big'):unload() end")})
        self.assert_fails("game.lua:2: stopped after", options=options)

    def test_time_is_not_carried_from_tick_to_tick(self):
        self.write({"game.lua": game_lua("self:every(0, function() for _ = 1, 300000 do end end)")})
        self.play(*BRIEF, frames=150)

    def test_a_suspended_process_spends_no_time(self):
        self.write({"game.lua": "print('in') for _ = 1, 1000 do print(('x'):rep(1000)) end"})
        with subprocess.Popen([PROGRAM, self.game, "--frames=1", *map(str, BRIEF)], env=environment(),
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            process.stdout.readline()  # The rest cannot fit in the pipe, so the script is still running.
            process.send_signal(signal.SIGSTOP)
            time.sleep(0.6)
            process.send_signal(signal.SIGCONT)
            process.stdout.read()
        self.assertEqual(process.returncode, 0)

    def test_coroutines_behave_as_in_lua(self):
        self.write({"game.lua": """
            local co = coroutine.create(function(a) error { coroutine.yield(a + 1, nil) } end)
            print(coroutine.resume(co, 1))
            print(select(2, coroutine.resume(co, "raised"))[1], coroutine.resume(co))
            print(select(2, coroutine.close(co))[1], coroutine.close(co))
            print(coroutine.resume((coroutine.running())))
            print(pcall(coroutine.close, (coroutine.running())))
            local wrapped = coroutine.wrap(function()
              local _ <close> = setmetatable({}, { __close = function(_, raised) error(raised .. " twice", 0) end })
              error("failed", 0)
            end)
            print(pcall(wrapped))
            print(pcall(wrapped))
            local function deeper() return coroutine.wrap(deeper)() end
            print((select(2, pcall(deeper)):match "stack overflow$"))
            print(xpcall(error, function(raised) return raised .. " handled" end, "it"))"""})
        self.assertEqual(self.output(), [
            "true\t2\tnil", "raised\tfalse\tcannot resume dead coroutine", "raised\ttrue",
            "false\tcannot resume non-suspended coroutine", "false\tcannot close a running coroutine",
            "false\tfailed twice", "false\tcannot resume dead coroutine", "stack overflow", "false\tit handled"])


class Mending(LiveTest, DesktopTest):
    def test_a_game_plays_on_when_its_loop_or_its_greed_is_mended(self):
        def actor(tick):
            return f"local A = require('diorama').Actor:extend()\nfunction A:tick() {tick} end\nreturn A"

        self.write({"game.lua": game_lua("world:spawn 'a'", view=(200, 100)),
                    "actors/a.lua": actor("while true do end")})
        self.launch("--time-limit", 0.5, "--memory-limit", 16, env=self.env)
        self.expect("actors/a.lua:2: stopped after")
        self.save("actors/a.lua", actor("local all = {} while true do all[#all + 1] = ('x'):rep(1 << 20) end"))
        self.expect("actors/a.lua:2: out of memory")
        self.wait_for_screen(lambda screen: screen.getpixel((400, 400)) == ERROR_GROUND)
        self.save("actors/a.lua", actor("print 'mended'"))
        self.expect("mended")


class Caps(GameTest):
    SMALL = ("--headless", "--memory-limit", 16)
    FULL = "game.lua:2: out of memory: scripts and their levels may use 16 MB; allow more with --memory-limit 32"

    def test_script_memory(self):
        for source in [
            "local all = {} while true do all[#all + 1] = {} end",
            "local text = 'x' while true do text = text .. text end",
            "while true do pcall(string.rep, 'x', 1 << 30) end",
            "coroutine.resume(coroutine.create(function() local all = {} for i = 1, 1e9 do all[i] = i end end))",
            "local all = {} self:every(0, function() all[#all + 1] = ('x'):rep(1 << 20) end)",
            "while true do world:spawn(dio.Actor) end",
        ]:
            with self.subTest(source):
                self.write({"game.lua": game_lua(source)})
                self.assert_fails(self.FULL, options=self.SMALL, frames=100)

    def test_the_default_is_a_gigabyte(self):
        self.write({"game.lua": "local half = ('x'):rep(1 << 20)\nlocal _ = half:rep(2047, '--'):len()"})
        self.assert_fails("game.lua:2: out of memory: scripts and their levels may use 1024 MB")

    def test_garbage_does_not_count_and_the_flag_gives_more(self):
        self.write({"game.lua": game_lua(
            "local all = {} for i = 1, 200 do all[i % 10] = ('x'):rep(1 << 20) end "
            "print 'churned' for i = 1, 24 do all[i] = ('x'):rep(1 << 20) end print 'kept'")})
        self.assertEqual(self.play(*self.SMALL, status=1).stdout, "churned\n")
        self.assertEqual(self.output("--memory-limit", 32), ["churned", "kept"])

    def test_tiles_count_until_their_level_is_unloaded(self):
        self.write({"levels/wide.lua": """return {
            grid = { tile_width = 8, tile_height = 8, columns = 4096, rows = 4096 },
            legend = { x = { color = "#fff" } }, layers = { { name = "ground", tiles = "x" } } }"""})
        paint = ("for _ = 1, 3 do local level = assert(world:load_level 'wide') for cell = 0, 2047 do "
                 "level:set_tile('ground', cell %% 128 * 32, cell // 128 * 32, 1) end %s end")
        self.write({"game.lua": game_lua(paint % "level:unload()")})
        self.play(*self.SMALL)
        self.write({"game.lua": game_lua(paint % "")})
        self.assert_fails(self.FULL, options=self.SMALL)

    def test_what_objects_hold_outside_lua_is_capped_too(self):
        self.write({"game.lua": game_lua("local text = ('x'):rep(65000) self:every(0, function() for _ = 1, 500 do "
                                         "world:spawn(dio.Actor):add(dio.Text, { text = text }) end end)")})
        self.assert_fails("game.lua:2: out of memory: objects, images, sounds and scripts together may use 640 MB; "
                          "allow more with --memory-limit 64", options=("--headless", "--memory-limit", 32), frames=60)

    def test_running_out_is_reported_once_in_a_drawn_run(self):
        self.write({"game.lua": game_lua("local all = {} while true do all[#all + 1] = {} end")})
        result = self.play("--memory-limit", 16, status=1)
        self.assertEqual(result.stderr, self.FULL + "\n")

    def test_saves_in_bytes_and_in_count(self):
        self.write({"game.lua": game_lua("""dio.save("big", ("x"):rep(600000)) dio.save("big", ("y"):rep(700000))
            print(pcall(dio.save, "other", ("x"):rep(600000)))
            for slot = 1, 3 do assert(dio.save(slot, slot)) end
            print((pcall(dio.save, 4, 4)), dio.save(3, "again"), dio.delete_save(1), dio.save(4, 4), #dio.load "big")
            dio.save(5, 5)""")})
        full = "a game's saves may take 1 MB in 4 slots; delete some, or allow more with --save-limit 2"
        result = self.play("--headless", "--save-limit", 1, status=1)
        self.assertEqual(result.stdout.splitlines(), [
            f'false\tgame.lua:3: no room to save "other": {full}', "false\ttrue\ttrue\ttrue\t700000"])
        self.assertIn(f'game.lua:6: no room to save "5": {full}', result.stderr)
        self.play("--headless", "--save-limit", 2)

    def test_a_limit_must_be_a_positive_number(self):
        self.write({"game.lua": ""})
        for value in ("0", "-1", "nan", "inf", "1GB", ""):
            with self.subTest(value):
                message = self.play(f"--memory-limit={value}", status=2).stderr
                self.assertTrue(re.match("diorama: --memory-limit needs a number above 0", message), message)
