"""Each widget by keyboard, gamepad and mouse, over real SDL events; and how menus look."""
from itertools import groupby

import numpy as np
from PIL import Image

from harness import GameTest, game_lua
from hearing import HearingTest, strongest_hertz, tone, wav

SCANCODES = {"d": 7, "j": 13, "s": 22, "w": 26, "enter": 40, "escape": 41, "tab": 43, "space": 44, "home": 74,
             "delete": 76, "end": 77, "pagedown": 78, "right": 79, "left": 80, "down": 81, "up": 82, "shift": 225}
BUTTONS = {"a": 0, "b": 1, "x": 2, "y": 3, "start": 6, "rb": 10, "up": 11, "down": 12, "left": 13, "right": 14}
BACKSPACE = "key 42 1 8, key 42 0 8, frame"
VIEW = (320, 240)  # The theme's size is set, so a control is 20 high, and its value 112 wide.

INPUT = """input = { move = { "wasd", "pad:left_stick" }, jump = { "space", "pad:a" },
  fire = { "mouse:left", "pad:x" }, pause = { "escape", "pad:start" } }"""
HELPERS = """local ui, menu = dio.ui, nil
local function say(word) return function(value) print(word, type(value) ~= "table" and value or nil) end end
local function press(word) return function() print(word) end end
local function focusable(text, more)
  more = more or {}
  more[1], more.on_focus = text, press(text)
  return ui.button(more)
end"""


def keys(names):
    return ", ".join(f"key {SCANCODES[name]} 1, frame, key {SCANCODES[name]} 0, frame" for name in names.split())


def pad(names, number=0):
    return ", ".join(f"button {number} {BUTTONS[name]} 1, frame, button {number} {BUTTONS[name]} 0, frame"
                     for name in names.split())


def frames(count):
    return ", ".join(["frame"] * count)


def click(x, y):
    return f"mouse {x} {y} 1, frame, mouse {x} {y} 0, frame"


class MenuTest(GameTest):
    def open(self, menu, code="", settings="theme = { size = 12 }"):
        locate = "if self.options.find then print('at', menu:locate(self.options.find)) end"
        self.write({"game.lua": game_lua(f"{code}\nmenu = self:open_menu {{ {menu} }}\n{locate}",
                                         f"{INPUT}, {settings}", HELPERS, VIEW)})

    def box(self, name):
        """Its left, top, right and bottom, when the menu has just opened."""
        found, = (line for line in self.output("--level", f"?find={name}") if line.startswith("at\t"))
        x, y, width, height = map(float, found.split("\t")[1:])
        return tuple(int(edge) for edge in (x - width / 2, y - height / 2, x + width / 2, y + height / 2))

    def middle(self, name):
        left, top, right, bottom = self.box(name)
        return (left + right) // 2, (top + bottom) // 2

    def expect(self, acts, lines):
        output = self.drive(f"plug 0, frame, {acts}").stdout.decode()
        self.assertEqual(output.replace("\t", " ").splitlines(), lines)


