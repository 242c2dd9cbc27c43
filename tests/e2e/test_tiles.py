"""How maps are drawn, pixel by pixel."""
import base64
import random
import struct
import zlib

from PIL import Image, ImageChops

from harness import GameTest, game_lua

FLIP_X, FLIP_Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
BLACK, WHITE, RED, GREEN, BLUE = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 255, 0), (0, 0, 255)
VIEW = (96, 64)
CORNER = "world.camera:teleport(48, 32) "


def noise(size, seed, holes=True):
    chance = random.Random(seed)
    picture = Image.new("RGBA", size)
    picture.putdata([(*chance.randbytes(3), 0 if holes and chance.random() < 0.2 else 255)
                     for _ in range(size[0] * size[1])])
    return picture


def swatches(*colors, side=8):
    return Image.frombytes("RGB", (len(colors), 1), bytes(sum(colors, ()))).resize(
        (side * len(colors), side), Image.Resampling.NEAREST)


def tileset(image="a.png", size=(8, 8), first=1, **fields):
    return {"firstgid": first, "name": image, "image": image, "tilewidth": size[0], "tileheight": size[1], **fields}


def properties(**values):
    kinds = {bool: "bool", int: "int", str: "string"}
    return [{"name": name, "type": kinds[type(value)], "value": value} for name, value in values.items()]


