-- A widget's live settings: each is a plain value, a function that gives one, or a field of some table.
local check = require "diorama.foundation.check"

local values = {}

---What `ui.field` gives: a place that a widget reads its setting from.
---@class dio.Field

---@type table<dio.Field, { holder: table, key: any }?>
local fields = setmetatable({}, { __mode = "k" })

---@param holder table
---@param key string|number
---@return dio.Field
function values.field(holder, key)
  local field = setmetatable({}, { __name = "field" })
  fields[field] = { holder = check.type(holder, "what holds a field", "table"), key = check.key(key, "a field's name") }
  return field
end

---@param source any
---@return boolean
function values.is_live(source)
  return type(source) == "function" or fields[source] ~= nil
end

---@param source function|dio.Field
---@return any
function values.read(source)
  local field = fields[source]
  if field then
    return field.holder[field.key]
  end
  return (source())
end

---Does nothing unless the source is a field.
---@param source any
---@param value any
function values.write(source, value)
  local field = fields[source]
  if field then
    field.holder[field.key] = value
  end
end

return values
