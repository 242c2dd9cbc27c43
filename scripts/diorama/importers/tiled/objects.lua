-- Tiled's objects, placed where the editor draws them.
local core = require "diorama.core"
local flips = require "diorama.levels.flips"
local shapes = require "diorama.importers.tiled.shapes"
local templates = require "diorama.importers.tiled.templates"
local tilesets = require "diorama.importers.tiled.tilesets"

local objects = {}

---The share of a tile object's box that is left of its position, and the share above it.
local ANCHORS = {
  topleft = { 0, 0 }, top = { 0.5, 0 }, topright = { 1, 0 },
  left = { 0, 0.5 }, center = { 0.5, 0.5 }, right = { 1, 0.5 },
  bottomleft = { 0, 1 }, bottom = { 0.5, 1 }, bottomright = { 1, 1 },
}

---A template counts tiles from its own first id.
---@param reading dio.TiledReading
---@param record dio.Record
---@param object dio.TiledObject
---@return integer
local function tile_in_map(reading, record, object)
  local entry = object.tileset
  if not entry then
    return object.tile
  end
  if not reading.first_ids[entry] then
    reading.first_ids[entry] = record:blame(tilesets.first_id_of, reading, entry)
  end
  local first_id = entry:integer("firstgid", 1, 1, object.tile & flips.ID)
  return object.tile - first_id + reading.first_ids[entry]
end

---@param reading dio.TiledReading
---@param record dio.Record
---@param object dio.TiledObject
---@return dio.TileFile?
local function place_tile(reading, record, object)
  local id = object.tile & flips.ID
  local tileset = tilesets.holding(reading, id) or record:fail("its tile, %d, is in none of the map's tilesets", id)
  local file, number = tileset.file, id - tileset.file.first_id
  local size = file.image and { file.tile_width, file.tile_height } or tileset.sizes[number]
    or record:fail("its tile, %d, is not in the tileset %s", id, core.describe(file.name or file.source))
  local width, height = object.width ~= 0 and object.width or size[1], object.height ~= 0 and object.height or size[2]
  if width == 0 or height == 0 then
    record:fail("it has no size, and its tileset does not say how large its tile is; save both again in Tiled")
  end
  local scale_x, scale_y = size[1] > 0 and width / size[1] or 1, size[2] > 0 and height / size[2] or 1
  object.width, object.height = width, height
  if tileset.keeps_aspect and size[1] > 0 and size[2] > 0 then
    scale_x, scale_y = math.min(scale_x, scale_y), math.min(scale_x, scale_y)
    object.width, object.height = size[1] * scale_x, size[2] * scale_y
  end
  local anchor = ANCHORS[tileset.alignment] or ANCHORS[reading.grid.isometric_rows and "bottom" or "bottomleft"]
  shapes.shift(object, (width - object.width) / 2 - anchor[1] * width + tileset.offset[1] * scale_x,
    (height - object.height) / 2 - anchor[2] * height + tileset.offset[2] * scale_y)
  return file.tiles[number]
end

---@param reading dio.TiledReading
---@param record dio.Record
---@return dio.DrawnObject
function objects.read(reading, record)
  local object, grid, id = templates.apply(reading, record), reading.grid, record:integer("id", 0)
  object.id, object.source = reading.owners[id] == record.values and id or nil, record:source()
  if object.tile then
    object.shape, object.points, object.tile = "tile", nil, tile_in_map(reading, record, object)
  end
  if grid.isometric_rows then
    shapes.project(object, grid.tile_width, grid.tile_height, grid.isometric_rows)
  end
  object.sort_y = object.y
  return templates.finish(reading, object, object.tile and place_tile(reading, record, object))
end

return objects
