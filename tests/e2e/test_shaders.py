"""A game's own shaders, on sprites and on views, and what goes wrong with them."""
import random
import subprocess

from PIL import Image, ImageChops, ImageOps

from desktop import PATIENCE_SECONDS, DesktopTest
from harness import PROGRAM, GameTest, game_lua
from manual import example

RED, GREEN, CYAN, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 255, 255), (255, 255, 255), (0, 0, 0)
HUD = ("Mode.hud_class = dio.Hud:extend() "
       "function Mode.hud_class:draw(canvas) canvas:rectangle(50, 50, 8, 8, '#f00') end")


def effect(result, declarations=""):
    return f"{declarations}\nvec4 effect(vec2 uv)\n{{\n    return {result};\n}}\n"


def noise(width, height):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(width * height * 3))


SHADERS = {
    "same.glsl": effect("picture(uv)"),
    "invert.glsl": effect("vec4(picture(uv).a - picture(uv).rgb, picture(uv).a)"),
    "fill.glsl": effect("color", "uniform vec4 color;"),
    "shift.glsl": effect("picture(uv + by * texel)", "uniform vec2 by;"),
}


class ShaderTest(GameTest):
    def prepare(self, code, source=None, **more):
        self.write({"game.lua": game_lua(code, **more), **SHADERS, **({} if source is None else {"own.glsl": source})})

    def draw(self, code, source=None, frames=1, **more):
        self.prepare(code, source, **more)
        return self.screenshot(frames=frames)

    def assert_near(self, pixel, expected):
        self.assertLessEqual(max(abs(a - b) for a, b in zip(pixel, expected)), 1, (pixel, expected))

    def assert_same(self, first, second):
        self.assertIsNone(ImageChops.difference(first, second).getbbox())


