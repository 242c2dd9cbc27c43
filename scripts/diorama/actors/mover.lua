local Component = require "diorama.actors.component"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local groups = require "diorama.motion.groups"
local overlaps = require "diorama.motion.overlaps"
local paths = require "diorama.paths.paths"
local stages = require "diorama.foundation.stages"

---An upright box that moves its actor each tick, with no Lua running. Of an actor's movers the first
---solid one does that, or else the first; the rest only overlap and are found.
---@class dio.Mover : dio.Component
---@field width number With `depth`, a footprint that is centred on the actor.
---@field depth number
---@field height number With none, it is as tall as its step.
---@field step_height number It walks up and down steps this high.
---@field solid boolean False: it never falls, and only the world's bounds stop it.
---@field fixed boolean Nothing pushes or stops it, and it never falls. Others stand on it, and ride it.
---@field projectile boolean Walls stop it, it overlaps movers that are not fixed, and it never meets its actor's owner.
---@field one_way boolean In a side view, a fixed one stops only what comes down on it.
---@field bounce number From 0 to 1: the share of its speed that it keeps when it is turned back.
---@field gravity number Its share of the world's.
---@field group string By default, "default".
---@field ignores string[] The groups that it never meets. "terrain" is one.
---@field velocity_x number In pixels a second.
---@field velocity_y number
---@field velocity_z number
---@field on_ground boolean As of its last step. It can only be read.
local Mover = class.define("Mover", Component, {
  fields = { groups.group_field, groups.ignores_field, table.unpack(core.mover_fields) },
  catches_typos = true,
  make = core.make_mover,
  begin = function(self) overlaps.listen(self.owner) end,
  begins_for_owners = { "on_hit", "on_overlap", "on_overlap_end" },
  activate = core.activate_mover,
  leave = function(self)
    core.withdraw(self)
    if not stages.is_valid(self.owner) then
      overlaps.part(self.owner)
    end
  end,
  release = core.remove_mover,
})

---In pixels a second. With no `vz` it keeps that.
Mover.set_velocity = core.set_velocity

---Returns `vx, vy, vz`.
Mover.velocity = core.velocity

---Sets its upward speed, whether or not it is `on_ground`.
Mover.jump = core.jump

---In a side view, falls through the one-way platform that it stands on.
Mover.drop = core.drop

---Walks to a place by itself. Its actor then gets `on_arrive()` or `on_no_path(message)`.
Mover.go_to = paths.go_to

---Keeps after an actor, by a flow field that it shares with the others that do.
Mover.chase = paths.chase

---Ends `go_to` or `chase`, and halts it along x and y.
Mover.stop = core.stop_mover

---Returns `dx, dy`, up to 1 long, in which it would set off for a place; or nil and why not.
Mover.direction_to = paths.direction_to

---Returns how far it would walk to a place; or nil and why it cannot.
Mover.distance_to = paths.distance_to

return Mover
