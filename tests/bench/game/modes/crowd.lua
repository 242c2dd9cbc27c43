-- Moving sprites in depth order.
local walkers = require "walkers"

local Crowd = require("workload"):extend()

function Crowd:populate(world, count)
  for i = 1, count do
    walkers.spawn(world, i)
    -- So that what is measured is the actors, and not the tables that their fields came in.
    if self.options.collect and i % 2000 == 0 then
      collectgarbage()
    end
  end
end

return Crowd
