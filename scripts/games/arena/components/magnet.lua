local dio = require "diorama"

local REACH, HEIGHT = 26, 20

---Draws pickups to a survivor, though not from another floor.
---@class Magnet : dio.Component
---@field owner Survivor
local Magnet = dio.Component:extend()

function Magnet:init()
  self.tick_interval = 0.1
  self.filter = { groups = "pickup", z = 0, height = 2 * HEIGHT }
end

function Magnet:tick()
  local survivor = self.owner
  if survivor:is_down() then
    return
  end
  local x, y, z = survivor:position()
  self.filter.z = z - HEIGHT
  local reach = REACH * survivor.contender:boost("magnet")
  for _, pickup in ipairs(survivor.world:find_in_circle(x, y, reach, self.filter)) do
    pickup:offer_to(survivor)
  end
end

return Magnet
