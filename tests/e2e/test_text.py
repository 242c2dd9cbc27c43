"""Fonts, shaping, wrapping, measuring and carets, on the canvas and in the world."""
import random

import fonts
from fonts import ACUTE, ALEF, BEH, BET
from harness import game_lua
from huds import BLACK, BLUE, FONTS, GREEN, RED, WHITE, HudTest, box_of, colors, hud_lua

TEN = "{ size = 10 }"


class TextTest(HudTest):
    def ask(self, *expressions, settings=FONTS):
        """The numbers that each gives in a headless tick."""
        self.write({"game.lua": game_lua("\n".join(f"print({one})" for one in expressions), settings)})
        return [tuple(map(float, line.split())) for line in self.output()]

    def widths(self, *texts, style=TEN):
        return [size[0] for size in self.ask(*(f'dio.measure_text("{text}", {style})' for text in texts))]


class Shaping(TextTest):
    def test_kerning_ligatures_and_marks(self):
        picture = self.draw(f'c:text("AV", 0, 0, {TEN}) c:text("fiB", 0, 20, {TEN}) c:text("B{ACUTE}B", 0, 40, {TEN})')
        self.assert_shows(picture, (0, 0, 8, 8), (9, 2, 17, 8), (0, 27, 7, 28), (8, 24, 12, 28),
                          (0, 44, 4, 48), (1, 41, 3, 42), (5, 44, 9, 48))

    def test_arabic_joins_and_runs_leftwards(self):
        self.assert_shows(self.draw(f'c:text("{BEH}{BEH} {BEH}", 0, 0, {TEN})'),
                          (0, 7, 8, 8), (15, 3, 19, 8), (19, 1, 22, 8))

    def test_mixed_directions(self):
        picture = self.draw(f'c:text("A{ALEF}{BET}B", 0, 0, {TEN}) c:text("{ALEF}AB{BET}", 0, 20, {TEN})')
        self.assert_shows(picture, (0, 0, 8, 8), (10, 5, 18, 8), (20, 6, 28, 8), (30, 4, 34, 8),
                          (0, 25, 8, 28), (10, 20, 18, 28), (20, 24, 24, 28), (25, 26, 33, 28))

    def test_right_to_left_text_wraps_from_its_start(self):
        self.assert_shows(self.draw(f'c:text("{ALEF} {BET}", 0, 0, {{ size = 10, width = 12 }})'),
                          (0, 6, 8, 8), (0, 15, 8, 18))

    def test_invalid_bytes_draw_the_replacement_mark(self):
        self.assert_shows(self.draw(f'c:text("\\xffB\\xe4\\xb8", 0, 0, {TEN})'),
                          (0, 1, 6, 8), (7, 4, 11, 8), (12, 1, 18, 8), (19, 1, 25, 8))

    def test_fallback_is_by_cluster_and_ends_in_the_built_in_font(self):
        self.assertEqual(self.widths("A", "中", "A中A", "A\u0327", "\ufeffA"), [10, 10, 30, 20, 10])
        self.assertEqual(self.widths("Zq"), self.widths("Zq", style='{ size = 10, font = "builtin" }'))
        self.assert_shows(self.draw(f'c:text("B中", 0, 0, {TEN})'), (0, 4, 4, 8), (6, 0, 14, 8), within=8)
        self.assertIsNotNone(self.draw('c:text("\\u{10fff0}", 0, 0)').getbbox())

    def test_files_and_collections(self):
        settings = 'fonts = { first = "fonts/both.ttc", second = { file = "Fonts\\\\Both.ttc", face = 1 } }'
        sizes = self.ask(*(f'dio.measure_text("A", {{ size = 10, font = "{name}" }})'
                           for name in ("first", "second", "fonts/chinese.otf")), settings=settings)
        self.assertEqual(sizes, [(10, 10, 1), (20, 10, 1), (20, 10, 1)])


