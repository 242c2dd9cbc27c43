"""What shows only from outside a run of the framework: its end, its log, its memory and its manual."""

from harness import GameTest, game_lua
from manual import example

BUSY_LEVEL = """
local dio = require "diorama"
local Guard = dio.Pawn:extend()
function Guard:init()
  self.alarm = dio.signal()
  self:add(dio.Sprite, { x = 1 })
  self:add(dio.Mover):set_velocity(5, 5)
  self:add(dio.Component, { on_activate = function() end, tick = function() end })
  self:every(1, function() end)
  self:tween(self, 9, { z = 3 })
  self:start(function() self.alarm:wait() end)
  self.world.instance.bell:connect(self, function() end)
end
function Guard:tick() end
function Guard:on_unpossess() self.life_span = 5 end
return { width = 99, height = 99, objects = {
  { class = "PlayerStart" },
  { class = Guard, id = 1, brain = "Brain", brain_id = 1, auto_possess = "Brain", life_span = 9 },
  { class = Guard, owner = dio.ref(1), begin_play = function(self)
    self:attach_to(self.owner)
    self:tick_after(self.owner)
  end },
} }
"""

TRAVELLER = """
local dio = require "diorama"
local Game, Mode = dio.GameInstance:extend(), dio.GameMode:extend()
Game.bell, Mode.pawn_class, Mode.hud_class = dio.signal(), dio.Pawn, dio.Hud
function Game:tick() collectgarbage() end
function Mode:begin_play()
  local world, instance = self.world, self.world.instance
  world:load_level("busy")
  world.camera:follow(self:add_bot(dio.Brain).pawn)
  if instance.players[2] then instance:remove_player(instance.players[2]) else instance:add_player() end
  world:travel("busy")
end
return { instance = Game, mode = Mode, level = "busy" }
"""

CHURN = """
local bell, brain, idle = dio.signal(), world:brain(dio.Brain), function() end
self:every(0, function()
  local pawn = world:spawn(dio.Pawn, { owner = self, life_span = 0.05, tick = idle })
  pawn:attach_to(self)
  self:tick_after(pawn)
  brain:set_part(world.time, pawn)
  brain:drive(pawn)
  bell:connect(pawn, idle)
  self:add(dio.Sprite):destroy()
  self:after(9999, idle):cancel()
  self:start(function() dio.wait(0) end)
  self:start(function() bell:wait() end)
  bell:emit()
  world:brain(dio.Brain, world.time):destroy()
  collectgarbage()
end)
"""

QUITTER = """
local dio = require "diorama"
local Game, Mode = dio.GameInstance:extend(), dio.GameMode:extend()
function Game:on_start() print("on_start", self.world, #self.players) end
function Game:on_shutdown() print("on_shutdown", self.world) end
function Game:draw_loading(canvas, url) print("loading " .. url); canvas:rectangle(0, 0, 8, 8, "#00ff00") end
function Mode:logout() print("logout") end
function Mode:end_play(reason) print("mode", reason) end
function Mode:begin_play()
  self:add(dio.Component, { end_play = function(_, reason) print("component", reason) end })
  if self.options.go then self.world:travel("?arrived") end
  if self.options.quit then dio.quit(7) end
end
function Mode:tick() print("tick") end
return { instance = Game, mode = Mode, view = { width = 8, height = 8 } }
"""


