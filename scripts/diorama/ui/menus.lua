-- Opens, closes and draws menus.
local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local pages = require "diorama.ui.pages"
local paint = require "diorama.ui.paint"
local scrolling = require "diorama.ui.scrolling"
local seats = require "diorama.players.seats"
local stack = require "diorama.ui.stack"
local ties = require "diorama.time.ties"

local menus = {}

---A menu that has been opened. A widget's name is its `id`, or else its text.
---@class dio.Menu : dio.Object
---@field player dio.LocalPlayer? Whose it is, unless it is everybody's.
local Menu = class.define("Menu", Object)

---@type table<dio.Menu, dio.Page>
local page_of = setmetatable({}, { __mode = "k" })

---@param page dio.Page
local function unpause(page)
  if page.paused_world and page.paused_world == current.world then
    for _, other in ipairs(stack.pages) do
      if other.settings.pause then
        other.paused_world = page.paused_world
        return
      end
    end
    current.paused = false
  end
end

---@param owner table
---@param description dio.Blueprint
---@param seat dio.Seat? Unless the description names a player.
---@param parent dio.Page?
---@return dio.Page
local function push(owner, description, seat, parent)
  local player = description.settings.player
  if player ~= nil then
    seat = player and seats.of(player) or nil
  end
  local page = pages.make(description, seat, seat or parent and parent.user or seats.first(), parent)
  local menu = class.instantiate(Menu, { player = seat and seat.player })
  page.menu, page_of[menu] = menu, page
  table.insert(stack.pages, page)
  if page.settings.pause and current.world and not current.paused and current.role == "alone" then
    current.paused, page.paused_world = true, current.world
  end
  ties.tie(owner, page, function()
    table.remove(stack.pages, stack.position_of(page))
    ties.cut_all(page)
    unpause(page)
  end)
  return page
end

---Lets a world that a menu has paused go on, since others may now be in it.
function menus.release_world()
  for _, page in ipairs(stack.pages) do
    if page.paused_world and page.paused_world == current.world then
      current.paused, page.paused_world = false, nil
    end
  end
end

---@param owner any
---@return dio.Seat?
local function seat_of(owner)
  for _, seat in ipairs(seats.list) do
    local controller = seat.member and seat.member.controller
    if owner == seat.hud or owner == controller or controller and owner == controller.pawn then
      return seat
    end
  end
  return nil
end

---@param owner table
---@param given any
---@return dio.Menu
function menus.open(owner, given)
  return push(owner, pages.describe(given), seat_of(owner)).menu
end

---@param parent dio.Page
---@param given any
---@return dio.Page
function menus.open_from(parent, given)
  return push(parent, pages.describe(given), parent.seat, parent)
end

---Closes the menus that it opened, and then itself.
---@param page dio.Page
function menus.close(page)
  for position = #stack.pages, 1, -1 do
    local other = stack.pages[position]
    if other and other.parent == page then
      menus.close(other)
    end
  end
  if ties.holds(page) then
    ties.cut(page)
    if page.settings.on_close then
      core.call_unyielding(page.settings.on_close, page.menu)
    end
  end
end

---@param page dio.Page
local function part_with_leavers(page)
  if page.seat and page.seat.leaving then
    ties.cut(page)
  elseif page.user.leaving then
    page.user, page.captor = seats.first(), nil
  end
end

---Ends a tick: brings each menu that is in sight up to date with it.
---@return boolean any_open
---@return boolean any_typing
function menus.settle()
  for position = #stack.pages, 1, -1 do
    part_with_leavers(stack.pages[position])
  end
  local any_typing = false
  for _, page in ipairs(stack.pages) do
    page.age = page.age + 1
    if page.pressed_until and page.age >= page.pressed_until then
      page.pressed, page.pressed_until = nil, nil
    end
    if stack.is_in_sight(page, seats.list) then
      pages.refresh(page)
      any_typing = any_typing or page.captor ~= nil and page.captor.kind.name == "text_field"
    end
  end
  return stack.pages[1] ~= nil, any_typing
end

---@param canvas_over fun(x: integer, y: integer, width: integer, height: integer): dio.Canvas
function menus.draw(canvas_over)
  for _, page in ipairs(stack.pages) do
    if page.has_begun and stack.is_in_sight(page, seats.list) then
      local port = page.viewport
      local canvas = canvas_over(port.x, port.y, port.width, port.height)
      -- Players who share a camera would each dim the others' menus.
      local dims = page.settings.backdrop
      if dims or dims == nil and (not page.seat or seats.split or #seats.list == 1) then
        canvas:rectangle(0, 0, port.width, port.height, page.theme.colors.backdrop)
      end
      for _, root in ipairs(page.roots) do
        if not root.is_hidden then
          paint.node(root, canvas)
        end
      end
    end
  end
end

---@param menu dio.Menu
---@return dio.Page
local function page_for(menu)
  return page_of[menu] or class.check_self(menu, Menu)
end

---@param menu dio.Menu
---@param what string
---@return dio.Page
local function open_page_for(menu, what)
  core.require_simulation(what)
  local page = page_for(menu)
  if not ties.holds(page) then
    check.fail("this menu was closed; ask is_open() first")
  end
  return page
end

---True until it is closed, even under another menu.
---@return boolean
function Menu:is_open()
  return ties.holds(page_for(self))
end

---Also closes the menus that it opened. Does nothing if it is closed already.
function Menu:close()
  core.require_simulation("closing a menu")
  menus.close(page_for(self))
end

---Opens a menu over this one, for the same players and with the same theme.
---@param description dio.MenuSettings|dio.Widget
---@return dio.Menu
function Menu:open(description)
  return menus.open_from(open_page_for(self, "opening a menu"), description).menu
end

---Gives a widget the focus.
---@param name string|number
function Menu:focus(name)
  local page = open_page_for(self, "moving the focus")
  core.call_unyielding(pages.refresh, page)
  core.call_unyielding(pages.focus_on, page, name)
end

---The name of the widget that has the focus. Nil until the end of the tick in which the menu opened.
---@return string|number|nil
function Menu:focused()
  local node = page_for(self).focus
  return node and pages.name_of(node)
end

---Scrolls a widget into sight, and gives its box in the view: for a test or a bot that uses the mouse.
---@param name string|number
---@return number x Of its middle.
---@return number y
---@return number width
---@return number height
function Menu:locate(name)
  local page = open_page_for(self, "locating a widget")
  core.call_unyielding(pages.refresh, page)
  local node, port = pages.find(page, name), page.viewport
  if node.is_hidden then
    check.fail("%s is hidden", core.describe(name))
  end
  scrolling.reveal(node)
  core.call_unyielding(pages.refresh, page)
  return port.x + node.x + node.width / 2, port.y + node.y + node.height / 2, node.width, node.height
end

return menus
