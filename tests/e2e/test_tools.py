"""The console, the inspector, pausing, the overlays and the profiler."""
import contextlib
import json
import re

from PIL import Image

from harness import GameTest, game_lua, run
from live import DrawnTest

ENTER, ESCAPE, TAB, GRAVE, A, HOME, DELETE, RIGHT, LEFT, DOWN, UP = 40, 41, 43, 53, 4, 74, 76, 79, 80, 81, 82
BACKSPACE = "key 42 1 8, key 42 0 8"
EVERYTHING = "order,collision,paths,batches,profiler,inspector,console,keys"


def press(*scancodes):
    return ", ".join(f"key {code} 1, key {code} 0" for code in scancodes)


def f(*numbers):
    return press(*(57 + number for number in numbers))


def typed(text):
    """In pieces that fit an event, and that hold nothing which parts two acts."""
    return ", ".join(f"type {piece}" for piece in re.findall(r",|[^,]{1,20}", text))


def entered(*lines):
    return ", ".join(f"{typed(line)}, {press(ENTER)}, frame" for line in lines)


def answers(result):
    """What the console said after each line."""
    said = re.split(r"^> (.*)\n", result.stderr.decode(), flags=re.M)[1:]
    return [(line, answer.strip()) for line, answer in zip(said[::2], said[1::2])]


class Console(GameTest):
    GAME = game_lua("", 'input = { fire = { "a", "f3", "`" } }', before="""
        Mode.pawn_class = dio.Pawn:extend()
        function Mode.pawn_class:tick()
          if self.input:pressed("fire") then print("pressed") end
          if self.input:released("fire") then print("released") end
        end
        function Mode:command_give(_, what) print("given", what) end""")

    def test_lines_show_their_values_and_errors_and_the_game_goes_on(self):
        self.write({"game.lua": self.GAME})
        expected = [
            ("1 + 1, 'a\\n', nil", '2, "a\\n", nil'),
            ("_ * 2.5", "5.0"),
            ("local t = { 1, 2, z = { true }, ['a b'] = print }", ""),
            ("t.t = t", ""),
            ("t", '{ 1, 2, ["a b"] = function, t = {cycle}, z = { true } }'),
            ("rawget(_G, 't')", "nil"),
            ("setmetatable({}, { __tostring = error, __pairs = error, __index = error })", "{}"),
            ("'\\255%s'", '"\\xff%s"'),
            ("pawn.x = 7", ""),
            ("pawn:position()", "7.0, 0.0, 0.0"),
            ("world == mode.world, controller.pawn == pawn, selected", "true, true, nil"),
            ("error('no')", "console:1: no"),
            ("give sword", "console:1: syntax error near 'sword'; a command of the game's starts with /"),
            ("/give sword", ""),
            ("io, (pcall(require, 'diorama.core'))", "nil, false"),
        ]
        more = ["/gave", "{ string.rep('x', 500):byte(1, -1) }", "while true do end", "pawn"]
        acts = entered(*(line for line, _ in expected), *more)
        result = self.drive(f"{f(2)}, {acts}", "--dev", "--time-limit", "0.3")
        said = answers(result)
        self.assertEqual(said[:len(expected)], expected)
        unknown, long, endless, pawn = (answer for _, answer in said[len(expected):])
        self.assertIn('did you mean "give"', unknown)
        self.assertEqual((long.count("120"), "… and 400 more" in long), (100, True))
        self.assertIn("stopped after 0.3 seconds", endless)
        self.assertRegex(pawn, r"(?s)^Pawn: \d+ \{.*x = 7.0.*controller = Controller: \d+")
        self.assertEqual(result.stdout, b"given\tsword\n")

    def test_editing_completion_and_a_history_that_outlasts_the_run(self):
        self.write({"game.lua": self.GAME})
        first = self.drive(", ".join([
            press(GRAVE), "type `", "type 'é€x'", press(LEFT, LEFT), BACKSPACE, press(HOME, RIGHT, DELETE),
            "type y", press(ENTER),
            "type pawn:set_po", press(TAB), typed("(3, 4)"), press(ENTER),
            "type /gi", press(TAB), "type  it", press(ENTER),
            "type 9", press(UP, UP, DOWN, DOWN, ENTER), "frame"]), "--dev")
        lines = ["'yx'", "pawn:set_position(3, 4)", "/give it", "9"]
        self.assertEqual([line for line, _ in answers(first)], lines)
        second = self.drive(f"{f(2)}, {press(*[UP] * 9, ENTER)}, frame", "--dev")
        self.assertEqual(answers(second), [("'yx'", '"yx"')])

    def test_the_game_gets_none_of_the_tools_keys_and_none_sticks(self):
        self.write({"game.lua": self.GAME})
        acts = (f"{f(3)}, frame, key {A} 1, frame, {press(GRAVE)}, key {A} 0, frame, key {A} 1, frame, "
                f"{press(ESCAPE)}, key {A} 0, frame")
        self.assertEqual(self.drive(acts, "--dev").stdout.split(), [b"pressed", b"released"])
        for options in (), ("--profile", self.scratch / "trace.json"):
            self.assertEqual(self.drive(f"{f(3)}, frame", *options).stdout.split()[0], b"pressed")

    def test_what_is_printed_is_shown(self):
        def brightness(source):
            self.write({"game.lua": game_lua(source, view=(640, 360))})
            return self.screenshot("--overlay", "console").crop((0, 0, 300, 120)).convert("L").getextrema()[1]
        self.assertLess(brightness(""), 40)
        self.assertGreater(brightness("for _ = 1, 1200 do print(('W\\0é'):rep(400)) end"), 150)


