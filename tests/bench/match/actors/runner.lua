local dio = require "diorama"

local Runner = dio.Pawn:extend()

function Runner:init()
  self:add(dio.Sprite, { width = 8, height = 12 })
  self.mover = self:add(dio.Mover, { width = 6, depth = 4 })
end

function Runner:tick()
  local dx, dy = self.input:axis("move")
  self.mover:set_velocity(dx * 90, dy * 90)
end

return Runner
