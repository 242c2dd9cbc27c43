"""Each promise of docs/levels.md about height: where floors are, and what is drawn in front."""
from harness import GameTest, game_lua

WALKER, SCENERY = (255, 255, 255), (0, 128, 0)
LEGEND = """legend = {
  ["."] = {}, ["="] = { color = "#008000" }, T = { color = "#008000", standing = true },
  c = { color = "#008000", standing = true, solid_height = 8 },
  I = { color = "#008000", standing = true, solid = true }, v = { color = "#008000", standing = true, foot = true },
}"""


def layer(rows, properties="", more=""):
    listed = ", ".join(f'"{row}"' for row in rows.split())
    return f"{{ tiles = {{ {listed} }}, properties = {{ {properties} }}, {more} }}"


class Height(GameTest):
    def build(self, layers, code, grid="16"):
        level = f"level = {{ grid = {grid}, width = 128, height = 128, {LEGEND}, layers = {{ {', '.join(layers)} }} }}"
        self.write({"game.lua": game_lua(code, level, view=(128, 128))})

    def floors(self, layers, points, **level):
        self.build(layers, " ".join(f"print(world:floor_below({x}, {y}, 1000))" for x, y in points), **level)
        return [float(line) for line in self.output()]

    def hides(self, layers, x, y, z, pixel):
        """Whether the map covers a pixel of a walker, who is 24 by 40."""
        self.build(layers, f"put({x}, {y}, {{ width = 24, height = 40 }}, {z})")
        color = self.screenshot().getpixel(pixel)
        self.assertIn(color, (WALKER, SCENERY))
        return color == SCENERY

    def test_a_raised_floor_is_nearer_than_it_looks(self):
        deck = [layer("... .=.", "z = 20")]
        self.assertEqual(self.floors(deck, [(24, 35), (24, 36), (24, 51), (24, 52), (15, 40)]), [0, 20, 20, 0, 0])
        self.assertEqual([self.hides(deck, 24, y, z, (24, 18)) for y, z in [(40, 0), (40, 20), (58, 0)]],
                         [True, False, False])

    def test_a_shadow_lies_on_the_floor_below_its_actor(self):
        floors = [layer("== ==", f"z = {z}", "visible = false") for z in (4, 6, 11)]
        self.build(floors, "put(20, 30, { width = 8, height = 6, flat = true, grounded = true }, 10)")
        self.assertEqual(self.screenshot().getbbox(), (16, 21, 24, 27))

    def test_a_movers_shadow_lies_on_the_step_or_the_lift_that_it_is_on(self):
        shadow = "{ width = 8, height = 6, flat = true, grounded = true }"
        walker = f"select(2, put(30, 40, {shadow}, 20)):add(dio.Mover, {{ width = 8, depth = 6 }})"
        stairs = layer("==== ==== ====", 'stairs = "east", rise = 16, steps = 4', "visible = false")
        lift = ("world:spawn(dio.Actor, { x = 30, y = 40, z = 10 })"
                ":add(dio.Mover, { width = 20, depth = 20, height = 2, fixed = true }) ")
        for layers, code in [([stairs], walker), ([layer(".")], lift + walker)]:
            self.build(layers, code)
            for frames in (2, 30):  # Falling, and at rest.
                self.assertEqual(self.screenshot(frames=frames).getbbox(), (26, 25, 34, 31))

    def test_who_is_on_a_crate_is_in_front_of_it_and_who_is_behind_it_is_not(self):
        def walker(y, z, color="#fff"):
            return (f'select(2, put(24, {y}, {{ width = 4, height = 20, color = "{color}" }}, {z}))'
                    ':add(dio.Mover, { width = 2, depth = 2 }) ')
        crate = ('select(2, put(24, 24, { width = 16, height = 16, color = "#008000" }))'
                 ':add(dio.Mover, { width = 16, depth = 16, height = 8, fixed = true }) ')
        tile = layer(".. .c", more="offset = { 0, -8 }")
        for layers, code in [([tile], ""), ([layer(".")], crate)]:
            self.build(layers, code + walker(22, 8) + walker(19, 8, "#f00"))
            self.assertEqual(self.screenshot(frames=2).getpixel((24, 9)), WALKER)
        self.build([layer(".")], crate + walker(14, 0))
        self.assertEqual(self.screenshot(frames=2).getpixel((24, 9)), SCENERY)

    def test_stairs_climb_each_way_under_their_picture(self):
        for way, points in {"north": [(32, 80), (32, 56), (32, 32)], "south": [(32, 16), (32, 56), (32, 96)],
                            "east": [(16, 50), (32, 50), (48, 50)], "west": [(48, 50), (32, 50), (16, 50)]}.items():
            with self.subTest(way):
                stairs = [layer("... .== .== .== .==", f'stairs = "{way}", rise = 16')]
                inside = [(min(x, 47.999), min(y, 95.999 if way == "south" else 79.999)) for x, y in points]
                self.assertEqual([round(z, 1) for z in self.floors(stairs, inside)], [0, 8, 16])

    def test_steps_and_a_start_above_the_ground(self):
        stairs = [layer("==== ==== ====", 'stairs = "east", rise = 16, steps = 4, z = 10')]
        self.assertEqual(self.floors(stairs, [(x, 40) for x in (1, 17, 33, 63, 65)]), [14, 18, 22, 26, 0])

    def test_stairs_as_steep_as_their_cliff_still_have_a_base(self):
        layers = [layer("===", "z = 32, filled = true"), layer("... .=. .=.", 'stairs = "north", rise = 32')]
        self.assertEqual(self.floors(layers, [(24, y) for y in (47, 48, 56, 64)]), [32, 32, 16, 0])

    def test_isometric_stairs_climb_along_the_grid(self):
        grid = '{ orientation = "isometric", tile_width = 32, tile_height = 16 }'
        stairs = [layer("=. =.", 'stairs = "north", rise = 16')]
        self.assertEqual(self.floors(stairs, [(32, 8), (16, 16), (48, 16)], grid=grid), [12, 4, 0])

    def test_stairs_hide_only_who_is_behind_them(self):
        stairs = [layer("... ..= .== ==. =..", 'stairs = "east", rise = 24')]
        self.assertEqual([self.hides(stairs, 24, y, z, (20, 34)) for y, z in [(38, 0), (50, 12)]], [True, False])

    def test_a_tree_stands_on_its_trunk_and_so_do_its_branches(self):
        tree = [layer("TTT TTT .I.")]
        for x in (8, 24, 40):
            self.assertEqual([self.hides(tree, x, y, 0, (x, 20)) for y in (47, 49)], [True, False])

    def test_a_foot_ends_a_column(self):
        self.assertFalse(self.hides([layer("T I T I")], 8, 40, 0, (8, 8)))
        self.assertFalse(self.hides([layer("v v v v")], 8, 40, 0, (8, 8)))
        self.assertTrue(self.hides([layer("T T T T")], 8, 40, 0, (8, 8)))

    def test_a_column_too_tall_to_be_one_thing_is_cut(self):
        self.assertEqual([self.hides([layer("T " * 130)], 8, 64 * 16 + y, 64 * 16 + y - 40, (8, 8)) for y in (-1, 1)],
                         [True, False])

    def test_an_arch_leans_on_its_piers(self):
        arch = [layer("TTTTT T...T I...I")]
        self.assertEqual([self.hides(arch, 40, y, 0, (40, 12)) for y in (47, 49)], [True, False])

    def test_a_layer_above_covers_everything_and_parallax_is_only_a_picture(self):
        self.assertTrue(self.hides([layer("=", "above = true")], 8, 530, 500, (8, 8)))
        self.assertEqual(self.floors([layer("==", "z = 4", "parallax = { 0.5, 1 }")], [(8, 12)]), [0])

    def test_a_flight_that_is_too_long_is_refused(self):
        self.build([layer("=" * 129, 'stairs = "east", rise = 8')], "")
        self.assert_fails("game.lua", "layer 1", "the flight of stairs at column 0, row 0 is over 128 cells long")
