local control = require "diorama.ui.kinds.control"
local nodes = require "diorama.ui.nodes"
local paint = require "diorama.ui.paint"
local rules = require "diorama.ui.rules"

---@param node dio.Node
---@return number
local function switch_height(node)
  return node.theme.line * 3 // 8 * 2
end

return control.define {
  name = "toggle",
  rules = { value = rules.flag },
  live = { value = true },
  measure_slot = function(node) return 2 * switch_height(node) end,
  accept = function(node) nodes.change(node, not node.value) end,
  command = function(node, command)
    -- Beside other widgets, left and right have to move the focus.
    local is_alone = not node.parent or node.parent.across.count == 1
    if is_alone and (command == "left" or command == "right") then
      nodes.change(node, not node.value)
      return true
    end
  end,
  draw_slot = function(node, canvas, x, width)
    local colors, height = node.theme.colors, switch_height(node)
    local left, top, knob = x + width - 2 * height, node.y + (node.height - height) // 2, math.max(0, height - 4)
    local roundness = node.theme.radius > 0 and 0.5 or 0
    local ground = node.value and paint.accent(node) or colors.track
    canvas:rectangle(left, top, 2 * height, height, ground, height * roundness)
    canvas:rectangle(left + 2 + (node.value and height or 0), top + 2, knob, knob,
      node.value and colors.track or colors.muted, knob * roundness)
  end,
}
