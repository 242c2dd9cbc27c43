-- What things cost and do. The menu and the bots ask here, and the mode sells.
local wares = require "data.wares"
local weapons = require "data.weapons"

local shop = {}

---@type table<string, Ware?>
shop.by_id = {}
for _, ware in ipairs(wares) do
  shop.by_id[ware.id] = ware
end

---@param buyer Contender
---@param ware Ware
---@return integer? price Nil if the buyer has no use for another.
function shop.price(buyer, ware)
  local owned, survivor = buyer:count(ware.id), buyer.survivor
  if not survivor or owned == ware.most or (ware.id == "medkit" and survivor.health:share() == 1) then
    return nil
  end
  return ware.price + owned * (ware.rise or 0)
end

---@param buyer Contender
---@param ware Ware
---@return boolean
function shop.can_buy(buyer, ware)
  return (shop.price(buyer, ware) or math.huge) <= buyer.coins
end

---@param buyer Contender One who can buy it.
---@param ware Ware
function shop.sell(buyer, ware)
  local survivor = buyer.survivor --[[@as Survivor]]
  buyer.coins = buyer.coins - shop.price(buyer, ware)
  buyer.bought[ware.id] = buyer:count(ware.id) + 1
  if weapons[ware.id] then
    survivor.gun:pick_up(ware.id)
  elseif ware.id == "medkit" then
    survivor.health:heal(math.huge)
  elseif ware.id == "health" then
    survivor.health:raise_limit(survivor.hit_points * buyer:boost("health"))
  end
end

return shop
