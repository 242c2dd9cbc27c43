"""Actions over real SDL events and virtual gamepads."""
from harness import GameTest, game_lua

# SDL's scancodes, and its pads' buttons and axes.
A, D, W, Z, BACKSPACE, SPACE, RIGHT = 4, 7, 26, 29, 42, 44, 79
PAD_A, LEFT_X, LEFT_Y, RIGHT_TRIGGER = 0, 0, 1, 5

INPUT = """input = { move = { "wasd", "pad:left_stick" }, jump = { "space", "pad:a", "mouse:wheel_up" },
  fire = { "mouse:left", "pad:right_trigger" } }"""
HELPERS = """local function each_tick(report)
  local instance = world.instance
  instance:every(0, function()
    local words = {}
    for _, player in ipairs(instance.players) do words[#words + 1] = report(player.controller.input) end
    print(table.concat(words, " | "))
  end)
end
local function axis(input) return ("%.2f %.2f"):format(input:axis("move")) end
local function edges(action) return function(input)
  return (input:pressed(action) and "P" or "-") .. (input:down(action) and "D" or "-")
    .. (input:released(action) and "R" or "-")
end end"""


class Input(GameTest):
    def ticks(self, code, acts):
        self.write({"game.lua": game_lua(code, INPUT, HELPERS)})
        return self.drive(acts).stdout.decode().splitlines()

    def test_a_press_is_seen_once(self):
        acts = f"frame, key {SPACE} 1, frame, frame, key {SPACE} 0, frame, frame"
        self.assertEqual(self.ticks("each_tick(edges 'jump')", acts), ["---", "PD-", "-D-", "--R", "---"])

    def test_a_tap_inside_one_tick_is_still_seen_once(self):
        for tap in (f"key {SPACE} 1, key {SPACE} 0", "wheel 1"):
            self.assertEqual(self.ticks("each_tick(edges 'jump')", f"{tap}, frame, frame"), ["PDR", "---"])

    def test_keys_go_by_position_and_diagonals_are_no_faster(self):
        # On AZERTY the key in W's place types a z.
        acts = (f"key {W} 1 {ord('z')}, frame, key {D} 1, frame, key {A} 1, frame, "
                f"key {W} 0, key {Z} 1 {ord('w')}, frame")
        self.assertEqual(self.ticks("each_tick(axis)", acts), ["0.00 -1.00", "0.71 -0.71", "0.00 -1.00", "0.00 0.00"])

    def test_losing_focus_releases_everything(self):
        acts = f"plug 0, frame, button 0 {PAD_A} 1, key {SPACE} 1, frame, blur, frame, frame"
        self.assertEqual(self.ticks("each_tick(edges 'jump')", acts), ["---", "PD-", "--R", "---"])

    def test_sticks_and_triggers_have_a_dead_zone(self):
        pushes = ", ".join(f"axis 0 {LEFT_X} {int(share * 32767)}, frame" for share in (0.15, 0.6, -1))
        self.assertEqual(self.ticks("each_tick(axis)", f"plug 0, frame, {pushes}, axis 0 {LEFT_Y} 32767, frame"),
                         ["0.00 0.00", "0.00 0.00", "0.50 0.00", "-1.00 0.00", "-0.71 0.71"])
        pulls = ", ".join(f"axis 0 {RIGHT_TRIGGER} {value}, frame" for value in (-28000, 20000, -32768))
        self.assertEqual(self.ticks("each_tick(edges 'fire')", f"plug 0, frame, {pulls}"), ["---", "---", "PD-", "--R"])

    def test_pads_come_and_go_and_a_player_joins_by_pressing(self):
        code = """each_tick(edges "jump")
            function world.instance:on_device(device, connected) print(device, connected) end
            function world.instance:on_press(device, control)
              if device == "pad2" and #self.players == 1 then print(control) self:add_player { device = device } end
            end"""
        acts = (f"plug 0, plug 1, frame, button 1 {PAD_A} 1, frame, frame, button 0 {PAD_A} 1, frame, "
                f"unplug 1, frame, plug 2, frame, button 2 {PAD_A} 1, frame")
        self.assertEqual(self.ticks(code, acts), [
            "pad1\ttrue", "pad2\ttrue", "---",
            "pad:a", "PD- | ---", "--R | PD-", "PD- | -D-",
            "pad2\tfalse", "-D- | --R", "pad2\ttrue", "-D- | ---", "-D- | PD-"])

    def test_rebinding_and_two_players_on_one_keyboard(self):
        code = """each_tick(axis)
            local first = world.instance.players[1]
            first.device = "keyboard"
            world.instance:add_player { device = "keyboard", input = { move = { "arrows" } } }
            self:after(2 / 60, function() first:bind("move", { { left = "Space" } }) end)"""
        acts = f"key {D} 1, frame, key {RIGHT} 1, frame, frame, key {SPACE} 1, frame"
        self.assertEqual(self.ticks(code, acts), ["1.00 0.00 | 0.00 0.00", "1.00 0.00 | 1.00 0.00",
                                                  "0.00 0.00 | 1.00 0.00", "-1.00 0.00 | 1.00 0.00"])

    def test_aim_is_in_the_world(self):
        code = """world.camera:set_position(1000, 500) world.camera.zoom = 2
            each_tick(function(input) return ("%g %g %s"):format(input:aim(), select(2, input:aim()),
              input:pressed "fire") end)"""
        self.assertEqual(self.ticks(code, "click 42 12, frame"), ["1005 490 true"])

    def test_typing_gives_text_and_mutes_its_keys(self):
        code = """world.instance.players[1].typing = true
            each_tick(function(input) return axis(input) .. (" %q"):format(input:text()) end)"""
        self.assertEqual(self.ticks(code, f"key {D} 1, key {BACKSPACE} 1 8, frame, frame"),
                         ['0.00 0.00 "\\8"', '0.00 0.00 ""'])
