-- The arguments of the world's queries.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local groups = require "diorama.motion.groups"
local hits = require "diorama.motion.hits"
local stages = require "diorama.foundation.stages"

local queries = {}

---An actor, or any table with these fields. For a path, one with no `z` is on the lowest floor there.
---@alias dio.Point { x: number, y: number, z?: number }

---What `world:raycast` looks for.
---@class dio.RayFilter
---@field height? number For a ray, how far above its two ends it runs. Otherwise, how far above `z` to look.
---@field groups? string|string[] Only these. "terrain" is one, and "default" is of the movers with none.
---@field ignores? string|string[] Not these.
---@field skip? dio.Actor Not this, nor what is attached to it.
---@field solid? boolean Only the movers that are, or only those that are not.

---What a query of the world looks for.
---@class dio.Filter : dio.RayFilter
---@field z? number

local RAY_FILTER = { height = true, groups = true, ignores = true, skip = true, solid = true }
local FILTER = { z = true, height = true, groups = true, ignores = true, skip = true, solid = true }

---Gives a filter as the core takes it.
---@param filter any
---@param known table<string, true>
---@param skip? dio.Actor Unless the filter has one.
---@return any ...
local function unpacked(filter, known, skip)
  if filter == nil then
    return nil, nil, 0, skip
  end
  check.options(filter, "filter", known)
  local ignores = filter.ignores ~= nil and groups.bits_of(filter.ignores, "ignores") or 0
  if filter.groups ~= nil then
    ignores = ignores | ~groups.bits_of(filter.groups, "groups")
  end
  return filter.z, filter.height, ignores, filter.skip or skip, filter.solid
end

---@param x number
---@param y number
---@param width number
---@param depth number
---@param radius number
---@param filter? dio.Filter
---@return dio.Actor[]
function queries.find(x, y, width, depth, radius, filter)
  return core.find_actors(x, y, width, depth, radius, unpacked(filter, FILTER))
end

---@param x number
---@param y number
---@param width number
---@param depth number
---@param filter? dio.Filter
---@return boolean
function queries.is_blocked(x, y, width, depth, filter)
  return core.is_blocked(x, y, width, depth, unpacked(filter, FILTER))
end

---@param place any
---@param what string
local function check_place(place, what)
  if type(place) ~= "table" then
    check.refuse(place, what, "an actor, or a table with x and y")
  end
end

---@param from dio.Point
---@param to dio.Point
---@param filter? dio.RayFilter
---@return dio.Hit?
function queries.raycast(from, to, filter)
  check_place(from, "the start")
  check_place(to, "the end")
  local caster = stages.of(from) and rawget(from, "world") and from or nil --[[@as dio.Actor?]]
  return hits.locate(core.raycast(from.x, from.y, from.z, to.x, to.y, to.z, unpacked(filter, RAY_FILTER, caster)))
end

return queries
