local Actor = require "diorama.actors.actor"
local class = require "diorama.foundation.class"

---The logic of one level, which names it as its `script`. It is made after the level's other actors.
---@class dio.LevelScript : dio.Actor
---@field level dio.Level
local LevelScript = class.define("LevelScript", Actor)

return LevelScript
