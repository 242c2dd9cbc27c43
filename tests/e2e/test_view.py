"""diorama view: its pictures, its window, and where a map's paths may lead."""
import subprocess

from PIL import Image

from desktop import PATIENCE_SECONDS, SCREEN, DesktopTest
from harness import PROGRAM, GameTest, run

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 128), (0, 0, 0, 0)


def sheet():
    picture = Image.new("RGBA", (16, 8), RED)
    picture.paste(BLUE, (8, 0, 16, 8))
    return picture


def tmx(layers, columns=3, rows=2, image="../art/tiles.png"):
    return (f'<map orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="8" tileheight="8" '
            f'backgroundcolor="#123456">\n<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="{image}"/>'
            f"</tileset>{layers}</map>")


def layer(cells, attributes="", properties="", columns=3, rows=2):
    return (f'<layer width="{columns}" height="{rows}" {attributes}><properties>{properties}</properties>'
            f'<data encoding="csv">{cells}</data></layer>')


class Pictures(GameTest):
    def view(self, source, *options, name="levels/map.tmx"):
        self.write({name: source, "art/tiles.png": sheet()})
        result = run("view", self.game / name, "--screenshot", self.scratch / "map.png", *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        with Image.open(self.scratch / "map.png") as picture:
            return picture.convert("RGBA")

    def assert_refused(self, *arguments, status, message):
        result = run("view", *arguments)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertIn(message, result.stderr)

    def test_the_whole_map_is_drawn_on_nothing(self):
        picture = self.view(tmx(layer("1,0,2,0,0,1", 'parallaxx="0.5"')))
        self.assertEqual(picture.size, (24, 16))
        self.assertEqual([picture.getpixel(at) for at in [(0, 0), (8, 0), (16, 0), (23, 15)]], [RED, CLEAR, BLUE, RED])

    def test_layer_offsets_enlarge_the_picture_even_when_hidden(self):
        picture = self.view(tmx(layer("1,0,0,0,0,0") + '<objectgroup offsetx="-4.5" offsety="3" visible="0"/>'))
        self.assertEqual((picture.size, picture.getbbox()), ((29, 19), (5, 0, 13, 8)))

    def test_a_map_larger_than_a_texture_is_whole(self):
        picture = self.view(tmx(layer(",".join(["1"] * 600), columns=600, rows=1), columns=600, rows=1))
        self.assertEqual(picture.getcolors(), [(4800 * 8, RED)])

    def test_objects_need_no_game_and_can_be_left_out(self):
        source = tmx('<objectgroup><object type="troll" gid="1" x="0" y="16" width="8" height="8"/></objectgroup>')
        self.assertEqual(self.view(source.replace(' type="troll"', "")).getbbox(), (0, 8, 8, 16))
        self.assertIsNotNone(self.view(source).getbbox())
        self.assertIsNone(self.view(source, "--no-objects").getbbox())

    def test_the_overlay_shows_solids_and_floors(self):
        source = 'return { tiles = "# =", legend = { ["#"] = { solid = true }, ["="] = { z = 8 } } }'
        self.assertIsNone(self.view(source, name="levels/map.lua").getbbox())
        picture = self.view(source, "--overlay", "collision", name="levels/map.lua")
        solid, bare, floor = (picture.getpixel((x, 5)) for x in (5, 48, 70))
        self.assertEqual((max(solid[:3]), bare, max(floor[:3])), (solid[0], CLEAR, floor[1]))
        self.assertTrue(solid[3] > 0 and floor[3] > 0)

    def test_a_games_map_stays_in_the_game(self):
        sheet().save(self.scratch / "outside.png")
        source = tmx(layer("1,1,1,1,1,1"), image="../../outside.png")
        self.assertEqual(self.view(source).getcolors(), [(24 * 16, RED)])
        self.write({"game.lua": "return {}"})
        self.assert_refused(self.game / "levels/map.tmx", "--screenshot", self.scratch / "map.png", status=1,
                            message="outside")

    def test_faults_name_the_map_as_it_was_typed(self):
        path, shot = self.game / "levels/map.tmx", ("--screenshot", self.scratch / "map.png")
        self.write({"levels/map.tmx": tmx(layer("1,2,3,0,0,0")), "art/tiles.png": sheet()})
        self.assert_refused(path, *shot, status=1, message=f"diorama: {path}:")
        self.write({"levels/map.tmx": tmx("", columns=4096, rows=4096)})
        self.assert_refused(path, *shot, status=1, message="its picture would be 32768 x 32768")
        self.assert_refused(self.game / "none.tmx", *shot, status=1, message="none.tmx: cannot be read")
        self.assert_refused(self.game, *shot, status=1, message="is a folder")
        self.assertFalse((self.scratch / "map.png").exists())

    def test_wrong_calls(self):
        self.assert_refused(status=2, message="view needs a map")
        self.assert_refused("a.tmx", "--headless", status=2, message="--headless is for playing a game")
        self.write({"a.tmx": ""})
        self.assert_refused(self.game / "a.tmx", status=2, message="there is no display")
        self.assertIn("--no-objects is for diorama view", run("--no-objects").stderr)


class Browsing(DesktopTest):
    def wait_for_wall(self, box):
        def around_wall(screen):
            return screen.crop((0, 0, 800, 500)).getchannel("B").point(lambda blue: 255 * (blue == 250)).getbbox()
        self.wait_for_screen(lambda screen: around_wall(screen) == box)

    def test_it_pans_zooms_and_shows_collision(self):
        self.write({"map.lua": 'return { tiles = "#", legend = { ["#"] = { color = "#0000fa", solid = true } } }'})
        process = self.start([PROGRAM, "view", self.game / "map.lua"], env=self.env, stderr=subprocess.DEVNULL)
        window = self.xdotool("search", "--sync", "--name", "map.lua")
        self.xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, *SCREEN)
        self.xdotool("windowfocus", "--sync", window)
        self.xdotool("key", "1")
        self.wait_for_wall((384, 284, 416, 316))
        self.xdotool("mousemove", 400, 300, "mousedown", 1, "mousemove", 300, 250, "mouseup", 1)
        self.wait_for_wall((284, 234, 316, 266))
        self.xdotool("click", "--repeat", 4, 4)
        self.wait_for_wall((268, 218, 332, 282))
        self.xdotool("key", "c")
        self.wait_for_screen(lambda screen: screen.getpixel((300, 250))[0] > 50)
        self.xdotool("key", "Escape")
        self.assertEqual(process.wait(timeout=PATIENCE_SECONDS), 0)
