local dio = require "diorama"
local facing = require "facing"
local outfits = require "data.outfits"

local IDLE, RUN = facing.animations("idle"), facing.animations("run")
local KICK_PIXELS, KICK_SECONDS, FLASH_SECONDS = 4, 0.12, 0.15

---Poses a survivor before each frame, and puts its arm in front of its body or behind it.
---@class Poser : dio.Brain
---@field parts { survivor: Survivor? }
local Poser = dio.Brain:extend()

---@param scene dio.Scene
function Poser:arrange(scene)
  local survivor = self.parts.survivor
  if not survivor then
    return
  end
  local dx, dy, is_down = math.cos(survivor.aim), math.sin(survivor.aim), survivor:is_down()
  local view, outfit = facing.view_of(dx, dy), outfits[survivor.contender.outfit]
  local now, body, arm = self.world.time, survivor.body, survivor.arm

  survivor.ring.color, survivor.marker.color, survivor.torch.visible = outfit.color, outfit.color, not is_down
  body.image, body.flip_x = outfit.image, view == "side" and dx < 0
  body.animation = is_down and "down" or (survivor.is_running and RUN or IDLE)[view]
  body.flash = math.max(1 - (now - survivor.hurt_at) / FLASH_SECONDS, 0)

  local kick = KICK_PIXELS * math.max(1 - (now - survivor.gun.fired_at) / KICK_SECONDS, 0)
  arm.frame, arm.visible, arm.flip_y = survivor.gun.weapon, not is_down, dx < 0
  arm.rotation, arm.x, arm.y, survivor.torch.rotation = survivor.aim, -dx * kick, -dy * kick, survivor.aim

  local key = scene:reserve_sort_key()
  if view == "back" then
    arm:always_behind(key)
    survivor:always_in_front_of(key)
  else
    survivor:always_behind(key)
    arm:always_in_front_of(key)
  end
end

return Poser
