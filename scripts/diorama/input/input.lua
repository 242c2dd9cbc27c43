local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local records = require "diorama.input.records"

---What a player, or a brain in a player's place, asks for in this tick. The actions are game.lua's.
---@class dio.Input : dio.Object
local Input = class.define("Input", Object)

---@param self dio.Input
---@param action string
---@return dio.ActionState
local function state_of(self, action)
  return check.one_of(action, "action", records.of(self).actions)
end

---A vector no longer than 1. A single button gives `1, 0` while it is down.
---@param action string
---@return number x
---@return number y
function Input:axis(action)
  local state = state_of(self, action)
  return state.x, state.y
end

---Whether it is held in this tick.
---@param action string
---@return boolean
function Input:down(action)
  return state_of(self, action).down
end

---Whether it went down since the last tick, however briefly.
---@param action string
---@return boolean
function Input:pressed(action)
  return state_of(self, action).pressed
end

---Whether it was let go since the last tick.
---@param action string
---@return boolean
function Input:released(action)
  return state_of(self, action).released
end

---The point on the ground that the mouse is over.
---@return number x
---@return number y
function Input:aim()
  local record = records.of(self)
  return record.aim_x, record.aim_y
end

---Where the mouse is in the player's viewport, as a HUD counts. In `draw` it is newer than the last tick.
---@return number x
---@return number y
function Input:pointer()
  local record = records.of(self)
  return record.pointer_x, record.pointer_y
end

---Whether the player last touched a gamepad, rather than the keyboard or the mouse.
---@return boolean
function Input:uses_pad()
  return records.of(self).uses_pad
end

---What was typed since the last tick, while the player is `typing`. A backspace is "\b".
---@return string
function Input:text()
  return records.of(self).text
end

---@param self dio.Input
---@return dio.InputRecord
local function scripted(self)
  core.require_simulation("writing input")
  local record = records.of(self)
  if not record.is_scripted then
    check.fail("only a brain's input can be written; see brain:drive")
  end
  return record
end

---For a brain: holds an action in a direction until it is set again. `0, 0` lets go.
---@param action string
---@param x number
---@param y number
function Input:set_axis(action, x, y)
  local coming = check.one_of(action, "action", scripted(self).coming)
  local length = math.max(1, math.sqrt(check.number(x, "x") ^ 2 + check.number(y, "y") ^ 2))
  records.write(coming, x / length, y / length)
end

---For a brain: holds an action, or lets go of it.
---@param action string
---@param down boolean
function Input:set_down(action, down)
  records.write(check.one_of(action, "action", scripted(self).coming), down and 1 or 0, 0)
end

---For a brain.
---@param x number
---@param y number
function Input:set_aim(x, y)
  local record = scripted(self)
  record.aim_x, record.aim_y = check.number(x, "x"), check.number(y, "y")
end

return Input
