-- References between a level's objects, which stand in plain data until the objects are made.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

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
  elseif copies and copies[value] then
    return copies[value]
  end
  local copy, is_flat = {}, true
  for key, inner in core.unordered, value do
    copy[key], is_flat = inner, is_flat and type(inner) ~= "table"
  end
  if is_flat and not copies then
    return copy
  end
  copies = copies or {}
  copies[value] = copy
  -- In order, since tables are numbered as they are made.
  for key, inner in pairs(is_flat and {} or value) do
    copy[key] = references.resolve(inner, resolve, copies)
  end
  return copy
end

return references