class Runs(GameTest):
    def test_the_instance_is_first_and_last(self):
        self.write({"game.lua": QUITTER})
        self.assertEqual(self.output(), ["on_start\tnil\t1", "tick", "logout", "component\tquit", "mode\tquit",
                                         "on_shutdown\tnil"])

    def test_quit_ends_every_actors_play(self):
        self.write({"game.lua": QUITTER})
        self.assertIn("mode\tquit", self.play("--headless", "--level", "?quit", frames=9, status=7).stdout)

    def test_a_run_can_end_behind_the_loading_screen(self):
        self.write({"game.lua": QUITTER})
        self.assertEqual(self.output("--level", "?go")[-2:], ["mode\ttravel", "on_shutdown\tnil"])

    def test_the_loading_screen_is_drawn_for_one_frame(self):
        self.write({"game.lua": QUITTER})
        self.assertEqual(self.screenshot("--level", "?go").getpixel((4, 4)), (0, 255, 0))
        self.assertEqual(self.screenshot("--level", "?go", frames=2).getpixel((4, 4)), (0, 0, 0))

    def test_a_shake_moves_the_picture_and_dies_away(self):
        self.write({"game.lua": game_lua("put(32, 40, { width = 16, height = 16 }); world.camera:shake(12, 0.1)")})
        self.assertNotEqual(self.screenshot().getbbox(), (24, 24, 40, 40))
        self.assertEqual(self.screenshot(frames=8).getbbox(), (24, 24, 40, 40))

    def test_the_manuals_game_runs(self):
        self.write({"game.lua": example("framework.md", "local Race").source})
        self.assertIn("Robo wins", self.output(frames=1200))

    def test_a_game_can_list_its_levels_and_classes_and_start_again(self):
        self.write({
            "game.lua": game_lua('print(world.url, table.concat(dio.list_levels(), " "), '
                                 'table.concat(dio.list_classes("beast"), " ")); world:travel(world.url)'),
            "levels/cave.lua": "return {}", "levels/deep/pit.lua": "return {}", "levels/notes.json": {"by": "me"},
            "actors/beast.lua": 'return require("diorama").Actor:extend()',
            "actors/ape.lua": 'return require("diorama").class("beast"):extend()',
            "actors/rock.lua": 'return require("diorama").Actor:extend()'})
        self.assertEqual(self.output("--level", "cave?hard"), ["cave?hard\tcave deep/pit\tape beast"] * 2)


class BadLevels(GameTest):
    def test_a_failed_travel_is_logged_and_the_world_plays_on(self):
        causes = {"return {{": "levels/bad.lua:1:", "\nlocal x = nil + 1": "levels/bad.lua:2:",
                  'return { objects = { { class = "broken" } } }': "actors/broken.lua:1:",
                  'return { objects = { { class = "Actor", add = 1 } } }': 'object 1: the field "add" would hide'}
        for level, cause in causes.items():
            with self.subTest(level):
                self.write({"game.lua": game_lua('world:travel("bad"); self:after(0.04, function() print("on") end)'),
                            "levels/bad.lua": level, "actors/broken.lua": 'error("no")'})
                result = self.play("--headless", frames=3)
                self.assertEqual(result.stdout, "on\n")
                self.assertEqual(result.stderr.count('cannot travel to "bad"'), 1)
                self.assertIn(cause, result.stderr)
                self.assertNotIn("<diorama>", result.stderr)

    def test_a_bad_first_level_ends_the_run(self):
        self.write({"game.lua": "return {}", "levels/cave.lua": "return {}"})
        self.assert_fails('no level "caev"', '"cave"', options=("--headless", "--level", "caev"))
        self.assert_fails('unknown class "duel"', options=("--headless", "--level", "cave?game=duel"))


class Memory(GameTest):
    def script_bytes(self, frames):
        return self.stats("--headless", frames=frames)["script_bytes"]

    def test_is_flat_over_a_thousand_travels(self):
        self.write({"game.lua": TRAVELLER, "levels/busy.lua": BUSY_LEVEL})
        # Tables change size in steps. A leak of one small table for each travel would be 56,000 bytes.
        self.assertLess(self.script_bytes(1100) - self.script_bytes(100), 8000)

    def test_is_flat_while_one_world_churns(self):
        self.write({"game.lua": game_lua(CHURN)})
        self.assertLess(self.script_bytes(1100) - self.script_bytes(100), 8000)

    def test_a_tick_allocates_nothing_for_actors_without_one(self):
        crowd = "for i = 1, 2000 do select(2, put(i, i)):add(dio.Mover):set_velocity(1, 1) end; collectgarbage()"
        self.write({"game.lua": game_lua(crowd)})
        self.assertAlmostEqual(self.script_bytes(1500), self.script_bytes(1000), delta=1000)
