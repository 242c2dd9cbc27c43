"""Plays the sample game, through a copy that has one more mode to watch and steer it."""
import shutil
import subprocess
import sys
from collections import namedtuple

from PIL import Image

from harness import ROOT, GameTest, run

CROSSING = ROOT / "scripts/games/crossing"

# Nothing in the town has the colour of either hero's hat.
RED_HAT, BLUE_HAT = (0xEE, 0x30, 0x38), (0x2C, 0x8C, 0xF8)
WEST, EAST, NORTH, SOUTH, DECK_HEIGHT = 272, 672, 304, 352, 40

PROBE = """
local dio = require "diorama"
local Festival = dio.class("festival")
local Probe = Festival:extend()

function Probe:post_login(controller)
  Festival.post_login(self, controller)
  if controller.player.index > 1 then
    return
  end
  local world, hero = self.world, controller.pawn
  self:every(0, function() print(hero.x, hero.y, hero.z, world.state.gathered, world.state.match_state) end)
  local function push(dx, dy)
    world:brain(dio.Brain, 1):drive(controller)
    controller.input:set_axis("move", dx, dy)
  end
  local function clear_crowd()
    for _, person in ipairs(world:find("townsperson")) do person:destroy() end
  end
  self:start(function() %s end)
end

return Probe
"""

Tick = namedtuple("Tick", "x y z gathered match_state")


def count(picture, color):
    return list(picture.getdata()).count(color)


