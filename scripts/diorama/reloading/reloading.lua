-- What the core asks of the framework when a file has changed. engine/lua/script.h describes the steps.
local animations = require "diorama.actors.animations"
local class = require "diorama.foundation.class"
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local definitions = require "diorama.reloading.definitions"
local devices = require "diorama.input.devices"
local dio = require "diorama"
local effects = require "diorama.particles.effects"
local ingredients = require "diorama.reloading.ingredients"
local modules = require "diorama.foundation.modules"
local patching = require "diorama.reloading.patching"
local registry = require "diorama.foundation.registry"
local restarting = require "diorama.reloading.restarting"
local seats = require "diorama.players.seats"
local tracing = require "diorama.reloading.tracing"
local travel = require "diorama.world.travel"

local reloading = {
  begin = tracing.begin,
  plan_level = restarting.plan,
  restart_level = restarting.restart,
}

---What is left to do after a step: "level" and "game" ask for that to be started again.
---@alias dio.ReloadOutcome "unused"|"done"|"level"|"game"

---An effect is read from its table and its sheet once, and either may have changed.
function reloading.renew_effects()
  effects.forget()
  for entity in pairs(core.entities()) do
    if class.is(entity, class.built_in.Emitter) then
      entity.effect = entity.effect
    end
  end
end

---Starts the hooks that objects have gained. One that has been removed leaves the engine's own, which does nothing.
---@param changed table<table, true>
local function renew_objects(changed)
  animations.forget(changed)
  for entity in pairs(core.entities()) do
    for _, watcher in pairs(class.kinds[getmetatable(entity)].watched) do
      watcher(entity)
    end
    if class.is(entity, class.built_in.Sprite) and changed[entity.animations] then
      entity.animations = entity.animations
    end
  end
  reloading.renew_effects()
end

---@param value any
---@return string
local function kind_of(value)
  return class.kinds[value] and "a class" or value == true and "nothing" or "a " .. type(value)
end

---@param old dio.Definition
---@return dio.ReloadOutcome
local function run_again(old)
  local new = tracing.run_again(old)
  -- A file that is only half written is often valid Lua.
  if kind_of(new.value) ~= kind_of(old.value) and old.value ~= true and not class.kinds[new.value] then
    error(("%s: returns %s, and the version in play returned %s"):format(old.path, kind_of(new.value),
      kind_of(old.value)), 0)
  elseif patching.is_impossible(old, new) then
    return "game"
  end
  local changed = patching.apply(old, new)
  modules.replace(new.path, new.value)
  renew_objects(changed)
  return "done"
end

---@param path string
---@return dio.ReloadOutcome
local function reload_script(path)
  local is_class, definition = modules.class_name(path) ~= nil, definitions.by_path[path]
  if is_class then
    registry.rescan(dio, function(gone) return definitions.by_path[gone] ~= nil end)
  end
  if not core.find_file(path) then
    return "unused"
  elseif definition then
    return run_again(definition)
  end
  local compiled, message = core.compile(path)
  if not compiled then
    error(message, 0)
  end
  return is_class and "done" or "unused"
end

---@param path string
---@return dio.ReloadOutcome
function reloading.reload_file(path)
  local outcome = path:lower():find("%.lua$") and reload_script(path) or "unused"
  return outcome ~= "game" and ingredients.is_in_play(path) and "level" or outcome
end

---Tidies up after the error that ended a tick.
---@return dio.ReloadOutcome
function reloading.recover()
  clock.recover(clock.world)
  clock.recover(clock.instance)
  devices.release_all() -- Nothing was heard of them on the error screen.
  seats.read_devices()
  -- An error that came between two levels has left half a world.
  return (current.phase == "playing" or travel.loading) and "done" or "level"
end

return reloading
