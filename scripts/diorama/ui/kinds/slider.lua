local check = require "diorama.foundation.check"
local control = require "diorama.ui.kinds.control"
local nodes = require "diorama.ui.nodes"
local paint = require "diorama.ui.paint"
local rules = require "diorama.ui.rules"

local DEFAULT_STEPS = 20

---@param node dio.Node
---@param value number
---@return string|number
local function caption_for(node, value)
  if node.format then
    local caption = node.format(value)
    nodes.attempt(node, rules.text, caption, "what format gives")
    return caption
  end
  return node.min == 0 and node.max == 1 and ("%.0f%%"):format(value * 100) or ("%.6g"):format(value)
end

---@param node dio.Node
---@return number
local function value_of(node)
  return math.max(node.min, math.min(node.max, node.value or node.min))
end

---Sets it to a whole number of steps from its least. With an integer `min` and `step`, that is an integer.
---@param node dio.Node
---@param steps integer
local function set_steps(node, steps)
  local value = node.min + steps * node.step
  if math.type(value) == "float" then
    value = tonumber(("%.12f"):format(value)) --[[@as number]] -- Three tenths, and not a hair more.
  end
  nodes.change(node, math.max(node.min, math.min(node.max, value)))
end

---@param node dio.Node
---@return number x Of the knob's middle, at the least value.
---@return number length Of its travel.
local function measure_track(node)
  local x, width = control.slot(node)
  local knob = node.theme.line // 3
  return x + knob, math.max(1, width - node.caption_width - node.theme.inset - 2 * knob)
end

---@param node dio.Node
---@param x number
---@param _ number
---@param is_first boolean
local function drag(node, x, _, is_first)
  local left, length = measure_track(node)
  if is_first then
    node.is_dragged = x >= left - node.theme.line and x <= left + length + node.theme.inset
  end
  if node.is_dragged then
    local steps = (x - left) / length * (node.max - node.min) / node.step
    set_steps(node, x >= left + length and math.ceil(steps) or math.floor(steps + 0.5))
  end
end

---@param node dio.Node
---@param command string
---@return boolean?
local function nudge(node, command)
  local steps = (value_of(node) - node.min) / node.step
  if command == "left" then
    set_steps(node, math.ceil(steps - 1e-6) - 1)
  elseif command == "right" then
    set_steps(node, math.floor(steps + 1e-6) + 1)
  end
  return command == "left" or command == "right"
end

---@param node dio.Node
---@param canvas dio.Canvas
---@param x number
---@param width number
local function draw_slot(node, canvas, x, width)
  local theme, left, length = node.theme, measure_track(node)
  local knob, thickness = theme.line // 3, math.max(2, theme.line // 7 * 2)
  local middle, roundness = node.y + node.height // 2, theme.radius > 0 and 1 or 0
  local at = left + length * (value_of(node) - node.min) // (node.max - node.min)
  local top, radius = middle - thickness / 2, roundness * thickness / 2
  canvas:rectangle(x, top, length + 2 * knob, thickness, theme.colors.track, radius)
  canvas:rectangle(x, top, at - x, thickness, paint.accent(node), radius)
  canvas:rectangle(at - knob, middle - knob, 2 * knob, 2 * knob, paint.ink(node), roundness * knob)
  paint.line(node, canvas, node.caption, x + width, paint.ink(node), "right")
end

return control.define {
  name = "slider",
  rules = {
    value = rules.number, min = rules.number, max = rules.number, format = rules.callback,
    step = check.rule(check.number, 1e-9),
  },
  live = { value = true },
  check = function(settings)
    if (settings.min or 0) >= (settings.max or 1) then
      check.fail("a slider's min must be less than its max, got %s and %s", settings.min or 0, settings.max or 1)
    end
  end,
  start = function(node)
    node.min, node.max = node.min or 0, node.max or 1
    node.step = node.step or (node.max - node.min) / DEFAULT_STEPS
  end,
  poll = function(node)
    local value = value_of(node)
    if value ~= node.captioned then
      node.caption, node.captioned = caption_for(node, value), value
    end
  end,
  measure_slot = function(node)
    local widest = paint.width_of(node, "100%")
    for steps = 0, 2 do
      local sample = steps == 2 and node.max or math.min(node.max, node.min + steps * node.step)
      widest = math.max(widest, paint.width_of(node, caption_for(node, sample)))
    end
    node.caption_width = widest
    return math.max(node.theme.control_width, widest + node.theme.control_width // 2)
  end,
  command = nudge,
  drag = drag,
  draw_slot = draw_slot,
}
