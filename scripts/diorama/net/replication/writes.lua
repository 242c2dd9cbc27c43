-- Hears of each assignment to a live field, while a game is networked. A game that is not pays nothing.
local class = require "diorama.foundation.class"
local core = require "diorama.core"

local is_simulating = core.is_simulating

local writes = {}

---An actor's place is looked at every tick anyway, and so is a mover's velocity.
local UNHEARD = { x = true, y = true, z = true, velocity_x = true, velocity_y = true, velocity_z = true }

---@type table<dio.LiveField, function>
local setters = {}

function writes.stop()
  for field, set in core.unordered, setters do
    field.set = set
  end
  setters = {}
end

---@param field dio.LiveField
---@param records table<dio.Entity, table?>
---@param listener fun(record: any, name: string, value: any)
local function tap(field, records, listener)
  local set, name = field.set, field.name
  setters[field] = set
  function field.set(entity, value)
    local record = records[entity]
    if record and is_simulating() then
      listener(record, name, value)
    end
    return set(entity, value)
  end
end

---What `arrange` and the HUD assign is not heard: each machine does that for itself.
---@param records table<dio.Entity, table?> Only these are listened to.
---@param listener fun(record: any, name: string, value: any) Called before the assignment.
function writes.listen(records, listener)
  writes.stop()
  for _, of in core.unordered, class.built_in do
    local kind = class.kinds[of]
    for _, field in ipairs(kind.is[class.built_in.Entity] and kind.fields or {}) do
      if not setters[field] and (kind.is[class.built_in.SceneComponent] or not UNHEARD[field.name]) then
        tap(field, records, listener)
      end
    end
  end
end

return writes
