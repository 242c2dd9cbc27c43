-- Gives a map its tiles.
local Catalog = require "diorama.levels.catalog"
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local shapes = require "diorama.levels.shapes"
local survey = require "diorama.foundation.survey"

local tilesets = {}

local FITS = { none = true, stretch = true, contain = true }

---What the tiles of one picture size share: their size in the world, and their place in a cell.
---@param making dio.Making
---@param tileset dio.TilesetFile
---@param width number
---@param height number
---@return table
local function fitted(making, tileset, width, height)
  local fit, grid, offset = tileset.fit or "none", making.grid, check.type(tileset.offset or {}, "offset", "table")
  check.one_of(fit, "fit", FITS)
  local scale_x, scale_y, spare_x, spare_y = 1, 1, 0, 0
  if fit ~= "none" then
    scale_x, scale_y = grid.tile_width / width, grid.tile_height / height
  end
  if fit == "contain" then
    scale_x = math.min(scale_x, scale_y)
    scale_y, spare_x, spare_y = scale_x, grid.tile_width - width * scale_x, grid.tile_height - height * scale_x
  end
  return {
    size = fit == "stretch" and { grid.tile_width, grid.tile_height } or { width * scale_x, height * scale_y },
    offset = {
      check.number(offset[1] or 0, "offset") * scale_x + spare_x / 2,
      check.number(offset[2] or 0, "offset") * scale_y - spare_y / 2,
    },
    form = making.read_form(tileset.properties),
  }
end

---@param making dio.Making
---@param tile dio.TileFile
---@param width number
---@param height number
---@return dio.Outline[] outlines In shares of the picture.
local function outlines_of(making, tile, width, height)
  local outlines = {}
  for _, object in ipairs(faults.check_list(tile.shapes, "shapes")) do
    local box = not object.tile and shapes.box(object, making.catalog)
    local outline = box and shapes.outline(box)
    if box and outline then
      outlines[#outlines + 1] = shapes.map(outline, function(x, y)
        x, y = shapes.locate(box, x, y)
        return x / width, y / height
      end)
    end
  end
  return outlines
end

---@param shelf dio.Shelf
---@param tile dio.TileFile
---@return table[]
local function animation_of(shelf, tile)
  local steps = {}
  for position, step in ipairs(faults.check_list(tile.animation, "animation")) do
    local number = math.tointeger(check.number(step.tile, "an animation's tile"))
    if not (number and number >= 0 and number < shelf.count and (shelf.cut.image or shelf.tiles[number])) then
      check.fail("its animation shows tile %s, which the tileset does not have", step.tile)
    end
    steps[position] = { id = shelf.first_id + number, seconds = check.number(step.seconds, "seconds", 0) }
  end
  return steps
end

---@param making dio.Making
---@param shelf dio.Shelf
---@param id integer
---@param tile dio.TileFile
local function add_tile(making, shelf, id, tile)
  local width, height = making.catalog:picture_size(id)
  if not (shelf.cut.image or tile.like) then
    core.add_tiles(making.map, id, 1, Catalog.cut_of(shelf, tile), fitted(making, shelf.tileset, width, height))
  end
  core.detail_tile(making.map, id, {
    like = tile.like, color = tile.color, form = making.read_form(making.catalog:properties(id)),
    shapes = outlines_of(making, tile, width, height), animation = animation_of(shelf, tile),
  })
end

---@param making dio.Making
---@param shelf dio.Shelf
local function add_sheet(making, shelf)
  local cut = shelf.cut
  local shared = fitted(making, shelf.tileset, cut.tile_width, cut.tile_height)
  core.add_tiles(making.map, shelf.first_id, shelf.count, cut, shared)
end

---@param making dio.Making
function tilesets.add(making)
  for _, shelf in ipairs(making.catalog.shelves) do
    if shelf.cut.image then
      faults.at(shelf.place, add_sheet, making, shelf)
    end
    for number, tile in pairs(shelf.tiles) do
      -- An editor keeps what it knew of tiles that were cropped off an image.
      if number < shelf.count then
        local place = shelf.count == 1 and shelf.place or ("%s, tile %d"):format(shelf.place, number)
        survey.map_part(faults.at, place, add_tile, making, shelf, shelf.first_id + number, tile)
      end
    end
  end
end

return tilesets
