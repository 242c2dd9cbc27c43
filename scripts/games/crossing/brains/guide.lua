local dio = require "diorama"

local NEAR_ENOUGH = 2

---Plays the demo, through the same input that a player has. It fetches the lanterns in the map's order.
---@class Guide : dio.Brain
---@field path? table[] The corners still ahead.
local Guide = dio.Brain:extend()

function Guide:think()
  local hero, lantern = self.controller.pawn, self.world:find("lantern")[1]
  if hero and lantern and lantern ~= self.goal then
    self.goal, self.path = lantern, self.world:find_path(hero, lantern)
  end
  local corner = hero and lantern and self.path and self.path[1]
  if not corner then
    return self.controller.input:set_axis("move", 0, 0)
  end
  local dx, dy = corner.x - hero.x, corner.y - hero.y
  self.controller.input:set_axis("move", dx, dy)
  if math.abs(dx) + math.abs(dy) < NEAR_ENOUGH then
    table.remove(self.path, 1)
  end
end

return Guide
