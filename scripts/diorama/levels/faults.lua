-- Says where in a level a fault is.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local faults = {}

---Names a layer, a tileset or an object, after the file and line that it came from.
---@param kind string
---@param part { name: any, source: any }
---@param number any Stands in for a name.
---@return string
function faults.place(kind, part, number)
  local name = type(part.name) == "string" and part.name ~= "" and core.describe(part.name) or tostring(number)
  return ("%s%s %s"):format(part.source and tostring(part.source) .. ": " or "", kind, name)
end

---Runs `fn`, and puts `place` before the cause of any failure.
---@param place string
---@param fn function
---@param ... any
---@return any
function faults.at(place, fn, ...)
  local result, message = check.within(place, fn, ...)
  if message then
    error(message, 0)
  end
  return result
end

---Like `at`, for a file, which a fault may have named already.
---@param path string
---@param fn function
---@param ... any
---@return any
function faults.in_file(path, fn, ...)
  local result, message = check.within(path, fn, ...)
  if message then
    local cause = message:sub(#path + 3)
    error(cause:sub(1, #path + 1) == path .. ":" and cause or message, 0)
  end
  return result
end

---A list of tables, which may be absent.
---@param list any
---@param what string
---@return table[]
function faults.check_list(list, what)
  local count = #check.type(list == nil and {} or list, what, "table")
  for position, item in core.unordered, list or {} do
    if math.type(position) ~= "integer" or position < 1 or position > count or type(item) ~= "table" then
      check.fail("%s must be a list of tables, as in { { ... }, { ... } }", what)
    end
  end
  return list or {}
end

return faults
