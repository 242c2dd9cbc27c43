"""Generated maps keep their promises, as judged from what a game can read of them, and never change."""
import hashlib
import itertools
import math
import re
from collections import Counter

from PIL import Image

from harness import GameTest
from manual import example

CELL = 16
GRASS, TUFT, DIRT, WATER, WALL, CROWN, TRUNK, FLOWER, CLOUD, OAK = range(1, 11)

# What each tile blocks and covers, as left, top, right and bottom from its cell's top left.
WHOLE = (0, 0, CELL, CELL)
SOLIDS = {WATER: WHOLE, WALL: WHOLE, TRUNK: WHOLE, OAK: (-4, 6, 20, 16)}
PICTURES = {WALL: WHOLE, CROWN: WHOLE, TRUNK: WHOLE, CLOUD: WHOLE, OAK: (-16, -48, 32, 16)}

LEVEL = """local dio = require "diorama"
local recipe = {
  grid = { tile_width = 16, tile_height = 16, columns = 40, rows = 30 },
  tilesets = {
    { tiles = {
      [0] = { color = "#448833" }, { color = "#55aa44" }, { color = "#aa8855" },
      { color = "#3366cc", properties = { solid = true, solid_height = 0 } },
      { color = "#777777", properties = { solid = true, standing = true } },
      { color = "#115522", properties = { standing = true } },
      { color = "#553311", properties = { solid = true, standing = true } },
      { color = "#ffee55" }, { color = "#ffffff", properties = { above = true } },
    } },
    { offset = { -16, 0 }, tiles = { [0] = {
      image = "oak.png", properties = { standing = true }, shapes = { { x = 12, y = 54, width = 24, height = 10 } },
    } } },
  },
  ground = {
    { name = "water", tile = 4, weight = 1.5 },
    { name = "grass", tile = { 1, 1, 2 }, weight = 6 },
    { name = "dirt", tile = 3, weight = 2.5 },
  },
  scenery = {
    { tiles = { { 6, 6, 6 }, { 0, 7, 0 } }, weight = 2, on = "grass" },
    { tile = 10 }, { tile = 5, on = "dirt", weight = 3 }, { tile = { 8, 9 }, weight = 2 },
    { actor = { class = "barrel", fuel = 3 }, columns = 2 },
  },
  density = 0.15, border = 5, reachable = 0.65,
  exits = { { side = "north" }, { side = "north", width = 1 }, { side = "east", at = 4, width = 3 } },
  enemies = { count = 10, distance = 7, spacing = 4 },
}
%s
return dio.generate(recipe)
"""

WIDE_MOVER = "recipe.mover, recipe.density, recipe.reachable = { width = 24, depth = 24 }, 0.04, 0.35"

# Prints each map, and travels on until it has seen ?maps= of them.
GAME = """local dio = require "diorama"
local Mode = dio.GameMode:extend()
function Mode:begin_play()
  local world, level = self.world, self.world.level
  print("map", level.properties.seed, level.properties.generator_version)
  for _, layer in ipairs { "ground", "scenery" } do
    for row = 0, level.height // 16 - 1 do
      local tiles = {}
      for column = 0, level.width // 16 - 1 do tiles[#tiles + 1] = level:tile(layer, column, row) or 0 end
      print(layer, table.unpack(tiles))
    end
  end
  local function show(kind, at) print(kind, ("%g %g %g %g"):format(at.x, at.y, at.width or 0, at.height or 0)) end
  for _, marker in ipairs(level:find_objects()) do show(marker.name, marker) end
  for _, start in ipairs(world:find(dio.PlayerStart)) do show("start", start) end
  for _, barrel in ipairs(world:find("barrel")) do show("barrel", barrel) end
  EXTRA
  local left = tonumber(self.options.maps or 1) - 1
  if left > 0 then world:travel("arena?maps=" .. left) end
end
return { mode = Mode, level = "arena", view = { width = 640, height = 640 } }
"""


