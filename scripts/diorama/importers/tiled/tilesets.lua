-- Tiled's tilesets: in the map or in a file of their own, cut from a sheet or a collection of images.
local Allowance = require "diorama.importers.allowance"
local Record = require "diorama.importers.record"
local colors = require "diorama.importers.tiled.colors"
local documents = require "diorama.importers.tiled.documents"
local flips = require "diorama.levels.flips"
local properties = require "diorama.importers.tiled.properties"
local shapes = require "diorama.importers.tiled.shapes"
local survey = require "diorama.foundation.survey"
local templates = require "diorama.importers.tiled.templates"

local tilesets = {}

---A tileset, with what only its objects need.
---@class dio.TiledTileset
---@field file dio.TilesetFile
---@field path string? Of an external one.
---@field count integer No tile's number reaches this, as far as the file knows.
---@field alignment string
---@field offset number[] Before any scaling.
---@field keeps_aspect boolean
---@field sizes table<integer, integer[]> Of a collection's tiles.

local MOST_TILESETS = 4096
-- A sheet may have grown since its tiles were counted, or never have been.
local ROOM_TO_GROW = 1 << 14

local ALIGNMENTS = { "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom",
  "bottomright" }

---@param owner dio.Record A tileset, a tile or an image layer.
---@return string?
function tilesets.read_image(owner)
  if owner.values.imagedata or (owner:text("image") or ""):find("^data:") then
    owner:fail("its image is embedded as data; save the image as a PNG file, and choose that in Tiled")
  end
  return owner:path("image")
end

