local dio = require "diorama"

local SLIDE_SPEED, LIE_SECONDS, FADE_SECONDS = 45, 7, 2
local IGNORES = { "zombie", "survivor", "bullet", "corpse", "pickup" }

---A zombie's fall, and its remains.
---@class Corpse : dio.Actor
---@field image string
---@field color string
---@field angle number The way that it was knocked.
local Corpse = dio.Actor:extend()

function Corpse:init()
  local dx, dy = math.cos(self.angle), math.sin(self.angle)
  self.sprite = self:add(dio.Sprite, { image = self.image, color = self.color, animation = "die", flip_x = dx > 0 })
  self.mover = self:add(dio.Mover, { width = 6, depth = 4, group = "corpse", ignores = IGNORES })
  self.mover:set_velocity(dx * SLIDE_SPEED, dy * SLIDE_SPEED)
end

function Corpse:on_animation_end()
  self.mover:destroy()
  self.z = self.world:floor_below(self.x, self.y, self.z + 1)
  self.sprite.frame, self.sprite.flat = "remains", true
  self.life_span = LIE_SECONDS + FADE_SECONDS
  self:after(LIE_SECONDS, self.fade)
end

function Corpse:fade()
  self:tween(self.sprite, FADE_SECONDS, { alpha = 0 })
end

return Corpse
