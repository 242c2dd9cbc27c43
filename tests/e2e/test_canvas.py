"""Images, shapes, nine-slices and groups on the canvas, and how they and text look in a larger window."""
import math
import subprocess

from PIL import Image

import fonts
from desktop import DesktopTest
from harness import PROGRAM, game_lua
from huds import BLACK, BLUE, FONTS, GREEN, RED, WHITE, HudTest, box_of, colors, hud_lua, painted

STRIP = painted((8, 2), (0, 0, 2, 2, RED), (2, 0, 4, 2, GREEN), (4, 0, 8, 2, BLUE))
FRAME = painted((6, 6), (0, 0, 6, 6, RED), (2, 0, 4, 6, GREEN), (0, 2, 6, 4, GREEN), (2, 2, 4, 4, BLUE))


def framed(left, top, right, bottom, border):
    return [(left, top, right, bottom, RED), (left + border, top, right - border, bottom, GREEN),
            (left, top + border, right, bottom - border, GREEN),
            (left + border, top + border, right - border, bottom - border, BLUE)]


def area(picture):
    return sum(picture.getchannel("R").getdata()) / 255


class Images(HudTest):
    def setUp(self):
        super().setUp()
        frames = {name: {"frame": {"x": x, "y": 0, "w": 4, "h": 2}, "duration": 100}
                  for name, x in (("a", 0), ("b", 4))}
        frames["b"]["pivot"] = {"x": 0.5, "y": 1}
        self.write({"strip.png": STRIP, "frame.png": FRAME, "strip.json": {
            "frames": frames, "meta": {"image": "strip.png", "frameTags": [{"name": "blink", "from": 0, "to": 1}]}}})

    def test_frames_grids_and_animations(self):
        picture = self.draw("""c:image("strip.png", 0, 0) c:image("strip.png", 0, 10, { tile = 2, frame = 1 })
            c:image("strip.json", 10, 20, { frame = "b" })
            c:image("strip.json", 10, 30, { animation = "blink", time = 1000.15 })
            c:image("strip.json", 10, 40, { animation = "blink" })""")
        self.assert_shows(picture, (0, 0, 2, 2, RED), (2, 0, 4, 2, GREEN), (4, 0, 8, 2, BLUE), (0, 10, 2, 12, GREEN),
                          (8, 18, 12, 20, BLUE), (8, 28, 12, 30, BLUE), (10, 40, 12, 42, RED), (12, 40, 14, 42, GREEN))

    def test_size_origin_flip_rotation_and_tint(self):
        picture = self.draw("""c:image("strip.json", 0, 0, { width = 8, flip_x = true })
            c:image("strip.json", 30, 10, { scale = 2, origin = { 1, 1 }, color = "#f00", alpha = 0.5 })
            c:image("strip.json", 50, 10, { rotation = math.pi / 2 })""")
        self.assert_shows(picture, (0, 0, 4, 4, GREEN), (4, 0, 8, 4, RED), (22, 6, 26, 10, (128, 0, 0)),
                          (48, 10, 50, 12, RED), (48, 12, 50, 14, GREEN))

    def test_measuring_needs_no_window(self):
        self.write({"game.lua": game_lua("""print(dio.measure_image("strip.png"))
            print(dio.measure_image("strip.json", { frame = "b", height = 4, scale = 2 }))""")})
        self.assertEqual(self.output(), ["8.0\t2.0", "16.0\t8.0"])

    def test_nine_slices(self):
        picture = self.draw("""c:nine_slice("frame.png", 0, 0, 30, 20)
            c:nine_slice("frame.png", 40, 0, 30, 20, { scale = 3 })
            c:nine_slice("frame.png", 0, 30, 2, 2, { border = { 2, 2, 2, 2 } })""")
        self.assert_shows(picture, *framed(0, 0, 30, 20, 2), *framed(40, 0, 70, 20, 6), (0, 30, 2, 32, RED))

    def test_a_nine_slice_that_was_trimmed_and_turned(self):
        whole = Image.new("RGBA", (9, 12))
        whole.paste(painted((8, 10), (0, 0, 8, 10, RED), (0, 0, 3, 2, GREEN), (2, 1, 5, 6, BLUE)), (1, 2))
        turned = whole.crop((1, 2, 9, 12)).rotate(-90, expand=True)
        self.write({"whole.png": whole, "packed.png": turned, "packed.json": {
            "frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 10}, "rotated": True, "trimmed": True,
                             "spriteSourceSize": {"x": 1, "y": 2, "w": 8, "h": 10}, "sourceSize": {"w": 9, "h": 12}}},
            "meta": {"image": "packed.png"}}})
        plain, packed = (self.draw(f'c:nine_slice("{name}", 5, 5, 36, 40)') for name in ("whole.png", "packed.json"))
        self.assertEqual(colors(plain), {BLACK, RED, GREEN, BLUE})
        self.assertEqual(packed.tobytes(), plain.tobytes())

    def test_wrong_arguments(self):
        self.assert_refuses({
            'c:image("strap.png", 0, 0)': "strip.png",
            'c:image("strip.json", 0, 0, { frame = 2 })': "strip.json: frame 2 is outside the sheet",
            'c:image("strip.json", 0, 0, { animation = "blonk" })': '"blink"',
            'c:image("strip.png", 0, 0, { flip = true })': 'unknown image style "flip"',
            'c:nine_slice("frame.png", 0, 0, 9, 9, { border = 3 })': "leave no middle in a frame of 6 x 6",
            'c:nine_slice("frame.png", 0, 0, 9, 9, { border = { 1, 1 } })': "border must be a number, got nil",
            "c:polygon({ 1, 2, 3 })": "a list of x and y in turn",
            'c:polygon({ 1, "2" })': "y must be a number",
            'c:anchor("topleft")': 'did you mean "top_left"',
            "c:pop()": "no group to pop",
            "for _ = 1, 65 do c:push() end": "at most 64 deep",
        })


