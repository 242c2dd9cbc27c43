-- A layer's tiles as a Lua level writes them: rows of text, or lists of ids.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local rows = {}

---@class dio.Rows
---@field cells dio.Cells
---@field columns integer
---@field rows integer
---@field trimmed? boolean Blank rows and columns at its edges may have been dropped.
---@field actors { column: integer, row: integer, fields: table }[] In the order of reading.

local LONGEST = 1 << 15

---@param row integer
---@param column integer
---@return string
function rows.place(row, column)
  return ("row %d, column %d (counting from 0)"):format(row, column)
end

---@param text string
---@param row integer
---@return integer
local function count_characters(text, row)
  local count, position = utf8.len(text)
  if not count then
    check.fail("%s is not UTF-8; save the file as UTF-8", rows.place(row, utf8.len(text, 1, position - 1) or 0))
  end
  return count --[[@as integer]]
end

---Without the blank lines around them, the indentation that they share, and blanks beyond the longest.
---@param text string
---@return string[]
local function lines_of(text)
  local lines, first, last, indent, width = {}, nil, 0, math.maxinteger, 0
  for line in (text:gsub("\r\n?", "\n") .. "\n"):gmatch("([^\n]*)\n") do
    lines[#lines + 1] = line
    local start = line:find("[^ \t]")
    if start then
      local blanks = line:reverse():find("[^ \t]") - 1
      first, last, indent = first or #lines, #lines, math.min(indent, start - 1)
      width = math.max(width, count_characters(line, last - first) - blanks)
    end
  end
  local kept = {}
  for position = first or 1, last do
    local line = lines[position]
    kept[#kept + 1] = line:sub(indent + 1, (utf8.offset(line, width + 1) or 0) - 1)
  end
  return kept
end

---Finds the first byte of each character that is an actor, and of some others.
---@param legend dio.Legend
---@return string? pattern
local function actor_pattern(legend)
  local starts = ""
  for character in pairs(legend.actors) do
    starts = starts .. character:sub(1, 1):gsub("%p", "%%%0")
  end
  return starts ~= "" and "()([" .. starts .. "][\128-\191]*)" or nil
end

---@param written dio.Rows
---@param row integer
---@param text string
---@param legend dio.Legend
---@param pattern string?
local function write_text(written, row, text, legend, pattern)
  local unknown = core.write_text(written.cells, row, text, legend.ids)
  if unknown then
    local character = text:match(utf8.charpattern, utf8.offset(text, unknown + 1))
    check.fail("%s is %s, which the legend does not have", rows.place(row, unknown),
      character == "\t" and "a tab" or core.describe(character))
  end
  if not pattern then
    return
  end
  local column, counted = 0, 1
  for start, character in text:gmatch(pattern) do
    local position = start --[[@as integer]]
    column, counted = column + utf8.len(text, counted, position - 1), position
    local fields = legend.actors[character]
    written.actors[#written.actors + 1] = fields and { column = column, row = row, fields = fields }
  end
end

---@param written dio.Rows
---@param row integer
---@param list any[]
---@param skipped integer
local function write_ids(written, row, list, skipped)
  local wrong = core.write_ids(written.cells, row, list, skipped, written.columns)
  if wrong then
    check.refuse(list[skipped + wrong + 1], rows.place(row, wrong), "a tile's id, or 0 for none")
  end
end

---@param written dio.Rows
---@param list any[]
---@param legend dio.Legend
local function write_rows(written, list, legend)
  local pattern = actor_pattern(legend)
  written.rows = check.number(#list, "the number of rows", 0, LONGEST) --[[@as integer]]
  for row = 0, #list - 1 do
    local line = list[row + 1]
    local is_text = type(line) == "string"
    if not is_text and type(line) ~= "table" then
      check.refuse(line, "row " .. row, "text or a list of ids")
    end
    local length = check.number(is_text and count_characters(line, row) or #line, "a row's length", 0, LONGEST)
    if row > 0 and length ~= written.columns then
      check.fail("%s: this row is %d long, and those before it are %d",
        rows.place(row, math.min(length, written.columns)), length, written.columns)
    end
    written.columns = length --[[@as integer]]
    if is_text then
      write_text(written, row, line, legend, pattern)
    else
      write_ids(written, row, line, 0)
    end
  end
end

---@param written dio.Rows
---@param list any[]
---@param columns any
local function write_flat(written, list, columns)
  if math.type(columns) ~= "integer" or columns < 1 then
    check.fail("one long list of ids needs the grid's columns; or give each row as a list of its own")
  elseif #list % columns ~= 0 then
    check.fail("it has %d ids, which do not fill rows of %d", #list, columns)
  end
  written.columns, written.rows = columns, #list // columns
  for row = 0, check.number(written.rows, "the number of rows", 0, LONGEST) - 1 do
    write_ids(written, row, list, row * columns)
  end
end

---@param tiles any
---@param legend dio.Legend
---@param columns any The grid's, if it gives them.
---@return dio.Rows
function rows.read(tiles, legend, columns)
  if core.is_cells(tiles) then
    -- The game may use them again.
    local left, top, width, height = core.cells_extent(tiles)
    return { cells = core.copy_cells(tiles), columns = left + width, rows = top + height, actors = {} }
  end
  local written = { cells = core.new_cells(), columns = 0, rows = 0, actors = {} }
  if type(tiles) == "string" then
    written.trimmed = tiles:find("[\r\n]") ~= nil
    write_rows(written, written.trimmed and lines_of(tiles) or { tiles }, legend)
  elseif type(tiles) ~= "table" then
    check.refuse(tiles, "tiles", "rows of text or lists of ids")
  elseif type(tiles[1]) == "number" then
    write_flat(written, tiles, columns)
  else
    write_rows(written, tiles, legend)
  end
  return written
end

return rows
