-- Tiled's typed properties, as plain values.
local Record = require "diorama.importers.record"
local colors = require "diorama.importers.tiled.colors"
local core = require "diorama.core"
local references = require "diorama.levels.references"

local properties = {}

-- A project's classes may hold each other, so a small one could otherwise stand for endless members.
local DEEPEST_CLASS, MOST_MEMBERS = 32, 10000

local KIND_OF_TYPE = { number = "number", boolean = "bool", table = "class" }

---@class dio.PropertyWalk
---@field reading dio.TiledReading
---@field depth integer
---@field defaults integer How many of the project's have been filled in.

---@type table<string, fun(walk: dio.PropertyWalk, property: dio.Record): any>
local READ = {}

---@param walk dio.PropertyWalk
---@param property dio.Record
---@return any
local function read_value(walk, property)
  local values = property.values
  local read = READ[values.type] or Record.is_list(values.value) and READ.list or READ[KIND_OF_TYPE[type(values.value)]]
  if values.value == "" then
    values.value = nil
  end
  return (read or READ.string)(walk, property)
end

---Lists those that JSON has by name: a class's members, and all properties before Tiled 1.2.
---@param owner dio.Record
---@param key string
---@param types table<string, table> What is known of each one's type.
---@return dio.Record[]
local function list_named(owner, key, types)
  local list = {}
  for name, value in pairs((owner:child(key) --[[@as dio.Record]]).values) do
    local known = types[name] or {}
    local values = { name = name, value = value, type = known.type, propertytype = known.propertyType }
    list[#list + 1] = Record.new(values, owner.file, owner, "property", name)
  end
  return list
end

---@param owner dio.Record
---@return dio.Record[]
local function list_own(owner)
  if owner.values.properties == nil or Record.is_list(owner.values.properties) then
    return owner:list("properties", "property", "name")
  end
  local types, old_types = {}, owner:child("propertytypes")
  for name, kind in pairs(old_types and old_types.values or {}) do
    types[name] = { type = kind }
  end
  return list_named(owner, "properties", types)
end

---@param walk dio.PropertyWalk
---@param list dio.Record[]
---@param into table
---@return table into
local function read_into(walk, list, into)
  for _, property in ipairs(list) do
    into[property:text("name") or ""] = read_value(walk, property)
  end
  return into
end

---@param walk dio.PropertyWalk
---@param class_name string?
---@return table defaults
---@return table<string, table> types
local function read_class(walk, class_name)
  local class, types = walk.reading.classes[class_name], {}
  if not class then
    return {}, types
  end
  local members = class:list("members", "member", "name")
  for _, member in ipairs(members) do
    types[member:text("name") or ""] = member.values
  end
  walk.depth, walk.defaults = walk.depth + 1, walk.defaults + #members
  if walk.depth > DEEPEST_CLASS or walk.defaults > MOST_MEMBERS then
    class:fail("holds itself, or more than %d members", MOST_MEMBERS)
  end
  local defaults = read_into(walk, members, {})
  walk.depth = walk.depth - 1
  return defaults, types
end

function READ.string(_, property)
  return tostring(property.values.value or "")
end

function READ.number(_, property)
  return property:number("value", 0, -math.huge, math.huge)
end

function READ.int(_, property)
  return property:integer("value", 0, math.mininteger, math.maxinteger)
end

function READ.float(_, property)
  return property:number("value", 0, -math.huge, math.huge) + 0.0
end

function READ.bool(_, property)
  return property:boolean("value", false)
end

function READ.color(_, property)
  return colors.read(property, "value")
end

function READ.file(_, property)
  local written = property:text("value")
  return written and (not written:find("^%a[%w+.-]+:") and core.path_beside(property.file, written) or written)
end

-- Tiled keeps a reference when its object is deleted. One in another file cannot mean an object of this map.
function READ.object(walk, property)
  local id = property:integer("value", 0)
  return property.file == walk.reading.path and walk.reading.owners[id] and references.make(id) or nil
end

function READ.class(walk, property)
  local members, types = read_class(walk, property:text("propertytype") or property:text("propertyType"))
  return read_into(walk, property.values.value and list_named(property, "value", types) or list_own(property), members)
end

-- An unset item is left out, so that the list has no gap.
function READ.list(walk, property)
  local list = {}
  for _, item in ipairs(property:list("value", "item")) do
    list[#list + 1] = read_value(walk, item)
  end
  return list
end

---@param reading dio.TiledReading
---@param class_name string?
---@return dio.Properties
function properties.defaults(reading, class_name)
  return reading.classes[class_name] and read_class({ reading = reading, depth = 0, defaults = 0 }, class_name) or {}
end

---Sets a map's, a layer's, a tile's or an object's own.
---@param reading dio.TiledReading
---@param owner dio.Record
---@param into dio.Properties
---@return dio.Properties into
function properties.add(reading, owner, into)
  for _, property in ipairs(list_own(owner)) do
    into[property:text("name") or ""] = read_value({ reading = reading, depth = 0, defaults = 0 }, property)
  end
  return into
end

---Its own, over its class's.
---@param reading dio.TiledReading
---@param owner dio.Record
---@param class_name string?
---@return dio.Properties
function properties.of(reading, owner, class_name)
  return properties.add(reading, owner, properties.defaults(reading, class_name))
end

return properties
