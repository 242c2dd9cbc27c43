local dio = require "diorama"

local RESTOCK_SECONDS = 8
local STOCK = { "shotgun", "machine_gun", "rifle", "shotgun", "machine_gun", "medkit" }

---Where weapons and medkits turn up in a deathmatch.
---@class WeaponSpot : dio.Actor
local WeaponSpot = dio.Actor:extend()

function WeaponSpot:init()
  self:add(dio.Sprite, { image = "art/items.json", frame = "weapon_spot", flat = true, lit = false })
  self:add(dio.Light, { color = "#9ccf5a", radius = 36, intensity = 0.7 })
end

function WeaponSpot:begin_play()
  self:start(self.keep_stocked)
end

function WeaponSpot:keep_stocked()
  while true do
    local item = STOCK[math.random(#STOCK)]
    local fields = { x = self.x, y = self.y, z = self.z, weapon = item }
    local pickup = self.world:spawn(item == "medkit" and "medkit" or "weapon_pickup", fields)
    dio.wait_until(function() return not pickup:is_valid() end)
    dio.wait(RESTOCK_SECONDS)
  end
end

return WeaponSpot
