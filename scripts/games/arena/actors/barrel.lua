local aiming = require "aiming"
local dio = require "diorama"
local effects = require "effects"

local RADIUS, DAMAGE, PUSH = 68, 200, 320
local SURVIVORS_SHARE = 0.25
local FUSE_SECONDS, RETURN_SECONDS = 0.12, 45
local CAUGHT = { groups = { "zombie", "survivor", "barrel" } }

---Explodes when it is shot, sets off its neighbours, and is back after a while.
---@class Barrel : dio.Actor
local Barrel = dio.Actor:extend()

function Barrel:init()
  self.sprite = self:add(dio.Sprite, { image = "art/items.json", frame = "barrel" })
  self.mover = self:add(dio.Mover, { width = 12, depth = 8, height = 18, fixed = true, group = "barrel" })
  self.health = self:add("health", { limit = 20 }) --[[@as Health]]
end

function Barrel:on_hurt()
  self.sprite.flash = 1
  self:tween(self.sprite, FUSE_SECONDS * 2, { flash = 0 })
end

---@param _angle number
---@param attacker Contender?
function Barrel:on_death(_angle, attacker)
  self:start(function()
    dio.wait(FUSE_SECONDS)
    self:explode(attacker)
    self.visible, self.collides = false, false
    dio.wait(RETURN_SECONDS)
    self.visible, self.collides = true, true
    self.health:heal(math.huge)
    effects.dust(self)
  end)
end

---The blast fades with distance, and a wall or a deck is shelter from it.
---@param attacker Contender?
function Barrel:explode(attacker)
  effects.explosion(self)
  for _, other in ipairs(self.world:find_in_circle(self.x, self.y, RADIUS, CAUGHT)) do
    local force = 1 - (aiming.distance(self, other) / RADIUS) ^ 2
    if force > 0 and aiming.clear_line(self, other) then
      local damage = DAMAGE * force * (other:is("survivor") and SURVIVORS_SHARE or 1)
      other.health:damage(damage, attacker, math.atan(other.y - self.y, other.x - self.x), PUSH * force)
    end
  end
end

return Barrel
