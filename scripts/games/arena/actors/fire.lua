local dio = require "diorama"
local particles = require "data.particles"

---A burning brazier.
---@class Fire : dio.Actor
local Fire = dio.Actor:extend()

function Fire:init()
  self:add(dio.Sprite, { image = "art/items.json", animation = "fire", lit = false })
  self:add(dio.Emitter, { effect = particles.embers, rate = 7, z = 18 })
  self:add(dio.Sound, { file = "sounds/fire.ogg", range = 140, volume = 0.5 })
  self.light = self:add(dio.Light, { color = "#ff9040", radius = 104, z = 12 })
end

function Fire:tick()
  local phase = self.world.time * 9 + self.x
  self.light.intensity = 1.05 + 0.08 * math.sin(phase) + 0.06 * math.sin(phase * 2.7)
end

return Fire
