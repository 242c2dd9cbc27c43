-- `dio.ui`: what a game describes its menus with. docs/menus.md lists each widget's settings.
local basics = require "diorama.ui.kinds.basics"
local boxes = require "diorama.ui.kinds.boxes"
local check = require "diorama.foundation.check"
local pages = require "diorama.ui.pages"
local values = require "diorama.ui.values"
local volumes = require "diorama.sound.volumes"
local widgets = require "diorama.ui.widgets"

---@param kind dio.WidgetKind
---@return fun(description: table|string): dio.Widget
local function maker(kind)
  return function(description) return widgets.make(kind, description) end
end

---@class dio.Ui
local ui = {
  menu = maker(pages.MENU),
  column = maker(boxes.column),
  row = maker(boxes.row),
  grid = maker(boxes.grid),
  panel = maker(boxes.panel),
  label = maker(basics.label),
  image = maker(basics.image),
  space = maker(basics.space),
  custom = maker(basics.custom),
  button = maker(require "diorama.ui.kinds.button"),
  toggle = maker(require "diorama.ui.kinds.toggle"),
  choice = maker(require "diorama.ui.kinds.choice"),
  slider = maker(require "diorama.ui.kinds.slider"),
  text_field = maker(require "diorama.ui.kinds.text_field"),
  binding = maker(require "diorama.ui.kinds.binding"),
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
