-- The state of the keyboard, mouse and gamepads, as the core reports it between ticks.
local core = require "diorama.core"

local devices = {}

---"keyboard", which includes the mouse, or "pad1" to "pad8".
---@alias dio.Device string

---@type dio.Device[]
devices.ALL = { "keyboard" }
for pad = 1, core.most_pads do
  devices.ALL[pad + 1] = "pad" .. pad
end

---What a player's `device` may be.
---@type table<string, string>
devices.CHOICES = { any = "any" }
for _, device in ipairs(devices.ALL) do
  devices.CHOICES[device] = device
end

---Each connected device's controls that are not at rest.
---@type table<dio.Device, table<string, number>?>
devices.values = { keyboard = {} }

---In the view's pixels.
devices.pointer = { x = 0, y = 0, moved = false, shown = true }

---@class dio.DeviceEvent
---@field hook "on_press"|"on_device"
---@field device dio.Device
---@field detail string|boolean
---@field press dio.Press?

---Kept for the next tick, since a game's code runs only in ticks.
---@type dio.DeviceEvent[]
devices.events = {}

---A control going down, or some text being typed.
---@class dio.Press
---@field device dio.Device
---@field control string? The left stick's four ways count too, as "pad:left_stick_up" and so on.
---@field text string?
---@field x number Where the pointer was, in the view.
---@field y number
---@field taken boolean? By the game, and so kept from the menus.

---Those since the last tick, in order.
---@type dio.Press[]
devices.presses = {}

---Whether anything wants what is typed.
devices.accepts_text = false

---The way that each pad's left stick is held.
---@type table<dio.Device, string?>
devices.leaning = {}

---How far an axis must go to count as a press.
local PRESS_THRESHOLD = 0.5
devices.PRESS_THRESHOLD = PRESS_THRESHOLD

---A stick that leans one way stays so down to this, so that a shaky thumb makes one press.
local LEAN_THRESHOLD = 0.35

local LEANS = {
  ["pad:left_stick_left"] = { "pad:left_x", -1 }, ["pad:left_stick_right"] = { "pad:left_x", 1 },
  ["pad:left_stick_up"] = { "pad:left_y", -1 }, ["pad:left_stick_down"] = { "pad:left_y", 1 },
}

---@param device dio.Device
---@param control string?
---@param text string?
---@return dio.Press
local function add_press(device, control, text)
  local press = { device = device, control = control, text = text, x = devices.pointer.x, y = devices.pointer.y }
  table.insert(devices.presses, press)
  return press
end

---@param device dio.Device
---@param values table<string, number>
local function follow_stick(device, values)
  local kept = LEANS[devices.leaning[device]]
  if kept and (values[kept[1]] or 0) * kept[2] > LEAN_THRESHOLD then
    return
  end
  local x, y, lean = values["pad:left_x"] or 0, values["pad:left_y"] or 0, nil
  if math.abs(y) > PRESS_THRESHOLD and math.abs(y) >= math.abs(x) then
    lean = y < 0 and "pad:left_stick_up" or "pad:left_stick_down"
  elseif math.abs(x) > PRESS_THRESHOLD then
    lean = x < 0 and "pad:left_stick_left" or "pad:left_stick_right"
  end
  devices.leaning[device] = lean
  if lean then
    add_press(device, lean)
  end
end

---@param device dio.Device
---@param control string
---@param value number
function devices.set_control(device, control, value)
  local values = devices.values[device] or {}
  if math.abs(value) > PRESS_THRESHOLD and math.abs(values[control] or 0) <= PRESS_THRESHOLD then
    local press = add_press(device, control)
    table.insert(devices.events, { hook = "on_press", device = device, detail = control, press = press })
  end
  values[control] = value ~= 0 and value or nil
  if control == "pad:left_x" or control == "pad:left_y" then
    follow_stick(device, values)
  end
end

---@param x number
---@param y number
function devices.set_pointer(x, y)
  local pointer = devices.pointer
  pointer.x, pointer.y, pointer.moved = x, y, pointer.moved or x ~= pointer.x or y ~= pointer.y
end

---@param text string
function devices.add_text(text)
  add_press("keyboard", nil, text)
end

---@param device dio.Device
---@param connected boolean
function devices.set_connected(device, connected)
  devices.values[device], devices.leaning[device] = connected and {} or nil, nil
  table.insert(devices.events, { hook = "on_device", device = device, detail = connected })
end

function devices.release_all()
  for device in pairs(devices.values) do
    devices.values[device], devices.leaning[device] = {}, nil
  end
end

---Once every player has had its share of what happened since the last tick.
function devices.forget_presses()
  devices.pointer.moved = false
  if devices.presses[1] then
    devices.presses = {}
  end
end

return devices
