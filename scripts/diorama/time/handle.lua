local Object = require "diorama.foundation.object"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local ties = require "diorama.time.ties"

---A timer, task, tween or connection. It ends by itself when its owner does.
---@class dio.Handle : dio.Object
local Handle = class.define("Handle", Object)

---Ends it. Does nothing if it has ended.
function Handle:cancel()
  core.require_simulation("cancel")
  class.check_self(self, Handle)
  ties.cut(self)
end

---Whether it has neither finished nor been cancelled.
---@return boolean
function Handle:is_active()
  class.check_self(self, Handle)
  return ties.holds(self)
end

return Handle