class OnSprites(ShaderTest):
    def test_samples_stay_inside_the_frame(self):
        sheet = Image.new("RGB", (24, 24), RED)
        sheet.paste(GREEN, (8, 8, 16, 16))
        self.write({"sheet.png": sheet})
        shot = self.draw("""for i, by in ipairs { { 3, 0 }, { -3, 0 }, { 0, 99 }, { 0.5, -99 } } do
                              for j, filter in ipairs { "nearest", "smooth" } do
                                put(i * 12, j * 20, { image = "sheet.png", tile = 8, frame = 4, filter = filter,
                                                      shader = dio.shader("shift.glsl", { by = by }) })
                              end
                            end""")
        self.assertEqual(sorted(shot.getcolors()), [(8 * 64, GREEN), (64 * 64 - 8 * 64, BLACK)])

    def test_a_frame_is_the_same_to_a_shader_however_it_is_packed(self):
        art, original, packed = noise(7, 4), Image.new("RGBA", (14, 12)), Image.new("RGBA", (2100, 8), RED)
        original.paste(art, (2, 5))
        packed.paste(art, (0, 0))
        packed.paste(art.transpose(Image.ROTATE_270), (7, 0))
        size = {"w": 7, "h": 4}
        trim = {"spriteSourceSize": {"x": 2, "y": 5, **size}, "sourceSize": {"w": 14, "h": 12}}
        self.write({"original.png": original, "moved.png": ImageChops.offset(original, 3, -2), "packed.png": packed,
                    "packed.json": {"frames": [{"frame": {"x": 0, "y": 0, **size}, **trim},
                                               {"frame": {"x": 7, "y": 0, **size}, "rotated": True, **trim}]}})
        poses = """for i, fields in ipairs { {}, { flip_x = true }, { flip_y = true }, { rotation = math.pi / 2 },
                                             { width = 28, height = 36 } } do
                     fields.image, fields.frame, fields.shader = %s
                     put(i * 40, 40, fields)
                   end"""
        expected = self.draw(poses % "'moved.png', 0, nil", view=(240, 64))
        for frame in ["'original.png', 0", "'packed.json', 0", "'packed.json', 1"]:
            shaded = poses % (frame + ", dio.shader('shift.glsl', { by = { -3, 2 } })")
            self.assert_same(self.draw(shaded, view=(240, 64)), expected)

    def test_what_a_shader_is_given(self):
        self.write({"clear.png": Image.new("RGBA", (8, 4))})
        code = "put(0, 0, { image = 'clear.png', origin = { 0, 0 }, color = '#ffffff', shader = 'own.glsl' })"
        shot = self.draw(code, effect("vec4(uv, time, 1.0)"), frames=30)
        self.assertEqual(shot.getbbox(), (0, 0, 8, 4))
        self.assert_near(shot.getpixel((1, 2)), (255 * 1.5 / 8 - 0.5, 255 * 2.5 / 4 - 1, 127.5))
        shot = self.draw(code.replace("#ffffff", "#ff80ff"), effect("vec4(texel.x, tint.g, frame_size.y / 8.0, 1.0)"))
        self.assert_near(shot.getpixel((1, 2)), (32, 64, 127.5))

    def test_the_result_is_tinted_flashed_blended_and_lit(self):
        for fields, more, expected in [
            ("alpha = 0.5", "", (100, 50, 50)), ("blend = 'additive'", "", (200, 100, 100)),
            ("color = '#0f0'", "", (0, 100, 0)), ("flash = 0.5", "", (227, 177, 127)),
            ("", "world.ambient = '#808080'", (100, 50, 0)), ("lit = false", "world.ambient = '#000'", (200, 100, 0)),
        ]:
            shot = self.draw("put(32, 40, { shader = dio.shader('fill.glsl', { color = '#c86400' }), %s }) %s"
                             % (fields, more), settings="background = '#000064'")
            self.assert_near(shot.getpixel((32, 32)), expected)

    def test_every_type_of_uniform(self):
        self.write({"ramp.png": noise(4, 2), "green.png": Image.new("RGB", (1, 1), GREEN)})
        source = """uniform highp float size, place; // uniform mat4 unused;
                    uniform vec3 list[3]; uniform int index; /* uniform
                    int index[2]; */ uniform bool on; uniform sampler2D ramp, other;
                    vec4 effect(vec2 uv) {
                      vec4 texel = vec4(size, place, on ? 1.0 : 0.0, 1.0);
                      return uv.x < 0.25 ? texel : uv.x < 0.5 ? vec4(list[index], 1.0)
                           : uv.x < 0.75 ? texture(ramp, vec2(1.6, 0.75)) : texture(other, uv); }"""
        code = """local shader = dio.shader("own.glsl", { size = 0.2, index = 1, on = true, other = "green.png",
                                                          ramp = "RAMP.png", list = { "#f00", { 0, 1, 1 } } })
                  self:tween(shader, 0.05, { place = 0.4 })
                  local sprite = put(0, 0, { origin = { 0, 0 }, shader = shader })
                  print(sprite.shader == shader, shader.index, shader.on, shader.ramp, #shader.list, shader.list[2][3])
                  shader = nil self:every(0, function() collectgarbage() end)"""
        shot = self.draw(code, source, frames=5)
        self.assertEqual([shot.getpixel((x, 8)) for x in (2, 6, 10, 14)],
                         [(51, 102, 255), CYAN, noise(4, 2).getpixel((2, 1)), GREEN])
        self.assertEqual(self.output(frames=5), ["true\t1\ttrue\tramp.png\t3\t1.0"])

    def test_shaded_sprites_keep_their_order_and_their_own_values(self):
        shot = self.draw("""for i = 15, 0, -1 do
                              local color = { i / 15, 0, 1 }
                              local shader = i % 3 > 0 and dio.shader("fill.glsl", { color = color }) or nil
                              put(i * 4 + 8, 20 + i / 9, { shader = shader, color = not shader and color or nil })
                            end""")
        self.assertEqual([shot.getpixel((i * 4 + 1, 12)) for i in range(16)], [(i * 17, 0, 255) for i in range(16)])

    def test_the_manuals_outline(self):
        source, code = (example("graphics.md", text).source for text in ("vec4 effect", "dio.shader("))
        self.write({"shaders/outline.glsl": source, "dot.png": ImageOps.expand(Image.new("RGBA", (2, 2), RED), 3)})
        shot = self.draw("self.sprite = put(32, 32, { image = 'dot.png' })\n" + code)
        self.assertEqual(sorted(shot.getcolors())[:2], [(4, RED), (16, (255, 238, 68))])

    def test_equal_shaders_share_a_draw_call(self):
        for shader, calls in [("shared", 1), ("'fill.glsl'", 1), ("i > 20 and shared or nil", 2),
                              ("dio.shader('fill.glsl', { color = { i // 10 / 9, 0, 0 } })", 4)]:
            self.prepare("local shared = dio.shader('same.glsl') "
                         "for i = 1, 39 do put(9, i, { flash = i %% 2, shader = %s }) end" % shader)
            self.assertEqual(self.stats()["draw_calls"], calls, shader)

    def test_a_shader_can_be_taken_off_and_is_not_inherited(self):
        shot = self.draw("put(8, 16, { shader = 'fill.glsl' }).shader = nil "
                         "put(0, 0, { shader = 'fill.glsl' }):destroy() assert(put(24, 16, {}).shader == nil)")
        self.assertEqual(shot.crop((0, 0, 32, 16)).getcolors(), [(512, WHITE)])


