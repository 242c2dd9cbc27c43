-- The crowd, with each actor rotated.
local walkers = require "walkers"

local Turned = require("workload"):extend()

function Turned:populate(world, count)
  for i = 1, count do
    walkers.spawn(world, i).rotation = math.random() * 2 * math.pi
  end
end

return Turned
