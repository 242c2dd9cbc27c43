-- On a client: ties actors and components to the server's, says which of them run here, and follows their lives.
local cells = require "diorama.net.replication.cells"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local guesses = require "diorama.net.replication.guesses"
local hooks = require "diorama.foundation.hooks"
local ids = require "diorama.net.ids"
local layouts = require "diorama.net.replication.layouts"
local overlaps = require "diorama.motion.overlaps"
local puppets = require "diorama.actors.puppets"
local replicas = require "diorama.net.replicas"
local stages = require "diorama.foundation.stages"
local ticking = require "diorama.time.ticking"
local truths = require "diorama.net.replication.truths"

local records = truths.of

---It is a dio.LifeObserver.
local copies = {}

---The next actor or component that is made is this one's.
---@type dio.Copy?
copies.wanted = nil

---While a batch is being made, what any of its code adds may turn out to be the server's.
copies.in_batch = false

---Those with fields of the game's own, which the client's code may change unheard.
---@type table<dio.Copy, true>
copies.declaring = {}

---By an actor that is ending: what is to happen once its `end_play` has run.
---@type table<dio.Entity, function?>
copies.after_end_play = {}

---@param entity dio.Entity
---@param is_puppet boolean
local function set_puppet(entity, is_puppet)
  puppets[entity] = is_puppet
  ticking.set(entity, "puppet", is_puppet)
end

---Has an actor and its components run here, or stop.
---@param record dio.Copy
---@param runs boolean
function copies.set_running(record, runs)
  local actor = record.entity
  set_puppet(actor, not runs)
  for component in pairs(record.components) do
    if component.entity then
      set_puppet(component.entity, not runs)
    end
  end
  core.listen(actor, false, false)
  overlaps.listen(actor)
end

---Once it has begun play, what its ticks change is a guess at what the server will say.
---@param record dio.Copy An actor's.
function copies.review_guessing(record)
  local is_own = puppets[record.entity] == false
  guesses.set_own(record, is_own)
  for component in pairs(record.components) do
    if component.entity then
      guesses.set_own(component, is_own)
    end
  end
end

---@param record dio.Copy
---@param entity dio.Entity
function copies.bind(record, entity)
  record.entity, record.layout, records[entity] = entity, layouts.of(getmetatable(entity)), record
  copies.declaring[record] = record.layout.declares or nil
  ids.give(entity, record.id)
  truths.mirrors:bind(record.id, entity)
  set_puppet(entity, puppets[record.actor.entity] ~= false)
  if record.actor ~= record then
    cells.learn(record.birth.cells, record.birth.tick)
    if record.actor.is_hidden then
      truths.hide_component(record)
    end
  end
end

---Puts a node under the parent that the server has it under, and where the server has it.
---@param record dio.Copy
function copies.place(record)
  local entity, id = record.entity, truths.mirrors:parent(record.id)
  if not (id and stages.is_valid(entity)) then
    return
  end
  local parent = id == 0 and record.actor ~= record and record.actor.entity or ids.entities[id]
  local is_loose = id == 0 and not parent and not core.parent(entity)
  -- Attaching fails on a cycle, which is gone once the rest of that tick's news has come.
  if is_loose or (id == 0 or parent) and pcall(core.attach, entity, parent, "world") then
    truths.mirrors:place(record.id)
  end
end

---One that `init` or `begin_play` adds is the server's of the same class and place in the order.
---@param component dio.Component
---@param owner dio.Copy
---@return boolean is_matched
local function match_early(component, owner)
  local birth, tally = owner.birth, layouts.tally(getmetatable(component))
  if not birth or stages.of(owner.entity) >= stages.PLAYING then
    return false
  end
  birth.tallies[tally] = (birth.tallies[tally] or 0) + 1
  local expected = birth.expected[("%d %d"):format(tally, birth.tallies[tally])]
  if expected == "lost" then
    set_puppet(component, true)
    table.insert(birth.doomed, component)
  elseif expected then
    copies.bind(expected --[[@as dio.Copy]], component)
  end
  return expected ~= nil
end

function copies.made(entity, owner)
  local wanted, of_owner = copies.wanted, records[owner]
  if wanted then
    copies.wanted = nil
    copies.bind(wanted, entity)
  elseif not owner then
    if replicas.on_local then
      replicas.on_local(entity)
    end
  elseif of_owner and not match_early(entity, of_owner) and (copies.in_batch or puppets[owner] == false) then
    of_owner.spares = of_owner.spares or {}
    of_owner.spares[entity] = true
  end
end

function copies.given() end
function copies.ending() end

function copies.call(entity, hook, ...)
  local record = records[entity]
  if record and hook == "init" then
    truths.restore_all(record, record.layout.polled)
  end
  hooks.call(entity, hook, ...)
  if record and hook ~= "end_play" and records[entity] then
    truths.restore_all(record, record.layout.polled)
  elseif copies.after_end_play[entity] then
    copies.after_end_play[entity]()
  end
end

---@param record dio.Copy
function copies.drop(record)
  truths.by_id[record.id], truths.marked[record], guesses.own[record], copies.declaring[record] = nil, nil, nil, nil
  record.actor.components[record] = nil
  truths.mirrors:remove(record.id)
end

function copies.released(entity)
  local record = records[entity]
  puppets[entity] = nil
  if record then
    records[entity] = nil
    ids.release(entity)
    copies.drop(record)
    for component in pairs(record.components or {}) do
      copies.drop(component)
    end
    truths.strike_out(record)
  elseif class.is(entity, class.built_in.Component) then
    local owner = records[rawget(entity, "owner")]
    if owner and owner.spares then
      owner.spares[entity] = nil
    end
  end
end

return copies
