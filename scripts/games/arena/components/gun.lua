local aiming = require "aiming"
local dio = require "diorama"
local effects = require "effects"
local weapons = require "data.weapons"

---The weapons that a survivor carries, and the one in hand.
---@class Gun : dio.Component
---@field owner Survivor
---@field carried string[] Keys of data/weapons.lua.
---@field weapon string
---@field fired_at number
---@field ready_at number
local Gun = dio.Component:extend()

Gun.weapon = "pistol"
Gun.fired_at = -1
Gun.ready_at = 0
Gun.replicated = { "carried", "weapon", "fired_at" }

function Gun:init()
  self.carried = { self.weapon }
end

---@param weapon string
---@return integer?
function Gun:slot_of(weapon)
  for slot, carried in ipairs(self.carried) do
    if carried == weapon then
      return slot
    end
  end
  return nil
end

---@param weapon string
function Gun:pick_up(weapon)
  self.carried[self:slot_of(weapon) or #self.carried + 1] = weapon
  self.weapon = weapon
end

function Gun:switch()
  self.weapon = self.carried[self:slot_of(self.weapon) % #self.carried + 1]
end

---Fires, if it is ready to.
---@param angle number On the screen.
---@param dt number
function Gun:pull_trigger(angle, dt)
  local shooter, weapon = self.owner, weapons[self.weapon]
  local now = shooter.world.time
  if now < self.ready_at then
    return
  end
  -- A held trigger keeps the fraction of a tick, or a small upgrade would be rounded away.
  local due = now - self.ready_at < dt and self.ready_at or now
  self.fired_at, self.ready_at = now, due + weapon.seconds / shooter.contender:boost("fire_rate")

  local z, heading, slope = aiming.trajectory(shooter, angle, weapon.range)
  for number = 1, weapon.bullets do
    local stray = ((number - math.random()) / weapon.bullets - 0.5) * weapon.spread
    shooter.world:spawn("bullet", {
      x = shooter.x, y = shooter.y, z = z, owner = shooter, attacker = shooter.contender, weapon = self.weapon,
      heading = heading + stray, slope = slope, damage = weapon.damage * shooter.contender:boost("damage"),
    })
  end
  shooter:shove(angle, -weapon.recoil)
  effects.shot(shooter, self.weapon, angle)
end

return Gun
