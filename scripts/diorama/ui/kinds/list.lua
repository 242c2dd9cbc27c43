-- Rows of one height. Only those in sight are ever asked about, so its cost does not depend on its length.
local nodes = require "diorama.ui.nodes"
local paint = require "diorama.ui.paint"
local rules = require "diorama.ui.rules"
local scrolling = require "diorama.ui.scrolling"
local themes = require "diorama.ui.themes"
local widgets = require "diorama.ui.widgets"

local DEFAULT_ROWS = 6
local NONE = {}
local ONE_COLUMN = { NONE }

local check_column = rules.record("column setting", { width = rules.length, align = rules.align, color = rules.color })

---@param node dio.Node
---@return integer? index Nil if it is empty.
local function selection(node)
  return node.count > 0 and math.max(1, math.min(node.count, math.floor(node.value or 1))) or nil
end

---@param node dio.Node
---@param index integer
---@return number
local function top_of(node, index)
  return node.y + (index - 1) * node.row_height - node.scroll
end

---@param node dio.Node
---@param y number
---@return integer?
local function index_at(node, y)
  local index = math.floor((y - node.y + node.scroll) / node.row_height) + 1
  return index >= 1 and index <= node.count and index or nil
end

---@param item any
---@return any ...
local function default_cells(item)
  if type(item) == "table" then
    return table.unpack(item)
  end
  return item
end

---@param node dio.Node
---@param row table
---@param ... any
local function keep_cells(node, row, ...)
  for column = 1, #node.columns do
    local cell = select(column, ...)
    if cell ~= row[column] and cell ~= nil then
      nodes.attempt(node, rules.text, cell, "a cell")
    end
    row[column] = cell
  end
end

---Reads the rows that are in sight.
---@param node dio.Node
local function read_rows(node)
  local items = node.items or NONE
  node.count = #items
  scrolling.set_overflow(node, node.height > 0 and node.count * node.row_height - node.height or 0)
  local selected = selection(node)
  if selected and selected ~= node.revealed and node.height > 0 then
    scrolling.show(node, top_of(node, selected), node.row_height)
    node.revealed = selected
  end
  node.first = math.floor(node.scroll / node.row_height) + 1
  node.last = math.min(node.count, math.ceil((node.scroll + node.height) / node.row_height))
  for index = node.first, node.last do
    local row = node.kept[index - node.first + 1] or {}
    node.kept[index - node.first + 1], row.item = row, items[index]
    if not node.draw then
      keep_cells(node, row, (node.cells or default_cells)(row.item, index))
    end
  end
end

---@param node dio.Node
---@param index integer
local function choose(node, index)
  node.revealed, node.page.hovered = nil, nil
  nodes.change(node, math.max(1, math.min(node.count, index)))
end

---Up from the first row, and down from the last, are left to move the focus.
---@param node dio.Node
---@param command string
---@return boolean
local function move(node, command)
  local from, page = selection(node), math.max(1, math.floor(node.height / node.row_height))
  local to = from and (command == "up" and from > 1 and from - 1 or command == "down" and from < node.count and from + 1
    or command == "page_up" and from - page or command == "page_down" and from + page
    or command == "first" and 1 or command == "last" and node.count)
  if to then
    choose(node, to)
  end
  return to and true or false
end

---@param node dio.Node
local function accept(node)
  local index = selection(node)
  if index and node.on_press then
    themes.play(node.theme, "accept")
    nodes.tell(node, "on_press", node.items[index])
  end
end

---@param node dio.Node
---@return number
local function row_width(node)
  return node.width - (node.overflow > 0 and scrolling.gutter(node) or 0)
end

