-- How far each actor and component is through its life.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

-- One that is ENDING is still owed its `end_play`.
local stages = { MADE = 1, READY = 2, BEGINNING = 3, PLAYING = 4, ENDING = 5, ENDED = 6 }

---Nil once it is gone.
---@type table<any, integer?>
local of = {}
stages.of = of

---@param object any
---@return boolean
function stages.is_valid(object)
  local stage = of[object]
  return stage ~= nil and stage < stages.ENDING
end

---@param object any
---@return boolean
function stages.has_begun(object)
  local stage = of[object]
  return stage == stages.BEGINNING or stage == stages.PLAYING
end

---@param object any
local function refuse(object)
  if type(object) == "table" and type(getmetatable(object)) == "table" and getmetatable(object).is_valid then
    check.fail("%s was destroyed; ask is_valid() first", core.describe(object))
  end
  check.fail("expected an actor or a component, got %s; call a method with a colon, as in object:method()",
    core.describe(object))
end

---Raises unless the object exists and the simulation may change. It still exists in `end_play`.
---@param object any
---@param what string Names the change.
function stages.require_changeable(object, what)
  core.require_simulation(what)
  if not of[object] then
    refuse(object)
  end
end

---@param object any
function stages.require_valid(object)
  if not stages.is_valid(object) then
    refuse(object)
  end
end

return stages
