-- A level's objects in one form, whatever their format, and whether or not they have a class that exists.
local class = require "diorama.foundation.class"
local placing = require "diorama.levels.placing"
local props = require "diorama.levels.props"
local registry = require "diorama.foundation.registry"
local spelling = require "diorama.foundation.spelling"

local things = {}

---@class dio.Thing
---@field place string For messages.
---@field class_name string As it is written. Empty for none.
---@field class table?
---@field fields table Its properties, and its `x`, `y`, `z`, `width`, `height`, `rotation` and `name`.
---@field stands boolean It is a tile, whose position is its foot.
---@field is_start boolean

---@param actor dio.DraftActor
---@return dio.Thing
local function of_actor(actor)
  local exists, found = pcall(registry.resolve, actor.drawn and registry.respell(actor.class) or actor.class)
  local kind = exists and class.kinds[found]
  return {
    place = actor.place, fields = actor.fields, stands = actor.picture ~= nil, class = kind and found or nil,
    class_name = type(actor.class) == "string" and actor.class or kind and kind.name or "",
    is_start = kind and (kind.is[class.built_in.PlayerStart] or type(actor.fields.auto_possess) == "number") or false,
  }
end

---@param plain dio.PlainObject
---@param place string
---@return dio.Thing
local function of_plain(plain, place)
  local fields = plain.properties
  for _, name in ipairs { "x", "y", "z", "width", "height", "rotation", "name" } do
    fields[name] = plain[name] or fields[name]
  end
  return { place = place, class_name = "", fields = fields, stands = plain.tile ~= nil, is_start = false }
end

---@param fields table?
---@return boolean
function things.is_unchecked(fields)
  local _, is = pcall(spelling.boolean, type(fields) == "table" and fields.unchecked or false, "unchecked")
  return is == true
end

---@param draft dio.Draft
---@param catalog dio.Catalog
---@return dio.Thing[]
function things.list(draft, catalog)
  local list = {}
  for position, actor in ipairs(draft.actors) do
    list[position] = of_actor(actor)
  end
  for number, layer in ipairs(draft.layers) do
    for position, object in ipairs(layer.objects or {}) do
      local described, plain = pcall(placing.describe, object, layer, catalog)
      list[#list + 1] = described and of_plain(plain, props.place(layer, number, object, position)) or nil
    end
  end
  return list
end

---@param thing dio.Thing
---@param name string
---@return any value Its own, or else its class's.
function things.field(thing, name)
  local own = thing.fields[name]
  if own == nil and thing.class then
    return thing.class[name]
  end
  return own
end

---@param thing dio.Thing
---@param name string
---@return number
function things.number(thing, name)
  local value = things.field(thing, name)
  return type(value) == "number" and math.abs(value) < 1e8 and value or 0
end

---@param thing dio.Thing
---@return string[]
function things.tags(thing)
  local given, tags = things.field(thing, "tags"), {}
  if type(given) == "string" then
    for tag in given:gmatch("[^,%s][^,]*") do
      tags[#tags + 1] = tag
    end
  end
  for _, tag in ipairs(type(given) == "table" and given or {}) do
    tags[#tags + 1] = type(tag) == "string" and tag or nil
  end
  return tags
end

return things
