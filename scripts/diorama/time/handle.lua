local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local ties = require "diorama.time.ties"

---A timer, task, tween or connection. It ends by itself when its owner does.
---@class dio.Handle : dio.Object
local Handle = class.define("Handle", Object)

---Ends it. Does nothing if it has ended.
function Handle:cancel()
  core.require_simulation("cancel")
  ties.cut(check.type(self, "what cancel is called on", "table"))
end

---Whether it has neither finished nor been cancelled.
---@return boolean
function Handle:is_active()
  return ties.holds(self)
end

return Handle
