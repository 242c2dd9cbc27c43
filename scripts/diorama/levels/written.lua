-- Turns a level that is written in Lua, with its shorthands, into a dio.LevelFile. It changes nothing that it is given.
local Catalog = require "diorama.levels.catalog"
local check = require "diorama.foundation.check"
local faults = require "diorama.levels.faults"
local legends = require "diorama.levels.legends"
local rows = require "diorama.levels.rows"
local survey = require "diorama.foundation.survey"
local tiled = require "diorama.importers.tiled"

local set_of = check.set_of

local written = {}

local TILE_SIZE = 32

local SETTINGS = set_of [[width height grid background parallax_origin mode script properties tilesets layers objects
  tiles legend tile_names source]]
local GRID = set_of [[orientation tile_width tile_height columns rows hex_side stagger_axis
  stagger_index render_order]]
local TILESET = set_of [[name source first_id image tile_width tile_height margin spacing color_key offset fit
  properties tiles]]
local TILE = set_of "image area color class properties animation shapes"
local LAYER = set_of [[name source class visible opacity tint blend offset parallax properties tiles image color_key
  repeat_x repeat_y objects draw_order]]
local OBJECT = set_of [[id name source class shape x y width height rotation points tile text visible opacity
  properties]]

---@param original any
---@param what string What one key is called.
---@param known table<string, true>
---@return table
local function checked_copy(original, what, known)
  local copy = {}
  for name, value in pairs(type(original) == "table" and original or check.options(original, what, known)) do
    survey.map_part(check.one_of, name, what, known)
    copy[name] = value
  end
  return copy
end

---@param given any
---@return dio.GridFile
local function expand_grid(given)
  local grid = checked_copy(type(given) == "number" and { tile_width = given } or given, "grid setting", GRID)
  grid.tile_width = check.number(grid.tile_width or grid.tile_height or TILE_SIZE, "the grid's tile_width", 1)
  grid.tile_height = check.number(grid.tile_height or grid.tile_width, "the grid's tile_height", 1)
  return grid
end

---@param given any
---@return dio.TilesetFile
local function expand_tileset(given)
  if type(given) == "string" then
    return tiled.read_tileset(given)
  end
  local tileset = checked_copy(given, "tileset setting", TILESET)
  tileset.tile_height = tileset.tile_height or tileset.tile_width
  -- One with a source is an editor's, which has said how it fits.
  tileset.fit = tileset.fit or tileset.image and not tileset.source and "stretch" or nil
  for _, tile in pairs(check.type(tileset.tiles or {}, "tiles", "table")) do
    check.type(check.options(tile, "tile setting", TILE).class or "", "a tile's class", "string")
  end
  return tileset
end

written.expand_tileset = expand_tileset

---@param given any
---@return dio.TilesetFile[]
local function expand_tilesets(given)
  local tilesets = {}
  for position, tileset in pairs(check.type(given or {}, "tilesets", "table")) do
    if position ~= #tilesets + 1 then
      check.fail('tilesets must be a list, as in { { image = "art/tiles.png", tile_width = 16 } }')
    end
    tilesets[position] = survey.map_part(faults.at, "tileset " .. position, expand_tileset, tileset) or {}
  end
  return tilesets
end

---@param given table
---@param legend dio.Legend
---@param grid dio.GridFile
---@return { layer: dio.LayerFile, read: dio.Rows? }
local function expand_layer(given, legend, grid)
  local layer = checked_copy(given, "layer setting", LAYER)
  check.type(layer.name or "", "name", "string")
  for position, object in ipairs(faults.check_list(layer.objects, "objects")) do
    faults.at(faults.place("object", object, position), check.options, object, "object setting", OBJECT)
  end
  local read = layer.tiles ~= nil and rows.read(layer.tiles, legend, grid.columns) or nil
  if read then
    layer.tiles, layer.cell_actors = read.cells, read.actors
  end
  return { layer = layer, read = read }
end

---@param read dio.Rows
---@param grid dio.GridFile
---@param has_others boolean Layers of tiles, with which it must line up.
local function check_size(read, grid, has_others)
  local columns, row_count = tonumber(grid.columns) or 0, tonumber(grid.rows) or 0
  if read.columns > columns or read.columns > 0 and read.rows > row_count then
    check.fail("it has %d columns and %d rows, which is more than the grid has", read.columns, read.rows)
  elseif read.trimmed and has_others and read.columns > 0 and (read.columns < columns or read.rows < row_count) then
    check.fail("it is %d x %d cells without its blank edges, and the grid is %s x %s; give it as a list of rows, or "
      .. 'fill it out with a character that is no tile, as in ["-"] = 0', read.columns, read.rows, columns, row_count)
  end
end

---The grid is as large as the largest, unless it says otherwise.
---@param given_layers table[]
---@param legend dio.Legend
---@param grid dio.GridFile
---@return dio.LayerFile[]
local function expand_layers(given_layers, legend, grid)
  local layers, tiled_layers, columns, row_count = {}, {}, 0, 0
  for number, given in ipairs(given_layers) do
    local place = faults.place("layer", given, number)
    local expanded = survey.map_part(faults.at, place, expand_layer, given, legend, grid) or { layer = {} }
    local read = expanded.read
    layers[number] = expanded.layer
    if read then
      columns, row_count = math.max(columns, read.columns), math.max(row_count, read.rows)
      tiled_layers[#tiled_layers + 1] = { place = place, read = read }
    end
  end
  grid.columns = grid.columns or columns > 0 and columns or nil
  grid.rows = grid.rows or columns > 0 and row_count or nil
  for _, each in ipairs(tiled_layers) do
    faults.at(each.place, check_size, each.read, grid, #tiled_layers > 1)
  end
  return layers
end

---@param given any
---@return dio.LevelFile
function written.expand(given)
  local file = checked_copy(check.type(given, "what a level returns", "table"), "level setting", SETTINGS)
  if file.tiles ~= nil and file.layers ~= nil then
    check.fail("a level has either tiles or layers; put the tiles in a layer")
  end
  file.grid, file.tilesets = expand_grid(file.grid), expand_tilesets(file.tilesets)
  file.tile_names = check.type(file.tile_names or {}, "tile_names", "table")
  local catalog = Catalog.of(file)
  local legend = legends.read(file.legend, catalog)
  table.move(legend.tilesets, 1, #legend.tilesets, #file.tilesets + 1, file.tilesets)
  local layers = file.tiles ~= nil and { { name = "tiles", tiles = file.tiles } } or file.layers
  file.layers = expand_layers(faults.check_list(layers, "layers"), legend, file.grid)
  for name, id in pairs(file.tile_names) do
    legend.ids[name] = (legend.ids[name] or 0) ~= 0 and legend.ids[name] or id
  end
  file.tile_names, file.tiles, file.legend = legend.ids, nil, nil
  return file
end

return written
