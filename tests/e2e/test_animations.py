"""Animations defined in Lua, and the hooks that hear of them, as docs/graphics.md describes."""
from PIL import Image

from harness import GameTest, game_lua

BEFORE = """
local function tick() return math.floor(world.time * 60 + 0.5) end
local function say(kind) return function(_, name, sprite) print(tick(), kind, name, sprite.frame) end end
local Hearer = dio.Actor:extend()
Hearer.on_animation_event, Hearer.on_animation_loop, Hearer.on_animation_end = say "event", say "loop", say "end"
local ANIMATIONS = {
  walk = { frames = { 3, 2, 1 }, rate = 20, events = { "left", [3] = "right" } },
  bite = { frames = { 0, 1 }, rate = 30, loop = false, events = { [2] = "blow" } },
}
local function make(fields, class)
  local actor = world:spawn(class or Hearer)
  if not fields.image then fields.image, fields.tile, fields.animations = "hero.png", 4, ANIMATIONS end
  return actor:add(dio.Sprite, fields), actor
end
"""

WALK = ["1 event left 3", "6 event right 1", "9 loop walk 3", "9 event left 3", "15 event right 1"]


class Animations(GameTest):
    def setUp(self):
        super().setUp()
        frames = [{"filename": name, "frame": {"x": 4 * i, "y": 0, "w": 4, "h": 4}, "duration": 50}
                  for i, name in enumerate("abcd")]
        cels = [{"frame": 1, "data": "step"}, {"frame": 2, "color": "#ff0000ff"}, {"frame": 9, "data": "gone"}]
        meta = {"frameTags": [{"name": "sway", "from": 0, "to": 2, "direction": "pingpong"}],
                "layers": [{"name": "feet", "cels": cels}, {"name": "dust", "cels": [{"frame": 1, "data": "puff"}]}]}
        self.write({"hero.png": Image.new("RGB", (16, 4), "red"), "hero.json": {"frames": frames, "meta": meta}})

    def build(self, code):
        self.write({"game.lua": game_lua(code, before=BEFORE)})

    def heard(self, code, frames):
        self.build(code)
        return [line.replace("\t", " ") for line in self.output(frames=frames)]

    def test_events_loops_and_ends_come_in_their_tick_drawn_or_not(self):
        self.assertEqual(self.heard('make { animation = "walk" }', 16), WALK)
        self.assertEqual(self.play(frames=16).stdout.replace("\t", " ").splitlines(), WALK)
        self.assertEqual(self.heard('make { animation = "bite" }', 30), ["2 event blow 1", "4 end bite 1"])

    def test_none_is_missed_or_doubled_at_any_speed(self):
        lap = ["event left 3", "event right 1", "loop walk 3"]
        for speed, scale, frames in [(0.25, 1, 360), (1, 90, 1), (4.5, 1, 20), (900, 0.1, 1)]:
            heard = self.heard(f'world.time_scale = {scale}; make {{ animation = "walk", animation_speed = {speed} }}',
                               frames)
            self.assertEqual([line.split(" ", 1)[1] for line in heard], lap * 10 + lap[:1])

    def test_a_pause_is_silent(self):
        self.assertEqual(self.heard('world.paused = true; make { animation = "walk" }', 20), [])

    def test_a_sprite_that_nobody_hears_shows_the_same_frames(self):
        heard = self.heard("""local a, actor = make { animation = "walk", animation_speed = 3.7 }
                              local b = make({ animation = "walk", animation_speed = 3.7 }, dio.Actor)
                              function actor:tick() print("frames", a.frame, b.frame) end""", 50)
        pairs = {line for line in heard if line.startswith("frames")}
        self.assertEqual(pairs, {"frames 1 1", "frames 2 2", "frames 3 3"})

    def test_a_hook_may_change_restart_or_destroy(self):
        code = """local sprite, actor = make { animation = "walk", animation_speed = 9 }
                  function actor:on_animation_event(name) print(tick(), name); %s end"""
        self.assertEqual(self.heard(code % 'sprite.animation = "bite"', 5), ["1 left", "2 blow", "2 end bite 1"])
        self.assertEqual(self.heard(code % 'sprite:play("walk")', 3), ["1 left", "2 left", "3 left"])
        for change in ("self:destroy(); make({ animation = 'walk' }, dio.Actor)", "sprite.active = false",
                       "sprite.image = nil", "sprite.frame = 0", "sprite.animations = nil; collectgarbage()"):
            self.assertEqual(self.heard(code % change, 5), ["1 left"], change)

    def test_a_hook_may_destroy_one_whose_turn_is_to_come(self):
        self.assertEqual(self.heard("""local _, first = make { animation = "bite" }
                                       local _, second = make { animation = "bite" }
                                       function first:on_animation_event() second:destroy() end""", 9),
                         ["4 end bite 1"])

    def test_a_hook_that_is_given_later_hears_from_then_on(self):
        self.assertEqual(self.heard("""local _, actor = make({ animation = "walk" }, dio.Actor)
                                       actor:after(7 / 60, function() actor.on_animation_event = say "event" end)""",
                                    16), WALK[3:])

    def test_an_offset_skips_what_lies_before_but_never_the_end(self):
        self.assertEqual(self.heard('print(make { animation = "walk", animation_time = 0.4 }.frame)', 4),
                         ["1", "3 loop walk 3", "3 event left 3"])
        self.assertEqual(self.heard('make {}:play("bite", 5)', 4), ["1 end bite 1"])

    def test_carrying_the_time_over_doubles_nothing(self):
        self.assertEqual(self.heard("""local sprite, actor = make { animation = "walk" }
                                       function actor:tick() sprite:play("walk", sprite.animation_time) end""", 16),
                         WALK)

    def test_cels_name_events_and_lua_amends_a_tag(self):
        self.assertEqual(self.heard('make { image = "hero.json", animation = "sway" }', 12),
                         ["3 event step 1", "3 event puff 1", "9 event step 1", "9 event puff 1", "12 loop sway 0"])
        amended = '{ sway = { rate = 60, loop = false, events = { [4] = "back" } } }'
        heard = self.heard(f'make {{ image = "hero.json", animation = "sway", animations = {amended} }}', 12)
        self.assertEqual(heard[2:], ["3 event step 1", "3 event puff 1", "3 event back 1", "4 end sway 1"])

    def test_frames_by_name_last_as_the_sheet_says_and_follow_a_change_of_image(self):
        self.write({"other.json": {"frames": {name: {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}} for name in "da"},
                                   "meta": {"image": "hero.png"}}})
        heard = self.heard("""local sprite, actor = make { image = "hero.json", animation = "nod",
                                                           animations = { nod = { frames = { "d", "a" } } } }
                              actor:after(7 / 60, function() sprite.image = "other.json" end)""", 19)
        self.assertEqual(heard, ["6 loop nod 3", "19 loop nod 0"])

    def test_what_is_heard_cannot_be_changed_while_drawing(self):
        self.build("""local sprite = make { animation = "walk" }
                      local Brain = dio.Brain:extend(); function Brain:arrange() sprite.animation = "bite" end
                      world:brain(Brain)""")
        self.assert_fails("game.lua:3:", "changing an animation that its actor has hooks for", options=())

    def test_mistakes_are_named(self):
        cases = {
            "{ a = { frames = { 4 } } }": 'animation "a": hero.png: frame 4 is outside the sheet',
            "{ a = { frames = { 0.5 } } }": "a frame must be a whole number",
            "{ a = { frames = {} } }": 'the frames of animation "a" must be a list',
            "{ a = { 0, 1 } }": "unknown animation field 1",
            "{ a = {} }": 'animation "a": lists no frames, and hero.png: has no animation named "a"',
            "{ a = { frames = { 0 }, rate = 0 } }": 'the rate of animation "a" must be from 0.001 to 1000',
            "{ a = { frames = { 0 }, events = { [2] = 'x' } } }": "has an event at 2, expected 1 to 1",
            "{ a = { frames = { 0 }, events = { [0] = 'x' } } }": "by their place in it, from 1",
            "ANIMATIONS, animation = 'wlak'": 'did you mean "walk"',
            "ANIMATIONS, animation_time = 1": "this Sprite has no animation",
        }
        for animations, message in cases.items():
            with self.subTest(animations):
                self.build(f'make {{ image = "hero.png", tile = 4, animations = {animations} }}')
                self.assert_fails("game.lua:", message)
