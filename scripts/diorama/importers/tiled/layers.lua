-- Tiled's layers, with their groups folded into them.
local Allowance = require "diorama.importers.allowance"
local colors = require "diorama.importers.tiled.colors"
local core = require "diorama.core"
local forms = require "diorama.levels.forms"
local objects = require "diorama.importers.tiled.objects"
local properties = require "diorama.importers.tiled.properties"
local survey = require "diorama.foundation.survey"
local tilesets = require "diorama.importers.tiled.tilesets"

local layers = {}

local KINDS = { "tilelayer", "objectgroup", "imagelayer", "group" }
local BLENDS = { normal = "normal", add = "additive" }
local FARTHEST = Allowance.FARTHEST_CELL

---@type dio.LayerFile
local OUTERMOST = {
  visible = true, opacity = 1, blend = "normal", offset = { 0, 0 }, parallax = { 1, 1 }, properties = {},
}

---Notes which object has each id, since a property may name one that comes later. A merge can leave two with one id.
---@param reading dio.TiledReading
---@param parent dio.Record The map, or a group.
function layers.find_owners(reading, parent)
  for _, layer in ipairs(parent:list("layers", "layer", "name")) do
    for _, object in ipairs(layer:list("objects", "object", "id")) do
      local id = object:integer("id", 0)
      reading.owners[id] = reading.owners[id] or id ~= 0 and object.values or nil
    end
    layers.find_owners(reading, layer)
  end
end

---@param record dio.Record
---@param group dio.LayerFile
---@return string?
local function read_blend(record, group)
  local mode = record:text("mode") or "normal"
  if not BLENDS[mode] then
    core.log(("%s: is drawn normally, since the blend mode %s is not supported"):format(record:place(),
      core.describe(mode)))
  end
  return mode ~= "normal" and BLENDS[mode] or group.blend
end

---What every kind of layer has.
---@param reading dio.TiledReading
---@param record dio.Record
---@param group dio.LayerFile
---@return dio.LayerFile
local function read_common(reading, record, group)
  local class = record:text("class")
  return {
    name = record:text("name"),
    source = record:source(),
    class = class,
    visible = record:boolean("visible", true) and group.visible,
    opacity = math.max(0, math.min(record:number("opacity", 1), 1)) * group.opacity,
    tint = colors.multiply(group.tint --[[@as string?]], colors.read(record, "tintcolor")),
    blend = read_blend(record, group),
    offset = { group.offset[1] + record:number("offsetx", 0), group.offset[2] + record:number("offsety", 0) },
    parallax = { group.parallax[1] * record:number("parallaxx", 1), group.parallax[2] * record:number("parallaxy", 1) },
    properties = forms.fold(group.properties, properties.of(reading, record, class)),
  }
end

---@type table<string, fun(reading: dio.TiledReading, record: dio.Record, layer: dio.LayerFile)>
local FILL = {}

---@param record dio.Record
---@return string
local function read_encoding(record)
  if record:choice("encoding", { "csv", "base64" }) == "csv" then
    return "csv"
  end
  return record:text("compression") and record:choice("compression", { "zlib", "gzip", "zstd" }) or "base64"
end

---@param reading dio.TiledReading
---@param part dio.Record A layer, or one of its chunks.
---@param layer dio.LayerFile
---@param data table Its encoding and its first cell.
local function read_part(reading, part, layer, data)
  data.columns = part:integer("width", nil, 1, Allowance.LONGEST_SIDE)
  data.rows = part:integer("height", nil, 1, Allowance.LONGEST_SIDE)
  data.text = type(part.values.data) == "string" and part.values.data or part:refuse("data", "a list of tile ids")
  reading.allowance:read_cells(part, layer.tiles, data)
end

function FILL.tilelayer(reading, record, layer)
  local encoding, data = read_encoding(record), record.values.data
  local column, row = record:integer("x", 0, -FARTHEST, FARTHEST), record:integer("y", 0, -FARTHEST, FARTHEST)
  layer.tiles = core.new_cells()
  for _, chunk in ipairs(record:list("chunks", "chunk")) do
    read_part(reading, chunk, layer, {
      encoding = encoding,
      column = column + chunk:integer("x", 0, -FARTHEST, FARTHEST),
      row = row + chunk:integer("y", 0, -FARTHEST, FARTHEST),
    })
  end
  local is_blank = type(data) == "string" and not data:find("%S")
  if data ~= nil and not (is_blank and reading.infinite) then
    read_part(reading, record, layer, { encoding = encoding, column = column, row = row })
  end
end

function FILL.objectgroup(reading, record, layer)
  layer.draw_order = record:choice("draworder", { "topdown", "index" })
  layer.objects = {}
  for _, object in ipairs(record:list("objects", "object", "id")) do
    layer.objects[#layer.objects + 1] = survey.map_part(objects.read, reading, object)
  end
end

function FILL.imagelayer(_, record, layer)
  layer.image = survey.part(tilesets.read_image, record)
  if not record.values.offsetx then -- Before Tiled 0.15.
    layer.offset = { layer.offset[1] + record:number("x", 0), layer.offset[2] + record:number("y", 0) }
  end
  if layer.image then
    layer.color_key = colors.read(record, "transparentcolor")
    layer.repeat_x, layer.repeat_y = record:boolean("repeatx", false), record:boolean("repeaty", false)
  else
    layer.objects = {}
  end
end

---@param reading dio.TiledReading
---@param parent dio.Record
---@param group dio.LayerFile
---@param into dio.LayerFile[]
---@return dio.LayerFile[] into
local function read_group(reading, parent, group, into)
  for _, record in ipairs(parent:list("layers", "layer", "name")) do
    local kind, layer = record:choice("type", KINDS), read_common(reading, record, group)
    local is_wanted = (layer.name or ""):lower() ~= reading.left_out
    if is_wanted and kind == "group" then
      reading.allowance:count_group(record)
      read_group(reading, record, layer, into)
    elseif is_wanted then
      reading.allowance:count_layer(record)
      survey.map_part(FILL[kind], reading, record, layer)
      into[#into + 1] = layer
    end
  end
  return into
end

---@param reading dio.TiledReading
---@param map dio.Record
---@return dio.LayerFile[]
function layers.read_all(reading, map)
  return read_group(reading, map, OUTERMOST, {})
end

return layers
