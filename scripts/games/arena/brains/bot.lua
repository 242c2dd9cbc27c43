local aiming = require "aiming"
local dio = require "diorama"
local shop = require "shop"
local wares = require "data.wares"

local THINK_SECONDS, WOBBLE = 0.1, 0.3
local DANGER, CORNERED, ERRAND, FIGHTING_RANGE = 64, 22, 150, 130
local HEADINGS, FEELER = 12, 18
local PICKUPS, ZOMBIES = { groups = "pickup" }, { groups = "zombie" }

---Plays either mode through the same input and commands that a person has.
---@class Bot : dio.Brain
local Bot = dio.Brain:extend()

Bot.circling = 1

function Bot:init()
  self.tick_interval = THINK_SECONDS
  self.obstacles = { groups = { "terrain", "barrel" }, z = 0, height = 8 }
end

function Bot:think()
  local input, contender = self.controller.input, self.controller.player_state --[[@as Contender]]
  local survivor = contender:standing()
  if self.world.state.phase == "shop" and not contender.is_ready then
    self:go_shopping(contender)
  end
  if not survivor then
    return
  end
  local enemy = aiming.nearest_enemy(survivor)
  local dx, dy, is_cornered = self:choose_way(survivor, enemy)
  input:set_axis("move", dx, dy)
  input:set_down("dash", is_cornered and survivor:breath() == 1)
  input:set_down("fire", enemy ~= nil)
  if enemy then
    local angle = aiming.angle_to(survivor, enemy) + (math.random() - 0.5) * WOBBLE
    dx, dy = math.cos(angle), math.sin(angle)
  end
  input:set_axis("aim", dx, dy)
end

---Buys the dearest thing that it can afford, until there is none.
---@param contender Contender
function Bot:go_shopping(contender)
  local best
  for _, ware in ipairs(wares) do
    if shop.can_buy(contender, ware) and (not best or ware.price > best.price) then
      best = ware
    end
  end
  self.controller:send_command(best and "buy" or "ready", best and best.id)
end

---@param survivor Survivor
---@param enemy Target? The nearest in sight.
---@return number dx
---@return number dy
---@return boolean is_cornered
function Bot:choose_way(survivor, enemy)
  local distance = enemy and aiming.distance(survivor, enemy) or math.huge
  if enemy and enemy:is("zombie") and distance < DANGER then
    local dx, dy = self:steer_clear(survivor, self:away_from_zombies(survivor))
    return dx, dy, distance < CORNERED
  elseif enemy and enemy:is("survivor") and distance < FIGHTING_RANGE then
    self.circling = math.random() < 0.08 and -self.circling or self.circling
    local dx, dy = self:steer_clear(survivor, aiming.angle_to(survivor, enemy) + self.circling * math.pi / 2)
    return dx, dy, false
  end
  local goal = self:choose_goal(survivor, enemy)
  local dx, dy
  if goal then
    dx, dy = survivor.mover:direction_to(goal)
  end
  return dx or 0, dx and dy or 0, false
end

---A fallen friend, or something to pick up, or else somebody to fight.
---@param survivor Survivor
---@param enemy Target?
---@return dio.Actor?
function Bot:choose_goal(survivor, enemy)
  local world, are_rivals = self.world, self.world.state.is_free_for_all
  local others, wanted = {}, {}
  for _, contender in ipairs(world.state.players) do
    local other = contender.survivor
    others[#others + 1] = other and other:is_down() ~= are_rivals and other or nil
  end
  for _, pickup in ipairs(world:find_in_circle(survivor.x, survivor.y, ERRAND, PICKUPS)) do
    wanted[#wanted + 1] = pickup:is_wanted_by(survivor) and aiming.distance(survivor, pickup) < ERRAND and pickup or nil
  end
  local other, pickup = aiming.take_nearest(survivor, others), aiming.take_nearest(survivor, wanted)
  if are_rivals then
    return pickup or other
  end
  return other or pickup or not enemy and aiming.take_nearest(survivor, world:find("zombie")) or nil
end

---@param survivor Survivor
---@return number angle
function Bot:away_from_zombies(survivor)
  local x, y = survivor:position()
  local dx, dy = 0, 0
  for _, zombie in ipairs(self.world:find_in_circle(x, y, DANGER, ZOMBIES)) do
    local weight = 1 / (aiming.distance(survivor, zombie) ^ 3 + 1)
    dx, dy = dx + (x - zombie.x) * weight, dy + (y - zombie.y) * weight
  end
  return math.atan(dy, dx)
end

---The open direction that is nearest to an angle.
---@param survivor Survivor
---@param angle number
---@return number dx
---@return number dy
function Bot:steer_clear(survivor, angle)
  local x, y, z = survivor:position()
  local left, top, width, height = self.world:bounds()
  self.obstacles.z = z + (z > 0 and 10 or 0) -- Above the next few stairs, which are no obstacle.
  for try = 1, HEADINGS do
    local turned = angle + try // 2 * (try % 2 == 0 and 1 or -1) * 2 * math.pi / HEADINGS
    local dx, dy = math.cos(turned), math.sin(turned)
    local to_x, to_y = x + dx * FEELER, y + dy * FEELER
    local is_inside = to_x > left and to_x < left + width and to_y > top and to_y < top + height
    if is_inside and not self.world:is_blocked(to_x - 5, to_y - 3, 10, 6, self.obstacles) then
      return dx, dy
    end
  end
  return math.cos(angle), math.sin(angle)
end

return Bot
