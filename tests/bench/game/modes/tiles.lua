-- The view scrolls to and fro along the map's diagonal.
local walkers = require "walkers"

local Tiles = require("workload"):extend()

function Tiles:populate(world)
  local room = world.level.height - walkers.WIDTH
  self:every(0, function()
    local scroll = room - math.abs(room - 240 * world.time % (2 * room))
    world.camera:set_position(walkers.WIDTH / 2 + scroll, walkers.HEIGHT / 2 + scroll)
  end)
end

return Tiles
