"""Plays the sample game, through a copy that has one more mode to watch and steer it."""
import shutil
import subprocess
import sys
from collections import defaultdict, namedtuple
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageDraw

from harness import ROOT, GameTest, run

CROSSING = ROOT / "scripts/games/crossing"

# Nothing in the town has the colour of either hero's hat.
RED_HAT, BLUE_HAT = (0xEE, 0x30, 0x38), (0x2C, 0x8C, 0xF8)
WEST, EAST, NORTH, SOUTH, STAIRS, DECK_HEIGHT = 256, 688, 304, 352, 96, 48
BANK_TILES = 64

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


def obstacles_on_the_ground():
    """A mask of the open water, the piers, the stairs and the scenery's shapes, read without the engine's help."""
    town = ElementTree.parse(CROSSING / "levels/town.tmx")
    scenery = ElementTree.parse(CROSSING / "tilesets/scenery.tsx")
    first_ids = {Path(each.get("source")).stem: int(each.get("firstgid")) for each in town.iterfind("tileset")}

    def box(shape):
        return [float(shape.get(key)) for key in ("x", "y", "width", "height")]

    boxes = [(x, NORTH, STAIRS, SOUTH - NORTH) for x in (WEST, EAST - STAIRS)]
    boxes += map(box, town.iterfind(".//objectgroup[@name='Piers']/object"))
    for cell, tile in enumerate(town.findtext(".//layer[@name='River']/data").split(",")):
        if int(tile) >= first_ids["water"] + BANK_TILES:
            boxes.append((cell % 60 * 16, cell // 60 * 16, 16, 16))
    for thing in town.iterfind("objectgroup[@name='Scenery']/object"):
        middle, bottom, width, height = box(thing)
        shapes = scenery.iterfind(f"tile[@id='{int(thing.get('gid')) - first_ids['scenery']}']/objectgroup/object")
        boxes += [(middle - width / 2 + x, bottom - height + y, *size) for x, y, *size in map(box, shapes)]

    mask = Image.new("1", (960, 640))
    for x, y, width, height in boxes:
        ImageDraw.Draw(mask).rectangle((x, y, x + width - 1, y + height - 1), 1)
    return mask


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

    def test_the_game_starts_with_the_hero_in_view(self):
        path = self.scratch / "first.png"
        result = run(CROSSING, "--seed", 1, "--frames", 1, "--screenshot", path)
        self.assertEqual(result.returncode, 0, result.stderr)
        with Image.open(path) as picture:
            self.assertEqual(picture.size, (480, 270))
            self.assertGreater(count(picture.convert("RGB"), RED_HAT), 10)

    def test_what_hides_the_hero(self):
        for name, place, is_seen in (
            ("under the deck", (400, 310, 0), False),
            ("behind the bridge", (400, 290, 0), False),
            ("behind the stairs", (320, 298, 0), False),
            ("behind a house", (306, 190, 0), False),
            ("behind a tree", (780, 210, 0), False),
            ("north of the bridge", (400, 250, 0), True),
            ("before a pier", (448, 356, 0), True),
            ("before a tree", (780, 232, 0), True),
            ("on the stairs, by their north railing", (300, 307, 28), True),
            ("on the deck, over the road", (400, 310, DECK_HEIGHT), True),
            ("on the deck, by its south railing", (480, 346, DECK_HEIGHT), True),
        ):
            with self.subTest(name):
                hat = count(self.screenshot(*self.probe(f"clear_crowd(); hero:teleport{place}"), frames=2), RED_HAT)
                self.assertTrue(hat > 10 if is_seen else hat == 0, f"{hat} pixels of his hat show")

    def test_the_crowd_costs_no_draw_call_and_is_sorted_on_the_fast_path(self):
        crowded, empty = (self.stats(*self.probe(task), frames=3) for task in ("", "clear_crowd()"))
        self.assertGreater(crowded["sprites"], empty["sprites"] + 100)
        self.assertEqual((crowded["draw_calls"], crowded["fallback_cards"]), (empty["draw_calls"], 0))

    def test_the_keys_form_no_cycle_as_he_turns(self):
        turn = "for _, way in ipairs { {1, 0}, {0, 1}, {-1, 0}, {0, -1} } do push(way[1], way[2]); dio.wait(0.1) end"
        self.assertEqual(self.play("--screenshot", self.scratch / "shot.png", *self.probe(turn), frames=30).stderr, "")

    def test_the_demo_goes_under_the_bridge_and_over_it_wins_and_starts_again(self):
        route = self.ticks(self.probe(url="?demo"), 2700)
        heights = [at.z for at in route if 368 < at.x < 432 and NORTH < at.y < SOUTH]
        self.assertEqual([z for z, _ in groupby(heights)], [0, DECK_HEIGHT])
        self.assertEqual(max(abs(after.z - before.z) for before, after in zip(route, route[1:])), 4)
        self.assertEqual((route[-1].gathered, route[-1].match_state), (7, "over"))
        self.assertLess(len(route), 2700, "the probe ends with its level")

    def test_what_stops_the_hero(self):
        for name, start, way, (x, y, z) in (
            ("the river", (424, 380, 0), (1, 0), (450, 380, 0)),
            ("a pier, from under the deck", (400, 320, 0), (-1, 0), (374, 320, 0)),
            ("a pier, from the south", (440, 362, 0), (0, -1), (440, 355, 0)),
            ("the side of the stairs", (310, 290, 0), (0, 1), (310, 298, 0)),
            ("the north railing", (400, 328, 48), (0, -1), (400, 307, 48)),
            ("the south railing", (480, 328, 48), (0, 1), (480, 346, 48)),
            ("the stairs' railing", (300, 328, 28), (0, 1), (300, 346, 28)),
            ("a house", (296, 270, 0), (0, -1), (296, 243, 0)),
            ("a trunk", (420, 225, 0), (1, 0), (451, 225, 0)),
            ("the edge of the map", (400, 620, 0), (0, 1), (400, 637, 0)),
        ):
            with self.subTest(name):
                end = self.ticks(self.probe(f"hero:teleport{start}; push{way}"), 90)[-1]
                self.assertAlmostEqual(end.x, x, delta=1.5)
                self.assertAlmostEqual(end.y, y, delta=1.5)
                self.assertEqual(end.z, z)

    def test_a_lantern_is_not_gathered_through_the_deck(self):
        for z, gathered in ((DECK_HEIGHT, 0), (0, 1)):
            self.assertEqual(self.ticks(self.probe(f"hero:teleport(400, 345, {z})"), 10)[-1].gathered, gathered)

    def test_a_lantern_that_two_heroes_reach_at_once_counts_once(self):
        meet = "dio.wait(0); hero:teleport(393, 116); world.instance.players[2].controller.pawn:teleport(407, 116)"
        self.assertEqual(self.ticks(self.probe(meet, "?players=2"), 10)[-1].gathered, 1)

    def test_walkers_pass_over_and_under_the_bridge_and_keep_out_of_water_and_walls(self):
        census = """
            while true do
              dio.wait(1)
              for number, one in ipairs(world:find("walker")) do print("at", number, one.x, one.y, one.z) end
            end
        """
        trails = defaultdict(list)
        for line in self.output(*self.probe(census), frames=60 * 60):
            if line.startswith("at"):
                number, *place = line.split()[1:]
                trails[number].append(tuple(map(float, place)))
        self.assertEqual(len(trails), 200)

        obstacles, over, under = obstacles_on_the_ground(), set(), set()
        for number, trail in trails.items():
            self.assertGreater(len(set(trail[-15:])), 5, f"walker {number} is stuck at {trail[-1]}")
            for x, y, z in trail:
                self.assertFalse(z == 0 and obstacles.getpixel((int(x), int(y))), f"walker {number} is at {x}, {y}")
                on_bridge = WEST + STAIRS < x < EAST - STAIRS and NORTH < y < SOUTH
                if on_bridge and trail[0][2] == 0:
                    self.assertIn(z, (0, DECK_HEIGHT))
                    (over if z else under).add(number)
        self.assertGreater(len(over), 10)
        self.assertGreater(len(under), 10)

    def test_a_walker_under_the_deck_finds_the_way_to_the_spot_above(self):
        errand = f"""
            local walker = world:find("walker")[1]
            walker:teleport(400, 328, 0)
            walker.mover:go_to({{ x = 400, y = 328, z = {DECK_HEIGHT} }}, 120)
            function walker:on_arrive() print(("arrived %.0f %.0f %.0f"):format(self:position())) end
        """
        self.assertIn(f"arrived 400 328 {DECK_HEIGHT}", self.output(*self.probe(errand), frames=300))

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
        kept = CROSSING / "art"
        old_paths, new_paths = (sorted(path.relative_to(art) for path in art.rglob("*.*")) for art in (kept, drawn))
        self.assertEqual(old_paths, new_paths)
        for path in old_paths:
            if path.suffix == ".png":
                # Pixels, since another zlib may pack the same ones differently.
                with Image.open(kept / path) as old, Image.open(drawn / path) as new:
                    self.assertTrue(old.tobytes() == new.tobytes(), path)
            else:
                self.assertEqual((kept / path).read_text(), (drawn / path).read_text())
