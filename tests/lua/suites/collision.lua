local arena = require "arena"
local dio = require "diorama"
local t = require "support"

local put, push = arena.put, arena.push

local cases = {}

local ROOM = [[
  ##########
  #........#
  #........#
  #........#
  ##########
]]

-- Stairs up from x = 32, a deck at a height of 32 from 96 to 160, and stairs down to 224; from y = 64 to 96.
local function bridge(steps, tiles)
  return arena.enter(tiles or arena.open(16, 10), {
    { 32, 64, 64, 32, { stairs = "east", rise = 32, steps = steps } },
    { 96, 64, 64, 32, { z = 32 } },
    { 160, 64, 64, 32, { stairs = "west", rise = 32, steps = steps } },
  })
end

function cases.slides_along_a_wall_past_its_seams()
  local world = arena.enter(ROOM)
  for _, size in ipairs { 10, 16, 0 } do
    local actor = put(world, { x = 24, y = 24 }, { width = size, depth = size })
    push(actor, 60, -60, 100)
    t.equal({ actor:position() }, { 124, 16 + size / 2, 0 })
    push(actor, 1e9, 1e9, 1)
    t.equal({ actor:position() }, { 144 - size / 2, 64 - size / 2, 0 })
    actor:destroy()
  end
end

function cases.slides_along_a_slant()
  local world = arena.enter { "....", ".../", "../#", "./##" }
  local actor = put(world, { x = 11, y = 59 - 6 })
  push(actor, 60, 0, 40)
  t.equal({ actor.x, actor.y }, { 34, 36 })
end

function cases.climbs_a_step_and_jumps_onto_what_is_higher()
  local world = arena.enter { "..o..O...." }
  local actor = put(world, { x = 8, y = 8 })
  push(actor, 60, 0, 32)
  t.equal({ actor.x, actor.z, actor.mover.on_ground }, { 40, 6, true })
  push(actor, 60, 0, 60)
  t.equal({ actor.x, actor.z }, { 75, 0 })
  actor.mover:jump(240)
  local highest = 0
  push(actor, 40, 0, 30, function() highest = math.max(highest, actor.z) end)
  t.equal({ highest, actor.z, actor.mover.on_ground }, { 240 ^ 2 / 1800, 20, true })
  local flew = false
  push(actor, 60, 0, 40, function() flew = flew or not actor.mover.on_ground end)
  t.equal({ flew, actor.z, actor.mover.on_ground }, { true, 0, true })
end

