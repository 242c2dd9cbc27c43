-- Which actors listen for contacts, and which overlaps they have been told of. An `on_overlap_end`
-- is owed for each of those, and for nothing else.
local core = require "diorama.core"
local hooks = require "diorama.foundation.hooks"
local puppets = require "diorama.actors.puppets"
local stages = require "diorama.foundation.stages"

local is_empty = hooks.is_empty

local overlaps = {}

---By listener, the others; and by other, the listeners.
---@type table<dio.Actor, table<dio.Actor, true>?>, table<dio.Actor, table<dio.Actor, true>?>
local noticed, noticed_by = {}, {}

---@param hook any
---@return boolean
local function is_given(hook)
  return not is_empty[hook]
end

---Has the core gather contacts for whichever of the hooks the actor has.
---@param actor dio.Actor
function overlaps.listen(actor)
  local hits, begins = is_given(actor.on_hit), is_given(actor.on_overlap) or is_given(actor.on_overlap_end)
  if (hits or begins) and stages.has_begun(actor) and not puppets[actor] then
    core.listen(actor, hits, begins)
  end
end

---@param sets table<dio.Actor, table<dio.Actor, true>?>
---@param key dio.Actor
---@param member dio.Actor
local function add(sets, key, member)
  local set = sets[key] or {}
  sets[key], set[member] = set, true
end

---@param listener dio.Actor
---@param other dio.Actor
function overlaps.begin(listener, other)
  add(noticed, listener, other)
  add(noticed_by, other, listener)
  hooks.call(listener, "on_overlap", other)
end

---@param listener dio.Actor
---@param other dio.Actor
function overlaps.finish(listener, other)
  local others = noticed[listener]
  if others and others[other] then
    others[other], noticed_by[other][listener] = nil, nil
    hooks.call(listener, "on_overlap_end", other)
  end
end

---Ends the overlaps of an actor that is ending, while it can still be read.
---@param actor dio.Actor
function overlaps.part(actor)
  if noticed[actor] then
    for other in pairs(noticed[actor]) do
      overlaps.finish(actor, other)
    end
    noticed[actor] = nil
  end
  if noticed_by[actor] then
    for listener in pairs(noticed_by[actor]) do
      overlaps.finish(listener, actor)
    end
    noticed_by[actor] = nil
  end
end

return overlaps
