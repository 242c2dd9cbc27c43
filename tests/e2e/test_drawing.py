"""What a sprite's fields do to its pixels, and what it all costs in draw calls."""
from PIL import Image, ImageChops

from harness import GameTest, game_lua

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def corners():
    """8 x 4, and different in each quarter."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata([RED, GREEN, BLUE, WHITE])
    return picture.resize((8, 4), Image.NEAREST)


class Drawing(GameTest):
    def draw(self, code, frames=1, **more):
        self.write({"game.lua": game_lua(code, **more), "corners.png": corners()})
        return self.screenshot(frames=frames)

    def assert_shows(self, code, picture, at):
        expected = Image.new("RGB", (64, 64))
        expected.paste(picture, at)
        self.assertIsNone(ImageChops.difference(self.draw(code), expected).getbbox(), code)

    def assert_near(self, pixel, expected):
        self.assertLessEqual(max(abs(a - b) for a, b in zip(pixel, expected)), 1, pixel)

    def test_placing(self):
        for code, box in [
            ("put(20, 30, { width = 8, height = 6 })", (16, 24, 24, 30)),
            ("put(20, 30, { width = 8, height = 6 }, 10)", (16, 14, 24, 20)),
            ("put(20, 30, { width = 8, height = 6, flat = true })", (16, 27, 24, 33)),
            ("put(20, 30, { width = 8, height = 6, origin = { 0, 0 } })", (20, 30, 28, 36)),
            ("put(20, 30, { width = 8, height = 6, offset = { 3, -2 } })", (19, 22, 27, 28)),
            ("put(20, 30, { width = 8, height = 6, x = 5, z = 4 })", (21, 20, 29, 26)),
            ("put(20, 30, { width = 8, height = 6, flat = true, grounded = true }, 10)", (16, 27, 24, 33)),
            ("put(20, 30, { width = 8, height = 6 }) world.camera:set_position(20, 30)", (28, 26, 36, 32)),
            ("put(20, 30, { width = 8, height = 6 }) world.camera:set_position(20, 30) world.camera.zoom = 2",
             (24, 20, 40, 32)),
            ("put(1e8, 30, { width = 32, height = 6 }) world.camera:set_position(1e8 + 1, 30)", (15, 26, 47, 32)),
            ("put(20, 30, { width = 8, height = 6 }) world.camera.x = 20", (28, 24, 36, 30)),
            ("local _, rider = put(20, 30, { width = 8, height = 6 }) rider:add(dio.Mover):set_velocity(600, 0) "
             "rider:attach_to(world:spawn(dio.Actor, { scale_x = -2 }))", (26, 24, 34, 30)),
            ("put(20, 30, { visible = false })", None),
            ("put(20, 30, { active = false })", None),
            ("select(2, put(20, 30)).visible = false", None),
        ]:
            with self.subTest(code):
                self.assertEqual(self.draw(code).getbbox(), box)

    def test_flip_rotation_and_scale(self):
        def sprite(fields):
            return f"local sprite, actor = put(32, 32, {{ image = 'corners.png', origin = {{ 0.5, 0.5 }}, {fields} }})"
        picture = corners()
        self.assert_shows(sprite(""), picture, (28, 30))
        self.assert_shows(sprite("flip_x = true"), picture.transpose(Image.FLIP_LEFT_RIGHT), (28, 30))
        self.assert_shows(sprite("flip_y = true"), picture.transpose(Image.FLIP_TOP_BOTTOM), (28, 30))
        self.assert_shows(sprite("rotation = math.pi / 2"), picture.transpose(Image.ROTATE_270), (30, 28))
        self.assert_shows(sprite("scale = 2, scale_y = 3"), picture.resize((16, 12), Image.NEAREST), (24, 26))
        # A sprite turns about its offset, and the offset turns with the actor.
        self.assert_shows(sprite("rotation = math.pi, offset = { 10, 0 }"), picture.rotate(180), (38, 30))
        self.assert_shows(sprite("offset = { 10, 0 }") + " actor.rotation = math.pi", picture.rotate(180), (18, 30))
        self.assert_shows(sprite("x = 10") + " actor.scale_x = -1", picture.transpose(Image.FLIP_LEFT_RIGHT), (18, 30))

    def test_half_pixels_neither_drop_nor_double_a_texel(self):
        self.assert_shows("put(32.5, 32.5, { image = 'corners.png' })", corners(), (29, 29))
        self.assert_shows("put(32.5, 32.5, { image = 'corners.png', flip_x = true })",
                          corners().transpose(Image.FLIP_LEFT_RIGHT), (29, 29))

    def test_tint_alpha_and_additive_blending(self):
        for fields, expected in [
            ("color = '#f80'", (255, 136, 0)),
            ("color = { 1, 0.5, 0 }", (255, 128, 0)),
            ("color = '#ff000080'", (148, 20, 20)),
            ("color = '#ff0000', alpha = 0.25", (94, 30, 30)),
            ("color = '#640000', blend = 'additive'", (140, 40, 40)),
            ("color = '#640000', blend = 'additive', alpha = 0.5", (90, 40, 40)),
            ("image = 'corners.png', color = '#8080ff'", (128, 128, 255)),
        ]:
            with self.subTest(fields):
                picture = self.draw(f"put(32, 32, {{ {fields} }})", settings="background = '#282828'")
                self.assert_near(picture.getpixel((33, 31)), expected)

    def test_fields_are_live_and_read_back(self):
        picture = self.draw("""
            local sprite, actor = put(5, 5)
            self:after(0, function()
              actor.x, actor.y, actor.z, sprite.width, sprite.height, sprite.color = 40, 50, 10, 4, 2, "#0F0"
              assert(actor.x == 40 and sprite.width == 4 and sprite.color == "#00ff00" and sprite.origin[2] == 1)
            end)""")
        self.assertEqual((picture.getbbox(), picture.getpixel((40, 39))), ((38, 38, 42, 40), GREEN))

    def test_ten_thousand_sprites_of_two_hundred_images_take_one_draw_call(self):
        self.write({f"art/{n}.png": Image.new("RGBA", (8 + n % 23, 8 + n % 17), (n, 255 - n, 0, 255))
                    for n in range(200)})
        self.write({"game.lua": game_lua("""
            for i = 1, 10000 do
              put(math.random(0, 640), math.random(10, 360), { image = ("art/%d.png"):format(i % 200),
                blend = i % 7 == 0 and "additive" or "normal", alpha = 0.5, flip_x = i % 2 == 0, layer = i % 3 })
            end""", view=(640, 360))})
        stats = self.stats()
        self.assertEqual((stats["sprites"], stats["draw_calls"]), (10000, 1))

    def test_images_on_several_pages_take_one_draw_call_and_survive_the_pages_growing(self):
        colors = [RED, GREEN, BLUE, WHITE]
        self.write({f"{n}.png": Image.new("RGB", (1100, 1100), color) for n, color in enumerate(colors)})
        picture = self.draw("""
            self:start(function() for n = 0, 3 do
              put(8 + 16 * n, 16, { image = n .. ".png", width = 16, height = 16 })
              dio.wait(0)
            end end)""", frames=5)
        self.assertEqual([picture.getpixel((8 + 16 * n, 8)) for n in range(4)], colors)
        self.assertEqual(self.stats(frames=5)["draw_calls"], 1)

    def test_a_change_of_filter_ends_a_batch(self):
        self.write({"game.lua": game_lua("put(9, 20) put(9, 21, { filter = 'smooth' }) put(9, 22) put(9, 23)")})
        self.assertEqual(self.stats()["draw_calls"], 3)

    def test_what_is_off_screen_is_culled(self):
        self.write({"game.lua": game_lua("""
            put(-8, 30) put(72, 30) put(30, 0) put(30, 80) put(30, 200, {}, 100)
            put(-7, 30) put(30, 79) put(30, 200, {}, 150) put(-30, 30, { width = 4, height = 40, rotation = 1.5 })""")})
        self.assertEqual(self.stats()["sprites"], 4)

    def test_extreme_transforms_draw_without_fault(self):
        picture = self.draw("""
            local parent
            for _ = 1, 60 do
              local _, actor = put(1e9, -1e9, { width = 1e9, height = 1e9, rotation = 1, scale = 1e9, flat = true })
              actor.scale = 1e9
              if parent then actor:attach_to(parent, "relative") end
              parent = actor
              actor:add(dio.Sprite, { grounded = true })
            end
            put(32, 32, { layer = 1, color = "#00f" })""")
        self.assertEqual(picture.getpixel((32, 30)), BLUE)

    def test_each_local_player_has_a_viewport_a_camera_and_a_hud(self):
        picture = self.draw("""
            put(500, 508, { color = "#f00" })
            put(900, 908, { color = "#0f0", width = 200 })
            world.camera:set_position(500, 500)
            world.instance:add_player().camera:set_position(900, 900)""", before="""
            Mode.hud_class = dio.Hud:extend()
            function Mode.hud_class:draw(canvas)
              canvas:rectangle(canvas.width - 4, 0, 100, 2, self.player.index == 1 and "#00f" or "#fff")
            end""")
        row = [picture.getpixel((x, 32)) for x in (7, 8, 23, 24, 31, 32, 63)]
        self.assertEqual(row, [BLACK, RED, RED, BLACK, BLACK, GREEN, GREEN])
        top = [picture.getpixel((x, 0)) for x in (27, 28, 31, 32, 59, 60)]
        self.assertEqual(top, [BLACK, BLUE, BLUE, BLACK, BLACK, WHITE])

    def test_text_in_every_size_leaves_room_for_more(self):
        def last_frame(sizes):
            return self.draw("", frames=3, view=(200, 100), before=f"""
                Mode.hud_class = dio.Hud:extend()
                function Mode.hud_class:draw(canvas)
                  for size = 1, world.time < 0.02 and {sizes} or 0 do
                    canvas:text("GAME OVER, WELL DONE", 0, 200, {{ size = size }})
                  end
                  if world.time > 0.04 then canvas:text("play", 0, 0, {{ size = 77.5 }}) end
                end""")
        plain = last_frame(0)
        self.assertAlmostEqual(plain.getbbox()[2], 162, delta=3)
        self.assertLess(max(ImageChops.difference(last_frame(512), plain).tobytes()), 4)

    def test_text_aligns_and_wraps(self):
        def box(style):
            return self.draw("", view=(200, 100), before=f"""
                Mode.hud_class = dio.Hud:extend()
                function Mode.hud_class:draw(canvas) canvas:text("HHH HHH", 100, 10, {{ {style} }}) end""").getbbox()
        left, centre, right, wrapped = (box(s) for s in ("", "align = 'center'", "align = 'right'", "width = 40"))
        self.assertAlmostEqual(left[0], 100, delta=2)
        self.assertAlmostEqual(centre[0] + centre[2], 200, delta=2)
        self.assertAlmostEqual(right[2], 100, delta=2)
        self.assertLessEqual(wrapped[2], 140)
        self.assertAlmostEqual(wrapped[3] - left[3], 14, delta=1)