class Shapes(HudTest):
    def test_straight_edges_lie_on_pixels(self):
        picture = self.draw("""c:rectangle(0.4, 0.4, 5, 5) c:outline(10, 0, 10, 8, "#ff000080", 2)
            c:outline(30, 0, 3, 3, nil, 2)
            c:line(0, 20, 10, 20, "#00f", 2) c:line(20, 30, 20, 20)
            c:rectangle(50, 9, -5, 5) c:circle(50, 30, 9, nil, 0) c:arc(50, 30, 9, 1, 1) c:polygon({})""")
        self.assert_shows(picture, (0, 0, 5, 5), (10, 0, 20, 8, (128, 0, 0)), (12, 2, 18, 6, BLACK), (30, 0, 33, 3),
                          (0, 19, 10, 21, BLUE), (20, 20, 21, 30))

    def test_smooth_edges_cover_the_right_area(self):
        corners = (4 - math.pi) * 10 ** 2
        for code, wanted in {
            "c:circle(50.3, 30, 20)": math.pi * 400,
            "c:circle(50, 30, 20, nil, 5)": math.pi * (400 - 225),
            "c:arc(50, 30, 20, 0, -100)": math.pi * 400,
            "c:rectangle(9, 9, 40, 30, nil, 10)": 1200 - corners,
            "c:outline(9, 9, 40, 30, nil, 2, 10)": 1200 - corners - (36 * 26 - corners * 0.64),
            "c:line(10, 10, 50, 40, nil, 3)": 150,
            "c:line(-1e6, -1e5 + 20, 1e6, 1e5 + 20, nil, 2)": 201,
            "c:polygon({ 10, 10, 50, 10, 30, 20, 50, 40, 10, 40 })": 900,
        }.items():
            with self.subTest(code):
                picture = self.draw(code)
                self.assertAlmostEqual(area(picture), wanted, delta=wanted / 100)
                self.assertGreater(len(colors(picture)), 4)

    def test_arcs_run_clockwise_from_the_right(self):
        self.assertEqual(self.draw("c:arc(50, 30, 20, 0, math.pi / 2)").getbbox(), (50, 30, 70, 50))

    def test_shapes_far_larger_than_the_view(self):
        for code in ("c:circle(0, 0, 1e9)", "c:rectangle(-1e8, -1e8, 1e9, 1e9)",
                     "c:line(-1e9, -1e9, 1e9, 1e9, nil, 1e9)"):
            self.assertEqual(colors(self.draw(code)), {WHITE}, code)


