-- The shape that toggles, choices, sliders, fields and bindings share: text at the left, and a value at the right.
local paint = require "diorama.ui.paint"
local rules = require "diorama.ui.rules"
local widgets = require "diorama.ui.widgets"

local control = {}

---Where the value goes. With no text, it has the whole width.
---@param node dio.Node
---@return number x
---@return number width
function control.slot(node)
  local inset = node.theme.inset
  local room = math.max(0, node.width - 2 * inset - (node.text and node.text_width + inset or 0))
  local width = node.text and math.min(node.slot_width, room) or room
  return node.x + node.width - inset - width, width
end

---@class dio.ControlKind : dio.WidgetKind
---@field measure_slot? fun(node: dio.Node): number By default, the theme's `control_width`.
---@field draw_slot fun(node: dio.Node, canvas: dio.Canvas, x: number, width: number)

---@param kind dio.ControlKind
---@return dio.WidgetKind
function control.define(kind)
  kind.first, kind.rules.text, kind.live.text, kind.rules.on_change = "text", rules.text, true, rules.callback

  function kind.takes_focus()
    return true
  end

  function kind.measure_width(node)
    local inset = node.theme.inset
    node.text_width = paint.width_of(node, node.text)
    node.slot_width = kind.measure_slot and kind.measure_slot(node) or node.theme.control_width
    return (node.text and node.text_width + 3 * inset or 0) + node.slot_width + 2 * inset
  end

  function kind.measure_height(node)
    return node.theme.control_height
  end

  function kind.draw(node, canvas)
    paint.control(node, canvas)
    paint.line(node, canvas, node.text, node.x + node.theme.inset, paint.ink(node))
    kind.draw_slot(node, canvas, control.slot(node))
  end

  return widgets.define(kind)
end

---The sunken ground of a value that is typed or pressed.
---@param node dio.Node
---@param canvas dio.Canvas
---@param x number
---@param width number
function control.draw_well(node, canvas, x, width)
  paint.surface(node.theme, canvas, "track", x, paint.line_top(node, node.y, node.height), width, node.theme.line)
end

return control
