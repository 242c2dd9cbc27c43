"""The real window on a real X server, worked with real key and mouse events."""
import queue
import subprocess
import threading

from PIL import Image

from desktop import PATIENCE_SECONDS, DesktopTest
from harness import PROGRAM, game_lua

GROUND, BLACK = (0, 80, 160), (0, 0, 0)

# Prints each change in what the player asks for.
REPORTER = """put(10, 20, { color = "#f00" })
local last
self:every(0, function()
  local player = world.instance.players[1]
  local input = player.controller.input
  local x, y = input:axis("move")
  local now = ("move %g %g"):format(x, y)
  if now ~= last then print(now) last = now end
  if input:pressed("fire") then print(("fire %.0f %.0f"):format(input:aim())) end
  if input:pressed("talk") then player.typing = true print("typing") end
  if input:text() ~= "" then print("text " .. input:text()) end
  if input:pressed("fail") then error("the bridge fell down") end
  if input:pressed("quit") then dio.quit(3) end
end)"""
SETTINGS = """title = "Under test", background = "#0050a0",
  input = { move = { "wasd" }, fire = { "mouse:left" }, talk = { "tab" }, fail = { "f5" }, quit = { "escape" } }"""


class Window(DesktopTest):
    def open(self, *options, scaling="fit"):
        source = game_lua(REPORTER, SETTINGS, view=(200, 100))
        self.write({"game.lua": source.replace("view = {", f'view = {{ scaling = "{scaling}",')})
        self.process = self.start([PROGRAM, self.game, "--seed", "1", *options], env=self.env, text=True,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.lines = queue.Queue()
        reader = threading.Thread(target=lambda: [self.lines.put(line.strip()) for line in self.process.stdout])
        reader.start()
        self.addCleanup(reader.join)
        self.addCleanup(self.process.terminate)
        self.expect("move 0 0")
        self.window = self.xdotool("search", "--sync", "--name", "Under test")
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def expect(self, line):
        self.assertEqual(self.lines.get(timeout=PATIENCE_SECONDS), line)

    def wait_for_view(self, box):
        self.wait_for_screen(lambda screen: screen.getbbox() == box and screen.getpixel((box[2] - 1, box[1])) == GROUND)

    def test_keys_mouse_and_text_reach_the_game(self):
        self.open("--screenshot", self.scratch / "last.png")
        self.wait_for_view((0, 0, 600, 300))
        for act, line in [(("keydown", "d"), "move 1 0"), (("keyup", "d"), "move 0 0"),
                          (("mousemove", 450, 60, "click", 1), "fire 150 20"), (("key", "Tab"), "typing")]:
            self.xdotool(*act)
            self.expect(line)
        self.xdotool("key", "w")
        self.expect("text w")
        self.xdotool("key", "Escape")
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 3)
        with Image.open(self.scratch / "last.png") as last:
            self.assertEqual((last.size, last.getpixel((10, 10))[:3]), ((200, 100), (255, 0, 0)))

    def test_a_resized_window_is_letterboxed_and_aim_follows(self):
        self.open()
        self.xdotool("windowsize", self.window, 500, 450)
        self.wait_for_view((0, 100, 500, 350))
        self.xdotool("mousemove", 250, 125, "click", 1)
        self.expect("fire 100 10")

    def test_the_window_comes_back_as_it_was_left(self):
        def leave():
            self.xdotool("key", "Escape")
            self.assertEqual(self.process.wait(PATIENCE_SECONDS), 3)

        def switches(code=""):
            self.write({"game.lua": game_lua(f"local game = world.instance print(game.fullscreen, game.vsync) {code}")})
            return self.output()

        self.open()
        self.xdotool("windowsize", self.window, 500, 450)
        self.wait_for_view((0, 100, 500, 350))
        leave()
        self.open()
        self.wait_for_view((0, 100, 500, 350))
        self.xdotool("key", "F11")
        leave()
        self.assertEqual(switches("game.fullscreen, game.vsync = false, false"), ["true\ttrue"])
        self.assertEqual(self.output("--fullscreen")[0], "true\tfalse")
        self.assertEqual(switches(), ["false\tfalse"])

    def test_whole_number_scaling(self):
        self.open(scaling="whole")
        self.xdotool("windowsize", self.window, 500, 450)
        self.wait_for_view((50, 125, 450, 325))

    def test_fullscreen(self):
        # Filling the screen is a window manager's doing. This one draws a bar along the top.
        self.start(["dwm"], env=self.env, stderr=subprocess.DEVNULL)
        self.wait_for_screen(lambda screen: screen.getbbox())
        self.open("--fullscreen")
        self.wait_for_view((0, 100, 800, 500))
        self.xdotool("key", "F11")
        self.wait_for_screen(lambda screen: screen.getpixel((400, 1)) != BLACK)
        self.xdotool("key", "ctrl+alt+Return")  # The window manager takes plain Alt+Enter for itself.
        self.wait_for_view((0, 100, 800, 500))

    def test_a_loading_screen_is_drawn_while_ticks_are_catching_up(self):
        # At this rate every frame has several ticks.
        self.write({"game.lua": game_lua('world:travel("")', "instance = Game, tick_rate = 1000", """
            local Game, frames, arrivals = dio.GameInstance:extend(), 0, 0
            function Game:draw_loading() frames = frames + 1 end
            function Game:on_travel_success()
              arrivals = arrivals + 1
              if frames < arrivals or arrivals == 20 then dio.quit(arrivals) end
            end""")})
        self.assertEqual(subprocess.run([PROGRAM, self.game, "--seed", "1"], env=self.env).returncode, 20)

    def test_an_error_opens_a_screen_that_waits_for_escape(self):
        self.open()
        self.xdotool("key", "F5")
        self.expect("game.lua:13: the bridge fell down")
        screen = self.wait_for_screen(lambda screen: screen.getpixel((2, 2)) not in (GROUND, BLACK))
        self.assertGreater(len(screen.crop((0, 55, 600, 80)).getcolors(1 << 16)), 20, "the message is not drawn")
        self.assertIsNone(self.process.poll())
        self.xdotool("key", "Escape")
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 1)
