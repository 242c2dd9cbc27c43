-- Makes a level's actors from its description, and ends them again.
local brains = require "diorama.players.brains"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local descriptions = require "diorama.world.descriptions"
local hooks = require "diorama.foundation.hooks"
local lifetime = require "diorama.actors.lifetime"
local stages = require "diorama.foundation.stages"
local ties = require "diorama.time.ties"

local levels = {}

---@class dio.Contents
---@field by_id table<string|number, dio.Actor>
---@field actors table<dio.Actor, true>? Nil for the persistent level, which is all that is left.

---Of each level that is loaded.
---@type table<dio.Level, dio.Contents?>
levels.contents = {}

---@param level_class dio.Level
---@param description dio.Description
---@param actors table<dio.Actor, true>? An empty set, for a sub-level.
---@return dio.Level
function levels.open(level_class, description, actors)
  local level = class.instantiate(level_class, {
    name = description.name, width = description.width, height = description.height,
    properties = description.properties,
  })
  levels.contents[level] = { by_id = {}, actors = actors }
  return level
end

---@param level dio.Level
---@param actor dio.Actor
function levels.adopt(level, actor)
  local actors = levels.contents[level].actors
  if actors then
    actors[actor] = true
    ties.tie(actor, {}, function() actors[actor] = nil end)
  end
end

---@param description dio.Description
---@return dio.PlacedObject[]
local function allowed_objects(description)
  local allowed = {}
  for _, object in ipairs(description.objects) do
    if hooks.call(current.mode, "allow_actor", object.class, object.fields) ~= false then
      allowed[#allowed + 1] = object
    end
  end
  return allowed
end

---Makes the actors and sets their fields, with no hook running in between.
---@param level dio.Level
---@param description dio.Description
---@param objects dio.PlacedObject[]
---@param offset { x: number, y: number, z: number }
---@return dio.Actor[] made In spawn order.
local function make_actors(level, description, objects, offset)
  local by_id, made, actors = levels.contents[level].by_id, {}, {}
  local function make(of)
    made[#made + 1] = lifetime.make(of)
    levels.adopt(level, made[#made])
    return made[#made]
  end
  local function make_bare(of)
    local actor = make(of)
    class.assign(actor)
    return actor
  end
  for position, object in ipairs(objects) do
    local actor = make(object.class)
    actors[position] = actor
    if object.id then
      by_id[object.id] = actor
      if class.is(actor, class.built_in.Brain) and not brains.find(object.class, object.id) then
        brains.register(actor, object.id)
      end
    end
  end
  local function find(id) return by_id[id] end
  for position, object in ipairs(objects) do
    local actor = actors[position]
    class.assign(actor, descriptions.resolve(object.fields, find))
    local x, y, z = core.position(actor)
    core.set_position(actor, x + offset.x, y + offset.y, z + offset.z)
    if object.brain then
      local brain = brains.find(object.brain, object.brain_id)
      if not brain then
        brain = make_bare(object.brain)
        brains.register(brain, object.brain_id)
      end
      brains.set_part(brain, object.brain_slot, actor)
    end
  end
  if description.script then
    level.script = make_bare(description.script)
    level.script.level = level
  end
  return made
end

---@param level dio.Level
---@param description dio.Description
---@param offset { x: number, y: number, z: number }
function levels.populate(level, description, offset)
  local objects = allowed_objects(description)
  local made = make_actors(level, description, objects, offset)
  for _, actor in ipairs(made) do
    lifetime.initialise(actor)
  end
  for _, actor in ipairs(lifetime.begins_at_once() and made or {}) do
    lifetime.begin(actor)
  end
end

---Ends actors in the reverse of spawn order.
---@param actors dio.Actor[]
---@param reason dio.EndReason
function levels.end_actors(actors, reason)
  local _ <close> = hooks.on_failure(levels.end_actors, actors, reason)
  for position = #actors, 1, -1 do
    lifetime.finish(actors[position], reason)
  end
end

---@param level dio.Level
function levels.unload(level)
  local contents, actors = levels.contents[level], {}
  levels.contents[level] = nil
  for actor in pairs(contents and contents.actors or {}) do
    actors[#actors + 1] = stages.is_valid(actor) and actor or nil
  end
  levels.end_actors(actors, "unloaded")
end

return levels
