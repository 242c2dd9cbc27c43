-- Versions such as "1.2.0" and "2.0-beta.1", and ranges of them such as ">= 1.2, < 2".
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local versions = {}

---@class dio.Version
---@field numbers number[]
---@field preview string[] The parts after a dash, which make it earlier than the version without.

---@alias dio.VersionRange { accepts: table<integer, true>, version: dio.Version }[]

---The results of `compare` that each operator accepts.
local OPERATORS = {
  [">="] = { [0] = true, [1] = true }, [">"] = { [1] = true }, ["="] = { [0] = true }, ["=="] = { [0] = true },
  ["<="] = { [0] = true, [-1] = true }, ["<"] = { [-1] = true },
}

---@param text string
---@return dio.Version
function versions.parse(text)
  local numbers, rest = text:match("^v?(%d[%d.]*)(.*)$")
  if not numbers or (numbers .. "."):find("..", 1, true) or not (rest == "" or rest:find("^[-+][%w.+-]+$")) then
    check.refuse(text, "a version", 'numbers with dots, as in "1.2.0"')
  end
  local version = { numbers = {}, preview = {} }
  for number in numbers:gmatch("%d+") do
    table.insert(version.numbers, tonumber(number))
  end
  for part in (rest:match("^%-([^+]*)") or ""):gmatch("[^.]+") do
    table.insert(version.preview, part)
  end
  return version
end

---@param a any
---@param b any
---@return integer
local function sign(a, b)
  return a == b and 0 or a < b and -1 or 1
end

---@param a dio.Version
---@param b dio.Version
---@return integer
local function compare(a, b)
  for position = 1, math.max(#a.numbers, #b.numbers) do
    local order = sign(a.numbers[position] or 0, b.numbers[position] or 0)
    if order ~= 0 then
      return order
    end
  end
  for position = 1, math.min(#a.preview, #b.preview) do
    local x, y = a.preview[position], b.preview[position]
    if x ~= y then
      return (x .. y):find("^%d+$") and sign(tonumber(x), tonumber(y)) or sign(x, y)
    end
  end
  return sign(a.preview[1] and #a.preview or math.huge, b.preview[1] and #b.preview or math.huge)
end

---@param text string Empty for any version.
---@return dio.VersionRange
function versions.parse_range(text)
  local range = {}
  for operator, version in text:gmatch("([<>=~^!]*)%s*([^%s,<>=~^!]*)[%s,]*") do
    if operator ~= "" or version ~= "" then
      local accepts = OPERATORS[operator == "" and "=" or operator]
        or check.fail('%s is not a range of versions, such as ">= 1.2, < 2"', core.describe(text))
      range[#range + 1] = { accepts = accepts, version = versions.parse(version) }
    end
  end
  return range
end

---@param range dio.VersionRange
---@param version string? A mod with none counts as 0.
---@return boolean
function versions.allows(range, version)
  local parsed = versions.parse(version or "0")
  for _, bound in ipairs(range) do
    if not bound.accepts[compare(parsed, bound.version)] then
      return false
    end
  end
  return true
end

return versions
