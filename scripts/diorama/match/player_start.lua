local Actor = require "diorama.actors.actor"
local class = require "diorama.foundation.class"

---A place where players appear. One with `tags` is for those who ask for it, as `cave#north` does.
---@class dio.PlayerStart : dio.Actor
---@field radius number A pawn nearer than this occupies it.
---@field width number? With `height`, makes it an area about its position, in which each pawn gets a free place.
---@field height number?
local PlayerStart = class.define("PlayerStart", Actor)

PlayerStart.radius = 16

return PlayerStart
