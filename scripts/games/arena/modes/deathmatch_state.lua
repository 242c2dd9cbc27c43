local dio = require "diorama"

---@class DeathmatchState : MatchState
---@field goal integer The score that wins.
---@field ends_at number The time from which any lead wins.
---@field winner Contender?
local DeathmatchState = dio.class("match_state"):extend()

DeathmatchState.is_free_for_all = true
DeathmatchState.enemies = { groups = { "survivor", "zombie" } }
DeathmatchState.shootable = { groups = { "survivor", "zombie", "barrel" } }
DeathmatchState.bullets_ignore = { "bullet", "pickup" }
DeathmatchState.replicated = { "goal", "ends_at", "winner" }

---@return Contender[] players Best first.
function DeathmatchState:ranking()
  local ranked = { table.unpack(self.players) }
  table.sort(ranked, function(a, b) return a.score > b.score end)
  return ranked
end

return DeathmatchState
