-- The open menus, in order of opening. Each player works the last one that is open to them.
local stack = {}

---An open menu, as the engine knows it.
---@class dio.Page
---@field menu dio.Menu
---@field description dio.Blueprint
---@field viewport dio.Viewport
---@field settings table<string, any>
---@field seat dio.Seat? Nil when it is everybody's.
---@field user dio.Seat Who worked it last.
---@field parent dio.Page? The one that opened it.
---@field theme dio.Theme
---@field theme_layers table[] Its parents' own themes, and then its own.
---@field roots dio.Node[] Its panel, and then the widgets that are anchored.
---@field nodes dio.Node[] All of them, each before those that it holds.
---@field focus dio.Node?
---@field captor dio.Node? A widget that is offered every press first.
---@field hovered dio.Node?
---@field grabbed dio.Node? What the mouse's button went down on.
---@field grabbed_bar boolean?
---@field pressed dio.Node? Drawn so.
---@field pressed_until integer? The age at which a key's press no longer shows.
---@field shortcuts table<string, fun()>? By control.
---@field actions string[] Those that it has functions for.
---@field passes table<string, true>
---@field age integer In ticks.
---@field width number That it was laid out for.
---@field height number
---@field needs_layout boolean
---@field has_begun boolean?
---@field paused_world dio.World? The one that it has to unpause.

---@type dio.Page[]
stack.pages = {}

---@param page dio.Page
---@return integer?
function stack.position_of(page)
  for position, other in ipairs(stack.pages) do
    if other == page then
      return position
    end
  end
  return nil
end

---@param page dio.Page
---@param seat dio.Seat
---@return boolean
local function is_open_to(page, seat)
  return page.seat == nil or page.seat == seat
end

---@param seat dio.Seat
---@return dio.Page?
function stack.top(seat)
  for position = #stack.pages, 1, -1 do
    if is_open_to(stack.pages[position], seat) then
      return stack.pages[position]
    end
  end
  return nil
end

---Whether some player has nothing over it but overlays.
---@param page dio.Page
---@param seats dio.Seat[]
---@return boolean
function stack.is_in_sight(page, seats)
  for _, seat in ipairs(seats) do
    for position = #stack.pages, 1, -1 do
      local other = stack.pages[position]
      if other == page and is_open_to(page, seat) then
        return true
      elseif is_open_to(other, seat) and not other.settings.overlay then
        break
      end
    end
  end
  return false
end

return stack
