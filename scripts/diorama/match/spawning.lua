-- Gives players their pawns: where, when, and again.
local census = require "diorama.actors.census"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local lifetime = require "diorama.actors.lifetime"
local match_state = require "diorama.match.match_state"
local members = require "diorama.match.members"
local possession = require "diorama.players.possession"
local registry = require "diorama.foundation.registry"
local stages = require "diorama.foundation.stages"
local starts = require "diorama.match.starts"
local ties = require "diorama.time.ties"
local timers = require "diorama.time.timers"

local spawning = {}

---Brains that were made for one pawn.
---@type table<dio.Pawn, dio.Brain?>
local brain_of = {}

---@param member dio.Member
---@param portal string?
---@return dio.Pawn?
function spawning.respawn(member, portal)
  local controller = member.controller
  if not controller then
    return nil
  end
  local function present_pawn()
    local pawn = possession.pawn_of(controller)
    return stages.is_valid(pawn) and pawn or nil
  end
  -- Any hook on the way can log the player out, or give it a pawn.
  local function is_wanted()
    return member.controller == controller and not member.spectator and not present_pawn() and current.phase ~= "ending"
  end
  lifetime.finish(possession.pawn_of(controller), "destroyed")
  ties.cut(member.respawn)
  local start = is_wanted() and hooks.call(current.mode, "choose_start", controller, portal)
  if start and not (class.is(start, class.built_in.Actor) and stages.of(start)) then
    check.refuse(start, "what the mode's choose_start returns", "nil or an actor that has not been destroyed")
  end
  local place = starts.place_for(start or nil)
  local pawn_class = is_wanted() and hooks.call(current.mode, "choose_pawn_class", controller)
  if pawn_class and is_wanted() then
    local pawn = lifetime.spawn(registry.resolve(pawn_class, "Pawn", "the mode's pawn_class"), place)
    if stages.is_valid(pawn) and is_wanted() then
      possession.possess(controller, pawn)
    elseif pawn ~= present_pawn() then
      lifetime.finish(pawn, "destroyed")
    end
  end
  return present_pawn()
end

---The pawn that a level has kept for a local player. One that was kept for nobody who is here is a remote player's.
---@param member dio.Member
---@return dio.Pawn?
local function kept_pawn(member)
  local found
  for _, pawn in ipairs((member.seat or member.guest) and census.find(class.built_in.Pawn) or {}) do
    local index = pawn.auto_possess
    if type(index) == "number" and not possession.controller_of(pawn) then
      if member.seat and index == member.seat.index then
        return pawn
      elseif member.guest and not members.at_seat(index) and (not found or index < found.auto_possess) then
        found = pawn
      end
    end
  end
  return found
end

---At login: a pawn that the level has kept for this player, or else a new one.
---@param member dio.Member
function spawning.first_pawn(member)
  if member.spectator or not member.controller or possession.pawn_of(member.controller) then
    return
  end
  local kept = kept_pawn(member)
  if kept then
    return possession.possess(member.controller, kept)
  end
  spawning.respawn(member, current.url.portal)
end

---@param pawn dio.Pawn
---@param brain dio.Brain
function spawning.end_together(pawn, brain)
  if stages.of(pawn) then
    brain_of[pawn] = brain
  else
    lifetime.finish(brain, "destroyed")
  end
end

---@param pawn dio.Pawn
---@param controller dio.Controller?
---@param reason dio.EndReason
function spawning.pawn_ended(pawn, controller, reason)
  local brain, member = brain_of[pawn], members.by_controller[controller]
  brain_of[pawn] = nil
  if brain then
    lifetime.finish(brain, reason)
  end
  local seconds = member and member.controller and current.mode.respawn_seconds
  if controller and member and seconds then
    ties.cut(member.respawn)
    member.respawn = timers.after(controller, check.number(seconds, "the mode's respawn_seconds", 0), function()
      if match_state.now ~= "over" and not possession.pawn_of(controller) then
        spawning.respawn(member)
      end
    end)
  end
end

return spawning
