-- Every kind of message: its name, who sends it, how, and its arguments' types, which kinds.lua lists.
-- Reliable ones arrive in order. Unreliable ones may be lost, but are never doubled or out of order among themselves.
local kinds = require "diorama.net.kinds"

local define = kinds.define

return kinds.all
