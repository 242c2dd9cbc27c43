local dio = require "diorama"

local LOOKS = {
  "baker", "dancer", "elder", "farmer", "florist", "granny", "guard", "milkmaid", "minstrel", "pilgrim", "porter",
  "sailor", "scholar", "smith", "weaver",
}

---Somebody who stands still.
---@class Townsperson : dio.Actor
---@field look string? Any, by default.
---@field facing Facing
---@field figure Figure
local Townsperson = dio.Actor:extend()

Townsperson.facing = "south"

function Townsperson:init()
  self:add(dio.Sprite, { image = "art/props.json", frame = "shadow", flat = true, grounded = true })
  self.figure = self:add("figure", { image = "art/townsfolk.json", subject = self.look or LOOKS[math.random(#LOOKS)] })
  self.figure:pose("idle", self.facing)
end

return Townsperson
