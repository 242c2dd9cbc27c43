-- Finds where two values differ.
local core = require "diorama.core"

local differences = {}

---Objects are the same only as themselves.
---@param value any
---@return boolean
local function is_plain_table(value)
  return type(value) == "table" and getmetatable(value) == nil
end

---@param place string
---@param key any
---@return string
local function below(place, key)
  local is_name = type(key) == "string" and key:find("^[%a_][%w_]*$")
  return is_name and place .. "." .. key or ("%s[%s]"):format(place, core.describe(key))
end

---@param actual any
---@param expected any
---@param place string
---@return string
local function in_words(actual, expected, place)
  local wanted, got = core.describe(expected), core.describe(actual)
  if wanted == got and type(actual) == "number" then
    got = ("%.17g; test.near allows for rounding"):format(actual)
  end
  return ("expected %s%s, got %s"):format(wanted, place == "" and "" or " at " .. place, got)
end

---@param actual any
---@param expected any
---@param place string
---@param compared table<table, table<table, true>> So that a cycle ends.
---@return string?
local function first(actual, expected, place, compared)
  if actual == expected then
    return nil
  elseif not (is_plain_table(actual) and is_plain_table(expected)) then
    return in_words(actual, expected, place)
  end
  compared[actual] = compared[actual] or {}
  if compared[actual][expected] then
    return nil
  end
  compared[actual][expected] = true
  for _, keyed in ipairs { expected, actual } do
    for key in pairs(keyed) do
      local difference = first(actual[key], expected[key], below(place, key), compared)
      if difference then
        return difference
      end
    end
  end
  return nil
end

---@param actual any
---@param expected any
---@return string? difference The first, in words. Nil if they are equal.
function differences.between(actual, expected)
  return first(actual, expected, "", {})
end

return differences