def layer(ids, columns, name="tiles", **fields):
    return {"type": "tilelayer", "name": name, "width": columns, "height": len(ids) // columns, "data": ids, **fields}


class TileTest(GameTest):
    def stage(self, layers, script=CORNER, tilesets=None, size=None, settings="", view=VIEW, **fields):
        columns, rows = size or (layers[0]["width"], layers[0]["height"])
        level = {"type": "map", "orientation": "orthogonal", "width": columns, "height": rows, "tilewidth": 8,
                 "tileheight": 8, "tilesets": tilesets or [tileset()], "layers": layers, **fields}
        self.write({"levels/map.tmj": level, "game.lua": game_lua(script, f'level = "map", {settings}', view=view)})

    def frames(self, count, view=VIEW):
        pixels = self.drive(", ".join([f"frame, grab {view[0]} {view[1]}"] * count)).stdout
        size = view[0] * view[1] * 4
        self.assertEqual(len(pixels), count * size)
        return [Image.frombytes("RGBA", view, pixels[i * size:(i + 1) * size], "raw", "RGBA", 0, -1).convert("RGB")
                for i in range(count)]

    def assert_same(self, actual, expected):
        self.assertIsNone(ImageChops.difference(actual, expected.convert("RGB")).getbbox())

    def assert_colors(self, picture, *colors):
        self.assertEqual({color for _, color in picture.getcolors(picture.width * picture.height)}, set(colors))


def cell_box(shape, column, row, rows):
    """The top left of a cell of 8 x 8 pixels."""
    if shape["orientation"] == "orthogonal":
        return column * 8, row * 8
    if shape["orientation"] == "isometric":
        return (column - row + rows - 1) * 4, (column + row) * 4
    step = 4 + shape.get("hexsidelength", 0) // 2
    shifted = shape["staggerindex"] == "odd"
    if shape["staggeraxis"] == "x":
        return column * step, row * 8 + 4 * (column % 2 == shifted)
    return column * 8 + 4 * (row % 2 == shifted), row * step


def turned(picture, cell):
    for bit, turn in ((DIAGONAL, Image.Transpose.TRANSPOSE), (FLIP_X, Image.Transpose.FLIP_LEFT_RIGHT),
                      (FLIP_Y, Image.Transpose.FLIP_TOP_BOTTOM)):
        picture = picture.transpose(turn) if cell & bit else picture
    return picture


class Order(TileTest):
    SIDE = 48
    SHAPES = [{"orientation": "orthogonal", "renderorder": order}
              for order in ("right-down", "right-up", "left-down", "left-up")] + [
        {"orientation": "isometric"},
        {"orientation": "staggered", "staggeraxis": "x", "staggerindex": "odd"},
        {"orientation": "staggered", "staggeraxis": "y", "staggerindex": "even"},
        {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "even", "hexsidelength": 4},
        {"orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "odd", "hexsidelength": 4}]

    def check(self, shape, second_width=26, size=(13, 20), offset=(-3, 2), **height):
        """Looks at where four chunks meet, and paints the same with no thought for what is in view."""
        sheets = [noise((size[0] * 2, size[1]), 1), Image.new("RGBA", (second_width, size[1]))]
        sheets[1].paste(noise((size[0] * 2, size[1]), 2))
        tiles = {first + i: sheet.crop((i * size[0], 0, (i + 1) * size[0], size[1]))
                 for first, sheet in zip((1, 1000), sheets) for i in range(2)}
        chance = random.Random(3)
        flips = 2 if shape["orientation"] == "hexagonal" else 3
        ids = [chance.choice([0, *(tile | chance.getrandbits(flips) << 32 - flips for tile in tiles)])
               for _ in range(self.SIDE ** 2)]
        left, top = (at - half - 3 for at, half in zip(cell_box(shape, 32, 32, self.SIDE), (48, 32)))
        moved = {"tileoffset": {"x": offset[0], "y": offset[1]}}
        self.write({"levels/a.png": sheets[0], "levels/b.png": sheets[1]})
        self.stage([layer(ids, self.SIDE, properties=properties(**height))],
                   f"world.camera:teleport({left + 48}, {top + 32})",
                   [tileset("a.png", size, **moved), tileset("b.png", size, 1000, **moved)], **shape)

        across, down = shape.get("renderorder", "right-down").split("-")
        boxes = [(*cell_box(shape, i % self.SIDE, i // self.SIDE, self.SIDE), cell) for i, cell in enumerate(ids)]
        boxes.sort(key=lambda box: (box[1] if down == "down" else -box[1], box[0] if across == "right" else -box[0]))
        expected = Image.new("RGB", VIEW)
        for x, y, cell in boxes:
            if cell:
                picture = turned(tiles[cell & 0xffff], cell)
                expected.paste(picture, (x + offset[0] - left, y + offset[1] + 8 - picture.height - top), picture)
        self.assert_same(self.screenshot(), expected)

    def test_large_flipped_tiles_overlap_as_in_tiled(self):
        for shape in self.SHAPES:
            with self.subTest(**shape):
                self.check(shape)

    def test_they_do_with_a_sheet_too_large_for_a_page(self):
        self.check(self.SHAPES[3], second_width=2100)
        self.check(self.SHAPES[4], second_width=2100)
        self.assertGreater(self.stats()["draw_calls"], 2)

    def test_tiles_that_do_not_overlap_take_one_call_a_texture(self):
        self.check(self.SHAPES[0], second_width=2100, size=(8, 8), offset=(0, 0))
        self.assertEqual(self.stats()["draw_calls"], 2)

    def test_height_moves_no_picture(self):
        self.check(self.SHAPES[2], z=24)
        self.check(self.SHAPES[7], z=24)
        self.check(self.SHAPES[4], above=True)


class Seams(TileTest):
    ROAM = """self:every(0, function()
          world.camera.zoom = math.random() < 0.2 and math.random(4) or 0.2 * 40 ^ math.random()
          local x, y = math.random() * 64, math.random() * 64
          if math.random() < 0.3 then x, y = math.floor(x * 4) / 4, math.floor(y * 4) / 4 end
          world.camera:teleport(START + 288 + x, START + 288 + y)
        end)"""

    # Puts an edge where a rasterizer with steps of 1/256 is torn between two sides of a pixel's centre.
    AIM = """local function aim(offset, half, zoom)
          local pixel = math.random(half * 2) - 0.5 + 1 / 512 - math.random(0, 1) / 256 - NUDGE
          return START + 320 + offset - (pixel + (math.random() - 0.5) * 4e-5 - half) / zoom
        end
        self:every(0, function()
          local zoom = 0.3 + math.random() * 3
          if math.random() < 0.7 then
            world.camera.zoom = zoom
            world.camera:teleport(aim(0.3, 48, zoom), aim(-1.7, 32, zoom))
          end
        end)"""

    def far_layer(self, start, ids, **fields):
        chunk = {"x": start // 8, "y": start // 8, "width": 80, "height": 80, "data": ids}
        return {"type": "tilelayer", "name": "far", "width": 80, "height": 80, "chunks": [chunk], **fields}

    def test_nothing_shows_between_tiles_and_no_neighbour_bleeds_in(self):
        sheet = Image.new("RGB", (24, 24), RED)
        sheet.paste(GREEN, (8, 8, 16, 16))
        self.write({"levels/a.png": sheet})
        chance = random.Random(1)
        ids = [5 | chance.getrandbits(3) << 29 for _ in range(80 * 80)]
        for start, z, sampling in ((0, 0, "smooth"), (0, 8, "nearest"), (10 ** 6, 0, "nearest"),
                                   (-10 ** 6, 8, "smooth")):
            with self.subTest(start=start, z=z, filter=sampling):
                far = self.far_layer(start, ids, offsetx=0.3, offsety=-1.7, properties=properties(z=z))
                script = self.ROAM + self.AIM.replace("NUDGE", "0" if sampling == "smooth" else "1 / 64")
                self.stage([far], script.replace("START", str(start)), infinite=True,
                           settings=f'filter = "{sampling}"')
                for frame in self.frames(400):
                    self.assert_colors(frame, GREEN)

    def test_a_sprite_never_shifts_against_the_tile_that_it_copies(self):
        self.write({"levels/a.png": noise((8, 8), 1, holes=False)})
        start = 10 ** 6
        copies = f"""for x = {start + 240}, {start + 400}, 16 do for y = {start + 240}, {start + 400}, 8 do
              put(x, y, {{ image = "levels/a.png", origin = {{ 0, 0 }} }})
            end end """
        runs = []
        for script in ("", copies):
            self.stage([self.far_layer(start, [1] * 6400)], script + self.ROAM.replace("START", str(start)),
                       infinite=True)
            runs.append(self.frames(100))
        for bare, covered in zip(*runs):
            self.assert_same(covered, bare)

    def test_at_a_whole_zoom_tiles_are_the_same_as_sprites_wherever_they_fall(self):
        self.write({"levels/a.png": noise((24, 24), 1, holes=False)})
        copies = """for x = 0, 120, 8 do for y = 0, 120, 8 do
              put(x, y, { image = "levels/a.png", tile = 8, frame = 4, origin = { 0, 0 } })
            end end """
        creep = """local step = 0
            self:every(0, function()
              step = step + 1
              world.camera.zoom = ({ 1, 2, 3, 16 })[step % 4 + 1]
              world.camera:teleport(64 + step // 4 / 32 / world.camera.zoom, 64 - step / 100)
            end)"""
        runs = []
        for ids, script in ([5] * 256, ""), ([0] * 256, copies):
            self.stage([layer(ids, 16)], script + creep)
            runs.append(self.frames(132))
        for tiles, sprites in zip(*runs):
            self.assert_same(tiles, sprites)


class Layers(TileTest):
    def setUp(self):
        super().setUp()
        self.write({"levels/a.png": swatches(RED, GREEN, BLUE, WHITE)})

    def test_ground_is_under_every_card_and_overhead_is_over(self):
        marked = tileset(tiles=[{"id": 1, "properties": properties(above=True)}])
        self.stage([layer([1, 2, 1, 2], 4)], CORNER + """put(8, 8, { color = "#00f", layer = -9 })
                   put(24, 8, { color = "#00f", layer = 9 })""", [marked])
        shot = self.screenshot()
        self.assertEqual([shot.getpixel((x, 4)) for x in (4, 12, 20, 28)], [BLUE, GREEN, BLUE, GREEN])

    def test_tint_opacity_and_visibility(self):
        self.stage([layer([4, 0, 0, 0], 4, tintcolor="#ff8000"), layer([0, 4, 0, 0], 4, opacity=0.2),
                    layer([0, 0, 4, 0], 4, visible=False),
                    layer([0, 0, 0, 4], 4, opacity=0.2, tintcolor="#00ff00", properties=properties(z=4))])
        shot = self.screenshot()
        self.assertEqual([shot.getpixel((x, 4)) for x in (4, 12, 20, 28)],
                         [(255, 128, 0), (51, 51, 51), BLACK, (0, 51, 0)])

    def test_an_additive_layer_adds_light(self):
        self.stage([layer([1], 1), layer([3], 1, mode="add")])
        self.assertEqual(self.screenshot().getpixel((4, 4)), (255, 0, 255))

    def test_a_cell_need_not_be_the_size_of_its_picture(self):
        self.stage([layer([1, 2, 3], 3)], tilesets=[tileset(tilerendersize="grid")], tilewidth=20, tileheight=20)
        self.assert_same(self.screenshot().crop((0, 0, 60, 20)), swatches(RED, GREEN, BLUE, side=20))

    def test_a_hexagon_turns_by_60_and_120_degrees(self):
        picture = Image.new("RGB", (32, 32), RED)
        picture.paste(GREEN, (24, 12, 32, 20))
        self.write({"levels/a.png": picture})
        for bits, spot in ((DIAGONAL, (22, 26)), (1 << 28, (10, 26)), (DIAGONAL | 1 << 28, (4, 16))):
            self.stage([layer([1 | bits], 1)], tilesets=[tileset(size=(32, 32))], tilewidth=32, tileheight=32,
                       orientation="hexagonal", hexsidelength=16, staggeraxis="x", staggerindex="odd")
            shot = self.screenshot()
            self.assertEqual([shot.getpixel(spot), shot.getpixel((28, 16))], [GREEN, RED])

    def test_a_tint_lightens_half_transparent_pixels_as_in_tiled(self):
        self.write({"levels/a.png": Image.new("RGBA", (8, 8), (0, 0, 0, 128))})
        self.stage([layer([1, 0, 0], 3, tintcolor="#ff0000"), layer([0, 0, 1], 3),
                    layer([0, 1, 0], 3, tintcolor="#ff0000", properties=properties(z=4))])
        shot = self.screenshot()
        self.assertEqual([shot.getpixel((x, 4)) for x in (4, 12, 20)], [(64, 0, 0), (64, 0, 0), BLACK])

    def test_parallax_counts_from_the_middle_of_the_view_to_the_origin(self):
        self.stage([layer([1], 1, parallaxx=0.5, parallaxy=0)], "world.camera:teleport(60, 500)",
                   parallaxoriginx=20, parallaxoriginy=10)
        self.assertEqual(self.screenshot().getbbox(), (8, 22, 16, 30))

    def test_an_image_repeats_without_end(self):
        picture = noise((7, 5), 1, holes=False)
        self.write({"levels/sky.png": picture})
        sky = {"type": "imagelayer", "name": "sky", "image": "sky.png", "offsetx": 3, "offsety": 11, "repeatx": True}
        for rows in ([11], range(-4, 64, 5)):
            self.stage([{**sky, "repeaty": len(rows) > 1}], "world.camera:teleport(48 - 7000000, 32)", size=(1, 1))
            expected = Image.new("RGB", VIEW)
            for x in range(-4, 96, 7):
                for y in rows:
                    expected.paste(picture, (x, y))
            self.assert_same(self.screenshot(), expected)

    def test_one_pixel_repeated_is_one_quad_at_any_zoom(self):
        self.write({"levels/sky.png": swatches(BLUE, side=1)})
        self.stage([{"type": "imagelayer", "name": "sky", "image": "sky.png", "repeatx": True, "repeaty": True}],
                   "world.camera.zoom = 0.01", size=(1, 1))
        self.assert_colors(self.screenshot(), BLUE)
        self.assertEqual(self.stats()["sprites"], 1)

    def test_animation_follows_the_worlds_time(self):
        steps = [{"tileid": 1, "duration": 50}, {"tileid": 2, "duration": 100}]
        script = CORNER + """local ticks = 0
            world.instance:every(0, function() ticks = ticks + 1; world.paused = ticks >= 4 and ticks < 14 end)"""
        self.stage([layer([1, 0], 2), layer([0, 1], 2, properties=properties(standing=True))], script,
                   [tileset(tiles=[{"id": 0, "animation": steps}])])
        frames = self.frames(22)
        for x in (4, 12):
            self.assertEqual([frame.getpixel((x, 4)) for frame in frames],
                             [GREEN] * 2 + [BLUE] * 16 + [GREEN] * 3 + [BLUE])

    def test_an_animation_may_cross_from_one_texture_to_another(self):
        self.write({"levels/small.png": swatches(RED), "levels/large.png": Image.new("RGB", (2100, 8), GREEN)})
        steps = [{"tileid": 0, "duration": 30}, {"tileid": 1, "duration": 1000}]
        pictures = [{"id": 0, "image": "small.png", "animation": steps}, {"id": 1, "image": "large.png"}]
        self.stage([layer([1], 1)], tilesets=[{"firstgid": 1, "name": "set", "tilewidth": 8, "tileheight": 8,
                                               "tiles": pictures}])
        self.assertEqual([frame.getpixel((4, 4)) for frame in self.frames(2)], [RED, GREEN])

    def test_a_view_of_thousands_of_cells_across_is_whole(self):
        self.stage([layer([1, 2] * 1500 * 8, 3000)], "world.camera.zoom = 1 / 8 world.camera:teleport(12000, 32)",
                   view=(3000, 8))
        self.assert_same(self.screenshot(), Image.frombytes("RGB", (3000, 8), bytes(RED + GREEN) * 12000))

    def test_changed_tiles_show_however_many_there_are(self):
        self.stage([layer([1] * 6400, 80)], CORNER + """local tick = 0
            self:every(0, function()
              tick = tick + 1
              if tick == 2 then world.level:set_tile("tiles", 1, 0, 2) end
              if tick == 3 then world.level:set_tile("tiles", 1, 0, 0) end
              for i = 0, tick == 4 and 6399 or -1 do world.level:set_tile("tiles", i % 80, i // 80, 3) end
            end)""")
        frames = self.frames(4)
        self.assertEqual([frame.getpixel((12, 4)) for frame in frames], [RED, GREEN, BLACK, BLUE])
        self.assertEqual(sorted(frames[1].getcolors()), [(64, GREEN), (96 * 64 - 64, RED)])
        self.assert_colors(frames[3], BLUE)

    def test_a_camera_that_comes_back_sees_what_changed_meanwhile(self):
        self.stage([layer([1 + column // 32 % 3 for _ in range(8) for column in range(256)], 256)], """local tick = 0
            self:every(0, function()
              world.camera:teleport(48 + 256 * (tick < 8 and tick or tick < 300 and 99 or 0), 32)
              if tick == 5 then world.level:set_tile("tiles", 0, 0, 4) end
              tick = tick + 1
            end)""")
        frames = self.frames(301)
        for number, frame in enumerate(frames[:8]):
            self.assert_colors(frame, (RED, GREEN, BLUE)[number % 3])
        self.assert_colors(frames[300], RED, WHITE)

    def test_each_camera_sees_its_own_part(self):
        self.stage([layer([1 + column // 64 for _ in range(8) for column in range(256)], 256)], """
            self:after(0, function()
              for _ = 2, 4 do world.instance:add_player {} end
              for i, player in ipairs(world.instance.players) do player.camera:teleport(512 * i - 400, 32) end
            end)""")
        shot = self.screenshot(frames=3)
        self.assertEqual([shot.getpixel((x, y)) for y in (16, 48) for x in (24, 72)], [RED, GREEN, BLUE, WHITE])

    def test_only_what_is_in_view_is_drawn_and_far_zooms_are_thinned(self):
        side = 1024
        ids = struct.pack("<I", 1) * (side * side // 2) + struct.pack("<I", 3) * (side * side // 2)
        packed = {**layer([], side), "height": side, "encoding": "base64", "compression": "zlib",
                  "data": base64.b64encode(zlib.compress(ids)).decode()}
        self.stage([packed], "world.camera:teleport(4100, 4100)")
        stats = self.stats()
        self.assertEqual((stats["sprites"], stats["draw_calls"]), (13 * 9, 1))
        self.stage([packed], "world.camera.zoom = 0.01 world.camera:teleport(4096, 4096)")
        self.assertLessEqual(self.stats()["sprites"], 1 << 18)
        shot = self.screenshot()
        self.assertEqual(shot.getbbox(), (7, 0, 89, 64))
        self.assert_colors(shot.crop((7, 0, 89, 32)), RED)
        self.assert_colors(shot.crop((7, 32, 89, 64)), BLUE)


class Cards(TileTest):
    WALKER = '{ width = 4, height = 12, color = "#00f" }'

    def setUp(self):
        super().setUp()
        self.write({"levels/a.png": swatches(RED, GREEN)})

    def color_at(self, point, layers, script):
        self.stage(layers, CORNER + script)
        return self.screenshot().getpixel(point)

    def test_a_walker_is_on_under_or_in_front_of_a_deck(self):
        deck = [layer([0] * 8 + [1] * 8 + [0] * 8, 4, properties=properties(z=8))]
        self.assertEqual(self.color_at((12, 20), deck, f"put(12, 32, {self.WALKER}, 8)"), BLUE)
        self.assertEqual(self.color_at((12, 26), deck, f"put(12, 32, {self.WALKER})"), RED)
        self.assertEqual(self.color_at((12, 31), deck, f"put(12, 41, {self.WALKER})"), BLUE)
        shadow = 'put(12, 32, { flat = true, grounded = true, width = 4, height = 4, color = "#fff" }, 20)'
        self.assertEqual(self.color_at((12, 24), deck, shadow), WHITE)

    def test_a_column_of_standing_tiles_sorts_by_its_foot(self):
        tree = [layer([2, 2, 1, 0], 1, properties=properties(standing=True))]
        self.assertEqual(self.color_at((4, 14), tree, f"put(4, 20, {self.WALKER})"), GREEN)
        self.assertEqual(self.color_at((4, 14), tree, f"put(4, 25, {self.WALKER})"), BLUE)

    def test_a_tree_that_is_cut_short_stands_further_back(self):
        self.stage([layer([2, 2, 1], 1, properties=properties(standing=True))], CORNER + f"""put(4, 20, {self.WALKER})
                   self:after(0.04, function() world.level:set_tile("tiles", 0, 2, 0) end)""")
        self.assertEqual([frame.getpixel((4, 14)) for frame in self.frames(4)[::3]], [GREEN, BLUE])

    def test_tile_objects_keep_their_order_size_and_flips(self):
        self.write({"levels/b.png": swatches(RED, GREEN, side=4)})
        objects = [{"id": 1, "gid": 3, "x": 0, "y": 9, "width": 16, "height": 8},
                   {"id": 2, "gid": 3 | FLIP_X, "x": 4, "y": 8, "width": 8, "height": 4}]
        for order, z, row in (("index", 0, [RED, GREEN, RED, GREEN]), ("topdown", 0, [RED, RED, GREEN, GREEN]),
                              ("index", 8, [RED, GREEN, RED, GREEN])):
            things = {"type": "objectgroup", "name": "things", "draworder": order, "objects": objects,
                      "offsetx": 40, "properties": properties(z=z)}
            self.stage([things], tilesets=[tileset(), tileset("b.png", (8, 4), 3)], size=(1, 1))
            shot = self.screenshot()
            self.assertEqual([shot.getpixel((x, 6)) for x in (42, 46, 50, 54)], row)

    def test_the_overlay_names_a_tile(self):
        self.stage([layer([0, 0, 0, 1], 2, "Deck", properties=properties(z=8))],
                   CORNER + f"put(12, 20, {self.WALKER}, 8)")
        said = self.drive("frame, click 11 6, frame, click 9 14, frame, frame", "--overlay", "order").stderr.decode()
        self.assertIn('belongs in front of tile 1, 1 of layer "Deck" (flat', said)
