-- The widgets that show something: text, a picture, the game's own drawing, or nothing.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local paint = require "diorama.ui.paint"
local rules = require "diorama.ui.rules"
local themes = require "diorama.ui.themes"
local widgets = require "diorama.ui.widgets"

local basics = {}

local function zero() return 0 end

---@param node dio.Node
---@return number?
local function wrap_width(node)
  return node.width < node.text_width and math.max(1, node.width) or nil
end

basics.label = widgets.define {
  name = "label",
  first = "text",
  rules = { text = rules.text, color = rules.color, align = rules.align, font = rules.string, size = rules.font_size },
  live = { text = true, color = true },
  update = function(node)
    node.text_width = paint.width_of(node, node.text)
    node.slack = node.text_width
  end,
  measure_width = function(node) return node.text_width end,
  measure_height = function(node)
    node.text_height = select(2, core.measure_text(node.text or "", paint.style(node, nil, nil, wrap_width(node))))
    return node.text_height
  end,
  draw = function(node, canvas)
    local align = node.align or node.parent and node.parent.align or "left"
    local style = paint.style(node, node.color or paint.ink(node), align, wrap_width(node))
    canvas:text(node.text or "", node.x + node.width * rules.ALIGNMENTS[align],
      node.y + (node.height - math.ceil(node.text_height)) // 2, style)
  end,
}
widgets.text_kind = basics.label

local TOP_LEFT = { 0, 0 }

---With one side given, a picture keeps its shape.
---@param node dio.Node
local function update_image(node)
  local style, given = node.style, node.settings
  style.frame, style.animation, style.color, style.time = node.frame, node.animation, node.color, nil
  style.width, style.height, style.scale = nil, nil, node.scale
  local width, height = 0, 0
  if node.path then
    width, height = core.measure_image(node.path, style)
  end
  local scale = given.width and given.width / math.max(1, width) or given.height and given.height / math.max(1, height)
  node.picture_width, node.picture_height, style.scale = width * (scale or 1), height * (scale or 1), nil
end

basics.image = widgets.define {
  name = "image",
  first = "path",
  required = { "path" },
  is_rigid = true,
  rules = {
    path = rules.string, frame = rules.text, animation = rules.string, tile = rules.anything, scale = rules.length,
    color = rules.color,
  },
  live = { path = true, frame = true, animation = true, color = true },
  start = function(node) node.style = { tile = node.tile, origin = TOP_LEFT } end,
  update = update_image,
  measure_width = function(node) return node.picture_width end,
  measure_height = function(node) return node.picture_height end,
  draw = function(node, canvas)
    local style = node.style
    style.width, style.height, style.alpha = node.wanted_width, node.wanted_height, node.is_disabled and 0.5 or nil
    style.time = node.animation and node.page.age / current.settings.tick_rate
    if node.path then
      local x, y = node.x + (node.width - style.width) // 2, node.y + (node.height - style.height) // 2
      canvas:image(node.path, x, y, style)
    end
  end,
}

basics.space = widgets.define {
  name = "space",
  rules = {},
  live = {},
  is_rigid = true,
  measure_width = function(node) return node.grow and 0 or node.theme.inset end,
  measure_height = function(node) return node.grow and 0 or node.theme.inset end,
  draw = rules.anything,
}

basics.custom = widgets.define {
  name = "custom",
  required = { "draw" },
  rules = { draw = rules.callback, on_press = rules.callback },
  live = {},
  measure_width = zero,
  measure_height = function(node) return node.theme.control_height end,
  takes_focus = function(node) return node.on_press ~= nil end,
  accept = function(node)
    themes.play(node.theme, "accept")
    node.on_press(node.page.menu, node.page.user.player)
  end,
  draw = function(node, canvas)
    paint.custom(canvas, node.x, node.y, node.draw, node.width, node.height, node.page.focus == node)
  end,
}

return basics
