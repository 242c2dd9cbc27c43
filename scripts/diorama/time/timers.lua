-- Timers, on the clock of whoever owns them.
local Handle = require "diorama.time.handle"
local class = require "diorama.foundation.class"
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local puppets = require "diorama.actors.puppets"
local ties = require "diorama.time.ties"

local timers = {}

---A repeating timer that is faster than this runs once a tick, rather than catching up.
local SHORTEST_PERIOD = 0.001

---@param owner table
---@return dio.Clock
function timers.clock_of(owner)
  return owner == current.instance and clock.instance or clock.world
end

---@param fn fun(owner: any)
---@param owner table
local function call(fn, owner)
  if puppets[owner] then
    return
  end
  current.acting = owner ~= current.instance and owner or nil
  if hooks.probe then
    hooks.probe("timer", fn, owner)
  else
    fn(owner)
  end
  current.acting = nil
end

---Unlike a timer, a bare alarm rings for a puppet too.
---@param owner table
---@param seconds number
---@param alarm dio.Alarm
---@return dio.Handle
function timers.start(owner, seconds, alarm)
  local on = timers.clock_of(owner)
  clock.set(on, alarm, on.now + seconds)
  return ties.tie(owner, class.instantiate(Handle), function() clock.cancel(on, alarm) end)
end

---@param owner table
---@param seconds number
---@param fn fun(owner: any)
---@return dio.Handle
function timers.after(owner, seconds, fn)
  local handle
  handle = timers.start(owner, seconds, clock.alarm(function()
    ties.cut(handle)
    call(fn, owner)
  end))
  return handle
end

---The fix for a repeating timer's error may be in a method that it calls, or in its own function, which it will never
---see. So it gets one more try, and stops if that fails too.
---@param on dio.Clock
---@param alarm dio.Alarm
---@param handle dio.Handle
local function try_again(on, alarm, handle)
  local ring = alarm.ring
  function alarm.ring()
    alarm.ring = ring
    local succeeded, report = xpcall(ring, core.report_error)
    if not succeeded then
      core.log("diorama: a timer failed again, and has been stopped: " .. report)
      ties.cut(handle)
    end
  end
  clock.set(on, alarm, on.now)
end

---@param owner table
---@param seconds number
---@param fn fun(owner: any)
---@return dio.Handle
function timers.every(owner, seconds, fn)
  local on = timers.clock_of(owner)
  local started, calls = on.now, 0
  local alarm ---@type dio.Alarm
  alarm = clock.alarm(function()
    local due
    repeat
      calls = calls + 1
      due = started + (calls + 1) * seconds
      call(fn, owner)
    until alarm.cancelled or seconds < SHORTEST_PERIOD or due > on.now + clock.ROUNDING
    if not alarm.cancelled then
      clock.set(on, alarm, math.max(due, on.now))
    end
  end)
  local handle = timers.start(owner, seconds, alarm)
  alarm.on_failure = core.reloads() and function() try_again(on, alarm, handle) end or nil
  return handle
end

return timers
