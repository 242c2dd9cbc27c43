local dio = require "diorama"
local particles = require "data.particles"

---The picture behind the title, with moving water and fireflies.
---@class Backdrop : dio.Actor
local Backdrop = dio.Actor:extend()

function Backdrop:init()
  self:add(dio.Sprite, { image = "art/ui/title.png", flat = true, shader = "shaders/ripples.glsl" })
  self:add(dio.Emitter, { effect = particles.fireflies, rate = 9, y = 120 })
end

return Backdrop
