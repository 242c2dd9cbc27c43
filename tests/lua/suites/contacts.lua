local arena = require "arena"
local dio = require "diorama"
local t = require "support"

local put, push = arena.put, arena.push

local cases = {}

local Sensor = t.logged(dio.Actor, "on_overlap on_overlap_end end_play")

local function sensor(world, label, x, fields, on)
  fields = fields or { solid = false }
  return put(world, { x = x, y = 8, label = label, on = on }, fields, Sensor)
end

local function collect_hits(actor)
  local hits = {}
  function actor.on_hit(_, hit) hits[#hits + 1] = hit end
  return hits
end

local function geometry(hit)
  return { hit.x, hit.y, hit.z, hit.normal_x, hit.normal_y, hit.normal_z, hit.speed }
end

function cases.a_hit_names_the_tile()
  local world = arena.enter { "....", "...#" }
  local actor = put(world, { x = 8, y = 24 }, { velocity_x = 600 })
  local hits = collect_hits(actor)
  t.ticks(20)
  t.equal({ #hits, hits[1].level, hits[1].layer, hits[1].column, hits[1].row }, { 1, world.level, "ground", 3, 1 })
  t.equal({ hits[1].actor == nil, geometry(hits[1]) }, { true, { 48, 24, 0, -1, 0, 0, 600 } })
end

function cases.landing_and_the_edge_of_the_world_are_hits()
  local world = arena.enter(arena.open(4, 2))
  local faller = put(world, { x = 8, y = 8, z = 50 })
  local ghost = put(world, { x = 8, y = 24 }, { solid = false, velocity_x = 600 })
  local landings, edges = collect_hits(faller), collect_hits(ghost)
  t.ticks(60)
  t.equal({ #landings, geometry(landings[1]) }, { 1, { 8, 8, 0, 0, 0, 1, 300 } })
  t.equal({ #edges, geometry(edges[1]), edges[1].layer == nil }, { 1, { 64, 24, 0, -1, 0, 0, 600 }, true })
end

function cases.two_that_collide_are_each_told_once(world)
  local left, right = put(world, { x = 0 }, { velocity_x = 60 }), put(world, { x = 10.5 }, { velocity_x = -30 })
  local lefts, rights = collect_hits(left), collect_hits(right)
  t.ticks(1)
  t.equal({ #lefts, lefts[1].actor, geometry(lefts[1]) }, { 1, right, { 5.5, 0, 0, -1, 0, 0, 90 } })
  t.equal({ #rights, rights[1].actor, geometry(rights[1]) }, { 1, left, { 5.5, 0, 0, 1, 0, 0, 90 } })
end

function cases.an_overlap_begins_and_ends_once(world)
  sensor(world, "zone", 30)
  local walker = put(world, { x = 0, y = 8, label = "walker" })
  walker:add(dio.Mover, { width = 4, solid = false })
  push(walker, 60, 0, 20)
  t.expect {}
  push(walker, 60, 0, 19)
  t.expect { "zone on_overlap walker" }
  push(walker, 60, 0, 1)
  t.expect { "zone on_overlap_end walker" }
end

function cases.an_overlap_ends_however_the_other_leaves(world)
  for _, leave in ipairs {
    function(actor) actor.collides = false end,
    function(actor) actor.mover.active = false end,
    function(actor) actor.mover:destroy() end,
    function(actor) actor.mover.ignores = "default" end,
    function(actor) actor:teleport(500, 0) end,
    function(actor) actor.z = 20 end,
  } do
    local zone, other = sensor(world, "zone", 0), put(world, { y = 8, label = "other" }, { solid = false })
    t.ticks(2)
    leave(other)
    t.ticks(2)
    t.expect { "zone on_overlap other", "zone on_overlap_end other" }
    other:destroy()
    zone:destroy()
    t.expect { "zone end_play destroyed" }
  end
end

function cases.destroying_ends_overlaps_at_once(world)
  sensor(world, "a", 0)
  local b = sensor(world, "b", 0, nil, { end_play = function() t.equal(#world:find_at(0, 8), 1) end })
  t.ticks(1)
  t.expect { "a on_overlap b", "b on_overlap a" }
  b:destroy()
  t.expect { "b on_overlap_end a", "a on_overlap_end b", "b end_play destroyed" }
  sensor(world, "c", 0)
  t.ticks(1)
  t.expect { "a on_overlap c", "c on_overlap a" }
end

function cases.a_fast_bullet_meets_thin_targets_nearest_first(world)
  for _, x in ipairs { 9000, 3000, 6000 } do
    put(world, { x = x, y = 8, label = "at " .. x }, { width = 0 })
  end
  sensor(world, "bullet", 0, { solid = false, width = 0, depth = 0, velocity_x = 1e6 })
  t.ticks(1)
  t.expect { "bullet on_overlap at 3000", "bullet on_overlap at 6000", "bullet on_overlap at 9000" }
  t.ticks(1)
  t.expect { "bullet on_overlap_end at 3000", "bullet on_overlap_end at 6000", "bullet on_overlap_end at 9000" }
  sensor(world, "dart", 0, { solid = false, velocity_x = 1e6 }, { on_overlap = dio.Actor.destroy })
  t.ticks(2)
  t.expect { "dart on_overlap at 3000", "dart on_overlap_end at 3000", "dart end_play destroyed" }
end

function cases.a_projectile_spares_its_owner_and_stops_at_a_wall()
  local world = arena.enter { "......#..." }
  local shooter = put(world, { x = 8, y = 8, label = "shooter" })
  local gun = world:spawn(dio.Actor)
  gun:attach_to(shooter)
  put(world, { x = 50, y = 8, label = "before" })
  put(world, { x = 130, y = 8, label = "behind" })
  local bullet = put(world, { x = 8, y = 8, z = 10, owner = gun, label = "bullet" },
    { projectile = true, gravity = 0, width = 2, depth = 2, height = 2, velocity_x = 1e5 }, Sensor)
  function bullet:on_hit(hit)
    t.log("wall", hit.column)
    self:destroy()
  end
  t.ticks(3)
  t.expect { "bullet on_overlap before", "wall 6", "bullet on_overlap_end before", "bullet end_play destroyed" }
end

function cases.one_on_a_bridge_touches_nothing_beneath()
  local world = arena.enter(arena.open(8, 6), { { 0, 48, 128, 32, { z = 32 } } })
  put(world, { x = 60, y = 64, label = "zombie" }, { height = 32 }, Sensor)
  put(world, { x = 90, y = 64, label = "water" }, { solid = false }, Sensor)
  local walker = put(world, { x = 10, y = 64, z = 32, label = "walker" }, nil, Sensor)
  local hits = collect_hits(walker)
  push(walker, 60, 0, 100)
  t.equal({ walker.x, #hits }, { 110, 0 })
  t.expect {}
end

function cases.solids_that_touch_do_not_overlap(world)
  local a = sensor(world, "a", 0, {})
  sensor(world, "b", 20, {})
  push(a, 600, 370, 10)
  t.expect {}
end

function cases.hooks_may_spawn_teleport_and_travel(world)
  local function multiply(self, other)
    for _ = 1, 200 do
      put(world, { x = 900 }, { solid = false })
    end
    other:teleport(-900, 0)
    self.world:travel("meadow")
  end
  sensor(world, "a", 0, nil, { on_overlap = multiply })
  sensor(world, "b", 0)
  t.travelled:wait()
  t.expect { "a on_overlap b", "b on_overlap a", "on_travel meadow", "b on_overlap_end a", "a on_overlap_end b",
    "b end_play travel", "a end_play travel", "on_travel_success meadow" }
end

return cases
