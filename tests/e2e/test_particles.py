"""Each promise of docs/graphics.md about particles, read from the pixels that the real program draws."""
from PIL import Image

from harness import GameTest, game_lua
from test_height import LEGEND, SCENERY, layer

BLACK, WHITE, RED, GREEN, BLUE = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 255, 0), (0, 0, 255)
DECK = layer(".... .... .==. .==.", "z = 24")  # Drawn over y 32 to 64, and so above the ground at y 56 to 88.
WALL = layer(" ".join(["....I"] * 8))  # From x 64 to 80.


def strip(*colors, side=4):
    picture = Image.new("RGB", (side * len(colors), side))
    for i, color in enumerate(colors):
        picture.paste(color, (i * side, 0, (i + 1) * side, side))
    return picture


def box_of(picture, color):
    """Around the pixels of one colour, or None."""
    mask = Image.new("1", picture.size)
    mask.putdata([pixel == color for pixel in picture.getdata()])
    return mask.getbbox()


class ParticleTest(GameTest):
    def build(self, code, *layers):
        """The code has `me`, an actor to run timers on."""
        level = f"level = {{ grid = 16, width = 128, height = 128, {LEGEND}, layers = {{ {', '.join(layers)} }} }}"
        self.write({"game.lua": game_lua("local me = world:spawn(dio.Actor); " + code, level, view=(128, 128))})

    def shot(self, code, *layers, frames=1):
        self.build(code, *layers)
        return self.screenshot(frames=frames)

    def box(self, code, *layers, frames=1):
        return box_of(self.shot(code, *layers, frames=frames), WHITE)


class Order(ParticleTest):
    def test_smoke_goes_under_a_bridge_and_over_it(self):
        for y, z, color in [(60, 10, SCENERY), (80, 30, WHITE)]:
            picture = self.shot(f"world:burst({{ size = 8 }}, 32, {y}, {z})", DECK)
            self.assertEqual(picture.getpixel((32, 50)), color)

    def test_blood_lands_on_a_deck_and_beside_it_on_the_road(self):
        picture = self.shot("""for x, color in pairs { [32] = "#f00", [64] = "#00f" } do
                                 world:burst({ gravity = 900, life = 9, color = color }, x, 70, 60) end
                               world:burst({ gravity = 900, life = 9 }, 32, 80, 20)""", DECK, frames=40)
        self.assertEqual([box_of(picture, color) for color in (RED, BLUE, WHITE)],
                         [(31, 45, 33, 47), (63, 69, 65, 71), (31, 79, 33, 81)])

    def test_sparks_pass_behind_a_tree_and_in_front_of_it(self):
        for y, z, color in [(44, 20, SCENERY), (52, 28, WHITE)]:
            picture = self.shot(f"world:burst({{}}, 24, {y}, {z})", layer(".T .T .I"))
            self.assertEqual(picture.getpixel((24, 24)), color)

    def test_what_lies_on_a_floor_is_under_whoever_stands_there_unless_its_layer_is_higher(self):
        for effect, z, color in [("gravity = 900", 9, RED), ("flat = true, grounded = true", 9, RED), ("", 0, WHITE),
                                 ("flat = true, layer = 1", 0, WHITE)]:
            picture = self.shot(f"""put(32, 30, {{ color = "#f00" }})
                                    world:burst({{ size = 16, {effect} }}, 32, 32, {z})""", frames=20)
            self.assertEqual([picture.getpixel((32, y)) for y in (27, 35)], [color, WHITE], effect)

    def test_decals_pile_up_in_order_under_flat_sprites(self):
        picture = self.shot("""put(40, 32, { flat = true, color = "#00f" })
                               world:burst({ flat = true, size = 16 }, 24, 34)
                               world:burst({ flat = true, size = 16, color = "#f00" }, 30, 30)""")
        self.assertEqual([picture.getpixel((x, 32)) for x in (18, 26, 34)], [WHITE, RED, BLUE])

    def test_the_overlay_names_them(self):
        self.write({"dot.png": strip(RED)})
        self.build('world:burst({ image = "dot.png", size = 16 }, 20, 20); world:burst({ size = 16 }, 20, 30, 6)')
        said = self.drive("frame, click 20 20, frame, click 20 20, frame, frame", "--overlay", "order").stderr.decode()
        self.assertIn("particle 2 (upright, y 30, z 6, layer 0) belongs in front of particle 1 of dot.png", said)

    def test_they_share_a_batch_with_sprites(self):
        self.write({"dot.png": strip(RED)})
        code = """for y = 10, 100 do put(50, y, {}) %s end"""
        self.build(code % "")
        alone = self.stats()
        self.build(code % 'world:burst({ image = "dot.png", blend = y % 2 == 0 and "additive" or nil }, 50, y + 0.5)')
        mixed = self.stats()
        self.assertEqual((mixed["draw_calls"], mixed["sprites"]), (alone["draw_calls"], alone["sprites"] + 91))


