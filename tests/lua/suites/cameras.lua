local dio = require "diorama"
local t = require "support"

local cases = {}

-- Cameras move at the very end of a tick, after the case. So a case sees where the last tick left one.

function cases.starts_with_the_origin_at_its_top_left(world)
  t.equal({ world.camera:position() }, { 160, 90 })
  t.equal({ world.camera:to_world(0, 0) }, { 0, 0 })
end

function cases.zoom_scales_about_the_centre(world)
  local camera = world.camera
  camera:set_position(1000, 500)
  camera.zoom = 2
  t.equal({ camera:to_world(0, 180) }, { 920, 545 })
  t.equal({ camera:to_screen(920, 555, 10) }, { 0, 180 })
end

function cases.follows_in_step_until_it_is_placed_or_the_actor_ends(world)
  local camera, cart = world.camera, world:spawn(dio.Actor, { x = 500, y = 300, z = 20 })
  camera:follow(cart, 0, -8)
  t.equal({ camera:position() }, { 500, 272 })
  cart:add(dio.Mover, { gravity = 0 }):set_velocity(60, 0)
  t.ticks(5)
  t.equal({ cart.x, camera:position() }, { 505, 504, 272 })
  camera:set_position(1, 2)
  t.ticks(2)
  t.equal({ camera:position() }, { 1, 2 })
  camera:follow(cart)
  t.ticks(1)
  cart:destroy()
  t.ticks(2)
  t.equal({ camera:position() }, { 507, 280 })
end

function cases.smoothing_closes_the_gap_and_a_teleport_cuts(world)
  local camera, cart = world.camera, world:spawn(dio.Actor)
  camera.smoothing = 0.5
  camera:follow(cart)
  t.ticks(1)
  cart.x = 100
  t.ticks(30)
  t.equal({ camera:position() }, { 100 - 100 / math.exp(1), 0 })
  cart:teleport(900, 900)
  t.ticks(1)
  t.equal({ camera:position() }, { 900, 900 })
end

function cases.following_stops_at_the_bounds(world)
  local camera = world.camera
  world:set_bounds(0, 0, 1000, 100)
  camera:follow(world:spawn(dio.Actor, { x = 990, y = 10 }))
  t.equal({ camera:position() }, { 840, 50 })
  camera.zoom = 2
  t.ticks(1)
  t.equal({ camera:position() }, { 920, 45 })
  camera.clamp = false
  t.ticks(1)
  t.equal({ camera:position() }, { 990, 10 })
end

function cases.a_shake_moves_neither_the_aim_nor_the_games_random_numbers(world)
  math.randomseed(7)
  local expected = math.random(1 << 30)
  math.randomseed(7)
  world.camera:shake(10, 1)
  t.ticks(5)
  t.equal({ math.random(1 << 30), world.camera:to_world(0, 0) }, { expected, 0, 0 })
end

return cases
