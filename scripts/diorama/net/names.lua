-- The numbers that stand for classes and levels in messages. Both ends have the same files, and so the same lists.
local class = require "diorama.foundation.class"
local finding = require "diorama.levels.finding"
local registry = require "diorama.foundation.registry"

local names = {}

---@param list string[]
---@return table<any, any> both The names by number, and the numbers by name.
local function both_ways(list)
  local both = {}
  for number, name in ipairs(list) do
    both[number], both[name] = name, number
  end
  return both
end

---Made on first use, and kept through any reloading, since peers go on using them.
---@type table<any, any>?, table<any, any>?
local classes, levels

---@param wanted dio.Class
---@return integer? number Nil for a class that has no name of its own.
function names.class_number(wanted)
  classes = classes or both_ways(registry.names())
  local kind = class.kinds[wanted]
  local name = kind and kind.is_named and kind.name or wanted
  return type(name) == "string" and classes[name] or nil
end

---@param number any
---@return table?
function names.class(number)
  classes = classes or both_ways(registry.names())
  local name = math.type(number) == "integer" and classes[number]
  return name and registry.resolve(name) or nil
end

---@param name string
---@return integer? number 0 for the empty world.
function names.level_number(name)
  levels = levels or both_ways(finding.list())
  if name == "" or levels[name] then
    return levels[name] or 0
  end
  for number, other in ipairs(levels) do
    if finding.is_same(name, other) then
      return number
    end
  end
end

---@param number any
---@return string?
function names.level(number)
  levels = levels or both_ways(finding.list())
  return math.type(number) == "integer" and (number == 0 and "" or levels[number]) or nil
end

return names
