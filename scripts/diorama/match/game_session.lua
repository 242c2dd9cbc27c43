local Actor = require "diorama.actors.actor"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local login = require "diorama.match.login"
local members = require "diorama.match.members"
local stages = require "diorama.foundation.stages"

---Decides who may be in the match. Bans and admin rights go by unique id, and last through travel.
---@class dio.GameSession : dio.Actor
---@field max_players integer Bots included.
---@field max_spectators integer
local GameSession = class.define("GameSession", Actor, {
  hooks = { "approve_login", "on_register", "on_unregister" },
})

GameSession.max_players = 64
GameSession.max_spectators = 16

---Hook: asked once the bans and limits have let a player through.
---@param options table<string, string> Such as `name` and `spectator`.
---@param unique_id string As its player state will have it. Unlike a name, it cannot be borrowed.
---@return boolean approved
---@return string? reason
function GameSession:approve_login(options, unique_id)
  return true
end

---Hook: a player has a controller and a player state, and no pawn yet.
---@param controller dio.Controller
function GameSession:on_register(controller) end

---Hook: a player is leaving, and its pawn has gone.
---@param controller dio.Controller
function GameSession:on_unregister(controller) end

---Logs a player out. A local one stays at the machine, and tries again in the next level.
---@param controller dio.Controller
---@param reason? string
function GameSession:kick(controller, reason)
  stages.require_changeable(self, "kick")
  login.kick(members.of(controller), check.type(reason or "kicked", "the reason", "string"))
end

---Kicks a player, with any others who have its unique id, and refuses their later logins.
---@param controller dio.Controller
---@param reason? string
function GameSession:ban(controller, reason)
  stages.require_changeable(self, "ban")
  local unique_id = members.of(controller).unique_id
  reason = check.type(reason or "no reason given", "the reason", "string")
  members.bans[unique_id] = reason
  for _, member in ipairs { table.unpack(members.list) } do
    if member.unique_id == unique_id then
      login.kick(member, "banned: " .. reason)
    end
  end
end

---Lets a banned player log in again.
---@param unique_id string
function GameSession:unban(unique_id)
  stages.require_changeable(self, "unban")
  members.bans[check.type(unique_id, "a unique id", "string")] = nil
end

---Gives a player admin rights, or takes them away.
---@param controller dio.Controller
---@param admin boolean
function GameSession:set_admin(controller, admin)
  stages.require_changeable(self, "set_admin")
  members.admins[members.of(controller).unique_id] = check.type(admin, "admin", "boolean") or nil
end

---Nobody is one until `set_admin` says so.
---@param controller dio.Controller
---@return boolean
function GameSession:is_admin(controller)
  class.check_self(self, GameSession)
  local member = members.by_controller[controller]
  return member ~= nil and members.admins[member.unique_id] == true
end

return GameSession
