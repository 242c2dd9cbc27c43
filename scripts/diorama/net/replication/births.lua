-- On a client: makes a batch of the server's actors and components. As in a level, all are made and their references
-- resolved before any runs `init`.
local brains = require "diorama.players.brains"
local cells = require "diorama.net.replication.cells"
local class = require "diorama.foundation.class"
local copies = require "diorama.net.replication.copies"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local guesses = require "diorama.net.replication.guesses"
local layouts = require "diorama.net.replication.layouts"
local levels = require "diorama.world.levels"
local lifetime = require "diorama.actors.lifetime"
local names = require "diorama.net.names"
local pictures = require "diorama.levels.pictures"
local plain = require "diorama.foundation.plain"
local puppets = require "diorama.actors.puppets"
local replicas = require "diorama.net.replicas"
local seating = require "diorama.net.seating"
local stages = require "diorama.foundation.stages"
local truths = require "diorama.net.replication.truths"

local built_in = class.built_in

local births = {}

---@class dio.Batch
---@field actors dio.Copy[]
---@field components dio.Copy[]

---@param value any
---@return boolean
local function is_integer(value)
  return math.type(value) == "integer"
end

---@param birth table
---@return table? of Nil unless it is a class that this birth can have.
local function class_of(birth)
  local of = is_integer(birth[2]) and names.class(math.abs(birth[2]))
  local is = of and class.kinds[of].is
  if is and birth[5] then
    return is[built_in.Component] and is_integer(birth[5]) and is_integer(birth[6]) and of or nil
  end
  return is and is[built_in.Actor] and not (is[built_in.GameMode] or is[built_in.GameSession]) and of or nil
end

---@param record dio.Copy
---@param birth table
local function expect_components(record, birth)
  record.actor, record.components = record, {}
  birth.expected, birth.tallies, birth.doomed = {}, {}, {}
  local lost = plain.is_table(birth.lost) and birth.lost or {}
  for first = 1, #lost, 2 do
    birth.expected[("%s %s"):format(lost[first], lost[first + 1])] = "lost"
  end
end

---@param birth any
---@param tick integer
---@param batch dio.Batch
---@return boolean is_sound
local function read(birth, tick, batch)
  local mirrors = assert(truths.mirrors)
  local of = plain.is_table(birth) and is_integer(birth[1]) and type(birth[3]) == "string" and class_of(birth)
  if not of or birth[4] and type(birth[4]) ~= "string" then
    return false
  end
  local owner = birth[5] and truths.by_id[birth[1] - birth[5]]
  if birth[5] and not (owner and owner.components) then
    return true -- The client has ended that actor itself.
  elseif not mirrors:add(birth[1], not owner) then
    return false
  end
  local record = { id = birth[1], birth = birth, actor = owner, truth = {}, ticks = {}, marks = 0 }
  truths.by_id[record.id], birth.class, birth.tick = record, of, tick
  birth.cells, birth.is_early = mirrors:read(birth[3], tick, true), nil
  if owner then
    owner.components[record] = true
    if owner.birth then
      owner.birth.expected[("%d %d"):format(birth[2], birth[6])] = record
    end
  else
    expect_components(record, birth)
  end
  table.insert(owner and batch.components or batch.actors, record)
  return birth.cells ~= nil
end

---@param birth dio.Birth|table
---@return dio.Level? level
---@return dio.Contents? contents
---@return dio.PlacedObject? object
local function placement_of(birth)
  local level = levels.numbered[birth.level]
  local contents = levels.contents[level]
  return level, contents, contents and contents.description.objects[birth.object]
end

---@param record dio.Copy
local function make(record)
  local birth = assert(record.birth) --[[@as table]]
  copies.wanted = record
  local actor = lifetime.make(birth.class)
  local level, contents, object = placement_of(birth)
  core.hold_movers(actor, true)
  if contents and object and object.id then
    contents.by_id[object.id] = actor
  elseif level and birth.object == 0 then
    level.script, actor.level = actor, level
  end
  if class.is(actor, built_in.Brain) and (type(birth.brain_id) == "string" or type(birth.brain_id) == "number") then
    brains.register(actor, birth.brain_id)
  elseif birth.is_state and class.is(actor, built_in.GameState) then
    current.state, current.world.state = actor, actor
  elseif birth.seat and class.is(actor, built_in.Controller) then
    seating.take(birth.seat, actor)
    copies.set_running(record, true)
  end
