local dio = require "diorama"
local t = require "support"

local cases = {}

local WALLS = { ["#"] = { solid = true }, ["~"] = { solid_height = 0, solid = true }, ["."] = 0 }
local SIZE = { width = 10, depth = 10, height = 20 }

local Walker = dio.Actor:extend()

function Walker:init()
  self.mover = self:add(dio.Mover, self.size or SIZE)
end

function Walker:on_arrive() self.outcome = "arrived" end

function Walker:on_no_path(message) self.outcome = message end

local function cell(column, row, z)
  return { x = column * 16 + 8, y = row * 16 + 8, z = z }
end

local function walker_at(world, place, size)
  return world:spawn(Walker, { x = place.x, y = place.y, z = place.z, size = size })
end

local function enter(tiles, offset)
  return t.enter { grid = 16, legend = WALLS, layers = { { name = "walls", tiles = tiles, offset = offset } } }
end

local function distance(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2 + (a.z - (b.z or 0)) ^ 2)
end

---Waits for its trip to end, and calls `watch` on each tick.
local function outcome_of(walker, watch)
  walker.outcome = nil
  for _ = 1, 3000 do
    t.ticks(1)
    if walker.outcome then
      return walker.outcome
    elseif watch then
      watch()
    end
  end
  return ("still on its way, at %g, %g, %g"):format(walker:position())
end

local function wait_until(holds, max_ticks)
  for _ = 1, max_ticks do
    if holds() then
      return true
    end
    t.ticks(1)
  end
  return false
end

---Takes a new walker there in each of the three ways, or fails.
local function travels(world, from, to, size, watch)
  local walker = walker_at(world, from, size)
  local length = assert(walker.mover:distance_to(to))
  local max_ticks = math.ceil(length / 1.5 * 1.3) + 60
  local function is_there(within)
    return function()
      return distance(walker, to) <= within or watch and watch(walker)
    end
  end
  local function fail(way)
    error(("%s from %g, %g, %g to %g, %g, %g ends at %g, %g, %g: %s"):format(way, from.x, from.y, from.z or 0,
      to.x, to.y, to.z or 0, walker.x, walker.y, walker.z, walker.outcome), 3)
  end

  walker.mover:go_to(to, 90)
  wait_until(function() return walker.outcome or watch and watch(walker) end, max_ticks)
  if walker.outcome ~= "arrived" or distance(walker, to) > 0.1 then
    fail("go_to")
  end

  local quarry = world:spawn(dio.Actor, { x = to.x, y = to.y, z = to.z })
  walker:teleport(from.x, from.y, from.z or 0)
  walker.mover:chase(quarry, 90)
  if not wait_until(is_there(0.1), max_ticks) then
    fail("chase")
  end

  walker:teleport(from.x, from.y, from.z or 0)
  function walker:steer()
    local dx, dy = self.mover:direction_to(to)
    self.mover:set_velocity(dx and dx * 90 or 0, dx and dy * 90 or 0)
  end
  if not wait_until(function() return (walker.mover:distance_to(to) or 1) < 0.2 or walker:steer() end, max_ticks)
    or distance(walker, to) > 12.5 then
    fail("direction_to")
  end
  walker:destroy()
  quarry:destroy()
end

