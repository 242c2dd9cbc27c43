local core = require "diorama.core"
local menus = require "diorama.ui.menus"
local pages = require "diorama.ui.pages"
local paint = require "diorama.ui.paint"
local rules = require "diorama.ui.rules"
local themes = require "diorama.ui.themes"
local widgets = require "diorama.ui.widgets"

---@param node dio.Node
local function accept(node)
  local page = node.page
  themes.play(node.theme, node.close and not node.on_press and "back" or "accept")
  if node.on_press then
    node.on_press(page.menu, page.user.player)
  end
  if node.open and page.menu:is_open() then
    local submenu = node.open
    if type(submenu) == "function" then
      submenu = submenu(page.menu, page.user.player)
    end
    widgets.blame(node.description, pages.describe, submenu)
    menus.open_from(page, submenu)
  elseif node.close then
    menus.close(page)
  end
end

---@param node dio.Node
local function start(node)
  node.icon_width, node.icon_height = 0, 0
  if node.icon then
    node.icon = themes.picture(node.icon)
    node.icon.style.border, node.icon.style.origin = nil, { 0, 0 }
    node.icon_width, node.icon_height = core.measure_image(node.icon.path, node.icon.style)
  end
end

---@param node dio.Node
---@return number
local function measure_width(node)
  local inset = node.theme.inset
  node.content_width = node.icon_width + (node.icon and node.text and inset or 0) + paint.width_of(node, node.text)
  node.slack = node.detail and 3 * inset or 4 * inset
  return node.content_width + (node.detail and 2 * inset + paint.width_of(node, node.detail) or 0) + 4 * inset
end

---The icon and the text are in the middle, or with a detail at the left.
---@param node dio.Node
---@param canvas dio.Canvas
local function draw(node, canvas)
  local inset = node.theme.inset
  local share = rules.ALIGNMENTS[node.align or (node.settings.detail and "left" or "center")]
  local x = node.x + inset + (node.width - 2 * inset - node.content_width) * share // 1
  paint.control(node, canvas)
  if node.icon then
    node.icon.style.alpha = node.is_disabled and 0.5 or nil
    canvas:image(node.icon.path, x, node.y + (node.height - node.icon_height) // 2, node.icon.style)
    x = x + node.icon_width + inset
  end
  paint.line(node, canvas, node.text, x, paint.ink(node))
  paint.line(node, canvas, node.detail, node.x + node.width - inset, paint.accent(node), "right")
end

return widgets.define {
  name = "button",
  first = "text",
  rules = {
    text = rules.text, detail = rules.text, icon = rules.picture, align = rules.align,
    on_press = rules.callback, close = rules.flag,
    open = function(value) return type(value) == "function" or pages.describe(value) end,
  },
  live = { text = true, detail = true },
  start = start,
  measure_width = measure_width,
  measure_height = function(node)
    return math.max(node.theme.control_height, node.icon_height + node.theme.inset // 3 * 2)
  end,
  takes_focus = function() return true end,
  accept = accept,
  draw = draw,
}
