local dio = require "diorama"

---Plays the demo, through the same input that a player has. It fetches the lanterns in the map's order.
---@class Guide : dio.Brain
local Guide = dio.Brain:extend()

function Guide:think()
  local hero, lantern = self.controller.pawn --[[@as HeroBody?]], self.world:find("lantern")[1]
  if hero and lantern then
    self.controller.input:set_axis("move", assert(hero.mover:direction_to(lantern)))
  else
    self.controller.input:set_axis("move", 0, 0)
  end
end

return Guide
