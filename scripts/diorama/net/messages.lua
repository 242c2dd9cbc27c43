-- Every kind of message: its name, who sends it, how, and its arguments' types, which kinds.lua lists.
-- Reliable ones arrive in order. Unreliable ones may be lost, but are never doubled or out of order among themselves.
local kinds = require "diorama.net.kinds"
local seats = require "diorama.players.seats"

local define = kinds.define

---@param value any
---@return boolean
local function is_bearing_flags(value)
  return math.type(value) == "integer" and value >= 0 and value < 8
end

-- Input and prediction. Each starts with the epoch.
define("intents", "client", "unreliable", "natural", "natural", "table")
define("progress", "server", "unreliable", "natural", "natural", "natural", "number", "integer")
define("bearing", "server", "unreliable", "natural", "natural", "natural", "natural", "boolean", is_bearing_flags,
  "number", "number", "number", "number", "number", "number", "natural?", "number?", "number?", "number?")

-- Logging in. A seat goes by its index at the client.
local function is_seat(value) return math.type(value) == "integer" and value >= 1 and value <= seats.MOST end
define("login", "client", "reliable", "table") -- Each seat's options.
define("seat", "client", "reliable", is_seat, "table")
define("unseat", "client", "reliable", is_seat)
define("unseated", "server", "reliable", is_seat, "text") -- Why one was refused or kicked, while others play on.

-- The world. A level goes by its number in it.
define("world", "server", "reliable", "table") -- A dio.Parcel.
define("loaded", "client", "reliable", "integer") -- Its epoch.
define("conditions", "server", "reliable", "table")
define("level_loaded", "server", "reliable", "table") -- A dio.SentLevel.
define("level_unloaded", "server", "reliable", "natural")
define("cells", "server", "reliable", "natural", "string")
define("layer", "server", "reliable", "natural", "natural", "boolean", "number")

-- Actors. Each starts with the epoch. engine/net/ledger.h has the form of updates.
define("journal", "server", "reliable", "natural", "natural", "natural", "table", "table") -- A dio.Journal.
-- The packet's number, the tick, the world's time, the last input that was run, and updates.
define("state", "server", "unreliable", "natural", "natural", "natural", "number", "integer", "string")
define("bulk", "server", "reliable", "natural", "natural", "string") -- The tick, and updates too large for a packet.
define("seen", "client", "unreliable", "natural", "natural", "natural", "table") -- A packet, those before, the views.

-- Commands start with the epoch and their actor's net id.
define("command", "client", "reliable", "natural", "natural", "text", "string") -- Its name and arguments.
define("line", "client", "reliable", "natural", "natural", "text")
define("command_fault", "server", "reliable", "text")
define("event", "server", "reliable", "any", "text", "table") -- Its actor, name and arguments.
-- Its kind; its look's slot, and bytes if they are new; whether the client may have made it; its source and numbers.
define("happening", "server", "reliable", "text", "natural", "string?", "boolean", "any",
  "number?", "number?", "number?", "number?", "number?")

return kinds.all
