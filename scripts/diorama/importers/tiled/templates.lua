-- What an object says, over what its template does.
local core = require "diorama.core"
local documents = require "diorama.importers.tiled.documents"
local properties = require "diorama.importers.tiled.properties"
local shapes = require "diorama.importers.tiled.shapes"

local templates = {}

---@class dio.TiledObject : dio.DrawnObject
---@field records dio.Record[] From its template's to its own.
---@field tileset dio.Record? A template's entry for the tileset that `tile` counts from, if not the map's.

local DEEPEST = 16

---@param reading dio.TiledReading
---@param path string
---@return dio.TiledObject
local function read_file(reading, path)
  local template = documents.read(path, "template")
  local record = template:child("object") or template:list("objects")[1] or template:refuse("object", "an object")
  local object = templates.apply(reading, record)
  if record.values.gid then
    object.tileset = template:child("tileset", "tileset") or template:list("tilesets", "tileset")[1]
      or template:fail("its object is a tile, and it names no tileset")
  end
  return object
end

---@param reading dio.TiledReading
---@param record dio.Record
---@return dio.TiledObject?
local function template_of(reading, record)
  local written = record:text("template")
  if not written then
    return nil
  end
  -- Many objects share a template, and finding a file is slow.
  local key = record.file .. "\0" .. written
  if not reading.templates[key] then
    local path = record:path("template") --[[@as string]]
    if reading.templates[path] == false then
      record:fail("its template, %s, leads back to itself in a cycle", path)
    elseif reading.template_depth == DEEPEST then
      record:fail("its template, %s, is more than %d templates deep", path, DEEPEST)
    elseif not reading.templates[path] then
      reading.templates[path], reading.template_depth = false, reading.template_depth + 1
      reading.templates[path] = record:blame(read_file, reading, path)
      reading.template_depth = reading.template_depth - 1
    end
    reading.templates[key] = reading.templates[path]
  end
  return reading.templates[key] or nil
end

---@param reading dio.TiledReading
---@param record dio.Record
---@return dio.TiledObject
function templates.apply(reading, record)
  local base = template_of(reading, record) or { records = {}, visible = true, opacity = 1 }
  local tile = record:integer("gid", 0, -0x80000000, 0xffffffff) & 0xffffffff
  local object = {
    records = { table.unpack(base.records) },
    name = record:text("name") or base.name,
    class = record:text("class") or record:text("type") or base.class,
    visible = record:boolean("visible", base.visible),
    opacity = record:number("opacity", base.opacity, 0, 1),
    tile = tile ~= 0 and tile or base.tile,
    tileset = tile == 0 and base.tileset or nil,
    shape = base.shape, width = base.width, height = base.height, rotation = base.rotation, points = base.points,
    text = base.text,
  }
  object.records[#object.records + 1] = record
  shapes.read(record, object)
  return object
end

---Gives it its properties, and leaves only what the plain form has.
---@param reading dio.TiledReading
---@param object dio.TiledObject
---@param tile dio.TileFile?
---@return dio.DrawnObject
function templates.finish(reading, object, tile)
  object.properties = properties.defaults(reading, object.class)
  -- What a tile says counts before a class's defaults do.
  for name in core.unordered, tile and tile.properties or {} do
    object.properties[name] = nil
  end
  for _, record in ipairs(object.records) do
    properties.add(reading, record, object.properties)
  end
  shapes.right_size(object)
  object.records, object.tileset = nil, nil
  return object
end

return templates
