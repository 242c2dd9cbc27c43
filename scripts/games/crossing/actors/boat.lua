local dio = require "diorama"
local Drifter = dio.class("drifter") --[[@as Drifter]]

---Lies flat, so that its boatman stands in it.
---@class Boat : Drifter
local Boat = Drifter:extend()

function Boat:init()
  self:add(dio.Sprite, { image = "art/props.json", frame = "boat", flat = true })
  self:add(dio.Sprite, { image = "art/townsfolk.json", animation = "farmer_idle_south", offset = { 0, 3 } })
end

return Boat
