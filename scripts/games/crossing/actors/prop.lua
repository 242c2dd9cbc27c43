local dio = require "diorama"
local kinds = require "town.kinds"

local PROPS, EFFECTS = "art/props.json", "art/effects.json"

---A tree, a house or any other piece of scenery.
---@class Prop : dio.Actor
---@field kind string A name in town/kinds.lua.
local Prop = dio.Actor:extend()

function Prop:init()
  local kind = kinds[self.kind]
  if kind.shadow then
    self:add(dio.Sprite, { image = PROPS, frame = kind.shadow, flat = true })
  end
  self:add(dio.Sprite, { image = PROPS, frame = self.kind, flat = kind.flat })
  if kind.glow then
    self:add(dio.Sprite, { image = PROPS, frame = "glow", blend = "additive", offset = kind.glow })
  end
  if kind.smoke then
    self:add(dio.Sprite, { image = EFFECTS, animation = "smoke", offset = kind.smoke })
  end
  if kind.bunting then
    self:add(dio.Sprite, { image = EFFECTS, animation = "bunting", offset = kind.bunting })
  end
end

return Prop
