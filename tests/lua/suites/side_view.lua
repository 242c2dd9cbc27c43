local arena = require "arena"
local dio = require "diorama"
local t = require "support"

local cases = {}

local function enter(tiles)
  return arena.enter(tiles, nil, { side_view = true })
end

local function put(world, x, y, fields)
  local actor = arena.put(world, { x = x, y = y }, fields)
  actor.mover.depth = fields and fields.depth or 14
  return actor
end

local function run(actor, speed, ticks, each)
  for _ = 1, ticks do
    actor.mover.velocity_x = speed
    t.ticks(1)
    if each then
      each()
    end
  end
  actor.mover.velocity_x = 0
end

function cases.falls_along_y_lands_and_jumps()
  local hero = put(enter { "....", "....", "....", "....", "####" }, 24, 8)
  hero.z = 77
  t.ticks(6)
  t.equal({ hero.y, hero.mover.on_ground }, { 12.5, false })
  t.ticks(30)
  t.equal({ hero.y, hero.z, hero.mover.on_ground, hero.mover.velocity_y }, { 57, 77, true, 0 })
  hero.mover:jump(240)
  local highest = hero.y
  run(hero, 30, 40, function() highest = math.min(highest, hero.y) end)
  t.equal({ highest, hero.x, hero.y }, { 57 - 32, 44, 57 })
end

function cases.keeps_its_speed_and_its_feet_on_slopes()
  local world = enter { "............", "............", "..../##L....", ".../####L...", "############" }
  for _, speed in ipairs { 60, 480 } do
    local hero = put(world, 16, 57)
    t.ticks(1)
    local function is_down() t.equal(hero.mover.on_ground, true) end
    run(hero, speed, 2400 // speed, is_down)
    run(hero, 0, 30, is_down)
    t.equal({ hero.x, hero.y }, { 56, 44 })
    run(hero, speed, 2400 // speed, is_down)
    t.equal({ hero.x, hero.y }, { 96, 25 })
    run(hero, speed, 4800 // speed, is_down)
    t.equal({ hero.x, hero.y }, { 176, 57 })
    hero:destroy()
  end
end

function cases.a_one_way_platform_is_jumped_through_and_dropped_through()
  local hero = put(enter { "....", "....", "....", ".--.", "....", "####" }, 32, 73)
  t.ticks(1)
  hero.mover:jump(300)
  t.ticks(60)
  t.equal({ hero.y, hero.mover.on_ground }, { 41, true })
  hero.mover:drop()
  t.ticks(60)
  t.equal({ hero.y, hero.mover.on_ground }, { 73, true })
end

function cases.a_ceiling_ends_a_jump_and_a_wall_does_not()
  local hero = put(enter { "####", "...#", "...#", "####" }, 43, 41)
  t.ticks(1)
  hero.mover:jump(600)
  local highest = hero.y
  run(hero, 60, 30, function() highest = math.min(highest, hero.y) end)
  t.equal({ highest, hero.x, hero.y }, { 23, 43, 41 })
end

function cases.rides_a_fixed_mover()
  local world = enter(arena.open(20, 20))
  for _, one_way in ipairs { false, true } do
    local platform = put(world, 50, 200, { width = 40, depth = 8, fixed = true, one_way = one_way })
    local hero = put(world, 50, 180)
    t.ticks(20)
    local function is_down() t.equal(hero.mover.on_ground, true) end
    platform.mover:set_velocity(120, -600)
    run(hero, 30, 10, is_down)
    t.equal({ hero.x, hero.y }, { 75, 89 })
    platform.mover:set_velocity(0, 900)
    run(hero, 0, 10, is_down)
    t.equal({ hero.x, hero.y }, { 75, 239 })
    hero:destroy()
    platform:destroy()
  end
end

function cases.a_small_platformer_can_be_won()
  local world = enter {
    "                    ",
    "                    ",
    "                    ",
    "               ---  ",
    "                    ",
    "   /##  ########### ",
    "######  ############",
    "######  ############",
  }
  local Hero = dio.Actor:extend()
  function Hero:init()
    self.mover = self:add(dio.Mover, { width = 10, depth = 14 })
  end
  function Hero:tick()
    local has_floor_ahead = world:raycast({ x = self.x + 4, y = self.y }, { x = self.x + 4, y = self.y + 24 })
    local enemy = world:find_in_box(self.x, self.y, 36, 1, { groups = "enemy" })[1]
    self.mover.velocity_x = self.x < 262 and 90 or 0
    if self.mover.on_ground and (not has_floor_ahead or enemy or self.x >= 262 and self.y > 50) then
      self.mover:jump(enemy and 200 or 270)
    end
  end
  function Hero:on_hit(hit)
    if hit.actor then
      t.log(hit.normal_y < 0 and "stomped" or "hurt")
      hit.actor:destroy()
      self.mover:jump(100)
    end
  end
  function Hero.on_overlap(_, coin)
    t.log("took", coin)
    coin:destroy()
  end
  local hero = world:spawn(Hero, { x = 10, y = 80 })
  put(world, 220, 60, { group = "enemy" })
  put(world, 264, 36, { solid = false }).label = "coin"
  t.ticks(300)
  t.expect { "stomped", "took coin" }
  t.equal({ hero.y, hero.mover.on_ground }, { 41, true })
end

return cases
