-- Sorts the tiles of one LDtk layer into planes, each of cells or of objects, that draw as the layer does.
-- LDtk may stack tiles in a cell, put them off the grid or fade them, and a cell holds one whole tile.
local core = require "diorama.core"

---@class dio.LdtkPlanes
---@field grid dio.GridFile
---@field levels table<integer, dio.Cells|dio.DrawnObject[]> From the back: the odd ones are cells, the even objects.
---@field tops table<integer, integer> The frontmost plane that has a picture over each cell.
local Planes = {}
Planes.__index = Planes

---Whatever is stacked deeper is an object.
Planes.MOST = 16

---@param grid dio.GridFile
---@return dio.LdtkPlanes
function Planes.new(grid)
  return setmetatable({ grid = grid, levels = {}, tops = {} }, Planes)
end

---Finds the rearmost plane of the right kind that is over all that a picture overlaps, and claims it.
---@param x number
---@param y number
---@param width number
---@param height number
---@param fits_cell boolean
---@return integer
function Planes:claim(x, y, width, height, fits_cell)
  local grid, tops, top = self.grid, self.tops, 0
  local side, columns = grid.tile_width, grid.columns
  local left, right = math.max(0, math.floor(x / side)), math.min(columns, math.ceil((x + width) / side)) - 1
  local first, last = math.max(0, math.floor(y / side)), math.min(grid.rows, math.ceil((y + height) / side)) - 1
  for row = first, last do
    for cell = row * columns + left, row * columns + right do
      top = math.max(top, tops[cell] or 0)
    end
  end
  -- Objects keep their order within a plane, and cells do not.
  local plane = math.min(fits_cell and top + 1 + top % 2 or math.max(2, top + top % 2), Planes.MOST)
  for row = first, last do
    for cell = row * columns + left, row * columns + right do
      tops[cell] = plane
    end
  end
  return plane
end

---Adds a tile in front of all the earlier ones.
---@param id integer With its flips.
---@param x number Of its top left.
---@param y number
---@param width integer
---@param height integer
---@param opacity number
function Planes:add(id, x, y, width, height, opacity)
  local grid = self.grid
  local column, row = math.tointeger(x / grid.tile_width), math.tointeger((y + height) / grid.tile_height - 1)
  local in_cell = column and row and column >= 0 and column < grid.columns and row >= 0 and row < grid.rows
  local number = self:claim(x, y, width, height, opacity == 1 and in_cell or false)
  local plane = self.levels[number] or (number % 2 == 1 and core.new_cells() or {})
  self.levels[number] = plane
  if type(plane) == "table" then
    plane[#plane + 1] = { shape = "tile", tile = id, x = x, y = y, width = width, height = height, opacity = opacity }
  else
    core.set_cell(plane, column --[[@as integer]], row --[[@as integer]], id)
  end
end

return Planes
