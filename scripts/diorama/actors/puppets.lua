-- On a client, the actors and components that are the server's. True is one that only the server runs: it has no
-- ticks, timers, tasks or collision hooks here. False is the client's own controller or pawn, or a part of one.

---@type table<any, boolean?>
local puppets = setmetatable({}, { __mode = "k" })

return puppets
