local dio = require "diorama"

---The light of a window, or of anything else that is painted on the map.
---@class Glow : dio.Actor
local Glow = dio.Actor:extend()

Glow.color = "#ffb45a"
Glow.radius = 32

function Glow:init()
  self:add(dio.Light, { color = self.color, radius = self.radius })
end

return Glow
