local Actor = require "diorama.actors.actor"
local brains = require "diorama.players.brains"
local class = require "diorama.foundation.class"
local lifetime = require "diorama.actors.lifetime"
local members = require "diorama.match.members"
local possession = require "diorama.players.possession"
local puppets = require "diorama.actors.puppets"
local registry = require "diorama.foundation.registry"
local spawning = require "diorama.match.spawning"
local stages = require "diorama.foundation.stages"

---@param self dio.Pawn
local function auto_possess(self)
  local wanted = self.auto_possess
  if not wanted or possession.controller_of(self) or puppets[self] ~= nil then
    return
  elseif type(wanted) == "number" then
    local member = members.at_seat(wanted)
    return member and not member.spectator and member.controller and possession.possess(member.controller, self)
  end
  local brain = lifetime.spawn(registry.resolve(wanted --[[@as dio.Class]], "Brain", "auto_possess"))
  if stages.is_valid(self) then
    brains.drive(brain, self)
  end
  spawning.end_together(self, brain)
end

---An actor that a player or a brain can control.
---@class dio.Pawn : dio.Actor
---@field controller dio.Controller? Still set in `end_play`.
---@field input dio.Input Its controller's, or one that is always at rest.
---@field auto_possess integer|dio.Class|nil A local player's index, or a brain that is made for it and ends with it.
local Pawn = class.define("Pawn", Actor, {
  hooks = { "on_possess", "on_unpossess" },
  reserved = { "controller", "input" },
  make = function(self) self.input = possession.idle_input() end,
  begun = auto_possess,
  ended = function(self, reason)
    local controller = possession.controller_of(self)
    possession.release(self)
    spawning.pawn_ended(self, controller, reason)
  end,
})

---Hook: `controller` and `input` are set.
---@param controller dio.Controller
function Pawn:on_possess(controller) end

---Hook: once for each `on_possess`; at the latest, just after `end_play`.
---@param controller dio.Controller
function Pawn:on_unpossess(controller) end

return Pawn