class Widgets(MenuTest):
    def test_button(self):
        self.open('ui.button { "One", on_press = press "one" }, ui.button { "Two", on_press = press "two" }')
        self.expect(keys("enter down space w enter"), ["one", "two", "one"])
        self.expect(pad("down a up a"), ["two", "one"])
        (x, one), (_, two) = self.middle("One"), self.middle("Two")
        self.expect(f"mouse {x} {two} 1, frame, cursor, mouse {x} {two} 0, frame, click {x} {one}, frame",
                    ["cursor", "two", "one"])
        self.expect(f"mouse {x} {two} 1, frame, mouse {x} {one} 0, frame, {click(2, 2)}", [])
        self.expect(f"point {x} {two}, frame, {keys('enter up enter')}", ["two", "one"])

    def test_toggle(self):
        self.open('ui.toggle { "Shake", value = ui.field(kept, "on"), on_change = function() print(kept.on) end }',
                  "local kept = { on = true }")
        for acts in (keys("enter right"), pad("a left"), ", ".join([click(*self.middle("Shake"))] * 2)):
            self.expect(acts, ["false", "true"])

    def test_choice(self):
        self.open('ui.choice { "Mode", options = { "a", { "Bee", value = 2 }, "c" }, on_change = say "mode" }')
        _, top, right, _ = self.box("Mode")
        forth, back = click(right - 8, top + 8), click(right - 116, top + 8)
        for acts in (keys("right left left enter"), pad("right left left a"), f"{forth}, {back}, {back}, {forth}"):
            self.expect(acts, ["mode 2", "mode a", "mode c", "mode a"])

    def test_slider(self):
        self.open('ui.slider { "Pitch", value = 0.25, step = 0.1, on_change = say "to" }, '
                  'ui.slider { "Bots", min = 1, max = 8, step = 3, value = 4, on_change = say "bots" }')
        for acts in (keys, pad):
            self.expect(acts("right right left down right right right left"),
                        ["to 0.3", "to 0.4", "to 0.3", "bots 7", "bots 8", "bots 7"])
        left, top, right, _ = self.box("Pitch")
        self.expect(click(left + 8, top + 8), [])
        self.expect(f"mouse {right - 82} {top + 8} 1, frame, point 319 0, frame, point 0 200, frame, "
                    "mouse 0 200 0, frame, point 319 0, frame", ["to 0.5", "to 1", "to 0"])

    def test_list(self):
        self.open('ui.list { id = "rows", items = items, rows = 5, row_height = 20, on_press = say "chose" }, '
                  'focusable "Back"', "local items = {} for i = 1, 5000 do items[i] = 'row ' .. i end")
        self.expect(keys("down enter pagedown enter end enter down up home enter"),
                    ["chose row 2", "chose row 7", "chose row 5000", "Back", "chose row 1"])
        self.expect(pad("down a rb a"), ["chose row 2", "chose row 7"])
        left, top, right, bottom = self.box("rows")
        third = click(left + 20, top + 50)
        self.expect(f"{third}, wheel -1, frame, {third}, wheel 1, wheel 1, frame, {third}",
                    ["chose row 3", "chose row 5", "chose row 3"])
        self.expect(f"mouse {right - 2} {top + 2} 1, frame, point {right} {bottom + 40}, frame, "
                    f"mouse {right} {bottom + 40} 0, frame, {third}", ["chose row 4998"])

    def test_text_field(self):
        self.open('ui.text_field { id = "name", value = "Zoë", max_length = 6, on_submit = say "name" }, '
                  'focusable "Next"')
        self.expect(f"type x, {keys('enter s')}, type é日本語, frame, {keys('enter')}", ["name Zoëé日本"])
        self.expect(f"{keys('enter left')}, {BACKSPACE}, type i, {keys('home delete end')}, type !, {keys('enter')}",
                    ["name ië!"])
        self.expect(f"{keys('enter')}, paste 1\t2, frame, {keys('down up enter enter')}", ["Next", "name Zoë12"])
        self.expect(pad("a a right down a y x start"), ["name ZoëAL"])
        self.expect(pad("a up a down a up left a"), ["name Zoëb"])
        left, top, right, _ = self.box("name")
        self.expect(f"{click(left + 9, top + 8)}, type <, {click(right - 12, top + 8)}, type >, {keys('enter')}",
                    ["name <Zoë>"])

    def test_escape_leaves_a_field_before_its_menu(self):
        self.open('on_close = press "closed", ui.text_field { editing = true, on_change = say "now" }')
        self.expect(f"type a, {keys('escape')}, type b, frame, cursor, {keys('escape')}", ["now a", "cursor", "closed"])


