local dio = require "diorama"

local IGNORES = { "zombie", "survivor", "pickup" }
local HOP_SPEED, FLIGHT_SPEED, FLIGHT_GAIN, BLINK_SECONDS = 150, 90, 900, 3

---Lies about until a survivor's magnet finds it, and then flies to them. A subclass has a `sprite` and a `give`.
---@class Pickup : dio.Actor
---@field sprite dio.Sprite
---@field give fun(self: Pickup, survivor: Survivor)
---@field seconds number? How long it lasts.
---@field taker Survivor?
local Pickup = dio.Actor:extend()

---@param look table The sprite's fields.
function Pickup:appear(look)
  self.sprite = self:add(dio.Sprite, look)
  self.mover = self:add(dio.Mover, { width = 4, depth = 4, bounce = 0.5, group = "pickup", ignores = IGNORES })
  self.mover:jump(HOP_SPEED)
  self.ticking = false
end

function Pickup:begin_play()
  if self.seconds then
    self.life_span = self.seconds
    self:after(self.seconds - BLINK_SECONDS, function() self:every(0.12, self.blink) end)
  end
end

function Pickup:blink()
  self.visible = not self.visible
end

---@param _survivor Survivor
---@return boolean
function Pickup:is_wanted_by(_survivor)
  return true
end

---@param survivor Survivor
function Pickup:offer_to(survivor)
  if not self.taker and self:is_wanted_by(survivor) then
    self.taker, self.speed, self.life_span = survivor, FLIGHT_SPEED, nil
    self.mover.active, self.ticking = false, true
  end
end

---@param dt number
function Pickup:tick(dt)
  local taker = self.taker --[[@as Survivor]]
  if not taker:is_valid() then
    return self:destroy()
  end
  local x, y, z = self:position()
  local dx, dy, dz = taker.x - x, taker.y - y, taker.z + 6 - z
  self.speed = self.speed + FLIGHT_GAIN * dt
  local share = self.speed * dt / math.sqrt(dx * dx + dy * dy + dz * dz)
  if share < 1 then
    self:set_position(x + dx * share, y + dy * share, z + dz * share)
  else
    self:give(taker)
    self:destroy()
  end
end

return Pickup