class Layout(TextTest):
    def test_wrapping(self):
        cases = {
            ("A A A", 25): (25, 20, 2), ("A A A", 24): (10, 30, 3), ("AAAAA", 20): (20, 30, 3),
            ("A    B", 10): (10, 20, 2), ("A", 1): (10, 10, 1), ("A ", 10): (10, 10, 1), ("A ", 0): (15, 10, 1),
            ("中文字かな", 30): (30, 20, 2), ("中文。字", 20): (20, 30, 3), (f"B{ACUTE}B{ACUTE}", 1): (5, 20, 2),
            ("A\\r\\nA\\n", 0): (10, 30, 3), ("", 0): (0, 10, 1), ("AV", 10): (10, 20, 2),
        }
        sizes = self.ask(*(f'dio.measure_text("{text}", {{ size = 10, width = {width} }})' for text, width in cases))
        self.assertEqual(dict(zip(cases, sizes)), cases)

    def test_alignment_and_spacing(self):
        picture = self.draw("""c:text("AA\\nA", 20, 0, { size = 10, align = "center", line_spacing = 1.5 })
            c:text("AA\\nA", 100, 60, { size = 10, align = "right", valign = "bottom" })
            c:text("B", 50, 30, { size = 10, valign = "baseline" })
            c:text("A", 60, 30, { size = 10, valign = "middle" })""")
        self.assert_shows(picture, (10, 0, 18, 8), (20, 0, 28, 8), (15, 15, 23, 23), (80, 40, 88, 48),
                          (90, 40, 98, 48), (90, 50, 98, 58), (50, 26, 54, 30), (60, 25, 68, 33))

    def test_carets(self):
        def places(text, *offsets, style=TEN):
            return self.ask(*(f'dio.caret_position("{text}", {offset}, {style})' for offset in offsets))
        self.assertEqual([x for x, _, _ in places(f"fi中B{ACUTE}", *range(9))], [0, 4, 8, 8, 8, 18, 18, 18, 23])
        self.assertEqual([x for x, _, _ in places(ALEF + BET, 0, 2, 4)], [20, 10, 0])
        self.assertEqual(places("A B\\n", 1, 2, 3, 4, style='{ size = 10, width = 12, align = "right" }'),
                         [(0, 0, 10), (-5, 10, 10), (0, 10, 10), (0, 20, 10)])
        points = {(-9, 0): 0, (4, 0): 0, (6, 0): 1, (16, 9): 4, (99, -9): 4, (0, 11): 5, (99, 99): 6}
        offsets = self.ask(*(f'dio.caret_at("A中\\nB", {x}, {y}, {TEN})' for x, y in points))
        self.assertEqual([offset for offset, in offsets], list(points.values()))
        steps = self.ask(*(f'dio.caret_step("B{ACUTE}\\r\\n中", {move})' for move in
                           ("0, 1", "3, 1", "5, 1", "8, 1", "8, -2", "3, -1", "0, -1", "2, 0", "0, 99")))
        self.assertEqual([offset for offset, in steps], [3, 5, 8, 8, 3, 0, 0, 0, 8])

    def test_any_bytes_fit_their_width_and_keep_their_carets(self):
        self.draw(f"""local parts = {{ "A", "V", " ", " ", "f", "i", "\\n", "\\r", "\\0", "\\xff", "\\xe4",
              "中", "。", "(", "1", "\\u{{915}}\\u{{93f}}",
              "{ALEF}", "{BEH}", "{ACUTE}", "\\u{{200d}}", "\\u{{202e}}", "\\u{{2067}}", "\\u{{1f600}}" }}
            for _ = 1, 400 do
              local text = ""
              for _ = 1, math.random(0, 20) do text = text .. parts[math.random(#parts)] end
              local style = {{ size = 13, width = math.random(40, 90), outline = 1 }}
              local width, height = dio.measure_text(text, style)
              assert(width <= style.width + 13, text)
              local whole, _, lines = dio.measure_text(text, {{ size = 13 }})
              assert(select(3, dio.measure_text(text, {{ size = 13, width = whole }})) == lines, text)
              local offset = 0
              while offset < #text do
                local after = dio.caret_step(text, offset, 1)
                assert(after > offset and dio.caret_step(text, after, -1) == offset, text)
                offset = after
                local x, y = dio.caret_position(text, offset, style)
                assert(x > -0.01 and x < width + 0.01 and y >= 0 and y < height, text)
                assert(dio.caret_position(text, dio.caret_at(text, x, y + 1, style), style) == x, text)
              end
              c:text(text, 0, 0, style)
            end""")

    def test_measures_outlast_the_cache(self):
        self.write({"game.lua": game_lua("""for n = 1, 20000 do
              local text = ("A"):rep(n % 7) .. ("B"):rep(n % 11) .. (" "):rep(n % 13)
              local width = dio.measure_text(text, { size = 10, width = 1000 + n })
              assert(width == n % 7 * 10 + n % 11 * 5 + n % 13 * 5)
            end
            print(dio.measure_text(("A "):rep(32768), { size = 10, width = 25 }))""", FONTS)})
        self.assertEqual(self.output(), ["25.0\t163840.0\t16384"])