class Groups(HudTest):
    def test_they_move_fade_and_clip_within_each_other(self):
        self.write({"frame.png": FRAME})
        picture = self.draw("""c:push(10, 10) c:clip(0, 0, 20, 20)
              c:push(5, 5, 0.5) c:clip(5, -99, 99, 104) c:rectangle(-99, -99, 999, 999, "#f00") c:pop()
              c:rectangle(-5, 15, 10, 99, "#0f0")
              c:push() c:clip(50, 50, 9, 9) c:circle(0, 0, 99) c:pop()
            c:pop()
            c:push(50, 0, 0.5) c:push(0, 10, 0.5) c:text("A", 0, 0, { size = 10 }) c:pop()
            c:image("frame.png", 0, 30, { tile = 2 })""", frames=2)
        self.assert_shows(picture, (20, 10, 30, 20, (128, 0, 0)), (10, 25, 15, 30, GREEN),
                          (50, 10, 58, 18, (64, 64, 64)), (50, 30, 52, 32, (128, 0, 0)))

    def test_anchors_and_clips_keep_to_each_players_part(self):
        picture = self.draw("""local x, y = c:anchor("bottom_right", 4, 6, 2); c:rectangle(x, y, 4, 6, "#f00")
            x, y = c:anchor("center", 5, 4); c:rectangle(x, y, 5, 4, "#0f0")
            c:push(-2, 0, 1) c:clip(-99, 0, 999, 2) c:rectangle(0, 0, 4, 9, "#00f")""",
                            'world.instance:add_player()', frames=2)
        self.assert_shows(picture, *((left + shift, top, right + shift, bottom, color) for shift in (0, 50)
                                     for left, top, right, bottom, color in
                                     ((44, 52, 48, 58, RED), (22, 28, 27, 32, GREEN), (0, 0, 2, 2, BLUE))))


class InAWindow(DesktopTest):
    def show(self, source, width, height, holds):
        self.write({**fonts.files(), "frame.png": FRAME, "game.lua": source})
        self.start([PROGRAM, self.game, "--seed", "1"], env=self.env, stderr=subprocess.DEVNULL)
        window = self.xdotool("search", "--sync", "--name", "Diorama")
        self.xdotool("windowsize", window, width, height, "windowmove", window, 0, 0)
        return self.wait_for_screen(holds).crop((0, 0, width, height))

    def test_text_is_sharp_and_slices_have_no_seams_at_an_odd_scale(self):
        source = hud_lua("""c:text("B", 4, 0, { size = 8 })
            for i = 0, 5 do c:nine_slice("frame.png", 30 + i * 11.3, 20.1 + i / 7, 10.4, 19.7, { alpha = 0.5 }) end
            c:rectangle(96, 56, 4, 4, "#00f")""", """world:spawn(dio.Actor, { x = 8, y = 40 })
            :add(dio.Text, { text = "B", size = 8, origin = { 0, 0 }, color = "#f00" })""")
        screen = self.show(source, 625, 375, lambda screen: box_of(screen, BLUE) == (600, 350, 625, 375))
        self.assertEqual([box_of(screen, color) for color in (WHITE, RED)], [(25, 20, 45, 40), (50, 270, 70, 290)])
        halves = {(128, 0, 0), (0, 128, 0), (0, 0, 128)}
        self.assertEqual(colors(screen), {BLACK, WHITE, RED, BLUE} | halves)
        for i in range(6):
            left = round((30 + i * 11.3) * 6.25)
            self.assertEqual(colors(screen.crop((left + 1, 132, left + 63, 247))), halves)

    def test_the_error_screen_uses_the_games_fonts_for_what_its_own_lacks(self):
        def has_block(screen):
            rows = screen.tobytes()
            return sum(bytes((245, 240, 232)) * 8 in rows[y * 2400:(y + 1) * 2400] for y in range(400)) >= 8
        self.show(game_lua('error("中文", 0)', FONTS), 640, 400, has_block)