---@param node dio.Node
---@param canvas dio.Canvas
local function draw_selection(node, canvas)
  local theme, page, width, selected = node.theme, node.page, row_width(node), selection(node)
  local hovered = page.hovered == node and node.hover_y and index_at(node, node.hover_y)
  if hovered and hovered ~= selected then
    canvas:rectangle(node.x, top_of(node, hovered), width, node.row_height, theme.colors.control, theme.radius)
  end
  if selected and selected >= node.first and selected <= node.last then
    local top, is_focused = top_of(node, selected), page.focus == node
    local name = is_focused and "focused" or "control"
    if not paint.surface(theme, canvas, name, node.x, top, width, node.row_height) and is_focused then
      canvas:outline(node.x, top, width, node.row_height, paint.accent(node), 1, theme.radius)
    end
  end
end

---Columns with no width share what the others leave. Each is clipped once, for all its rows.
---@param node dio.Node
---@param canvas dio.Canvas
local function draw_cells(node, canvas)
  local inset, selected = node.theme.inset, selection(node)
  local shared = math.max(0, row_width(node) - node.fixed_width) // math.max(1, node.shared_columns)
  local x = node.x + inset
  for position, column in ipairs(node.columns) do
    local width = column.width or shared
    canvas:push()
    canvas:clip(x, node.y, width, node.height)
    for index = node.first, node.last do
      local cell = node.kept[index - node.first + 1][position]
      local color = not node.is_disabled and (column.color or index ~= selected and node.theme.colors.text)
      if cell then
        canvas:text(cell, x + width * rules.ALIGNMENTS[column.align or "left"],
          paint.line_top(node, top_of(node, index), node.row_height),
          paint.style(node, color or paint.ink(node), column.align))
      end
    end
    canvas:pop()
    x = x + width + inset
  end
end

---@param node dio.Node
---@param canvas dio.Canvas
local function draw(node, canvas)
  local width = math.max(0, row_width(node))
  paint.surface(node.theme, canvas, "track", node.x, node.y, width, node.height)
  scrolling.draw_bar(node, canvas)
  canvas:push()
  canvas:clip(node.x, node.y, width, node.height)
  draw_selection(node, canvas)
  if node.count == 0 then
    paint.line(node, canvas, node.empty, node.x + node.width // 2, node.theme.colors.muted, "center")
  elseif node.draw then
    for index = node.first, node.last do
      paint.custom(canvas, node.x, top_of(node, index), node.draw, node.kept[index - node.first + 1].item, index,
        width, node.row_height, index == selection(node))
    end
  else
    draw_cells(node, canvas)
  end
  canvas:pop()
end

---@param node dio.Node
local function start(node)
  local theme = node.theme
  node.columns, node.kept, node.count = node.columns or ONE_COLUMN, {}, 0
  node.row_height = math.max(1, node.row_height or theme.line + theme.line // 8 * 2)
  node.fixed_width, node.shared_columns = theme.inset, 0
  for _, column in ipairs(node.columns) do
    node.fixed_width = node.fixed_width + (column.width or 0) + theme.inset
    node.shared_columns = node.shared_columns + (column.width and 0 or 1)
  end
end

return widgets.define {
  name = "list",
  required = { "items" },
  can_shrink = true,
  rules = {
    items = rules.table, value = rules.number, rows = rules.count, row_height = rules.length, empty = rules.text,
    columns = rules.list_of(check_column),
    cells = rules.callback, draw = rules.callback, on_change = rules.callback, on_press = rules.callback,
  },
  live = { items = true, value = true, empty = true },
  start = start,
  poll = read_rows,
  placed = read_rows,
  measure_width = function(node)
    return node.fixed_width + node.shared_columns * node.theme.control_width + scrolling.gutter(node)
  end,
  measure_height = function(node) return (node.rows or DEFAULT_ROWS) * node.row_height end,
  takes_focus = function(node) return node.count > 0 end,
  command = move,
  accept = accept,
  hover = function(node, _, y) node.hover_y = y end,
  drag = function(node, _, y, is_first)
    node.grabbed_index = is_first and index_at(node, y) or not is_first and node.grabbed_index
  end,
  click = function(node, _, y)
    local index = index_at(node, y)
    if index and index == node.grabbed_index then
      choose(node, index)
      accept(node)
    end
  end,
  draw = draw,
}
