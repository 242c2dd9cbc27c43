local dio = require "diorama"

---@class SurvivalState : MatchState
---@field phase "fight"|"lull"|"shop"
---@field score integer The whole team's.
---@field is_practice boolean Whether waves were skipped, so that it sets no high score.
local SurvivalState = dio.class("match_state"):extend()

SurvivalState.phase = "lull"
SurvivalState.wave, SurvivalState.wave_size, SurvivalState.zombies_left, SurvivalState.score = 1, 0, 0, 0
SurvivalState.replicated = { "phase", "wave", "wave_size", "zombies_left", "score", "is_practice" }

return SurvivalState
