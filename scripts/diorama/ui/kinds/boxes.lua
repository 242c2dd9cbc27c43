-- The widgets that hold others.
local focus = require "diorama.ui.focus"
local paint = require "diorama.ui.paint"
local rules = require "diorama.ui.rules"
local scrolling = require "diorama.ui.scrolling"
local widgets = require "diorama.ui.widgets"

---@param node dio.Node
---@return boolean
local function holds_focusable(node)
  for _, child in ipairs(node.shown) do
    if focus.can_take(child) or child.children and holds_focusable(child) then
      return true
    end
  end
  return false
end

---One that overflows with nothing but text takes the focus itself, so that keys can scroll it.
---@param node dio.Node
---@return boolean
local function takes_focus(node)
  return node.overflow > 0 and not holds_focusable(node)
end

---@param node dio.Node
---@param canvas dio.Canvas
local function draw_children(node, canvas)
  local scrolls = node.overflow > 0
  if scrolls then
    scrolling.draw_bar(node, canvas)
    canvas:push()
    canvas:clip(node.x, node.y + node.padding, node.width, math.max(0, node.height - 2 * node.padding))
  end
  for _, child in ipairs(node.shown) do
    if child.y < node.y + node.height and child.y + child.height > node.y then
      paint.node(child, canvas)
    end
  end
  if scrolls then
    canvas:pop()
  end
end

---@param name string
---@param columns fun(node: dio.Node): integer
---@return dio.WidgetKind
local function define(name, columns)
  return widgets.define {
    name = name,
    rules = { gap = rules.length, padding = rules.length, align = rules.align },
    live = {},
    columns = columns,
    takes_focus = takes_focus,
    draw = draw_children,
    start = function(node)
      node.gap = node.gap or node.theme.gap
      node.padding = node.padding or name == "panel" and node.theme.padding or 0
    end,
  }
end

local function one() return 1 end

local boxes = {
  column = define("column", one),
  panel = define("panel", one),
  row = define("row", function(node) return #node.shown end),
  grid = define("grid", function(node) return math.floor(node.columns) end),
}

boxes.grid.rules.columns, boxes.grid.required = rules.count, { "columns" }

function boxes.panel.draw(node, canvas)
  local theme = node.theme
  local radius = theme.radius * 2
  if theme.skins.panel then
    paint.surface(theme, canvas, "panel", node.x, node.y, node.width, node.height)
  else
    canvas:rectangle(node.x, node.y, node.width, node.height, theme.colors.panel, radius)
    canvas:outline(node.x, node.y, node.width, node.height, theme.colors.edge, 1, radius)
  end
  draw_children(node, canvas)
end

return boxes