class OnViews(ShaderTest):
    def test_a_view_is_read_pixel_for_pixel(self):
        self.write({"noise.png": noise(61, 47)})
        code = "put(0, 0, { image = 'noise.png', origin = { 0, 0 } }) "
        for more, source, expected in [
            ("world.shader = 'same.glsl'", None, noise(61, 47)),
            ("world.camera.shader = 'invert.glsl'", None, ImageOps.invert(noise(61, 47))),
            ("world.camera.shader = 'invert.glsl' world.shader = 'own.glsl'", effect("picture(vec2(uv.x, 1.0 - uv.y))"),
             ImageOps.flip(ImageOps.invert(noise(61, 47)))),
        ]:
            self.assert_same(self.draw(code + more, source, view=(61, 47)), expected)

    def test_it_sees_the_light_and_leaves_out_the_hud_unless_asked(self):
        code = "put(8, 16, { shader = 'invert.glsl', color = '#000' }) world.ambient = '#0f0' "
        for more, hud in [("world.camera.shader = 'invert.glsl'", RED), ("world.shader = 'invert.glsl'", RED),
                          ("world.shader = 'invert.glsl' world.shader_covers_hud = true", CYAN)]:
            shot = self.draw(code + more, before=HUD, settings="background = '#fff'", frames=2)
            self.assertEqual([shot.getpixel((at, at)) for at in (8, 32, 54)], [WHITE, (255, 0, 255), hud], more)

    def test_each_camera_of_a_split_screen_has_its_own(self):
        shot = self.draw("""put(0, 0, { width = 999, height = 999, flat = true, color = "#f00" })
                            world.camera.shader = dio.shader("shift.glsl", { by = { 99, 0 } })
                            world.instance:add_player{ device = "pad1" }.camera.shader = "own.glsl" """,
                         effect("vec4(step(0.5, uv), frame_size.x / 255.0, 1.0)"), view=(128, 64), frames=2)
        self.assertEqual(shot.crop((0, 0, 64, 64)).getcolors(), [(64 * 64, RED)])
        self.assertEqual([shot.getpixel((95, 32)), shot.getpixel((96, 31))], [(0, 255, 64), (255, 0, 64)])

    def test_a_new_world_has_none(self):
        shot = self.draw("if not world.instance.again then world.instance.again = true world:travel('') "
                         "world.shader = 'invert.glsl' "
                         "world.camera.shader = dio.shader('fill.glsl', { color = '#f00' }) end", frames=3)
        self.assertIsNone(shot.getbbox())


class InAWindow(DesktopTest):
    def open(self, code, source):
        self.write({"game.lua": game_lua(code, "title = 'Shaded', background = '#fff'", view=(200, 100)), **SHADERS,
                    "own.glsl": source})
        process = self.start([PROGRAM, self.game, "--seed", "1"], env=self.env, stderr=subprocess.PIPE, text=True)
        window = self.xdotool("search", "--sync", "--name", "Shaded")
        self.xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window, "windowsize", window, 500, 450)
        return process

    def test_a_view_is_shaded_at_the_windows_resolution_inside_its_letterbox(self):
        self.open("world.ambient = '#0f0' put(0, 0, { origin = { 0, 0 }, color = '#000' }) "
                  "world.camera.shader = 'same.glsl' world.shader = 'own.glsl'",
                  effect("vec4(int(uv.x / texel.x) % 2, picture(uv).g, frame_size.x / 255.0, 1.0)"))
        screen = self.wait_for_screen(lambda screen: screen.getbbox() == (0, 100, 500, 350))
        self.assertEqual([screen.getpixel(at) for at in [(38, 139), (39, 139), (40, 139), (39, 140)]],
                         [(0, 0, 200), (255, 0, 200), (0, 255, 200), (255, 255, 200)])

    def test_a_compile_error_opens_the_error_screen(self):
        process = self.open("world.shader = 'own.glsl'", effect("colour"))
        self.assertIn("own.glsl:4: ", process.stderr.readline())
        self.wait_for_screen(lambda screen: len(screen.getcolors(1 << 16)) > 8)
        self.xdotool("key", "Escape")
        self.assertEqual(process.wait(PATIENCE_SECONDS), 1)


