local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local levels = require "diorama.world.levels"
local lifetime = require "diorama.actors.lifetime"
local registry = require "diorama.foundation.registry"
local stages = require "diorama.foundation.stages"

---A world's persistent level, or a sub-level that was loaded into it.
---@class dio.Level : dio.Object
---@field name string
---@field width number?
---@field height number?
---@field properties table
---@field script dio.LevelScript?
local Level = class.define("Level", Object)

---The actor that the object with this `id` became, while it lasts.
---@param id string|number
---@return any
function Level:actor(id)
  class.check_self(self, Level)
  local actor = levels.contents[self] and levels.contents[self].by_id[id]
  return stages.is_valid(actor) and actor or nil
end

---Like `world:spawn`, for an actor that ends when this level is unloaded.
---@generic T
---@param actor_class T|string
---@param fields? table
---@return T
function Level:spawn(actor_class, fields)
  class.check_self(self, Level)
  if not levels.contents[self] then
    check.fail("this level has been unloaded")
  end
  return lifetime.spawn(registry.resolve(actor_class, "Actor", "what is spawned"), fields, function(actor)
    levels.adopt(self, actor)
  end)
end

---@return boolean
function Level:is_loaded()
  class.check_self(self, Level)
  return levels.contents[self] ~= nil
end

---Ends a sub-level's actors, as "unloaded". A second call does nothing.
function Level:unload()
  class.check_self(self, Level)
  core.require_simulation("unload")
  if levels.contents[self] and not levels.contents[self].actors then
    check.fail("the persistent level ends only by travel")
  end
  levels.unload(self)
end

return Level
