-- The height properties of docs/levels.md.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local spelling = require "diorama.foundation.spelling"

local forms = {}

---Those of them that something has, by their right names and with values of the right types.
---@alias dio.Form table<string, any>

---@alias dio.FormReader fun(properties: dio.Properties?): dio.Form?

local NONE = {}

local HIGHEST, MOST_STEPS = 4096, 256

local DIRECTIONS = {
  north = "north", up = "north", east = "east", right = "east", south = "south", down = "south",
  west = "west", left = "west",
}

---@param value any
---@param name string
---@return number
local function length(value, name)
  return spelling.number(value, name, 0, HIGHEST)
end

---@param value any
---@return number
local function height(value)
  if spelling.number(value, "z") < 0 then
    check.fail("z is %s, and the ground at 0 is the lowest floor; for a pit, raise what is around it", value)
  end
  return length(value, "z")
end

---@param value any
---@return integer
local function steps(value)
  return math.tointeger(spelling.number(value, "steps", 0, MOST_STEPS))
    or check.refuse(value, "steps", "a whole number") --[[@as integer]]
end

---@param value any
---@return string
local function direction(value)
  return DIRECTIONS[spelling.key(value)]
    or check.refuse(value, "stairs", "the way they climb: north, east, south or west") --[[@as string]]
end

local READERS = {
  z = height, solid_height = length, rise = length, steps = steps, stairs = direction,
  filled = spelling.boolean, standing = spelling.boolean, foot = spelling.boolean, solid = spelling.boolean,
  above = spelling.boolean, one_way = spelling.boolean,
}

local NAMES = {}
for name in pairs(READERS) do
  NAMES[#NAMES + 1] = name
end

local pick, meant = spelling.picker(NAMES)

---@type dio.FormReader
function forms.read(properties)
  local form = pick(properties)
  if not form then
    return nil
  end
  for _, name in ipairs(NAMES) do
    if form[name] ~= nil then
      form[name] = READERS[name](form[name], name)
    end
  end
  return form
end

---A reader for a map that may be meant for another engine. It leaves out, and logs once, what makes no sense.
---@param path string
---@param has_rise boolean Whether anything in the map has a `rise`, without which nothing is stairs.
---@return dio.FormReader
function forms.lenient_reader(path, has_rise)
  local logged = {}
  return function(properties)
    local form = pick(properties)
    for name, given in pairs(form or {}) do
      local value, message = check.within(path, READERS[name], given, name)
      if name == "stairs" and value and not has_rise then
        value, message = nil, path .. ": its stairs have no rise"
      end
      form[name] = value
      if message and not logged[name] then
        logged[name] = true
        core.log(("diorama: %s, so that property is ignored"):format(message))
      end
    end
    return form
  end
end

---Whether properties give a length above 0, or say yes. They need not be valid.
---@param properties dio.Properties?
---@param name string
---@return boolean
function forms.says(properties, name)
  local value = (pick(properties) or NONE)[name]
  local said = value ~= nil and check.within(name, READERS[name], value, name)
  return said and said ~= 0 or false
end

---New properties: `outer`'s, with `inner`'s in place of those that mean the same.
---@param outer dio.Properties?
---@param inner dio.Properties?
---@return dio.Properties
function forms.override(outer, inner)
  local merged, said = {}, pick(inner) or NONE
  for name, value in core.unordered, outer == nil and NONE or check.type(outer, "properties", "table") do
    if said[meant(name)] == nil then
      merged[name] = value
    end
  end
  for name, value in core.unordered, inner or NONE do
    if merged[name] == nil or not (meant(name) and spelling.is_blank(value)) then
      merged[name] = value
    end
  end
  return merged
end

---Like `override`, for a group and what is in it, whose heights add up.
---@param outer dio.Properties?
---@param inner dio.Properties?
---@return dio.Properties
function forms.fold(outer, inner)
  local below, above = tonumber((pick(outer) or NONE).z), tonumber((pick(inner) or NONE).z)
  return forms.override(forms.override(outer, inner), below and above and { z = below + above } or nil)
end

---Just the `z` of an actor's properties, to which the others mean nothing.
---@param properties dio.Properties?
---@return number
function forms.z_of(properties)
  return spelling.number((pick(properties) or NONE).z or 0, "z")
end

return forms