class Looks(TextTest):
    def test_colour_and_outline(self):
        picture = self.draw("""c:text("AA", 10, 10, { size = 20, color = "#f00", outline = 5, outline_color = "#00f" })
            c:text("A", 70, 10, { size = 20, color = "#f00", outline = 2, outline_color = "#00f", alpha = 0.5 })""")
        self.assertEqual([box_of(picture, color) for color in (RED, BLUE)], [(10, 10, 46, 26), (5, 5, 51, 31)])
        self.assertEqual([picture.getpixel(at) for at in ((25, 15), (28, 15), (5, 5), (75, 15), (69, 15))],
                         [RED, BLUE, BLACK, (128, 0, 0), (0, 0, 128)])

    def test_a_pixel_font_stays_hard_and_on_the_grid(self):
        picture = self.draw("""
            c:text("B", 10.3, 0.4, { font = "pixel", align = "center", outline = 1, outline_color = "#00f" })
            c:text("B", 30, 0, { font = "pixel", size = 30 })""")
        self.assert_shows(picture, (7, 3, 13, 9, BLUE), (8, 4, 12, 8), (30, 12, 42, 24))
        self.assertEqual(colors(self.draw('c:text("AVB", 0, 0, { font = "pixel", size = 13.7 })')), {BLACK, WHITE})

    def test_large_text_is_sharp(self):
        picture = self.draw('c:text("B", 10, -170, { size = 450 })', view=(220, 220))
        for box in box_of(picture, WHITE), picture.getbbox():
            self.assertLessEqual(max(abs(a - b) for a, b in zip(box, (10, 10, 190, 190))), 1)

    def test_text_and_shapes_end_no_batch(self):
        labels = """for i = 1, 5 do select(2, put(i * 15, 20 + i, {})):add(dio.Text, { text = i, outline = 1 }) end"""
        hud = """for i = 1, 5 do c:push(i, i)
            c:image("dot.png", 0, 0) c:text("A中" .. i, 0, 0) c:circle(9, 9, 4) c:pop() end"""
        self.write({"dot.png": self.draw("", view=(2, 2))})
        for filtering in "nearest", "smooth":
            self.write({"game.lua": hud_lua(hud, labels, f'{FONTS} filter = "{filtering}"')})
            self.assertEqual(self.stats()["draw_calls"], 2)


class InTheWorld(TextTest):
    def test_it_stands_on_its_actor_and_its_fields_are_live(self):
        start = """local actor = world:spawn(dio.Actor, { x = 50, y = 40, z = 5 })
            local text = actor:add(dio.Text, { text = "AA\\nA", size = 10, offset = { 0, -5 } })
            assert(table.concat({ text:screen_bounds() }, " ") == "40.0 10.0 20.0 20.0")"""
        self.assert_shows(self.draw("", start), (40, 10, 48, 18), (50, 10, 58, 18), (45, 20, 53, 28))
        changed = """text.text = 7; assert(text.text == "7" and text.font == "default" and text.align == "center")
            text.text, text.width, text.align, text.origin, text.color = "A B", 12, "right", { 0, 0 }, "#f00"
            text.size, text.font, text.x = nil, "pixel", 10; assert(text.size == 10)
            actor:add(dio.Text, { text = "A", visible = false })
            actor:add(dio.Text, { text = "A" }):destroy()"""
        self.assert_shows(self.draw("", f"{start} {changed}"), (60, 30, 68, 38, RED), (65, 44, 69, 48, RED))

    def test_it_is_drawn_for_the_zoom(self):
        picture = self.draw("", """world.camera.zoom = 4; world.camera:set_position(0, 0)
            world:spawn(dio.Actor):add(dio.Text, { text = "B", size = 2.5, origin = { 0, 0 } })""")
        self.assert_shows(picture, (50, 34, 54, 38))

    def test_it_turns_with_its_actor(self):
        picture = self.draw("", """world:spawn(dio.Actor, { x = 50, y = 10, rotation = math.pi / 2 })
            :add(dio.Text, { text = "AB", font = "pixel", origin = { 0, 0 }, align = "left" })""")
        self.assert_shows(picture, (42, 10, 50, 18), (42, 20, 46, 24))

    def test_it_sorts_as_a_sprite_does(self):
        def top(fields, after=""):
            return self.draw("", f"""local cover = select(2, put(50, 31, {{ color = "#0f0", width = 40, height = 30 }}))
                local text = world:spawn(dio.Actor, {{ x = 50, y = 30 }}):add(dio.Text, {{ text = "A", {fields} }})
                {after}""").getpixel((48, 22))
        keyed = """local Brain = dio.Brain:extend()
            function Brain:arrange(scene)
              local key = scene:reserve_sort_key(); text:always_in_front_of(key); cover:always_behind(key)
            end
            world:brain(Brain)"""
        self.assertEqual([top(""), top("layer = 1"), top("", "text.owner.y = 32"), top("alone = true", keyed)],
                         [GREEN, WHITE, WHITE, WHITE])

    def test_a_long_text_leaves_room_for_the_sprites_after_it(self):
        picture = self.draw("", """world:spawn(dio.Actor):add(dio.Text,
              { text = ("B"):rep(2000), size = 1, width = 50, origin = { 0, 0 }, outline = 0.2 })
            for x = 60, 90 do put(x, 50, { color = "#f00", width = 2, height = 2 }) end""")
        self.assertEqual(box_of(picture, RED), (59, 48, 91, 50))


