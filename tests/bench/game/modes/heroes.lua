-- Scripted characters: a shadow, a body, and a separate head that its brain keys in front.
local dio = require "diorama"
local walkers = require "walkers"

local Heroes = require("workload"):extend()

function Heroes:populate(world, count)
  for i = 1, count do
    local body, head = walkers.spawn(world, i), world:spawn(dio.Actor)
    walkers.add_sprite(body, 0, true)
    walkers.add_sprite(head, 63)
    local brain = world:brain("hero")
    brain.phase, brain.home_x, brain.home_y = i, body:position()
    brain:set_part("body", body)
    brain:set_part("head", head)
  end
end

return Heroes
