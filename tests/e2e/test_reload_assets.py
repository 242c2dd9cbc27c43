"""--dev: pictures, sheets, fonts, shaders and sounds, by the pixels and samples that come out."""
import io

import numpy as np
from PIL import Image

import fonts
from harness import ROOT, game_lua
from hearing import FRAME_BYTES, RATE, HearingTest, strongest_hertz, tone, wav
from live import DrawnTest

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


def strip(*colors, side=8):
    picture = Image.new("RGBA", (side * len(colors), side))
    for place, color in enumerate(colors):
        picture.paste(color, (place * side, 0, (place + 1) * side, side))
    return picture


def area(frame, color):
    return dict((found, count) for count, found in frame.getcolors(1 << 16)).get(color, 0)


def sheet(*places, tag=0):
    frames = [{"filename": name, "frame": {"x": x, "y": 0, "w": 8, "h": 8}, "duration": 100} for name, x in places]
    return {"frames": frames, "meta": {"image": "a.png", "frameTags": [{"name": "idle", "from": tag, "to": tag}]}}


class Pictures(DrawnTest):
    def test_sprites_the_hud_and_particles_follow_a_picture_of_another_size(self):
        before = """local Hud = dio.Hud:extend(); Mode.hud_class = Hud;
            function Hud:draw(canvas) canvas:image("a.png", 40, 2) end"""
        self.write({"a.png": strip(RED), "game.lua": game_lua("""put(10, 20, { image = "A.png" })
            world:burst({ image = "a.png", life = 3600 }, 20, 44)""", before=before)})
        self.assertEqual(area(self.launch(), RED), 3 * 64)
        self.assertEqual(area(self.save("a.png", strip(GREEN, side=12)), GREEN), 3 * 144)
        self.assertEqual(area(self.save("a.png", strip(BLUE, side=4)), BLUE), 3 * 16)

    def test_an_emitter_follows_its_picture_and_its_effect_s_table(self):
        effect = 'return { image = "a.png", life = 0.05, size = %d }'
        self.write({"a.png": strip(RED), "spark.lua": effect % 8, "game.lua": game_lua(
            'world:spawn(dio.Actor, { x = 30, y = 30 }):add(dio.Emitter, { effect = require "spark", rate = 120 })')})
        self.launch()
        self.assertEqual(area(self.save("a.png", strip(GREEN)), GREEN), 64)
        self.assertEqual(area(self.save("spark.lua", effect % 16), GREEN), 256)

    def test_tiles_follow_without_a_restart_even_one_that_was_empty(self):
        level = """level = { grid = 8, tilesets = { { image = "a.png", tile_width = 8 } },
            layers = { { name = "floor", tiles = { { 1, 2, 2 } } } } }"""
        self.write({"a.png": strip(RED, (0, 0, 0, 0)), "game.lua": game_lua("", level)})
        self.assertEqual(area(self.launch(), RED), 64)
        frame = self.save("a.png", strip(GREEN, BLUE))
        self.assertEqual((area(frame, GREEN), area(frame, BLUE)), (64, 128))
        self.assertEqual(self.log.read_text(), "diorama: reloaded a.png\n")

    def test_frames_and_animations_are_found_by_name_in_a_changed_sheet(self):
        self.write({"a.png": strip(RED, GREEN, BLUE), "a.json": sheet(("x", 0), ("y", 8)), "game.lua": game_lua(
            'put(10, 20, { image = "a.json", animation = "idle" }) put(30, 20, { image = "a.json", frame = "y" })')})

        def colors(frame):
            return frame.getpixel((10, 16)), frame.getpixel((30, 16))

        self.assertEqual(colors(self.launch()), (RED, GREEN))
        self.assertEqual(colors(self.save("a.json", sheet(("y", 8), ("x", 0), ("z", 16), tag=2))), (BLUE, GREEN))
        self.assertEqual(colors(self.save("a.png", strip(BLUE, RED, GREEN))), (GREEN, RED))
        self.assertEqual(colors(self.save("a.json", sheet(("x", 0)))), (BLUE, BLUE))

    def test_a_broken_picture_shows_its_error_over_the_game_and_keeps_the_old(self):
        whole = io.BytesIO()
        strip(GREEN, GREEN).save(whole, "PNG")
        self.write({"a.png": strip(RED, RED), "game.lua": game_lua(
            'put(10, 400, { image = "a.png" }) put(30, 400, { image = "a.png", tile = 8 })', view=(400, 400))})
        size = (400, 400)
        self.launch()
        # The second can be decoded, but not cut into this grid.
        for content in (whole.getvalue()[:50], strip(GREEN, side=12)):
            self.spoil("a.png", content)
            frame = self.frame(size)
            self.assertEqual(area(frame, RED), 3 * 64)
            self.assertGreater(len(frame.crop((0, 0, 400, 40)).getcolors(1 << 16)), 20, "the message is not drawn")
        self.save("a.png", whole.getvalue())
        self.assertEqual(sorted(self.frame(size).getcolors()), [(3 * 64, GREEN), (400 * 400 - 3 * 64, BLACK)])

    def test_new_arrange_and_animation_hooks_start_and_a_table_of_animations_follows(self):
        brain = """local dio = require "diorama"
            local Class = dio.Brain:extend()
            Class.moves = { idle = { frames = { %d }, rate = 60 } }
            function Class:init()
              self.a = self:add(dio.Sprite, { image = "a.png", tile = 8, animations = self.moves, animation = "idle" })
            end %s return Class"""
        self.write({"a.png": strip(RED, GREEN), "brains/b.lua": brain % (0, ""),
                    "game.lua": game_lua('world:spawn("b", { x = 20, y = 20 })')})
        self.assertEqual(area(self.launch(), RED), 64)
        self.save("brains/b.lua", brain % (1, """function Class:arrange() self.a.width = 16 end
            function Class:on_animation_loop() self.a.height = 16 end"""))
        self.frame()
        self.assertEqual(area(self.frame(), GREEN), 256)

    def test_text_follows_its_font(self):
        files = fonts.files()
        source = game_lua('world:spawn(dio.Actor, { x = 30, y = 40 }):add(dio.Text, { text = "AB", font = "a.ttf" })')
        other = (ROOT / "scripts/games/arena/fonts/arena.ttf").read_bytes()
        self.write({"a.ttf": other, "game.lua": source})
        wanted = self.screenshot()
        self.write({"a.ttf": files["fonts/latin.ttf"]})
        self.assertNotEqual(self.launch(), wanted)
        self.spoil("a.ttf", other[:100])
        self.assertEqual(self.save("a.ttf", other).tobytes(), wanted.tobytes())


