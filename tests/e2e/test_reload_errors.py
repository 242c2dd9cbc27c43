"""--dev: saving a fix leaves the error screen. That screen needs a real window."""
from PIL import Image

from desktop import DesktopTest
from live import LiveTest

GROUND, ERROR_GROUND = (0, 80, 160), (30, 27, 41)

GAME = """local dio = require "diorama"
local Mode = dio.GameMode:extend()
function Mode:begin_play() print("begun") self.world:spawn("a") end
return { mode = Mode, background = "#0050a0", view = { width = 200, height = 100 } }
"""


def actor(body):
    return f'local Class = require("diorama").Actor:extend()\n{body}\nreturn Class\n'


class Mending(LiveTest, DesktopTest):
    def open(self, files):
        self.write({"game.lua": GAME, **files})
        self.launch(env=self.env)

    def wait_for(self, color):
        self.wait_for_screen(lambda screen: screen.getpixel((400, 400)) == color)

    def test_play_goes_on_from_where_it_was(self):
        begin = """function Class:begin_play()
            self.kept = "kept"
            self:every(0.05, function() self:step() end)
            self:every(0.05, function() if self.closure_fails then error("in the closure") end end)
            self:every(0.05, function() if self.word then print(self.word, self.kept) self.word = nil end end)
            end """
        self.open({"actors/a.lua": actor(begin + "function Class:step() end")})
        self.expect("begun")
        for number, (body, failure) in enumerate([
                ('function Class:step() end function Class:tick() error("in a tick") end', "in a tick"),
                ('function Class:step() error("in a method") end', "in a method"),
                ("function Class:step() self.closure_fails = true end", "in the closure")]):
            self.save("actors/a.lua", actor(begin + body))
            self.expect(r"actors/a.lua:\d: " + failure)
            self.wait_for(ERROR_GROUND)
            self.save("actors/a.lua", actor(begin + f'function Class:step() self.word = "fix{number}" end'))
            self.expect(f"fix{number}\tkept")
            self.wait_for(GROUND)
        self.assertEqual(self.heard.count("begun"), 1)
        self.assertEqual(sum("a timer failed again" in line for line in self.heard), 1)

    def test_a_shader_that_the_driver_refused_and_a_picture_that_was_missing(self):
        shader = "vec4 effect(vec2 uv) { return %s; }"
        self.open({"a.glsl": shader % "inc", "actors/a.lua": actor("""function Class:tick()
            self.sprite = self.sprite or self:add("Sprite", { image = "a.png", shader = "a.glsl", width = 900,
              height = 900, flat = true })
            end""")})
        self.expect(".*a.png: no such file")
        self.write({"a.png": Image.new("RGB", (1, 1))})
        self.expect("a.glsl:1: ")
        self.save("a.glsl", shader % "vec4(1, 0, 0, 1)")
        self.wait_for((255, 0, 0))

    def test_an_error_at_start_up_starts_the_game_afresh(self):
        self.open({"game.lua": "return {", "actors/a.lua": actor('function Class:init() error("early") end')})
        self.expect("game.lua:1: ")
        self.write({"game.lua": GAME})
        self.expect("actors/a.lua:2: early")
        self.wait_for(ERROR_GROUND)
        self.write({"actors/a.lua": actor('function Class:init() print("sound") end')})
        self.expect("sound")
        self.wait_for(GROUND)

    def test_an_error_while_a_level_is_built_starts_that_level_again(self):
        self.open({"levels/next.lua": 'return { objects = { { class = "b", x = 0, y = 0 } } }',
                   "actors/a.lua": actor('function Class:tick() if self.world.url == "" then '
                                         'self.world:travel("next") end end'),
                   "actors/b.lua": actor('function Class:init() error("halfway") end')})
        self.expect("actors/b.lua:2: halfway")
        self.write({"actors/b.lua": actor('function Class:begin_play() print(self.world.url) end')})
        self.expect("next$")
        self.wait_for(GROUND)
