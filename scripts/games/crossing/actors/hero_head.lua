local dio = require "diorama"

---Follows its body at the height of his neck.
---@class HeroHead : dio.Actor
---@field image string
local HeroHead = dio.Actor:extend()

HeroHead.HEIGHT = 10

function HeroHead:init()
  -- All of his parts are drawn from his feet, so the picture comes back down.
  self.figure = self:add("figure", { image = self.image, subject = "head", offset = { 0, HeroHead.HEIGHT } })
  -- A higher layer shows through the crowd and the bridge, so a player never loses their hero.
  self:add(dio.Sprite, { image = self.image, animation = "marker", offset = { 0, -15 }, layer = 1 })
end

return HeroHead
