local dio = require "diorama"

local CURRENT = 6
local MARGIN = 48

---Floats down the river, under the bridge and out of sight, and then comes round again.
---@class Drifter : dio.Actor
---@field animation string?
local Drifter = dio.Actor:extend()

-- Lets it past the world's bounds.
Drifter.collides = false

function Drifter:init()
  self:add(dio.Sprite, { image = "art/effects.json", animation = self.animation })
end

function Drifter:begin_play()
  self:add(dio.Mover, { solid = false }):set_velocity(0, CURRENT)
  self:start(self.drift)
end

function Drifter:drift()
  local _, _, _, height = self.world:bounds()
  while true do
    dio.wait((height + MARGIN - self.y) / CURRENT)
    self:teleport(self.x, -MARGIN)
  end
end

return Drifter
