local Actor = require "diorama.actors.actor"
local Controller = require "diorama.players.controller"
local GameSession = require "diorama.match.game_session"
local GameState = require "diorama.match.game_state"
local PlayerState = require "diorama.match.player_state"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local current = require "diorama.foundation.current"
local login = require "diorama.match.login"
local match_state = require "diorama.match.match_state"
local members = require "diorama.match.members"
local registry = require "diorama.foundation.registry"
local spawning = require "diorama.match.spawning"
local stages = require "diorama.foundation.stages"
local starts = require "diorama.match.starts"

---The rules of a match. It exists only on the server, which is the one machine when playing alone.
---@class dio.GameMode : dio.Actor
---@field options table<string, string> The URL's.
---@field session dio.GameSession From `init_game` on.
---@field pawn_class dio.Class? What each player gets. By default, none.
---@field controller_class dio.Class This and the next three are the engine's own by default.
---@field player_state_class dio.Class
---@field game_state_class dio.Class
---@field session_class dio.Class
---@field hud_class dio.Class? One is made for each local player.
---@field respawn_seconds number? If set, a player whose pawn ends gets another after this long.
local GameMode = class.define("GameMode", Actor, {
  hooks = {
    "init_game", "allow_actor", "default_name", "choose_start", "choose_pawn_class", "post_login", "logout",
    "ready_to_start", "on_match_state",
  },
})

GameMode.controller_class = Controller
GameMode.player_state_class = PlayerState
GameMode.game_state_class = GameState
GameMode.session_class = GameSession

local MATCH_STATES = { waiting = "waiting", playing = "playing", over = "over" }

local bots_made = 0

---Hook: the session and game state exist, and none of the level's actors do.
function GameMode:init_game() end

---Hook: return false to leave one of a level's objects out.
---@param actor_class table
---@param fields table
---@return boolean
function GameMode:allow_actor(actor_class, fields)
  return true
end

---Hook: the name of a player who gave none.
---@param id integer
---@return string
function GameMode:default_name(id)
  return "Player " .. check.key(id, "the id")
end

---Hook: the actor at which a player's pawn appears. With none, it appears near the middle of the world.
---@param controller dio.Controller
---@param portal string? From the URL, for the first pawn in a level.
---@return dio.Actor?
function GameMode:choose_start(controller, portal)
  return starts.find_free(portal)
end

---Hook: the class of a player's next pawn. By default, `pawn_class`.
---@param controller dio.Controller
---@return dio.Class?
function GameMode:choose_pawn_class(controller)
  class.check_self(self, GameMode)
  return self.pawn_class
end

---Hook: a player has joined, with a player state and any pawn.
---@param controller dio.Controller
function GameMode:post_login(controller) end

---Hook: once for each `post_login`, also on travel and at the end of the run. Its pawn is still there.
---@param controller dio.Controller
function GameMode:logout(controller) end

---Hook: asked after the logins and each tick, while the match is waiting.
---@return boolean
function GameMode:ready_to_start()
  return members.count(false) > 0
end

---Hook: the match's state has changed.
---@param state dio.MatchState
---@param before dio.MatchState
function GameMode:on_match_state(state, before) end

---Nobody respawns by `respawn_seconds` while it is "over".
---@param state dio.MatchState
function GameMode:set_match_state(state)
  stages.require_changeable(self, "set_match_state")
  match_state.set(check.one_of(state, "match state", MATCH_STATES))
end

---The first PlayerStart with this tag, or with no tags, that no pawn occupies; else the least crowded.
---@param tag string?
---@return dio.PlayerStart?
function GameMode:free_start(tag)
  class.check_self(self, GameMode)
  return starts.find_free(tag)
end

---Destroys a player's pawn, if it has one, and gives it another. A spectator gets none.
---@param controller dio.Controller
---@return dio.Pawn?
function GameMode:respawn(controller)
  stages.require_changeable(self, "respawn")
  return spawning.respawn(members.of(controller))
end

---Moves a player between playing and watching, if the session has room.
---@param controller dio.Controller
---@param spectator boolean
---@return boolean? moved
---@return string? reason
function GameMode:set_spectator(controller, spectator)
  stages.require_changeable(self, "set_spectator")
  local member = members.of(controller)
  if check.type(spectator, "spectator", "boolean") ~= member.spectator then
    local full = members.why_no_room(spectator)
    if full then
      return nil, full
    end
    member.spectator = spectator
    if member.player_state then
      member.player_state.spectator = spectator
    end
    spawning.respawn(member)
  end
  return true
end

---Logs in a player whose input comes from a brain. It leaves with the level.
---@param brain_class dio.Class
---@param options? table Its login options, such as `name`.
---@return dio.Controller? controller
---@return string? reason
function GameMode:add_bot(brain_class, options)
  stages.require_changeable(self, "add_bot")
  brain_class, options = registry.resolve(brain_class, "Brain", "a bot's brain"), login.options_from(options)
  if current.phase == "building" then
    check.fail("add_bot is too early here; call it from begin_play on")
  elseif current.phase == "ending" then
    return nil, "the level is ending"
  end
  bots_made = bots_made + 1
  return login.admit { unique_id = "bot:" .. bots_made, options = options, brain_class = brain_class }
end

return GameMode
