"""How actors and sprites become cards, and how brains key them. tests/unit/order has the sorter's own tests."""
from PIL import Image

from harness import GameTest, game_lua

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
HELPERS = """local R, G, B = "#f00", "#0f0", "#00f"
local function arranging(arrange) world:spawn(dio.Brain, { arrange = function(_, scene) arrange(scene) end }) end
local function key(scene, front, back)
  local k = scene:reserve_sort_key() front:always_in_front_of(k) back:always_behind(k)
end"""


class Order(GameTest):
    def front(self, code, at=(32, 28), frames=1):
        self.write({"game.lua": game_lua(code, before=HELPERS)})
        path = self.scratch / "shot.png"
        self.log = self.play("--screenshot", path, frames=frames).stderr
        with Image.open(path) as picture:
            return picture.convert("RGB").getpixel(at)

    def check_red_is_in_front(self, *scenes):
        for code in scenes:
            with self.subTest(code):
                self.assertEqual(self.front(code), RED)
                self.assertEqual(self.log, "")

    def test_a_hook_that_is_given_while_arranging_waits_for_the_next_frame(self):
        code = """local sprite, idle = put(32, 32, { color = R }), world:spawn(dio.Brain)
                  arranging(function() function idle.arrange() sprite.color = G end end)"""
        self.assertEqual([self.front(code, frames=frames) for frames in (1, 2)], [RED, GREEN])

    def test_cards(self):
        self.check_red_is_in_front(
            # Within a card the last added is in front, and the card moves as one.
            "local _, a = put(32, 32, { color = G }) a:add(dio.Sprite, { color = R })",
            "local _, a = put(32, 32, { color = G }) put(32, 32, { color = R }) a:add(dio.Sprite, { color = B })",
            # Age is the actor's, even when its slot is an older actor's.
            "local _, gone = put(0, 0) put(32, 32, { color = G }) gone:destroy() put(32, 32, { color = R })",
            "local _, a = put(32, 32, { color = R }) a:add(dio.Sprite, { color = G, flat = true })",
            "local _, a = put(32, 32, { color = R, layer = 1 }) a:add(dio.Sprite, { color = G }) put(32, 40)",
            # An offset moves the picture and not the card's y.
            "put(32, 33, { color = R }) put(32, 20, { color = G, offset = { 0, 20 } })",
            "put(32, 32, { color = R, flat = true, grounded = true }, 9) put(32, 32, { color = G, flat = true })",
            # Under a deck, and on it.
            "put(32, 60, { color = R, flat = true }, 32) put(32, 32, { color = G })",
            "put(32, 62, { color = R }, 32) put(32, 60, { color = G, flat = true }, 32)",
        )

    def test_a_cards_bounds_leave_out_transparent_margins(self):
        # Half way down the opaque part, the post is above the deck. Half way down the whole picture it is not.
        post = Image.new("RGBA", (8, 40))
        post.paste(RED + (255,), (0, 0, 8, 10))
        self.write({"post.png": post})
        self.check_red_is_in_front(
            "put(32, 64, { image = 'post.png' }) put(32, 70, { color = G, flat = true, height = 60 }, 30)")

    def test_keys(self):
        pair = "local s, a = put(32, 32, { color = R }) local _, b = put(32, 40, { color = G }) "
        self.check_red_is_in_front(
            pair + "arranging(function(scene) key(scene, a, b) end)",
            pair + "local _, c = put(32, 36, { color = B }) arranging(function(scene) scene:stack { b, c, a } end)",
            # With nothing upright, a mark holds for the flat card.
            pair + "s.flat = true arranging(function(scene) key(scene, a, b) end)",
            pair + "s.layer = 1 arranging(function(scene) key(scene, b, a) end)",
            # A mark holds for an actor's lone sprites too.
            pair + "s.alone = true a:add(dio.Sprite, { x = 20 }) arranging(function(scene) key(scene, a, b) end)",
        )

    def test_a_mark_leaves_an_upright_actors_shadow_alone(self):
        self.check_red_is_in_front("""
            local _, a = put(32, 32, { color = G, flat = true }) a:add(dio.Sprite, { x = 20 })
            local _, b = put(32, 32, { color = R }) arranging(function(scene) key(scene, a, b) end)""")

    def test_keys_start_again_and_marks_last_for_one_frame(self):
        code = """local _, a = put(32, 32, { color = R }) local _, b = put(32, 40, { color = G })
            arranging(function(scene)
              assert(scene:reserve_sort_key() == 1 and scene:reserve_sort_key() == 2)
              if world.time < 0.02 then key(scene, a, b) end
            end)"""
        self.assertEqual([self.front(code, frames=count) for count in (1, 2)], [RED, GREEN])

    def test_arms_swap_against_their_own_body(self):
        hero = """local _, body = put(32, 32, { color = G, visible = false })
            local near = body:add(dio.Sprite, { color = R, alone = true })
            local far = body:add(dio.Sprite, { color = B, alone = true })
            body:add(dio.Sprite, { color = G }) local _, head = put(32, 31, { width = 2, x = 6 }) """
        self.check_red_is_in_front(*(hero + f"arranging(function(scene) {marks} end)" for marks in (
            "scene:stack { far, body, near }",
            "scene:stack { body, far, near, head }",
            "scene:stack { body, head, far, near }",
            "key(scene, near, body) key(scene, body, far)",
            "key(scene, near, body) key(scene, far, body) key(scene, near, far)",
        )))
        self.assertEqual(self.front(hero + "arranging(function(scene) scene:stack { far, near, body } end)"), GREEN)
        self.assertEqual(self.log, "")

    def test_a_cycle_of_keys_is_reported_once_with_its_actors(self):
        for name in ("rock", "paper"):
            self.write({f"actors/{name}.lua": 'return require("diorama").Actor:extend()'})
        self.front("""
            local a, b = world:spawn("rock", { x = 32, y = 32 }), world:spawn("paper", { x = 32, y = 33 })
            a:add(dio.Sprite) b:add(dio.Sprite)
            arranging(function(scene) key(scene, a, b) key(scene, b, a) end)""", frames=10)
        self.assertEqual(self.log.count("cycle"), 1)
        self.assertRegex(self.log, "rock.* in front of paper")
        self.assertRegex(self.log, "paper.* in front of rock")

    def test_no_head_is_behind_its_body_in_a_thousand_frames_of_a_moving_crowd(self):
        # Each blue head wholly covers its red body, and stands behind it, so any red is a fault.
        source = game_lua("""
            world:set_bounds(0, 0, 160, 130)
            for x = 8, 152, 16 do put(x, 70, { color = "#040", flat = true, height = 32 }, 20) end
            for i = 1, 300 do
              local _, body = put(math.random(160), math.random(130), { color = R, width = 6, height = 6 }, i % 2 * 20)
              local mover = body:add(dio.Mover, { bounce = 1, solid = false })
              mover:set_velocity(math.random(-60, 60), math.random(-60, 60))
              local _, head = put(body.x, body.y - 3, { color = B, width = 10, height = 10, offset = { 0, 5 } }, body.z)
              head:attach_to(body)
              if i % 3 == 0 then
                body:find_components(dio.Sprite)[1].color = G
              elseif not self.options.unkeyed then
                arranging(function(scene) key(scene, head, body) end)
              end
            end""", before=HELPERS, view=(160, 120))
        self.write({"game.lua": source})
        red, blue = b"\xff\x00\x00\xff", b"\x00\x00\xff\xff"

        def frames(count, *options):
            pixels = self.drive(", ".join(["frame, grab 160 120"] * count), *options).stdout
            self.assertEqual(len(pixels), count * 160 * 120 * 4)
            colors = Image.frombytes("RGBA", (160, 120 * count), pixels).getcolors()
            return {bytes(color) for _, color in colors}
        self.assertIn(red, frames(1, "--level", "?unkeyed"))
        seen = frames(1000)
        self.assertIn(blue, seen)
        self.assertNotIn(red, seen)


