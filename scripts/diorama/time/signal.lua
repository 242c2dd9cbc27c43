local Handle = require "diorama.time.handle"
local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local stages = require "diorama.foundation.stages"
local tasks = require "diorama.time.tasks"
local ties = require "diorama.time.ties"

---Something that happens, which others can listen for. `dio.signal()` makes one.
---@class dio.Signal : dio.Object
local Signal = class.define("Signal", Object)

---@class dio.Connection
---@field listener table
---@field fn function? Nil once it is cut.

---@type table<dio.Signal, { list: dio.Connection[], cut: integer }>
local audiences = setmetatable({}, { __mode = "k" })

---@param signal dio.Signal
local function audience_of(signal)
  class.check_self(signal, Signal)
  audiences[signal] = audiences[signal] or { list = {}, cut = 0 }
  return audiences[signal]
end

---@param signal dio.Signal
---@param listener table
---@param fn function
---@return dio.Handle
local function connect(signal, listener, fn)
  local audience, connection = audience_of(signal), { listener = listener, fn = fn }
  table.insert(audience.list, connection)
  return ties.tie(listener, class.instantiate(Handle), function()
    connection.fn, audience.cut = nil, audience.cut + 1
    if audience.cut > #audience.list // 2 then
      -- A new list, since an emit may be walking the old one.
      local kept = {}
      for _, other in ipairs(audience.list) do
        kept[#kept + 1] = other.fn and other or nil
      end
      audience.list, audience.cut = kept, 0
    end
  end)
end

---Calls `fn(listener, ...)` at each emit, until the handle is cancelled or the listener ends.
---@param listener dio.TimerOwner
---@param fn fun(listener: any, ...)
---@return dio.Handle
function Signal:connect(listener, fn)
  if type(listener) == "function" then
    check.fail("connect takes the listener first, as in signal:connect(self, fn)")
  end
  stages.require_changeable(listener, "connect")
  return connect(self, listener --[[@as table]], check.type(fn, "the function", "function"))
end

---Calls the listeners in the order they connected. One that connects meanwhile hears the next emit.
---@param ... any
function Signal:emit(...)
  core.require_simulation("emit")
  local list = audience_of(self).list
  for i = 1, #list do
    local connection = list[i]
    if connection.fn then
      core.call_unyielding(connection.fn, connection.listener, ...)
    end
  end
end

---In a task, sleeps until the next emit, and returns what was emitted.
---@return any ...
function Signal:wait()
  local task = tasks.running("signal:wait")
  if ties.holds(task.handle) then
    task.awaited = connect(self, task.owner, function(_, ...)
      ties.cut(task.awaited)
      tasks.resume(task, ...)
    end)
  end
  return coroutine.yield()
end

return Signal
