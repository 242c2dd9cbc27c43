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

local kinds, call, getmetatable = class.kinds, hooks.call, getmetatable
local stage_of, set_stage, advance = core.stage_of, core.set_stage, core.advance
local enlist, lacks_hooks, next_component = core.enlist, core.lacks_hooks, core.next_component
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

---For an actor that has lost a component: those that it had until then.
---@type table<dio.Entity, dio.Component[]?>
local first_components = {}

---@param actor dio.Actor
---@return dio.Component[] components In the order they were added, with any of the first ones that are gone.
function lifetime.components_ever(actor)
  local all, is_listed = {}, {}
  for _, list in ipairs { first_components[actor] or NONE, core.components(actor) } do
    for _, component in ipairs(list) do
      all[#all + 1], is_listed[component] = not is_listed[component] and component or nil, true
    end
  end
  return all
end

---Frees all that the engine holds for it.
---@param entity dio.Entity
local function release(entity)
  if not stage_of(entity) then
    return
  end
  set_stage(entity, ENDED)
  ties.cut_all(entity)
  local components = core.components(entity) or NONE
  for i = #components, 1, -1 do
    release(components[i])
  end
  class.run(entity, "release")
  ticking.forget(entity)
  first_components[entity] = nil
  core.discharge(entity)
  if observer then
    observer.released(entity)
  end
end

---Runs whichever of its last hooks it is still owed, after its components'. They stay usable until
---it is released.
---@param entity dio.Entity
---@param reason dio.EndReason
local function end_play(entity, reason)
  local stage = stage_of(entity)
  if stage and stage < ENDING then
    set_stage(entity, stage >= BEGINNING and ENDING or ENDED)
    ticking.forget(entity)
    class.run(entity, "leave")
  end
  ties.cut_all(entity)
  local components = core.components(entity) or NONE
  for i = #components, 1, -1 do
    end_play(components[i], reason)
  end
  if advance(entity, ENDING, ENDED) then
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
  local stage = stage_of(entity)
  if entity and stage and stage < ENDING then
    local owner = class.is(entity, class.built_in.Component) and rawget(entity, "owner")
    if stages.is_valid(owner) then
      first_components[owner] = first_components[owner] or core.components(owner)
    end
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

---Whether it has nothing to do before it plays, which is so of most components and of most of a crowd.
---@param entity dio.Entity
---@param mould dio.Mould
---@param owner dio.Actor?
---@return boolean?
local function is_idle(entity, mould, owner)
  return mould.idle_hooks and not observer and lacks_hooks(entity, mould.idle_hooks, owner, mould.owners_idle_hooks)
end

---@param entity dio.Entity
function lifetime.initialise(entity)
  if stage_of(entity) == MADE then
    call(entity, "init")
    advance(entity, MADE, READY)
  end
end

---Begins its play, and then its components'. Does nothing unless it is waiting to.
---@param entity dio.Entity
---@param owner dio.Actor? A component's.
function lifetime.begin(entity, owner)
  if not advance(entity, READY, BEGINNING) then
    return
  end
  local of = getmetatable(entity)
  if is_idle(entity, class.mould(of), owner) and not next_component(entity) then
    return set_stage(entity, PLAYING)
  end
  local steps = kinds[of].steps
  steps.begin(entity)
  call(entity, "begin_play")
  if not advance(entity, BEGINNING, PLAYING) then
    return
  end
  local components = core.components(entity) or NONE
  for i = 1, #components do
    if stage_of(entity) == PLAYING then
      lifetime.begin(components[i], entity --[[@as dio.Actor]])
    end
  end
  if steps.begun and stage_of(entity) == PLAYING then
    steps.begun(entity)
  end
end

---Makes an actor with no fields, and runs none of its hooks.
---@param of table
---@return any actor
---@return dio.Mould
function lifetime.make(of)
  local mould = kinds[of].mould or class.mould(of)
  -- The nil leaves room for a field of the game's: growing a table costs more than making one.
  local actor = core.make_actor({ world = current.world, room = nil }, mould.metatable)
  census.add(actor, of)
  if mould.make then
    mould.make(actor)
  end
  if observer then
    observer.made(actor)
  end
  return actor, mould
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
  local actor, mould = lifetime.make(of)
  local _ <close> = actor -- See end_on_failure.
  mould.assign(actor, fields)
  if observer then
    observer.given(actor, fields)
  end
  if prepare then
    prepare(actor)
  elseif is_idle(actor, mould) and lifetime.begins_at_once() and advance(actor, MADE, PLAYING) then
    return actor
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
  local mould = kinds[of].mould or class.mould(of)
  local component <close> = enlist({ owner = owner }, mould.metatable, owner)
  if mould.make then
    mould.make(component, owner)
  end
  if observer then
    observer.made(component, owner)
  end
  mould.assign(component, fields)
  if observer then
    observer.given(component, fields)
  elseif is_idle(component, mould, owner) then
    advance(component, MADE, stage_of(owner) == PLAYING and PLAYING or READY)
    return component
  end
  lifetime.initialise(component)
  if stage_of(owner) == PLAYING then
    lifetime.begin(component, owner)
  end
  return component
end

return lifetime
