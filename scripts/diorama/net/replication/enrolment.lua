-- On a server: follows the life of each actor and component, numbers it, and decides whether clients have it too.
local census = require "diorama.actors.census"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local guests = require "diorama.net.guests"
local hooks = require "diorama.foundation.hooks"
local ids = require "diorama.net.ids"
local items = require "diorama.net.replication.items"
local journal = require "diorama.net.replication.journal"
local layouts = require "diorama.net.replication.layouts"
local lifetime = require "diorama.actors.lifetime"
local originals = require "diorama.net.replication.originals"
local pictures = require "diorama.levels.pictures"
local replicas = require "diorama.net.replicas"
local stages = require "diorama.foundation.stages"

local built_in, records = class.built_in, originals.of

---It is a dio.LifeObserver.
local enrolment = {}

---Those whose END awaits its ENDED.
---@type table<dio.Original, true?>
local ending = setmetatable({}, { __mode = "k" })

---@param is table<table, true>
---@param ... string
---@return boolean
local function is_any(is, ...)
  for _, name in ipairs { ... } do
    if is[built_in[name]] then
      return true
    end
  end
  return false
end

---By an actor's class, the one that clients make, and its number; or neither.
---@type table<table, { [1]: table?, [2]: integer? }>
local sent_as = setmetatable({}, { __mode = "k" })

---@param of table
---@return table
local function choose_class(of)
  local is = class.kinds[of].is
  if is_any(is, "GameMode", "GameSession", "Hud") then
    return {}
  end
  local named, number = layouts.named(of)
  if named == of then
    return { of, number }
  elseif is_any(is, "Controller", "PlayerState", "GameState") then
    originals.warn(of, "clients get its base instead")
    return { named, number }
  end
  originals.warn(of, "its actors are not sent to clients")
  return {}
end

---@param actor dio.Actor
---@return dio.Original?
local function enrol_actor(actor)
  local of = getmetatable(actor)
  sent_as[of] = sent_as[of] or choose_class(of)
  local sent, number = sent_as[of][1], sent_as[of][2]
  return sent and number and originals.add(actor, number, sent)
end

---@param owner dio.Original
---@param tally integer
---@return integer ordinal
local function count(owner, tally)
  owner.tallies = owner.tallies or {}
  owner.tallies[tally] = (owner.tallies[tally] or 0) + 1
  return owner.tallies[tally]
end

---@param owner dio.Original
---@param tally integer
---@param ordinal integer
local function note_lost(owner, tally, ordinal)
  owner.lost = owner.lost or {}
  table.move({ tally, ordinal }, 1, 2, #owner.lost + 1, owner.lost)
end

---@param component dio.Component
---@param owner dio.Original
---@param is_early boolean Whether a client's `init` or `begin_play` adds it too.
---@return dio.Original?
local function enrol_component(component, owner, is_early)
  local of = getmetatable(component)
  local tally = layouts.tally(of)
  local record = originals.add(component, tally, of, owner)
  record.ordinal = is_early and count(owner, tally) or 0
  if not is_early and tally < 0 then
    originals.warn(of, "clients have it only if their own code adds it")
  end
  return record
end

---@param entity any
---@param owner dio.Actor?
---@param is_early boolean?
---@return dio.Original?
local function enrol(entity, owner, is_early)
  ids.last = ids.last + 1
  ids.give(entity, ids.last)
  local record
  if owner then
    record = records[owner] and enrol_component(entity, records[owner], is_early or false)
  elseif originals.ledger then
    record = enrol_actor(entity)
  end
  if record then
    journal.add_birth(record)
  else
    ids.withheld[entity] = originals.ledger and true
  end
  return record
end

function enrolment.made(entity, owner)
  local record = enrol(entity, owner, owner and stages.of(owner) < stages.PLAYING)
  if not owner and replicas.note_of then
    local guest, note = replicas.note_of(entity)
    if record then
      record.noted, record.note = guest, note
    end
  end
end

function enrolment.given(entity, fields)
  if fields and records[entity] then
    originals.keep_fields(records[entity], fields)
  end
end

local echo = setmetatable({}, { __close = function() originals.echoes = originals.echoes - 1 end })

function enrolment.call(entity, hook, ...)
  if not records[entity] or hooks.is_empty[entity[hook]] then
    return hooks.call(entity, hook, ...)
  end
  originals.echoes = originals.echoes + 1
  local _ <close> = echo
  hooks.call(entity, hook, ...)
end

---Whether anyone is to have it, which for a controller is known only once its player has logged in.
---@param record dio.Original An actor's.
---@return boolean
function enrolment.has_audience(record)
  if class.is(record.entity, built_in.Controller) then
    record.guest = record.guest or guests.of(record.entity)
    return record.guest ~= nil
  end
  return true
end

---@param record dio.Original
---@return string updates
local function last_words(record)
  local ledger = assert(originals.ledger)
  originals.enter(record)
  ledger:halt(record.entry)
  ledger:watch(replicas.tick, record.entry)
  return ledger:tell(record.entry, replicas.tick, record.introduced or 0)
end

---An actor may come and go within a tick, and clients still run its hooks.
---@param record dio.Original
---@return string[] updates For those that clients have heard of.
local function take_last_words(record)
  local updates = {}
  local function take(one)
    if not one.introduced then
      one.last_state = last_words(one)
    elseif one == record or one.layout.declares then
      updates[#updates + 1] = last_words(one)
    end
  end
  take(record)
  for component in pairs(record.components or {}) do
    take(component)
  end
  return updates
end

function enrolment.ending(entity, reason)
  local record = records[entity]
  if not record then
    return
  end
  local actor = record.actor
  if (record.ordinal or 0) > 0 then
    note_lost(actor, record.class, record.ordinal)
  end
  local is_known = record.introduced or record == actor and stages.has_begun(entity) and enrolment.has_audience(actor)
  if is_known and guests.present()[1] then
    journal.add({ items.END, record.id, reason == "unloaded" and 2 or 1, take_last_words(record) }, actor.guest)
    ending[record] = true
  end
end

function enrolment.released(entity)
  local record = records[entity]
  ids.release(entity)
  if record then
    originals.remove(record)
    if ending[record] then
      journal.add({ items.ENDED }, record.actor.guest)
    end
  end
end

---What was assigned before anyone listened is not known, and so is all sent. Nor are its spawn fields: it is given
---what it now has under the names that its class has been given.
---@param record dio.Original?
local function catch_up(record)
  if not record then
    return
  end
  local entity, fields = record.entity, {}
  local from_level = pictures.given[entity]
  for name in pairs(record.layout.marks) do
    local is_picture = record.layout.marks[name] & (record.layout.marks.frame or 0) ~= 0
    if not (from_level and is_picture) then
      originals.note_write(record, name, nil)
    end
  end
  for name in core.unordered, class.kinds[getmetatable(entity)].given do
    fields[name] = rawget(entity, name)
  end
  originals.keep_fields(record, fields)
end

---For a game that starts to host while it is being played.
function enrolment.enrol_all()
  local made = {}
  for _, actor in ipairs(census.find(built_in.Actor)) do
    local record = enrol(actor)
    made[#made + 1] = record
    for component in pairs(lifetime.components_ever(actor)) do
      if stages.is_valid(component) then
        made[#made + 1] = enrol(component, actor, true)
      elseif record then
        local tally = layouts.tally(getmetatable(component))
        note_lost(record, tally, count(record, tally))
      end
    end
  end
  for _, record in ipairs(made) do
    catch_up(record)
  end
end

return enrolment
