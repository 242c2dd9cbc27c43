-- Tasks: functions that can sleep, as coroutines.
local Handle = require "diorama.time.handle"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local puppets = require "diorama.actors.puppets"
local ties = require "diorama.time.ties"
local timers = require "diorama.time.timers"

local tasks = {}

---@class dio.Task
---@field owner table
---@field thread thread
---@field handle dio.Handle
---@field clock dio.Clock
---@field alarm dio.Alarm
---@field awaited table? A handle whose ending this task's own should bring about.

---@type table<thread, dio.Task>
local by_thread = {}

---@param task dio.Task
local function close(task)
  by_thread[task.thread] = nil
  ties.cut(task.awaited)
  local closed, raised = coroutine.close(task.thread)
  if not closed then
    error(raised, 0)
  end
end

---Runs a task until it next sleeps.
---@param task dio.Task
---@param ... any What its wait returns.
function tasks.resume(task, ...)
  task.awaited = nil
  local resumed, result, report = coroutine.resume(task.thread, ...)
  if coroutine.status(task.thread) == "dead" then
    ties.cut(task.handle)
    by_thread[task.thread] = nil
    if not resumed or not result then
      error(resumed and report or result, 0)
    end
  elseif not ties.holds(task.handle) then
    close(task) -- It was cancelled while it ran, which could not stop it there and then.
  elseif not clock.is_set(task.alarm) and not task.awaited then
    clock.set(task.clock, task.alarm, task.clock.now) -- A bare coroutine.yield sleeps for a tick.
  end
end

---@param task dio.Task
local function wake(task)
  if puppets[task.owner] then
    return ties.cut(task.handle)
  end
  current.acting = task.owner ~= current.instance and task.owner or nil
  tasks.resume(task)
  current.acting = nil
end

---@param owner table
---@param fn fun(owner: any)
---@return dio.Handle
function tasks.start(owner, fn)
  if puppets[owner] then
    return class.instantiate(Handle)
  end
  local task
  task = {
    owner = owner,
    thread = coroutine.create(function() return xpcall(fn, core.report_error, owner) end),
    handle = class.instantiate(Handle),
    clock = timers.clock_of(owner),
    alarm = clock.alarm(function() wake(task) end),
  }
  by_thread[task.thread] = task
  ties.tie(owner, task.handle, function()
    clock.cancel(task.clock, task.alarm)
    if coroutine.status(task.thread) == "suspended" then
      close(task)
    end
  end)
  tasks.resume(task)
  return task.handle
end

---The task that is about to sleep.
---@param what string
---@return dio.Task
function tasks.running(what)
  local task = by_thread[coroutine.running()]
  if not task then
    check.fail("%s belongs in a task: self:start(function() ... end)", what)
  elseif not coroutine.isyieldable() then
    check.fail("%s cannot sleep inside a hook or callback; start a task of its own there", what)
  end
  return task
end

---@param seconds number
function tasks.wait(seconds)
  local task = tasks.running("dio.wait")
  check.number(seconds, "seconds", 0, math.huge)
  if ties.holds(task.handle) then
    clock.set(task.clock, task.alarm, task.clock.now + seconds)
  end
  coroutine.yield()
end

---@param condition fun(): any
function tasks.wait_until(condition)
  tasks.running("dio.wait_until")
  check.type(condition, "the condition", "function")
  while not condition() do
    tasks.wait(0)
  end
end

return tasks
