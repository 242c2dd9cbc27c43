local dio = require "diorama"
local effects = require "effects"

---@class Coin : Pickup
local Coin = dio.class("pickup"):extend()

Coin.seconds = 14
Coin.worth = 1

function Coin:init()
  self:appear { image = "art/items.json", animation = "coin", lit = false, scale = self.worth >= 10 and 2 or 1 }
end

---@param survivor Survivor
function Coin:give(survivor)
  survivor.contender.coins = survivor.contender.coins + self.worth
  effects.gain(survivor, "coin")
end

return Coin
