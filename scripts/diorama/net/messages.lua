-- Every kind of message: its name, who sends it, how, and its arguments' types, which kinds.lua lists.
-- Reliable ones arrive in order. Unreliable ones may be lost, but are never doubled or out of order among themselves.
local kinds = require "diorama.net.kinds"

local define = kinds.define

---@param value any
---@return boolean
local function is_bearing_flags(value)
  return math.type(value) == "integer" and value >= 0 and value < 8
end

-- Input and prediction. Each starts with the epoch.
define("intents", "client", "unreliable", "natural", "natural", "table")
define("progress", "server", "unreliable", "natural", "natural", "natural", "number", "integer")
define("bearing", "server", "unreliable", "natural", "natural", "natural", "natural", is_bearing_flags,
  "number", "number", "number", "number", "number", "number", "natural?", "number?", "number?", "number?")

return kinds.all