class Mistakes(ShaderTest):
    def test_a_compile_error_names_the_line_however_the_file_was_saved(self):
        source = "// 100% café\n/* two\nlines */\nvec4 effect(vec2 uv)\n{\n    return colour;\n}"
        for saved in [source, "\ufeff" + source.replace("\n", "\r\n"), source.replace("\n", "\r")]:
            self.prepare("dio.shader('OWN.glsl')", saved)
            self.assertRegex(self.assert_fails(options=()), r"(?m)^own\.glsl:6: .*colour")
            self.assertEqual(self.draw("world.shader = 'own.glsl'", saved.replace("colour", "vec4(1)")).getcolors(),
                             [(64 * 64, WHITE)])

    def test_a_compile_error_is_blamed_on_the_file_wherever_it_is_loaded(self):
        self.prepare("", effect("picture(uv)").rstrip()[:-1], before="local early = dio.shader('own.glsl')")
        self.assert_fails("own.glsl:4: ", options=())
        self.prepare("self:after(0.05, function() world.shader = 'own.glsl' end)", "vec4 effect(vec2 uv);")
        self.assert_fails("own.glsl: ", "effect", options=(), frames=9)

    def test_faults_in_the_file_are_found_without_a_display(self):
        for source, message in [
            ("void main() {}", "own.glsl: expected a function vec4 effect(vec2 uv)"),
            ("", "own.glsl: expected a function"),
            (effect("tint", "\n # version 330"), "own.glsl:2: the engine supplies the #version"),
            (effect("tint", "uniform float time;"), 'own.glsl:1: the engine gives every shader "time"'),
            (effect("tint", "uniform mat4 turn;"), "got mat4"),
            (effect("tint", "uniform float size = 1.0;"), "first value from Lua"),
            (effect("tint", "uniform float sizes[COUNT];"), "as a plain number"),
            (effect("tint", "uniform float a[100], b[29];"), "128 elements"),
            (effect("tint", "uniform sampler2D a, b, c, d, e;"), "4 images"),
            (effect("tint", "".join(f"uniform int n{i};\n" for i in range(33))), ":33: a shader has at most 32"),
            (effect("tint", "uniform int %s;" % ("n" * 64)), "at most 63 letters"),
            (effect("tint") + "uniform", "a uniform is a float"),
            (effect("tint") + "/*/", "own.glsl:6: this comment has no */"),
            (effect("tint \u2212 1.0"), "own.glsl:4: has a character that is not ASCII"),
            (effect("tint").encode("utf-16"), "save it as UTF-8"),
            (effect("tint") + " " * 65536, "at most 65536"),
        ]:
            self.prepare("dio.shader('own.glsl')", source)
            self.assert_fails("game.lua:2:", message)

    def test_faults_in_the_script(self):
        self.write({"wide.png": Image.new("RGB", (2049, 1)), **{f"{i}.glsl": effect("tint") for i in range(256)}})
        source = effect("tint", "uniform float amount; uniform vec3 edge; uniform int steps[2]; uniform sampler2D map;")
        for code, message in [
            ("dio.shader('ivnert.glsl')", 'did you mean "invert.glsl"'),
            ("s.amuont = 1", 'no uniform "amuont"; it has float amount, vec3 edge, int steps, sampler2D map'),
            ("print(dio.shader('same.glsl').amount)", "it has none"),
            ("s.amount = '1'", "amount must be a number"),
            ("s.edge = { 1, 2 }", "edge must be a color or a list of 3 numbers"),
            ("s.steps = { 1, 2, 3 }", "steps must be a list of at most 2"),
            ("s.steps = { 1.5 }", "steps must be a whole number"),
            ("s.map = 'game.lua'", "game.lua: "),
            ("s.map = 'wide.png'", "at most 2048 pixels a side"),
            ("put(0, 0, { shader = {} })", "shader must be a path, or what dio.shader gives"),
            ("world.shader = 3", "shader must be a path"),
            ("world.camera.shader = true", "shader must be a path"),
            ("for i = 0, 255 do dio.shader(i .. '.glsl') end", "255.glsl: a game has at most 256 shaders"),
        ]:
            self.prepare("local s = dio.shader('own.glsl') " + code, source)
            self.assert_fails("game.lua:2", message)

    def test_a_refused_value_changes_nothing(self):
        self.prepare("local s = dio.shader('fill.glsl', { color = { 1, 2, 3, 4 } }) "
                     "pcall(function() s.color = { 9, 9, 'x' } end) print(table.unpack(s.color))")
        self.assertEqual(self.output(), ["1.0\t2.0\t3.0\t4.0"])
