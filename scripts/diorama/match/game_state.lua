local Actor = require "diorama.actors.actor"
local class = require "diorama.foundation.class"
local match_state = require "diorama.match.match_state"

---What everyone may know about the match. Subclass it for a timer, a wave or a flag's holder.
---@class dio.GameState : dio.Actor
---@field players dio.PlayerState[] In order of joining, spectators included.
---@field match_state dio.MatchState Changed by `mode:set_match_state`.
local GameState = class.define("GameState", Actor, {
  make = function(self) self.players, self.match_state = {}, match_state.now end,
})

GameState.replicated = { "players", "match_state" }

return GameState