class Shaders(DrawnTest):
    def test_uniforms_keep_their_values_and_a_broken_shader_its_program(self):
        shader = "%s uniform vec4 ink; uniform sampler2D map;\nvec4 effect(vec2 uv) { return %s; }"
        self.write({"a.glsl": shader % ("", "ink"), "map.png": strip(BLUE), "game.lua": game_lua(
            'local s = put(10, 400, { shader = "a.glsl" }).shader s.ink, s.map = "#f00", "map.png"', view=(400, 400))})

        def color():
            return self.frame((400, 400)).getpixel((10, 392))

        self.launch()
        self.assertEqual(color(), RED)
        self.save("a.glsl", shader % ("uniform vec4 more[3];", "ink.grba + more[2]"))
        self.assertEqual(color(), GREEN)
        self.spoil("a.glsl", shader % ("", "inc"))
        self.assertIn("a.glsl:2", self.log.read_text())
        self.assertEqual(color(), GREEN)
        self.save("a.glsl", shader % ("", "texture(map, uv)"))
        self.assertEqual(color(), BLUE)
        self.save("map.png", strip(RED, side=3))
        self.assertEqual(color(), RED)


class Sounds(DrawnTest, HearingTest):
    def pitch(self):
        self.frame()
        start = self.recorded.stat().st_size // FRAME_BYTES + RATE // 4
        self.wait_for_frames(self.recorded, start + RATE // 5)
        return strongest_hertz(np.fromfile(self.recorded, np.float32, 2 * RATE // 5, "", start * FRAME_BYTES)
                               .reshape(-1, 2))

    def follow(self, code):
        self.recorded = self.scratch / "heard.raw"
        self.write({"a.wav": wav(tone(440, 200, rate=4000), rate=4000), "game.lua": game_lua(code)})
        self.launch(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.recorded), SDL_DISKAUDIODELAY="2")
        self.spoil("a.wav", b"RIFF")
        self.assertAlmostEqual(self.pitch(), 440, delta=3)
        self.save("a.wav", wav(tone(700, 200, rate=8000), rate=8000))

    def test_a_loop(self):
        self.follow('world:spawn(dio.Actor, { x = 32, y = 32 }):add(dio.Sound, { file = "a.wav", loop = true })')
        self.assertAlmostEqual(self.pitch(), 700, delta=3)

    def test_music(self):
        self.follow('dio.play_music("a.wav")')
        self.assertAlmostEqual(self.pitch(), 700, delta=3)

    def test_an_effect(self):
        self.follow("""dio.play_sound { "a.wav", volume = 0.1 }
            self:every(0, function() if pcall(dio.class, "go") then dio.play_sound("a.wav") end end)""")
        self.save("actors/go.lua", 'return require("diorama").Actor:extend()')
        self.assertAlmostEqual(self.pitch(), 700, delta=3)
