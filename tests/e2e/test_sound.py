"""Sound, measured as it leaves the program."""
import struct

import numpy as np

from harness import ROOT, GameTest, game_lua
from hearing import (RATE, HearingTest, from_first_sound, level_at, levels_over_time, roughness, strongest_hertz, tone,
                     wav)

SPAWN = "actor = world:spawn(dio.Actor, { x = 40, y = 30 }); "
HUM = SPAWN + 'hum = actor:add(dio.Sound, { file = "440.wav" }); '
SMOOTH = 0.001  # A tone of these that is cut off dead has a roughness of up to 0.25.


class Tones(HearingTest):
    def setUp(self):
        super().setUp()
        self.write({f"{hertz}.wav": wav(tone(hertz)) for hertz in (440, 700, 1000)})
        # One-shots that outlast any delay between two steps.
        self.write({f"long{hertz}.wav": wav(tone(hertz, 400, rate=8000), rate=8000) for hertz in (440, 700)})


class Formats(HearingTest):
    def test_each_format_rate_and_depth_keeps_its_pitch_level_and_sides(self):
        cases = [("wav", 8000, 1), ("wav", 44100, 2), ("wav", 96000, 3), ("wav", 192000, 4), ("ogg", 11025, 2),
                 ("ogg", 48000, 2), ("mp3", 22050, 2), ("mp3", 44100, 2)]
        for number, (kind, rate, width) in enumerate(cases):
            sides = tone(500, 0.5, 0.4, rate), tone(1200, 0.5, 0.2, rate)
            # The name does not decide the format.
            self.write({f"{number}.sound": self.encode(kind, wav(*sides, rate=rate, width=width))})
        steps = [f'hum.file = "{number}.sound"' for number in range(len(cases))]
        steps[0] = SPAWN + "hum = actor:add(dio.Sound); " + steps[0]
        for case, heard in zip(cases, self.hear(*steps)):
            with self.subTest(case):
                self.assert_level(heard, 500, 0.4, 0)
                self.assert_level(heard, 1200, 0, 0.2)

    def test_six_channels_are_mixed_down(self):
        six = wav(*(tone(hertz, level=0.1) for hertz in (300, 400, 500, 60, 700, 800)))
        self.write({"six.wav": six, "six.ogg": self.encode("ogg", six)})
        for heard in self.hear('dio.play_music("six.wav")', ('dio.play_music("six.ogg")', 0.6)):
            for hertz, sides in {300: (0.1, 0), 400: (0, 0.1), 500: (0.0707, 0.0707), 60: (0, 0), 700: (0.0707, 0),
                                 800: (0, 0.0707)}.items():
                self.assert_level(heard[-RATE // 10:], hertz, *sides)

    def test_floats_that_are_not_numbers_do_not_spoil_the_mix(self):
        samples = tone(440).astype("<f4")
        samples[[5, 6, 7]] = np.nan, np.inf, -1e30
        body = b"WAVEfmt " + struct.pack("<IHHIIHH", 16, 3, 1, 22050, 88200, 4, 32)
        body += b"data" + struct.pack("<I", samples.nbytes) + samples.tobytes()
        self.write({"floats.wav": b"RIFF" + struct.pack("<I", len(body)) + body})
        self.hear(('dio.play_sound("floats.wav")', 1))
        self.assertLessEqual(np.abs(self.recording).max(), 1)
        self.assert_level(from_first_sound(self.recording)[RATE * 8 // 10:RATE * 9 // 10], 440, 0.25)


class Effects(Tones):
    def test_volume_and_pitch_multiply_and_change_the_length(self):
        self.hear(('dio.play_sound({ "440.wav", volume = 0.8, pitch = 4 }, 0.5, 0.5)', 0.6))
        heard = from_first_sound(self.recording)
        self.assertAlmostEqual(strongest_hertz(heard[:RATE // 2]), 880, delta=0.5)
        self.assert_level(heard[:RATE // 2], 880, 0.1)
        self.assertAlmostEqual(len(from_first_sound(heard[::-1])) / RATE, 0.5, delta=0.001)

    def test_a_list_never_repeats_and_pitch_varies(self):
        self.write({f"{hertz}.wav": wav(tone(hertz, 0.1)) for hertz in (440, 1000)})
        self.hear(*[('dio.play_sound { "440.wav", "1000.wav", vary = 0.1 }', 0.05)] * 6)
        pitches, rest = [], self.recording
        for _ in range(6):
            rest = from_first_sound(rest)
            pitches.append(strongest_hertz(rest[:RATE // 12]))
            rest = rest[RATE // 8:]
        low, high = sorted((pitches[0::2], pitches[1::2]))
        np.testing.assert_allclose(low, 440, rtol=0.101)
        np.testing.assert_allclose(high, 1000, rtol=0.101)
        self.assertGreater(len(set(pitches)), 2)

    def test_a_sound_follows_its_actor_and_outlasts_it(self):
        # The view is 80 by 60, so its diagonal is 100 and sound is full within 20.
        middle, left, above, raised, beyond, right = self.hear(
            SPAWN + 'actor:play_sound("long440.wav")', "actor.x = 0", "actor:set_position(40, -30)",
            "actor:set_position(40, 90, 60)", "actor:set_position(140, 30, 0)",
            "actor.x = 60")
        self.assert_level(middle, 440, 0.25)
        self.assert_level(left, 440, 0.25 * 0.75 ** 2, 0.25 * 0.75 ** 2 * np.cos(0.4 * np.pi))
        self.assert_level(above, 440, 0.25 * 0.5 ** 2)
        self.assert_level(raised, 440, 0.25)
        self.assert_silent(beyond)
        self.assert_level(right, 440, 0.25 * np.cos(0.2 * np.pi), 0.25)
        self.assertLess(roughness(from_first_sound(self.recording)[64:], 440), SMOOTH)
        [heard] = self.hear(SPAWN + 'actor:play_sound("long440.wav"); actor:destroy()')
        self.assert_level(heard, 440, 0.25)

    def test_a_place_is_heard_from_where_the_camera_ends_the_tick(self):
        [heard] = self.hear('world:play_sound_at({ "long440.wav", range = 500 }, 5000, 300); '
                            "world.camera:set_position(5000, 0)")
        self.assert_level(heard, 440, 0.25 * 0.5 ** 2)

    def test_every_local_player_listens(self):
        alone, split = self.hear(
            HUM + "actor.x = 9000",
            'instance:add_player { device = "keyboard" }.camera:set_position(9000, 30); hum:restart()')
        self.assert_silent(alone)
        self.assert_level(split, 440, 0.25)

    def test_a_components_fields_are_live_and_it_ends_with_its_actor(self):
        plain, quiet, high, other, everywhere, off, on, gone = self.hear(
            HUM, "hum.volume = 0.4", "hum.pitch = 1.5", 'hum.pitch, hum.file = 1, "700.wav"',
            "actor.x, hum.positional = 9000, false", "hum.active = false", "hum.active = true", "actor:destroy()")
        self.assert_level(plain, 440, 0.25)
        self.assert_level(quiet, 440, 0.1)
        self.assert_level(high, 660, 0.1)
        for heard in other, everywhere, on:
            self.assert_level(heard, 700, 0.1)
            self.assert_level(heard, 660, 0)
        self.assert_silent(off)
        self.assert_silent(gone)

    def test_starting_looping_pausing_and_stopping_never_click(self):
        self.write({"440.wav": wav(np.roll(tone(440, 0.1), 13))})  # It starts on a crest.
        self.hear(HUM, "hum.volume = 0.1", "hum.volume = 1", "world.paused = true", "world.paused = false",
                  "hum:restart()", "hum.active = false", "hum.active = true", 'world:travel("")', HUM)
        self.assertGreater(np.abs(self.recording).max(), 0.24)
        self.assertLess(roughness(np.pad(self.recording, ((2, 2), (0, 0))), 440), SMOOTH)

    def test_a_component_that_does_not_loop_plays_once_for_each_restart(self):
        self.write({"440.wav": wav(tone(440, 0.1))})
        self.hear(HUM + "hum.loop = false", "hum.volume = 1", "hum:restart()")
        self.assertAlmostEqual(np.sum(self.recording[:, 0] ** 2) / (0.25 ** 2 / 2) / RATE, 0.2, delta=0.002)

    def test_a_pause_and_travel_stop_only_the_worlds_sounds(self):
        playing, paused, resumed, arrived = self.hear(
            'world:play_sound("long440.wav"); dio.play_music("1000.wav")',
            'world.paused = true; dio.play_sound("long700.wav")', "world.paused = false",
            'world:play_sound("long440.wav"); world:travel("")')
        for heard, world, menu in (playing, 0.25, 0), (paused, 0, 0.25), (resumed, 0.25, 0.25), (arrived, 0, 0.25):
            self.assert_level(heard[-RATE // 10:], 440, world)
            self.assert_level(heard[-RATE // 10:], 700, menu)
        self.assert_level(paused, 1000, 0.25)
        self.assert_level(arrived, 1000, 0.25)

    def test_a_pause_loses_nothing(self):
        self.write({"440.wav": wav(tone(440, 0.2))})
        paused, _ = self.hear(('world.paused = true; world:play_sound("440.wav")', 0.4), "world.paused = false")
        self.assert_silent(paused)
        self.assertAlmostEqual(np.sum(self.recording[:, 0] ** 2) / (0.25 ** 2 / 2) / RATE, 0.19, delta=0.01)

    def test_a_horde_neither_clips_nor_drowns_the_rest(self):
        horde = 'for i = 1, 2000 do world:play_sound_at("long440.wav", 40, 30 + i % 20) end; '
        once, *_, often = self.hear(horde, *[(horde, 0)] * 6, horde + 'dio.play_sound("long700.wav")')
        self.assert_level(once, 440, 0.25)
        self.assertLessEqual(np.abs(self.recording).max(), 0.9701)
        self.assertGreater(level_at(often, 700)[0], 0.19)

    def test_too_much_is_limited_without_distortion(self):
        [heard] = self.hear(HUM + "hum.volume = 16")
        self.assertLessEqual(np.abs(self.recording).max(), 0.9701)
        self.assert_level(heard, 440, 0.97)
        self.assert_level(heard, 1320, 0)

    def test_the_nearest_of_many_loops_are_the_ones_heard(self):
        crowd = ("for i = 1, 500 do world:spawn(dio.Actor, { x = 40, y = i == 400 and 30 or 90 })"
                 ':add(dio.Sound, { file = "440.wav", copies = 1 }) end')
        [heard] = self.hear(crowd)
        self.assert_level(heard, 440, 0.25)

    def test_groups(self):
        _, heard, quieter = self.hear(
            HUM + 'dio.play_music("1000.wav"); dio.play_sound { "long700.wav", group = "speech" }',
            'dio.set_volume("effects", 0.5); dio.set_volume("music", 0.2); dio.set_volume("speech", 0.8)',
            'dio.set_volume("master", 0.5)')
        for hertz, volume in (440, 0.5), (1000, 0.2), (700, 0.8):
            self.assert_level(heard, hertz, 0.25 * volume)
            self.assert_level(quieter, hertz, 0.125 * volume)
        [next_run] = self.hear(HUM + 'assert(dio.volume("speech") == 0.8 and dio.volume("other") == 1)')
        self.assert_level(next_run, 440, 0.25 * 0.5 * 0.5)


class Music(Tones):
    def test_each_format_loops_without_a_gap_after_its_introduction(self):
        piece = wav(np.concatenate([tone(1000, 0.2), tone(440, 0.3)]))
        # What is lost in encoding is heard at a join, too.
        for kind, most in ("wav", SMOOTH), ("ogg", 0.01), ("mp3", 0.03):
            with self.subTest(kind):
                self.write({"piece": self.encode(kind, piece)})
                self.hear(('dio.play_music("piece", { loop_start = 0.3 })', 1.8))
                heard = from_first_sound(self.recording)
                self.assert_level(heard[:RATE // 5], 1000, 0.25)
                loops = heard[RATE // 4:RATE * 5 // 4]
                self.assert_level(loops, 440, 0.25)  # One frame too many or too few would put it out of phase.
                self.assertLess(roughness(loops, 440), most)

    def test_music_that_does_not_loop_ends_and_can_be_played_again(self):
        self.write({"440.wav": wav(tone(440, 0.2))})
        self.hear(*[('dio.play_music("440.wav", { loop = false })', 0.8)] * 2)
        self.assertAlmostEqual(np.sum(self.recording[:, 0] ** 2) / (0.25 ** 2 / 2) / RATE, 0.4, delta=0.002)

    def test_asking_again_or_travelling_does_not_restart_it(self):
        self.write({"Piece.wav": wav(np.concatenate([tone(1000, 0.2), tone(440)]))})
        *_, last = self.hear(('dio.play_music("Piece.wav", { loop_start = 0.2 })', 0.6), 'world:travel("")',
                             'dio.play_music("./piece.wav", { loop_start = 0.2, volume = 0.4 })')
        self.assertLess(roughness(from_first_sound(self.recording)[RATE // 4:], 440), SMOOTH)
        self.assert_level(last, 440, 0.1)

    def test_fades_take_their_time_and_a_cross_fade_keeps_its_power(self):
        self.hear(('dio.play_music("440.wav", { fade = 0.5 })', 1), ('dio.play_music("1000.wav", { fade = 1 })', 1.4),
                  ("dio.stop_music(0.5)", 0.6))
        old, new = (levels_over_time(self.recording, hertz) / 0.25 for hertz in (440, 1000))
        # A quarter of a sine spends 0.649 of its time between 0.1 and 0.9.
        for levels in old, new:
            self.assertAlmostEqual(np.sum((levels > 0.1) & (levels < 0.9)) * 0.05, 1.5 * 0.649, delta=0.11)
        crossing = (old > 0.1) & (new > 0.1)
        self.assertGreater(crossing.sum(), 10)
        np.testing.assert_allclose(np.hypot(old, new)[crossing], 1, atol=0.15)
        self.assert_silent(self.recording[-RATE // 20:])


class Devices(GameTest):
    EVERYTHING = ('dio.play_music("a.wav"); self:add(dio.Sound, { file = "a.wav" }); '
                  'self:every(0.1, function() self:play_sound { "a.wav", "a.wav", vary = 0.2 } end); '
                  'self:after(0.4, function() print(math.random(1 << 30), dio.load_sound("a.wav")) end)')

    def setUp(self):
        super().setUp()
        self.write({"a.wav": wav(tone(440, 0.5)), "game.lua": game_lua(self.EVERYTHING)})
        self.recording = self.scratch / "heard.raw"
        self.disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self.recording)}

    def test_a_game_plays_the_same_with_a_device_without_one_and_headless(self):
        headless = self.play("--headless", frames=30, **self.disk)
        self.assertEqual(headless.stderr, "")
        self.assertFalse(self.recording.exists())
        self.assertRegex(headless.stdout, r"^\d+\t0.5\n$")
        heard = self.play(frames=30, **self.disk)
        self.assertEqual((heard.stdout, heard.stderr), (headless.stdout, ""))
        self.assertTrue(self.recording.exists())
        for missing in {"SDL_AUDIODRIVER": "none"}, {**self.disk, "SDL_DISKAUDIOFILE": str(self.scratch)}:
            silent = self.play(frames=30, **missing)
            self.assertEqual(silent.stdout, headless.stdout)
            self.assertRegex(silent.stderr, r"^diorama: playing without sound: .*\n$")

    def test_no_device_is_opened_until_there_is_something_to_hear(self):
        self.write({"game.lua": game_lua('dio.load_sound("a.wav"); dio.set_volume("music", 0); self:add(dio.Sound)')})
        self.play(frames=3, **self.disk)
        self.assertFalse(self.recording.exists())

    def test_a_device_that_is_lost_is_reported_once(self):
        # The disk driver takes a failed write for an unplugged device.
        result = self.play(frames=600, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="/dev/full", SDL_DISKAUDIODELAY="0")
        self.assertEqual(result.stderr, "diorama: playing without sound: the device was lost\n")
        self.assertIn("\t0.5", result.stdout)

    def test_playing_allocates_nothing(self):
        def heap_after(times, extra=""):
            self.write({"game.lua": game_lua(
                'local cue = { "a.wav", volume = 0.5, vary = 0.1, group = "speech" }; '
                'local hum = self:add(dio.Sound, { file = "a.wav" }); '
                f'local function play(i) self:play_sound(cue, 0.5, 2); world:play_sound_at(cue, i, 2); {extra} '
                'world:play_sound("a.wav"); dio.play_sound(cue); dio.play_music("a.wav"); hum.volume = i % 2 end; '
                f"collectgarbage(); for i = 1, {times} do play(i) end")})
            return self.stats()["script_bytes"]
        # Runs differ by a kilobyte or so anyway, and the least that could be allocated is 24 bytes a time.
        self.assertAlmostEqual(heap_after(10), heap_after(999), delta=8000)
        self.assertGreater(heap_after(999, "local _ = {};") - heap_after(10, "local _ = {};"), 50000)

    def test_the_volumes_that_game_lua_sets_are_defaults(self):
        defaults = 'dio.set_volume("music", 0.6); dio.set_volume("effects", 0.7);'
        self.write({"game.lua": game_lua('print(dio.volume("music"), dio.volume("effects")); '
                                         'dio.set_volume("music", 0.1)', before=defaults)})
        self.assertEqual([self.output(), self.output()], [["0.6\t0.7"], ["0.1\t0.7"]])


class Faults(HearingTest):
    def test_bad_files_and_arguments_are_the_same_errors_with_a_device_and_headless(self):
        good = wav(tone(440))
        ogg, mp3 = self.encode("ogg", good), self.encode("mp3", good)
        self.write({
            "good.wav": good, "empty.wav": b"", "none.wav": wav(tone(440, 0)), "cut.wav": good[:30],
            "cut.ogg": ogg[:2000], "opus.ogg": ogg.replace(b"\x01vorbis", b"OpusHea"), "cut.mp3": mp3[:40],
            "flac.ogg": b"fLaC" + bytes(99), "tagged.mp3": b"ID3\3\0\0\0\0\0\0fLaC" + bytes(999),
            "slow.wav": wav(tone(1, rate=100), rate=100),
            "long.wav": wav(np.zeros(17 << 20, np.int8), rate=48000, width=1),
        })
        faults = {
            'dio.play_sound("god.wav")': 'did you mean "good.wav"?',
            'dio.play_music("../good.wav")': "outside",
            'self:play_sound("empty.wav")': "empty.wav: expected WAV, Ogg Vorbis or MP3, and found an empty file",
            'dio.play_music("flac.ogg")': "flac.ogg: expected WAV, Ogg Vorbis or MP3, and found FLAC",
            'dio.load_sound("none.wav")': "none.wav: holds no sound",
            'world:play_sound { "good.wav", "cut.wav" }': "cut.wav: cannot read this WAV file",
            'self:add(dio.Sound, { file = "cut.ogg" })': "cut.ogg: this Ogg file is damaged",
            'dio.play_music("opus.ogg")': "such as Opus",
            'dio.play_music("cut.mp3")': "cut.mp3: this MP3 file is damaged",
            'dio.play_sound("tagged.mp3")': "tagged.mp3: this MP3 file is damaged",
            'dio.play_sound("slow.wav")': "slow.wav: has 100 samples a second, expected from 1000 to 384000",
            'dio.play_sound("long.wav")': "long.wav: lasts 372 seconds, and an effect of its kind may last 349",
            'dio.play_music("good.wav", { loop_start = 1 })': "loop_start must be less than its 1 seconds, got 1",
            'dio.play_music("good.wav", { fad = 1 })': 'unknown music option "fad"; did you mean "fade"?',
            'dio.play_sound { "good.wav", volum = 1 }': 'unknown sound option "volum"; did you mean "volume"?',
            "dio.play_sound { volume = 1 }": "must list from 1 to 32 paths",
            "dio.play_sound { 7 }": "a sound's file must be a string, got 7",
            "dio.play_sound()": "a sound must be a path, or a table of paths and options, got nil",
            'dio.play_sound("good.wav", { volume = 1 })': "volume must be a number",
            'dio.play_sound("good.wav", 1, 0)': "pitch must be from 0.0625 to 16, got 0",
            'world:play_sound_at("good.wav", 0 / 0, 0)': "x must be a number",
            'self.play_sound("good.wav")': "call a method with a colon",
            'dio.set_volume("music", 2)': "volume must be from 0 to 1, got 2",
            "for i = 1, 99 do dio.set_volume(tostring(i), 1) end": 'group "62": a game may have 64',
            "self:add(dio.Sound, { volum = 1 })": 'a Sound has no field "volum"',
            "hum.range = -1": "range must be from 1 to",
            "hum.volume = 0.5; hum:destroy(); hum.volume = 1": "was destroyed",
        }
        attempts = [f"print(select(2, pcall(function() {code}; end)))" for code in faults]
        self.write({"game.lua": game_lua("\n".join(["local hum = self:add(dio.Sound)", *attempts]))})
        said = self.output()
        self.assertEqual(len(said), len(faults))
        for line, (message, cause) in enumerate(zip(said, faults.values()), 3):
            with self.subTest(cause):
                self.assertIn(cause, message)
                self.assertTrue(message.startswith(f"game.lua:{line}: "), message)
        self.assertEqual(self.play().stdout.splitlines(), said)

    def test_files_as_tools_leave_them(self):
        good = wav(tone(440))
        ogg, mp3 = self.encode("ogg", good), self.encode("mp3", good)
        files = {"piped.wav": good[:4] + b"\xff" * 4 + good[8:40] + b"\xff" * 4 + good[44:],
                 "half.wav": good[:44 + 22050], "padded.mp3": bytes(300) + mp3,
                 "tagged.mp3": b"ID3\3\0\0\0\0\1\0" + bytes(128) + mp3 + b"TAG" + bytes(125),
                 "junk.ogg": ogg + bytes(99)}
        self.write({**files, "game.lua": game_lua("; ".join(f'print(dio.load_sound("{name}"))' for name in files))})
        self.assertEqual(self.output(), ["1.0", "0.5", "1.0", "1.0", "1.0"])

    def test_damaged_files_are_refused_or_played(self):
        dice, good = np.random.RandomState(1), wav(tone(440, 0.3), tone(700, 0.3))
        for kind in "wav", "ogg", "mp3":
            whole = np.frombuffer(self.encode(kind, good), np.uint8)
            for number in range(40):
                damaged = whole[:dice.randint(60, len(whole))].copy() if number % 4 == 0 else whole.copy()
                damaged[dice.randint(4, 60 if number % 2 else len(damaged), 3)] = dice.randint(0, 256, 3)
                self.write({f"{number}.{kind}": damaged.tobytes()})
        self.write({"game.lua": game_lua(
            'self:start(function() for _, kind in ipairs { "wav", "ogg", "mp3" } do for i = 0, 39 do '
            'local path = i .. "." .. kind; print((pcall(dio.play_sound, path)), (pcall(dio.play_music, path))); '
            "dio.wait(0) end end end)")})
        result = self.play(frames=125)
        self.assertEqual(set(result.stdout.splitlines()), {"true\ttrue", "false\tfalse"})
        self.assertEqual(result.stderr, "")

    def test_drawing_may_not_play(self):
        hud = ('local Hud = dio.Hud:extend(); function Hud:draw() dio.play_sound("a.wav") end; Mode.hud_class = Hud;')
        self.write({"a.wav": wav(tone(440)), "game.lua": game_lua("", before=hud)})
        self.assert_fails("game.lua:1: playing a sound", options=())


class ArenaSounds(GameTest):
    def test_they_all_load_and_are_small(self):
        files = {path.name: path.read_bytes() for path in (ROOT / "scripts/games/arena/sounds").iterdir()}
        self.write({**files, "game.lua": game_lua("; ".join(f'print(dio.load_sound("{name}"))' for name in files))})
        for name, seconds in zip(files, self.output(), strict=True):
            self.assertEqual(float(seconds) > 30, name.startswith("music"), name)
        self.assertLess(sum(map(len, files.values())), 1_500_000)
