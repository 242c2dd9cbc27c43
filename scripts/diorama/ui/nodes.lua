-- The widgets of an open menu. Live settings are read here, in ticks, so drawing runs none of the game's functions
-- but its own `draw`.
local themes = require "diorama.ui.themes"
local values = require "diorama.ui.values"
local widgets = require "diorama.ui.widgets"

local nodes = {}

---Has each of its settings as a field, but for `width` and `height`, and whatever its kind keeps.
---@class dio.Node
---@field kind dio.WidgetKind
---@field description dio.Blueprint
---@field settings table<string, any> As they were given.
---@field page dio.Page
---@field theme dio.Theme
---@field parent dio.Node?
---@field children dio.Node[]?
---@field shown dio.Node[] Those of its children that are not hidden.
---@field is_hidden boolean Itself, or what holds it.
---@field is_disabled boolean Likewise.
---@field is_stale boolean A setting has changed.
---@field x number In the viewport.
---@field y number
---@field width number
---@field height number
---@field scroll number
---@field overflow number The furthest that it can scroll.
---@field [string] any

---A change to any other setting lays the menu out again.
local KEEPS_SIZE = { value = true, disabled = true, color = true }

---@param description dio.Blueprint
---@param page dio.Page
---@param parent dio.Node?
---@return dio.Node
function nodes.build(description, page, parent)
  local node = {}
  for name, value in pairs(description.settings) do
    node[name] = value
  end
  for _, name in ipairs(description.live) do
    node[name] = nil
  end
  node.kind, node.description, node.settings = description.kind, description, description.settings
  node.page, node.theme, node.parent, node.is_stale = page, page.theme, parent, true
  node.x, node.y, node.width, node.height, node.scroll, node.overflow = 0, 0, 0, 0, 0, 0
  table.insert(page.nodes, node)
  if description.children then
    node.children, node.shown = {}, {}
    for position, child in ipairs(description.children) do
      node.children[position] = nodes.build(child, page, node)
    end
  end
  if node.kind.start then
    widgets.blame(description, node.kind.start, node)
  end
  return node
end

---Runs a function that may fail, and does so rarely, at no cost unless it does.
---@param node dio.Node
---@param fn function
---@param ... any
function nodes.attempt(node, fn, ...)
  if not pcall(fn, ...) then
    widgets.blame(node.description, fn, ...)
  end
end

---@param node dio.Node
---@param name string
local function read(node, name)
  local value = values.read(node.settings[name])
  if value ~= node[name] then
    if value ~= nil then
      nodes.attempt(node, node.kind.rules[name], value, name)
    end
    node[name], node.is_stale = value, true
    node.page.needs_layout = node.page.needs_layout or not KEEPS_SIZE[name]
  end
end

---What holds it must have been refreshed first. Of a hidden widget nothing is read but whether it still is.
---@param node dio.Node
function nodes.refresh(node)
  local parent, live = node.parent, node.description.live
  node.is_hidden = parent ~= nil and parent.is_hidden
  if not node.is_hidden and values.is_live(node.settings.hidden) then
    read(node, "hidden")
  end
  node.is_hidden = node.is_hidden or node.hidden and true or false
  if node.is_hidden then
    return
  end
  for position = 1, #live do
    if live[position] ~= "hidden" then
      read(node, live[position])
    end
  end
  node.is_disabled = (node.disabled or parent and parent.is_disabled) and true or false
  if node.is_stale and node.kind.update then
    nodes.attempt(node, node.kind.update, node)
  end
  node.is_stale = false
  if node.kind.poll then
    node.kind.poll(node)
  end
end

---Calls one of a widget's callbacks, if it has it, with a value, the menu and the player.
---@param node dio.Node
---@param name string
---@param value any
function nodes.tell(node, name, value)
  if node[name] then
    node[name](value, node.page.menu, node.page.user.player)
  end
end

---Gives a widget the value that its player chose.
---@param node dio.Node
---@param value any
function nodes.change(node, value)
  if value ~= node.value then
    node.value, node.is_stale = value, true
    values.write(node.settings.value, value)
    themes.play(node.theme, "change")
    nodes.tell(node, "on_change", value)
  end
end

---@param node dio.Node
---@param x number
---@param y number
---@return boolean
function nodes.contains(node, x, y)
  return x >= node.x and x < node.x + node.width and y >= node.y and y < node.y + node.height
end

---The innermost widget that is in sight at a point.
---@param candidates dio.Node[]
---@param x number
---@param y number
---@return dio.Node?
function nodes.at(candidates, x, y)
  for position = #candidates, 1, -1 do
    local node = candidates[position]
    if not node.is_hidden and nodes.contains(node, x, y) then
      return node.children and nodes.at(node.children, x, y) or node
    end
  end
  return nil
end

return nodes