---Before Tiled 1.2, JSON had tiles by number, and their properties apart from them.
---@param tileset dio.Record
---@return dio.Record[]
local function list_tiles(tileset)
  local old_tiles = not Record.is_list(tileset.values.tiles) and tileset:child("tiles")
  local old_properties, old_types = tileset:child("tileproperties"), tileset:child("tilepropertytypes")
  if not old_tiles and (not old_properties or tileset:list("tiles")[1]) then
    return tileset:list("tiles", "tile", "id")
  end
  local tiles, list = old_tiles and old_tiles.values or {}, {}
  for id in pairs(old_properties and old_properties.values or {}) do
    tiles[id] = tiles[id] or {}
  end
  for id, values in pairs(tiles) do
    if type(values) == "table" then
      values.id, values.properties = id, old_properties and old_properties.values[id]
      values.propertytypes = old_types and old_types.values[id]
    end
    list[#list + 1] = values
  end
  return Record.new({ tiles = list }, tileset.file, tileset):list("tiles", "tile", "id")
end

---@param reading dio.TiledReading
---@param tile dio.Record
---@param grid dio.Record? The tileset's, on which its shapes were drawn.
---@param height integer Of the tile's picture.
---@return dio.DrawnObject[]?
local function read_shapes(reading, tile, grid, height)
  local group, list = tile:child("objectgroup") or tile:list("layers")[1], {}
  for position, record in ipairs(group and group:list("objects", "shape", "id") or {}) do
    local shape = templates.finish(reading, templates.apply(reading, record), nil)
    if shape.tile then -- Only its box counts.
      shape.tile = nil
      shapes.shift(shape, 0, -shape.height)
    end
    if grid and grid.values.orientation == "isometric" then
      local grid_height = grid:integer("height", nil, 1)
      shapes.project(shape, grid:integer("width", nil, 1), grid_height, 1)
      shape.y = shape.y + height - grid_height
    end
    shape.x, shape.y = shape.x + group:number("offsetx", 0), shape.y + group:number("offsety", 0)
    list[position] = shape
  end
  return list[1] and list
end

---@param tile dio.Record
---@return table[]?
local function read_animation(tile)
  local steps = {}
  for position, frame in ipairs(tile:list("animation", "frame")) do
    steps[position] = { tile = frame:integer("tileid", nil, 0), seconds = frame:number("duration", 0, 0) / 1000 }
  end
  return steps[1] and steps
end

---@param tile dio.Record Of a collection.
---@return integer[] size 0 where it is not said.
---@return integer[]? area
local function read_part(tile)
  local whole_width, whole_height = tile:integer("imagewidth", 0), tile:integer("imageheight", 0)
  local x, y = tile:integer("x", 0, 0), tile:integer("y", 0, 0)
  local width, height = tile:integer("width", whole_width), tile:integer("height", whole_height)
  local is_whole = x == 0 and y == 0 and width == whole_width and height == whole_height
  return { width, height }, not is_whole and width > 0 and height > 0 and { x, y, width, height } or nil
end

---@param reading dio.TiledReading
---@param record dio.Record
---@param tileset dio.TiledTileset
local function read_tiles(reading, record, tileset)
  local file, grid = tileset.file, record:child("grid", "grid")
  for _, tile in ipairs(list_tiles(record)) do
    local number, class = tile:integer("id", nil, 0, flips.ID), tile:text("class") or tile:text("type")
    local made = { class = class, properties = properties.of(reading, tile, class), animation = read_animation(tile) }
    if not file.image then
      made.image = survey.map_part(tilesets.read_image, tile)
      tileset.sizes[number], made.area = read_part(tile)
    end
    made.shapes = read_shapes(reading, tile, grid, file.tile_height or tileset.sizes[number][2])
    file.tiles[number], tileset.count = made, math.max(tileset.count, number + 1)
  end
end

---@param reading dio.TiledReading
---@param record dio.Record
---@return dio.TiledTileset
function tilesets.read(reading, record)
  local offset = record:child("tileoffset", "tileoffset")
  local keeps_aspect = record:choice("fillmode", { "stretch", "preserve-aspect-fit" }) ~= "stretch"
  local file = {
    name = record:text("name"),
    source = record:source(),
    image = survey.map_part(tilesets.read_image, record),
    offset = offset and { offset:number("x", 0), offset:number("y", 0) },
    properties = properties.of(reading, record, record:text("class")),
    tiles = {},
  }
  if record:choice("tilerendersize", { "tile", "grid" }) == "grid" then
    file.fit = keeps_aspect and "contain" or "stretch"
  end
  if file.image then
    file.tile_width = record:integer("tilewidth", nil, 1, Allowance.LONGEST_TILE)
    file.tile_height = record:integer("tileheight", nil, 1, Allowance.LONGEST_TILE)
    file.margin, file.spacing = record:integer("margin", 0, 0), record:integer("spacing", 0, 0)
    file.color_key = colors.read(record, "transparentcolor")
  end
  local tileset = {
    file = file, count = record:integer("tilecount", 0), alignment = record:choice("objectalignment", ALIGNMENTS),
    offset = file.offset or { 0, 0 }, keeps_aspect = keeps_aspect, sizes = {},
  }
  read_tiles(reading, record, tileset)
  return tileset
end

---@param reading dio.TiledReading
---@param entry dio.Record What names the file.
---@param path string
---@return dio.TiledTileset
local function read_external(reading, entry, path)
  local tileset = entry:blame(function() return tilesets.read(reading, documents.read(path, "tileset")) end)
  tileset.path = path
  return tileset
end

---@param reading dio.TiledReading
---@param entry dio.Record
---@param tileset dio.TiledTileset
---@param first_id integer
local function add(reading, entry, tileset, first_id)
  if #reading.tilesets == MOST_TILESETS then
    entry:fail("is one tileset too many, expected at most %d", MOST_TILESETS)
  end
  tileset.file.first_id = first_id
  reading.tilesets[#reading.tilesets + 1] = tileset
end

---@param reading dio.TiledReading
---@param entry dio.Record
local function read_entry(reading, entry)
  local path = entry:path("source")
  local tileset = path and read_external(reading, entry, path) or tilesets.read(reading, entry)
  add(reading, entry, tileset, entry:integer("firstgid", nil, 1, flips.ID))
end

---@param reading dio.TiledReading
---@param map dio.Record
function tilesets.read_all(reading, map)
  for _, entry in ipairs(map:list("tilesets", "tileset", "name")) do
    -- One that starts with ":/" is inside Tiled itself, for its automapping rules.
    if not (entry:text("source") or ""):find("^:/") then
      survey.map_part(read_entry, reading, entry)
    end
  end
  table.sort(reading.tilesets, function(a, b) return a.file.first_id < b.file.first_id end)
end

---The map's first id for a tileset that a template names. If the map lacks the tileset, it gains it.
---@param reading dio.TiledReading
---@param entry dio.Record
---@return integer
function tilesets.first_id_of(reading, entry)
  local path, first_id = entry:path("source") or entry:refuse("source", "a tileset's file"), 1
  for _, tileset in ipairs(reading.tilesets) do
    if tileset.path == path then
      return tileset.file.first_id
    end
    first_id = tileset.file.first_id + tileset.count + ROOM_TO_GROW
  end
  add(reading, entry, read_external(reading, entry, path), first_id)
  return first_id
end

---@param reading dio.TiledReading
---@param id integer With no flips.
---@return dio.TiledTileset? tileset The last that starts at or before it.
function tilesets.holding(reading, id)
  local list = reading.tilesets
  local low, high = 0, #list
  while low < high do
    local middle = (low + high + 1) // 2
    if list[middle].file.first_id <= id then
      low = middle
    else
      high = middle - 1
    end
  end
  return list[low]
end

return tilesets
