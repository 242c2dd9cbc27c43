-- `dio.ui`: what a game describes its menus with. docs/reference.md lists each widget's settings.
local basics = require "diorama.ui.kinds.basics"
local boxes = require "diorama.ui.kinds.boxes"
local check = require "diorama.foundation.check"
local pages = require "diorama.ui.pages"
local values = require "diorama.ui.values"
local volumes = require "diorama.sound.volumes"
local widgets = require "diorama.ui.widgets"

---@param kind dio.WidgetKind
---@return function
local function maker(kind)
  return function(description) return widgets.make(kind, description) end
end

---`dio.ui`: the widgets that menus are made of.
---@class dio.Ui
local ui = {
  ---Checks a menu now, without opening it.
  ---@type fun(settings: dio.MenuSettings): dio.Widget
  menu = maker(pages.MENU),
  ---Holds widgets, from the top down.
  ---@type fun(settings: dio.BoxSettings): dio.Widget
  column = maker(boxes.column),
  ---Holds widgets, from left to right.
  ---@type fun(settings: dio.BoxSettings): dio.Widget
  row = maker(boxes.row),
  ---Holds widgets, row by row.
  ---@type fun(settings: dio.GridSettings): dio.Widget
  grid = maker(boxes.grid),
  ---A column in a box.
  ---@type fun(settings: dio.BoxSettings): dio.Widget
  panel = maker(boxes.panel),
  ---Text, which wraps if it must.
  ---@type fun(settings: dio.LabelSettings|string): dio.Widget
  label = maker(basics.label),
  ---A picture, a frame or an animation.
  ---@type fun(settings: dio.ImageSettings|string): dio.Widget
  image = maker(basics.image),
  ---Nothing but its size.
  ---@type fun(settings: dio.WidgetSettings): dio.Widget
  space = maker(basics.space),
  ---What a function draws.
  ---@type fun(settings: dio.CustomSettings): dio.Widget
  custom = maker(basics.custom),
  ---Acts when it is pressed.
  ---@type fun(settings: dio.ButtonSettings|string): dio.Widget
  button = maker(require "diorama.ui.kinds.button"),
  ---On or off.
  ---@type fun(settings: dio.ValueSettings|string): dio.Widget
  toggle = maker(require "diorama.ui.kinds.toggle"),
  ---One of a few options.
  ---@type fun(settings: dio.ChoiceSettings): dio.Widget
  choice = maker(require "diorama.ui.kinds.choice"),
  ---A number in a range.
  ---@type fun(settings: dio.SliderSettings|string): dio.Widget
  slider = maker(require "diorama.ui.kinds.slider"),
  ---One line that a player types.
  ---@type fun(settings: dio.TextFieldSettings|string): dio.Widget
  text_field = maker(require "diorama.ui.kinds.text_field"),
  ---Lets a player choose an action's control.
  ---@type fun(settings: dio.BindingSettings): dio.Widget
  binding = maker(require "diorama.ui.kinds.binding"),
  ---Rows that scroll. Only those in sight cost anything.
  ---@type fun(settings: dio.ListSettings): dio.Widget
  list = maker(require "diorama.ui.kinds.list"),
}

---A live setting that is read from `holder[key]`, and written there when a player changes it.
---@param holder table
---@param key string|number
---@return dio.Field
function ui.field(holder, key)
  return values.field(holder, key)
end

local VOLUMES = setmetatable({}, {
  __index = function(_, group) return volumes.get(group) end,
  __newindex = function(_, group, volume) volumes.set(group, volume) end,
})

---A field that is the volume of a group of sounds, for a slider.
---@param group string
---@return dio.Field
function ui.volume(group)
  volumes.get(group)
  return values.field(VOLUMES, group)
end

return setmetatable(ui, {
  __index = function(_, name) check.unknown(name, "name in dio.ui:", ui) end,
  __metatable = false,
})
