-- Checks a draft's actors and plain objects, and puts them where the level lies in the world.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local moulding = require "diorama.foundation.moulding"
local placing = require "diorama.levels.placing"
local props = require "diorama.levels.props"
local references = require "diorama.levels.references"
local registry = require "diorama.foundation.registry"
local survey = require "diorama.foundation.survey"

local roster = {}

---@class dio.PlacedObject
---@field class table
---@field fields table
---@field id string|number|nil
---@field brain table?
---@field brain_id string|number|nil
---@field brain_slot string|number
---@field picture dio.Picture?

---@alias dio.Ids table<string|number, { place: string, class: any, drawn: boolean? }>

local NOT_FIELDS = { brain = true, brain_id = true, brain_slot = true }
local START_LENGTHS = { "radius", "width", "height" }

---@param first string
---@param second string
---@return string
local function both(first, second)
  local a, b = first:match("^object (%d+)$"), second:match("^object (%d+)$")
  return a and b and ("objects %s and %s"):format(a, b) or ("%s and %s"):format(first, second)
end

---@param place table
---@param origin dio.Origin
---@param defaults table
local function shift(place, origin, defaults)
  for axis, by in core.unordered, origin do
    if by ~= 0 then
      place[axis] = (place[axis] or defaults[axis] or 0) + by
    end
  end
end

---@param points table[]?
---@param origin dio.Origin
---@return table[]? shifted
local function shift_points(points, origin)
  local shifted = references.resolve(points, references.make)
  for _, point in ipairs(type(shifted) == "table" and shifted or {}) do
    if type(point) == "table" and type(point.x) == "number" and type(point.y) == "number" then
      shift(point, origin, point)
    end
  end
  return shifted
end

---@param wanted any
---@param base string
---@param what string
---@param loosely boolean?
---@return table
local function resolve(wanted, base, what, loosely)
  return registry.resolve(loosely and registry.respell(wanted) or wanted, base, what)
end

---@param value any
---@param ids dio.Ids
local function check_references(value, ids)
  references.resolve(value, function(id) check.one_of(id, "object id", ids) end)
end

---An editor's `brain` or `brain_id` may be a reference to the object that is the brain.
---@param placed dio.PlacedObject
---@param actor dio.DraftActor
---@param ids dio.Ids
local function read_brain(placed, actor, ids)
  local brain, id, slot = actor.fields.brain, actor.fields.brain_id, actor.fields.brain_slot
  local leader = references.id_of(brain) or references.id_of(id)
  if leader then
    brain, id = check.one_of(leader, "object id", ids).class, leader
    if not brain then
      check.fail("its brain is the object %s, which has no class", core.describe(leader))
    end
  end
  placed.brain = brain ~= nil and resolve(brain, "Brain", "its brain", actor.drawn) or nil
  placed.brain_id, placed.brain_slot = id, check.key(slot or "body", "brain_slot")
  check.key(id or "", "brain_id")
  if not placed.brain and (id ~= nil or slot ~= nil) then
    check.fail("it has a brain_id or brain_slot, and no brain")
  end
end

---@param actor dio.DraftActor
---@param ids dio.Ids
---@param origin dio.Origin
---@return dio.PlacedObject
local function read_actor(actor, ids, origin)
  local of, fields = resolve(actor.class, "Actor", "its class", actor.drawn), {}
  local placed = { class = of, id = actor.id, fields = fields, picture = actor.picture, brain_slot = "body" }
  read_brain(placed, actor, ids)
  for name, value in core.unordered, actor.fields do
    if not NOT_FIELDS[name] then
      fields[name] = value
    end
  end
  if fields.auto_possess and type(fields.auto_possess) ~= "number" then
    fields.auto_possess = actor.drawn and registry.respell(fields.auto_possess) or fields.auto_possess
    registry.resolve(fields.auto_possess, "Brain", "auto_possess")
  end
  moulding.check_fields(class.kinds[of], fields)
  for _, field in ipairs(class.kinds[of].fields) do
    if field.check and fields[field.name] ~= nil then
      field.check(fields[field.name], field.name)
    end
  end
  for _, name in ipairs(class.kinds[of].is[class.built_in.PlayerStart] and START_LENGTHS or {}) do
    check.number(fields[name] == nil and 0 or fields[name], name)
  end
  check_references(fields, ids)
  shift(fields, origin, of)
  if actor.drawn then
    fields.points = shift_points(fields.points, origin)
  end
  return placed
end

---@param ids dio.Ids
---@param id any
---@param holder table
local function claim(ids, id, holder)
  if id ~= nil and ids[id] then
    check.fail("%s have the same id, %s", both(ids[id].place, holder.place), core.describe(id))
  elseif id ~= nil then
    ids[faults.at(holder.place, check.key, id, "an id")] = holder
  end
end

---@param draft dio.Draft
---@param catalog dio.Catalog
---@param origin dio.Origin
---@param ids dio.Ids
---@return dio.PlainObject[]
local function read_plain_objects(draft, catalog, origin, ids)
  local list = {}
  for number, layer in ipairs(draft.layers) do
    for position, object in ipairs(layer.objects or {}) do
      local place = props.place(layer, number, object, position)
      local plain = survey.map_part(faults.at, place, placing.describe, object, layer, catalog) or {}
      survey.part(claim, ids, object.id, { place = place })
      shift(plain, origin, plain)
      list[#list + 1], plain.points = plain, shift_points(plain.points, origin)
    end
  end
  return list
end

---@param filled_by table<string, string>
---@param placed dio.PlacedObject
---@param place string
local function claim_slot(filled_by, placed, place)
  local slot = ("%s %q %q"):format(core.describe(placed.brain), placed.brain_id, placed.brain_slot)
  if filled_by[slot] then
    check.fail("%s have the same brain_slot, %s, in one brain", both(filled_by[slot], place),
      core.describe(placed.brain_slot))
  end
  filled_by[slot] = place
end

---@param draft dio.Draft
---@param catalog dio.Catalog
---@param origin dio.Origin
---@return dio.PlacedObject[] actors
---@return dio.PlainObject[] plain_objects
function roster.read(draft, catalog, origin)
  local ids, actors, filled_by = {}, {}, {}
  local plain_objects = read_plain_objects(draft, catalog, origin, ids)
  for _, actor in ipairs(draft.actors) do
    survey.part(claim, ids, actor.id, actor)
  end
  survey.part(faults.at, "properties", check_references, draft.properties, ids)
  for position, actor in ipairs(draft.actors) do
    actors[position] = survey.part(faults.at, actor.place, read_actor, actor, ids, origin) or {}
    if actors[position].brain_id then
      survey.part(claim_slot, filled_by, actors[position], actor.place)
    end
  end
  return actors, plain_objects
end

return roster
