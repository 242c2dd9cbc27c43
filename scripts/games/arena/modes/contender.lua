local dio = require "diorama"
local shop = require "shop"

---What everybody may know about one player.
---@class Contender : dio.PlayerState
---@field outfit integer In data/outfits.lua.
---@field survivor Survivor?
---@field bought table<string, integer> How many of each ware.
---@field is_ready boolean Whether they have done shopping.
local Contender = dio.PlayerState:extend()

Contender.outfit = 1
Contender.coins, Contender.kills, Contender.deaths = 0, 0, 0
Contender.is_ready = false
Contender.replicated = { "outfit", "survivor", "bought", "coins", "kills", "deaths", "is_ready" }

function Contender:init()
  self.bought = {}
end

---@return Survivor? survivor Unless it is down.
function Contender:standing()
  local survivor = self.survivor
  return survivor and survivor.health.points > 0 and survivor or nil
end

---@param id string A ware's.
---@return integer
function Contender:count(id)
  return self.bought[id] or 0
end

---@param id string An upgrade's.
---@return number factor 1 with none of it.
function Contender:boost(id)
  return 1 + self:count(id) * shop.by_id[id].gain
end

return Contender
