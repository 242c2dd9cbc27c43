local dio = require "diorama"
local effects = require "effects"

local RADIUS, DAMAGE, PUSH = 48, 30, 260
local CAUGHT = { groups = { "zombie", "survivor", "barrel" } }

local Zombie = dio.class("zombie")

---Bursts when it dies. Like every class that extends the zombie, it joins the waves.
---@class Bloater : Zombie
local Bloater = Zombie:extend()

Bloater.images = { "art/brute.json" }
Bloater.color = "#c8ff60"
Bloater.pitch = 0.85
Bloater.size = { width = 16, depth = 10, height = 30 }
Bloater.hit_points = 45
Bloater.speed = 28
Bloater.mass = 2
Bloater.reach = 22
Bloater.score = 30
Bloater.coins = 4
Bloater.first_wave = 2
Bloater.weight = 1.2

function Bloater:init()
  Zombie.init(self)
  self:add(dio.Light, { color = self.color, radius = 36, intensity = 0.6 })
end

---@param angle number
function Bloater:on_death(angle)
  effects.explosion(self)
  for _, other in ipairs(self.world:find_in_circle(self.x, self.y, RADIUS, CAUGHT)) do
    if other:is_valid() then
      other.health:damage(DAMAGE, nil, math.atan(other.y - self.y, other.x - self.x), PUSH)
    end
  end
  Zombie.on_death(self, angle)
end

return Bloater