class Overlay(GameTest):
    SCENE = game_lua("""
        local _, head = put(100, 50, { color = "#444" })
        put(104, 52, { color = "#444" })
        local _, body = put(108, 54, { color = "#444" })
        put(200, 50, { color = "#444", flat = true, width = 40 }) put(215, 50, { color = "#444" })
        put(300, 50, { color = "#444", flat = true, grounded = true })
        arranging(function(scene) key(scene, head, body) end)""", before=HELPERS, view=(640, 360))

    def test_it_shows_bounds_kinds_keys_and_cycles(self):
        self.write({"game.lua": self.SCENE})
        plain, picture = self.screenshot(), self.screenshot("--overlay", "order")
        self.assertEqual(plain.getpixel((180, 50)), (68, 68, 68))
        upright, flat, grounded, cycle = (picture.getpixel(at) for at in ((222, 36), (180, 50), (292, 50), (115, 52)))
        self.assertTrue(upright[2] > upright[1] > upright[0], upright)
        self.assertTrue(flat[1] > flat[0] == flat[2], flat)
        self.assertTrue(grounded[2] > grounded[0] > grounded[1], grounded)
        self.assertEqual(cycle, (255, 60, 60))
        self.assertTrue(any(r > 150 and g > 130 and b < 90 for r, g, b in picture.crop((92, 34, 106, 44)).getdata()))

    def test_it_says_which_line_ordered_two_chosen_sprites(self):
        self.write({"game.lua": self.SCENE})
        f5 = "key 62 1, key 62 0"
        for first, second, reason in [
            ("93 35", "115 53", "always_in_front_of a key that the other is always_behind (key 1)."),
            ("97 51", "115 53", "both are upright, and it has the greater y."),
            ("185 55", "220 36", "stands on the flat one"),
            ("185 55", "300 50", "do not overlap"),
        ]:
            with self.subTest(reason):
                acts = f"{f5}, frame, click {first}, frame, click {second}, frame"
                self.assertIn(reason, self.drive(acts, "--dev").stderr.decode())
        self.assertEqual(self.drive(acts).stderr, b"")
