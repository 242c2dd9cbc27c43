local dio = require "diorama"
local palette = require "data.palette"

local SECONDS, START, RISEN = 0.55, 24, { z = 38 }

---A number or a word that rises from somebody's head.
---@class Floater : dio.Actor
---@field text string|number
---@field color string
local Floater = dio.Actor:extend()

function Floater:init()
  self.label = self:add(dio.Text, {
    text = tostring(self.text), color = self.color, outline = 1, outline_color = palette.ink, layer = 2, z = START,
  })
end

function Floater:begin_play()
  self.life_span = SECONDS
  self:tween(self.label, SECONDS, RISEN, "out")
end

return Floater
