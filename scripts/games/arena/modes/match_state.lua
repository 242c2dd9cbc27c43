local dio = require "diorama"
local effects = require "effects"

---What both modes let everybody know. Its filters say who is on whose side.
---@class MatchState : dio.GameState
---@field players Contender[]
---@field deaths dio.Signal Emits the victim, and any Contender who has the credit.
---@field headline string? What the HUD shows large, since `headline_at`.
---@field subhead string?
local MatchState = dio.GameState:extend()

MatchState.is_free_for_all = false
MatchState.enemies = { groups = "zombie" }
MatchState.shootable = { groups = { "zombie", "barrel" } }
MatchState.bullets_ignore = { "bullet", "pickup", "survivor" }
MatchState.headline_at = 0
MatchState.replicated = { "headline", "subhead", "headline_at" }

function MatchState:init()
  self.deaths = dio.signal()
end

---@param headline string
---@param subhead string?
function MatchState:proclaim(headline, subhead)
  self.headline, self.subhead, self.headline_at = headline, subhead, self.world.time
end

---@param actor dio.Actor?
---@param ... number
function MatchState:event_shake(actor, ...)
  if actor then
    effects.shake(actor, ...)
  end
end

return MatchState
