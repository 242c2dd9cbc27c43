local Actor = require "diorama.actors.actor"
local class = require "diorama.foundation.class"
local commands = require "diorama.players.commands"
local possession = require "diorama.players.possession"
local puppets = require "diorama.actors.puppets"
local stages = require "diorama.foundation.stages"
local ticking = require "diorama.time.ticking"

---A player's or a brain's will in the world. It outlives its pawns, ticks before every other actor,
---and goes on ticking in a pause, so that it can end one.
---@class dio.Controller : dio.Actor
---@field input dio.Input
---@field pawn dio.Pawn?
---@field player_state dio.PlayerState Set at login, just after its `begin_play`.
---@field player dio.LocalPlayer? When the player is at this machine.
local Controller = class.define("Controller", Actor, {
  hooks = { "on_possess", "on_unpossess" },
  reserved = { "input", "pawn" },
  make = function(self)
    possession.set_input(self, nil)
    ticking.set(self, "group", "controllers")
    ticking.set(self, "when_paused", true)
  end,
  ended = possession.release,
  release = function(self) possession.set_input(self, nil) end,
})

---Takes a pawn, letting go of its present one, and taking it from any other controller.
---@param pawn dio.Pawn
function Controller:possess(pawn)
  stages.require_changeable(self, "possess")
  if puppets[self] == nil then
    possession.possess(self, pawn)
  end
end

---Lets go of its pawn, which stays in the world.
function Controller:unpossess()
  stages.require_changeable(self, "unpossess")
  if puppets[self] == nil then
    possession.release(self)
  end
end

---Offers a console command to this controller, its pawn, the mode and the instance in turn.
---"give sword 3" calls the first `command_give(controller, "sword", "3")` that does not return false.
---From a client it is sent to the server, where only an admin may use those that are not in `commands`.
---@param line string
---@return true? taken
---@return string? message Why not.
function Controller:run_command(line)
  stages.require_changeable(self, "a command")
  return commands.run(self, line)
end

---Hook: after the pawn's own.
---@param pawn dio.Pawn
function Controller:on_possess(pawn) end

---Hook: after the pawn's own.
---@param pawn dio.Pawn
function Controller:on_unpossess(pawn) end

return Controller