class Faults(TextTest):
    def test_bad_fonts_name_their_file(self):
        latin = fonts.files()["fonts/latin.ttf"]
        self.write({"words.ttf": "letters", "empty.ttf": "", "cut.ttf": latin[:300], "web.ttf": b"wOFF" + latin})
        for font, message in {
            '"words.ttf"': "words.ttf: is damaged or is not a font", '"empty.ttf"': "empty.ttf: is damaged",
            '"cut.ttf"': "cut.ttf: is damaged", '"web.ttf"': "web.ttf: is a web font", '"fonts/latn.ttf"': "latin.ttf",
            '{ file = "fonts/both.ttc", face = 2 }': "fonts/both.ttc: has no face 2, expected 0 to 1",
            '{ file = "fonts/latin.ttf", pixel = 8 }': 'unknown font setting "pixel"',
            '{ "fonts/latin.ttf", pixel_size = 8 }': "write { file = ...", "12": "must be a path",
        }.items():
            self.write({"game.lua": game_lua("", f"fonts = {{ body = {font} }}")})
            self.assert_fails("game.lua: fonts.body: ", message)

    def test_a_damaged_font_is_drawn_or_refused(self):
        chance = random.Random(1)
        for number in range(120):
            data = bytearray(chance.choice(list(fonts.files().values())))
            for _ in range(6):
                data[chance.randrange(len(data))] = chance.randrange(256)
            self.write({f"{number}.ttf": bytes(data)})
        picture = self.draw(f"""for number = 0, 119 do
              local style = {{ font = number .. ".ttf", outline = 1 }}
              local drawn, message = pcall(c.text, c, "AVfiB{ACUTE}{BEH}中", 0, 0, style)
              assert(drawn or message:find(number .. ".ttf: ", 1, true), message)
            end""")
        self.assertIsNotNone(picture.getbbox())

    def test_wrong_arguments(self):
        self.assert_refuses({
            'c:text("A", 0, 0, { font = "pixle" })': 'did you mean "pixel"?',
            'c:text("A", 0, 0, { colour = "#fff" })': 'did you mean "color"?',
            'c:text("A", 0, 0, { size = 0 })': "size must be from 1 to 512, got 0",
            'c:text("A", 0, 0, { align = "centre" })': '"left", "center" or "right"',
            'c:text("A", 0 / 0, 0)': "x must be a number",
            'c:text(("A"):rep(65537), 0, 0)': "at most 65536 bytes",
            'for _ = 1, 17 do c:text(("\\n"):rep(65536), 0, 0) end': "a frame's canvas holds at most",
            'dio.caret_position("A", 2)': "offset must be from 0 to 1, got 2",
        })
        self.write({"game.lua": game_lua('world:spawn(dio.Actor):add(dio.Text, { text = {} })')})
        self.assert_fails("game.lua:2: text must be a string or a number")