def overlaps(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def middle(cell):
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def cells_of(place):
    """Those of a rectangle, given by its middle and size, or the one that a point is in."""
    x, y, width, height = place
    return set(itertools.product(range(int((x - width / 2) // CELL), math.ceil((x + width / 2) / CELL)),
                                 range(int((y - height / 2) // CELL), math.ceil((y + height / 2) / CELL))))


class Map:
    def __init__(self, text):
        head, *lines = text.splitlines()
        self.seed, self.version = map(int, head.split())
        self.lines = {}
        for kind, *numbers in map(str.split, lines):
            self.lines.setdefault(kind, []).append(tuple(map(float, numbers)))
        self.ground, self.scenery = (
            {(column, row): int(tile) for row, tiles in enumerate(self[layer]) for column, tile in enumerate(tiles)}
            for layer in ("ground", "scenery"))
        self.columns, self.rows = len(self["ground"][0]), len(self["ground"])
        self.zone = cells_of(self["spawn"][0])

    def __getitem__(self, kind):
        return self.lines.get(kind, [])

    def boxes(self, table):
        """Yields the tile, or None for a barrel, with its row and its box in the world."""
        for (column, row), tile in itertools.chain(self.ground.items(), self.scenery.items()):
            if tile in table:
                yield tile, row, [side + CELL * (row if i % 2 else column) for i, side in enumerate(table[tile])]
        for x, y, _, _ in self["barrel"]:
            yield None, y // CELL, (x - CELL, y - CELL / 2, x + CELL, y + CELL / 2)

    def reached(self, size):
        half = max(size, CELL) / 2
        free = {cell for cell in self.ground if half <= middle(cell)[0] <= self.columns * CELL - half
                and half <= middle(cell)[1] <= self.rows * CELL - half}
        for _, row, box in self.boxes(SOLIDS):
            for cell in itertools.product(range(int(box[0]) // CELL - 2, int(box[2]) // CELL + 3),
                                          range(int(row) - 2, int(row) + 3)):
                x, y = middle(cell)
                if overlaps(box, (x - half, y - half, x + half, y + half)):
                    free.discard(cell)
        reached, edge = set(), {min(self.zone)} & free
        while edge:
            reached |= edge
            edge = {(c + i, r + j) for c, r in edge for i, j in ((1, 0), (-1, 0), (0, 1), (0, -1))} & free - reached
        return reached

    def hidden(self, points, size):
        pictures = list(self.boxes(PICTURES))
        return [(x, y) for x, y in points for tile, row, box in pictures
                if (tile == CLOUD or (row + 1) * CELL > y) and overlaps(box, (x - size / 2, y - 32, x + size / 2, y))]


class GeneratorTest(GameTest):
    def level(self, changes="", extra=""):
        self.write({"game.lua": GAME.replace("EXTRA", extra), "levels/arena.lua": LEVEL % changes,
                    "actors/barrel.lua": 'return require("diorama").Actor:extend()',
                    "oak.png": Image.new("RGB", (48, 64), "#226633")})

    def printed(self, url="", *options, frames=1):
        return self.play("--headless", "--level", url or "arena", *options, frames=frames).stdout

    def maps(self, count=1, changes="", extra=""):
        self.level(changes, extra)
        maps = [Map(text) for text in self.printed(f"?maps={count}", frames=count).split("map\t")[1:]]
        self.assertEqual(len({one.seed for one in maps}), count)
        return maps


class Promises(GeneratorTest):
    def check(self, one, share, size=CELL):
        reached = one.reached(size)
        inside = {(c, r) for c, r in one.ground if 0 < c < one.columns - 1 and 0 < r < one.rows - 1}
        self.assertGreaterEqual(len(reached & inside), share * len(inside))
        self.assertEqual([bool(cells_of(place) & reached) for place in one["exit"]], [True] * 3)

        self.assertEqual(len(one.zone), 25)
        self.assertLessEqual(one.zone, reached)
        self.assertEqual({one.scenery[cell] for cell in one.zone}, {0})
        self.assertEqual(len(set(one["start"])), 4)
        self.assertTrue(all(cells_of(start) <= one.zone for start in one["start"]))

        enemies = [cell for place in one["enemy"] for cell in cells_of(place)]
        self.assertEqual(len(enemies), 10)
        self.assertLessEqual(set(enemies), reached)
        self.assertGreaterEqual(min(itertools.starmap(math.dist, itertools.product(enemies, one.zone))), 7)
        self.assertGreaterEqual(min(itertools.starmap(math.dist, itertools.combinations(enemies, 2))), 4)
        self.assertEqual(one.hidden(map(middle, [*enemies, *one.zone]), size), [])

    def test_over_many_seeds(self):
        for one in self.maps(40):
            with self.subTest(seed=one.seed):
                self.check(one, 0.65)
                quarters = {(x < 320, y < 240) for x, y, _, _ in one["enemy"]}
                self.assertEqual(len(quarters), 4)

    def test_for_a_mover_that_is_wider_than_a_cell(self):
        for one in self.maps(15, WIDE_MOVER):
            with self.subTest(seed=one.seed):
                self.check(one, 0.35, size=24)

    def test_trails_lead_through_a_thicket(self):
        changes = 'recipe.density, recipe.reachable, recipe.enemies, recipe.trail = 1, 0, nil, "dirt"'
        for one in self.maps(15, changes + "; recipe.ground[1].weight, recipe.ground[3].weight = 12, 0"):
            one.ground = {cell: tile if tile == DIRT or cell in one.zone else WATER
                          for cell, tile in one.ground.items()}
            reached = one.reached(CELL)
            self.assertEqual([cells_of(place) <= reached for place in one["exit"]], [True] * 3, one.seed)

    def test_nothing_stands_inside_a_solid_that_is_larger_than_its_cell(self):
        for one in self.maps(10):
            boxes = [(tile, box) for tile, _, box in one.boxes({OAK: SOLIDS[OAK], TRUNK: WHOLE})]
            self.assertIn(OAK, dict(boxes))
            for (_, first), (_, second) in itertools.combinations(boxes, 2):
                self.assertFalse(overlaps(first, second), (one.seed, first, second))

    def test_real_paths_lead_to_every_exit_and_enemy_point(self):
        for size, changes in ((10, ""), (16, ""), (24, WIDE_MOVER)):
            for one in self.maps(10, changes, """
              for _, place in ipairs(level:find_objects()) do
                if world:find_path(world:find(dio.PlayerStart)[1], place, { width = %d, depth = %d }) then
                  show("path", place)
                end
              end""" % (size, size)):
                with self.subTest(size=size, seed=one.seed):
                    self.assertEqual(one["path"], one["spawn"] + one["exit"] + one["enemy"])

    def test_movers_walk_to_every_exit_and_enemy_point(self):
        for size, changes in ((12, ""), (24, WIDE_MOVER)):
            self.level(changes, """
              local Walker = dio.Actor:extend()
              function Walker:on_arrive() print("arrived") end
              for _, place in ipairs(level:find_objects()) do
                local walker = world:spawn(Walker, { x = 320, y = 240 })
                walker:add(dio.Mover, { width = %d, depth = %d, group = "all", ignores = { "all" } }):go_to(place, 200)
              end""" % (size, size))
            for seed in range(5):
                self.assertEqual(self.printed(f"?seed={seed}", frames=600).count("arrived"), 14, (size, seed))

    def test_all_of_an_enemy_is_drawn(self):
        self.level("recipe.enemies = { count = 40, distance = 1 }; recipe.scenery[5] = nil", """
          world.camera:set_position(320, 240)
          for _, at in ipairs(level:find_objects("enemy")) do
            world:spawn(dio.Actor, { x = at.x, y = at.y }):add(dio.Sprite, { width = 16, height = 32, color = "#f00" })
          end""")
        for seed in range(3):
            picture = self.screenshot("--level", f"?seed={seed}")
            self.assertEqual({color: count for count, color in picture.getcolors()}[255, 0, 0], 40 * 16 * 32)

    def test_tiles_from_tiled_by_their_classes(self):
        self.write({"art/sheet.png": Image.new("RGB", (32, 16)), "art/sheet.tsx": """<?xml version="1.0"?>
          <tileset name="sheet" tilewidth="16" tileheight="16" tilecount="2" columns="2">
            <image source="sheet.png" width="32" height="16"/><tile id="0" type="moss"/>
            <tile id="1" type="rock"><objectgroup><object id="1" x="4" y="4" width="8" height="8"/></objectgroup></tile>
          </tileset>"""})
        changes = """recipe.tilesets, recipe.border, recipe.exits = { "art/sheet.tsx" }, nil, nil
                     recipe.ground, recipe.scenery = { { tile = "moss" } }, { { tile = "rock" } }"""
        one, = self.maps(1, changes)
        self.assertEqual((set(one.ground.values()), set(one.scenery.values())), ({1}, {0, 2}))
        self.level(changes + "; recipe.density = 1")
        self.assert_fails("The best had 2.0833%")

    def test_the_border_opens_only_at_the_exits(self):
        for one in self.maps(5):
            rim = {(c, r) for c, r in one.ground if c in (0, 39) or r in (0, 29)}
            first, second, third = map(cells_of, one["exit"])
            self.assertEqual({cell for cell in rim if one.scenery[cell] != WALL}, first | second | third)
            self.assertLess(max(first), min(second))
            self.assertEqual(third, {(39, 4), (39, 5), (39, 6)})

    def test_pieces_are_whole_and_on_their_ground(self):
        seen = Counter()
        for one in self.maps(5):
            counts = Counter(one.scenery.values())
            seen.update(counts, barrels=len(one["barrel"]))
            self.assertEqual(counts[CROWN], counts[TRUNK] * 3)
            for (column, row), tile in one.scenery.items():
                ground = one.ground[column, row]
                if tile == TRUNK:
                    self.assertEqual([one.scenery[column + i, row - 1] for i in (-1, 0, 1)], [CROWN] * 3)
                    self.assertIn(ground, (GRASS, TUFT))
                elif tile == WALL and 0 < column < 39 and 0 < row < 29:
                    self.assertEqual(ground, DIRT)
                elif tile in (OAK, FLOWER):
                    self.assertNotEqual(ground, WATER)
        self.assertTrue(all(seen[kind] > 20 for kind in (TRUNK, OAK, FLOWER, CLOUD, "barrels")), seen)

    def test_ground_has_its_weights_in_patches_or_as_noise(self):
        for patch, least, most in ((12, 0.8, 1), (1, 0.4, 0.5)):
            one, = self.maps(1, f"recipe.patch, recipe.grid.columns, recipe.grid.rows = {patch}, 100, 100")
            counts = Counter(one.ground.values())
            for tile, share in {WATER: 0.15, GRASS: 0.4, TUFT: 0.2, DIRT: 0.25}.items():
                self.assertAlmostEqual(counts[tile] / 10000, share, delta=0.015)
            kinds = {cell: GRASS if tile == TUFT else tile for cell, tile in one.ground.items()}
            for i, j in ((1, 0), (0, 1)):
                alike = sum(kinds.get((c + i, r + j)) == kind for (c, r), kind in kinds.items()) / 9900
                self.assertTrue(least < alike < most, alike)

    def test_actors_at_exits_and_enemy_points(self):
        one, = self.maps(1, """recipe.scenery, recipe.objects = nil, { { class = "barrel", x = 1, y = 2, fuel = 7 } }
                               recipe.exits[3].actor = { class = "barrel", fuel = 8 }
                               recipe.enemies.actor = { class = "barrel", fuel = 9 }""",
                         'for _, barrel in ipairs(world:find("barrel")) do print("fuel", barrel.fuel) end')
        self.assertEqual(one["barrel"], [(1, 2, 0, 0), one["exit"][2], *one["enemy"]])
        self.assertEqual(one["fuel"], [(7,), (8,), *[(9,)] * 10])


class Seeds(GeneratorTest):
    def test_version_1_never_changes(self):
        """Players have saved these seeds. If this fails, undo the change or make it a new version."""
        sums = []
        for changes in ("", 'recipe.trail, recipe.spawn, recipe.patch = "dirt", { ground = "dirt", players = 7 }, 13',
                        "recipe.mover, recipe.border, recipe.reachable, recipe.density = { width = 20 }, nil, 0, 0.05"):
            self.level(changes)
            text = "".join(self.printed(f"?seed={seed}?generator_version=1") for seed in (0, 2024, -2**63))
            sums.append(hashlib.sha256(text.encode()).hexdigest()[:16])
        self.assertEqual(sums, ["a734967185886a2c", "4017d88b10cd5e1a", "ffdb32ef6b7502b5"])

    def test_what_is_logged_gives_the_same_map_in_another_run(self):
        self.level()
        first = self.play("--headless")
        options, = re.findall(r"generated a map with (\?seed=\d+\?generator_version=1)$", first.stderr, re.M)
        self.assertEqual(self.printed(options, "--seed", 2), first.stdout)
        self.assertEqual(self.printed(), first.stdout)
        self.assertNotEqual(self.printed("", "--seed", 2), first.stdout)
        self.level(f"math.randomseed(5); recipe.seed, recipe.generator_version = {Map(first.stdout[4:]).seed}, 1")
        self.assertEqual(self.printed("?seed=3"), first.stdout)

    def test_the_games_random_numbers_are_left_alone(self):
        self.level(extra='print("next", math.random(1 << 30))')
        drawn = self.printed().split()[-1]
        self.write({"game.lua": "print(math.random(1 << 30)); return {}"})
        self.assertEqual(self.output(), [drawn])


class Faults(GeneratorTest):
    def test_a_map_that_cannot_be_made_leaves_the_world_playing(self):
        self.level('if (...).options.seed then recipe.reachable = 0.9 end',
                   'world:travel("arena?seed=77"); self:after(0.1, function() print("still", self:is_valid()) end)')
        result = self.play("--headless", frames=10)
        self.assertTrue(result.stdout.endswith("still\ttrue\n"))
        self.assertEqual(result.stdout.count("map\t"), 1)
        self.assertRegex(result.stderr, r"levels/arena.lua: .*\?seed=77\?generator_version=1, none of 64 tries.* 90% "
                                        r"of the map reachable, with 3 exits and 10 enemy points. The best had [78]\d")

    def test_each_says_its_place_and_cause(self):
        for changes, message in {
            "recipe.enemies.distance = 40": r"The best had [\d.]+%, with 3 and 0",
            "recipe.reachable, recipe.ground[1].weight, recipe.patch = 0, 99, 1": r"with 0 and 0",
            "recipe.generator_version = 2": "no version 2 of the map generator",
            "recipe.seed = 1.5": "seed must be a whole number",
            "recipe.densty = 1": 'unknown .* "densty".*density',
            "recipe.grid.columns = 4097": "grid.columns must be from 1 to 4096, got 4097",
            "recipe.grid.rows = 2": "grid.rows must be at least 3",
            'recipe.grid.orientation = "isometric"': "orthogonal",
            "recipe.ground = nil": "ground must be a table",
            "recipe.ground = { grass = { tile = 1 } }": "ground must be a list",
            "recipe.ground = { { tile = 1, weight = 0 } }": "weight is above 0",
            "recipe.ground, recipe.scenery = { { tile = 4 } }, nil": "all the ground is solid",
            "recipe.ground[2].tile = { 1, 99 }": r"ground\[2\].tile\[2\].*99",
            "recipe.ground[2].weight = 0 / 0": r"ground\[2\].weight must be a number",
            'recipe.ground[1].name = "dirt"': 'two grounds are named "dirt"',
            'recipe.trail = "water"': r"ground\[1\] is solid.*the trail",
            'recipe.scenery[1].on = "gras"': r'scenery\[1\].on.*"gras".*grass',
            "recipe.scenery[1].tiles[2] = { 7 }": r"scenery\[1\].tiles\[2\] is 1 long, and the first row is 3",
            'recipe.legend, recipe.border = { b = { class = "barrel" } }, "b"': 'border: "b" is an actor',
            "recipe.grid.tile_width, recipe.grid.tile_height = 1, 1": r"scenery\[2\].tile: .* the limit is 64 a side",
            "recipe.scenery[1].tile = 1": "just one of tile, tiles and actor",
            'recipe.scenery[5].actor.class = "barel"': r'scenery\[5\].actor.*"barel"',
            "recipe.spawn = { column = 38 }": "spawn.column must be from 1 to 34",
            "recipe.border, recipe.spawn = 10, { row = 24 }": "the border's tiles reach into the spawn zone",
            'recipe.exits[1].side = "up"': r'side in exits\[1\]: "up"',
            "recipe.exits[1].width = 20": r"exits\[1\] is 20 cells wide, and has room for 19",
        }.items():
            with self.subTest(changes):
                self.level(changes)
                self.assertRegex(self.assert_fails(), r"levels/arena.lua: .*" + message)

    def test_a_seed_in_the_url_is_a_whole_number(self):
        self.level()
        self.assert_fails('?seed= must be a whole number, got "%s"', options=("--headless", "--level", "?seed=%25s"))
        self.assert_fails("?seed= must be a whole number", options=("--headless", "--level", f"?seed={2**63}"))


class Manual(GeneratorTest):
    def test_its_level_is_drawn(self):
        source = example("levels.md", "dio.generate").source
        self.write({"levels/arena.lua": source, "game.lua": 'return { level = "arena" }'})
        drawn = {"#%02x%02x%02x" % color for _, color in self.screenshot().getcolors()}
        self.assertEqual(drawn, {"#000000", *re.findall(r'"(#\w{6})"', source)})
