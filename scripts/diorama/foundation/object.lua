local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local registry = require "diorama.foundation.registry"

---The base of every class.
---@class dio.Object
local Object = class.define("Object", nil)

---Makes a subclass.
---@generic T
---@param self T
---@return T
function Object:extend()
  if not class.kinds[self] then
    check.fail("extend is called on a class, with a colon, as in dio.Actor:extend()")
  end
  return class.extend(self)
end

---Whether this is of a class, or of one that extends it.
---@param other dio.Class
---@return boolean
function Object:is(other)
  local kind = class.kinds[self] or class.kinds[getmetatable(self)]
  if not kind then
    check.refuse(self, "what `is` is called on", "an object")
  end
  return kind.is[registry.resolve(other)] == true
end

return Object
