local dio = require "diorama"

---Somebody who stands still.
---@class Townsperson : dio.Actor
---@field look string One of the people in art/townsfolk.json.
---@field facing Facing
---@field figure Figure
local Townsperson = dio.Actor:extend()

Townsperson.facing = "south"

function Townsperson:init()
  self:add(dio.Sprite, { image = "art/props.json", frame = "shadow", flat = true, grounded = true })
  self.figure = self:add("figure", { image = "art/townsfolk.json", subject = self.look })
  self.figure:pose("idle", self.facing)
end

return Townsperson
