local Entity = require "diorama.actors.entity"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local hooks = require "diorama.foundation.hooks"
local stages = require "diorama.foundation.stages"
local ticking = require "diorama.time.ticking"

---A part of an actor. It begins play after its owner, and ends before it.
---@class dio.Component : dio.Entity
---@field owner dio.Actor
---@field active boolean False stops its `tick`; a Sprite is then not drawn, and a Mover rests and meets nothing.
local Component

---Those whose `on_activate` still awaits its `on_deactivate`.
---@type table<dio.Component, true?>
local announced = {}

---Calls whichever hook brings what the component has been told up to date.
---@param self dio.Component
local function announce(self)
  local is_playing = stages.of(self) == stages.PLAYING
  if announced[self] then
    if not is_playing or ticking.get(self, "asleep") then
      announced[self] = nil
      hooks.call(self, "on_deactivate")
    end
  elseif is_playing and not (hooks.is_empty[self.on_activate] and hooks.is_empty[self.on_deactivate])
    and not ticking.get(self, "asleep") then
    announced[self] = true
    hooks.call(self, "on_activate")
  end
end

---@type dio.LiveField
local ACTIVE = {
  name = "active",
  get = function(self) return stages.is_valid(self) and not ticking.get(self, "asleep") end,
  set = function(self, active)
    stages.require_changeable(self, "setting active")
    ticking.set(self, "asleep", not check.type(active, "active", "boolean"))
    class.run(self, "activate", active)
    announce(self)
  end,
}

Component = class.define("Component", Entity, {
  hooks = { "on_activate", "on_deactivate" },
  fields = { ACTIVE },
  reserved = { "owner" },
  begun = announce,
  begins_for = { "on_activate", "on_deactivate" },
  leave = function(self)
    if announced[self] then
      announce(self)
    end
  end,
})

---Hook: after `begin_play` if it is active, and each time that it becomes so.
function Component:on_activate() end

---Hook: once for each `on_activate`; at the latest, just before `end_play`.
function Component:on_deactivate() end

hooks.mark_empty(Component.on_activate, Component.on_deactivate)

return Component
