"""--record and --replay."""
import shutil
import struct

from harness import ROOT, GameTest, game_lua, run
from live import LiveTest
from recordings import HEADER, block, data, ending, entries_of, named
from test_tools import GRAVE, entered, press

FORMATS = ROOT / "tests/fixtures/formats"
RELEASES = sorted(FORMATS.glob("[0-9]*"))

# Every kind of event that drive.c can send, as in sample.replay.
ACTS = (FORMATS / "acts.txt").read_text().rstrip()

SAVED = ('save\t{1="a\\0b" 2=-0x1.8p+0 3=9223372036854775807 -7=false 0x1p-1=true "again"={"deep"={}} '
         '"first"={"deep"={}} true="é"}\ttrue')

WALKER = """local dio = require "diorama"
local Mode = dio.GameMode:extend()
function Mode:begin_play()
  self.ticks, self.bag, self.walker = 0, { coins = 1 }, self.world:spawn(dio.Actor)
  self.mover, self.purse = self.walker:add(dio.Mover), self.walker:add(dio.Component, { coins = 1 })
end
function Mode:tick()
  self.ticks = self.ticks + 1
  if self.ticks == 7 then %s end
end
return { mode = Mode }
"""


class Recorded(GameTest):
    def setUp(self):
        super().setUp()
        self.file, self.elsewhere = self.scratch / "run.replay", self.scratch / "elsewhere"

    def record(self, *options, frames=10, status=0):
        return self.play("--record", self.file, *options, frames=frames, status=status)

    def replay(self, *options, status=0, drawn=False):
        """On a machine with no saves, preferences or mods."""
        how = ("--frames", 100000) if drawn else ("--headless",)
        result = run(self.game, "--replay", self.file, *how, *options, XDG_DATA_HOME=str(self.elsewhere))
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertEqual([path for path in self.elsewhere.rglob("*") if path.is_file()], [])
        return result

    def assert_replays(self, recorded, *options, drawn=False):
        replayed = self.replay(*options, drawn=drawn)
        printed = recorded.stdout.decode() if isinstance(recorded.stdout, bytes) else recorded.stdout
        self.assertEqual((replayed.stdout, ending(replayed.stderr)), (printed, ending(recorded.stderr)))
        return replayed


