local dio = require "diorama"

---@type dio.Effect
local SPARKS = { count = 12, life = 0.4, speed = { 20, 50 }, rise = 40, color = "#fdd24c" }

-- This file's name is the class's: in Tiled, any object of the class (or type) "coin" becomes one.
---@class GoldCoin : dio.Actor
local GoldCoin = dio.Actor:extend()

function GoldCoin:init()
  self:add(dio.Sprite, { image = "builtin/shadow.png", flat = true, grounded = true })
  self:add(dio.Sprite, { image = "builtin/coin.json", animation = "spin" })
  self:add(dio.Mover, { width = 10, depth = 10, height = 12, solid = false })
end

-- Height counts, so the coin on the bridge cannot be taken from under it.
function GoldCoin:on_overlap(other)
  if other:is("hero") and other.controller then
    self:play_sound("builtin/coin.wav")
    self.world:burst(SPARKS, self.x, self.y, self.z + 6)
    self:destroy()
    self.world.mode:count_coin(other.controller.player_state)
  end
end

return GoldCoin
