-- The life of actors and components: made, initialised, begun, ended, released. Any hook may spawn
-- or destroy anything, so each step looks at the stage again after it calls one.
local census = require "diorama.actors.census"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local stages = require "diorama.foundation.stages"
local ticking = require "diorama.time.ticking"
local ties = require "diorama.time.ties"

local stage_of, kinds, call = stages.of, class.kinds, hooks.call
local MADE, READY, BEGINNING, PLAYING, ENDING, ENDED =
  stages.MADE, stages.READY, stages.BEGINNING, stages.PLAYING, stages.ENDING, stages.ENDED

local lifetime = {}

---@alias dio.EndReason "destroyed"|"travel"|"unloaded"|"quit"

local NONE = {}

---@class dio.LifeObserver
---@field made fun(entity: any, owner: dio.Actor?) Before it has its fields.
---@field given fun(entity: any, fields: table?) Once it has them. A level's actors are not told of.
---@field call fun(entity: any, hook: string, ...: any) Calls `init`, `begin_play` or `end_play`.
---@field ending fun(entity: any, reason: dio.EndReason) Not for the components of an actor that is.
---@field released fun(entity: any)

---@type dio.LifeObserver?
local observer

---@param by dio.LifeObserver?
function lifetime.observe(by)
  observer, call = by, by and by.call or hooks.call
end

---@type table<dio.Entity, { [integer]: dio.Component, gone: integer? }?>
local components_of = {}

---@param actor dio.Actor
---@return dio.Component[] components In the order they were added, and some may be gone.
function lifetime.components(actor)
  return components_of[actor] or NONE
end

---Frees all that the engine holds for it.
---@param entity dio.Entity
local function release(entity)
  if not stage_of[entity] then
    return
  end
  stage_of[entity] = ENDED
  ties.cut_all(entity)
  local components = components_of[entity] or NONE
  for i = #components, 1, -1 do
    release(components[i])
  end
  class.run(entity, "release")
  core.remove_node(entity)
  ticking.forget(entity)
  stage_of[entity], components_of[entity] = nil, nil
  if observer then
    observer.released(entity)
  end
end

---Runs whichever of its last hooks it is still owed, after its components'. They stay usable until
---it is released.
---@param entity dio.Entity
---@param reason dio.EndReason
local function end_play(entity, reason)
  local stage = stage_of[entity]
  if stage and stage < ENDING then
    stage_of[entity] = stage >= BEGINNING and ENDING or ENDED
    ticking.forget(entity)
    class.run(entity, "leave")
  end
  ties.cut_all(entity)
  local components = components_of[entity] or NONE
  for i = #components, 1, -1 do
    end_play(components[i], reason)
  end
  if stage_of[entity] == ENDING then
    stage_of[entity] = ENDED
    call(entity, "end_play", reason)
  end
end

---If a hook fails, the rest still run.
---@param entity dio.Entity
---@param reason dio.EndReason
local function conclude(entity, reason)
  local _ <close> = hooks.on_failure(conclude, entity, reason)
  end_play(entity, reason)
  class.run(entity, "ended", reason)
  release(entity)
end

---Does nothing if it is ending already. One that never began play gets no `end_play`.
---@param entity dio.Entity|false|nil
---@param reason dio.EndReason
function lifetime.finish(entity, reason)
  local stage = stage_of[entity]
  if entity and stage and stage < ENDING then
    if observer then
      observer.ending(entity, reason)
    end
    conclude(entity, reason)
  end
end

---Like `hooks.on_failure`, with the entity as its own guard: spawning is too common to allocate one.
---@param entity dio.Entity
---@param raised any
function lifetime.end_on_failure(entity, raised)
  if raised ~= nil then
    pcall(lifetime.finish, entity, "destroyed")
  end
end

---Notes that one of an actor's components has been released. It stays listed until enough have.
---@param owner dio.Actor
function lifetime.drop_component(owner)
  local components = components_of[owner]
  if components and stage_of[owner] < ENDING then
    components.gone = (components.gone or 0) + 1
    if components.gone > #components // 2 then
      -- A new list, since the old one may be being walked.
      local kept = {}
      for _, other in ipairs(components) do
        kept[#kept + 1] = stage_of[other] and other or nil
      end
      components_of[owner] = kept
    end
  end
end

---@param entity dio.Entity
function lifetime.initialise(entity)
  if stage_of[entity] == MADE then
    call(entity, "init")
    if stage_of[entity] == MADE then
      stage_of[entity] = READY
    end
  end
end

---Begins its play, and then its components'. Does nothing unless it is waiting to.
---@param entity dio.Entity
function lifetime.begin(entity)
  if stage_of[entity] ~= READY then
    return
  end
  local steps = kinds[getmetatable(entity)].steps
  stage_of[entity] = BEGINNING
  steps.begin(entity)
  call(entity, "begin_play")
  if stage_of[entity] ~= BEGINNING then
    return
  end
  stage_of[entity] = PLAYING
  local components = components_of[entity] or NONE
  for i = 1, #components do
    if stage_of[entity] == PLAYING then
      lifetime.begin(components[i])
    end
  end
  if steps.begun and stage_of[entity] == PLAYING then
    steps.begun(entity)
  end
end

---Makes an actor with no fields, and runs none of its hooks. Here and for a component, a nil in a constructor leaves
---room for what comes next: growing a table costs more than making one.
---@param of table
---@return any
function lifetime.make(of)
  local actor, make = class.instantiate(of, { world = current.world, handle = nil }), kinds[of].steps.make
  core.make_actor(actor)
  stage_of[actor] = MADE
  census.add(actor, of)
  if make then
    make(actor)
  end
  if observer then
    observer.made(actor)
  end
  return actor
end

---Whether a new actor begins play at once. While a level is being built it waits for the rest, and
---while a world is ending it never does: otherwise an `end_play` that spawns could go on for ever.
---@return boolean
function lifetime.begins_at_once()
  return current.phase == "beginning" or current.phase == "playing"
end

---In a client's `on_possess`: gives what the server's spawned, which is then not made again.
---@type (fun(of: table): dio.Actor?)?
lifetime.find_twin = nil

---@param of table
---@param fields table?
---@param prepare? fun(actor: any) Runs before `init`.
---@return any
function lifetime.spawn(of, fields, prepare)
  local twin = current.possessing and lifetime.find_twin and lifetime.find_twin(of)
  if twin then
    return twin
  end
  local actor = lifetime.make(of)
  local _ <close> = actor -- See end_on_failure.
  class.assign(actor, fields)
  if observer then
    observer.given(actor, fields)
  end
  if prepare then
    prepare(actor)
  end
  lifetime.initialise(actor)
  if lifetime.begins_at_once() then
    lifetime.begin(actor)
  end
  return actor
end

---@param owner dio.Actor
---@param of table
---@param fields table?
---@return any
function lifetime.add(owner, of, fields)
  local component, make = class.instantiate(of, { owner = owner, handle = nil }), kinds[of].steps.make
  local components = components_of[owner]
  if components then
    components[#components + 1] = component
  else
    components_of[owner] = { component, nil }
  end
  stage_of[component] = MADE
  local _ <close> = component
  if make then
    make(component)
  end
  if observer then
    observer.made(component, owner)
  end
  class.assign(component, fields)
  if observer then
    observer.given(component, fields)
  end
  lifetime.initialise(component)
  if stage_of[owner] == PLAYING then
    lifetime.begin(component)
  end
  return component
end

return lifetime
