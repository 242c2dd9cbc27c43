local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local menus = require "diorama.ui.menus"
local stages = require "diorama.foundation.stages"
local tasks = require "diorama.time.tasks"
local timers = require "diorama.time.timers"
local tweens = require "diorama.time.tweens"

---What actors, components and the game instance share: timers, tasks, tweens and menus that end with them.
---A callback is given its owner, so a method can be one.
---@class dio.TimerOwner : dio.Object
local TimerOwner = class.define("TimerOwner", Object)

---@param seconds any
---@return number
local function check_seconds(seconds)
  return check.number(seconds, "seconds", 0, math.huge)
end

---Calls `fn` once, in the first tick that is at least `seconds` from now.
---@param seconds number
---@param fn fun(owner: any)
---@return dio.Handle
function TimerOwner:after(seconds, fn)
  stages.require_changeable(self, "a timer")
  return timers.after(self, check_seconds(seconds), check.type(fn, "the callback", "function"))
end

---Calls `fn` every `seconds`, without drifting. With 0, once a tick.
---@param seconds number
---@param fn fun(owner: any)
---@return dio.Handle
function TimerOwner:every(seconds, fn)
  stages.require_changeable(self, "a timer")
  return timers.every(self, check_seconds(seconds), check.type(fn, "the callback", "function"))
end

---Runs `fn` now, as a task: it can sleep in `dio.wait`, `dio.wait_until` and `signal:wait`.
---@param fn fun(owner: any)
---@return dio.Handle
function TimerOwner:start(fn)
  stages.require_changeable(self, "a task")
  return tasks.start(self, check.type(fn, "the task", "function"))
end

---Moves some of a target's numbers to their goals. It stops if the target is destroyed.
---@param target table
---@param seconds number
---@param goals table<string, number>
---@param easing? dio.Easing
---@return dio.Handle
function TimerOwner:tween(target, seconds, goals, easing)
  stages.require_changeable(self, "a tween")
  return tweens.start(self, check.type(target, "the target", "table"), check_seconds(seconds), goals, easing)
end

---Shows a menu, which takes its players' input from the next tick on.
---@param description dio.MenuSettings|dio.Widget
---@return dio.Menu
function TimerOwner:open_menu(description)
  stages.require_changeable(self, "a menu")
  return menus.open(self, description)
end

return TimerOwner
