-- The fields of LDtk's levels and entities, as plain values.
local Record = require "diorama.importers.record"
local core = require "diorama.core"
local references = require "diorama.levels.references"

local fields = {}

---The grid that a point's cell is in.
---@alias dio.LdtkCells { x: number, y: number, side: integer }

---@param record dio.Record
---@param key string
---@return string?
function fields.color(record, key)
  local text = record:text(key)
  return text and (text:lower():match("^#%x%x%x%x%x%x$") or record:refuse(key, 'a colour, as "#rrggbb"'))
end

---Each reads the field's "__value". Any other type is a number, a boolean or text as it stands.
---@type table<string, fun(field: dio.Record, reading: dio.LdtkReading, cells: dio.LdtkCells): any>
local READ = {}

function READ.Float(field)
  return field:number("__value", nil, -math.huge, math.huge) + 0.0
end

function READ.Color(field)
  return fields.color(field, "__value")
end

function READ.FilePath(field, reading)
  local written = field:text("__value")
  return written and (core.path_beside(reading.project.file, written) or written)
end

function READ.Point(field, _, cells)
  local point = field:child("__value") --[[@as dio.Record]]
  return {
    x = cells.x + (point:integer("cx") + 0.5) * cells.side,
    y = cells.y + (point:integer("cy") + 0.5) * cells.side,
  }
end

function READ.Tile(field, reading)
  local image, area = reading.tilesets:part(field:child("__value") --[[@as dio.Record]])
  return { image = image, x = area[1], y = area[2], width = area[3], height = area[4] }
end

function READ.EntityRef(field, reading)
  local target = field:child("__value") --[[@as dio.Record]]
  local id, level = target:text("entityIid"), reading.level_names[target:text("levelIid")]
  if reading.entities[id] then
    return references.make(id --[[@as string]])
  end
  return level and level ~= reading.name and { level = level, id = id } or nil
end

---@param reading dio.LdtkReading
---@param field dio.Record
---@param cells dio.LdtkCells
---@return any
local function read_field(reading, field, cells)
  local kind, value = field:text("__type") or "", field.values.__value
  local item_kind = kind:match("^Array<(.*)>$")
  if value == nil or not (item_kind or READ[kind]) then
    return value
  elseif not item_kind then
    return READ[kind](field, reading, cells)
  elseif not Record.is_list(value) then
    field:refuse("__value", "a list")
  end
  local list, read = {}, READ[item_kind] or function(item) return item.values.__value end
  for _, item in ipairs(value) do
    -- An item that is not set comes as false, and is left out so that the list has no gap.
    if item or item_kind == "Bool" then
      list[#list + 1] = read(Record.new({ __value = item }, field.file, field), reading, cells)
    end
  end
  return list
end

---@param reading dio.LdtkReading
---@param owner dio.Record A level or an entity.
---@param cells dio.LdtkCells
---@return dio.Properties
function fields.read_all(reading, owner, cells)
  local properties = {}
  for _, field in ipairs(owner:list("fieldInstances", "field", "__identifier")) do
    properties[field:text("__identifier") or ""] = read_field(reading, field, cells)
  end
  return properties
end

return fields
