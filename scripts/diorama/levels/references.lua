-- References between a level's objects, which stand in plain data until the objects are made.
local check = require "diorama.foundation.check"

local references = {}

---The id that each reference means.
---@type table<table, string|number>
local ids = setmetatable({}, { __mode = "k" })

---@param id string|number
---@return table
function references.make(id)
  local reference = {}
  ids[reference] = check.key(id, "an id")
  return reference
end

---@param value any
---@return string|number|nil id Nil for anything but a reference.
function references.id_of(value)
  return ids[value]
end

---Copies plain data, putting `resolve(id)` in place of each reference.
---@param value any
---@param resolve fun(id: string|number): any
---@param copies? table<table, table>
---@return any
function references.resolve(value, resolve, copies)
  if ids[value] then
    return resolve(ids[value])
  elseif type(value) ~= "table" or getmetatable(value) ~= nil then
    return value
  end
  copies = copies or {}
  if not copies[value] then
    copies[value] = {}
    for key, inner in pairs(value) do
      copies[value][key] = references.resolve(inner, resolve, copies)
    end
  end
  return copies[value]
end

return references
