local dio = require "diorama"

local Ferry = dio.Actor:extend()

function Ferry:init()
  self.mover = self:add(dio.Mover, { fixed = true, width = 200, depth = 40, height = 6 })
  self:add(dio.Sprite, { width = 200, height = 40, flat = true })
end

return Ferry