function cases.keeps_its_feet_on_stairs_and_ramps_at_any_speed()
  for _, steps in ipairs { 0, 4, 8 } do
    local world = bridge(steps > 0 and steps or nil)
    for _, speed in ipairs { 60, 420, 6300 } do
      local actor = put(world, { x = 23, y = 80 })
      local function is_down() t.equal(actor.mover.on_ground, true) end
      push(actor, speed, 0, 6300 // speed, is_down)
      t.equal({ actor:position() }, { 128, 80, 32 })
      push(actor, speed, 0, 6300 // speed, is_down)
      t.equal({ actor:position() }, { 233, 80, 0 })
      actor:destroy()
    end
  end
end

function cases.stairs_are_a_wall_from_the_side()
  local actor = put(bridge(8), { x = 48, y = 110 }, { step_height = 8 })
  push(actor, 0, -60, 30)
  t.equal({ actor:position() }, { 48, 101, 0 })
end

function cases.walks_under_what_is_higher_and_bumps_its_head()
  local world = bridge()
  local short, tall = put(world, { x = 112, y = 120 }), put(world, { x = 140, y = 120 }, { height = 33 })
  local above = put(world, { x = 112, y = 80, z = 32 })
  tall.mover:set_velocity(0, -60)
  push(short, 0, -60, 40)
  t.equal({ short.y, tall.y, above:position() }, { 80, 101, 112, 80, 32 })
  short.mover:jump(400)
  local highest = 0
  push(short, 0, 0, 30, function() highest = math.max(highest, short.z) end)
  t.equal({ highest, short.z }, { 12, 0 })
end

function cases.water_stops_what_falls_unless_a_floor_carries_it()
  local world = arena.enter({ "..~~..", "..~~..", "..~~..", "..~~.." }, { { 32, 16, 32, 16, { z = 1 } } })
  local walker, bird = put(world, { x = 16, y = 56 }), put(world, { x = 16, y = 56, z = 24 }, { gravity = 0 })
  bird.mover:set_velocity(60, 0)
  push(walker, 60, 0, 20)
  walker.mover:jump(100)
  push(walker, 60, 0, 40)
  t.equal({ walker.x, bird.x }, { 27, 76 })
  walker:teleport(16, 24)
  push(walker, 60, 0, 25)
  push(walker, 30, 60, 30)
  t.equal({ walker:position() }, { 56, 37, 1 })
  push(walker, 60, 0, 24)
  t.equal({ walker:position() }, { 80, 37, 0 })
end

function cases.gets_out_of_a_wall_gently()
  local world = arena.enter(ROOM)
  local buried, cornered = put(world, { x = 80, y = 10 }), put(world, { x = 18, y = 62 })
  local built_on = put(world, { x = 99, y = 40 })
  world.level:set_tile("ground", 6, 2, "#")
  t.ticks(1)
  t.equal({ buried.y, built_on.x }, { 12, 97 })
  t.ticks(20)
  t.equal({ buried.x, buried.y, cornered.x, cornered.y, built_on.x, built_on.y }, { 80, 21, 21, 59, 91, 40 })
end

function cases.gets_out_on_its_own_side_of_a_thin_wall()
  local world = arena.enter(arena.open(6, 3), { { 49, 0, 1, 48, { solid = true } } })
  local actor = put(world, { x = 47.5, y = 24 }, { width = 2, depth = 2 })
  world.level:set_tile("ground", 2, 1, "#")
  t.ticks(30)
  t.equal({ actor.x < 49, world:is_blocked(actor.x - 1, actor.y - 1, 2, 2, { skip = actor }) }, { true, false })
end

function cases.is_not_trapped_where_there_is_no_way_out()
  local actor = put(arena.enter { "###", "###" }, { x = 10, y = 16 })
  push(actor, 60, 0, 20)
  t.equal(actor.x, 30)
end

function cases.bounces_off_walls_floors_and_movers()
  local world = arena.enter(ROOM)
  local ball = put(world, { x = 130, y = 24 }, { bounce = 0.5, velocity_x = 120 })
  local left = put(world, { x = 40, y = 50 }, { bounce = 1, velocity_x = 60 })
  local right = put(world, { x = 70, y = 50 }, { bounce = 1, velocity_x = -60 })
  t.ticks(15)
  t.equal({ ball.x, ball.mover.velocity_x, left.mover.velocity_x, right.mover.velocity_x }, { 128.5, -60, -60, 60 })
  ball.mover:set_velocity(0, 0)
  ball.z = 100
  local highest, landed = 0, false
  push(ball, 0, 0, 120, function()
    landed = landed or ball.z == 0
    highest = landed and math.max(highest, ball.z) or 0
  end)
  t.equal({ math.floor(highest + 0.5), ball.z, ball.mover.on_ground }, { 25, 0, true })
end

function cases.movers_stop_each_other_and_do_not_push(world)
  local runner, stander = put(world, { x = 0, y = 3 }), put(world, { x = 5000, y = 0 })
  push(runner, 1e9, 0, 3)
  t.equal({ runner.x, stander.x }, { 4990, 5000 })
  push(runner, 60, 60, 17)
  t.equal({ runner.x > 4990, runner.y, stander.x, stander.y }, { true, 20, 5000, 0 })
end

function cases.groups_and_collides_let_it_through()
  local world = arena.enter { "..........", "......#..." }
  put(world, { x = 48, y = 24 }, { group = "crate" })
  local function reach(fields, collides)
    local actor = put(world, { x = 8, y = 24, collides = collides }, fields)
    push(actor, 120, 0, 100)
    local x = actor.x
    actor:destroy()
    return x
  end
  t.equal({ reach(), reach { ignores = { "crate" } }, reach { ignores = { "crate", "terrain" } } }, { 38, 91, 155 })
  t.equal({ reach { solid = false }, reach(nil, false) }, { 155, 208 })
  put(world, { x = 24, y = 24 }, { ignores = "ghost" })
  t.equal({ reach { group = "ghost" }, reach() }, { 38, 14 })
end

function cases.rides_a_fixed_mover_however_that_is_moved(world)
  local lift = put(world, { x = 0, y = 0 }, { width = 40, depth = 40, height = 4, fixed = true })
  local rider = put(world, { x = -40, y = 0 })
  push(rider, 60, 0, 40)
  lift.mover:set_velocity(120, 0, 900)
  t.ticks(10)
  t.equal({ rider:position() }, { 20, 0, 154 })
  lift.mover:set_velocity(0, 0, -600)
  t.ticks(10)
  t.equal({ rider.z, rider.mover.on_ground }, { 54, true })
  lift.mover:set_velocity(0, 0, 0)
  lift.y = 100
  t.ticks(1)
  t.equal({ rider:position() }, { 20, 100, 54 })
  lift:teleport(900, 0)
  t.ticks(60)
  t.equal({ rider:position() }, { 20, 100, 0 })
end

function cases.a_fixed_mover_pushes_but_never_through_a_wall()
  for _, speed in ipairs { 60, 3000 } do
    local world = arena.enter { "......#...", "......#...", "......#..." }
    local actor = put(world, { x = 40, y = 24 })
    put(world, { x = 10, y = 24 }, { depth = 48, fixed = true, velocity_x = speed })
    t.ticks(3000 // speed)
    t.equal(actor.x, 70)
    push(actor, 0, 0, 100, function() t.equal(actor.x <= 91, true) end)
  end
end

function cases.the_first_solid_mover_is_the_body_and_the_rest_are_hit_boxes()
  local world = arena.enter(ROOM)
  local actor = put(world, { x = 40, y = 40 }, { width = 60, solid = false })
  actor.mover = actor:add(dio.Mover, { width = 10, depth = 10 })
  local sword = put(world, { x = 60, y = 40 })
  sword:attach_to(actor)
  push(actor, 600, 0, 20)
  t.equal({ actor.x, sword.x, world:find_at(160, 40) }, { 139, 159, { actor, sword } })
end

function cases.a_pile_spreads_out_within_its_walls()
  local world = arena.enter { "##########", "#........#", "#........#", "#........#", "#........#", "##########" }
  local pile = {}
  for i = 1, 30 do
    pile[i] = put(world, { x = 24, y = 24 })
  end
  t.ticks(400)
  for _, actor in ipairs(pile) do
    t.equal(world:find_in_box(actor.x - 4.9, actor.y - 4.9, 9.8, 9.8), { actor })
    t.equal(world:is_blocked(actor.x - 5, actor.y - 5, 10, 10, { groups = "terrain" }), false)
  end
end

-- Sixty movers on the left of a wall, in which a door is only a little wider than they are.
local function crowd_at_a_door()
  local rows, crowd = {}, {}
  for row = 1, 15 do
    rows[row] = row == 8 and ("."):rep(30) or ("."):rep(12) .. "#" .. ("."):rep(17)
  end
  local world = arena.enter(rows)
  for i = 0, 59 do
    crowd[i + 1] = put(world, { x = 20 + i // 10 * 20, y = 30 + i % 10 * 20 }, { width = 12, depth = 12 })
  end
  return world, crowd
end

function cases.chasers_flow_through_a_door_and_settle_round_their_quarry()
  local world, crowd = crowd_at_a_door()
  local quarry = put(world, { x = 400, y = 120 })
  for _, actor in ipairs(crowd) do
    actor.mover:chase(quarry, 90)
  end
  t.ticks(2200)
  t.equal({ #world:find_in_box(0, 0, 208, 240), quarry:position() }, { 0, 400, 120, 0 })
  local moved = 0
  for _, actor in ipairs(crowd) do
    local x, y = actor:position()
    t.ticks(1)
    moved = moved + math.abs(actor.x - x) + math.abs(actor.y - y)
  end
  t.equal(moved < 6, true)
end

function cases.a_crowd_that_a_game_steers_does_not_wedge_in_a_door()
  local world = crowd_at_a_door()
  for _ = 1, 2000 do
    for _, actor in ipairs(world:find_in_box(0, 0, 480, 240)) do
      local dx, dy = 230 - actor.x, (120 - actor.y) * 4
      local pace = 90 / math.sqrt(dx * dx + dy * dy)
      actor.mover:set_velocity(dx * pace, dy * pace)
      if actor.x > 216 then
        actor:destroy()
      end
    end
    t.ticks(1)
  end
  t.equal(#world:find_in_box(0, 0, 480, 240), 0)
end

function cases.walkers_that_meet_head_on_pass_each_other()
  for _, tiles in ipairs { arena.open(12, 3), { "..########..", "............", "..########.." } } do
    local world = arena.enter(tiles)
    local left, right = put(world, { x = 8, y = 24 }), put(world, { x = 184, y = 24 })
    left.mover:go_to({ x = 184, y = 24 }, 60)
    right.mover:go_to({ x = 8, y = 24 }, 60)
    t.ticks(300)
    t.equal({ left.x, right.x }, { 184, 8 })
  end
end

function cases.refuses_what_makes_no_sense(world)
  local mover = put(world, {}).mover
  t.refuses("on_ground can only be read", function() mover.on_ground = true end)
  t.refuses("step_height must be from 0", function() mover.step_height = -1 end)
  t.refuses("group must be a string", function() mover.group = 3 end)
  t.refuses("ignores must be a name or a list of names", function() mover.ignores = { enemy = true } end)
  t.refuses("speed must be a number", function() mover:jump() end)
  t.refuses("gravity must be a number", function() world.gravity = "down" end)
  t.refuses("at most 62 collision groups", function() for i = 1, 63 do mover.group = "group " .. i end end)
  mover.ignores = { "group 62", "terrain" }
  t.equal({ mover.group, mover.ignores }, { "group 62", { "terrain", "group 62" } })
  world.gravity, world.side_view = 1, true
  world = t.enter {}
  t.equal({ world.gravity, world.side_view, put(world, {}, { group = "new" }).mover.group }, { 900, false, "new" })
end

return cases
