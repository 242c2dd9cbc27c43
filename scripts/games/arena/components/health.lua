local dio = require "diorama"

---Hit points. Its owner hears `on_hurt(amount, angle, push)`, and then perhaps `on_death(angle, attacker)`.
---@class Health : dio.Component
---@field owner any
---@field limit number
---@field points number
---@field safe_until number The world's time before which nothing harms it.
local Health = dio.Component:extend()

Health.limit = 100
Health.safe_until = 0
Health.replicated = { "points", "limit" }

function Health:init()
  self.points = self.limit
end

---@return number share From 0 to 1.
function Health:share()
  return self.points / self.limit
end

---Only the server judges a blow.
---@param amount number
---@param attacker Contender? Who gets the credit.
---@param angle number The way that the blow was going.
---@param push number The speed at which it knocks back.
function Health:damage(amount, attacker, angle, push)
  local owner = self.owner
  local world = owner.world
  if not world.is_server or self.points == 0 or world.time < self.safe_until then
    return
  end
  self.points = math.max(self.points - amount, 0)
  owner:on_hurt(amount, angle, push)
  if self.points == 0 then
    attacker = attacker and attacker:is_valid() and attacker or nil
    world.state.deaths:emit(owner, attacker)
    owner:on_death(angle, attacker)
  end
end

---@param amount number
function Health:heal(amount)
  self.points = math.min(self.points + amount, self.limit)
end

---The new points come filled.
---@param limit number
function Health:raise_limit(limit)
  self.points, self.limit = self.points + limit - self.limit, limit
end

---@param seconds number
function Health:protect(seconds)
  self.safe_until = math.max(self.safe_until, self.owner.world.time + seconds)
end

return Health