function cases.with_no_terrain_the_way_is_straight(world)
  local path = world:find_path({ x = -1e9, y = 0 }, { x = 1e9, y = 0, z = 50 })
  t.equal({ #path, path.length, path[1].x, path[2].x, path[2].z }, { 2, 2e9, -1e9, 1e9, 0 })
  local walker = world:spawn(t.logged(dio.Actor, "on_arrive on_no_path", "walker"))
  local mover = walker:add(dio.Mover, SIZE)
  mover:go_to({ x = 30, y = 40 }, 60)
  t.ticks(25)
  t.equal({ walker.x, walker.y, mover:velocity() }, { 15, 20, 36, 48, 0 })
  t.ticks(30)
  t.expect { "walker on_arrive" }
  t.equal({ walker.x, walker.y, mover:velocity() }, { 30, 40, 0, 0, 0 })
  world:set_bounds(0, 0, 100, 100)
  path = world:find_path(walker, { x = 500, y = 40 }, { mover = mover })
  t.equal({ path[2].x, path.length }, { 95, 65 })
end

local ROOMS = [[
  ....#....
  ....#....
  .........
  ....#....
  ....#....
  ....#....
]]

function cases.a_path_has_few_waypoints_and_suits_the_size()
  local world = enter(ROOMS)
  local path = world:find_path(cell(0, 5), cell(8, 5), SIZE)
  t.equal(#path, 4)
  t.equal({ path[1].x, path[1].y, path[4].x, path[4].y, path[2].y, path[3].y }, { 8, 88, 136, 88, 40, 40 })
  t.equal({ world:find_path(cell(1, 4), cell(7, 4), { width = 17, depth = 17 }) },
    { nil, "there is no way to the goal" })
  local ghost = walker_at(world, cell(0, 0), { solid = false })
  t.equal(#world:find_path(cell(0, 5), cell(8, 5), { mover = ghost.mover }), 2)
end

function cases.a_place_in_a_wall_or_in_the_air_is_moved_to_where_one_can_stand()
  local world = enter(ROOMS)
  local path = world:find_path({ x = 65, y = 90 }, { x = 79, y = 95, z = 300 }, SIZE)
  t.equal({ path[1].x // 1, path[1].y, path[#path].x // 1, path[#path].y, path[#path].z }, { 58, 90, 85, 91, 0 })
  t.contains(select(2, world:find_path(cell(0, 0), cell(1, 1), { width = 1e9 })), "up to 64 tiles a side")
  local rows = {}
  for row = 1, 14 do
    rows[row] = "." .. ("#"):rep(13)
  end
  world = enter(rows)
  t.contains(select(2, world:find_path(cell(0, 0), cell(9, 7))), "no room to stand at or near the goal")
  t.contains(select(2, world:find_path(cell(9, 7), cell(0, 0))), "no room to stand at or near the start")
end

function cases.a_narrow_doorway_is_found_wherever_it_lies()
  for offset = 0, 15.9, 1.3 do
    local world = enter(ROOMS, { offset, offset / 2 - 4 })
    travels(world, cell(1, 4), cell(7, 1), { width = 15.5, depth = 15.5, height = 20 })
  end
end

function cases.a_corner_that_is_all_but_missed_is_gone_round()
  local world = enter { ".........", ".........", "....#...." }
  for _, overlap in ipairs { 1e-7, 7e-7, 2e-6, 5e-5, 1e-3 } do
    travels(world, { x = 8, y = 27 + overlap, z = 0 }, { x = 136, y = 27 + overlap, z = 0 }, SIZE)
  end
end

function cases.a_round_wall_is_gone_round_wherever_it_lies()
  for x = 184, 256, 7 do
    local pond = { x = x, y = 100, width = 73, height = 73, shape = "ellipse", properties = { solid = true } }
    local world = t.enter { grid = 16, width = 400, height = 300, layers = { { objects = { pond } } } }
    travels(world, { x = 170, y = 130, z = 0 }, { x = 350, y = 140, z = 0 }, SIZE)
  end
end

function cases.a_walker_may_be_larger_than_a_tile()
  local world = enter [[
    .....#......
    ............
    .....#......
    .....#......
    .....#......
    ............
    ............
    ............
    .....#......
  ]]
  travels(world, cell(1, 1), cell(10, 1), { width = 44, depth = 44, height = 20 })
end

-- A road that runs south under a deck, and only from there round to the stairs.
local function enter_bridge(steps)
  local function box(x, y, width, height, properties)
    return { x = x, y = y, width = width, height = height, properties = properties }
  end
  return t.enter {
    grid = 16, width = 320, height = 240,
    layers = {
      { objects = {
        box(0, 95, 130, 8, { solid = true }), box(170, 95, 150, 8, { solid = true }),
        box(100, 71, 100, 32, { z = 32 }),
        box(200, 71, 48, 64, { stairs = "west", rise = 32, steps = steps }),
      } },
    },
  }
end

function cases.a_path_goes_under_a_bridge_and_then_over_it()
  for _, steps in ipairs { 0, 4 } do
    local world = enter_bridge(steps > 0 and steps or nil)
    local went_under = false
    travels(world, { x = 150, y = 20, z = 0 }, { x = 150, y = 119, z = 32 }, SIZE, function(walker)
      went_under = went_under or walker.z == 0 and walker.x < 200 and walker.y > 110 and walker.y < 130
    end)
    t.equal(went_under, true)
    local north, south = { x = 150, y = 20 }, { x = 150, y = 119 }
    t.equal({ world:find_path(north, south, SIZE).length, (world:find_path(north, south, { height = 40 })) }, { 99 })
  end
end

function cases.it_drops_off_an_edge_only_if_it_may_and_that_is_much_shorter()
  local world = enter_bridge()
  local top, below = { x = 110, y = 119, z = 32 }, { x = 60, y = 119, z = 0 }
  assert(world:find_path(top, below, SIZE).length < 80)
  travels(world, top, below, SIZE)
  local walker = walker_at(world, top)
  walker.mover:go_to(below, 90, { max_drop = 0 })
  t.equal(outcome_of(walker, function() assert(walker.mover.on_ground) end), "arrived")
  assert(walker.mover:distance_to(top) > 250)
end

function cases.stairs_are_climbed_in_each_direction()
  for direction in ("north east south west"):gmatch("%a+") do
    for _, rise in ipairs { 16, 48 } do
      -- As drawn, so that each flight's top meets a platform that is over 96, 96 to 160, 160.
      local x, y, width, height = table.unpack(({
        north = { 112, 160 - rise, 32, 24 + rise }, south = { 112, 32, 32, 64 - rise },
        east = { 80, 112 - rise, 16, 32 + rise }, west = { 160, 112 - rise, 16, 32 + rise },
      })[direction])
      local world = t.enter {
        grid = 16, width = 256, height = 256,
        layers = { { offset = { 3.3, 5.1 }, objects = {
          { x = 96, y = 96 - rise, width = 64, height = 64, properties = { z = rise, filled = true } },
          { x = x, y = y, width = width, height = height, properties = { stairs = direction, rise = rise } },
        } } },
      }
      travels(world, cell(1, 1, 0), { x = 130, y = 130, z = rise }, SIZE)
    end
  end
end

function cases.a_plank_leads_over_water()
  for y = 20, 36, 2.3 do
    local world = t.enter {
      grid = 16, legend = WALLS,
      layers = {
        { tiles = { "...~~~...", "...~~~...", "...~~~...", "...~~~...", "...~~~..." } },
        { objects = { { x = 48, y = y, width = 48 + y / 9, height = 4, properties = { z = 1 } } } },
      },
    }
    travels(world, cell(0, 0), cell(8, 4), { width = 6, depth = 4, height = 20 })
  end
end

local SHAPES = {
  { solid = true },
  { solid = true },
  { shapes = { { shape = "polygon", x = 0, y = 0, points = { { 0, 0 }, { 16, 5 }, { 3, 16 } } } } },
  { shapes = { { shape = "polyline", x = 0, y = 0, points = { { 0, 6 }, { 16, 10 } } } } },
  { solid = true, solid_height = 0 },
  { z = 6, filled = true },
  { z = 12, filled = true },
  { z = 24 },
  { stairs = "east", rise = 12 },
}

local function enter_strewn(orientation, kinds)
  local legend, rows = { ["."] = 0 }, {}
  for kind = 1, kinds do
    legend[tostring(kind)] = SHAPES[kind]
  end
  for row = 1, 14 do
    rows[row] = ("."):rep(14):gsub(".", function() return math.random() < 0.25 and math.random(kinds) or nil end)
  end
  return t.enter {
    grid = { orientation = orientation, tile_width = 16, hex_side = orientation == "hexagonal" and 8 or nil },
    legend = legend,
    layers = { { tiles = rows, offset = { math.random() * 16, math.random() * 16 } } },
  }
end

local function cross_random_maps(orientation)
  local crossed = 0
  for round = 1, 12 do
    local world = enter_strewn(orientation, round % 2 == 0 and 5 or #SHAPES)
    local _, _, width, height = world:bounds()
    local size = { width = 3 + math.random() * 12, depth = 3 + math.random() * 10, height = 20 }
    for _ = 1, 2 do
      local path = world:find_path({ x = math.random() * width, y = math.random() * height },
        { x = math.random() * width, y = math.random() * height }, size)
      if path then
        crossed = crossed + 1
        travels(world, path[1], path[#path], size)
      end
    end
  end
  assert(crossed >= 10)
end

function cases.random_orthogonal_maps_are_crossed() cross_random_maps("orthogonal") end

function cases.random_isometric_maps_are_crossed() cross_random_maps("isometric") end

function cases.random_staggered_maps_are_crossed() cross_random_maps("staggered") end

function cases.random_hexagonal_maps_are_crossed() cross_random_maps("hexagonal") end

function cases.walkers_follow_tile_changes()
  local world = enter(ROOMS)
  local walker, chaser = walker_at(world, cell(0, 0)), walker_at(world, cell(0, 4))
  local quarry = world:spawn(dio.Actor, cell(8, 4))
  walker.mover:go_to(cell(8, 0), 60)
  chaser.mover:chase(quarry, 40)
  t.ticks(20)
  world.level:set_tile("walls", 4, 2, "#")
  world.level:set_tile("walls", 4, 5, nil)
  t.equal(outcome_of(walker), "arrived")
  assert(wait_until(function() return distance(chaser, quarry) < 0.1 end, 300))

  walker.mover:go_to(cell(0, 0), 60)
  t.ticks(10)
  world.level:set_tile("walls", 4, 5, "#")
  t.equal(outcome_of(walker), "there is no way to the goal")
  quarry:teleport(8, 8)
  t.ticks(40)
  t.equal({ chaser.outcome, chaser.mover:velocity() }, { nil, 0, 0, 0 })
  world.level:set_tile("walls", 4, 4, nil)
  assert(wait_until(function() return distance(chaser, quarry) < 0.1 end, 400))
end

function cases.a_fixed_mover_is_a_door()
  local world = enter(ROOMS)
  local door = walker_at(world, cell(4, 2), { width = 4, depth = 16, height = 32, fixed = true, group = "door" })
  t.equal(world:find_path(cell(0, 2), cell(8, 2), SIZE), nil)
  local ghost = walker_at(world, cell(0, 2), { width = 4, depth = 4, ignores = { "door" } })
  t.equal(ghost.mover:distance_to(cell(8, 2)), 128)
  door.mover.solid = false
  t.equal(world:find_path(cell(0, 2), cell(8, 2), SIZE).length, 128)
end

function cases.in_a_side_view_paths_are_flown()
  local world = t.enter {
    grid = 16, properties = { side_view = true },
    legend = { ["#"] = { solid = true }, ["-"] = { solid = true, one_way = true }, ["."] = 0 },
    tiles = { "........", "--#####.", "........" },
  }
  local size = { width = 10, depth = 10, gravity = 0 }
  travels(world, cell(0, 0), cell(0, 2), size)
  travels(world, cell(0, 2), cell(0, 0), size)
  assert(world:find_path(cell(0, 0), cell(0, 2)).length > 200)
  t.equal(world:find_path(cell(0, 2), cell(0, 0)).length, 32)
end

function cases.two_who_meet_head_on_pass_each_other(world)
  local left, right = walker_at(world, cell(0, 0)), walker_at(world, cell(9, 0))
  left.mover:go_to(cell(10, 0), 60)
  right.mover:go_to(cell(-1, 0), 60)
  assert(wait_until(function() return left.outcome and right.outcome end, 300))
  t.equal({ left.outcome, right.outcome, left.x, right.x }, { "arrived", "arrived", 168, -8 })
end

function cases.one_that_finds_a_doorway_taken_goes_by_another()
  local world = enter(ROOMS)
  world.level:set_tile("walls", 4, 4, nil)
  walker_at(world, cell(4, 2))
  local walker = walker_at(world, cell(0, 2))
  walker.mover:go_to(cell(8, 2), 60)
  t.equal({ outcome_of(walker), walker.x, walker.y }, { "arrived", 136, 40 })
end

function cases.a_crowd_gets_through_a_doorway()
  local world = enter(ROOMS)
  world:set_bounds(0, 0, 400, 96)
  local crowd = {}
  for number = 0, 11 do
    crowd[number + 1] = walker_at(world, cell(number % 3, number // 3))
    crowd[number + 1].mover:go_to(cell(20 - number % 4 * 3, 5 - number // 4 * 2), 60)
  end
  t.ticks(900)
  for _, walker in ipairs(crowd) do
    t.equal({ walker.outcome, walker.x > 80 }, { "arrived", true })
  end
end

function cases.one_that_is_moved_finds_its_way_again_and_one_that_is_held_gives_up()
  local world = enter(ROOMS)
  local walker = walker_at(world, cell(5, 0))
  walker.mover:go_to(cell(8, 5), 60)
  t.ticks(5)
  walker:teleport(8, 88)
  t.equal({ outcome_of(walker), walker.x, walker.y }, { "arrived", 136, 88 })
  walker.mover:go_to(cell(0, 0), 60)
  t.equal(outcome_of(walker, function() walker:set_position(136, 88) end), "something is in the way")
end

function cases.a_horde_keeps_after_a_moving_target()
  local world = enter(ROOMS)
  local quarry = walker_at(world, cell(8, 0), { solid = false })
  local horde = {}
  for number = 0, 7 do
    horde[number + 1] = walker_at(world, cell(number % 4, 4 + number // 4), { width = 4 + number % 2, depth = 4 })
    horde[number + 1].mover:chase(quarry, 60)
  end
  quarry.mover:go_to(cell(7, 5), 20)
  t.ticks(400)
  for _, chaser in ipairs(horde) do
    assert(distance(chaser, quarry) < 32)
  end
  quarry:destroy()
  t.ticks(1)
  t.equal({ horde[1].outcome, horde[8].outcome, horde[8].mover:velocity() },
    { "what it chased is gone", "what it chased is gone", 0, 0, 0 })
end

function cases.set_velocity_and_stop_end_an_errand_with_no_hook(world)
  local walker, quarry = walker_at(world, { x = 0, y = 0 }), world:spawn(dio.Actor, { x = 100 })
  walker.mover:chase(quarry, 60)
  t.ticks(10)
  walker.mover:set_velocity(0, 60)
  t.ticks(10)
  t.equal({ walker.x, walker.y }, { 10, 10 })
  walker.mover:go_to({ x = 10, y = 100 }, 60)
  t.ticks(10)
  walker.mover:stop()
  t.ticks(100)
  t.equal({ walker.outcome, walker.y }, { nil, 20 })

  walker.mover:go_to(quarry, 60)
  walker:destroy()
  local next_one = walker_at(world, { x = 0, y = 0 })
  t.ticks(10)
  t.equal({ next_one.x, next_one.outcome }, { 0, nil })
end

function cases.a_hook_may_be_a_spawn_field_and_may_send_it_on(world)
  local arrivals = 0
  local walker = world:spawn(dio.Actor, {
    on_arrive = function(self)
      arrivals = arrivals + 1
      self.mover:go_to({ x = arrivals % 2 * -10, y = 0 }, 60)
    end,
  })
  walker.mover = walker:add(dio.Mover, SIZE)
  walker.mover:go_to(walker, 60)
  t.ticks(50)
  t.equal(arrivals, 5)
end

function cases.misuse_is_refused(world)
  local walker, gone = walker_at(world, cell(0, 0)), world:spawn(dio.Actor)
  local mover, here = walker.mover, cell(0, 0)
  gone:destroy()
  t.refuses("the goal must be an actor, or a table with x and y", function() mover:go_to(1, 2, 60) end)
  t.refuses("a place's y must be", function() mover:go_to({ x = 1, y = 0 / 0 }, 60) end)
  t.refuses("speed must be", function() mover:go_to(here) end)
  t.refuses("speed must be", function() mover:chase(walker, -1) end)
  t.refuses("expected an actor", function() mover:chase(here, 60) end)
  t.refuses("was destroyed", function() mover:chase(gone, 60) end)
  t.refuses("max_drop", function() mover:direction_to(here, { max_drops = 0 }) end)
  t.refuses("expected a Mover", function() world:find_path(here, here, { mover = walker }) end)
  t.refuses("width must be", function() world:find_path(here, here, { width = -1 }) end)
  walker:destroy()
  t.refuses("was destroyed", function() mover:stop() end)
end

return cases