end

---@param birth table
---@return table?
local function fields_of(birth)
  local _, contents, object = placement_of(birth)
  if contents and object then
    return levels.resolve(contents, object.fields)
  elseif birth[4] then
    local fields, is_early = truths.decode(birth[4])
    birth.is_early = is_early
    return plain.is_table(fields) and fields or nil
  end
  return nil
end

---@param record dio.Copy
local function assign(record)
  local assigned, message = pcall(class.assign, record.entity, fields_of(record.birth --[[@as table]]))
  if not assigned then
    truths.refuse(tostring(message))
  end
end

---@param record dio.Copy An actor's.
local function restore_whole(record)
  truths.revert_marks(record)
  truths.restore_all(record)
  for component in pairs(record.components) do
    if component.entity then
      truths.revert_marks(component)
      truths.restore_all(component)
      copies.place(component)
    end
  end
  copies.place(record)
end

---@param record dio.Copy
local function initialise(record)
  local actor, birth = record.entity, record.birth --[[@as table]]
  if replicas.on_made then
    replicas.on_made(actor, birth.note)
  end
  -- What it refers to may be a component that an earlier `init` has just added.
  if birth.is_early then
    assign(record)
    truths.restore_all(record)
  end
  copies.place(record)
  lifetime.initialise(actor)
  local _, contents, object = placement_of(birth)
  if contents and object and object.picture then
    pictures.give(actor, object.picture, contents.map, contents.catalog)
  end
end

---Makes the actors, and gives them their fields.
---@param list table
---@param tick integer
---@return dio.Batch
function births.make(list, tick)
  local batch = { actors = {}, components = {} }
  for _, birth in ipairs(list) do
    if not read(birth, tick, batch) then
      truths.refuse("a malformed actor")
      return { actors = {}, components = {} }
    end
  end
  for _, record in ipairs(batch.actors) do
    make(record)
  end
  for _, record in ipairs(batch.actors) do
    local level = placement_of(record.birth --[[@as table]])
    if level then
      levels.link(level)
    end
    assign(record)
    cells.learn(record.birth.cells, tick)
    restore_whole(record)
  end
  return batch
end

---@param batch dio.Batch
---@param step fun(record: dio.Copy)
local function for_each_actor(batch, step)
  for _, record in ipairs(batch.actors) do
    if stages.is_valid(record.entity) then
      step(record)
    end
  end
end

---@param batch dio.Batch
function births.initialise(batch)
  copies.in_batch = true
  for_each_actor(batch, function(record)
    initialise(record)
    restore_whole(record)
  end)
  cells.retry()
end

---@param batch dio.Batch
function births.begin(batch)
  for_each_actor(batch, function(record) lifetime.begin(record.entity) end)
end

---Finds a component that the client has added for itself, or else makes it.
---@param record dio.Copy
local function supply(record)
  local birth, owner = record.birth --[[@as table]], record.actor
  for spare in pairs(owner.spares or {}) do
    if stages.is_valid(spare) and layouts.tally(getmetatable(spare)) == birth[2] then
      owner.spares[spare] = nil
      return copies.bind(record, spare)
    end
  end
  if birth[2] < 0 then
    return copies.drop(record)
  end
  copies.wanted = record
  lifetime.add(owner.entity, class.mould(birth.class), fields_of(birth))
end

---Once they have begun play: gives them the components that the server's have, and ends those that they have lost.
---@param batch dio.Batch
function births.finish(batch)
  for _, record in ipairs(batch.components) do
    if not record.entity and stages.is_valid(record.actor.entity) then
      supply(record)
    end
  end
  copies.in_batch = false
  for _, record in ipairs(batch.components) do
    if stages.is_valid(record.entity) then
      truths.revert_marks(record)
      truths.restore_all(record)
      copies.place(record)
    end
    record.birth = nil
  end
  for_each_actor(batch, function(record)
    for _, component in ipairs(record.birth.doomed) do
      lifetime.finish(component, "destroyed")
    end
    truths.revert_marks(record)
    copies.place(record)
    record.birth = nil
  end)
  cells.retry()
  for _, list in ipairs { batch.actors, batch.components } do
    for _, record in ipairs(list) do
      if stages.is_valid(record.entity) then
        guesses.set_own(record, puppets[record.entity] == false)
      end
    end
  end
end

return births
