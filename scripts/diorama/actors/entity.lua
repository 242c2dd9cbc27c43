local TimerOwner = require "diorama.time.timer_owner"
local changes = require "diorama.actors.changes"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local hooks = require "diorama.foundation.hooks"
local lifetime = require "diorama.actors.lifetime"
local puppets = require "diorama.actors.puppets"
local stages = require "diorama.foundation.stages"
local ticking = require "diorama.time.ticking"

---What actors and components share: a lifetime, and a place in the tick.
---@class dio.Entity : dio.TimerOwner
---@field ticking boolean False stops `tick`, and a brain's `think`.
---@field tick_group dio.TickGroup Early ones tick before the movers step, and late ones after the timers.
---@field tick_interval number Seconds between ticks, on average. `dt` is then the time since the last.
---@field ticks_when_paused boolean
---@field replicated string[]? Fields that a server sends to its clients.
local Entity

local GROUPS = { early = "early", normal = "normal", late = "late" }

---@param name string
---@param setting "group"|"enabled"|"when_paused"|"interval"
---@param validate fun(value: any, what: string): any
---@return dio.LiveField
local function tick_field(name, setting, validate)
  return {
    name = name,
    check = validate,
    get = function(self) return ticking.get(self, setting) end,
    set = function(self, value)
      stages.require_changeable(self, "setting " .. name)
      ticking.set(self, setting, validate(value, name))
    end,
  }
end

---@param self dio.Entity
local function enrol(self)
  if not hooks.is_empty[self.tick] and stages.has_begun(self) then
    ticking.enrol(self, "tick")
  end
end

Entity = class.define("Entity", TimerOwner, {
  hooks = { "init", "begin_play", "tick", "end_play" },
  fields = {
    tick_field("ticking", "enabled", check.rule(check.type, "boolean")),
    tick_field("tick_group", "group", check.rule(check.one_of, GROUPS)),
    tick_field("tick_interval", "interval", check.rule(check.number, 0)),
    tick_field("ticks_when_paused", "when_paused", check.rule(check.type, "boolean")),
  },
  watched = { tick = enrol },
  begin = enrol,
  begun = changes.watch,
  begins_for = { "begin_play", "tick" },
  close = lifetime.end_on_failure,
})

---Hook: its fields are set. An actor adds its components here.
function Entity:init() end

---Hook: all of its level has run `init`.
function Entity:begin_play() end

---Hook: once a tick, from the one after it begins play.
---@param dt number Seconds.
function Entity:tick(dt) end

---Hook: once for each `begin_play`. It is no longer valid, but can still be read.
---@param reason dio.EndReason
function Entity:end_play(reason) end

hooks.mark_empty(Entity.init, Entity.begin_play, Entity.tick, Entity.end_play)

---Ticks after another, in the other's group if that is later.
---@param other dio.Actor|dio.Component
function Entity:tick_after(other)
  stages.require_changeable(self, "tick_after")
  stages.require_valid(other)
  ticking.add_prerequisite(self, other)
end

---Ends it now, with its timers, tasks and components. A second call does nothing, and nor does a client's
---on what is the server's.
function Entity:destroy()
  core.require_simulation("destroy")
  class.check_self(self, Entity)
  if puppets[self] == nil then
    lifetime.finish(self, "destroyed")
  end
end

---False from the moment that it is destroyed.
---@return boolean
function Entity:is_valid()
  if not stages.of(self) then
    class.check_self(self, Entity)
  end
  return stages.is_valid(self)
end

return Entity
