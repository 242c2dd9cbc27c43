"""Pictures, grids and sheets' JSON, from the file to the screen."""
import io
import itertools
import json
import os
import random
import struct
import zlib

from PIL import Image, ImageChops, ImageOps

from harness import GameTest, game_lua

BLACK, RED, GREEN, BLUE = (0, 0, 0), (255, 0, 0), (0, 255, 0), (0, 0, 255)

# Places a sprite by its top left corner.
CORNER = "local function corner(x, y, fields) fields.origin = { 0, 0 }; return put(x, y, fields) end"


def noise(width, height, seed=0):
    """No two parts of it look alike, so any shift, turn or mirroring shows."""
    return Image.frombytes("RGB", (width, height), random.Random(seed).randbytes(width * height * 3))


def pasted(size, *pieces, mode="RGB", ground=0):
    whole = Image.new(mode, size, ground)
    for piece, place in pieces:
        whole.paste(piece, place)
    return whole


def enlarged(picture, across, down):
    return picture.resize((picture.width * across, picture.height * down), Image.NEAREST)


def encoded(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def png_of_zeroes(width, height, unpacked_size):
    chunks = [b"IHDR" + struct.pack(">IIB4x", width, height, 8), b"IDAT" + zlib.compress(bytes(unpacked_size)), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)


def area(x, y, w, h):
    return {"x": x, "y": y, "w": w, "h": h}


def colours(picture):
    return {colour for _, colour in picture.getcolors(picture.width * picture.height)}


class SheetTest(GameTest):
    def draw(self, code, frames=1, **options):
        self.write({"game.lua": game_lua(code, before=CORNER, **options)})
        return self.screenshot(frames=frames)

    def assert_same(self, actual, expected):
        self.assertEqual(actual.size, expected.size)
        self.assertIsNone(ImageChops.difference(actual, expected).getbbox(), "the pictures differ within this box")

    def assert_shows(self, code, *pieces, **options):
        screen = self.draw(code, **options)
        self.assert_same(screen, pasted(screen.size, *pieces))


class Pictures(SheetTest):
    def test_a_picture_stands_on_its_foot_and_is_found_by_a_windows_path(self):
        self.write({"美术 1/Hero.png": noise(10, 7)})
        self.assert_shows(r'put(20, 30, { image = "美术 1\\hero.PNG" })', (noise(10, 7), (15, 23)))

    def test_transparency_blends_with_what_is_behind(self):
        self.write({"a.png": Image.new("RGBA", (64, 64), (255, 0, 0, 51))})
        screen = self.draw('corner(0, 0, { image = "a.png" })', settings='background = "#0000ff"')
        self.assertEqual(colours(screen), {(51, 0, 204)})

    def test_baseline_and_progressive_jpeg(self):
        for progressive in (False, True):
            with self.subTest(progressive=progressive):
                data = encoded(noise(64, 64), "JPEG", progressive=progressive, subsampling=0)
                self.write({"a.jpg": data})
                screen = self.draw('corner(0, 0, { image = "a.jpg" })')
                error = ImageChops.difference(screen, Image.open(io.BytesIO(data)))
                self.assertLessEqual(max(most for _, most in error.getextrema()), 3)

    def test_pictures_larger_than_a_page_mix_with_small_ones(self):
        wide, tall, small = noise(3000, 20, 1), noise(20, 2080, 2), noise(8, 8, 3)
        self.write({"wide.png": wide, "tall.png": tall, "small.png": small})
        self.assert_shows("""corner(-2950, 0, { image = "wide.png" })
                             corner(0, 24, { image = "small.png" })
                             corner(30, 40, { image = "tall.png", tile = 20, frame = 103 })""",
                          (wide, (-2950, 0)), (small, (0, 24)), (tall.crop((0, 2060, 20, 2080)), (30, 40)))

    def test_size_in_the_world_is_independent_of_size_in_the_sheet(self):
        art = noise(4, 4)
        self.write({"small.png": art, "large.png": enlarged(art, 50, 30)})
        self.assert_shows("""corner(0, 0, { image = "small.png", width = 12, height = 20 })
                             corner(30, 0, { image = "large.png", width = 12, height = 20 })""",
                          (enlarged(art, 3, 5), (0, 0)), (enlarged(art, 3, 5), (30, 0)))

    def test_a_sprite_keeps_its_image_while_others_come_and_go(self):
        # Each passer-by takes most of a page, and together they are enough to be swept out.
        passing = encoded(Image.new("RGB", (2040, 1800), RED), "PNG")
        self.write({f"passing/{number}.png": passing for number in range(16)})
        self.write({f"kept/{number}.png": noise(16, 16, number) for number in range(16)})
        self.assert_shows("""local passer, number = corner(500, 0, {}), 0
                             self:every(1 / 60, function()
                               if number == 16 then return end
                               passer.image = "passing/" .. number .. ".png"
                               corner(number % 4 * 16, number // 4 * 16, { image = "kept/" .. number .. ".png" })
                               number = number + 1
                             end)""",
                          *((noise(16, 16, number), (number % 4 * 16, number // 4 * 16)) for number in range(16)),
                          frames=20)


class Grids(SheetTest):
    def test_cells_count_along_rows(self):
        art = noise(24, 16)
        self.write({"a.png": art})
        self.assert_shows("""corner(0, 0, { image = "a.png", tile = 8, frame = 2 })
                             corner(20, 0, { image = "a.png", tile = { 12, 4 }, frame = 5 })""",
                          (art.crop((16, 0, 24, 8)), (0, 0)), (art.crop((12, 8, 24, 12)), (20, 0)))

    def test_margin_and_spacing(self):
        art = noise(1 + 3 * 6 + 2 * 2 + 1, 1 + 2 * 5 + 2 + 1)
        self.write({"a.png": art})
        self.assert_shows('corner(0, 0, { image = "a.png", tile = { 6, 5, margin = 1, spacing = 2 }, frame = 5 })',
                          (art.crop((17, 8, 23, 13)), (0, 0)))


class Filters(SheetTest):
    def test_nearest_keeps_edges_and_smooth_blends_them(self):
        self.write({"a.png": pasted((2, 1), (Image.new("RGB", (1, 1), RED), (0, 0)), ground=BLUE)})
        sprite = 'corner(0, 0, { image = "a.png", width = 64, height = 64, %s })'
        self.assertEqual(colours(self.draw(sprite % "")), {RED, BLUE})
        smooth = self.draw(sprite % 'filter = "smooth"')
        self.assertGreater(len(colours(smooth)), 20)
        self.assert_same(self.draw(sprite % "", settings='filter = "smooth"'), smooth)

    def test_the_colour_of_clear_pixels_leaves_no_fringe(self):
        self.write({"a.png": pasted((3, 3), (Image.new("RGB", (1, 1), GREEN), (1, 1)), mode="RGBA", ground=(*RED, 0))})
        screen = self.draw('corner(0, 0, { image = "a.png", width = 64, height = 64, filter = "smooth" })')
        self.assertEqual({red for red, _, _ in colours(screen)}, {0})

    def test_neighbours_never_bleed_in(self):
        cell = Image.new("RGB", (8, 8), GREEN)
        self.write({"grid.png": pasted((24, 24), (cell, (8, 8)), ground=RED),
                    "before.png": Image.new("RGB", (30, 30), RED), "single.png": cell,
                    "after.png": Image.new("RGB", (30, 30), RED)})
        for filtering, zoom in itertools.product(("nearest", "smooth"), (0.37, 1, 1.5, 2.713)):
            with self.subTest(filter=filtering, zoom=zoom):
                screen = self.draw(f"""world.camera.zoom = {zoom}
                    for _, name in ipairs {{ "before", "single", "after" }} do
                      put(9000, 0, {{ image = name .. ".png" }})
                    end
                    for i = 0, 399 do
                      local fields = i % 2 == 0 and {{ image = "grid.png", tile = 8, frame = 4 }}
                        or {{ image = "single.png" }}
                      fields.rotation = i % 3 == 0 and i or 0
                      put(i % 20 * 12.125, i // 20 * 12.05, fields)
                    end""", settings=f'filter = "{filtering}"', view=(256, 256))
                self.assertEqual(colours(screen), {BLACK, GREEN})


class Json(SheetTest):
    def test_hash_and_array_by_name_and_by_number(self):
        art = noise(16, 8)
        frames = {"z": {"frame": area(0, 0, 6, 8)}, "a": {"frame": area(6, 2, 10, 6)}}
        for layout in (frames, [{"filename": name, **frame} for name, frame in frames.items()]):
            with self.subTest(layout=type(layout).__name__):
                self.write({"art.png": art, "a.json": {"frames": layout, "meta": {"image": "art.png"}}})
                self.assert_shows("""corner(0, 0, { image = "a.json", frame = "z" })
                                     corner(20, 0, { image = "a.json", frame = 1 })""",
                                  (art.crop((0, 0, 6, 8)), (0, 0)), (art.crop((6, 2, 16, 8)), (20, 0)))

    def test_a_sheet_saved_on_another_machine(self):
        sheet = {"frames": [{"frame": area(0, 0, 8, 8)}], "meta": {"image": "G:\\work\\export.png"}}
        text = "\ufeff" + json.dumps(sheet, indent=1).replace("\n", "\r\n")
        self.write({"art/hero.png": noise(8, 8), "art/hero.JSON": text})
        self.assert_shows('corner(0, 0, { image = "art/hero.json" })', (noise(8, 8), (0, 0)))

    def test_packed_frames_draw_exactly_like_the_original(self):
        art = noise(7, 4)
        trim = {"trimmed": True, "spriteSourceSize": area(2, 5, 7, 4), "sourceSize": {"w": 14, "h": 12}}
        self.write({
            "original.png": pasted((14, 12), (art, (2, 5)), mode="RGBA"),
            "packed.png": pasted((24, 8), (art, (0, 0)), (art.transpose(Image.ROTATE_270), (7, 0)),
                                 (ImageOps.expand(art.convert("RGBA"), 1), (11, 0)), mode="RGBA", ground=RED),
            "packed.json": {"frames": {"trimmed": {"frame": area(0, 0, 7, 4), **trim},
                                       "rotated": {"frame": area(7, 0, 7, 4), "rotated": True, **trim},
                                       "padded": {"frame": area(11, 0, 9, 6), **trim}}}})
        poses = """for i, fields in ipairs { {}, { flip_x = true }, { flip_y = true }, { flip_x = true, flip_y = true },
                     { width = 42, height = 24 }, { rotation = math.pi / 2, flip_x = true }, { flat = true },
                     { origin = { 0, 0.25 }, flip_x = true, scale = 2 } } do
                     fields.image, fields.frame = %s
                     put(i * 50, 32, fields)
                   end"""
        original = self.draw(poses % '"original.png", 0', view=(450, 64))
        self.assert_same(original.crop((45, 25, 52, 29)), art)
        self.assert_same(original.crop((98, 25, 105, 29)), ImageOps.mirror(art))
        for frame in ("trimmed", "rotated", "padded"):
            with self.subTest(frame=frame):
                self.assert_same(self.draw(poses % f'"packed.json", "{frame}"', view=(450, 64)), original)

    def test_a_pivot_lies_on_the_actor_unless_the_sprite_has_an_origin(self):
        art, whole = noise(8, 8), {"frame": area(0, 0, 8, 8)}
        key = {"frame": 2, "bounds": area(1, 2, 4, 4), "pivot": {"x": 2, "y": 3}}
        self.write({"a.png": art, "a.json": {
            "frames": [{**whole, "pivot": {"x": 0.25, "y": 0.5}}, {**whole, "anchor": {"x": 1, "y": 0}}, whole],
            "meta": {"slices": [{"name": "feet", "keys": [key]}]}}})
        self.assert_shows("""for frame = 0, 2 do put(10 + 20 * frame, 10, { image = "a.json", frame = frame }) end
                             put(10, 40, { image = "a.json", origin = { 0, 0 } })""",
                          (art, (8, 6)), (art, (22, 10)), (art, (47, 5)), (art, (10, 40)))


class Animations(SheetTest):
    def write_sheet(self, durations, tags=(), **more):
        frames = {f"f{x}": {"frame": area(x * 8, 0, 8, 8), "duration": duration}
                  for x, duration in enumerate(durations)}
        self.write({"a.png": noise(8 * len(frames), 8),
                    "a.json": {"frames": frames, "meta": {"frameTags": tags}, **more}})

    def frames_shown(self, ticks):
        """A digit for the first frame and after each tick of 100 ms, and "." once it has ended."""
        self.write({"game.lua": game_lua("""local sprite, actor = put(0, 0, { image = "a.json", animation = "t" })
            actor:start(function()
              while true do print(sprite.frame .. (sprite:is_playing() and "" or ".")); dio.wait(0.1) end
            end)""", settings="tick_rate = 10")})
        return " ".join(self.output(frames=ticks + 2)[:ticks])

    def test_each_direction_and_repeat(self):
        for direction, repeat, expected in [
            ("forward", None, "1 2 3 1 2 3 1 2 3"),
            ("reverse", None, "3 2 1 3 2 1 3 2 1"),
            ("pingpong", None, "1 2 3 2 1 2 3 2 1"),
            ("pingpong_reverse", None, "3 2 1 2 3 2 1 2 3"),
            ("forward", "2", "1 2 3 1 2 3 3. 3. 3."),
            ("reverse", "1", "3 2 1 1. 1. 1. 1. 1. 1."),
            ("pingpong", "1", "1 2 3 3. 3. 3. 3. 3. 3."),
            ("pingpong", "2", "1 2 3 2 1 1. 1. 1. 1."),
            ("pingpong_reverse", "3", "3 2 1 2 3 2 1 1. 1."),
        ]:
            with self.subTest(direction=direction, repeat=repeat):
                self.write_sheet([100] * 5, [{"name": "t", "from": 1, "to": 3, "direction": direction,
                                              "repeat": repeat}])
                self.assertEqual(self.frames_shown(9), expected)

    def test_each_frame_has_its_own_duration(self):
        self.write_sheet([300, None, 200], [{"name": "t", "from": 0, "to": 2}])
        self.assertEqual(self.frames_shown(10), "0 0 0 1 2 2 0 0 0 1")

    def test_a_list_of_names_plays_in_its_order(self):
        self.write_sheet([None] * 3, animations={"t": ["f2", "f0", "f0", "f1"]})
        self.assertEqual(self.frames_shown(6), "2 0 0 1 2 0")

    def test_the_screen_shows_the_present_frame(self):
        self.write_sheet([100] * 3, [{"name": "t", "from": 0, "to": 2}])
        self.assert_shows('corner(0, 0, { image = "a.json", animation = "t" })',
                          (noise(24, 8).crop((16, 0, 24, 8)), (0, 0)), frames=15)


class BadInput(SheetTest):
    def assert_refused(self, fields, *parts):
        self.write({"game.lua": game_lua(f"world:spawn(dio.Actor):add(dio.Sprite, {{ {fields} }})")})
        for options in (("--headless",), ("--screenshot", self.scratch / "shot.png")):
            with self.subTest(fields=fields, option=options[0]):
                self.assert_fails("game.lua:2:", *parts, options=options)

    def test_a_missing_image(self):
        self.write({"art/hero.png": noise(2, 2), "a.json": {"frames": [{"frame": area(0, 0, 1, 1)}],
                                                            "meta": {"image": "art/heros.png"}}})
        self.assert_refused('image = "art/heor.png"', 'art/heor.png: no such file; did you mean "art/hero.png"?')
        self.assert_refused('image = "a.json"', "a.json: cannot find its picture: art/heros.png: no such file")

    def test_a_truncated_or_foreign_image(self):
        self.write({"a.png": encoded(noise(32, 32), "PNG")[:1000], "a.jpg": encoded(noise(32, 32), "JPEG")[:1000],
                    "a.gif": noise(2, 2), "empty.png": b""})
        self.assert_refused('image = "a.png"', "a.png: is truncated after 1000 bytes")
        self.assert_refused('image = "a.jpg"', "a.jpg: is truncated after 1000 bytes")
        self.assert_refused('image = "a.gif"', "a.gif: is in an unknown format, expected a PNG or JPEG")
        self.assert_refused('image = "empty.png"', "empty.png: is empty")

    def test_an_oversized_image(self):
        self.write({"wide.png": Image.new("L", (16385, 1)), "vast.png": png_of_zeroes(10000, 10000, 1),
                    "bomb.png": png_of_zeroes(1, 1, 20 << 20)})
        self.assert_refused('image = "wide.png"', "wide.png: is 16385x1 pixels", "16384")
        self.assert_refused('image = "vast.png"', "vast.png: is 10000x10000 pixels", "67108864")
        self.assert_refused('image = "bomb.png"', "bomb.png: unpacks to more than", "1x1")

    def test_a_frame_outside_its_sheet(self):
        self.write({"a.png": noise(16, 8), "a.json": {"frames": {"run": {"frame": area(10, 0, 8, 8)}}}})
        self.assert_refused('image = "a.json"', 'a.json: frame "run" is outside its picture', "8x8", "16x8")
        self.assert_refused('image = "a.png", tile = 8, frame = 2', "a.png: frame 2 is outside the sheet", "0 to 1")

    def test_a_grid_that_does_not_fit(self):
        self.write({"a.png": noise(20, 8)})
        self.assert_refused('image = "a.png", tile = 8', "a.png: a grid of 8x8 cells does not fit its 20x8 pixels")
        self.assert_refused('image = "a.png", tile = 10', "a.png: a grid of 10x10 cells", "at least one cell")

    def test_bad_json_and_wrong_names(self):
        self.write({"a.png": noise(1, 1), "broken.json": '{\n"frames": [,]}',
                    "a.json": {"frames": {"step": {"frame": area(0, 0, 1, 1)}}, "animations": {"walk": ["step"]}}})
        self.assert_refused('image = "broken.json"', "broken.json:2: invalid JSON")
        self.assert_refused('image = "a.json", frame = "stpe"', "a.json: has no frame", 'did you mean "step"?')
        self.assert_refused('image = "a.json", animation = "%s"', 'a.json: has no animation named "%s"', '"walk"')

    def test_what_is_not_a_file_of_the_game(self):
        noise(1, 1).save(self.scratch / "outside.png")
        (self.game / "link.png").symlink_to("../outside.png")
        os.mkfifo(self.game / "pipe.png")
        self.assert_refused('image = "../outside.png"', "../outside.png: leads outside the game")
        self.assert_refused(f'image = "{self.scratch}/outside.png"', "outside.png: is an absolute path")
        self.assert_refused('image = "link.png"', 'link.png: the link "link.png" leads outside the game')
        self.assert_refused('image = "pipe.png"', "pipe.png: is a pipe")

    def test_a_caught_failure_leaves_the_sprite_as_it_was(self):
        self.write({"good.png": noise(8, 8), "bad.png": b"\x89PNG"})
        self.assert_shows("""local sprite = corner(0, 0, { image = "good.png" })
                             assert(not pcall(function() sprite.image = "bad.png" end))
                             assert(not pcall(function() sprite.tile = 3 end))
                             assert(sprite.image == "good.png" and sprite.tile == nil)""", (noise(8, 8), (0, 0)))
