-- What the widgets share of measuring and drawing. None of it makes garbage.
local core = require "diorama.core"

local paint = {}

local style = {}

---The style of a widget's text. It is good until the next call.
---@param node dio.Node
---@param color dio.Color?
---@param align string?
---@param width number? Lines wrap to this.
---@return table
function paint.style(node, color, align, width)
  local theme = node.theme
  style.font, style.size = node.font or theme.font, node.size or not node.font and theme.size or nil
  style.color, style.align, style.width = color, align, width
  return style
end

---@param node dio.Node
---@param text string|number|nil
---@return number
function paint.width_of(node, text)
  return text and math.ceil((core.measure_text(text, paint.style(node)))) or 0
end

---The top of a line of text that is midway down a span.
---@param node dio.Node
---@param top number
---@param height number
---@return number
function paint.line_top(node, top, height)
  return top + (height - node.theme.line) // 2
end

---One line, midway down the widget.
---@param node dio.Node
---@param canvas dio.Canvas
---@param text string|number|nil
---@param x number
---@param color dio.Color
---@param align string?
function paint.line(node, canvas, text, x, color, align)
  if text then
    canvas:text(text, x, paint.line_top(node, node.y, node.height), paint.style(node, color, align))
  end
end

---@param node dio.Node
---@return dio.Color
function paint.ink(node)
  local colors = node.theme.colors
  return node.is_disabled and colors.muted or node.page.focus == node and colors.focused_text or colors.text
end

---@param node dio.Node
---@return dio.Color
function paint.accent(node)
  return node.is_disabled and node.theme.colors.muted or node.theme.colors.accent
end

---The theme's nine-slice of a name, or else a box in its colour of that name. Says whether it was a nine-slice.
---@param theme dio.Theme
---@param canvas dio.Canvas
---@param name string
---@param x number
---@param y number
---@param width number
---@param height number
---@return boolean
function paint.surface(theme, canvas, name, x, y, width, height)
  local skin = theme.skins[name]
  width, height = math.max(0, width), math.max(0, height)
  if skin then
    canvas:nine_slice(skin.path, x, y, width, height, skin.style)
  else
    canvas:rectangle(x, y, width, height, theme.colors[name], theme.radius)
  end
  return skin ~= nil
end

---For each state, the skins to try before a plain box.
local SKINS = {
  control = { "control" }, disabled = { "disabled", "control" },
  focused = { "focused", "control" }, pressed = { "pressed", "focused", "control" },
}

---@param node dio.Node
---@return "control"|"disabled"|"focused"|"pressed"
local function state_of(node)
  local page = node.page
  if node.is_disabled then
    return "disabled"
  elseif page.pressed == node then
    return "pressed"
  end
  return page.focus == node and "focused" or "control"
end

---The ground of a button, or of any other control. The focus has an outline, unless a skin of its own shows it.
---@param node dio.Node
---@param canvas dio.Canvas
function paint.control(node, canvas)
  local theme, state = node.theme, state_of(node)
  local name = state == "disabled" and "control" or state
  for _, skin in ipairs(SKINS[state]) do
    if theme.skins[skin] then
      name = skin
      break
    end
  end
  local is_skin = paint.surface(theme, canvas, name, node.x, node.y, node.width, node.height)
  if node.page.focus == node and not (is_skin and (name == "focused" or name == "pressed")) then
    paint.ring(node, canvas)
  end
end

---@param node dio.Node
---@param canvas dio.Canvas
function paint.ring(node, canvas)
  local thickness = math.max(1, node.theme.line // 12)
  canvas:outline(node.x, node.y, node.width, node.height, paint.accent(node), thickness, node.theme.radius)
end

local corners = {}

---@param node dio.Node
---@param canvas dio.Canvas
---@param x number Of its tip.
---@param sign integer 1 points right.
---@param color dio.Color
function paint.arrow(node, canvas, x, sign, color)
  local reach, middle = node.theme.line // 4 + 1, node.y + node.height / 2
  corners[1], corners[2] = x, middle
  corners[3], corners[4] = x - sign * reach, middle - reach
  corners[5], corners[6] = x - sign * reach, middle + reach
  canvas:polygon(corners, color)
end

---A clip ends a batch, so only a widget that was given less than it needs has one.
---@param node dio.Node
---@param canvas dio.Canvas
function paint.node(node, canvas)
  local is_clipped = node.width < node.needed_width or node.height < node.needed_height
  if is_clipped then
    canvas:push()
    canvas:clip(node.x, node.y, node.width, node.height)
  end
  node.kind.draw(node, canvas)
  if is_clipped then
    canvas:pop()
  end
end

---Calls a game's own `draw` with the canvas's origin moved.
---@param canvas dio.Canvas
---@param x number
---@param y number
---@param draw function
---@param ... any
function paint.custom(canvas, x, y, draw, ...)
  canvas:push(x, y)
  draw(canvas, ...)
  canvas:pop()
end

return paint
