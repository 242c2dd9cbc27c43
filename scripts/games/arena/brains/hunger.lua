local aiming = require "aiming"
local dio = require "diorama"
local effects = require "effects"

local NEAR, FAR = 48, 340
local ALERT_SECONDS, DULL_SECONDS = 0.1, 0.6
local HURRY = 2
local CHANCE_OF_GROAN = 0.02

---A zombie's mind: go for the nearest survivor. There may be thousands, so it thinks often only when it is close.
---@class Hunger : dio.Brain
---@field parts { body: Zombie? }
local Hunger = dio.Brain:extend()

Hunger.is_alert = false

function Hunger:init()
  -- Each has its own, so that they do not all think in one tick.
  self.dull_seconds = DULL_SECONDS * (0.75 + 0.5 * math.random())
  self.tick_interval = self.dull_seconds
end

---@param body Zombie
---@return Survivor? prey
---@return number distance
function Hunger:choose_prey(body)
  local nearest, least = nil, math.huge
  for _, contender in ipairs(self.world.state.players) do
    local survivor = contender:standing()
    local distance = survivor and aiming.distance(body, survivor) or math.huge
    if distance < least then
      nearest, least = survivor, distance
    end
  end
  return nearest, least
end

function Hunger:think()
  local body = self.parts.body
  if not body or body:is_busy() then
    return
  end
  local prey, distance = self:choose_prey(body)
  local is_alert = distance < NEAR
  if is_alert ~= self.is_alert then
    self.is_alert, self.tick_interval = is_alert, is_alert and ALERT_SECONDS or self.dull_seconds
  end

  if not prey then
    body:idle()
  elseif is_alert and body:can_reach(prey, 0) then
    body:attack(prey)
  else
    -- Out of sight it hurries, so that nobody waits for stragglers.
    body:chase(prey, distance > FAR and HURRY or 1)
  end
  if math.random() < CHANCE_OF_GROAN then
    effects.snarl(body, "groan")
  end
end

return Hunger
