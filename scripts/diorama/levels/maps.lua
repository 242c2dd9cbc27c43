-- Makes the map that draws, blocks and routes from a level's tilesets and layers. No class is looked up.
local Catalog = require "diorama.levels.catalog"
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local forms = require "diorama.levels.forms"
local hooks = require "diorama.foundation.hooks"
local props = require "diorama.levels.props"
local spelling = require "diorama.foundation.spelling"
local tilesets = require "diorama.levels.tilesets"

local maps = {}

---@class dio.Map : userdata

---@class dio.Making
---@field map dio.Map
---@field grid dio.GridFile
---@field catalog dio.Catalog
---@field read_form dio.FormReader
---@field origin dio.Origin
---@field has_height? boolean With `lenient`: the map is more than a flat picture.
---@field last_id integer Of the tilesets and the image layers so far.

---Where a level's own 0, 0, 0 is in the world.
---@alias dio.Origin { x: number, y: number, z: number }

---@class dio.MapOptions
---@field origin? dio.Origin
---@field catalog? dio.Catalog The file's, if it is at hand.
---@field lenient? boolean Height properties that make no sense are logged and ignored.

maps.NO_ORIGIN = { x = 0, y = 0, z = 0 }

local NO_GRID = { tile_width = 32, tile_height = 32 }

---@param pair any
---@param what string
---@param origin dio.Origin
---@return number[] moved As a picture, which height moves up the screen.
local function from_origin(pair, what, origin)
  pair = pair == nil and { 0, 0 } or check.type(pair, what, "table")
  return { check.number(pair[1], what) + origin.x, check.number(pair[2], what) + origin.y - origin.z }
end

local pick_lit = spelling.picker { "lit" }

---Only a plain no counts, since another engine's map may mean anything by the name.
---@param layer dio.LayerFile
---@return boolean
local function is_lit(layer)
  local picked = pick_lit(layer.properties)
  return not picked or check.within("lit", spelling.boolean, picked.lit, "lit") ~= false
end

---@param making dio.Making
---@param layer dio.LayerFile
---@param form dio.Form?
local function add_layer(making, layer, form)
  if layer.tiles and making.last_id > making.catalog.last_id then
    -- The map would take an image layer's id for a tile's.
    local column, row, id = core.find_cell_above(layer.tiles, making.catalog.last_id)
    if column then
      check.fail("column %d, row %d has the id %d, which no tileset has", column, row, id)
    end
  end
  if layer.image then
    props.add_image(making, layer)
  end
  core.add_layer(making.map, {
    name = tostring(layer.name or ""), form = form, offset = from_origin(layer.offset, "offset", making.origin),
    parallax = layer.parallax, tint = layer.tint, opacity = layer.opacity, visible = layer.visible, blend = layer.blend,
    repeat_x = layer.repeat_x, repeat_y = layer.repeat_y, lit = is_lit(layer),
  }, layer.tiles)
end

---@param making dio.Making
---@param layer dio.LayerFile
---@return dio.Form?
local function layer_form(making, layer)
  local form, z = making.read_form(layer.properties), making.origin.z
  return z == 0 and form or z ~= 0 and forms.read(forms.fold({ z = z }, form)) or nil
end

---@param parts table<any, table>? Tilesets, tiles, layers or objects.
---@param name string A height property.
---@return boolean
local function any_says(parts, name)
  for _, part in pairs(parts or {}) do
    local within = part.objects or type(part.tiles) == "table" and part.tiles or nil
    if forms.says(part.properties, name) or any_says(within, name) then
      return true
    end
  end
  return false
end

---@param file dio.LevelFile
---@param options dio.MapOptions
---@return dio.Map
local function make(file, options)
  local grid, origin, catalog = file.grid or NO_GRID, options.origin or maps.NO_ORIGIN, options.catalog
  local map = faults.at("grid", core.new_map, grid, from_origin(file.parallax_origin, "parallax_origin", origin))
  local _ <close> = hooks.on_failure(core.free_map, map)
  catalog = catalog or Catalog.of(file)
  local making = {
    map = map, grid = grid, catalog = catalog, origin = origin, last_id = catalog.last_id, read_form = forms.read,
  }
  if options.lenient then
    local function says(name) return any_says(file.tilesets, name) or any_says(file.layers, name) end
    making.read_form = forms.lenient_reader(file.source or "", says("rise"))
    making.has_height = says("standing") or says("z")
  end
  tilesets.add(making)
  for number, layer in ipairs(faults.check_list(file.layers, "layers")) do
    local place = faults.place("layer", layer, number)
    local form = faults.at(place, layer_form, making, layer)
    props.add_objects(making, layer, number, form)
    faults.at(place, add_layer, making, layer, form)
  end
  core.finish_map(map)
  return map
end

---Takes the tiles out of the file's layers. Raises with the file, the place and the cause.
---@param file dio.LevelFile
---@param options? dio.MapOptions
---@return dio.Map
function maps.make(file, options)
  return faults.in_file(file.source or "the level", make, file, options or {})
end

return maps
