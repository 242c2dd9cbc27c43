local dio = require "diorama"

local NEAR_ENOUGH = 2

-- Under the bridge, round to its stairs and over it; and then to all the other lanterns.
local TOUR = {
  { 400, 360 }, { 400, 260 }, { 232, 260 }, { 232, 328 }, { 720, 328 },
  { 720, 144 }, { 880, 144 }, { 880, 512 }, { 720, 512 }, { 720, 328 }, { 224, 328 },
  { 224, 280 }, { 64, 280 }, { 64, 560 }, { 400, 560 }, { 400, 116 },
}

---Plays the demo, through the same input that a player has.
---@class Guide : dio.Brain
---@field stop integer Where in the tour it is heading.
local Guide = dio.Brain:extend()

Guide.stop = 1

function Guide:think()
  local controller, goal = self.controller, TOUR[self.stop]
  if not (controller and controller.pawn) then
    return
  elseif not goal then
    return controller.input:set_axis("move", 0, 0)
  end
  local dx, dy = goal[1] - controller.pawn.x, goal[2] - controller.pawn.y
  controller.input:set_axis("move", dx, dy)
  if math.abs(dx) + math.abs(dy) < NEAR_ENOUGH then
    self.stop = self.stop + 1
  end
end

return Guide
