-- One player's input for one tick. Changes gather between ticks, and a tick latches them, so a press
-- is kept until a tick takes it and is seen by that tick alone.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local current = require "diorama.foundation.current"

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
  }
  return input
end

---@param input dio.Input
---@return dio.InputRecord
function records.of(input)
  return by_input[input] or check.refuse(input, "what this is called on", "an input")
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

return records