class Inspector(GameTest):
    def test_actors_are_picked_in_the_game_in_the_list_and_by_their_fields(self):
        self.write({"game.lua": game_lua("""
            local _, back = put(40, 100, { width = 20, height = 20 })
            local _, front = put(40, 105, { width = 20, height = 20 })
            local _, gone = put(0, 0, {})
            back.name, front.name, front.owner = "back", "front", back
            back.trap = setmetatable({}, { __index = error, __len = error, __tostring = error, __eq = error })
            gone:destroy()""", view=(400, 300))})
        name = entered("selected and selected.name")

        def click_row(row):
            return f"click 300 {11 + 12 * row}, frame"
        pick = "click 40 195, frame"
        result = self.drive(", ".join([
            entered("world.camera:set_position(200, 50)"), f(2, 3), "frame",
            *(f"{act}, {f(2)}, {name}, {f(2)}, frame" for act in [
                pick, pick, pick, click_row(3), click_row(0), f"{click_row(1)}, {click_row(3)}", "click 5 295, frame"]),
        ]), "--overlay", "console")
        self.assertEqual([answer for _, answer in answers(result)[1:]],
                         ['"front"', '"back"', '"front"', '"back"', "nil", '"front"', "nil"])


class Pausing(GameTest):
    GAME = game_lua("", before="function Mode:tick() print(math.floor(world.time * 60 + 0.5)) end")

    def test_a_step_is_one_tick(self):
        self.write({"game.lua": self.GAME})
        mark = entered("print('-')")
        acts = f"{f(2)}, frame, {f(9)}, frame, {mark}, {f(10)}, frame, frame, {mark}, {f(9)}, frame, frame"
        result = self.drive(acts, "--dev")
        self.assertEqual(result.stdout.decode().split(), ["1", "-", "2", "-", "3", "4"])

    def test_it_is_refused_online(self):
        self.write({"game.lua": self.GAME})
        result = self.drive(f"frame, {f(9)}, frame, {f(10)}, frame", "--dev", "--host", "127.0.0.1:0")
        self.assertEqual(result.stdout.split(), [b"1", b"2", b"3"])
        self.assertEqual(result.stderr.count(b"an online match cannot be paused"), 2)


