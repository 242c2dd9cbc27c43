-- The workloads of docs/performance.md: --level '?workload=crowd?count=100000'.
local dio = require "diorama"

local WIDTH, HEIGHT, DECK_Z = 1280, 720, 32

local function add_sprite(actor, frame, flat)
  actor:add(dio.Sprite, { image = "cells.png", tile = 16, frame = frame % 64, flat = flat })
end

local function spawn_walker(world, frame, y, z)
  local actor = world:spawn(dio.Actor, { x = math.random() * WIDTH, y = y or math.random() * HEIGHT, z = z })
  add_sprite(actor, frame)
  actor.mover = actor:add(dio.Mover, { solid = false, bounce = 1 })
  actor.mover:set_velocity(math.random(-100, 100), z and 0 or math.random(-100, 100))
  return actor
end

local Hero = dio.Brain:extend()

function Hero:think()
  local body, angle = self.parts.body, self.world.time + self.phase
  local x, y = body:position()
  body.mover:set_velocity(40 * math.cos(angle), 40 * math.sin(angle))
  self.parts.head:set_position(x, y + math.sin(angle * 3), 10)
end

function Hero:arrange(scene)
  local key = scene:reserve_sort_key()
  self.parts.head:always_in_front_of(key)
  self.parts.body:always_behind(key)
end

local workloads = {}

function workloads.crowd(world, count)
  for i = 1, count do
    spawn_walker(world, i)
  end
end

function workloads.bridges(world, count)
  local function far_edge(bridge) return 100 + 160 * bridge end
  for bridge = 0, 3 do
    for y = far_edge(bridge) + 8, far_edge(bridge) + 64, 16 do
      for x = 8, WIDTH, 16 do
        add_sprite(world:spawn(dio.Actor, { x = x, y = y, z = DECK_Z }), 0, true)
      end
    end
  end
  for i = 1, count // 4 do
    spawn_walker(world, i, far_edge(i % 4) + math.random() * 64, DECK_Z)
  end
  workloads.crowd(world, count - count // 4)
end

function workloads.heroes(world, count)
  for i = 1, count do
    local brain, body, head = world:spawn(Hero, { phase = i }), spawn_walker(world, i), world:spawn(dio.Actor)
    add_sprite(body, 0, true)
    add_sprite(head, 63)
    brain:set_part("body", body)
    brain:set_part("head", head)
  end
end

-- To and fro along the diagonal, as far as the map allows.
function workloads.tiles(world)
  local room = world.level.height - WIDTH
  world.mode:every(0, function()
    local scroll = room - math.abs(room - 240 * world.time % (2 * room))
    world.camera:set_position(WIDTH / 2 + scroll, HEIGHT / 2 + scroll)
  end)
end

-- The player walks over the bridge and under it, and all the rest chase it.
function workloads.chase(world, count)
  local function spawn(frame, x, y)
    local actor = world:spawn(dio.Actor, { x = x, y = y })
    add_sprite(actor, frame)
    actor.mover = actor:add(dio.Mover, { width = 10, depth = 10, height = 20 })
    return actor
  end
  local player = spawn(63, 620, 1040)
  local stops = {
    { x = 1024, y = 1040, z = 32 }, { x = 1420, y = 1040 }, { x = 1024, y = 1130 }, { x = 620, y = 1040 },
  }
  player:start(function()
    for lap = 0, math.maxinteger do
      player.mover:go_to(stops[lap % #stops + 1], 110)
      dio.wait(4)
    end
  end)
  world.camera:follow(player)
  while count > 0 do
    local x, y = math.random(16, 2032), math.random(16, 2032)
    if not world:is_blocked(x - 5, y - 5, 10, 10) then
      spawn(count, x, y).mover:chase(player, 60)
      count = count - 1
    end
  end
end

local Mode = dio.GameMode:extend()

-- In the first tick, so that a run of one frame measures the spawning.
function Mode:begin_play()
  if not self.world:bounds() then
    self.world:set_bounds(0, 0, WIDTH, HEIGHT)
  end
  self:after(0, function() workloads[self.options.workload](self.world, tonumber(self.options.count)) end)
end

return { mode = Mode, view = { width = WIDTH, height = HEIGHT } }
