-- Moving sprites in depth order.
local walkers = require "walkers"

local Crowd = require("workload"):extend()

function Crowd:populate(world, count)
  for i = 1, count do
    walkers.spawn(world, i)
  end
end

return Crowd
