-- Whether the match is waiting, playing or over.
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"

local match_state = {}

---@alias dio.MatchState "waiting"|"playing"|"over"

---@type dio.MatchState
match_state.now = "waiting"

---@param state dio.MatchState
function match_state.set(state)
  local before = match_state.now
  if state ~= before then
    match_state.now = state
    -- A mode's `init` runs before its game state is made.
    if current.state then
      current.state.match_state = state
    end
    hooks.call(current.mode, "on_match_state", state, before)
  end
end

function match_state.start_if_ready()
  local mode = match_state.now == "waiting" and current.mode
  if mode and hooks.call(mode, "ready_to_start") and match_state.now == "waiting" then
    match_state.set("playing")
  end
end

return match_state
