-- The world's actors by class, in spawn order. One that has ended stays listed until enough have.
local class = require "diorama.foundation.class"
local stages = require "diorama.foundation.stages"

local census = {}

---@type table<table, { [integer]: dio.Actor, gone: integer }>
local by_class = {}

---An actor is listed under its own class, and under its bases down to Actor.
---@param actor dio.Actor
---@return table[] lineage
---@return integer first
local function classes_of(actor)
  return class.kinds[getmetatable(actor)].lineage, #class.kinds[class.built_in.Actor].lineage
end

---@param actor dio.Actor
function census.add(actor)
  local lineage, first = classes_of(actor)
  for i = first, #lineage do
    local list = by_class[lineage[i]] or { gone = 0 }
    by_class[lineage[i]], list[#list + 1] = list, actor
  end
end

---@param of table
---@return any[]
function census.find(of)
  local found, count, list = {}, 0, by_class[of] or {}
  local stage_of, ENDING = stages.of, stages.ENDING
  for i = 1, #list do
    if (stage_of[list[i]] or ENDING) < ENDING then
      count = count + 1
      found[count] = list[i]
    end
  end
  return found
end

---@param actor dio.Actor One that is no longer valid.
function census.remove(actor)
  local lineage, first = classes_of(actor)
  for i = first, #lineage do
    local list = by_class[lineage[i]]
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
  local actors = census.find(class.built_in.Actor)
  by_class = {}
  for _, actor in ipairs(actors) do
    census.add(actor)
  end
end

return census
