-- The world's actors by class, in spawn order. One that has ended stays listed until enough have.
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local stages = require "diorama.foundation.stages"

local census = {}

---@type table<table, { [integer]: dio.Actor, gone: integer }>
local by_class = {}

local kinds, getmetatable = class.kinds, getmetatable

---A lineage starts with Object, TimerOwner, Entity and Actor. The core lists all actors, and these are the rest.
local FIRST_LISTED <const> = 5

---@param actor dio.Actor
---@param of table Its class.
function census.add(actor, of)
  local lineage = kinds[of].lineage
  for i = FIRST_LISTED, #lineage do
    local list = by_class[lineage[i]]
    if list then
      list[#list + 1] = actor
    else
      by_class[lineage[i]] = { actor, gone = 0 }
    end
  end
end

---@param of table
---@return any[]
function census.find(of)
  if of == class.built_in.Actor then
    return core.actors()
  end
  local found, count, list = {}, 0, by_class[of] or {}
  local is_valid = stages.is_valid
  for i = 1, #list do
    if is_valid(list[i]) then
      count = count + 1
      found[count] = list[i]
    end
  end
  return found
end

---@param actor dio.Actor One that is no longer valid.
function census.remove(actor)
  local lineage = kinds[getmetatable(actor)].lineage
  for i = FIRST_LISTED, #lineage do
    local list = by_class[lineage[i]] or { gone = 0 } -- One whose fields were refused was never added.
    list.gone = list.gone + 1
    if list.gone > #list // 2 then
      local kept = census.find(lineage[i]) --[[@as table]]
      kept.gone = 0
      by_class[lineage[i]] = kept[1] and kept or nil
    end
  end
end

---After a class has been given other bases.
function census.recount()
  by_class = {}
  for _, actor in ipairs(core.actors()) do
    census.add(actor, getmetatable(actor))
  end
end

return census
