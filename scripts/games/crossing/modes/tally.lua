local dio = require "diorama"

---How the search for the lanterns is going.
---@class Tally : dio.GameState
---@field gathered integer
---@field total integer
local Tally = dio.GameState:extend()

Tally.gathered = 0
Tally.total = 0
Tally.replicated = { "gathered", "total" }

return Tally
