-- One line of text. It is being edited while it is its page's captor.
local control = require "diorama.ui.kinds.control"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local keyboard = require "diorama.ui.kinds.keyboard"
local nodes = require "diorama.ui.nodes"
local paint = require "diorama.ui.paint"
local rules = require "diorama.ui.rules"
local themes = require "diorama.ui.themes"

local DEFAULT_LENGTH = 32

---@param node dio.Node
---@return string
local function text_of(node)
  return node.value or ""
end

---@param node dio.Node
---@param offset integer In bytes.
local function set_caret(node, offset)
  node.caret, node.caret_moved_at = offset, node.page.age
end

---@param text string
---@return integer
local function count_characters(text)
  return select(2, text:gsub("[^\128-\191]", ""))
end

---@param node dio.Node
---@param first integer Bytes to keep before what is cut.
---@param last integer
---@param insert string
local function splice(node, first, last, insert)
  local text = text_of(node)
  set_caret(node, first + #insert)
  if first ~= last or insert ~= "" then
    nodes.change(node, text:sub(1, first) .. insert .. text:sub(last + 1))
  end
end

---Control characters, and bytes that are not UTF-8, are left out.
---@param node dio.Node
---@param typed string
local function type_text(node, typed)
  local is_full = false
  for character in typed:gmatch(utf8.charpattern) do
    local text = text_of(node)
    local caret = math.min(node.caret, #text)
    if character == "\b" then
      splice(node, core.caret_step(text, caret, -1), caret, "")
    elseif count_characters(text) >= (node.max_length or DEFAULT_LENGTH) then
      is_full = true
    elseif utf8.len(character) == 1 and not character:find("[\0-\31\127]") then
      splice(node, caret, caret, character)
    end
  end
  if is_full then
    themes.play(node.theme, "refuse")
  end
end

---@param node dio.Node
local function submit(node)
  node.page.captor = nil
  themes.play(node.theme, "accept")
  nodes.tell(node, "on_submit", text_of(node))
end

---@param node dio.Node
---@param press dio.Press?
local function accept(node, press)
  themes.play(node.theme, "accept")
  set_caret(node, #text_of(node))
  if press and press.device ~= "keyboard" then
    keyboard.open(node, type_text, submit)
  else
    node.page.captor = node
  end
end

---@type table<string, fun(node: dio.Node, text: string)>
local EDITS = {
  left = function(node, text) set_caret(node, core.caret_step(text, node.caret, -1)) end,
  right = function(node, text) set_caret(node, core.caret_step(text, node.caret, 1)) end,
  home = function(node) set_caret(node, 0) end,
  ["end"] = function(node, text) set_caret(node, #text) end,
  delete = function(node, text) splice(node, node.caret, core.caret_step(text, node.caret, 1), "") end,
}

local LEAVES = { up = true, down = true, tab = true, ["mouse:left"] = true }

---@param node dio.Node
---@param press dio.Press
---@return dio.Captured
local function capture(node, press)
  local key = press.control
  if press.text then
    type_text(node, press.text)
  elseif EDITS[key] then
    EDITS[key](node, text_of(node))
    return "repeats"
  elseif key == "enter" or key == "keypad_enter" then
    submit(node)
  elseif key == "escape" then
    node.page.captor = nil
    themes.play(node.theme, "back")
  elseif LEAVES[key] or press.device ~= "keyboard" then
    node.page.captor = nil
    return "passed"
  end
  return "taken"
end

---@param node dio.Node
---@return number x
---@return number width
local function text_room(node)
  local x, width = control.slot(node)
  return x + node.theme.inset // 2, math.max(0, width - node.theme.inset // 2 * 2)
end

---Slides the text so that the caret is in sight.
---@param node dio.Node
local function follow_caret(node)
  local text = text_of(node)
  if text ~= node.measured_text or node.caret ~= node.measured_caret then
    node.caret = math.min(node.caret or #text, #text)
    node.measured_text, node.measured_caret, node.value_width = text, node.caret, paint.width_of(node, text)
    node.caret_x = core.caret_position(text, node.caret, paint.style(node)) // 1
  end
  if node.page.captor == node and node.slot_width then
    local room = select(2, text_room(node)) - 1
    node.slide = math.max(0, node.caret_x - room, math.min(node.slide, node.caret_x, node.value_width - room))
  else
    node.slide = 0
  end
end

---@param node dio.Node
---@param canvas dio.Canvas
---@param x number
---@param width number
local function draw_slot(node, canvas, x, width)
  local theme, left, room = node.theme, text_room(node)
  control.draw_well(node, canvas, x, width)
  canvas:push()
  canvas:clip(left, node.y, room, node.height)
  local is_empty = node.measured_text == ""
  paint.line(node, canvas, is_empty and node.placeholder or node.measured_text, left - node.slide,
    is_empty and theme.colors.muted or paint.ink(node))
  if node.page.captor == node and (node.page.age - node.caret_moved_at) / current.settings.tick_rate % 1 < 0.6 then
    canvas:rectangle(left + node.caret_x - node.slide, paint.line_top(node, node.y, node.height) + 1, 1,
      math.max(0, theme.line - 2), theme.colors.accent)
  end
  canvas:pop()
end

return control.define {
  name = "text_field",
  rules = {
    value = rules.string, placeholder = rules.text, max_length = rules.count, editing = rules.flag, keys = rules.string,
    on_submit = rules.callback,
  },
  live = { value = true, placeholder = true },
  start = function(node) node.slide, node.caret_moved_at = 0, 0 end,
  poll = follow_caret,
  placed = follow_caret,
  accept = accept,
  drag = function(node, x)
    node.page.captor = node
    set_caret(node, core.caret_at(text_of(node), x - text_room(node) + node.slide, 0, paint.style(node)))
  end,
  click = rules.anything,
  capture = capture,
  draw_slot = draw_slot,
}
