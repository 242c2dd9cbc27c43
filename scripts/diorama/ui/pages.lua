-- Makes a menu's widgets from its description, and keeps them up to date.
local basics = require "diorama.ui.kinds.basics"
local boxes = require "diorama.ui.kinds.boxes"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local focus = require "diorama.ui.focus"
local layout = require "diorama.ui.layout"
local nodes = require "diorama.ui.nodes"
local rules = require "diorama.ui.rules"
local scrolling = require "diorama.ui.scrolling"
local themes = require "diorama.ui.themes"
local values = require "diorama.ui.values"
local widgets = require "diorama.ui.widgets"

local pages = {}

---@type dio.WidgetKind
pages.MENU = {
  name = "menu",
  live = { title = true },
  columns = boxes.column.columns,
  rules = {
    title = rules.text, anchor = rules.anchor, margin = rules.length, width = rules.length, height = rules.length,
    grow = rules.flag, padding = rules.length, gap = rules.length, align = rules.align,
    panel = rules.flag, backdrop = rules.flag, overlay = rules.flag, pause = rules.flag, focus = rules.text,
    theme = themes.check, on_close = rules.callback, on_back = rules.or_false(rules.callback),
    passes = rules.list_of(rules.string),
    player = function(value, what)
      if value and not class.is(value, class.built_in.LocalPlayer) then
        check.refuse(value, what, "one of instance.players, or false")
      end
    end,
    actions = function(value, what)
      for action, callback in pairs(rules.table(value, what)) do
        rules.callback(callback, ("the action %s"):format(core.describe(action)))
      end
    end,
  },
}

---@param given any A table, or what `ui.menu` made of one.
---@return dio.Blueprint
function pages.describe(given)
  local description = widgets.description_of(given) or widgets.describe(pages.MENU, given)
  if description.kind ~= pages.MENU then
    check.fail("a %s is not a menu; put it in a table", description.kind.name)
  end
  return description
end

---A part of a menu that its author did not write out.
---@param menu dio.Blueprint
---@param kind dio.WidgetKind
---@param settings table
---@param children dio.Blueprint[]?
---@return dio.Blueprint
local function part(menu, kind, settings, children)
  local live = { values.is_live(settings.text) and "text" or nil }
  return { kind = kind, place = menu.place, settings = settings, live = live, children = children }
end

---The title stays put over a body that scrolls.
---@param page dio.Page
---@param menu dio.Blueprint
local function build(page, menu)
  local given, theme, flowing, anchored = menu.settings, page.theme, {}, {}
  for _, child in ipairs(menu.children) do
    table.insert(child.settings.anchor and anchored or flowing, child)
  end
  local parts = { part(menu, boxes.column, { grow = true, gap = given.gap, align = given.align }, flowing) }
  if given.title then
    table.insert(parts, 1, part(menu, basics.label, {
      text = given.title, font = theme.title_font, size = theme.title_size, color = theme.colors.title,
      align = given.align or "center",
    }))
  end
  page.roots[1] = nodes.build(part(menu, given.panel == false and boxes.column or boxes.panel, {
    anchor = given.anchor, margin = given.margin, width = given.width, height = given.height, grow = given.grow,
    padding = given.padding, gap = theme.inset + theme.gap, hidden = not (flowing[1] or given.title),
  }, parts), page)
  for _, child in ipairs(anchored) do
    table.insert(page.roots, nodes.build(child, page))
  end
end

---@param page dio.Page
local function read_actions(page)
  for action in pairs(page.settings.actions or {}) do
    check.one_of(action, "action", current.settings.input)
    table.insert(page.actions, action)
  end
  for _, action in ipairs(page.settings.passes or {}) do
    check.one_of(action, "action", current.settings.input)
    page.passes[action] = true
  end
end

---@param description dio.Blueprint
---@param seat dio.Seat?
---@param user dio.Seat
---@param parent dio.Page?
---@return dio.Page
function pages.make(description, seat, user, parent)
  local layers = { table.unpack(parent and parent.theme_layers or {}) }
  layers[#layers + 1] = description.settings.theme
  local view = current.settings.view --[[@as table]]
  local page = {
    viewport = seat and seat.viewport or { x = 0, y = 0, width = view.width, height = view.height },
    description = description, settings = description.settings, seat = seat, user = user, parent = parent,
    theme = widgets.blame(description, themes.make, layers), theme_layers = layers,
    roots = {}, nodes = {}, actions = {}, passes = {}, age = 0, width = 0, height = 0, needs_layout = true,
  }
  widgets.blame(description, read_actions, page)
  build(page, description)
  return page
end

---Its id, or else its text.
---@param node dio.Node
---@return string|number|nil
function pages.name_of(node)
  return node.id or node.text
end

---Of two with one name, prefers the one that can be worked, and then the one that is in sight.
---@param page dio.Page
---@param name string|number
---@return dio.Node
function pages.find(page, name)
  local known, best = {}, -1
  for _, node in ipairs(page.nodes) do
    local own = pages.name_of(node)
    local merit = (node.kind.takes_focus and 2 or 0) + (node.is_hidden and 0 or 1)
    if own ~= nil and (own ~= name or merit > best) then
      known[own], best = node, own == name and merit or best
    end
  end
  return check.one_of(name, "widget", known)
end

---@param page dio.Page
---@param name string|number
function pages.focus_on(page, name)
  local node = pages.find(page, name)
  if not node.kind.takes_focus then
    check.fail("%s is a %s, which cannot have the focus", core.describe(name), node.kind.name)
  end
  scrolling.reveal(node)
  focus.set(page, node)
end

---@param page dio.Page
local function begin(page)
  page.has_begun = true
  local name = page.settings.focus
  if name then
    widgets.blame(page.description, pages.find, page, name)
    pages.focus_on(page, name)
  end
  for _, node in ipairs(page.nodes) do
    if node.editing and not name and focus.can_take(node) then
      focus.set(page, node)
      page.captor = node
      break
    end
  end
end

---Reads its live settings, and lays it out if they call for that.
---@param page dio.Page
function pages.refresh(page)
  local port = page.viewport
  if port.width ~= page.width or port.height ~= page.height then
    page.width, page.height, page.needs_layout = port.width, port.height, true
  end
  for _, node in ipairs(page.nodes) do
    nodes.refresh(node)
  end
  layout.run(page)
  if not page.has_begun then
    begin(page)
  end
  focus.repair(page)
  if page.captor and page.captor.is_disabled then
    page.captor = nil
  end
  layout.run(page)
end

return pages
