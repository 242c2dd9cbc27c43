local dio = require "diorama"

-- It turns ten times a second, so no course that a client is given holds for long.
local Wanderer = dio.Actor:extend()

Wanderer.replicated = { "health" }

function Wanderer:init()
  self.health, self.heading, self.turn = 100, math.random() * 2 * math.pi, math.random() * 4 - 2
  self.sprite = self:add(dio.Sprite, { width = 8, height = 12 })
  self.mover = self:add(dio.Mover, { width = 6, depth = 4, group = "crowd", ignores = { "crowd", "default" } })
  self.tick_interval = 0.08 + 0.04 * math.random()
end

function Wanderer:tick(dt)
  self.heading = self.heading + self.turn * dt
  self.mover:set_velocity(50 * math.cos(self.heading), 50 * math.sin(self.heading))
  self.sprite.flip_x = math.cos(self.heading) < 0
  if math.random() < dt / 10 then
    self.health, self.turn = math.random(100), math.random() * 4 - 2
  end
end

return Wanderer
