-- How far each actor and component is through its life. The core keeps that: see lua/entities.h.
local core = require "diorama.core"

-- One that is ENDING is still owed its `end_play`.
local stages = { MADE = 1, READY = 2, BEGINNING = 3, PLAYING = 4, ENDING = 5, ENDED = 6 }

---Nil once it is gone.
stages.of = core.stage_of

stages.is_valid, stages.require_valid = core.is_valid, core.require_valid

---Raises unless the object exists and the simulation may change. It still exists in `end_play`.
stages.require_changeable = core.require_changeable

---@param object any
---@return boolean
function stages.has_begun(object)
  local stage = stages.of(object)
  return stage == stages.BEGINNING or stage == stages.PLAYING
end

return stages
