local dio = require "diorama"

local SPARKLE_SECONDS = 0.4

---What the heroes are looking for.
---@class Lantern : dio.Actor
local Lantern = dio.Actor:extend()

function Lantern:init()
  self:add(dio.Sprite, { image = "art/props.json", frame = "shadow", flat = true, grounded = true })
  self:add(dio.Sprite, { image = "art/effects.json", animation = "lantern", offset = { 0, -3 } })
  self:add(dio.Sprite, { image = "art/props.json", frame = "glow", blend = "additive", offset = { 0, -13 } })
  self:add(dio.Mover, { width = 14, depth = 14, height = 20, solid = false, ignores = { "crowd" } })
end

---Height counts, so one under the bridge cannot be taken from on top of it.
---@param other dio.Actor
function Lantern:on_overlap(other)
  if other:is("hero_body") then
    ---@cast other HeroBody
    self.world.mode:count_lantern(other.controller.player_state)
    self:vanish()
  end
end

function Lantern:vanish()
  local sparkle = self.world:spawn(dio.Actor, { x = self.x, y = self.y, z = self.z, life_span = SPARKLE_SECONDS })
  sparkle:add(dio.Sprite, { image = "art/effects.json", animation = "sparkle", layer = 1 })
  self:destroy()
end

return Lantern
