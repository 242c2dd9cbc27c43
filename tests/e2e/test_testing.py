"""`diorama test`, and the samples' own tests."""
import os
import re
import shutil
import signal
import subprocess

from PIL import Image, ImageChops

from harness import PROGRAM, ROOT, GameTest, environment, run

GAME = """local dio = require "diorama"
local Hero, Hud, Mode = dio.Pawn:extend(), dio.Hud:extend(), dio.GameMode:extend()
function Hero:init() self.sprite = self:add(dio.Sprite, { width = 4, height = 4, color = "#808080" }) end
function Hero:tick()
  if self.fails then self:tock() end
  local dx, dy = self.input:axis("move")
  self:set_position(self.x + dx, self.y + dy)
  self.jumps = (self.jumps or 0) + (self.input:pressed("jump") and 1 or 0)
end
function Hud:draw(canvas) return self.fails and canvas:circle() end
function Mode:end_play() assert(not self.fails, "at the end") end
Mode.pawn_class, Mode.hud_class = Hero, Hud
return { mode = Mode, view = { width = 32, height = 24 }, input = { move = "wasd", jump = "space" } }"""

HEAD = 'local dio, test = require "diorama", require "diorama.test"\n'

PASSING = HEAD + """local runs = 0
for round = 1, 2 do
  test.case("a fresh game " .. round, function()
    runs = runs + 1
    test.equal({ runs, dio.load "slot", dio.Actor.mark, #dio.list_saves() }, { 1, nil, nil, 0 })
    dio.Actor.mark = assert(dio.save("slot", round))
    test.equal(dio.load "slot", round)
    print("random", math.random(1 << 30))
  end)
end
test.case("input", function()
  local world, player = test.start "?size=3"
  local hero, input = player.controller.pawn, test.input()
  test.equal(world.mode.options, { size = "3" })
  hero:teleport(0, 0)
  input:set_axis("move", 0, 1)
  input:set_down("jump", true)
  test.step(5)
  player:tap "x"
  test.step(5)
  input:set_axis("move", 0, 0)
  input:set_down("jump", false)
  player:hold "d"
  test.step()
  test.equal(test.step_until(function() return hero.x == 7 end), 7)
  test.equal({ hero.y, hero.jumps }, { 10, 1 })
  test.near(world.time, 18 / 60, 1e-9)
  input:set_aim(3, 4)
  local second = world.instance:add_player()
  test.input(second):set_down("jump", true)
  test.step()
  test.equal({ hero.jumps, second.controller.pawn.jumps, hero.input:aim() }, { 1, 1, 3, 4 })
end)
test.case("a menu", function()
  local world, player = test.start()
  local function quit() dio.quit() end
  local menu = world.instance:open_menu { margin = 0, padding = 0, dio.ui.button { "Q", on_press = quit } }
  test.step()
  player:move_pointer(menu:locate "Q")
  player:tap "mouse:left"
  test.step()
  assert(select(2, pcall(test.step)):find "the game has quit")
end)
test.case("tables", function()
  local a, b = { 1 }, { 1 }
  a.self, b.self = a, b
  test.equal(a, b)
end)
"""

# Each is one line of a test, and how it is reported after "FILE:LINE: ".
FAILURES = {
    "assert(false)": "assertion failed!",
    'assert(1 == 2, "100%s sure")': "100%s sure",
    'test.equal(1, "1", "the score")': 'the score: expected "1", got 1',
    "test.equal({ a = { 1, 2 } }, { a = { 1 } })": "expected nil at .a[2], got 2",
    "return test.equal(0.1 + 0.2, 0.3)": "expected 0.3, got 0.30000000000000004",
    "test.near(0 / 0, 1, 0.5)": "expected 1 give or take 0.5, got",
    "test.near(2, 1, 0.5)": "expected 1 give or take 0.5, got 2",
    "test.step()": "test.step needs a game that is running",
    "test.start() test.start()": "the game has started already",
    "test.start() test.step(1.5)": "ticks must be a whole number",
    "test.start() test.step_until(function() end, 3)": "the condition still does not hold after 3 ticks",
    "test.start() test.input():set_down('jmp', true)": 'unknown action "jmp"',
    "test.start 'nowhere'": "nowhere",
    "test.start():find(dio.Pawn)[1].fails = true; test.step()": "game.lua:5: attempt to call",
    "test.start():find(dio.Hud)[1].fails = true; test.step()": "game.lua:10: ",
    "test.start().mode:after(0, function() test.step() end); test.step(2)": "belongs in the test itself",
    "test.case('inner', print)": "test.case belongs at the top",
    "test.eqaul(1, 1)": 'did you mean "equal"',
    "local t = {} while true do t[#t + 1] = ('x'):rep(1 << 20) .. #t end": "out of memory",
}

