-- The player walks over the yard's bridge and under it, and all the rest chase it.
local dio = require "diorama"
local walkers = require "walkers"

local STOPS = { { x = 1024, y = 1040, z = 32 }, { x = 1420, y = 1040 }, { x = 1024, y = 1130 }, { x = 620, y = 1040 } }

local Chase = require("workload"):extend()

local function spawn(world, frame, x, y)
  local actor = world:spawn(dio.Actor, { x = x, y = y })
  walkers.add_sprite(actor, frame)
  actor.mover = actor:add(dio.Mover, { width = 10, depth = 10, height = 20 })
  return actor
end

function Chase:populate(world, count)
  local player = spawn(world, 63, 620, 1040)
  player:start(function()
    for lap = 0, math.maxinteger do
      player.mover:go_to(STOPS[lap % #STOPS + 1], 110)
      dio.wait(4)
    end
  end)
  world.camera:follow(player)
  while count > 0 do
    local x, y = math.random(16, 2032), math.random(16, 2032)
    if not world:is_blocked(x - 5, y - 5, 10, 10) then
      spawn(world, count, x, y).mover:chase(player, 60)
      count = count - 1
    end
  end
end

return Chase
