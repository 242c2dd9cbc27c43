-- Comparing and copying plain data. A table with a metatable, such as an actor, is only ever itself.
local core = require "diorama.core"

local getmetatable, type, unordered = getmetatable, type, core.unordered

local plain = {}

---Nothing deeper can be sent, and a cycle ends here.
local DEEPEST = 40

---@param value any
---@return boolean
local function is_table(value)
  return type(value) == "table" and getmetatable(value) == nil
end
plain.is_table = is_table

---@param a any
---@param b any
---@param depth? integer
---@return boolean
function plain.same(a, b, depth)
  if a == b then
    return true
  elseif not (is_table(a) and is_table(b)) then
    return a ~= a and b ~= b
  elseif depth == DEEPEST then
    return false
  end
  for key, value in unordered, a do
    if value ~= b[key] and not plain.same(value, b[key], (depth or 0) + 1) then
      return false
    end
  end
  for key in unordered, b do
    if a[key] == nil then
      return false
    end
  end
  return true
end

---@generic T
---@param value T
---@param copies? table<table, table>
---@return T
function plain.copy(value, copies)
  if not is_table(value) then
    return value
  elseif copies and copies[value] then
    return copies[value]
  end
  local copy = {}
  copies = copies or {}
  copies[value] = copy
  -- In order, since tables are numbered as they are made.
  for key, inner in pairs(value) do
    copy[key] = plain.copy(inner, copies)
  end
  return copy
end

return plain
