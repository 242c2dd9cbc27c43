-- Work of the engine's that may honestly take long, although a script asked for it. The guard knows
-- this file by its name: what runs inside a call of it is not the time of the script outside.
local core = require "diorama.core"

local Work = { __close = function(work) core.end_long_work(work[1], work[2], work[3]) end }

local long_work = {}

---@param fn function
---@param ... any
---@return any ...
function long_work.run(fn, ...)
  local _ <close> = setmetatable({ core.begin_long_work() }, Work)
  return fn(...)
end

return long_work
