local check = require "diorama.foundation.check"
local control = require "diorama.ui.kinds.control"
local nodes = require "diorama.ui.nodes"
local paint = require "diorama.ui.paint"
local rules = require "diorama.ui.rules"

local NONE = {}

local check_pair = rules.record("option setting", { rules.text, value = rules.anything })

---@param option any
---@param what string
local function check_option(option, what)
  if type(option) == "table" then
    check_pair(option, what)
    option = option[1]
  end
  if type(option) ~= "string" and type(option) ~= "number" then
    check.refuse(option, what, 'a string, a number or { "Text", value = ... }')
  end
end

---@param option any
---@return string|number|nil text
---@return any value
local function read_option(option)
  if type(option) ~= "table" then
    return option, option
  elseif option.value == nil then
    return option[1], option[1]
  end
  return option[1], option.value
end

---Which option has its value. A value that none has shows as the first.
---@param node dio.Node
---@return integer
local function position_of(node)
  for position, option in ipairs(node.options or NONE) do
    if select(2, read_option(option)) == node.value then
      return position
    end
  end
  return 1
end

---@param node dio.Node
---@param sign integer
local function step(node, sign)
  local options = node.options or NONE
  if options[1] then
    nodes.change(node, (select(2, read_option(options[(position_of(node) + sign - 1) % #options + 1]))))
  end
end

return control.define {
  name = "choice",
  required = { "options" },
  rules = { options = rules.list_of(check_option), value = rules.anything },
  live = { options = true, value = true },
  measure_slot = function(node)
    local widest = 0
    for _, option in ipairs(node.options or NONE) do
      widest = math.max(widest, paint.width_of(node, (read_option(option))))
    end
    return math.max(node.theme.control_width, widest + 2 * node.theme.line)
  end,
  poll = function(node) node.chosen = read_option((node.options or NONE)[position_of(node)]) end,
  accept = function(node) step(node, 1) end,
  command = function(node, command)
    if command == "left" or command == "right" then
      step(node, command == "left" and -1 or 1)
      return true
    end
  end,
  click = function(node, x)
    local left, width = control.slot(node)
    step(node, x >= left - node.theme.inset and x < left + width / 3 and -1 or 1)
  end,
  draw_slot = function(node, canvas, x, width)
    local color = node.page.focus == node and paint.accent(node) or node.theme.colors.muted
    paint.arrow(node, canvas, x, -1, color)
    paint.arrow(node, canvas, x + width, 1, color)
    paint.line(node, canvas, node.chosen, x + width // 2, paint.ink(node), "center")
  end,
}
