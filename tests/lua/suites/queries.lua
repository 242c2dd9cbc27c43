local arena = require "arena"
local t = require "support"

local put = arena.put

local cases = {}

function cases.find_by_point_box_and_circle_in_spawn_order(world)
  put(world, {}):destroy()
  local a, b = put(world, { x = 100, y = 100 }), put(world, { x = 0, y = 0 }, { solid = false })
  local huge = put(world, {}, { width = 1e6, depth = 1e6, fixed = true })
  local point = put(world, { x = 50 }, { width = 0, depth = 0 })
  t.equal(world:find_at(104, 96), { a, huge })
  t.equal(world:find_at(50, 0), { huge, point })
  t.equal({ world:find_at(-5, -5), world:find_at(5, 0) }, { { b, huge }, { huge } })
  t.equal({ world:find_in_box(0, 0, 96, 96), world:find_in_box(5, 5, 90, 90) }, { { a, b, huge, point }, { huge } })
  t.equal({ world:find_in_circle(8, 9, 5), world:find_in_circle(8, 9, 5.1) }, { { huge }, { b, huge } })
end

function cases.the_empty_part_of_a_vast_level_costs_nothing()
  local solid = { solid = true }
  local world = t.enter {
    grid = { tile_width = 16, columns = 32768, rows = 32768 }, legend = { ["#"] = solid },
    layers = { { name = "walls", tiles = { "#" } }, { objects = {
      { x = -1e8, y = -1e8, width = 10, height = 10, properties = solid },
      { x = 1e8, y = 1e8, width = 10, height = 10, properties = solid },
    } } },
  }
  world.level:set_tile("walls", 32767, 32767, "#")
  t.equal({ world:is_blocked(16, 16, 524256, 1e7), world:is_blocked(16, 16, 524257, 1e7) }, { false, true })
  t.equal({ world:is_blocked(1e6, -9.1e8, 1e9, 1e9), world:is_blocked(1e6, 0, 1e9, 1e9) }, { false, true })
  t.equal(math.floor(world:raycast({ x = 2e6, y = 2e6 + 5 }, { x = 2e8, y = 2e8 + 5 }).x + 0.5), 1e8)
  local giant = put(world, { x = 3e5, y = 324280 }, { width = 4e5, depth = 4e5, velocity_x = 6e6 })
  t.ticks(3)
  t.equal(math.floor(giant.x + 0.5), 324272)
end

function cases.filters_choose_by_height_group_and_actor(world)
  local low = put(world, {}, { group = "enemy", fixed = true })
  local high = put(world, { z = 32 }, { solid = false })
  local held = put(world, { z = 32 }, { solid = false, group = "item" })
  held:attach_to(high)
  local function find(filter) return world:find_at(0, 0, filter) end
  t.equal(find(), { low, high, held })
  t.equal({ find { z = 0 }, find { z = 20 }, find { z = 32 } }, { { low }, {}, { high, held } })
  t.equal({ find { z = 20, height = 12 }, find { height = 33 } }, { {}, { low, high, held } })
  t.equal({ find { groups = "enemy" }, find { groups = { "default", "item" } } }, { { low }, { high, held } })
  t.equal({ find { groups = "unused" }, find { ignores = { "item" } } }, { {}, { low, high } })
  t.equal({ find { skip = high }, find { solid = true }, find { solid = false } }, { { low }, { low }, { high, held } })
  t.refuses('unknown filter "group"', function() world:find_at(0, 0, { group = "enemy" }) end)
  t.refuses("radius must be from 0", function() world:find_in_circle(0, 0, -1) end)
  t.refuses("the end must be an actor", function() world:raycast(low, 3) end)
end

function cases.they_see_what_has_changed_in_this_tick(world)
  local actor, child = put(world, {}, { solid = false }), put(world, { x = 100 }, { solid = false })
  child:attach_to(actor)
  t.equal(world:find_at(0, 0), { actor })
  actor:set_position(500, 0)
  t.equal({ world:find_at(0, 0), world:find_at(500, 0), world:find_at(600, 0) }, { {}, { actor }, { child } })
  actor.rotation = math.pi
  actor.mover.width = 60
  t.equal({ world:find_at(400, 0), world:find_at(525, 0) }, { { child }, { actor } })
  child.collides = false
  actor:destroy()
  t.equal(world:find_in_circle(0, 0, 1000), {})
  local many = {}
  for i = 1, 1000 do
    many[i] = put(world, { x = i * 20 }, { solid = false, velocity_y = 6000 })
    t.equal(world:find_at(i * 20, 0), { many[i] })
  end
  t.ticks(1)
  t.equal({ world:find_at(20, 0), world:find_at(20, 100) }, { {}, { many[1] } })
