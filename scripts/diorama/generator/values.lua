-- Checks of a recipe's values. Each names the value's place in the recipe, as in `scenery[2].weight`.
local check = require "diorama.foundation.check"
local current = require "diorama.foundation.current"
local faults = require "diorama.levels.faults"
local registry = require "diorama.foundation.registry"

local values = {}

---@param value any
---@param place string
---@param least integer
---@param most integer
---@return integer
function values.integer(value, place, least, most)
  local whole = math.tointeger(check.number(value, place, least, most))
  return whole or check.refuse(value, place, "a whole number") --[[@as integer]]
end

---From 0 to 1, as millionths.
---@param value any
---@param place string
---@return integer
function values.share(value, place)
  return math.floor(check.number(value, place, 0, 1) * 1e6 + 0.5)
end

---As thousandths.
---@param value any
---@param place string
---@return integer
function values.weight(value, place)
  local weight = check.number(value or 1, place, 0, 1e6)
  return weight > 0 and math.max(math.floor(weight * 1e3 + 0.5), 1) or 0
end

---@param value any
---@param place string
---@param known table<string, true>
---@return table
function values.rule(value, place, known)
  return check.options(check.type(value, place, "table"), "setting of " .. place .. ":", known)
end

---Reads each item of a list.
---@generic T
---@param list any
---@param place string
---@param longest integer
---@param read fun(item: any, place: string): T
---@return T[]
function values.list(list, place, longest, read)
  local count, items = 0, {}
  for _ in pairs(check.type(list, place, "table")) do
    count = count + 1
    if list[count] == nil then
      check.fail("%s must be a list, with no names or gaps in it", place)
    elseif count > longest then
      check.fail("%s has more than %d entries", place, longest)
    end
    items[count] = read(list[count], ("%s[%d]"):format(place, count))
  end
  return items
end

---The same, for one item or a list of at least one.
---@generic T
---@param value any
---@param place string
---@param longest integer
---@param read fun(item: any, place: string): T
---@return T[]
function values.several(value, place, longest, read)
  if type(value) ~= "table" then
    return { read(value, place) }
  end
  local items = values.list(value, place, longest, read)
  return items[1] and items or check.fail("%s is empty", place) --[[@as table]]
end

---What each of a rule's actors is made from, if it has any.
---@param value any
---@param place string
---@return table?
function values.actor(value, place)
  if value ~= nil and (type(value) ~= "table" or rawget(value, "class") == nil) then
    check.refuse(value, place, 'a table with a class, as in { class = "crate" }')
  elseif value ~= nil and current.settings then
    -- Now, and not only for the seeds that place one. The viewer has no game, and so no classes.
    faults.at(place, registry.resolve, value.class, "Actor", "its class")
  end
  return value
end

return values
