local dio = require "diorama"
local effects = require "effects"
local weapons = require "data.weapons"

---Flies straight, perhaps up or down a slope, until it has met a wall or enough bodies.
---@class Bullet : dio.Actor
---@field weapon string
---@field attacker Contender
---@field damage number
---@field heading number Along the ground.
---@field slope number
local Bullet = dio.Actor:extend()

Bullet.pierced = 0

function Bullet:init()
  local weapon = weapons[self.weapon]
  local speed = weapon.speed / math.sqrt(1 + self.slope ^ 2)
  local vx, vy, vz = math.cos(self.heading) * speed, math.sin(self.heading) * speed, self.slope * speed
  self:add(dio.Mover, {
    width = 4, depth = 8, height = 1, step_height = 0, projectile = true, gravity = 0, group = "bullet",
    ignores = self.world.state.bullets_ignore, velocity_x = vx, velocity_y = vy, velocity_z = vz,
  })
  self:add(dio.Sprite, {
    image = "art/effects.json", frame = weapon.bullet, rotation = math.atan(vy - vz, vx), lit = false,
  })
  self.life_span = weapon.range / weapon.speed
end

---@param other dio.Actor|Target|nil
---@return boolean harmed
function Bullet:harm(other)
  local health = other and other.health
  if health then
    health:damage(self.damage, self.attacker, self.heading, weapons[self.weapon].push)
  end
  return health ~= nil
end

---@param other dio.Actor
function Bullet:on_overlap(other)
  if self:harm(other) then
    self.pierced = self.pierced + 1
    if self.pierced > weapons[self.weapon].pierce then
      self:destroy()
    end
  end
end

---@param hit dio.Hit
function Bullet:on_hit(hit)
  self:harm(hit.actor)
  effects.ricochet(self, self.heading)
  self:destroy()
end

return Bullet
