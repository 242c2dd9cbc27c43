-- The keys that a gamepad types with. They are a menu like any other.
local basics = require "diorama.ui.kinds.basics"
local boxes = require "diorama.ui.kinds.boxes"
local button = require "diorama.ui.kinds.button"
local menus = require "diorama.ui.menus"
local widgets = require "diorama.ui.widgets"

local keyboard = {}

local KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.'1234567890"
local COLUMNS = 10

---@param field dio.Node
---@param type_text fun(field: dio.Node, text: string)
---@param submit fun(field: dio.Node)
function keyboard.open(field, type_text, submit)
  local theme, is_lower = field.theme, false
  local page ---@type dio.Page
  local keys = { columns = COLUMNS }
  for key in (field.keys or KEYS):gmatch(utf8.charpattern) do
    local lower = key:lower()
    local function shown() return is_lower and lower or key end
    keys[#keys + 1] = widgets.make(button, { shown, id = key, on_press = function() type_text(field, shown()) end })
  end
  local function shift() is_lower = not is_lower end
  local function space() type_text(field, " ") end
  local function erase() type_text(field, "\b") end
  local function done()
    menus.close(page)
    submit(field)
  end
  local commands = {}
  for word, press in pairs { shift = shift, space = space, erase = erase, done = done } do
    commands[word] = widgets.make(button, { theme.words[word], id = word, on_press = press })
  end
  page = menus.open_from(field.page, {
    overlay = true,
    width = COLUMNS * (theme.control_height + 2 * theme.gap) + 2 * theme.padding,
    widgets.make(basics.label, {
      function() return (field.value or "") .. "_" end,
      align = "center", color = theme.colors.accent,
    }),
    widgets.make(basics.space, { height = 0 }),
    widgets.make(boxes.grid, keys),
    widgets.make(boxes.row, { commands.shift, commands.space, commands.erase, commands.done }),
  })
  page.shortcuts = { ["pad:x"] = erase, ["pad:y"] = space, ["pad:left_click"] = shift, ["pad:start"] = done }
end

return keyboard
