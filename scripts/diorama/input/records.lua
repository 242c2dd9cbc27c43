-- One player's input for one tick. Changes gather between ticks, and a tick latches them, so a press
-- is kept until a tick takes it and is seen by that tick alone.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local devices = require "diorama.input.devices"

local records = {}

---@class dio.ActionState
---@field x number
---@field y number
---@field down boolean
---@field pressed boolean
---@field released boolean

---@class dio.InputRecord
---@field actions table<string, dio.ActionState> What this tick sees.
---@field coming table<string, dio.ActionState> What the next will.
---@field aim_x number
---@field aim_y number
---@field text string
---@field presses dio.Press[] In order. These, and the fields below, are all that a menu reads.
---@field held table<string, true?> The controls that are down.
---@field pointer_x number In the player's viewport.
---@field pointer_y number
---@field pointer_moved boolean Never, for a player who does not have the mouse.
---@field uses_pad boolean
---@field is_scripted boolean

---@type table<dio.Input, dio.InputRecord>
local by_input = setmetatable({}, { __mode = "k" })

---@return table<string, dio.ActionState>
local function actions_at_rest()
  local actions = {}
  for name in core.unordered, current.settings.input do
    actions[name] = { x = 0, y = 0, down = false, pressed = false, released = false }
  end
  return actions
end

---@param input dio.Input
---@param is_scripted boolean
---@return dio.Input
function records.attach(input, is_scripted)
  by_input[input] = {
    actions = actions_at_rest(), coming = actions_at_rest(), aim_x = 0, aim_y = 0, text = "", is_scripted = is_scripted,
    presses = {}, held = {}, pointer_x = 0, pointer_y = 0, pointer_moved = false, uses_pad = false,
  }
  return input
end

---@param input dio.Input
---@return dio.InputRecord
function records.of(input)
  return by_input[input] or check.fail("call an input's method with a colon, as in input:down(action)")
end

---@param coming dio.ActionState
---@param x number
---@param y number
function records.write(coming, x, y)
  local down = x ~= 0 or y ~= 0
  coming.pressed = coming.pressed or (down and not coming.down)
  coming.released = coming.released or (coming.down and not down)
  coming.down = down
  -- A tap that is over before the tick keeps its direction for that tick.
  if down then
    coming.x, coming.y = x, y
  end
end

---@param input dio.Input
function records.latch(input)
  local record = by_input[input]
  for name, coming in core.unordered, record.coming do
    local action = record.actions[name]
    action.down, action.pressed, action.released = coming.down or coming.pressed, coming.pressed, coming.released
    action.x, action.y = action.down and coming.x or 0, action.down and coming.y or 0
    coming.pressed, coming.released = false, false
  end
end

---@param record dio.InputRecord
---@param heard table<dio.Device, boolean>
local function latch_held(record, heard)
  local held = record.held
  for control in core.unordered, held do
    held[control] = nil
  end
  for device, values in core.unordered, devices.values do
    if heard[device] then
      for control, value in core.unordered, values do
        held[control] = math.abs(value) > devices.PRESS_THRESHOLD or held[control]
      end
      if devices.leaning[device] then
        held[devices.leaning[device]] = true
      end
    end
  end
end

---Takes in what a player's own devices did since the last tick.
---@param record dio.InputRecord
---@param heard table<dio.Device, boolean>
---@param typing boolean
function records.latch_devices(record, heard, typing)
  record.presses, record.text = record.presses[1] and {} or record.presses, ""
  record.pointer_moved = heard.keyboard and devices.pointer.moved
  record.uses_pad = not heard.keyboard or record.uses_pad and not record.pointer_moved
  for _, press in ipairs(devices.presses) do
    if heard[press.device] then
      table.insert(record.presses, press)
      record.uses_pad = press.device ~= "keyboard"
    end
    if typing and press.text then
      record.text = record.text .. press.text
    end
  end
  latch_held(record, heard)
end

return records
