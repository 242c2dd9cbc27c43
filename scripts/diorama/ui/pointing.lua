-- Working a menu with the mouse. Points are in the menu's viewport.
local focus = require "diorama.ui.focus"
local nodes = require "diorama.ui.nodes"
local scrolling = require "diorama.ui.scrolling"
local themes = require "diorama.ui.themes"

local pointing = {}

---@param page dio.Page
---@param x number
---@param y number
---@param is_first boolean
local function drag(page, x, y, is_first)
  local node = page.grabbed --[[@as dio.Node]]
  if page.grabbed_bar then
    scrolling.drag_bar(node, y, is_first)
  elseif focus.can_take(node) then
    page.pressed, page.pressed_until = nodes.at(page.roots, x, y) == node and node or nil, nil
    if node.kind.drag then
      node.kind.drag(node, x, y, is_first)
    end
  end
end

---The focus follows the pointer, but not away from a widget that is being typed in.
---@param page dio.Page
---@param x number
---@param y number
function pointing.move(page, x, y)
  if page.grabbed then
    return drag(page, x, y, false)
  end
  local node = nodes.at(page.roots, x, y)
  page.hovered = node
  if node and not page.captor and not node.children and focus.can_take(node) then
    if node.kind.hover then
      node.kind.hover(node, x, y)
    end
    if node ~= page.focus then
      themes.play(page.theme, "move")
      focus.set(page, node)
    end
  end
end

---A click is a press and a release on one widget.
---@param page dio.Page
---@param x number
---@param y number
function pointing.release(page, x, y)
  local node, was_bar = page.grabbed, page.grabbed_bar
  page.grabbed, page.grabbed_bar, page.pressed = nil, nil, nil
  if node and not was_bar and focus.can_take(node) and nodes.at(page.roots, x, y) == node then
    if node.kind.click then
      node.kind.click(node, x, y)
    elseif node.kind.accept then
      node.kind.accept(node)
    end
  end
end

---@param page dio.Page
---@param x number
---@param y number
function pointing.press(page, x, y)
  local node = nodes.at(page.roots, x, y)
  if node and scrolling.is_on_bar(node, x) then
    page.grabbed, page.grabbed_bar = node, true
    drag(page, x, y, true)
  elseif node and not node.children and focus.can_take(node) then
    focus.set(page, node)
    page.grabbed = node
    drag(page, x, y, true)
  elseif node and node.is_disabled and node.kind.accept then
    themes.play(page.theme, "refuse")
  end
end

---Scrolls the innermost thing under the pointer that can still go that way.
---@param page dio.Page
---@param x number
---@param y number
---@param sign integer
function pointing.wheel(page, x, y, sign)
  local node = scrolling.around(nodes.at(page.roots, x, y))
  while node and not scrolling.by(node, sign) do
    node = scrolling.around(node.parent)
  end
end

return pointing
