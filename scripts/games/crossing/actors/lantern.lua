local dio = require "diorama"

local REACH = 12
local SPARKLE_SECONDS = 0.4

---What the heroes are looking for.
---@class Lantern : dio.Actor
local Lantern = dio.Actor:extend()

function Lantern:init()
  self:add(dio.Sprite, { image = "art/props.json", frame = "shadow", flat = true, grounded = true })
  self:add(dio.Sprite, { image = "art/effects.json", animation = "lantern", offset = { 0, -3 } })
  self:add(dio.Sprite, { image = "art/props.json", frame = "glow", blend = "additive", offset = { 0, -13 } })
end

function Lantern:begin_play()
  self:every(0.05, self.look_for_hero)
end

function Lantern:look_for_hero()
  for _, hero in ipairs(self.world:find("hero_body")) do
    -- Height counts too, or a lantern under the bridge could be taken from on top of it.
    local distance = math.sqrt((hero.x - self.x) ^ 2 + (hero.y - self.y) ^ 2 + (hero.z - self.z) ^ 2)
    if distance < REACH and hero.controller then
      self.world.mode:count_lantern(hero.controller.player_state)
      return self:vanish()
    end
  end
end

function Lantern:vanish()
  local sparkle = self.world:spawn(dio.Actor, { x = self.x, y = self.y, z = self.z, life_span = SPARKLE_SECONDS })
  sparkle:add(dio.Sprite, { image = "art/effects.json", animation = "sparkle", layer = 1 })
  self:destroy()
end

return Lantern
