local dio = require "diorama"

local FLIGHT_SECONDS = 6

---Rises, drifts and fades, when the festival begins.
---@class SkyLantern : dio.Actor
local SkyLantern = dio.Actor:extend()

function SkyLantern:init()
  self.paper = self:add(dio.Sprite, { image = "art/effects.json", animation = "lantern" })
  self.glow = self:add(dio.Sprite, { image = "art/props.json", frame = "glow", blend = "additive", offset = { 0, -9 } })
  self:add(dio.Mover, { solid = false }):set_velocity(math.random(2, 10), 0, math.random(20, 36))
end

function SkyLantern:begin_play()
  self.life_span = FLIGHT_SECONDS
  self:after(FLIGHT_SECONDS - 1, function()
    self:tween(self.paper, 1, { alpha = 0 })
    self:tween(self.glow, 1, { alpha = 0 })
  end)
end

return SkyLantern
