-- Reads a level's cells, and counts them: a few compressed bytes can stand for a layer of any size.
local core = require "diorama.core"

---@class dio.Allowance
---@field read integer
---@field kept integer
---@field layers integer
---@field groups integer
local Allowance = {}
Allowance.__index = Allowance

Allowance.LONGEST_SIDE = 1 << 15
Allowance.FARTHEST_CELL = 1 << 20
Allowance.LONGEST_TILE = 1 << 14

local MOST_IN_LAYER, MOST_READ, MOST_KEPT, MOST_LAYERS = 1 << 26, 1 << 30, 1 << 28, 1024

---@return dio.Allowance
function Allowance.new()
  return setmetatable({ read = 0, kept = 0, layers = 0, groups = 0 }, Allowance)
end

---@param record dio.Record
function Allowance:count_layer(record)
  self.layers = self.layers + 1
  if self.layers > MOST_LAYERS then
    record:fail("is one layer too many, expected at most %d", MOST_LAYERS)
  end
end

---Each has its own copy of all the properties that it inherits.
---@param record dio.Record
function Allowance:count_group(record)
  self.groups = self.groups + 1
  if self.groups > MOST_LAYERS then
    record:fail("is one group too many, expected at most %d", MOST_LAYERS)
  end
end

---@param record dio.Record
---@param columns integer
---@param rows integer
function Allowance.check_size(record, columns, rows)
  if columns * rows > MOST_IN_LAYER then
    record:fail("is %d x %d cells, expected at most %d in all (8192 x 8192)", columns, rows, MOST_IN_LAYER)
  end
end

---@class dio.CellText
---@field text string
---@field encoding string "csv", "base64", or the compression within base64.
---@field column integer
---@field row integer
---@field columns integer
---@field rows integer
---@field added? integer To every id but 0.
---@field highest? integer Of the ids as they are written.

---@param record dio.Record
---@param cells dio.Cells
---@param data dio.CellText
function Allowance:read_cells(record, cells, data)
  Allowance.check_size(record, data.columns, data.rows)
  self.read = self.read + data.columns * data.rows
  if self.read > MOST_READ then
    record:fail("the level's layers have more than %d cells in all", MOST_READ)
  end
  local kept, message = core.read_cells(cells, data.text, data.encoding, data.column, data.row, data.columns,
    data.rows, data.added or 0, data.highest or 0xffffffff)
  self.kept = self.kept + (kept or record:fail("%s", message))
  if self.kept > MOST_KEPT then
    record:fail("the level's tiles are spread over more than %d cells in all", MOST_KEPT)
  end
end

return Allowance
