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
devices.pointer = { x = 0, y = 0 }

---@class dio.DeviceEvent
---@field hook "on_press"|"on_device"
---@field device dio.Device
---@field detail string|boolean

---Kept for the next tick, since a game's code runs only in ticks.
---@type dio.DeviceEvent[]
devices.events = {}

devices.text = ""

---How far an axis must go to count as a press.
local PRESS_THRESHOLD = 0.5

---@param pad integer 0 for the keyboard and mouse.
---@param control string
---@param value number
function devices.set_control(pad, control, value)
  local device = devices.ALL[pad + 1]
  local values = devices.values[device] or {}
  if math.abs(value) > PRESS_THRESHOLD and math.abs(values[control] or 0) <= PRESS_THRESHOLD then
    table.insert(devices.events, { hook = "on_press", device = device, detail = control })
  end
  values[control] = value ~= 0 and value or nil
end

---@param pad integer
---@param connected boolean
function devices.set_connected(pad, connected)
  local device = devices.ALL[pad + 1]
  devices.values[device] = connected and {} or nil
  table.insert(devices.events, { hook = "on_device", device = device, detail = connected })
end

function devices.release_all()
  for device in pairs(devices.values) do
    devices.values[device] = {}
  end
end

return devices
