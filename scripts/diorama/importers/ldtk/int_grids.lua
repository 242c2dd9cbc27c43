-- An IntGrid's values: unseen cells where the level's grid can hold them, and otherwise rectangles.
local Allowance = require "diorama.importers.allowance"
local core = require "diorama.core"

local int_grids = {}

local MOST_RECTANGLES = 1 << 20

---Joins cells of one value along each row, and then rows that are alike.
---@param instance dio.Record
---@param cells dio.Cells
---@param tileset dio.TilesetFile
---@param side integer
---@return dio.DrawnObject[]
local function rectangles_of(instance, cells, tileset, side)
  local left, top, columns, rows = core.cells_extent(cells)
  local rectangles, above = {}, {}
  for row = top, top + rows - 1 do
    local started, start, id = {}, left, core.get_cell(cells, left, row)
    for column = left + 1, left + columns do
      local next_id = core.get_cell(cells, column, row)
      if next_id ~= id and id ~= 0 then
        local tile = tileset.tiles[id - tileset.first_id]
          or instance:fail("column %d, row %d has a value that its layer does not", start, row)
        local rectangle, width = above[start], (column - start) * side
        if not (rectangle and rectangle.width == width and rectangle.properties == tile.properties) then
          rectangle = { name = tile.class, shape = "rectangle", x = start * side, y = row * side, width = width,
            height = 0, properties = tile.properties }
          rectangles[#rectangles + 1] = rectangle
        end
        rectangle.height, started[start] = rectangle.height + side, rectangle
      end
      start, id = next_id ~= id and column or start, next_id
    end
    above = started
    if #rectangles > MOST_RECTANGLES then
      instance:fail("its grid is not the level's, and its values make more than %d rectangles", MOST_RECTANGLES)
    end
  end
  return rectangles
end

---@param reading dio.LdtkReading
---@param instance dio.Record
---@param layer dio.LayerFile
function int_grids.fill(reading, instance, layer)
  local tileset, highest = reading.tilesets:of_values(instance:integer("layerDefUid"))
  local cells, side, text = core.new_cells(), instance:integer("__gridSize"), instance.values.intGridCsv
  reading.allowance:read_cells(instance, cells, {
    text = type(text) == "string" and text or instance:refuse("intGridCsv", "a list of numbers"),
    encoding = "csv", column = 0, row = 0, columns = instance:integer("__cWid", nil, 1, Allowance.LONGEST_SIDE),
    rows = instance:integer("__cHei", nil, 1, Allowance.LONGEST_SIDE), added = tileset.first_id - 1, highest = highest,
  })
  if side == reading.grid.tile_width then
    layer.tiles = cells
  else
    layer.objects = rectangles_of(instance, cells, tileset, side)
  end
end

return int_grids
