local dio = require "diorama"

local Walker = dio.Actor:extend()

function Walker:init()
  self:add(dio.Mover)
end

return Walker