end

function cases.is_blocked_knows_heights()
  local world = arena.enter({ ".#o~....", "........", "........", "........" }, { { 64, 48, 32, 16, { z = 32 } } })
  local function at(x, y, z, height) return world:is_blocked(x, y, 0, 0, { z = z, height = height }) end
  t.equal({ at(15.9, 8), at(16, 8), at(32, 8), at(40, 8, 6) }, { false, true, true, false })
  t.equal({ at(56, 8), at(56, 8, 1) }, { true, false })
  t.equal({ at(70, 56, 0, 32), at(70, 56, 0, 33), at(70, 56, 32, 20) }, { false, true, false })
  t.equal({ world:is_blocked(0, 0, 16, 64), world:is_blocked(-1e9, -1e9, 1e9, 1e9) }, { false, false })
  local crate = put(world, { x = 100, y = 24 })
  put(world, { x = 120, y = 24 }, { solid = false })
  t.equal({ at(100, 24), at(120, 24), world:is_blocked(100, 24, 0, 0, { skip = crate }) }, { true, false, false })
end

local function geometry(hit)
  return { hit.x, hit.y, hit.z, hit.normal_x, hit.normal_y, hit.normal_z, hit.distance }
end

function cases.a_ray_gives_the_nearest_thing()
  local world = arena.enter { "..~o..#.", "......#.", "...../##" }
  local eye, target = put(world, { x = 8, y = 8 }), put(world, { x = 80, y = 8 })
  local far = { x = 1e9, y = 8 }
  local hit = world:raycast(eye, far)
  t.equal({ hit.layer, hit.column, hit.row, geometry(hit) }, { "ground", 3, 0, { 48, 8, 0, -1, 0, 0, 40 } })
  hit = world:raycast(eye, far, { height = 10 })
  t.equal({ hit.actor, geometry(hit) }, { target, { 75, 8, 10, -1, 0, 0, 67 } })
  t.equal(world:raycast(eye, far, { height = 10, groups = "terrain" }).x, 96)
  t.equal(world:raycast(eye, far, { height = 30, ignores = "terrain" }), nil)
  t.equal(world:raycast({ x = 70, y = 16 }, { x = 200, y = 16 }).x, 96)
  t.equal(geometry(world:raycast({ x = 8, y = 40 }, { x = 200, y = 40 })), { 88, 40, 0, -0.5 ^ 0.5, -0.5 ^ 0.5, 0, 80 })
  t.equal(world:raycast({ x = 100, y = 8 }, far).distance, 0)
  t.equal(world:raycast({ x = 96, y = 24 }, { x = 0, y = 24 }), nil)
end

function cases.a_ray_meets_floors_ramps_and_the_ground()
  local world = arena.enter(arena.open(12, 8), {
    { 32, 64, 64, 32, { stairs = "east", rise = 32 } }, { 96, 64, 64, 32, { z = 32 } },
  })
  local function upright(x, from, to)
    return geometry(world:raycast({ x = x, y = 80, z = from }, { x = x, y = 80, z = to }))
  end
  t.equal(upright(120, 100, -100), { 120, 80, 32, 0, 0, 1, 68 })
  t.equal(upright(120, 10, 100), { 120, 80, 32, 0, 0, -1, 22 })
  t.equal(upright(120, 10, -100), { 120, 80, 0, 0, 0, 1, 10 })
  t.equal(upright(64, 100, 0), { 64, 80, 16, -0.2 ^ 0.5, 0, 0.8 ^ 0.5, 84 })
  t.equal(world:raycast({ x = 100, y = 80, z = 32 }, { x = 190, y = 80 }), nil)
  t.equal(world:raycast({ x = 120, y = 0 }, { x = 120, y = 120 }), nil)
end

function cases.asking_does_not_change_the_game()
  local function play(asks)
    local world = arena.enter(arena.open(8, 8))
    local crowd, places = {}, {}
    for i = 1, 40 do
      crowd[i] = put(world, { x = 60 + i % 3, y = 60 }, { velocity_x = i * 7 % 50 - 25, velocity_y = i * 11 % 60 - 30 })
    end
    for _ = 1, 60 do
      t.ticks(1)
      if asks then
        world:find_in_circle(60, 60, 30, { groups = "new" })
        world:raycast(crowd[1], crowd[2])
      end
    end
    for i, actor in ipairs(crowd) do
      places[i] = ("%a %a"):format(actor.x, actor.y)
    end
    -- Each takes the slot of one before it, and these are handed out last first.
    for i = #crowd, 1, -1 do
      crowd[i]:destroy()
    end
    return places
  end
  t.equal(play(true), play(false))
end

return cases
