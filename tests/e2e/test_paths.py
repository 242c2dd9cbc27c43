"""Paths depend on the simulation alone. tests/lua/suites/paths.lua tests where they lead."""
from harness import GameTest

GAME = """
local dio = require "diorama"
local Mode, Hud = dio.GameMode:extend(), dio.Hud:extend()
local SIZE = { width = 10, depth = 10, height = 20 }
local walkers = {}

local function anywhere() return { x = math.random(8, 632), y = math.random(8, 632) } end

-- Fills the caches, and now and then overflows them.
function Hud:draw()
  for width = 1, math.random(20) == 1 and 300 or 0 do
    self.world:find_path(walkers[1], walkers[1], { width = width / 30 })
  end
  walkers[1].mover:distance_to(anywhere())
  walkers[2].mover:direction_to(anywhere())
  assert(not pcall(walkers[1].mover.stop, walkers[1].mover))
end

Mode.hud_class = Hud

function Mode:begin_play()
  for number = 1, 30 do
    local walker = self.world:spawn(dio.Actor, anywhere())
    walker.mover, walkers[number] = walker:add(dio.Mover, SIZE), walker
    if number > 5 then
      walker.mover:chase(walkers[1], 120)
    else
      function walker:on_arrive() self.mover:go_to(anywhere(), 150) end
      walker.on_no_path = walker.on_arrive
      walker:on_arrive()
    end
  end
  self.crate = self.world:spawn(dio.Actor)
  self.crate:add(dio.Mover, { width = 30, depth = 30, height = 30, fixed = true })
end

function Mode:tick()
  self.world.level:set_tile("tiles", math.random(0, 39), math.random(0, 39), math.random(3) == 1 and "=" or "#")
  self.crate:teleport(anywhere().x, anywhere().y)
  for _, walker in ipairs(walkers) do
    print(("%a %a %a"):format(walker:position()))
  end
end

return { mode = Mode, level = "yard", view = { width = 32, height = 32 } }
"""

LEVEL = """
local rows = {}
for row = 1, 40 do
  rows[row] = ("."):rep(40):gsub(".", function() return math.random(8) == 1 and "#" or nil end)
end
return {
  grid = 16,
  legend = { ["."] = 0, ["#"] = { solid = true }, ["="] = { z = 5 } },
  layers = {
    { name = "tiles", tiles = rows, offset = { 3, 5 } },
    { objects = { { x = 90, y = 200, width = 400, height = 30, rotation = 0.3, properties = { solid = true } } } },
  },
}
"""


class Determinism(GameTest):
    def test_what_a_hud_asks_changes_nothing(self):
        self.write({"game.lua": GAME, "levels/yard.lua": LEVEL})
        headless = self.output(frames=200)
        self.assertGreater(len(set(headless)), 3000)
        self.assertTrue(self.play(frames=200).stdout.splitlines() == headless)
