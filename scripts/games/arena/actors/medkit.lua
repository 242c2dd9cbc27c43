local dio = require "diorama"
local effects = require "effects"

local POINTS = 35

---@class Medkit : Pickup
local Medkit = dio.class("pickup"):extend()

function Medkit:init()
  self:appear { image = "art/items.json", frame = "medkit", lit = false }
end

---@param survivor Survivor
---@return boolean
function Medkit:is_wanted_by(survivor)
  return survivor.health:share() < 1
end

---@param survivor Survivor
function Medkit:give(survivor)
  if not survivor:is_down() then
    survivor.health:heal(POINTS)
    effects.gain(survivor, "medkit", "+" .. POINTS)
  end
end

return Medkit
