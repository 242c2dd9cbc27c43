local dio = require "diorama"

local Bot = dio.Brain:extend()

function Bot:think(dt)
  self.heading = (self.heading or math.random() * 2 * math.pi) + (math.random() - 0.5) * 20 * dt
  self.controller.input:set_axis("move", math.cos(self.heading), math.sin(self.heading))
end

return Bot
