-- How the engine calls a game's code in the middle of a change.
local core = require "diorama.core"
local current = require "diorama.foundation.current"

local isyieldable, type = coroutine.isyieldable, type

local hooks = {}

---The engine's hooks that do nothing, and so need not be called.
---@type table<any, true?>
local is_empty = {}
hooks.is_empty = is_empty

---While the profiler runs, a game's code is called through this.
---@type (fun(name: string, fn: function, object: any, ...): ...)?
hooks.probe = nil

---@param ... function
function hooks.mark_empty(...)
  for _, hook in ipairs { ... } do
    is_empty[hook] = true
  end
end

---Raises: what the object has under a hook's name is something else.
---@param object table
---@param name string
function hooks.refuse(object, name)
  core.raise(("%s is a hook of %s, and must be a function"):format(name, core.describe(object)))
end

---@param ... any
---@return any ...
local function stop_acting(...)
  current.acting = nil
  return ...
end

---Calls a method. It cannot sleep, even inside a task: the change would be left half made.
---@param object table
---@param name string
---@param ... any
---@return any ...
function hooks.call(object, name, ...)
  local hook = object[name]
  if is_empty[hook] then
    return
  elseif type(hook) ~= "function" then
    -- The game has a field of its own by this name.
    hook = getmetatable(object)[name]
    if type(hook) ~= "function" then
      hooks.refuse(object, name)
    end
  end
  if current.role ~= "alone" and not current.acting and object ~= current.instance then
    current.acting = object
    return stop_acting(hooks.call(object, name, ...))
  elseif hooks.probe then
    return hooks.probe(name, hook, object, ...)
  elseif isyieldable() then
    return core.call_unyielding(hook, object, ...)
  end
  return hook(object, ...)
end

---One that is done with. Destroying is too common to make a guard each time.
---@type table?
local spare

local Guard = {
  __close = function(guard, raised)
    if raised ~= nil then
      pcall(guard[1], guard[2], guard[3]) -- A second error must not hide the first.
    end
    spare, guard[1], guard[2], guard[3] = guard, false, false, false
  end,
}

---For a `<close>` variable: calls `tidy` if an error leaves the block. A game may catch the error
---and play on, so nothing can be left half made.
---@param tidy fun(first: any, second: any)
---@param first any
---@param second? any
---@return table
function hooks.on_failure(tidy, first, second)
  local guard = spare or setmetatable({}, Guard)
  spare, guard[1], guard[2], guard[3] = nil, tidy, first, second
  return guard
end

return hooks
