-- Lays a map that was made in Tiled over a level.
local Catalog = require "diorama.levels.catalog"
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local drafts = require "diorama.levels.drafts"
local faults = require "diorama.levels.faults"
local flips = require "diorama.levels.flips"
local forms = require "diorama.levels.forms"
local references = require "diorama.levels.references"
local tiled = require "diorama.importers.tiled"

local overlays = {}

---A layer of this name is only there to draw against, and its picture need not be in the mod.
local GUIDE = "guide"

local NO_OFFSET = { 0, 0 }

---All that decides where a cell is.
---@param grid dio.GridFile
---@return string
local function describe_grid(grid)
  local orientation = grid.orientation or "orthogonal"
  local detail = orientation == "isometric" and (" in %s rows"):format(grid.isometric_rows or grid.rows)
    or orientation ~= "orthogonal" and (" (%s, %s)"):format(grid.stagger_axis or "y", grid.stagger_index or "odd") or ""
  return ("%g x %g %s tiles%s"):format(grid.tile_width, grid.tile_height, orientation, detail)
end

---The level grows to hold any tiles that are beyond it.
---@param draft dio.Draft
---@param patch dio.LevelFile
---@param cells dio.Cells
local function make_room(draft, patch, cells)
  local column, row, columns, rows = core.cells_extent(cells)
  local grid, given = draft.grid, patch.grid --[[@as dio.GridFile]]
  if columns == 0 then
    return
  elseif not (grid and grid.columns and grid.rows) then
    draft.grid = given
    return
  elseif describe_grid(grid) ~= describe_grid(given) then
    check.fail("it has %s, and the level has %s", describe_grid(given), describe_grid(grid))
  end
  local left, top = grid.first_column or 0, grid.first_row or 0
  grid.isometric_rows = given.isometric_rows
  grid.first_column, grid.first_row = math.min(left, column), math.min(top, row)
  grid.columns = math.max(left + grid.columns, column + columns) - grid.first_column
  grid.rows = math.max(top + grid.rows, row + rows) - grid.first_row
end

---Adds the tilesets that the level lacks. Tiles of one that it has keep their ids, which its scripts may know.
---@param draft dio.Draft
---@param patch dio.LevelFile
---@return table<integer, integer> ids The level's, by the patch's.
local function take_tilesets(draft, patch)
  local own, given, shifts = Catalog.of(draft), Catalog.of(patch), {}
  local by_source, next_id = {}, own.last_id + 1
  for _, shelf in ipairs(own.shelves) do
    by_source[shelf.tileset.source or shelf] = shelf
  end
  for _, shelf in ipairs(given.shelves) do
    local same = by_source[shelf.tileset.source]
    if same and same.count >= shelf.count then
      shifts[shelf] = same.first_id - shelf.first_id
    else
      table.insert(draft.tilesets, shelf.tileset)
      shifts[shelf], shelf.tileset.first_id, next_id = next_id - shelf.first_id, next_id, next_id + shelf.count
    end
  end
  return setmetatable({}, {
    __index = function(ids, id)
      ids[id] = id + shifts[given:find(id)]
      return ids[id]
    end,
  })
end

---@param layer dio.LayerFile
---@return string
local function key_of(layer)
  return (layer.tiles and "tiles " or layer.image and "image " or "objects ") .. (layer.name or ""):lower()
end

---Pairs layers of one name and kind, in order. An image is always a layer of its own.
---@param draft dio.Draft
---@param layers dio.LayerFile[]
---@return table<integer, dio.LayerFile> targets By number in the patch.
local function match_layers(draft, layers)
  local by_key, targets = {}, {}
  for _, layer in ipairs(draft.layers) do
    by_key[key_of(layer)] = by_key[key_of(layer)] or {}
    table.insert(by_key[key_of(layer)], layer)
  end
  for number, layer in ipairs(layers) do
    targets[number] = not layer.image and table.remove(by_key[key_of(layer)] or {}, 1) or nil
  end
  return targets
end

---@alias dio.Translation { ids: table<integer, integer>, prefix: string }

---@param properties dio.Properties?
---@param translation dio.Translation
---@return dio.Properties?
local function translate_references(properties, translation)
  return references.resolve(properties, function(id) return references.make(translation.prefix .. id) end)
end

---Puts a layer's objects in the level's terms, where they stay as they are drawn.
---@param layer dio.LayerFile
---@param target dio.LayerFile?
---@param translation dio.Translation
local function translate_objects(layer, target, translation)
  local from, to = layer.offset or NO_OFFSET, (target or layer).offset or NO_OFFSET
  for _, object in ipairs(layer.objects or {}) do
    object.id = object.id and translation.prefix .. object.id
    object.tile = object.tile and object.tile & ~flips.ID | translation.ids[object.tile & flips.ID]
    object.properties = translate_references(object.properties, translation)
    object.x, object.y = object.x + from[1] - to[1], object.y + from[2] - to[2]
    object.sort_y = object.sort_y and object.sort_y + from[2] - to[2]
  end
  layer.offset = to
  layer.properties = target and target.properties or translate_references(layer.properties, translation)
end

---@param layers dio.LayerFile[]
---@param below dio.LayerFile?
---@return integer
local function position_above(layers, below)
  for position, layer in ipairs(layers) do
    if layer == below then
      return position + 1
    end
  end
  return #layers + 1
end

---@param draft dio.Draft
---@param layer dio.LayerFile
---@param target dio.LayerFile?
---@param below dio.LayerFile? Where the patch's previous layer went.
---@param ids table<integer, integer>
---@return dio.LayerFile
local function lay_layer(draft, layer, target, below, ids)
  local cells, objects = layer.tiles, layer.objects
  if not target then
    target, layer.tiles = layer, cells and core.new_cells()
    table.insert(draft.layers, position_above(draft.layers, below), layer)
  elseif objects then
    target.objects = table.move(objects, 1, #objects, #(target.objects or {}) + 1, target.objects or {})
  end
  if cells then
    core.lay_cells(target.tiles, cells, ids)
  end
  return target
end

---@param draft dio.Draft Shares no table with the game.
---@param path string
---@param name string The mod's. Its object 7 has the id "NAME:7".
function overlays.lay(draft, path, name)
  local patch = tiled.read(path, GUIDE)
  local layers = patch.layers --[=[@as dio.LayerFile[]]=]
  local targets, translation = match_layers(draft, layers), { ids = take_tilesets(draft, patch), prefix = name .. ":" }
  for number, layer in ipairs(layers) do
    translate_objects(layer, targets[number], translation)
    if layer.tiles then
      make_room(draft, patch, layer.tiles)
    end
  end
  local laid, below = drafts.make { grid = draft.grid, tilesets = draft.tilesets, layers = layers }, nil
  for number, layer in ipairs(laid.layers) do
    local place = faults.place("layer", layer, number)
    below = faults.at(place, lay_layer, draft, layer, targets[number], below, translation.ids)
  end
  table.move(laid.actors, 1, #laid.actors, #draft.actors + 1, draft.actors)
  draft.properties = forms.override(draft.properties, translate_references(patch.properties, translation))
end

return overlays
