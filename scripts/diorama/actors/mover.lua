local Component = require "diorama.actors.component"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local paths = require "diorama.paths.paths"

---Moves its actor each tick, with no Lua running, and keeps it inside the world's bounds.
---@class dio.Mover : dio.Component
---@field width number With `depth`, a footprint that is centred on the actor.
---@field depth number
---@field height number
---@field solid boolean False: only the world's bounds stop it.
---@field bounce number From 0 to 1: the share of its speed that it keeps when it is turned back.
local Mover = class.define("Mover", Component, {
  fields = core.mover_fields,
  catches_typos = true,
  make = function(self) core.make_mover(self, self.owner) end,
  activate = core.activate_mover,
  release = core.remove_mover,
})

---In pixels a second. With no `vz` it keeps that.
Mover.set_velocity = core.set_velocity

---Returns `vx, vy, vz`.
Mover.velocity = core.velocity

---Walks to a place by itself. Its actor then gets `on_arrive()` or `on_no_path(message)`.
Mover.go_to = paths.go_to

---Keeps after an actor, by a flow field that it shares with the others that do.
Mover.chase = paths.chase

---Ends `go_to` or `chase`, and halts it along x and y.
Mover.stop = core.stop_mover

---Returns `dx, dy`, of length 1, in which it would set off for a place; or nil and why not.
Mover.direction_to = paths.direction_to

---Returns how far it would walk to a place; or nil and why it cannot.
Mover.distance_to = paths.distance_to

return Mover
