local Component = require "diorama.actors.component"
local class = require "diorama.foundation.class"
local core = require "diorama.core"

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

return Mover