class CrossingTest(GameTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(CROSSING, self.game, dirs_exist_ok=True)

    def probe(self, task="", url=""):
        """The options for a run in which `task` has `world`, `hero`, `push(dx, dy)` and `clear_crowd()`."""
        self.write({"modes/probe.lua": PROBE % task})
        return "--level", "?game=probe" + url

    def ticks(self, options, frames):
        rows = [line.split("\t") for line in self.output(*options, frames=frames)]
        return [Tick(*map(float, row[:4]), row[4]) for row in rows]

    def milestones(self):
        """The first frames at which the demo's hero is under the deck, past it, on the stairs, on it, and beyond."""
        route = enumerate(self.ticks(self.probe(url="?demo"), 700), 1)
        return [next(frame for frame, at in route if reached(at)) for reached in (
            lambda at: at.z == 0 and WEST < at.x < EAST and NORTH < at.y < NORTH + 8,
            lambda at: at.z == 0 and at.y < NORTH - DECK_HEIGHT,
            lambda at: at.z == DECK_HEIGHT / 2,
            lambda at: at.z == DECK_HEIGHT and at.x > 400,
            lambda at: at.z == 0 and at.x > EAST,
        )]

    def test_the_bundled_game_starts_with_the_hero_in_view(self):
        path = self.scratch / "first.png"
        result = run("--seed", 1, "--frames", 1, "--screenshot", path)
        self.assertEqual(result.returncode, 0, result.stderr)
        with Image.open(path) as picture:
            self.assertEqual(picture.size, (480, 270))
            self.assertGreater(count(picture.convert("RGB"), RED_HAT), 10)

    def test_the_demo_goes_under_the_bridge_and_up_and_over_it(self):
        under, *in_the_open = self.milestones()
        options = self.probe("clear_crowd()", "?demo")
        self.assertEqual(count(self.screenshot(*options, frames=under), RED_HAT), 0)
        for frame in in_the_open[:3]:
            with self.subTest(frame=frame):
                self.assertGreater(count(self.screenshot(*options, frames=frame), RED_HAT), 10)

    def test_the_crowded_bridge_is_drawn_on_the_fast_path(self):
        for frame in self.milestones()[:4]:
            with self.subTest(frame=frame):
                stats = self.stats(*self.probe("world.instance.players[1].hud.visible = false", "?demo"), frames=frame)
                self.assertEqual((stats["draw_calls"], stats["fallback_cards"]), (1, 0))

    def test_the_keys_form_no_cycle_as_he_turns(self):
        turn = "for _, way in ipairs { {1, 0}, {0, 1}, {-1, 0}, {0, -1} } do push(way[1], way[2]); dio.wait(0.1) end"
        self.assertEqual(self.play("--screenshot", self.scratch / "shot.png", *self.probe(turn), frames=30).stderr, "")

    def test_the_demo_climbs_a_step_at_a_time_wins_and_starts_again(self):
        route = self.ticks(self.probe(url="?demo"), 3400)
        self.assertEqual(max(abs(after.z - before.z) for before, after in zip(route, route[1:])), 4)
        self.assertEqual((route[-1].gathered, route[-1].match_state), (7, "over"))
        self.assertLess(len(route), 3400, "the probe ends with its level")

    def test_what_stops_the_hero(self):
        for name, start, way, (x, y, z) in (
            ("the river", (424, 380, 0), (1, 0), (450, 380, 0)),
            ("a pier, from under the deck", (400, 320, 0), (-1, 0), (374, 320, 0)),
            ("a pier, from the south", (440, 362, 0), (0, -1), (440, 355, 0)),
            ("the side of the stairs", (310, 290, 0), (0, 1), (310, 301, 0)),
            ("the north railing", (400, 328, 40), (0, -1), (400, 310, 40)),
            ("the south railing", (480, 328, 40), (0, 1), (480, 346, 40)),
            ("the stairs' railing", (308, 328, 20), (0, 1), (308, 346, 20)),
            ("a house", (306, 270, 0), (0, -1), (306, 251, 0)),
            ("a trunk", (420, 233, 0), (1, 0), (451, 233, 0)),
            ("the edge of the map", (400, 620, 0), (0, 1), (400, 640, 0)),
        ):
            with self.subTest(name):
                end = self.ticks(self.probe(f"hero:teleport{start}; push{way}"), 90)[-1]
                self.assertAlmostEqual(end.x, x, delta=1.5)
                self.assertAlmostEqual(end.y, y, delta=1.5)
                self.assertEqual(end.z, z)

    def test_a_lantern_is_not_gathered_through_the_deck(self):
        for z, gathered in ((DECK_HEIGHT, 0), (0, 1)):
            self.assertEqual(self.ticks(self.probe(f"hero:teleport(400, 345, {z})"), 10)[-1].gathered, gathered)

    def test_walkers_keep_passing_over_and_under_the_bridge(self):
        census = f"""
            dio.wait(60)
            local over, under = 0, 0
            for _, walker in ipairs(world:find("walker")) do
              local floor = world:floor_below(walker.x, walker.y, {DECK_HEIGHT})
              local on_road = math.abs(walker.x - 400) < 28 and walker.z == 0
              assert(on_road or (walker.z >= floor - 0.01 and walker.z <= floor + 4.01), "a walker left the floor")
              over = over + (walker.z > 0 and 1 or 0)
              under = under + (on_road and math.abs(walker.y - 328) < 100 and 1 or 0)
            end
            print("census", over, under)
        """
        lines = self.output(*self.probe(census), frames=3610)
        over, under = next(map(int, line.split()[1:]) for line in lines if line.startswith("census"))
        self.assertGreater(over, 3)
        self.assertGreater(under, 1)

    def test_a_second_player_splits_the_screen(self):
        press = 'world.instance:on_press("keyboard", "2"); dio.wait(0)'
        for name, task, url, is_split in (
            ("by the URL", "", "?players=2", True),
            ("by a key", press, "", True),
            ("and leaves by it", press, "?players=2", False),
        ):
            with self.subTest(name):
                picture = self.screenshot(*self.probe("clear_crowd(); dio.wait(0); " + task, url), frames=5)
                for half in ((0, 0, 240, 270), (240, 0, 480, 270)):
                    self.assertEqual(count(picture.crop(half), BLUE_HAT) > 10, is_split)

    def test_the_art_is_what_its_generator_draws(self):
        drawn = self.scratch / "art"
        subprocess.run([sys.executable, "-B", "-m", "tools.crossing_art", drawn], cwd=ROOT, check=True)
        kept = sorted((CROSSING / "art").iterdir())
        self.assertEqual([path.name for path in kept], sorted(path.name for path in drawn.iterdir()))
        for path in kept:
            if path.suffix == ".png":
                # Pixels, since another zlib may pack the same ones differently.
                with Image.open(path) as old, Image.open(drawn / path.name) as new:
                    self.assertTrue(old.tobytes() == new.tobytes(), path.name)
            else:
                self.assertEqual(path.read_text(), (drawn / path.name).read_text())
