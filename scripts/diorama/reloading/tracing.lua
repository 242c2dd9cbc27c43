-- Wraps the few functions through which files come into a game, so that reloading knows what came from where. A run
-- without --dev never loads this, and so pays nothing for it.
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local definitions = require "diorama.reloading.definitions"
local descriptions = require "diorama.world.descriptions"
local ingredients = require "diorama.reloading.ingredients"
local modules = require "diorama.foundation.modules"
local restarting = require "diorama.reloading.restarting"
local travel = require "diorama.world.travel"

local tracing = {}

local evaluate = modules.evaluate

---Runs a class or a module afresh, and changes nothing of the one in use.
---@param definition dio.Definition
---@return dio.Definition
function tracing.run_again(definition)
  return definitions.run(evaluate, definition.path, definition.name)
end

---@param owner table
---@param name string
---@param wrapper fun(wrapped: function, ...): any
local function wrap(owner, name, wrapper)
  local wrapped = owner[name]
  owner[name] = function(...) return wrapper(wrapped, ...) end
end

local function note_ingredient(read, path, ...)
  ingredients.note(path)
  return read(path, ...)
end

---Call before any of the game's files is run.
function tracing.begin()
  wrap(modules, "evaluate", function(_, path, name)
    definitions.by_path[path] = definitions.run(evaluate, path, name)
    return definitions.by_path[path].value
  end)
  wrap(class, "extend", function(extend, base)
    local made = extend(base)
    definitions.note_class(made)
    return made
  end)
  wrap(modules, "require", function(require, name)
    local value, path = require(name), modules.path_of[name]
    if path and not modules.class_name(path) then
      ingredients.note(path)
    end
    return value
  end)
  wrap(travel, "plan", function(plan, url)
    restarting.note_plan(url)
    return plan(url)
  end)
  wrap(modules, "run", note_ingredient)
  wrap(core, "read_document", note_ingredient)
  wrap(descriptions, "read", ingredients.gather)
end

return tracing
