"""Lights, the ambient level and hit flashes, in pixels and in draw calls."""
import math

from PIL import Image, ImageChops

from harness import GameTest, game_lua

GREY, WHITE, BLACK, RED = (100, 100, 100), (255, 255, 255), (0, 0, 0), (255, 0, 0)
LAMP = ("local function lamp(x, y, fields, z) local actor = world:spawn(dio.Actor, { x = x, y = y, z = z }); "
        "return actor:add(dio.Light, fields), actor end")
NIGHT = "world.ambient = '#000' "


def falloff(distance, radius):
    return max(0, 1 - (distance / radius) ** 2) ** 2


class LightTest(GameTest):
    def prepare(self, code, settings="background = '#646464'", before="", **more):
        self.write({"game.lua": game_lua(code, settings, LAMP + " " + before, **more)})

    def draw(self, code, frames=1, **more):
        self.prepare(code, **more)
        return self.screenshot(frames=frames)

    def assert_near(self, pixel, expected, within=1):
        self.assertLessEqual(max(abs(a - b) for a, b in zip(pixel, expected)), within, (pixel, expected))

    def assert_same(self, first, second, within=1):
        self.assertLessEqual(max(high for _, high in ImageChops.difference(first, second).getextrema()), within)


class Lights(LightTest):
    def test_the_ambient_multiplies_all_of_the_world_and_none_of_the_hud(self):
        level = ("background = '#646464', level = { grid = 8, tiles = 'gw^', legend = { g = { color = '#c8c8c8' }, "
                 "w = { color = '#c8c8c8', standing = true }, ['^'] = { color = '#c8c8c8', above = true } } }")
        hud = ("Mode.hud_class = dio.Hud:extend() "
               "function Mode.hud_class:draw(canvas) canvas:rectangle(50, 50, 8, 8, '#fff') end")
        shot = self.draw("world.ambient = '#ff8000' put(32, 40, { color = '#c8c8c8' })", settings=level, before=hud)
        for place in [(4, 4), (12, 4), (20, 4), (32, 32)]:
            self.assert_near(shot.getpixel(place), (200, 100, 0))
        self.assert_near(shot.getpixel((4, 60)), (100, 50, 0))
        self.assertEqual(shot.getpixel((54, 54)), WHITE)

    def test_a_light_follows_its_falloff_at_its_height_and_zoom(self):
        for code, centre, radius in [
            ("lamp(30, 34, { radius = 28 })", (30, 34), 28),
            ("lamp(30, 54, { radius = 28, offset = { 4, -3 }, x = 2 }, 20)", (36, 31), 28),
            ("lamp(900, 900, { radius = 14 }) world.camera:set_position(902, 900) world.camera.zoom = 2", (28, 32), 28),
            ("lamp(30, 34, { radius = 14, scale = 2 })", (30, 34), 28),
            ("lamp(-10, 32, { radius = 60 })", (-10, 32), 60),
            ("local _, a = lamp(32, 22, { radius = 28, offset = { 10, 0 } }) a.rotation = math.pi / 2", (32, 32), 28),
        ]:
            with self.subTest(code):
                shot = self.draw(NIGHT + code)
                for y in range(1, 63):
                    for x in range(1, 63):
                        level = 100 * falloff(math.dist((x + 0.5, y + 0.5), centre), radius)
                        self.assert_near(shot.getpixel((x, y)), (level,) * 3, 2)

    def test_lights_add_up_and_level_off_past_the_arts_own_colours(self):
        shot = self.draw("world.ambient = '#333' lamp(32, 32, { radius = 999, color = '#f00', intensity = 9 }) "
                         "for _ = 1, 2 do lamp(32, 32, { radius = 999, color = '#0f0', intensity = 0.5 }) end")
        self.assert_near(shot.getpixel((32, 32)), (150, 118, 20))

    def test_a_light_by_day_changes_nothing_beyond_its_radius(self):
        shot = self.draw("lamp(8, 8, { radius = 12 })")
        self.assertGreater(shot.getpixel((8, 8))[0], 145)
        self.assertEqual(shot.crop((24, 0, 64, 64)).getcolors(), [(40 * 64, GREY)])

    def test_a_dim_gradient_has_no_bands(self):
        shot = self.draw(NIGHT + "lamp(-2000, 32, { radius = 4000 })", settings="background = '#101010'",
                         view=(256, 64))
        for x in range(0, 256, 8):
            strip = shot.crop((x, 0, x + 8, 64)).getchannel(0).tobytes()
            self.assertAlmostEqual(sum(strip) / len(strip), 16 * falloff(2004 + x, 4000), delta=0.1)

    def test_a_cone_points_along_its_rotation(self):
        right, down, left, up = (48, 32), (32, 48), (15, 32), (32, 15)
        for fields, bright, dark in [("cone = 1", [right], [down, left, up]),
                                     ("cone = 1, rotation = math.pi / 2", [down], [right, left, up]),
                                     ("cone = 1, scale_x = -1", [left], [right, down, up]),
                                     ("cone = 5.5", [right, down, up], [left])]:
            shot = self.draw(NIGHT + "lamp(32, 32, { radius = 999, %s })" % fields)
            self.assertEqual([shot.getpixel(place)[0] > 85 for place in bright], [True] * len(bright), fields)
            self.assertEqual([shot.getpixel(place) for place in dark], [BLACK] * len(dark), fields)

    def test_each_way_of_putting_one_out(self):
        for code in ["light.visible = false", "light.active = false", "light.intensity = -1", "light.radius = 0",
                     "light.cone = 0", "light:destroy()", "actor:destroy()", "actor.visible = false"]:
            self.assertIsNone(self.draw(NIGHT + "local light, actor = lamp(32, 32) " + code).getbbox(), code)

    def test_what_glows_is_not_darkened_and_is_still_covered(self):
        for fields in ["lit = false", "blend = 'additive'", "flash = 1, flash_color = '#f00'"]:
            shot = self.draw(NIGHT + "put(32, 40, { color = '#f00', %s }) put(40, 44, {})" % fields)
            self.assertEqual([shot.getpixel((28, 32)), shot.getpixel((36, 32))], [RED, BLACK], fields)

    def test_an_unlit_layer_glows_on_the_ground_and_standing(self):
        level = ("level = { grid = 8, legend = { g = { color = '#f00' }, w = { color = '#f00', standing = true } }, "
                 "layers = { { tiles = 'gw' }, { tiles = 'gw', offset = { 16, 0 }, properties = { Lit = false } } } }")
        shot = self.draw(NIGHT, settings=level)
        self.assertEqual([shot.getpixel((x, 4)) for x in (4, 12, 20, 28)], [BLACK, BLACK, RED, RED])

    def test_a_repeating_picture_is_lit(self):
        self.write({"sky.png": Image.new("RGB", (3, 3), WHITE)})
        level = "level = { grid = 8, layers = { { tiles = { { 0 } } }, { image = 'sky.png', repeat_x = true } } }"
        self.assertEqual(self.draw("world.ambient = '#f00'", settings=level).getpixel((40, 1)), RED)

    def test_names_and_embers_glow_unless_they_are_lit(self):
        for code, glows in [("select(2, put(32, 40, {})):add(dio.Text, { text = 'Ada' })", True),
                            ("select(2, put(32, 40, {})):add(dio.Text, { text = 'Ada', lit = true })", False),
                            ("world:burst({ size = 9, lit = false }, 32, 32)", True),
                            ("world:burst({ size = 9 }, 32, 32)", False)]:
            self.assertEqual(self.draw(NIGHT + code).getbbox() is not None, glows, code)

    def test_a_flash_of_light_fades_and_stops_in_a_pause(self):
        flash = NIGHT + "world:flash_light(32, 52, 20, { radius = 999, seconds = 10 / 60, color = '#ff0' }) "
        for more, frames, level in [("", 1, 90), ("", 5, 50), ("", 10, 0), ("world.paused = true", 20, 100)]:
            self.assert_near(self.draw(flash + more, frames).getpixel((32, 32)), (level, level, 0))

    def test_too_many_flashes_put_out_the_oldest(self):
        code = NIGHT + "world:flash_light(32, 32) for _ = 1, %d do world:flash_light(999, 0) end"
        self.assertIsNotNone(self.draw(code % 1023).getbbox())
        self.assertIsNone(self.draw(code % 1024).getbbox())

    def test_a_new_world_starts_by_day(self):
        code = ("if not world.instance.again then world.instance.again = true " + NIGHT +
                "world:flash_light(32, 32, 0, { seconds = 9 }) world:travel('') end")
        self.assertEqual(self.draw(code, frames=3).getcolors(), [(64 * 64, GREY)])

    def test_each_camera_has_its_own_light(self):
        shot = self.draw(NIGHT + "lamp(500, 0, { radius = 999, color = '#0f0' }) lamp(-900, 0, { color = '#f00' }) "
                         "world.instance:add_player{ device = 'pad1' }.camera:set_position(500, 0) "
                         "world.camera:set_position(-900, 0)", view=(128, 64), frames=2)
        self.assert_near(shot.getpixel((32, 32)), (100, 0, 0))
        self.assert_near(shot.getpixel((96, 32)), (0, 100, 0))

    def test_draw_calls(self):
        crowd = "for i = 1, 90 do put(i % 64, i % 59, { lit = i % 2 == 0, flash = i % 3 / 2 }) end "
        for code, calls in [("", 1), ("lamp(999, 0)", 1), (NIGHT, 1), ("for i = 1, 500 do lamp(i % 64, 9) end", 2)]:
            self.prepare(crowd + code, settings="")
            self.assertEqual(self.stats()["draw_calls"], calls, code)

    def test_fields_read_back_without_a_display(self):
        self.prepare("local light = lamp(0, 0, { color = '#fc8', intensity = 2 }) world.ambient = { 0, 0, 1 } "
                     "print(light.color, light.radius, light.intensity, light.offset[1], light.visible, world.ambient)")
        self.assertEqual(self.output(), ["#ffcc88\t64.0\t2.0\t0.0\ttrue\t#0000ff"])

    def test_mistakes(self):
        for code, message in [
            ("lamp(0, 0, { raduis = 3 })", 'did you mean "radius"'),
            ("lamp(0, 0, { intensity = 0 / 0 })", "intensity must be a number"),
            ("local light = lamp(0, 0) light:destroy() light.radius = 1", "was destroyed"),
            ("world.ambient = 0.5", 'ambient must be "#rrggbb"'),
            ("world:flash_light(0, 0, 0, { second = 1 })", 'did you mean "seconds"'),
            ("world:flash_light(0, 0, { seconds = 1 })", "z must be a number"),
            ("for _ = 0, 65536 do lamp(0, 0) end", "at most 65536 lights"),
        ]:
            self.prepare(code)
            self.assert_fails(message, "game.lua:")


class Flashes(LightTest):
    def test_a_flash_is_an_exact_mix_that_keeps_the_outline(self):
        picture = Image.new("RGBA", (3, 1))
        picture.putdata([(200, 100, 0, 255), (200, 100, 0, 128), (0, 0, 0, 0)])
        self.write({"row.png": picture})
        for flash, alpha in [(0, 1), (0.25, 1), (1, 1), (0.5, 0.5)]:
            shot = self.draw("put(0, 0, { image = 'row.png', origin = { 0, 0 }, color = '#80ffff', "
                             "flash_color = '#0ff', flash = %s, alpha = %s })" % (flash, alpha))
            mixed = [own + (goal - own) * flash for own, goal in zip((100, 100, 0), (0, 255, 255))]
            for x, cover in enumerate([alpha, alpha / 2, 0]):
                self.assert_near(shot.getpixel((x, 0)), [100 + (value - 100) * cover for value in mixed], 2)

    def test_every_sprite_of_a_crowd_can_flash(self):
        shot = self.draw("for i = 0, 4095 do put(i % 64, i // 64, "
                         "{ width = 1, height = 1, origin = { 0, 0 }, color = '#000', flash = 1 }) end")
        self.assertEqual(shot.getcolors(), [(64 * 64, WHITE)])
