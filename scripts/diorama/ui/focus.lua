-- Which widget a menu's keys and buttons go to. The focus moves by where widgets are, not by how they nest.
local scrolling = require "diorama.ui.scrolling"
local themes = require "diorama.ui.themes"

local focus = {}

---@class dio.Heading
---@field along "x"|"y"
---@field across "x"|"y"
---@field sign integer
---@field cost_aside number For each pixel. Left and right keep to their row; up and down rarely skip one.

---@type table<string, dio.Heading?>
local HEADINGS = {
  up = { along = "y", across = "x", sign = -1, cost_aside = 4 },
  down = { along = "y", across = "x", sign = 1, cost_aside = 4 },
  left = { along = "x", across = "y", sign = -1, cost_aside = 1e4 },
  right = { along = "x", across = "y", sign = 1, cost_aside = 1e4 },
}
focus.HEADINGS = HEADINGS

---These only break ties: between widgets that are scrolled out of sight, and then between those side by side.
local COST_SCROLLED, COST_OFF_CENTRE = 1e-4, 1e-8

---@param node dio.Node
---@return boolean
function focus.can_take(node)
  local takes = node.kind.takes_focus
  return not node.is_hidden and not node.is_disabled and takes ~= nil and takes(node)
end

---@param page dio.Page
---@param node dio.Node?
function focus.set(page, node)
  if node ~= page.focus then
    page.focus, page.captor = node, nil
    if node and node.on_focus then
      node.on_focus(page.menu, page.user.player)
    end
  end
end

---Moves it as a player does.
---@param page dio.Page
---@param node dio.Node
local function move_to(page, node)
  themes.play(page.theme, "move")
  scrolling.reveal(node)
  focus.set(page, node)
end

---The next that can take the focus in the order of writing, going round.
---@param page dio.Page
---@param sign integer
---@return dio.Node?
local function next_in_order(page, sign)
  local all, from = page.nodes, 0
  for position, node in ipairs(all) do
    from = node == page.focus and position or from
  end
  for step = 1, #all do
    local node = all[(from + step * sign - 1) % #all + 1]
    if focus.can_take(node) then
      return node
    end
  end
  return nil
end

---@param page dio.Page
---@param sign integer
function focus.tab(page, sign)
  local node = next_in_order(page, sign)
  if node and node ~= page.focus then
    move_to(page, node)
  end
end

---Finds the focus a widget if it has none in sight. One that is disabled keeps it, so that a player who presses
---twice does not work its neighbour.
---@param page dio.Page
function focus.repair(page)
  local node = page.focus
  if not node or node.is_hidden or not node.kind.takes_focus(node) then
    focus.set(page, next_in_order(page, 1))
  end
end

---A widget's two edges along an axis, as they look from `scope`: what is scrolled out of sight is at its holder's edge.
---@param node dio.Node
---@param axis "x"|"y"
---@param scope dio.Node?
---@return number first
---@return number last
local function span(node, axis, scope)
  if axis == "x" then
    return node.x, node.x + node.width
  end
  local first, last, holder = node.y, node.y + node.height, scrolling.around(node.parent)
  while holder and holder ~= scope do
    local top, bottom = holder.y, holder.y + holder.height
    first, last = math.min(math.max(first, top), bottom - 1), math.max(math.min(last, bottom), top + 1)
    holder = scrolling.around(holder.parent)
  end
  return first, last
end

---@param from dio.Node
---@param to dio.Node
---@param heading dio.Heading
---@param scope dio.Node?
---@return number gap Less than 0 unless it is ahead.
---@return number cost
local function rate(from, to, heading, scope)
  local from_first, from_last = span(from, heading.along, scope)
  local to_first, to_last = span(to, heading.along, scope)
  local gap = heading.sign > 0 and to_first - from_last or from_first - to_last
  from_first, from_last = span(from, heading.across, scope)
  to_first, to_last = span(to, heading.across, scope)
  local aside = math.max(0, to_first - from_last + 1, from_first - to_last + 1)
  local off_centre = math.abs(to_first + to_last - from_first - from_last)
  local unscrolled = heading.along == "x" and 0 or heading.sign > 0 and to.y or -(to.y + to.height)
  local tie = unscrolled * COST_SCROLLED + off_centre * COST_OFF_CENTRE
  return gap, gap + aside * heading.cost_aside + tie
end

---@param node dio.Node?
---@param holder dio.Node?
---@return boolean
local function is_within(node, holder)
  while node and node ~= holder do
    node = node.parent
  end
  return node == holder
end

---@param page dio.Page
---@param heading dio.Heading
---@param scope dio.Node? Nil is the whole menu.
---@param searched dio.Node? A part of the scope to pass over.
---@return dio.Node?
local function nearest_ahead(page, heading, scope, searched)
  local best, least = nil, math.huge
  for _, node in ipairs(page.nodes) do
    if focus.can_take(node) and is_within(node, scope) and not is_within(node, searched or page.focus) then
      local gap, cost = rate(page.focus, node, heading, scope)
      if gap >= 0 and cost < least then
        best, least = node, cost
      end
    end
  end
  return best
end

---@param page dio.Page
---@param heading dio.Heading
---@return dio.Node?
local function furthest_behind(page, heading)
  local best, least = nil, math.huge
  local from, axis = page.focus --[[@as dio.Node]], heading.along
  for _, node in ipairs(page.nodes) do
    local size = axis == "x" and node.width or node.height
    local is_behind = heading.sign > 0 and node[axis] + size <= from[axis]
      or heading.sign < 0 and node[axis] >= from[axis] + (axis == "x" and from.width or from.height)
    local cost = is_behind and focus.can_take(node) and select(2, rate(from, node, heading, nil))
    if cost and cost < least then
      best, least = node, cost
    end
  end
  return best
end

---What scrolls is gone through to its end, text and all, before the focus leaves it.
---@param page dio.Page
---@param heading dio.Heading
---@param wraps boolean Whether it goes round from one edge of the menu to the other.
function focus.move(page, heading, wraps)
  if not page.focus then
    return
  end
  local scope = scrolling.around(page.focus.children and page.focus or page.focus.parent)
  local found = nearest_ahead(page, heading, scope, nil)
  while scope and not found do
    if heading.along == "y" and scrolling.by(scope, heading.sign / 2) then
      return
    end
    local outer = scrolling.around(scope.parent)
    scope, found = outer, nearest_ahead(page, heading, outer, scope)
  end
  found = found or wraps and furthest_behind(page, heading) or nil
  if found then
    move_to(page, found)
  end
end

return focus