class Rebinding(MenuTest):
    def bind(self, settings, acts, expected):
        """Each run starts from the game's own controls, and prints those that it ends with."""
        self.open(f'ui.binding {{ "It", {settings} }}', """local player = world.instance.players[1]
            player:reset_controls()
            function world.instance:on_shutdown()
              for _, action in ipairs { "move", "jump", "fire" } do
                local names = {}
                for i, control in ipairs(player:controls(action)) do names[i] = dio.control_name(control) end
                print(table.concat(names, ","))
              end
            end""")
        acts = acts.replace("CLICK", click(*self.middle("It")))
        self.expect(acts, [{"move": "WASD,Left Stick", "jump": "Space,A", "fire": "Left Click,X", **expected}[action]
                           for action in ("move", "jump", "fire")])

    def test_each_device_changes_its_own_control(self):
        self.bind('action = "jump"', keys("enter j"), {"jump": "J,A"})
        self.bind('action = "jump"', pad("a b"), {"jump": "Space,B"})
        self.bind('action = "jump"', f"{pad('a')}, axis 0 0 32767, frame, axis 0 5 32767, frame", {"jump": "Space,RT"})
        self.bind('action = "jump"', "CLICK, wheel 1, frame", {"jump": "Wheel Up,A"})
        self.bind('action = "move", direction = "up"', keys("enter up"), {"move": "Up/A/S/D,Left Stick"})

    def test_cancelling(self):
        self.bind('action = "jump"', keys("enter escape j"), {})
        self.bind('action = "jump", device = "keyboard"', f"{pad('a y')}, {keys('j')}", {})
        self.bind('action = "jump"', f"{pad('a')}, {frames(300)}, {pad('y')}", {})

    def test_conflicts(self):
        self.bind('action = "jump"', "CLICK, CLICK", {"jump": "Left Click,A", "fire": "Space,X"})
        self.bind('action = "jump"', keys("enter w"), {"jump": "W,A", "move": "Space/A/S/D,Left Stick"})
        self.bind('action = "move", direction = "up"', keys("enter s"), {"move": "S/A/W/D,Left Stick"})
        self.bind('action = "jump", conflict = "refuse"', keys("enter w j"), {"jump": "J,A"})
        self.bind('action = "jump", conflict = "allow"', keys("enter w"), {"jump": "W,A"})

    def test_a_binding_outlasts_the_run_until_it_is_reset(self):
        self.open('ui.binding { "Jump", action = "jump" }, '
                  'ui.button { "Reset", on_press = function(_, player) player:reset_controls() end }',
                  'print(world.instance.players[1]:prompt "jump")')
        self.expect(keys("enter j"), ["Space"])
        self.expect(keys("down enter"), ["J"])
        (self.game / "game.lua").write_text((self.game / "game.lua").read_text().replace('"space"', '"left_shift"'))
        self.expect("frame", ["Left Shift"])


class Navigation(MenuTest):
    def test_focus_goes_by_place_and_passes_over_what_cannot_take_it(self):
        self.open('ui.grid { columns = 3, focusable "1", focusable("2", { disabled = true }), focusable "3", '
                  'focusable "4", focusable("gone", { hidden = true }), focusable "5", focusable "6" }, "A label", '
                  'focusable "wide"')
        for acts in (keys, pad):
            self.expect(acts("right down left down down left up up"),
                        ["1", "3", "6", "5", "wide", "1", "3", "wide", "5"])
        self.expect(f"{keys('tab tab')}, key 225 1, {keys('tab')}", ["1", "3", "4", "3"])

    def test_a_held_direction_repeats_and_stops_at_the_end(self):
        self.open(", ".join(f'focusable "{number}"' for number in range(1, 5)))
        for hold in ("key 81 1", "button 0 12 1", "axis 0 1 30000"):
            self.expect(f"{hold}, {frames(24)}, cursor, {frames(30)}", ["1", "2", "cursor", "3", "4"])
        self.expect(f"key 81 1, frame, blur, {frames(30)}", ["1", "2"])
        self.expect("axis 0 1 17000, frame, axis 0 1 15000, frame, axis 0 1 17000, frame", ["1", "2"])

    def test_a_tall_menu_scrolls(self):
        self.open('title = "Long", rows', 'local rows = {} for i = 1, 40 do '
                  'rows[i] = ui.button { "n" .. i, on_press = press(i) } end')
        x, y = self.middle("n1")
        self.expect(f"{keys('up enter')}, {click(x, VIEW[1] - 30)}, {keys('down')}, {click(x, y)}", ["40", "40", "1"])
        self.expect(f"point {x} {y}, wheel -1, frame, {click(x, y)}, {click(x, y - 25)}", ["3"])

    def test_focus_enters_what_scrolls_at_its_end_and_leaves_it_last(self):
        self.open('focusable "top", ui.column { height = 30, focusable "1", focusable "2", focusable "3", '
                  'ui.row { focusable("x", { width = 12 }), focusable "wider" } }, focusable "end"')
        self.expect(keys("up up up up up up down down down down down"),
                    ["top", "end", "wider", "3", "2", "1", "top", "1", "2", "3", "wider", "end"])

    def test_a_submenu_returns_to_the_same_focus(self):
        self.open('on_back = false, focusable "A", focusable("B", { on_press = press "open", open = { '
                  'on_close = press "closed", focusable "C", focusable("D", { close = true }) } })')
        self.expect(keys("down enter escape escape enter down enter up"),
                    ["A", "B", "open", "C", "closed", "open", "C", "D", "closed", "A"])
        self.expect(pad("down a b a"), ["A", "B", "open", "C", "closed", "open", "C"])

    def test_no_press_that_a_menu_takes_reaches_the_game(self):
        self.open('ui.button { "Go", close = true }', """local input = world.instance.players[1].input
            self:every(0, function()
              for _, action in ipairs { "move", "jump", "fire", "pause" } do
                if input:down(action) or input:pressed(action) or input:released(action) then print(action) end
              end
            end)""")
        self.expect(f"{keys('s d')}, key 44 1, {frames(3)}, key 44 0, frame, cursor, key 44 1, frame",
                    ["cursor", "jump"])
        self.expect(f"{keys('escape')}, cursor, key 41 1, frame", ["cursor", "pause"])
        self.expect(f"{pad('x a')}, cursor, button 0 0 1, frame", ["cursor", "jump"])
        self.expect(f"{click(*self.middle('Go'))}, cursor, mouse 1 1 1, frame", ["cursor", "fire"])

    def test_a_press_that_joins_a_player_works_no_menu(self):
        self.open('ui.button { "Start", on_press = function(_, player) print(player.index) end }',
                  """function world.instance:on_press(device)
                    if device == "pad2" and #self.players == 1 then self:add_player { device = device } return true end
                  end""")
        self.expect(f"plug 1, frame, {pad('a', 1)}, cursor, {pad('a', 1)}, {pad('a')}", ["cursor", "2", "1"])

    def test_the_cursor_hides_in_play_and_input_tells_mouse_from_pad(self):
        self.open('ui.button { "Go", close = true }', """world.instance.show_cursor = false
            local player, last = world.instance.players[1], nil
            self:every(0, function()
              local now = ("%s %s %g,%g"):format(player.input:uses_pad(), player:prompt "fire", player.input:pointer())
              if now ~= last then print(now) end
              last = now
            end)""")
        self.expect(f"cursor, {pad('a')}, cursor, point 30 40, frame, axis 0 2 3000, frame, axis 0 2 30000, frame",
                    ["false Left Click 0,0", "cursor", "true X 0,0", "no cursor", "false Left Click 30,40",
                     "true X 30,40"])