class Motion(ParticleTest):
    def test_speed_direction_and_rise(self):
        self.assertEqual(self.box("world:burst({ speed = 60, spread = 0, direction = 1, rise = 20 }, 20, 20, 0, "
                                  "math.pi / 2 - 1)", frames=30), (19, 39, 21, 41))

    def test_drag_slows_it_to_a_stop(self):
        left = self.box("world:burst({ speed = 200, spread = 0, drag = 5, life = 9 }, 20, 20)", frames=120)[0]
        self.assertAlmostEqual(left + 1, 20 + 200 / 5, delta=2)

    def test_a_bounce_keeps_its_share_of_speed_and_ends_at_rest(self):
        code = "world:burst({ gravity = 800, bounce = 0.5, life = 9 }, 20, 110, 100)"
        self.assertAlmostEqual(self.box(code, frames=45)[1] + 1, 110 - 25, delta=2)
        self.assertEqual(self.box(code, frames=120), (19, 109, 21, 111))

    def test_walls_stop_a_solid_one_however_fast(self):
        code = "world:burst({ speed = 3000, spread = 0, solid = %s }, 10, 60)"
        self.assertEqual(self.box(code % "true", WALL, frames=2), (63, 59, 64, 61))
        self.assertEqual(self.box(code % "false", WALL, frames=2), (109, 59, 111, 61))

    def test_it_glances_off_a_wall(self):
        box = self.box("world:burst({ speed = 60 * 2^0.5, direction = math.pi / 4, spread = 0, bounce = 1 }, 44, 20)",
                       WALL, frames=40)
        self.assertAlmostEqual(box[0] + 1, 44, delta=2)
        self.assertAlmostEqual(box[1] + 1, 60, delta=1)

    def test_a_deck_is_a_ceiling(self):
        self.assertEqual(self.box("world:burst({ rise = 300, gravity = 300, life = 9 }, 32, 80)", DECK, frames=150),
                         (31, 79, 33, 81))

    def test_it_comes_to_rest_on_stairs(self):
        stairs = layer("... .== .== .== .==", 'stairs = "east", rise = 16')
        self.assertEqual(self.box("world:burst({ gravity = 900 }, 32, 50, 40)", stairs, frames=40), (31, 41, 33, 43))

    def test_a_splash_takes_its_place(self):
        picture = self.shot('world:burst({ gravity = 900, splash = { color = "#f00", size = 6 } }, 32, 70, 60)',
                            DECK, frames=30)
        self.assertEqual((box_of(picture, RED), box_of(picture, WHITE)), ((29, 43, 35, 49), None))

    def test_in_a_side_view_it_falls_down_the_screen_onto_a_platform(self):
        box = self.box("world.side_view = true; world:burst({ gravity = 900, bounce = 0.3, life = 9 }, 24, 10)",
                       layer("... ... ... III"), frames=90)
        self.assertEqual(box, (23, 47, 25, 48))

    def test_areas_and_a_fan(self):
        self.assertEqual(self.box("world:burst({ area = { 40, 10 }, count = 2000 }, 64, 64)"), (43, 58, 85, 70))
        disc = self.shot("world:burst({ area = 30 }, 64, 64, 0, 0, 9000)")
        self.assertEqual([disc.getpixel(at) for at in [(64, 64), (92, 64), (88, 88)]], [WHITE, WHITE, BLACK])
        fan = self.box("world:burst({ speed = 60, spread = math.pi, count = 500 }, 64, 64)", frames=30)
        self.assertEqual(fan, (63, 33, 95, 95))


