-- Each sprite keeps to a lane of its own, so the draw order never changes. With `?alternate`, neighbours in it differ
-- in their filter, and each takes a draw call.
local walkers = require "walkers"

local LANE = 1 / 16

local Lanes = require("workload"):extend()

function Lanes:populate(world, count)
  for i = 1, count do
    local _, sprite = walkers.spawn(world, i, 32 + i * LANE)
    sprite.filter = self.options.alternate and i % 2 == 0 and "smooth" or "nearest"
  end
end

return Lanes
