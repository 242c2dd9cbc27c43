-- Reads a level into a plain description, and checks all of it before any of it is made.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local modules = require "diorama.foundation.modules"
local registry = require "diorama.foundation.registry"

local descriptions = {}

---@class dio.PlacedObject
---@field class table
---@field fields table
---@field id string|number|nil
---@field brain table?
---@field brain_id string|number|nil
---@field brain_slot string|number

---@class dio.Description : dio.LevelFile
---@field name string
---@field objects dio.PlacedObject[]
---@field properties table

local SETTINGS = { width = true, height = true, mode = true, script = true, properties = true, objects = true }
local NOT_FIELDS = { class = true, brain = true, brain_id = true, brain_slot = true }

---The id that each reference means.
---@type table<table, string|number>
local references = setmetatable({}, { __mode = "k" })

---@param id string|number
---@return table
function descriptions.reference(id)
  local reference = {}
  references[reference] = check.key(id, "an id")
  return reference
end

---Copies plain data, putting `resolve(id)` in place of each reference.
---@param value any
---@param resolve fun(id: string|number): any
---@param copies? table<table, table>
---@return any
function descriptions.resolve(value, resolve, copies)
  if references[value] then
    return resolve(references[value])
  elseif type(value) ~= "table" or getmetatable(value) ~= nil then
    return value
  end
  copies = copies or {}
  if not copies[value] then
    copies[value] = {}
    for key, inner in pairs(value) do
      copies[value][key] = descriptions.resolve(inner, resolve, copies)
    end
  end
  return copies[value]
end

---@param object any
---@param ids table<string|number, integer>
---@return dio.PlacedObject
local function read_object(object, ids)
  local placed = {
    class = registry.resolve(object.class, "Actor", "its class"),
    id = object.id,
    brain = object.brain ~= nil and registry.resolve(object.brain, "Brain", "its brain") or nil,
    brain_id = object.brain_id,
    brain_slot = object.brain_slot or "body",
    fields = {},
  }
  check.key(object.brain_id or "", "brain_id")
  check.key(placed.brain_slot, "brain_slot")
  if not placed.brain and (object.brain_id ~= nil or object.brain_slot ~= nil) then
    check.fail("it has a brain_id or brain_slot, and no brain")
  end
  for name, value in pairs(object) do
    if not NOT_FIELDS[name] then
      placed.fields[name] = value
    end
  end
  if object.auto_possess and type(object.auto_possess) ~= "number" then
    registry.resolve(object.auto_possess, "Brain", "auto_possess")
  end
  class.check_fields(placed.class, placed.fields)
  for _, field in ipairs(class.kinds[placed.class].fields) do
    if field.check and object[field.name] ~= nil then
      field.check(object[field.name], field.name)
    end
  end
  descriptions.resolve(placed.fields, function(id) check.one_of(id, "object id", ids) end)
  return placed
end

---@param objects dio.PlacedObject[]
local function check_slots(objects)
  local filled_by = {}
  for position, object in ipairs(objects) do
    if object.brain_id then
      local slot = ("%s %q %q"):format(core.describe(object.brain), object.brain_id, object.brain_slot)
      if filled_by[slot] then
        check.fail("objects %d and %d have the same brain_slot, %s, in one brain", filled_by[slot], position,
          core.describe(object.brain_slot))
      end
      filled_by[slot] = position
    end
  end
end

---@param objects any
---@return dio.PlacedObject[]
local function read_objects(objects)
  local ids, read = {}, {}
  for position, object in pairs(check.type(objects, "objects", "table")) do
    if math.type(position) ~= "integer" or type(object) ~= "table" then
      check.fail('objects must be a list of tables, as in { { class = "crate", x = 32 } }')
    elseif object.id ~= nil and ids[object.id] then
      check.fail("objects %d and %d have the same id, %s", ids[object.id], position, core.describe(object.id))
    elseif object.id ~= nil then
      ids[check.key(object.id, "an id")] = position
    end
  end
  for position, object in pairs(objects) do
    local placed, message = check.within("object " .. position, read_object, object, ids)
    read[#read + 1] = placed or error(message, 0)
  end
  check_slots(read)
  return read
end

---@param name string
---@param file any
---@return dio.Description
local function read_settings(name, file)
  file = check.options(check.type(file, "what a level returns", "table"), "level setting", SETTINGS)
  local sized = file.width ~= nil or file.height ~= nil
  return {
    name = name,
    width = sized and check.number(file.width, "width", 0) or nil,
    height = sized and check.number(file.height, "height", 0) or nil,
    mode = file.mode ~= nil and registry.resolve(file.mode, "GameMode", "mode") or nil,
    script = file.script ~= nil and registry.resolve(file.script, "LevelScript", "script") or nil,
    properties = check.type(file.properties or {}, "properties", "table"),
    objects = read_objects(file.objects or {}),
  }
end

---@param name string
---@return string? path
---@return string? message
local function find_level(name)
  local known = {}
  for _, path in ipairs(core.list_files("levels") or {}) do
    known[path:match("^[^/]+/(.+)%.[Ll][Uu][Aa]$") or false] = path
  end
  local wanted = name:gsub("\\", "/"):lower()
  for other, path in pairs(known) do
    if other == name or (other and not known[name] and other:lower() == wanted) then
      return path
    end
  end
  return nil, ("there is no level %s in levels/%s"):format(core.describe(name), (core.suggest(name, known)))
end

---@param name string? Nil is an empty, unbounded level.
---@return dio.Description? description
---@return string? message
function descriptions.read(name)
  if not name then
    return read_settings("", {})
  end
  local path, message = find_level(name)
  if not path then
    return nil, message
  end
  local ran, file = xpcall(modules.run, core.report_error, path)
  if not ran then
    return nil, file
  end
  return check.within(path, read_settings, name, file)
end

return descriptions