class Formats(Recorded):
    """A failure here means that players' files would no longer load, or play as they did.

    Only before a version is released may `python3 -m tools.fixtures --overwrite` write its files again.
    """

    def setUp(self):
        super().setUp()
        shutil.copytree(FORMATS / "game", self.game, dirs_exist_ok=True)

    def install(self, file, folder):
        (self.scratch / "data/diorama" / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(file, self.scratch / "data/diorama" / folder)

    def test_each_releases_save_loads(self):
        for release in RELEASES:
            self.install(release / "sample.save", "formats/saves")
            self.assertEqual(self.output()[0], SAVED, release.name)

    def test_each_releases_preferences_load(self):
        self.game = FORMATS / "keeper"
        self.assertEqual(self.output(), ["1\ttrue\tspace\tfalse\ttrue"])
        for release in RELEASES:
            self.install(release / "player.save", "keeper/preferences")
            self.assertEqual(self.output(), ["0.25\tfalse\tj pad:b\ttrue\tfalse"], release.name)

    def test_each_releases_replays_play(self):
        for release in RELEASES:
            for game, name in ("game", "sample"), ("match", "match"), ("yard", "yard"):
                with self.subTest(f"{release.name}/{name}"):
                    self.game, self.file = FORMATS / game, release / f"{name}.replay"
                    replayed = self.replay()
                    self.assertEqual(replayed.stdout, (release / f"{name}.txt").read_text())
                    self.assertNotRegex(replayed.stderr, "compared|departs|cut short")

    def test_every_kind_of_input_is_recorded(self):
        self.install(RELEASES[-1] / "sample.save", "formats/saves")
        recorded = self.drive(ACTS, "--record", self.file, "--level", "?who=ada")
        for line in (SAVED, "url\tada", "drop\t20.0\t30.0", "text\théllo", "device\tpad1\tfalse", "pad:a\ttrue"):
            self.assertIn(line, recorded.stdout.decode())
        self.assertNotIn("warning", self.assert_replays(recorded).stderr)
        self.assert_replays(recorded, drawn=True)
        self.assertEqual(ending(self.replay("--frames", 4).stderr)[0], 4)


class Outside(Recorded):
    def test_preferences_and_failed_saves(self):
        self.write({"game.lua": game_lua("""
            local player = world.instance.players[1]
            print(dio.volume("music"), player:controls("move")[1], world.instance.fullscreen)
            dio.set_volume("music", 0.25); player:bind("move", { "arrows" })
            print(dio.load("spoilt")); print(pcall(dio.save, "big", ("x"):rep(2 << 20))); dio.save("best", 7)
            dio.quit()""", before="""Mode.hud_class = dio.Hud:extend()
            function Mode.hud_class:draw() assert(dio.load("best") == 7) end""")})
        self.output("--save-limit", 1)
        (self.scratch / "data/diorama/game/saves/spoilt.save").write_text("nonsense")
        recorded = self.record("--headless", "--fullscreen", "--save-limit", 1)
        self.assertRegex(recorded.stdout, r"0.25\tarrows\ttrue\nnil\t.*spoilt.*\nfalse\t.*no room to save")
        self.assert_replays(recorded, drawn=True)

    def test_mods(self):
        self.write({"game.lua": game_lua("""print(require "word")
            for _, mod in ipairs(dio.list_mods()) do print(mod.name, mod.loaded, mod.forced) end
            dio.set_mod_enabled("loud", false)"""),
                    "word.lua": 'return "plain"', "mods/loud/word.lua": 'return "loud"',
                    "../extra/mod.lua": 'return { version = "1.0.0" }', "../extra/art.lua": "return 1"})
        self.output()
        extra = self.scratch / "extra"
        recorded = self.record("--headless", "--mod", extra)
        self.assertEqual(recorded.stdout, "plain\nextra\ttrue\ttrue\nloud\tfalse\tfalse\n")
        self.assertNotIn(str(extra).encode(), entries_of(self.file.read_bytes()))
        self.write({"word.lua": '\ufeffreturn "plain"'})
        self.assertNotIn("warning", self.assert_replays(recorded, "--mod", extra).stderr)
        self.write({"../extra/art.lua": "return 2", "word.lua": 'return "new"', "../more/more.lua": ""})
        log = self.replay("--mod", extra, "--mod", self.scratch / "more").stderr
        for warning in ("this game's files are not", '"extra" 1.0.0 is not the', '"more" is not in the'):
            self.assertIn(warning, log)
        self.assertIn('has the mod "extra" 1.0.0, which is not installed', self.replay().stderr)

    def test_console_lines(self):
        self.write({"game.lua": WALKER % "print(self.walker.x, self.bag.coins)"})
        lines = ["mode.walker.x = math.random(99)", "dio.save(1, 5)", "nonsense(", "mode.bag.coins = dio.load(1)"]
        acts = ["frame", press(GRAVE), "frame", entered(*lines), *["frame"] * 3, entered("dio.quit()")]
        recorded = self.drive(", ".join(acts), "--dev", "--record", self.file)
        self.assertRegex(recorded.stdout, rb"^[1-9]\d?\.0\t5\n$")
        self.assertIn("> dio.quit()", self.assert_replays(recorded).stderr)
        self.assert_replays(recorded, "--dev", drawn=True)

    def test_wrong_calls(self):
        self.write({"game.lua": "return {}"})
        for options, status, message in [
            (("--replay", "a", "--record", "b"), 2, "cannot be used together"),
            (("--replay", "a", "--seed", 1), 2, "takes --seed from its file"),
            (("--record", "a", "--join", "127.0.0.1:1"), 2, "a client cannot be recorded"),
            (("--replay", "a", "--host", "127.0.0.1:0"), 2, "opens no socket"),
            (("--replay", self.file), 1, "run.replay: No such file"),
            (("--record", self.scratch / "no/such", "--frames", 1), 1, "cannot write"),
            (("--record", "/dev/full", "--frames", 1), 1, "No space left on device; the recording is cut short"),
        ]:
            result = run(self.game, "--headless", *options)
            self.assertEqual(result.returncode, status, result.stderr)
            self.assertIn(message, result.stderr)


class Departures(Recorded):
    def test_the_tick_and_the_kind_are_named(self):
        self.write({"game.lua": WALKER % ""})
        self.record("--headless")
        for change, how in [
            ("self.walker.x = 1e-9", "there is a difference in transforms\n"),
            ("self.mover:set_velocity(1, 0)", "there is a difference in movers\n"),
            ("math.random()", "there is a difference in the random stream\n"),
            ("self.bag.coins = 2", "there is a difference in the game's own fields\n"),
            ("self.purse.coins = 1.0", "there is a difference in the game's own fields\n"),
            ("self.world:spawn(dio.Actor)", "there is a difference in the number of actors, transforms\n"),
            ('pcall(dio.load, "best")', "the game asks for load saves/best, and the recording has nothing\n"),
            ('error("new")', "it has the error below, and the recording had none\ngame.lua:9: new"),
            ("dio.quit()", None),
        ]:
            with self.subTest(change):
                self.write({"game.lua": WALKER % change})
                expected = f"departs at tick 7: {how}" if how else "departs after tick 7: the game quits"
                self.assertIn(expected, self.replay(status=1).stderr)

    def test_the_engines_own_fields_are_not_hashed(self):
        def hash_of_fields(code):
            self.write({"game.lua": game_lua(code, "level = { script = dio.LevelScript }")})
            self.record("--headless", frames=2)
            return entries_of(self.file.read_bytes())[-9:-1]
        everything = """self.world.instance[1] = "private"
            getmetatable(self).pawn_class, getmetatable(self).hud_class = dio.Pawn, dio.Hud
            self:add_tag("tag"); world:brain(dio.Brain, "id"):set_part("part", self)
            self:after(0, function() self:add_bot(dio.Brain, { name = "Ada" }); self:set_match_state("over") end)
            for name, class in pairs(dio) do
              if name:find("^%u") and class:is(dio.Component) then self:add(class) end
            end"""
        self.assertEqual(hash_of_fields(everything), hash_of_fields(""))
        self.assertNotEqual(hash_of_fields("self.id = 1"), hash_of_fields(""))

    def test_another_release_plays_on_past_a_field_that_differs_and_stops_at_a_move(self):
        self.write({"game.lua": WALKER % "self.label = tostring(self)"})
        self.record("--headless")
        version = run("--version").stdout.split()[1].encode()
        entries = entries_of(self.file.read_bytes())
        self.file.write_bytes(HEADER + block(entries.replace(data(version), data(b"0.0.1"))))
        self.write({"game.lua": WALKER % 'self.label = "other"'})
        self.assertRegex(self.replay().stderr, "(?s)recorded by 0.0.1.*fields differ at tick 7.*replayed 10 ticks")
        self.write({"game.lua": WALKER % "self.walker.x = 1"})
        self.assertIn("departs at tick 7: there is a difference in transforms", self.replay(status=1).stderr)

    def test_an_error_is_reproduced(self):
        self.write({"game.lua": WALKER % 'error("boom " .. math.random(1000))'})
        error = self.record("--headless", status=1).stderr.splitlines()[0]
        self.assertIn(f"this same error, at tick 7:\n{error}\n", self.replay(status=1).stderr)
        self.write({"game.lua": WALKER % ""})
        self.assertIn(f"at tick 7: it does not have the recording's error, {error}", self.replay(status=1).stderr)

    def test_an_error_while_drawing(self):
        self.write({"game.lua": game_lua("", before="""Mode.hud_class = dio.Hud:extend()
            function Mode.hud_class:draw() assert(world.time < 0.04, "smudge") end""")})
        recorded = self.record(status=1)
        self.assertRegex(self.assert_replays(recorded).stderr, "which a headless run does not do: .*smudge")
        self.assertRegex(self.replay(drawn=True, status=1).stderr, "(?m)^game.lua:1: smudge")


class Drawing(Recorded):
    def assert_agree(self, begin_play, arrange):
        self.write({"game.lua": game_lua(f"local Poser = dio.Brain:extend(); {begin_play}\n"
                                         f"function Poser:arrange() {arrange} end; world:brain(Poser)")})
        self.assert_replays(self.record(frames=20))
        self.assert_replays(self.record("--headless", frames=20), drawn=True)

    def test_what_drawing_changes_is_not_hashed(self):
        self.assert_agree("local sprite, actor = put(1, 1); self:after(0.2, function() actor:destroy() end)", """
            self.frames = (self.frames or 0) + math.random()
            if actor:is_valid() then sprite.x, actor.visible, actor.glow = self.frames, false, self.frames end""")

    def test_a_camera_that_drawing_moves_does_not_move_the_aim(self):
        self.assert_agree("self:every(0.1, function() print(world.instance.players[1].input:aim()) end)",
                          "world.camera.zoom = 2; world.camera:set_position(500, 500)")

    def test_a_sprite_that_drawing_moves_does_not_reorder_overlaps(self):
        self.assert_agree("""local sprite = put(1, 1)
            local function body(name)
              local actor = world:spawn(dio.Actor, { on_overlap = function() print(name) end })
              actor:add(dio.Mover, { width = 8, depth = 8, solid = false })
            end
            local gone = world:spawn(dio.Actor)
            body("first"); self:after(0.05, function() gone:destroy() end)
            self:after(0.1, function() body("second") end)""", "if not gone:is_valid() then sprite.x = 3 end")

    def test_a_field_that_both_write_is_given_up(self):
        self.write({"game.lua": game_lua("""local Poser = dio.Brain:extend()
            function self:tick() self.dirty = true end
            function Poser:arrange() world.mode.dirty = false end; world:brain(Poser)""")})
        self.record()
        self.assertIn("fields differ at tick 2; arrange or a HUD writes to some", self.replay().stderr)


class Untrusted(Recorded):
    def test_damage(self):
        self.write({"game.lua": WALKER % ""})
        self.record("--headless")
        whole = self.file.read_bytes()
        entries = entries_of(whole)
        started = entries[:entries.index(b"\0h\x0a") + 14]
        for content, status, message in [
            (b"", 1, "does not start as a recording does"),
            (HEADER.replace(b"\1", b"\2"), 1, "it is in format 2, from a newer Diorama; this one reads format 1"),
            (whole[:20], 1, "it ends before its game begins"),
            (whole[:-6] + bytes([whole[-6] ^ 1]) + whole[-5:], 1, "fails its checksum"),
            (HEADER + block(started) + struct.pack("<II", 9, 1 << 26), 1, "has an impossible size"),
            (HEADER + block(started + b"?"), 1, "is damaged before the first tick: an entry is of the unknown kind"),
            (HEADER + block(started + b"C\x09a\0\0\0\0\0"), 1, "an entry of the kind 'C' makes no sense"),
            (HEADER + block(started + b"l"), 1, "out of order"),
            (HEADER + block(started + b"d" + data(b"\x1b[2Ja\nforged")), 0, "does not do: ?[2Ja\ndiorama: warning"),
            (HEADER + block(started) + block(b"t" * 99)[:-3], 0, "was cut short"),
            (HEADER + block(entries.replace(named(b"f", b"url"), named(b"f", b"url", 0, b"../../game/game.lua"))),
             1, "departs before the first tick"),
            (HEADER + block(named(b"f", b"later") + entries.replace(b"hashes\0\2", b"hashes\0\4")),
             0, "has hashes of another kind"),
        ]:
            with self.subTest(message):
                self.file.write_bytes(content)
                self.assertIn(message, self.replay(status=status).stderr)


class Interrupted(Recorded, LiveTest):
    COUNTER = game_lua('local n = 0; self:every(0.1, function() n = n + 1; print("count", n) end)')

    def test_a_reload_ends_the_recording(self):
        self.file = self.game / "run.replay"
        self.write({"game.lua": self.COUNTER})
        self.launch("--headless", "--record", self.file)
        self.write({"notes.txt": "of no matter"})
        self.expect("count\t3")
        self.write({"game.lua": self.COUNTER + " "})
        self.expect("diorama: the recording ends here, since the game's files have changed")
        recorded = self.expect("diorama: recorded")
        self.expect("count\t1")
        self.assertEqual(ending(self.replay().stderr), ending(recorded))

    def test_a_kill_leaves_what_was_flushed(self):
        self.write({"game.lua": self.COUNTER})
        self.stop = lambda: None
        self.launch("--headless", "--record", self.file)
        self.addCleanup(self.process.kill)
        while self.expect("count") and self.file.stat().st_size < 500:
            pass
        self.process.kill()
        self.process.wait()
        replayed = self.replay()
        self.assertIn("was cut short", replayed.stderr)
        self.assertIn("count\t1\n", replayed.stdout)


class Arena(Recorded):
    def test_a_drawn_match_replays_headless(self):
        self.game = ROOT / "scripts/games/arena"
        acts = "key 7 1, mouse 400 100 1, " + "frame, " * 25 + "key 41 1, frame, key 41 0, frame, key 41 1, frame"
        recorded = self.drive(acts + ", frame" * 12, "--level", "canal?game=deathmatch?bots=4", "--record", self.file)
        self.assertEqual(ending(self.assert_replays(recorded).stderr)[0], 40)

    def test_four_bots_fight_the_same_fight(self):
        self.game = ROOT / "scripts/games/arena"
        self.assert_replays(self.record("--headless", "--level", "graveyard?game=deathmatch?bots=4", frames=400))