class Overlays(GameTest):
    def test_movers_routes_and_fields_are_drawn_where_they_are(self):
        self.write({"game.lua": game_lua("""
            world:set_bounds(0, 0, 400, 300)
            local function mover(x, y, box) return world:spawn(dio.Actor, { x = x, y = y }):add(dio.Mover, box) end
            mover(300, 40, { width = 20, depth = 20, fixed = true })
            mover(20, 20, { width = 4, depth = 4 }):go_to({ x = 200, y = 20 }, 1)
            mover(20, 200, { width = 4, depth = 4 }):chase(mover(380, 200, { width = 4, depth = 4 }).owner, 1)
            """, view=(640, 360))})
        collision = self.screenshot("--overlay", "collision", frames=3)
        self.assertEqual([collision.getpixel(at) for at in ((290, 40), (280, 40), (100, 0), (100, 20))],
                         [(255, 230, 80), (0, 0, 0), (255, 72, 72), (0, 0, 0)])
        paths = self.screenshot("--overlay", "paths", frames=12)
        self.assertEqual([paths.getpixel(at) for at in ((100, 20), (220, 20))], [(255, 230, 80), (0, 0, 0)])
        self.assertGreater(sum(blue > 100 > red for red, _, blue in paths.crop((100, 100, 300, 180)).getdata()), 100)

    def test_a_small_view_is_enlarged_and_a_long_name_leaves_the_profilers_figures_alone(self):
        name = "w" * 60
        self.write({"game.lua": game_lua(f'world:spawn("{name}")', view=(320, 180)), f"actors/{name}.lua":
                    'local Long = require("diorama").Actor:extend(); function Long:tick() end; return Long'})
        self.assertEqual(self.screenshot("--dev").size, (320, 180))
        picture = self.screenshot("--overlay", "profiler", frames=32)
        self.assertEqual(picture.size, (640, 360))
        right = picture.getbbox()[2]
        self.assertLess(right, 640)
        _, top, _, bottom = picture.crop((right - 1, 0, right, 360)).getbbox()
        rows = picture.crop((right - 200, top + 17, right, bottom)).convert("L")
        ink = "".join(" #"[rows.crop((x, 0, x + 1, rows.height)).getextrema()[1] > 110] for x in range(rows.width))
        self.assertGreaterEqual(len(re.split(" {6,}", ink.strip())), 4, "the names, calls, ms and worst")

    def test_sprites_are_outlined_by_batch_and_an_avoidable_break_is_red(self):
        def show(second):
            self.write({"dot.png": Image.new("RGB", (20, 20)), "game.lua": game_lua(
                f'put(100, 200, {{ image = "dot.png" }}) put(200, 210, {{ image = "dot.png", {second} }})',
                view=(640, 360))})
            picture = self.screenshot("--overlay", "batches")
            has_red = any(r > 200 and g < 150 > b for r, g, b in picture.crop((60, 0, 500, 80)).getdata())
            return picture.getpixel((90, 190)) == picture.getpixel((190, 200)) != (0, 0, 0), has_red
        self.assertEqual(show(""), (True, False))
        self.assertEqual(show('filter = "smooth"'), (False, True))

    def test_a_wrong_name_is_a_wrong_call(self):
        for arguments, message in [(("--overlay", "order,colision"), 'did you mean "collision"'),
                                   (("--overlay",), "needs a value"),
                                   (("view", "map.tmx", "--overlay", "paths"), 'only overlay is "collision"')]:
            result = run(*arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)

    def test_arena_plays_the_same_with_every_tool_open(self):
        def hash_with(*options):
            result = run("--seed", 3, "--level", "canal?game=survival?bots=2", "--frames", 12, "--record",
                         self.scratch / "run.replay", *options)
            self.assertEqual(result.returncode, 0, result.stderr)
            return result.stderr
        plain = hash_with("--headless")
        self.assertIn("hash", plain)
        self.assertEqual(hash_with("--overlay", EVERYTHING, "--profile", self.scratch / "trace.json"), plain)