class Looks(ParticleTest):
    def test_size_color_and_alpha_over_life(self):
        picture = self.shot("""world:burst({ size = 10, over_life = { size = { 1, 3 }, color = { "#f00", "#00f" },
                                             alpha = { 1, 0.5, 0 } } }, 64, 64)""", frames=30)
        self.assertEqual(picture.getbbox(), (54, 54, 74, 74))
        for channel, expected in zip(picture.getpixel((64, 64)), (64, 0, 64)):
            self.assertAlmostEqual(channel, expected, delta=3)

    def test_additive_ones_add_up(self):
        picture = self.shot('world:burst({ color = "#402010", blend = "additive", count = 3 }, 64, 64)')
        self.assertEqual(picture.getpixel((64, 64)), (192, 96, 48))

    def test_an_animation_is_played_once_over_a_life(self):
        frames = [{"frame": {"x": 4 * i, "y": 0, "w": 4, "h": 4}, "duration": ms, "filename": str(i)}
                  for i, ms in enumerate((100, 300, 100))]
        self.write({"fx.png": strip(RED, GREEN, BLUE),
                    "fx.json": {"frames": frames, "meta": {"frameTags": [{"name": "puff", "from": 0, "to": 2}]}}})
        for effect, moments in [('image = "fx.json", animation = "puff"', (5, 23, 25, 31)),
                                ('image = "fx.png", tile = 4, over_life = { frame = { 0, 1, 2 } }', (19, 21, 41, 61))]:
            self.build(f"world:burst({{ {effect} }}, 64, 64)")
            self.assertEqual([self.screenshot(frames=n).getpixel((64, 64)) for n in moments], [RED, GREEN, BLUE, BLACK])

    def test_each_takes_one_of_a_list_of_frames(self):
        self.write({"fx.png": strip(RED, GREEN, BLUE)})
        shot = self.shot('world:burst({ image = "fx.png", tile = 4, frame = { 0, 2 }, area = 50 }, 64, 64, 0, 0, 30)')
        self.assertEqual({color for _, color in shot.getcolors()}, {BLACK, RED, BLUE})

    def test_aligned_and_spinning_ones_turn(self):
        self.write({"fx.png": strip(RED, BLUE)})
        for effect, blue in [("aligned = true, spread = 0, direction = math.pi / 2", (62, 64, 66, 68)),
                             ("aligned = true, rise = 20", (62, 50, 66, 54)), ("spin = 2 * math.pi", (60, 62, 64, 66))]:
            picture = self.shot(f'world:burst({{ image = "fx.png", {effect} }}, 64, 64)', frames=30)
            self.assertEqual(box_of(picture, BLUE), blue, effect)


class Emitters(ParticleTest):
    @staticmethod
    def lit(picture, y=20):
        return [x for x in range(128) if picture.getpixel((x, y)) == WHITE]

    def test_it_emits_evenly_along_its_path_to_the_very_end_and_its_particles_outlive_it(self):
        picture = self.shot("""local a = world:spawn(dio.Actor, { x = 0.5, y = 20.5, tick = function(a)
                                 a.x = a.x + 40; if a.x > 100 then a:destroy() end end })
                               a:add(dio.Emitter, { effect = { size = 1 }, rate = 240 })""", frames=6)
        self.assertEqual(self.lit(picture), list(range(0, 120, 10)))

    def test_live_fields_and_bursts(self):
        picture = self.shot("""local e = me:add(dio.Emitter, { effect = { size = 1, speed = 60, spread = 0, life = 9 },
                                                               y = 20.5, x = 0.5, rate = 6 })
                               me:after(25 / 60, function() e.active = false end)
                               me:after(50 / 60, function() e.rate, e.active, e.x, e.rotation = 0, true, 120.5, math.pi
                                                            e:burst() end)""", frames=60)
        self.assertEqual(self.lit(picture), [40, 50, 60, 110])


