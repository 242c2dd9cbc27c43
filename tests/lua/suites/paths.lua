local dio = require "diorama"
local t = require "support"

local cases = {}

function cases.with_no_terrain_the_way_is_straight(world)
  local walker = world:spawn(t.logged(dio.Actor, "on_arrive on_no_path", "walker"))
  local mover = walker:add(dio.Mover, { width = 10, depth = 10 })
  mover:go_to({ x = 30, y = 40 }, 60)
  t.ticks(50)
  t.equal({ walker:position() }, { 30, 40, 0 })
  t.ticks(5)
  t.expect { "walker on_arrive" }
  t.equal({ walker.x, mover:velocity() }, { 30, 0, 0, 0 })
  local quarry = world:spawn(dio.Actor, { x = 1000, y = 500 })
  mover:chase(quarry, 600)
  t.ticks(200)
  t.equal({ walker:position() }, { 1000, 500, 0 })
end

return cases
