"""Flags, exit statuses, and folders as people really have them."""
import signal
import subprocess

from PIL import Image

from harness import PROGRAM, GameTest, environment, game_lua, run

COUNT_TICKS = game_lua('self:every(0, function() print(math.floor(world.time * 60 + 0.5)) end)')


class CommandLine(GameTest):
    def test_wrong_calls_exit_2_and_say_why(self):
        for arguments, cause in [
            (["--frame", 3], 'unknown option --frame; did you mean "--frames"?'),
            (["--frames"], "--frames needs a value"),
            (["--screenshot", "--headless"], "--screenshot needs a value"),
            (["--frames", "many"], 'needs a whole number, got "many"'),
            (["--frames", "-1"], "cannot be negative"),
            (["--seed", "9" * 30], "needs a whole number"),
            (["--headless=yes"], "takes no value"),
            (["one", "two"], 'expected one game, got "one" and "two"'),
            (["run", "two"], "playing needs no command: diorama two"),
            (["chek", "two"], 'unknown command "chek"; did you mean "check"?'),
            (["--no-mods", "check", "two"], "the command goes before any option: diorama check two"),
            (["--headless", "--screenshot", "x.png"], "--headless draws nothing"),
            (["--%s%n"], "unknown option --%s%n"),
        ]:
            with self.subTest(arguments):
                result = run(*arguments)
                self.assertEqual(result.returncode, 2)
                self.assertIn(cause, result.stderr)

    def test_help_and_version(self):
        self.assertIn("--screenshot FILE", run("--help").stdout)
        self.assertRegex(run("--version").stdout, r"^diorama \d+\.\d+\.\d+\n$")

    def test_with_no_display_it_says_so_and_runs_nothing(self):
        self.write({"game.lua": 'print("ran")'})
        bare = environment()
        del bare["SDL_VIDEODRIVER"]
        bare.pop("XDG_RUNTIME_DIR", None)
        for arguments, status, cause in [([self.game], 2, "no display"), ([self.game / "absent"], 1, "absent"),
                                         (["view", self.game / "absent.tmx"], 1, "absent.tmx")]:
            result = subprocess.run([PROGRAM, *arguments], env=bare, capture_output=True, text=True, timeout=60)
            self.assertEqual((result.returncode, result.stdout), (status, ""))
            self.assertRegex(result.stderr, rf"\Adiorama: .*{cause}.*\n\Z")

    def test_a_screenshot_alone_needs_no_display(self):
        self.write({"game.lua": 'return { view = { width = 33, height = 17 }, background = "#102030" }'})
        self.assertEqual(run(self.game, "--screenshot", self.scratch / "a.png").returncode, 0)
        with Image.open(self.scratch / "a.png") as picture:
            self.assertEqual(picture.convert("RGBA").getcolors(), [(33 * 17, (16, 32, 48, 255))])

    def test_what_is_not_a_game_exits_1(self):
        self.write({"hero.lua": "return {}", "bug.replay": "DIOPLAY"})
        for path, cause in [(self.scratch / "absent", "absent"), (self.game, "game.lua"),
                            (self.game / "hero.lua", "is a script; name the game's folder"),
                            (self.game / "bug.replay", "diorama GAME --replay")]:
            result = run(path, "--headless")
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)

    def test_the_sample_plays_when_no_game_is_named(self):
        result = run("--frames", 2, "--seed", 1, "--screenshot", self.scratch / "a.png")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        with Image.open(self.scratch / "a.png") as picture:
            self.assertGreater(len(picture.getcolors(1 << 24)), 20)

    def test_frames_runs_exactly_that_many_ticks(self):
        self.write({"game.lua": COUNT_TICKS})
        self.assertEqual(self.output(frames=3), ["1", "2", "3"])
        self.assertEqual(self.play(frames=3).stdout.split(), ["1", "2", "3"])
        self.assertEqual(self.output(frames=0), [])

    def test_quit_ends_the_run_after_its_tick_with_its_status(self):
        self.write({"game.lua": game_lua('self:after(0.05, function() dio.quit(7) end) '
                                         'self:every(0, function() print("tick") end)')})
        result = run(self.game, "--headless")
        self.assertEqual((result.returncode, result.stdout), (7, "tick\n" * 3))

    def test_sigterm_ends_play_in_good_order_though_it_is_repeated(self):
        ending = 'function Mode:end_play(why) print(why) for _ = 1, 1e7 do end print("done") end'
        self.write({"game.lua": game_lua('print("up")', before=ending)})
        with subprocess.Popen([PROGRAM, self.game, "--headless", "--seed", "1"], stdout=subprocess.PIPE) as process:
            self.assertEqual(process.stdout.readline(), b"up\n")
            process.send_signal(signal.SIGTERM)
            self.assertEqual(process.stdout.readline(), b"quit\n")
            process.send_signal(signal.SIGTERM)
            self.assertEqual((process.stdout.read(), process.wait(60)), (b"done\n", 0))

    def test_a_chosen_seed_is_logged_and_repeats_the_run(self):
        self.write({"game.lua": "print(math.random(1 << 50))"})
        first = run(self.game, "--headless", "--frames", 1)
        seed = int(first.stderr.split("seed")[1])
        self.assertEqual(run(self.game, "--headless", "--frames=1", f"--seed={seed}").stdout, first.stdout)
        self.assertNotEqual(run(self.game, "--headless", "--frames=1", f"--seed={seed + 1}").stdout, first.stdout)

    def test_stats(self):
        self.write({"game.lua": game_lua("put(20, 20) put(30, 30) put(-500, 0)")})
        stats = self.stats(frames=25)
        self.assertEqual((stats["sprites"], stats["draw_calls"]), (2, 1))
        self.assertLessEqual({"tick_ms", "bytes_sent", "bytes_received", "fallback_cards", "script_bytes"}, set(stats))
        for name in ("frame_ms", "script_ms", "sort_ms", "collector_ms"):
            self.assertLessEqual(0, stats[name]["p50"])
            self.assertLessEqual(stats[name]["p50"], stats[name]["p99"])
            self.assertLessEqual(stats[name]["p99"], stats[name]["max"])
        self.assertEqual(self.stats("--headless")["draw_calls"], 0)

    def test_garbage_is_collected_between_frames_and_within_a_long_one(self):
        litter = 'for i = 1, {} do local _ = {{ ("x"):rep(1000) .. i }} end'
        for code, frames in [(f"self:every(0, function() {litter.format(100)} end)", 2000),
                             (f"self:after(0.1, function() {litter.format(200000)} dio.quit() end)", 10)]:
            self.write({"game.lua": game_lua(code)})
            self.assertLess(self.stats("--headless", frames=frames)["script_bytes"], 20 << 20)

    def test_an_output_that_cannot_be_written_is_an_error(self):
        self.write({"game.lua": ""})
        for flag in ("--stats", "--screenshot"):
            self.assert_fails("absent/out", options=(flag, self.scratch / "absent/out"))

    def test_bom_crlf_spaces_and_chinese_names(self):
        self.game = self.scratch / "我的 游戏 %s"
        source = '\ufefflocal dio = require "diorama"\r\nprint(require "工具.问 候")\r\nreturn { mode = "模式" }\r\n'
        self.write({
            "game.lua": source,
            "工具/问 候.lua": '\ufeffreturn "你好"\r\n',
            "Modes/模式.LUA": '\ufeff\r\nlocal Mode = require("diorama").GameMode:extend()\r\n'
                            'function Mode:tick()\r\n  error("坏了")\r\nend\r\nreturn Mode\r\n',
        })
        result = self.play("--headless", status=1)
        self.assertEqual((result.stdout, result.stderr), ("你好\n", "Modes/模式.LUA:4: 坏了\n"))
