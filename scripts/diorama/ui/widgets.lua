-- Widgets as a game describes them. A description is checked when it is made, at its author's line, and never
-- changes, so any number of open menus can share it.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local rules = require "diorama.ui.rules"
local values = require "diorama.ui.values"

local widgets = {}

---A widget as the game holds it. It never changes, and can be in many menus.
---@class dio.Widget

---@class dio.Blueprint
---@field kind dio.WidgetKind
---@field place string "FILE:LINE: ui.KIND", to blame for what is found wrong later.
---@field settings table<string, any>
---@field live string[] The settings that are functions or fields.
---@field children dio.Blueprint[]?

---What one sort of widget takes and does. Points are in the menu's viewport.
---@class dio.WidgetKind
---@field name string
---@field rules table<string, dio.Rule> For each of its settings.
---@field live table<string, true> Those that may be functions or fields.
---@field first? string The setting that its table's first item gives.
---@field required? string[]
---@field columns? fun(node: dio.Node): integer It holds other widgets, in this many columns.
---@field is_rigid? boolean It is never stretched.
---@field can_shrink? boolean It gives up height before what holds it has to scroll.
---@field check? fun(settings: table) Of its settings together.
---@field start? fun(node: dio.Node) When its menu opens.
---@field update? fun(node: dio.Node) At first, and whenever a setting has changed.
---@field poll? fun(node: dio.Node) At least once a tick.
---@field measure_width? fun(node: dio.Node): number
---@field measure_height? fun(node: dio.Node): number Its width has been settled.
---@field placed? fun(node: dio.Node)
---@field draw? fun(node: dio.Node, canvas: dio.Canvas)
---@field takes_focus? fun(node: dio.Node): boolean
---@field accept? fun(node: dio.Node, press: dio.Press?)
---@field command? fun(node: dio.Node, command: string): boolean? Says whether it had a use for it.
---@field hover? fun(node: dio.Node, x: number, y: number)
---@field drag? fun(node: dio.Node, x: number, y: number, is_first: boolean) While the mouse's button is held on it.
---@field click? fun(node: dio.Node, x: number, y: number) In place of `accept`.
---@field capture? fun(node: dio.Node, press: dio.Press): dio.Captured While it is its page's captor.

---"repeats" is "taken", and again for as long as the control is held.
---@alias dio.Captured "taken"|"repeats"|"passed"

---@type table<any, dio.Blueprint?>
local descriptions = setmetatable({}, { __mode = "k" })

local OPAQUE = {
  __name = "widget",
  __newindex = function() check.fail("a widget cannot be changed; give it a function or a ui.field instead") end,
  __metatable = false,
}

local COMMON = {
  id = rules.text, hidden = rules.anything, disabled = rules.anything, width = rules.length, height = rules.length,
  grow = rules.flag, anchor = rules.anchor, margin = rules.length, on_focus = rules.callback,
}

---Gives a kind the settings that all widgets have.
---@param kind dio.WidgetKind
---@return dio.WidgetKind
function widgets.define(kind)
  for name, rule in pairs(COMMON) do
    kind.rules[name] = kind.rules[name] or rule
  end
  kind.live.hidden, kind.live.disabled = true, true
  return kind
end

---What a string among children stands for. Labels set it.
---@type dio.WidgetKind
widgets.text_kind = nil

---@param children dio.Blueprint[]
---@param given table
---@param kind dio.WidgetKind
local function gather(children, given, kind)
  for key, child in pairs(given) do
    if math.type(key) == "integer" and child then
      child = type(child) == "string" and widgets.make(widgets.text_kind, { child }) or child
      local description = descriptions[child]
      if description and description.kind.name ~= "menu" then
        if description.settings.anchor and kind.name ~= "menu" then
          check.fail("only a widget that is directly in a menu can have an anchor")
        end
        table.insert(children, description)
      elseif type(child) == "table" and not description and not values.is_live(child) then
        rules.list_of(rules.anything)(child, "a plain table among widgets")
        gather(children, child, kind)
      else
        check.refuse(child, ("item %d of a %s"):format(key, kind.name), "a widget, such as ui.button { ... }")
      end
    end
  end
end

---@param description dio.Blueprint
---@param name any
---@param value any
local function take_setting(description, name, value)
  local kind = description.kind
  local rule = check.one_of(name, kind.name .. " setting", kind.rules)
  if kind.live[name] and values.is_live(value) then
    table.insert(description.live, name)
  else
    rule(value, name)
  end
  description.settings[name] = value
end

---@param kind dio.WidgetKind
---@param given any
---@return dio.Blueprint
function widgets.describe(kind, given)
  given = type(given) == "string" and { given } or check.type(given, ("what describes a %s"):format(kind.name), "table")
  local _, line = pcall(core.raise, "")
  local description = { kind = kind, place = line .. "ui." .. kind.name, settings = {}, live = {} }
  for key, value in pairs(given) do
    if key == 1 and kind.first then
      take_setting(description, kind.first, value)
    elseif math.type(key) ~= "integer" then
      take_setting(description, key, value)
    elseif not kind.columns then
      check.fail("a %s's settings need names, and item %d has none", kind.name, key)
    end
  end
  for _, name in ipairs(kind.required or {}) do
    if description.settings[name] == nil then
      check.fail("a %s needs %s", kind.name, core.describe(name))
    end
  end
  if kind.check then
    kind.check(description.settings)
  end
  if kind.columns then
    description.children = {}
    gather(description.children, given, kind)
  end
  return description
end

---@param kind dio.WidgetKind
---@param given any
---@return dio.Widget
function widgets.make(kind, given)
  local widget = setmetatable({}, OPAQUE)
  descriptions[widget] = widgets.describe(kind, given)
  return widget
end

---@param widget any
---@return dio.Blueprint?
function widgets.description_of(widget)
  return descriptions[widget]
end

---Runs a check that could not be made when the widget was described, and blames that line for a failure.
---@param description dio.Blueprint
---@param fn function
---@param ... any
---@return any
function widgets.blame(description, fn, ...)
  local result, message = check.within(description.place, fn, ...)
  if message then
    error(message, 0)
  end
  return result
end

return widgets
