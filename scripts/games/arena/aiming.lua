-- Players aim on a flat screen at a world that has height. This finds what they mean, and a clear line to it.
local aiming = {}

local HIP, OVERHEAD, BROW = 10, 24, 3
local HIGHEST_FLOOR = 64
local STEP, TOLERANCE = 24, 12
local RINGS, TRIES_PER_RING = { 40, 100, 240 }, 3

aiming.GUN_HEIGHT = HIP

local WALLS = { groups = "terrain" }
local from, to = { x = 0, y = 0, z = 0 }, { x = 0, y = 0, z = 0 }

---What can be shot: it has a `mover`, and a `health`.
---@alias Target Zombie|Survivor|Barrel

---A shot goes from the hip to the chest or, over a railing or a car, from overhead to the head.
---@param shooter dio.Actor
---@param target Target
---@return number? from_z Nil if both are blocked.
---@return number to_z
function aiming.clear_line(shooter, target)
  local world, z, target_z = shooter.world, shooter.z, target.z
  from.x, from.y, from.z = shooter.x, shooter.y, z + HIP
  to.x, to.y, to.z = target.x, target.y, target_z + HIP
  if world:raycast(from, to, WALLS) then
    from.z, to.z = z + OVERHEAD, target_z + target.mover.height - BROW
    if world:raycast(from, to, WALLS) then
      return nil, 0
    end
  end
  return from.z, to.z
end

---The angle on the screen from one actor to another.
---@param actor dio.Actor
---@param other dio.Actor
---@return number
function aiming.angle_to(actor, other)
  local x, y, z = actor:position()
  local other_x, other_y, other_z = other:position()
  return math.atan((other_y - other_z) - (y - z), other_x - x)
end

---Height counts double, since what is on another floor is further than it looks.
---@param actor dio.Actor
---@param other dio.Actor
---@return number
function aiming.distance(actor, other)
  local x, y, z = actor:position()
  local other_x, other_y, other_z = other:position()
  return math.sqrt((other_x - x) ^ 2 + (other_y - y) ^ 2 + 4 * (other_z - z) ^ 2)
end

---Of those whose feet are drawn near a point of the screen, the one that is closest to it and to the shooter's floor.
---@param shooter Survivor
---@param x number
---@param screen_y number
---@return Target?
local function drawn_near(shooter, x, screen_y)
  local world, floor = shooter.world, shooter.z
  local best, least = nil, math.huge
  local found = world:find_in_box(x - STEP / 2, screen_y - STEP / 2, STEP, STEP + HIGHEST_FLOOR, world.state.shootable)
  for _, other in ipairs(found) do
    local other_x, other_y, other_z = other:position()
    local miss = math.abs(other_y - other_z - screen_y)
    local cost = miss + math.abs(other_x - x) + math.abs(other_z - floor)
    if miss <= TOLERANCE and cost < least and other ~= shooter then
      best, least = other, cost
    end
  end
  return best
end

---Tilts a shot towards the first target that is drawn along it. On the screen it still goes where it was aimed.
---@param shooter Survivor
---@param angle number On the screen.
---@param range number
---@return number from_z
---@return number heading Along the ground.
---@return number slope The height that it gains for each pixel.
function aiming.trajectory(shooter, angle, range)
  local x, y, z = shooter:position()
  local dx, dy = math.cos(angle), math.sin(angle)
  for reach = STEP / 2, range, STEP do
    local target = drawn_near(shooter, x + dx * reach, y - z + dy * reach)
    if target then
      local from_z, to_z = aiming.clear_line(shooter, target)
      if from_z then
        local is_level = math.abs(target.z - z) < 1
        local across, down = is_level and dx * reach or target.x - x, is_level and dy * reach or target.y - y
        return from_z, math.atan(down, across), (to_z - from_z) / math.max(math.sqrt(across ^ 2 + down ^ 2), STEP / 2)
      end
    end
  end
  return z + HIP, angle, 0
end

---@param actor dio.Actor
---@param others dio.Actor[]
---@return any nearest Taken out of the list. Never the actor itself.
function aiming.take_nearest(actor, others)
  local nearest, least = nil, math.huge
  for index, other in ipairs(others) do
    local distance = other ~= actor and aiming.distance(actor, other) or math.huge
    if distance < least then
      nearest, least = index, distance
    end
  end
  return nearest and table.remove(others, nearest)
end

---The nearest enemy in sight. It looks close by first, so that a horde costs no more than a few.
---@param shooter Survivor
---@return Target?
function aiming.nearest_enemy(shooter)
  local world = shooter.world
  for _, radius in ipairs(RINGS) do
    local enemies = world:find_in_circle(shooter.x, shooter.y, radius, world.state.enemies)
    for _ = 1, TRIES_PER_RING do
      local enemy = aiming.take_nearest(shooter, enemies)
      if enemy and aiming.clear_line(shooter, enemy) then
        return enemy
      end
    end
  end
  return nil
end

return aiming