class Looks(MenuTest):
    RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)

    def test_skins_follow_state_and_a_menu_overrides_the_theme(self):
        self.write({f"{name}.png": Image.new("RGB", (6, 6), color)
                    for name, color in (("control", self.RED), ("focused", self.GREEN), ("disabled", self.BLUE))})
        self.open('theme = { colors = { backdrop = "#102030" } }, ui.button "A", ui.button "B", '
                  'ui.button { "C", disabled = true }, ui.image { "focused.png", id = "picture", width = 20 }', "",
                  'theme = { colors = { backdrop = "#ffffff" }, skins = { control = "control.png", '
                  'focused = { "focused.png", border = 2 }, disabled = "disabled.png" } }')
        shot = self.screenshot()
        self.assertEqual([shot.getpixel(self.box(name)[:2]) for name in ("A", "B", "C", "picture")],
                         [self.GREEN, self.RED, self.BLUE, self.GREEN])
        self.assertEqual(shot.getpixel((0, 0)), (16, 32, 48))
        left, top, right, bottom = self.box("picture")
        self.assertEqual((right - left, bottom - top), (20, 20))

    def test_custom_drawing_is_placed_and_a_list_clips_it(self):
        self.open("""ui.custom { id = "art", width = 30, height = 10,
              draw = function(canvas, width, height) canvas:rectangle(0, 0, width, height, "#ff0000") end },
            ui.list { id = "rows", items = { 1, 2, 3 }, height = 30, row_height = 20,
              draw = function(canvas, item, _, _, height) canvas:rectangle(-50, 0, 60, height, "#00ff00") end }""")
        shot = self.screenshot()

        def extent(color):
            return Image.frombytes("L", shot.size, bytes(pixel == color for pixel in shot.getdata())).getbbox()

        left, top, _, bottom = self.box("rows")
        self.assertEqual(extent(self.RED), self.box("art"))
        self.assertEqual(extent(self.GREEN), (left, top, left + 10, bottom))

    def test_a_shared_hud_is_drawn_once_over_the_whole_view(self):
        self.write({"game.lua": game_lua("world.instance:add_player()", "", """Mode.hud_class = dio.Hud:extend()
            function Mode.hud_class:draw(canvas) print(canvas.width) end
            function Mode.hud_class:draw_shared(canvas) print("shared", canvas.width) end""")})
        self.assertEqual(self.play().stdout.splitlines(), ["32", "32", "shared\t64"])

    EVERYTHING = """title = function() return "Title" end, "Some text", ui.slider { "S", value = ui.volume "music" },
        ui.toggle "T", ui.choice { "C", options = { 1, 2 } }, ui.text_field { value = "ab", editing = true },
        ui.binding { "B", action = "jump" }, ui.row { ui.button { "A", detail = function() return 5 end } },
        ui.list { items = { 1, 2, 3, 4, 5, 6, 7, 8 }, cells = function(item) return item end }"""

    def test_a_menu_at_rest_makes_no_tables_or_functions(self):
        # Each that is made takes the next number.
        self.open(self.EVERYTHING, """world.instance:start(function()
              for _ = 1, 2 do
                dio.wait(0.1)
                local before = tostring {}:match "%d+"
                dio.wait(0.5)
                print(tostring {}:match "%d+" - before)
                menu:close()
              end
            end)""")
        with_menu, without = self.play(frames=80).stdout.split()
        self.assertEqual(with_menu, without)

    def test_random_presses_in_shrinking_viewports_play_the_same_drawn_and_headless(self):
        self.open(f"""on_back = false, player = world.instance.players[1], {self.EVERYTHING},
            ui.panel {{ height = 30, hidden = function() return math.random(40) == 1 end, ("word "):rep(60) }}""", """
            local player, controls = world.instance.players[1], {}
            for name in ("up down down left right tab enter escape end pageup delete pad:a pad:b pad:x mouse:left "
              .. "mouse:left mouse:wheel_down"):gmatch "%S+" do controls[#controls + 1] = name end
            self:every(1, function() if not world.instance.players[4] then world.instance:add_player() end end)
            self:every(0, function()
              print(player.menu:focused(), dio.volume "music", player:prompt "jump")
              for _ = 1, 8 do
                local control = controls[math.random(#controls)]
                player:hold(control, 0)
                player:hold(control, math.random(0, 1))
                player:move_pointer(math.random(0, 200), math.random(0, 200))
                player:type(math.random(3) == 1 and "\\b" or "é")
              end
            end)
            dio.set_volume("music", 1)
            player:reset_controls()""")
        headless = self.output(frames=240)
        self.assertGreater(len(set(headless)), 20)
        self.assertEqual(self.play(frames=240).stdout.splitlines(), headless)

    def test_a_fault_in_the_theme_is_found_at_the_start(self):
        for theme, cause in (("colours = {}", '"colors"'), ('skins = { panel = "no.png" }', "no.png"),
                             ('sounds = { move = "no.ogg" }', "no.ogg"), ('font = "no.ttf"', "no.ttf")):
            self.write({"game.lua": f"return {{ theme = {{ {theme} }} }}"})
            self.assert_fails("game.lua: ", cause)


class Sounds(HearingTest):
    def test_each_act_has_its_sound_in_a_pause(self):
        pitches = {"move": 400, "change": 600, "accept": 800, "back": 1000}
        self.write({f"{name}.wav": wav(tone(hertz, 0.1)) for name, hertz in pitches.items()})
        sounds = ", ".join(f'{name} = "{name}.wav"' for name in pitches)
        opening = (f'world.mode:open_menu {{ pause = true, theme = {{ sounds = {{ {sounds} }} }}, '
                   'dio.ui.button "A", dio.ui.toggle "B" }')
        taps = [f'world.instance.players[1]:tap "{key}"' for key in ("down", "enter", "up", "enter", "escape")]
        self.hear(f"{opening} {taps[0]}", *taps[1:])
        pieces = np.array_split(self.recording, len(self.recording) // 1024)
        heard = [round(strongest_hertz(piece), -2) for piece in pieces if piece.std() > 0.12]
        self.assertEqual([hertz for hertz, _ in groupby(heard)], [400, 600, 400, 800, 1000])
