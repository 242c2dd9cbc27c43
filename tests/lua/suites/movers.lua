local dio = require "diorama"
local t = require "support"

local cases = {}

local function moving(world, fields, vx, vy, vz)
  local actor = world:spawn(dio.Actor, { x = 50, y = 50 })
  local mover = actor:add(dio.Mover, fields)
  mover:set_velocity(vx, vy, vz)
  return actor, mover
end

function cases.move_in_pixels_a_second(world)
  local actor, mover = moving(world, { gravity = 0 }, 0, 0, 6)
  mover:set_velocity(60, -120)
  t.ticks(60)
  t.equal({ actor:position() }, { 110, -70, 6 })
  mover.active = false
  t.ticks(5)
  t.equal({ actor.x, mover:velocity() }, { 110, 60, -120, 6 })
end

function cases.the_bounds_stop_the_footprint(world)
  world:set_bounds(0, 0, 100, 80)
  local actor = moving(world, { width = 10, depth = 6, solid = false }, 600, -600)
  local ghost = moving(world, nil, 600, 0)
  ghost.collides = false
  t.ticks(20)
  t.equal({ actor.x, actor.y, ghost.x, world:bounds() }, { 95, 3, 250, 0, 0, 100, 80 })
end

function cases.bounce_keeps_a_share_of_the_speed(world)
  world:set_bounds(0, 0, 100, 100)
  local _, mover = moving(world, { width = 2, depth = 2, bounce = 0.5 }, 600, 10)
  t.ticks(8)
  t.equal({ mover:velocity() }, { -300, 10, 0 })
end

function cases.a_destroyed_one_stops(world)
  local actor, mover = moving(world, nil, 60, 0)
  t.ticks(1)
  mover:destroy()
  t.ticks(1)
  t.equal(actor.x, 51)
end

return cases
