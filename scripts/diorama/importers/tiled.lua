-- Reads a Tiled map, saved as TMX or as JSON, into the plain form of a level.
local Allowance = require "diorama.importers.allowance"
local colors = require "diorama.importers.tiled.colors"
local core = require "diorama.core"
local documents = require "diorama.importers.tiled.documents"
local layers = require "diorama.importers.tiled.layers"
local project = require "diorama.importers.tiled.project"
local properties = require "diorama.importers.tiled.properties"
local tilesets = require "diorama.importers.tiled.tilesets"

local tiled = {}

---What the parts of one map share while it is read.
---@class dio.TiledReading
---@field path string
---@field grid dio.GridFile
---@field infinite boolean?
---@field left_out string?
---@field classes table<string, dio.Record> The project's.
---@field owners table<integer, table> The first object with each id.
---@field tilesets dio.TiledTileset[] By first id.
---@field templates table<string, dio.TiledObject|false> False while it is being read.
---@field template_depth integer
---@field first_ids table<dio.Record, integer> In the map, of the tilesets that templates name.
---@field allowance dio.Allowance

local BLOCK = 16

---@param map dio.Record
---@return dio.GridFile
local function read_grid(map)
  if map.values.orientation == "oblique" then
    map:fail("oblique maps are not supported; set its orientation to orthogonal, isometric, staggered or hexagonal")
  end
  local infinite = map:boolean("infinite", false)
  local least, most = infinite and 0 or 1, infinite and Allowance.FARTHEST_CELL or Allowance.LONGEST_SIDE
  local grid = {
    orientation = map:choice("orientation", { "orthogonal", "isometric", "staggered", "hexagonal" }),
    render_order = map:choice("renderorder", { "right-down", "right-up", "left-down", "left-up" }),
    columns = map:integer("width", nil, least, most),
    rows = map:integer("height", nil, least, most),
    tile_width = map:integer("tilewidth", nil, 1, Allowance.LONGEST_TILE),
    tile_height = map:integer("tileheight", nil, 1, Allowance.LONGEST_TILE),
  }
  if not infinite then
    Allowance.check_size(map, grid.columns, grid.rows)
  end
  if grid.orientation == "isometric" then
    grid.isometric_rows = grid.rows
  elseif grid.orientation ~= "orthogonal" then
    grid.stagger_axis = map:choice("staggeraxis", { "y", "x" })
    grid.stagger_index = map:choice("staggerindex", { "odd", "even" })
    grid.hex_side = grid.orientation == "hexagonal" and map:integer("hexsidelength", 0, 0) or nil
  end
  return grid
end

---An infinite map reaches as far as the blocks that hold its tiles. With no tile, it keeps the size that it was given.
---@param grid dio.GridFile
---@param layer_files dio.LayerFile[]
local function fit_grid(grid, layer_files)
  local left, top, right, bottom = math.maxinteger, math.maxinteger, math.mininteger, math.mininteger
  for _, layer in ipairs(layer_files) do
    if layer.tiles then
      local column, row, columns, rows = core.cells_extent(layer.tiles)
      if columns > 0 then
        left, top = math.min(left, column), math.min(top, row)
        right, bottom = math.max(right, column + columns), math.max(bottom, row + rows)
      end
    end
  end
  if left < right then
    grid.first_column, grid.first_row = left - left % BLOCK, top - top % BLOCK
    grid.columns, grid.rows = right + -right % BLOCK - grid.first_column, bottom + -bottom % BLOCK - grid.first_row
  else
    grid.columns, grid.rows = math.max(grid.columns, 1), math.max(grid.rows, 1)
  end
end

---@param path string
---@param grid dio.GridFile
---@return dio.TiledReading
local function start_reading(path, grid)
  return {
    path = path, grid = grid, classes = project.classes(path), owners = {}, tilesets = {}, templates = {},
    template_depth = 0, first_ids = {}, allowance = Allowance.new(),
  }
end

---Raises a string with the file, the place and the cause.
---@param path string
---@param left_out? string Layers and groups of this name, in lower case, are not read.
---@return dio.LevelFile
function tiled.read(path, left_out)
  local map = documents.read(path, "map")
  local reading = start_reading(map.file, read_grid(map))
  reading.infinite, reading.left_out = map:boolean("infinite", false), left_out
  layers.find_owners(reading, map)
  tilesets.read_all(reading, map)
  local level = {
    grid = reading.grid,
    background = colors.read(map, "backgroundcolor"),
    parallax_origin = { map:number("parallaxoriginx", 0), map:number("parallaxoriginy", 0) },
    properties = properties.of(reading, map, map:text("class")),
    layers = layers.read_all(reading, map),
    tilesets = {},
  }
  for position, tileset in ipairs(reading.tilesets) do
    level.tilesets[position] = tileset.file
  end
  if reading.infinite then
    fit_grid(level.grid, level.layers)
  end
  return level
end

---A tileset's own file, for a level that is not Tiled's. It has no `first_id`.
---@param path string
---@return dio.TilesetFile
function tiled.read_tileset(path)
  local tileset = documents.read(path, "tileset")
  local grid = { tile_width = 1, tile_height = 1, columns = 1, rows = 1 }
  return tilesets.read(start_reading(tileset.file, grid), tileset).file
end

return tiled
