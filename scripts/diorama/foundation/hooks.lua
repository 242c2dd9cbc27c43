-- How the engine calls a game's code in the middle of a change.
local core = require "diorama.core"

local isyieldable = coroutine.isyieldable

local hooks = {}

---Calls a method. It cannot sleep, even inside a task: the change would be left half made.
---@param object table
---@param name string
---@param ... any
---@return any ...
function hooks.call(object, name, ...)
  if isyieldable() then
    return core.call_unyielding(object[name], object, ...)
  end
  return object[name](object, ...)
end

return hooks
