-- Plain data, and references to actors, as bytes. engine/lua/plain.h has the rules.
local core = require "diorama.core"

local codec = {}

---Raises, with the way from `name` to the cause, if it cannot be sent.
---@param value any
---@param name string
---@param most_bytes? integer
---@return string
function codec.encode(value, name, most_bytes)
  return core.encode(name, most_bytes, value)
end

---Any bytes are safe. References are to what exists now.
---@param bytes string
---@return boolean is_sound
---@return any value Or why there is none.
function codec.decode(bytes)
  local is_sound, value = core.decode(bytes)
  return is_sound, value
end

---`number_of` gives false for an object that has ended, and nil for one that cannot be sent.
codec.set_references = core.set_references

return codec
