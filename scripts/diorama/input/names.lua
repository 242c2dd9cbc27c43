-- What to call a control in front of a player.
local bindings = require "diorama.input.bindings"
local check = require "diorama.foundation.check"

local names = {}

local IRREGULAR = {
  wasd = "WASD", escape = "Esc", capslock = "Caps Lock", pageup = "Page Up", pagedown = "Page Down",
  printscreen = "Print Screen", scrolllock = "Scroll Lock", numlock = "Num Lock",
  left_gui = "Left Super", right_gui = "Right Super",
  ["mouse:left"] = "Left Click", ["mouse:middle"] = "Middle Click", ["mouse:right"] = "Right Click",
  ["mouse:back"] = "Mouse Back", ["mouse:forward"] = "Mouse Forward",
  ["pad:left_shoulder"] = "LB", ["pad:right_shoulder"] = "RB", ["pad:left_trigger"] = "LT",
  ["pad:right_trigger"] = "RT", ["pad:left_click"] = "L3", ["pad:right_click"] = "R3",
  ["pad:dpad"] = "D-pad", ["pad:up"] = "D-pad Up", ["pad:down"] = "D-pad Down", ["pad:left"] = "D-pad Left",
  ["pad:right"] = "D-pad Right",
}

---@param control string
---@return string
local function name_one(control)
  control = control:lower()
  return IRREGULAR[control] or (control:gsub("^%a+:", ""):gsub("_", " "):gsub("%f[%a]%a", string.upper))
end

---A HUD may ask in every frame.
---@type table<string, string>
local known = {}

---@param control dio.Control
---@return string
function names.of(control)
  if known[control] then
    return known[control]
  elseif control == nil then
    check.refuse(control, "the control", "a string or a table")
  end
  bindings.parse { control }
  if type(control) == "string" then
    known[control] = name_one(control)
    return known[control]
  end
  local parts = {}
  for _, direction in ipairs(bindings.DIRECTIONS) do
    local name = rawget(control --[[@as table]], direction)
    parts[#parts + 1] = name and name_one(name)
  end
  return table.concat(parts, "/")
end

---The name of an action's first control on a pad, or else on the keyboard and mouse. "" if it has none.
---@param binding dio.Binding
---@param on_pad boolean
---@return string
function names.of_binding(binding, on_pad)
  local position = bindings.first_on(binding, on_pad)
  local source = position and binding.sources[position]
  if source then
    source.name = source.name or names.of(binding.controls[position])
  end
  return source and source.name or ""
end

return names
