local dio = require "diorama"

local SPEED, JUMP_SPEED = 80, 190 -- Pixels a second.

-- The line below tells your editor about this class, so that it can complete and check it.
---@class Hero : dio.Pawn
local Hero = dio.Pawn:extend()

function Hero:init()
  -- "builtin/" is inside the program. For art of your own, give a path such as "art/hero.png".
  self:add(dio.Sprite, { image = "builtin/shadow.png", flat = true, grounded = true })
  self.sprite = self:add(dio.Sprite, { image = "builtin/hero.json", animation = "idle" })
  self.mover = self:add(dio.Mover, { width = 8, depth = 6, height = 16 })
end

---@param controller dio.Controller
function Hero:on_possess(controller)
  if controller.player then
    controller.player.camera:follow(self)
  end
end

function Hero:tick()
  local dx, dy = self.input:axis("move")
  self.mover:set_velocity(dx * SPEED, dy * SPEED)
  if self.input:pressed("jump") and self.mover.on_ground then
    self.mover:jump(JUMP_SPEED)
    self:play_sound("builtin/jump.wav")
  end
  if dx ~= 0 then
    self.sprite.flip_x = dx < 0
  end
  self.sprite.animation = not self.mover.on_ground and "jump" or (dx ~= 0 or dy ~= 0) and "walk" or "idle"
end

return Hero
