-- The crowd, with four bridges of flat tiles across it. A quarter of it is on them.
local dio = require "diorama"
local walkers = require "walkers"

local BRIDGES, DECK_Z, DECK_DEPTH = 4, 32, 64

local Bridges = require("workload"):extend()

local function far_edge(bridge)
  return 160 * bridge - 60
end

function Bridges:populate(world, count)
  for bridge = 1, BRIDGES do
    for y = far_edge(bridge) + 8, far_edge(bridge) + DECK_DEPTH, 16 do
      for x = 8, walkers.WIDTH, 16 do
        walkers.add_sprite(world:spawn(dio.Actor, { x = x, y = y, z = DECK_Z }), 0, true)
      end
    end
  end
  for i = 1, count do
    if i % 4 == 0 then
      walkers.spawn(world, i, far_edge(math.random(BRIDGES)) + math.random() * DECK_DEPTH, DECK_Z)
    else
      walkers.spawn(world, i)
    end
  end
end

return Bridges
