-- Shows the control of an action, and takes the next press as its new one. It listens while it is its page's captor.
local bindings = require "diorama.input.bindings"
local check = require "diorama.foundation.check"
local control = require "diorama.ui.kinds.control"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local names = require "diorama.input.names"
local nodes = require "diorama.ui.nodes"
local paint = require "diorama.ui.paint"
local rebinding = require "diorama.input.rebinding"
local records = require "diorama.input.records"
local rules = require "diorama.ui.rules"
local themes = require "diorama.ui.themes"

---Any of a pad's buttons may be wanted, so waiting is how a pad cancels.
local SECONDS_TO_LISTEN = 5

---@param node dio.Node
local function start(node)
  local binding = check.one_of(node.action, "action", node.page.user.first_bindings)
  if binding.sources[1] and binding.sources[1].pair and not node.direction then
    check.fail('%s is a pair of axes; give each of its bindings a direction, as in direction = "up"',
      core.describe(node.action))
  end
  node.is_claimed = true
end

---With no button there, it shows the stick that does the job.
---@param node dio.Node
---@return string
local function name_of_control(node)
  local bound = node.page.user.bindings
  local _, present = rebinding.find(bound, node.action, node.on_pad, node.direction)
  local first = bound[node.action].sources[bindings.first_on(bound[node.action], node.on_pad)]
  return present and names.of(present) or first and first.is_stick and names.of_binding(bound[node.action], true)
    or node.theme.words.unbound
end

---@param node dio.Node
local function poll(node)
  local page = node.page
  if page.captor == node and page.age >= node.deadline then
    page.captor = nil
    themes.play(node.theme, "back")
  elseif page.captor ~= node then
    node.on_pad = node.device == "pad" or not node.device and records.of(page.user.input).uses_pad
  end
  node.caption = page.captor == node and node.request or name_of_control(node)
end

---@param node dio.Node
---@param request string
local function listen(node, request)
  local page = node.page
  page.captor, node.request, node.deadline = node, request, page.age + SECONDS_TO_LISTEN * current.settings.tick_rate
end

---@param node dio.Node
---@param wanted string
local function rebind(node, wanted)
  local seat = node.page.user
  local position, old = rebinding.find(seat.bindings, node.action, node.on_pad, node.direction)
  local others = (wanted == old or node.conflict == "allow") and {} or rebinding.uses_of(seat.bindings, wanted)
  if others[1] and node.conflict == "refuse" then
    themes.play(node.theme, "refuse")
    return listen(node, node.theme.words.in_use)
  end
  node.page.captor = nil
  themes.play(node.theme, "accept")
  local own = { action = node.action, position = position, direction = node.direction }
  seat.player:bind(node.action, rebinding.with(seat.bindings, own, wanted))
  -- From the last, since a place that is emptied moves those after it.
  for other = #others, 1, -1 do
    seat.player:bind(others[other].action, rebinding.with(seat.bindings, others[other], old))
  end
  nodes.tell(node, "on_change", wanted)
end

---Escape cancels, and so does a press on the other kind of device.
---@param node dio.Node
---@param press dio.Press
---@return dio.Captured
local function capture(node, press)
  local pressed = press.control
  if pressed and not bindings.is_stick(pressed) then
    if pressed == "escape" or bindings.is_on_pad(pressed) ~= node.on_pad then
      node.page.captor = nil
      themes.play(node.theme, "back")
    else
      rebind(node, pressed)
    end
  end
  return "taken"
end

---@param node dio.Node
---@param canvas dio.Canvas
---@param x number
---@param width number
local function draw_slot(node, canvas, x, width)
  local theme, is_listening = node.theme, node.page.captor == node
  control.draw_well(node, canvas, x, width)
  local color = is_listening and theme.colors.accent or paint.ink(node)
  paint.line(node, canvas, node.caption, x + width // 2, color, "center")
  if is_listening then
    local left = (node.deadline - node.page.age) / (SECONDS_TO_LISTEN * current.settings.tick_rate)
    canvas:rectangle(x + theme.radius, paint.line_top(node, node.y, node.height) + theme.line - 1,
      math.max(0, (width - 2 * theme.radius) * left), 1, theme.colors.accent)
  end
end

return control.define {
  name = "binding",
  required = { "action" },
  rules = {
    action = rules.string, direction = rules.word(table.unpack(bindings.DIRECTIONS)),
    device = rules.word("keyboard", "pad"), conflict = rules.word("swap", "refuse", "allow"),
  },
  live = {},
  start = start,
  poll = poll,
  accept = function(node)
    themes.play(node.theme, "accept")
    listen(node, node.theme.words[node.on_pad and "press_button" or "press_key"])
  end,
  capture = capture,
  draw_slot = draw_slot,
}