class Restarting(DrawnTest):
    def test_the_tools_outlast_a_game_that_is_started_afresh(self):
        def game(count):
            return game_lua(f"for _ = 1, {count} do world:spawn('ant') end", 'background = "#fff"')
        self.write({"game.lua": game(1),
                    "actors/ant.lua": 'local Ant = require("diorama").Actor:extend() Ant.tick = rawlen return Ant'})
        path = self.scratch / "trace.json"
        self.launch("--overlay", EVERYTHING, "--profile", path)
        self.spoil("game.lua", "return {")
        self.assertLess(sum(self.save("game.lua", game(2)).getpixel((2, 2))), 200)
        self.stop()
        calls = [event["args"]["calls"] for event in json.loads(path.read_text()) if event["name"] == "ant:tick"]
        self.assertEqual((calls[0], calls[-1]), (1, 2))


class Profiler(GameTest):
    def test_a_trace_has_phases_and_classes_with_their_calls_and_bytes(self):
        self.write({
            "actors/child.lua": """local Child = require("diorama").Actor:extend()
                local TEXT = ("x"):rep(500000)
                function Child:init() self.text = TEXT .. "." end
                return Child""",
            "actors/b\"ée.lua": """local dio = require "diorama"
                local Bee = dio.Actor:extend()
                function Bee:begin_play()
                  self:after(0, function() pcall(self.world.spawn, self.world, "faulty") self.world:spawn("child") end)
                  self:start(function() dio.wait(0) end)
                end
                local TEXT = ("x"):rep(100000)
                function Bee:tick() self.text = TEXT .. "." print({}) end
                return Bee""",
            "actors/faulty.lua": 'local Faulty = require("diorama").Actor:extend() Faulty.init = error return Faulty',
            "game.lua": game_lua("for _ = 1, 3 do world:spawn('b\"ée') end"),
        })
        path = self.scratch / "trace.json"
        self.assertEqual(self.output("--profile", path, frames=4), self.output(frames=4))
        spans = [event for event in json.loads(path.read_text()) if event["ph"] == "X"]

        def costs(name):
            # In large units, since Lua may grow its own table of strings during any call.
            return [(span["args"]["calls"], span["args"]["bytes"] // 100000) for span in spans if span["name"] == name]
        self.assertEqual(costs('b"ée:tick'), [(3, 3)] * 4)
        self.assertEqual(costs("actors"), [(1, 3)] * 4)
        self.assertEqual(costs("child:init"), [(3, 15)])
        self.assertEqual(costs('b"ée:timer'), [(3, 0)])
        self.assertEqual(sum(calls for calls, _ in costs('b"ée:task')), 6)
        self.assertEqual(len(costs("frame")), 4)
        ranges = [(round(span["ts"] * 1000), round((span["ts"] + span["dur"]) * 1000)) for span in spans]
        self.assertEqual([(a, b) for a in ranges for b in ranges if a[0] < b[0] < a[1] - 1 and a[1] + 1 < b[1]], [])

    def test_a_trace_is_whole_after_an_error_and_a_bad_path_is_refused(self):
        self.write({"game.lua": game_lua("", before="function Mode:tick() error('no') end")})
        path = self.scratch / "trace.json"
        self.assert_fails("game.lua:1: no", options=("--headless", "--profile", path))
        self.assertIn("GameMode:tick", [event["name"] for event in json.loads(path.read_text())])
        self.assert_fails("cannot write the trace", options=("--headless", "--profile", self.scratch / "no/trace.json"))

    def test_a_key_starts_and_ends_a_trace(self):
        self.write({"game.lua": game_lua("")})
        self.enterContext(contextlib.chdir(self.scratch))
        said = self.drive(f"frame, {f(12)}, frame, frame, frame, {f(12)}, frame, frame", "--dev").stderr.decode()
        names = [event["name"] for event in json.loads((self.scratch / said.split()[-1]).read_text())]
        self.assertEqual([names.count(name) for name in ("tick", "sort", "draw")], [2, 2, 2])
