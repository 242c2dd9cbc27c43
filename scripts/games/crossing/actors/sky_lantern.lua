local dio = require "diorama"

local FLIGHT_SECONDS, FADE_SECONDS = 5, 0.8

---Rises, drifts and fades, when the festival begins.
---@class SkyLantern : dio.Actor
local SkyLantern = dio.Actor:extend()

function SkyLantern:init()
  self.paper = self:add(dio.Sprite, { image = "art/effects.json", animation = "lantern" })
  self.glow = self:add(dio.Sprite, { image = "art/props.json", frame = "glow", blend = "additive", offset = { 0, -9 } })
  self:add(dio.Mover, { solid = false }):set_velocity(math.random(2, 10), 0, math.random(20, 36))
end

function SkyLantern:begin_play()
  self.paper.alpha, self.glow.alpha = 0, 0
  self:start(function()
    self:fade_to(1)
    dio.wait(FLIGHT_SECONDS)
    self:fade_to(0)
    self.life_span = FADE_SECONDS
  end)
end

---@param alpha number
function SkyLantern:fade_to(alpha)
  self:tween(self.paper, FADE_SECONDS, { alpha = alpha })
  self:tween(self.glow, FADE_SECONDS, { alpha = alpha })
end

return SkyLantern
