"""A game that draws a HUD, with the block fonts."""
from PIL import Image

import fonts
from harness import GameTest, game_lua

BLACK, WHITE, RED, GREEN, BLUE = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 255, 0), (0, 0, 255)
FONTS = """fonts = { default = { "fonts/latin.ttf", "fonts/chinese.otf" },
  pixel = { file = "fonts/latin.ttf", pixel_size = 10 } },"""


def hud_lua(draw, begin_play="", settings=FONTS, view=(100, 60)):
    """`draw` has the canvas as `c`."""
    hud = f"Mode.hud_class = dio.Hud:extend(); function Mode.hud_class:draw(c) {draw} end"
    return game_lua(begin_play, settings, hud, view)


def colors(picture):
    return {color for _, color in picture.getcolors(1 << 16)}


def box_of(picture, color):
    """Around the pixels of exactly this colour, as left, top, right and bottom."""
    mask = Image.new("1", picture.size)
    mask.putdata([pixel == color for pixel in picture.getdata()])
    return mask.getbbox()


def painted(size, *boxes):
    """A black picture with these boxes, each of which may end in a colour other than white."""
    picture = Image.new("RGB", size)
    for box in boxes:
        picture.paste(box[4] if len(box) > 4 else WHITE, box[:4])
    return picture


class HudTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write(fonts.files())

    def draw(self, draw, begin_play="", frames=1, **options):
        self.write({"game.lua": hud_lua(draw, begin_play, **options)})
        return self.screenshot(frames=frames)

    def assert_shows(self, picture, *boxes, within=0):
        wanted = painted(picture.size, *boxes)
        wrong = [(index % picture.width, index // picture.width, got, want)
                 for index, (got, want) in enumerate(zip(picture.getdata(), wanted.getdata()))
                 if got != want and max(abs(a - b) for a, b in zip(got, want)) > within]
        self.assertEqual(wrong[:4], [], f"{len(wrong)} pixels differ; each is x, y, the colour and the one expected")

    def assert_refuses(self, cases):
        """Each line of drawing code raises an error with this in it, at the game's own line."""
        calls = " ".join(f"print(select(2, pcall(function() {code} end)))" for code in cases)
        self.write({"game.lua": hud_lua(calls)})
        messages = self.play().stdout.splitlines()
        self.assertEqual(len(messages), len(cases))
        for message, part in zip(messages, cases.values()):
            self.assertRegex(message, r"^game\.lua:1: ")
            self.assertIn(part, message)