class Time(ParticleTest):
    MOVING = "world:burst({ speed = 60, spread = 0, life = 9 }, 20, 20); "

    def test_they_follow_pause_and_time_scale(self):
        self.assertEqual(self.box(self.MOVING + "world.time_scale = 0.5", frames=20)[0], 29)
        pause = "me:after(5 / 60, function() world.paused = true end)"
        self.assertEqual(self.box(self.MOVING + pause, frames=20)[0], 24)

    def test_they_end_at_travel(self):
        code = "if not world.instance.been then world.instance.been = true; %s me:after(0.1, function() %s end) end"
        self.assertIsNotNone(self.box(code % (self.MOVING, ""), frames=20))
        self.assertIsNone(self.box(code % (self.MOVING, 'world:travel("")'), frames=20))

    def test_a_seed_gives_one_picture_and_the_game_its_own_numbers(self):
        self.build("world:burst({ speed = { 0, 99 }, count = { 50, 90 } }, 64, 64); print(math.random(1 << 40))")
        self.assertEqual(self.screenshot(frames=9), self.screenshot(frames=9))
        self.assertNotEqual(self.screenshot(frames=9), self.screenshot("--seed", 2, frames=9))
        self.assertEqual(self.play().stdout.splitlines(), self.output())

    def test_past_the_limit_the_oldest_give_way(self):
        code = """world:burst({ color = "#f00" }, 10, 10); world:burst({}, 20, 20)
                  for _, count in ipairs { %s } do world:burst({}, -500, 0, 0, 0, count) end
                  world:burst({ color = "#00f" }, 30, 30)"""
        for counts, left in [("262142", {WHITE, BLUE}), ("262144, 262144, 5", {BLUE})]:
            self.assertEqual({color for _, color in self.shot(code % counts).getcolors()} - {BLACK}, left)


class Faults(ParticleTest):
    def test_the_most_extreme_values_and_effects_that_are_thrown_away(self):
        self.write({"fx.png": strip(RED, BLUE)})
        self.build("""world.time_scale = 100
                      local function any() return ({ -1e6, -1, 0, 1e-30, 1e6 })[math.random(5)] end
                      me:every(0, function() for _ = 1, 50 do
                        local effect = { image = "fx.png", life = { 0.001, 3600 }, speed = any(), rise = any(),
                          gravity = any(), spin = any(), z = any(), size = math.abs(any()), drag = math.abs(any()),
                          bounce = math.random(0, 1), splash = math.random(2) == 1 and { count = 2 } or nil }
                        world:burst(effect, any() * 1000, any(), any(), any())
                        local actor = world:spawn(dio.Actor, { scale = any(), life_span = 2 })
                        actor:add(dio.Emitter, { effect = effect, x = any(), y = 60, rate = 2 })
                      end world.side_view = math.random(2) == 1; collectgarbage() end)""", DECK, WALL)
        self.assertEqual(self.play(frames=12).stderr, "")

    def test_mistakes_are_named_at_their_line_drawn_or_not(self):
        self.write({"fx.png": strip(RED, BLUE)})
        cases = {
            "world:burst({ sped = 1 }, 0, 0)": 'unknown effect field "sped"; did you mean "speed"',
            "world:burst({ over_life = { colour = {} } }, 0, 0)": 'did you mean "color"',
            "world:burst(nil, 0, 0)": "an effect must be a table",
            "world:burst({}, 0)": "y must be a number",
            "world:burst({}, 0, 0, 0, 0, 1e7)": "count must be from 0 to 262144",
            "world:burst({ count = 1.5 }, 0, 0)": "count must be a whole number",
            "world:burst({ life = { 1 } }, 0, 0)": "life must be a number, or two",
            "world:burst({ life = 0 }, 0, 0)": "life must be from 0.001 to 3600",
            "world:burst({ speed = { 1, 0 / 0 } }, 0, 0)": "speed must be a number",
            "world:burst({ over_life = { alpha = 1 } }, 0, 0)": "over_life.alpha must be a list of 1 to 64",
            'world:burst({ image = "none.png" }, 0, 0)': "none.png",
            'world:burst({ image = "fx.png", tile = 4, frame = { 0, 2 } }, 0, 0)': "frame 2 is outside the sheet",
            'world:burst({ animation = "puff" }, 0, 0)': "this effect has no image",
            "local e = {}; e.splash = e; world:burst(e, 0, 0)": "a splash cannot have a splash",
            "me:add(dio.Emitter, { rate = -1 })": "rate must be from 0",
            "me:add(dio.Emitter, { efect = {} })": 'did you mean "effect"',
            "local e = me:add(dio.Emitter); e:destroy(); e:burst()": "was destroyed",
        }
        for code, message in cases.items():
            with self.subTest(code):
                self.build(code)
                self.assert_fails("game.lua:2:", message)
        self.assertEqual(self.assert_fails(options=()), self.assert_fails())
