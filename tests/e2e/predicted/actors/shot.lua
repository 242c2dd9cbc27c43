local dio = require "diorama"

local Shot = dio.Actor:extend()

function Shot:init()
  self:add(dio.Mover, { solid = false, velocity_x = 100 })
  self:add(dio.Sprite, { width = 4, height = 4, color = "#00ffff" })
end

return Shot
