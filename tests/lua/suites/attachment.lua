local dio = require "diorama"
local t = require "support"

local cases = {}

function cases.keeps_the_offset_and_follows_a_mover(world)
  local cart, rider = world:spawn(dio.Actor, { x = 10 }), world:spawn(dio.Actor, { x = 13, y = 4, z = 5 })
  cart:add(dio.Mover):set_velocity(60, 0)
  rider:attach_to(cart)
  t.equal({ rider:position() }, { 13, 4, 5 })
  t.ticks(2)
  t.equal({ rider:attached_to(), cart:attached_actors(), rider:position() }, { cart, { rider }, 15, 4, 5 })
end

function cases.relative_counts_from_the_new_parent(world)
  local cart, rider = world:spawn(dio.Actor, { x = 10, y = 20 }), world:spawn(dio.Actor, { x = 3 })
  rider:attach_to(cart, "relative")
  t.equal({ rider:position() }, { 13, 20, 0 })
  rider:detach("relative")
  t.equal({ rider:position() }, { 3, 0, 0 })
  rider:attach_to(cart)
  rider:detach()
  cart.x = 50
  t.equal({ rider.x, rider:attached_to() }, { 3 })
end

function cases.passes_on_rotation_and_scale(world)
  local hub, rim = world:spawn(dio.Actor, { x = 100, y = 100 }), world:spawn(dio.Actor, { x = 110, y = 100 })
  rim:attach_to(hub)
  hub.rotation, hub.scale = math.pi / 2, 2
  t.equal({ rim.x, rim.y, rim.rotation, rim.scale }, { 100, 120, math.pi / 2, 2 })
  local late = world:spawn(dio.Actor, { x = 5, y = 6 })
  late:attach_to(hub)
  t.equal({ late.x, late.y, late.rotation, late.scale }, { 5, 6, 0, 1 })
end

function cases.comes_loose_in_place_when_the_parent_ends(world)
  local cart, rider = world:spawn(dio.Actor), world:spawn(dio.Actor, { x = 3 })
  rider:attach_to(cart)
  cart.x = 10
  cart:destroy()
  t.equal({ rider:is_valid(), rider.x, rider:attached_to() }, { true, 13 })
end

function cases.scene_components_nest(world)
  local actor = world:spawn(dio.Actor, { x = 100, y = 50 })
  local arm, hand = actor:add(dio.SceneComponent, { x = 10 }), actor:add(dio.SceneComponent, { x = 5 })
  local glove = actor:add(dio.Sprite, { width = 4, height = 2 })
  hand:attach_to(arm, "relative")
  glove:attach_to(hand, "relative")
  t.equal({ hand.x, hand:attached_to(), hand:world_position() }, { 5, arm, 115, 50, 0 })
  t.equal({ arm:screen_bounds() }, { 113, 48, 4, 2 })
  arm.rotation = math.pi
  t.equal({ glove:world_position() }, { 105, 50, 0 })
  arm:destroy()
  t.equal({ hand:attached_to(), hand:world_position() }, { actor, 105, 50, 0 })
end

function cases.an_actor_attaches_to_a_component(world)
  local hero, sword = world:spawn(dio.Actor), world:spawn(dio.Actor)
  local hand = hero:add(dio.SceneComponent, { x = 4, z = 8 })
  sword:attach_to(hand, "relative")
  hero.y, hand.x = 30, 6
  t.equal({ hero:attached_actors(), sword:position() }, { { sword }, 6, 30, 8 })
  hero:destroy()
  t.equal({ sword:position() }, { 6, 30, 8 })
end

function cases.a_cycle_is_refused(world)
  local a, b, c = world:spawn(dio.Actor), world:spawn(dio.Actor), world:spawn(dio.Actor)
  local arm, hand = a:add(dio.SceneComponent), a:add(dio.SceneComponent)
  hand:attach_to(arm)
  b:attach_to(hand)
  c:attach_to(b)
  t.refuses("cannot attach", function() a:attach_to(c) end)
  t.refuses("cannot attach", function() a:attach_to(a) end)
  t.refuses("cannot attach", function() a:attach_to(hand) end)
  t.refuses("cannot attach", function() arm:attach_to(hand) end)
  t.refuses("stays within its own actor", function() arm:attach_to(b) end)
  t.equal(a:attached_to(), nil)
end

return cases
