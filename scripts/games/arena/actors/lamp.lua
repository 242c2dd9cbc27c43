local dio = require "diorama"

---@class Lamp : dio.Actor
local Lamp = dio.Actor:extend()

function Lamp:init()
  self:add(dio.Sprite, { image = "art/items.json", frame = "lamp" })
  self:add(dio.Sprite, {
    image = "art/effects.json", frame = "glow", color = "#ffd58a", alpha = 0.45, scale = 0.6, blend = "additive",
    z = 39,
  })
  self:add(dio.Light, { color = "#ffcf8a", radius = 92, intensity = 0.7, z = 12 })
end

return Lamp
