local dio = require "diorama"
local effects = require "effects"
local shop = require "shop"

---@class WeaponPickup : Pickup
---@field weapon string
local WeaponPickup = dio.class("pickup"):extend()

function WeaponPickup:init()
  self:appear { image = "art/items.json", frame = self.weapon, lit = false }
end

---@param survivor Survivor
---@return boolean
function WeaponPickup:is_wanted_by(survivor)
  return not survivor.gun:slot_of(self.weapon)
end

---@param survivor Survivor
function WeaponPickup:give(survivor)
  survivor.gun:pick_up(self.weapon)
  effects.gain(survivor, "pickup", shop.by_id[self.weapon].name)
end

return WeaponPickup
