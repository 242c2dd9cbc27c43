local dio = require "diorama"

local LOOK_AHEAD, EYE_HEIGHT, SMOOTHING = 18, 10, 0.12
local PAIN_SECONDS, FAINT_BELOW = 0.5, 0.35

---For a player at this machine: leads the camera towards where they aim, and lets the view feel their wounds.
---@class PlayerController : dio.Controller
---@field pawn Survivor?
local PlayerController = dio.Controller:extend()

function PlayerController:begin_play()
  self.ticking = self.player ~= nil
  if self.player then
    self.wounds = dio.shader("shaders/wounds.glsl")
    self.player.camera.shader = self.wounds
    self.player.camera.smoothing = SMOOTHING
  end
end

---@param survivor Survivor
function PlayerController:on_possess(survivor)
  if self.player then
    self.player.camera:follow(survivor, 0, -EYE_HEIGHT)
  end
end

function PlayerController:tick()
  local survivor = self.pawn
  if survivor then
    local aim = survivor.aim
    self.player.camera:follow(survivor, math.cos(aim) * LOOK_AHEAD, math.sin(aim) * LOOK_AHEAD - EYE_HEIGHT)
    self.wounds.pain = math.max(1 - (self.world.time - survivor.hurt_at) / PAIN_SECONDS, 0)
    self.wounds.faintness = math.max(1 - survivor.health:share() / FAINT_BELOW, 0)
  end
end

return PlayerController
