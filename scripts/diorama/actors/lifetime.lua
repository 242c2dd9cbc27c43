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

local kinds, moulds, call, is_empty, getmetatable = class.kinds, class.moulds, hooks.call, hooks.is_empty, getmetatable
local stage_of, set_stage, advance = core.stage_of, core.set_stage, core.advance
local previous_component, cut_ties, forget_ticker = core.previous_component, ties.cut_all, ticking.forget
local MADE, READY, BEGINNING, PLAYING, ENDING, ENDED =
  stages.MADE, stages.READY, stages.BEGINNING, stages.PLAYING, stages.ENDING, stages.ENDED

local lifetime = {}

---@alias dio.EndReason "destroyed"|"travel"|"unloaded"|"quit"

local NONE, BEGINS_AT_ONCE = {}, { beginning = true, playing = true }

---@class dio.LifeObserver
---@field made fun(entity: any, owner: dio.Actor?) Before it has its fields.
---@field given fun(entity: any, fields: table?) Once it has them. A level's actors are not told of.
---@field call fun(entity: any, hook: string, ...: any) Calls `init`, `begin_play` or `end_play`.
---@field ending fun(entity: any, reason: dio.EndReason) Not for the components of an actor that is.
---@field released fun(entity: any)

---@type dio.LifeObserver?, function?
local observer, on_made

---@param by dio.LifeObserver?
function lifetime.observe(by)
  observer, on_made, call = by, by and by.made, by and by.call or hooks.call
end

---For an actor that has lost a component: all that it has had, until it first lost one in play. A game that starts to
---host later must tell its clients which of those that `init` and `begin_play` add are gone.
---@type table<dio.Entity, { set: table<dio.Component, true>, is_complete: boolean? }?>
local first_components = {}

---@param actor dio.Actor
local function remember_components(actor)
  local first = first_components[actor] or { set = {} }
  if not first.is_complete then
    for component in previous_component, actor do
      if first.set[component] then
        break
      end
      first.set[component] = true
    end
    first_components[actor], first.is_complete = first, stage_of(actor) == PLAYING
  end
end

---@param actor dio.Actor
---@return table<dio.Component, true> components With any of the first ones that are gone.
function lifetime.components_ever(actor)
  local all, first = {}, first_components[actor]
  for component in core.unordered, first and first.set or NONE do
    all[component] = true
  end
  for component in core.next_component, actor do
    all[component] = true
  end
  return all
end

---Frees all that the engine holds for it.
---@param entity dio.Entity
local function release(entity)
  set_stage(entity, ENDED)
  cut_ties(entity)
  for component in previous_component, entity do
    release(component)
  end
  local step = kinds[getmetatable(entity)].steps.release
  if step and stage_of(entity) then
    step(entity)
  end
  forget_ticker(entity)
  if core.discharge(entity) and observer then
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
    forget_ticker(entity)
    kinds[getmetatable(entity)].steps.leave(entity)
  end
  cut_ties(entity)
  for component in previous_component, entity do
    end_play(component, reason)
  end
  if advance(entity, ENDING, ENDED) and (observer or not is_empty[entity.end_play]) then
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
  if stage_of(entity) then
    release(entity)
  end
  first_components[entity] = nil
end

---Does nothing if it is ending already. One that never began play gets no `end_play`.
---@param entity dio.Entity|false|nil
---@param reason dio.EndReason
function lifetime.finish(entity, reason)
  local stage = stage_of(entity)
  if entity and stage and stage < ENDING then
    local owner = rawget(entity, "owner") -- An actor's is a live field.
    if owner and stages.is_valid(owner) then
      remember_components(owner)
    end
    if observer then
      observer.ending(entity, reason)
    end
    conclude(entity, reason)
  end
end

---Like `hooks.on_failure`, with the entity as its own guard: spawning is too common to allocate one.
lifetime.end_on_failure = core.make_closer(function(entity) pcall(lifetime.finish, entity, "destroyed") end)

---@param entity dio.Entity
function lifetime.initialise(entity)
  if stage_of(entity) == MADE then
    call(entity, "init")
    advance(entity, MADE, READY)
  end
end

---@param actor dio.Entity
local function begin_components(actor)
  local components = core.components(actor) or NONE
  for i = 1, #components do
    if stage_of(actor) == PLAYING then
      lifetime.begin(components[i], actor --[[@as dio.Actor]])
    end
  end
end

---Begins its play, and then its components'. Does nothing unless it is waiting to.
---@param entity dio.Entity
---@param owner dio.Actor? A component's.
function lifetime.begin(entity, owner)
  local of = getmetatable(entity)
  if not observer and moulds[of] and moulds[of].skip_beginning(entity, owner) then
    if not owner then
      begin_components(entity)
    end
    return
  elseif not advance(entity, READY, BEGINNING) then
    return
  end
  local steps = kinds[of].steps
  steps.begin(entity)
  call(entity, "begin_play")
  if advance(entity, BEGINNING, PLAYING) then
    begin_components(entity)
    if stage_of(entity) == PLAYING then
      steps.begun(entity)
    end
  end
end

---Makes an actor with no fields, and runs none of its hooks. Here and in `spawn`, the nil leaves room for a field of
---the game's: growing a table costs more than making one.
---@param of table
---@return any
function lifetime.make(of)
  local actor <close> = core.enlist({ world = current.world, room = nil }, class.mould(of).metatable)
  kinds[of].steps.make(actor)
  census.add(actor, of)
  if observer then
    observer.made(actor)
  end
  return actor
end

---Whether a new actor begins play at once. While a level is being built it waits for the rest, and
---while a world is ending it never does: otherwise an `end_play` that spawns could go on for ever.
---@return boolean
function lifetime.begins_at_once()
  return BEGINS_AT_ONCE[current.phase] == true
end

---In a client's `on_possess`: gives what the server's spawned, which is then not made again.
---@type (fun(of: table): dio.Actor?)?
lifetime.find_twin = nil

---@param actor dio.Actor
---@param fields table?
---@param prepare? fun(actor: any)
local function start_actor(actor, fields, prepare)
  local _ <close> = actor -- See end_on_failure.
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
end

---@param of table
---@param fields table?
---@param prepare? fun(actor: any) Runs before `init`.
---@return any
function lifetime.spawn(of, fields, prepare)
  local twin = current.possessing and lifetime.find_twin and lifetime.find_twin(of)
  if twin then
    return twin
  end
  local actor, mould = { world = current.world, room = nil }, moulds[of] or class.mould(of)
  local is_playing = mould.build(actor, nil, fields, on_made, prepare or not BEGINS_AT_ONCE[current.phase])
  census.add(actor, of)
  if not is_playing then
    start_actor(actor, fields, prepare)
  end
  return actor
end

---@param component dio.Component
---@param owner dio.Actor
---@param fields table?
local function start_component(component, owner, fields)
  local _ <close> = component
  if observer then
    observer.given(component, fields)
  end
  lifetime.initialise(component)
  if stage_of(owner) == PLAYING then
    lifetime.begin(component, owner)
  end
end

---@param owner dio.Actor
---@param mould dio.Mould
---@param fields table?
---@return any
function lifetime.add(owner, mould, fields)
  local component = { owner = owner }
  if not mould.build(component, owner, fields, on_made) then
    start_component(component, owner, fields)
  end
  return component
end

return lifetime