NO_OPENGL = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/nonexistent"}

SHOT = HEAD + """local world, player = test.start()
player.controller.pawn:teleport(%d, 12)
player.controller.pawn.sprite.color = "%s"
test.step(2)
test.screenshot(%s)
"""


class Testing(GameTest):
    def setUp(self):
        super().setUp()
        self.write({"game.lua": GAME})
        self.album = self.game / "tests/screenshots"

    def run_tests(self, *options, status=0, **extra):
        result = run("test", self.game, *options, **extra)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        self.assertNotIn("<diorama>", result.stdout)
        return result.stdout + result.stderr

    def shoot(self, *options, x=10, color="#808080", arguments='"hero"', status=0, **extra):
        self.write({"tests/shot.lua": SHOT % (x, color, arguments)})
        return self.run_tests(*options, status=status, **extra)

    def test_each_test_has_a_fresh_game_and_leaves_nothing(self):
        self.write({"tests/all.lua": PASSING, "tests/plain.LUA": "\ufeffassert(1 + 1 == 2)\r\n",
                    "tests/helper.lua": "return {}", "tests/lib/other.lua": "error()", "tests/notes.txt": ""})
        temporary = self.scratch / "temporary"
        temporary.mkdir()
        output = self.run_tests(TMPDIR=str(temporary), **NO_OPENGL)
        self.assertTrue(output.endswith("\nok   tests/plain.LUA\n6 passed, 0 failed\n"), output)
        self.assertIn("tests/helper.lua returns a module", output)
        first, second = re.findall(r"random\t(\d+)", output)
        self.assertEqual(first, second)
        self.assertEqual((os.listdir(temporary), (self.scratch / "data").exists()), ([], False))
        self.assertIn(first, self.run_tests("game 2", "--seed", 1))
        self.assertNotIn(first, self.run_tests("game 2", "--seed", 2))

    def test_failures_name_their_line_and_stop_nothing_else(self):
        cases = "".join(f"test.case('case', function() {code} end)\n" for code in FAILURES)
        self.write({
            "tests/a.lua": HEAD + cases, "tests/b.lua": "\nlocal = 1", "tests/c.lua": "\n\nassert(nil, 'top')",
            "tests/d.lua": HEAD + "test.start().mode.fails = true", "tests/e.lua": HEAD + "dio.quit(3)",
            "tests/f.lua": "coroutine.yield()", "tests/g.lua": "",
        })
        output = self.run_tests("--memory-limit", 16, status=1)
        for line, message in enumerate(FAILURES.values(), 2):
            self.assertRegex(output, rf"FAIL tests/a.lua: case\ntests/a.lua:{line}: .*{re.escape(message)}")
        for part in ("b.lua\ntests/b.lua:2: ", "c.lua\ntests/c.lua:3: top", "d.lua\ngame.lua:11: at the end",
                     "e.lua\nthe game quit with status 3", "f.lua: a test cannot yield"):
            self.assertIn(part, output)
        self.assertTrue(output.endswith(f"1 passed, {len(FAILURES) + 5} failed\n"), output)

    def test_choosing_tests(self):
        self.assertIn("has no tests", self.run_tests(status=1))
        self.write({"tests/a.lua": HEAD + "test.case('one', print) test.case('two %', print)", "tests/b.lua": "error()",
                    "tests/shot.lua": SHOT % (1, "#fff", '"unasked"')})
        self.assertEqual(self.run_tests("two %"), "\nok   tests/a.lua: two %\n1 passed, 0 failed\n")
        self.assertIn("2 passed, 0 failed", self.run_tests("a.lua"))
        self.assertIn("behind this fault:\ntests/b.lua:1", self.run_tests("three", status=1))
        self.assertFalse(self.album.exists())
        self.run_tests("a", "b", status=2)

    def test_an_interrupt_ends_the_run_as_a_failure(self):
        self.write({"tests/a.lua": "", "tests/c.lua": "", "tests/b.lua": HEAD + """test.start()
            while true do print(("x"):rep(100)) test.step() end"""})
        with subprocess.Popen([PROGRAM, "test", self.game], env=environment(), stdout=subprocess.PIPE) as process:
            process.stdout.read(1000)
            process.send_signal(signal.SIGINT)
            ending = process.stdout.read()[-100:]
        self.assertEqual(process.returncode, 1)
        self.assertIn(b"tests/b.lua:3: interrupted\n1 passed, 1 failed\n", ending)

    def test_play_cannot_reach_it(self):
        self.write({"game.lua": 'require "diorama.test"'})
        self.assert_fails('cannot require "diorama.test"')

    def test_screenshots(self):
        self.assertRegex(self.shoot(status=1, **NO_OPENGL), "tests/shot.lua:6: .*OpenGL")
        self.assertIn("wrote tests/screenshots/hero.png", self.shoot(SDL_VIDEODRIVER="x11"))
        expected = (self.album / "hero.png").read_bytes()
        self.assertNotIn("wrote", self.shoot(color="#848080"))
        self.assertIn("16 pixels differ", self.shoot(color="#848080", arguments='"hero", { tolerance = 0 }', status=1))
        output = self.shoot(x=11, status=1)
        self.assertIn("tests/shot.lua:6: 8 pixels differ from tests/screenshots/hero.png, by up to 0.50, "
                      "from (8, 8) to (12, 11)\n    see tests/screenshots/hero.actual.png and", output)
        with Image.open(self.album / "hero.difference.png") as marks:
            self.assertEqual(list(marks.getdata()).count((255, 0, 0, 255)), 8)
        with Image.open(self.album / "hero.actual.png") as seen:
            self.assertEqual(seen.convert("RGB").getbbox(), (9, 8, 13, 12))
        self.shoot(x=11, arguments='"hero", { pixels = 8 }')
        self.assertEqual({path.name: path.read_bytes() for path in self.album.iterdir()}, {"hero.png": expected})
        Image.new("RGB", (3, 3)).save(self.album / "hero.png")
        self.assertIn("the view is 32 x 24, and tests/screenshots/hero.png is 3 x 3", self.shoot(status=1))
        self.assertIn("wrote", self.shoot("--update-screenshots"))
        self.assertEqual((self.album / "hero.png").read_bytes(), expected)

    def test_screenshots_stay_in_their_folder(self):
        outside = self.scratch / "outside"
        outside.mkdir()
        self.assertIn("a screenshot's name must be", self.shoot(arguments='"../../../outside/x"', status=1))
        self.album.symlink_to(outside)
        self.assertIn("tests/screenshots", self.shoot(status=1))
        self.album.unlink()
        self.album.mkdir()
        (self.album / "hero.png").symlink_to(outside / "x.png")
        self.shoot()
        self.assertEqual(os.listdir(outside), [])
        self.game = shutil.make_archive(self.scratch / "packed", "zip", self.game)
        self.assertIn("1 passed", self.run_tests())

    def test_a_screenshot_is_what_play_draws(self):
        shutil.copytree(ROOT / "scripts/games/starter", self.game, dirs_exist_ok=True)
        coin = self.game / "actors/coin.lua"
        coin.write_text(coin.read_text().replace(":init()", ":init() self:add(dio.Emitter, { effect = SPARKS })"))
        self.write({"tests/shot.lua": HEAD + "test.start() test.step(5) test.screenshot 'a' test.step(15) "
                                             "test.screenshot 'b'"})
        self.run_tests("shot")
        with Image.open(self.album / "b.png") as tested:
            self.assertIsNone(ImageChops.difference(tested.convert("RGB"), self.screenshot(frames=20)).getbbox())

    def test_every_sample_passes_its_own_tests(self):
        for self.game in sorted((ROOT / "scripts/games").iterdir()):
            with self.subTest(self.game.name):
                self.assertRegex(self.run_tests(), r"\A(ok .*\n)+\d+ passed, 0 failed\n\Z")
