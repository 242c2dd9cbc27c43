-- Finds a level's tiles by id and by name. It keeps nothing for a tile of which the file says nothing.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local flips = require "diorama.levels.flips"
local forms = require "diorama.levels.forms"
local survey = require "diorama.foundation.survey"

---An image, and how it is cut. `x`, `y`, `width` and `height` are the part of it to use.
---@alias dio.Cut table<string, any>

---@class dio.Shelf One tileset's ids.
---@field tileset dio.TilesetFile
---@field place string
---@field first_id integer
---@field count integer Of its ids, gaps included, up to the next tileset's first.
---@field tiles table<integer, dio.TileFile>
---@field cut dio.Cut Has no image, for a collection.

---@class dio.Catalog
---@field shelves dio.Shelf[] By ascending id.
---@field last_id integer
---@field names table<string, integer>
local Catalog = {}
Catalog.__index = Catalog

local NONE = {}

---@param tileset dio.TilesetFile
---@param grid dio.GridFile
---@param next_id integer
---@return dio.Shelf
local function shelve(tileset, grid, next_id)
  local tiles, count = check.type(tileset.tiles or NONE, "tiles", "table"), 0
  for number, tile in pairs(tiles) do
    if math.type(number) ~= "integer" or number < 0 or number > flips.ID or type(tile) ~= "table" then
      check.fail("tiles must be tables by number, from 0, as in { [0] = { ... } }")
    end
    count = math.max(count, number + 1)
  end
  local cut = {
    image = tileset.image, margin = tileset.margin, spacing = tileset.spacing, color_key = tileset.color_key,
    tile_width = tileset.tile_width or grid.tile_width, tile_height = tileset.tile_height or grid.tile_height,
  }
  local first_id = math.tointeger(check.number(tileset.first_id or next_id, "first_id", 1, flips.ID))
  return {
    tileset = tileset, place = "", tiles = tiles, cut = cut, count = tileset.image and core.measure_cut(cut) or count,
    first_id = first_id or check.refuse(tileset.first_id, "first_id", "a whole number"),
  }
end

---Loads the sheets, to learn how many tiles each has.
---@param file dio.LevelFile
---@return dio.Catalog
function Catalog.of(file)
  local shelves, names, last_id = {}, {}, 0
  for position, tileset in ipairs(faults.check_list(file.tilesets, "tilesets")) do
    local place = faults.place("tileset", tileset, position)
    local shelf = survey.map_part(faults.at, place, shelve, tileset, file.grid or NONE, last_id + 1)
    if shelf then
      shelves[#shelves + 1], shelf.place, last_id = shelf, place, math.max(last_id, shelf.first_id + shelf.count - 1)
    end
  end
  table.sort(shelves, function(a, b) return a.first_id < b.first_id end)
  for position, shelf in ipairs(shelves) do
    -- An image may have grown since the map was saved.
    local next_shelf = shelves[position + 1]
    shelf.count = next_shelf and math.min(shelf.count, next_shelf.first_id - shelf.first_id) or shelf.count
    for number, tile in pairs(shelf.tiles) do
      if tile.class and number < shelf.count then
        names[tile.class] = names[tile.class] or shelf.first_id + number
      end
    end
  end
  for name, id in pairs(file.tile_names or NONE) do
    names[name] = id
  end
  return setmetatable({ shelves = shelves, names = names, last_id = last_id }, Catalog)
end

---@param id integer With no flips.
---@return dio.Shelf shelf
---@return dio.TileFile tile
function Catalog:find(id)
  local shelves, low, high = self.shelves, 0, #self.shelves
  while low < high do
    local middle = (low + high + 1) // 2
    if shelves[middle].first_id <= id then
      low = middle
    else
      high = middle - 1
    end
  end
  local shelf = shelves[low]
  local tile = shelf and id < shelf.first_id + shelf.count
    and (shelf.tiles[id - shelf.first_id] or shelf.cut.image and NONE)
  if not tile then
    check.fail("no tileset has a tile with the id %d", id)
  elseif tile.like and not (math.type(tile.like) == "integer" and tile.like < shelf.first_id) then
    check.refuse(tile.like, "like", "the id of a tile in an earlier tileset")
  end
  return shelf, tile --[[@as dio.TileFile]]
end

---The id, with its flips, of a tile as a game gives it. 0 for none.
---@param tile any An id, a legend's character or a tile's class.
---@param letters? any
---@return integer
function Catalog:id_of(tile, letters)
  local cell = math.tointeger(type(tile) == "string" and check.one_of(tile, "tile", self.names) or tile or 0)
  if not cell or cell < 0 or cell >> 32 ~= 0 then
    return check.refuse(tile, "a tile", "an id, a legend's character or a tile's class") --[[@as integer]]
  elseif cell & flips.ID == 0 then
    return 0
  end
  self:find(cell & flips.ID)
  return cell ~ flips.bits(letters)
end

---@param id integer
---@return dio.TilesetFile
function Catalog:tileset_of(id)
  return self:find(id).tileset
end

---A new table of a tile's properties, and its tileset's.
---@param id integer
---@return dio.Properties
function Catalog:properties(id)
  local shelf, tile = self:find(id)
  return forms.override(tile.like and self:properties(tile.like) or shelf.tileset.properties, tile.properties)
end

---How the picture of a tile of a collection is cut from its image.
---@param shelf dio.Shelf
---@param tile dio.TileFile
---@return dio.Cut
function Catalog.cut_of(shelf, tile)
  local area = check.type(tile.area or NONE, "area", "table")
  return {
    image = tile.image, color_key = shelf.cut.color_key, x = area[1], y = area[2], width = area[3], height = area[4],
  }
end

---Before it is fitted to the grid.
---@param id integer
---@return number width
---@return number height
function Catalog:picture_size(id)
  local shelf, tile = self:find(id)
  if tile.like then
    return self:picture_size(tile.like)
  elseif tile.image and not shelf.cut.image then
    local _, width, height = core.measure_cut(Catalog.cut_of(shelf, tile))
    return width, height
  end
  return check.number(shelf.cut.tile_width, "tile_width", 1), check.number(shelf.cut.tile_height, "tile_height", 1)
end

return Catalog
