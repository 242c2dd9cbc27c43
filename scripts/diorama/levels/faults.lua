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
  return (part.source and tostring(part.source) .. ": " or "") .. kind .. " " .. name
end

---Those on which a failure finds none of the game's lines to blame.
---@type table<thread, true>
local own_threads = setmetatable({}, { __mode = "k" })

---@param fn function
---@param ... any
---@return boolean succeeded
---@return any result
local function try(fn, ...)
  -- A level may have many thousands of actors, and one thread serves for them all.
  if own_threads[coroutine.running()] then
    return pcall(fn, ...)
  end
  local thread = coroutine.create(pcall)
  own_threads[thread] = true
  return select(2, assert(coroutine.resume(thread, fn, ...)))
end

---Runs `fn`, and puts `place` before the cause of any failure.
---@param place string|fun(): string
---@param fn function
---@param ... any
---@return any
function faults.at(place, fn, ...)
  local succeeded, result = try(fn, ...)
  if not succeeded then
    error((type(place) == "function" and place() or place) .. ": " .. tostring(result), 0)
  end
  return result
end

---Like `at`, for a file, which a fault may have named already.
---@param path string
---@param fn function
---@param ... any
---@return any
function faults.in_file(path, fn, ...)
  local succeeded, result = try(fn, ...)
  if not succeeded then
    local cause = tostring(result)
    error(cause:sub(1, #path + 1) == path .. ":" and cause or path .. ": " .. cause, 0)
  end
  return result
end

---A list of tables, which may be absent.
---@param list any
---@param what string
---@return table[]
function faults.check_list(list, what)
  for position, item in core.unordered, check.type(list == nil and {} or list, what, "table") do
    local follows = position == 1 or math.type(position) == "integer" and list[position - 1] ~= nil
    if not follows or type(item) ~= "table" then
      check.fail("%s must be a list of tables, as in { { ... }, { ... } }", what)
    end
  end
  return list or {}
end

return faults
