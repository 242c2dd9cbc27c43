-- On a server: a record of each actor and component that clients have a copy of, and its entry in the ledger.
local brains = require "diorama.players.brains"
local class = require "diorama.foundation.class"
local codec = require "diorama.net.codec"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local guests = require "diorama.net.guests"
local ids = require "diorama.net.ids"
local layouts = require "diorama.net.replication.layouts"
local levels = require "diorama.world.levels"
local reach = require "diorama.net.replication.reach"

local built_in, unordered = class.built_in, core.unordered

---@class dio.Original
---@field entity any
---@field id integer
---@field class integer Its number; for a component, its tally.
---@field layout dio.Layout
---@field actor dio.Original Itself, or its owner's.
---@field ordinal integer? Of a component: its place among those of its class that `init` and `begin_play` added, or 0.
---@field fields string? Its spawn fields.
---@field marks integer The keys that may have changed.
---@field written table<string, any> What was last assigned to each live field.
---@field entry integer? In the ledger, from the end of its first tick.
---@field introduced integer? The stamp of its cells then.
---@field last_state string? Of one that ended before clients heard of it.
---@field shader_edits integer? How often its shader had been changed when it was last looked at.
---@field guest dio.Guest? The only one that has it.
---@field components table<dio.Original, true>? The rest is an actor's.
---@field tallies table<integer, integer>?
---@field lost integer[]? The tally and ordinal of each such component that has ended.
---@field extras table? What else its birth says.
---@field noted dio.Guest?
---@field note any

local originals = {}

---@type table<dio.Entity, dio.Original?>
local records = {}
originals.of = records

---Nil outside a world.
---@type dio.Ledger?
originals.ledger = nil

---How many hooks that clients run too are running.
originals.echoes = 0

---@type table<dio.Original, true>, table<dio.Original, true>, table<dio.Original, true>
local marked, resized, shaded = {}, {}, {}

---@type table<table, true?>
local warned = setmetatable({}, { __mode = "k" })

---Assigning one of a sprite's fields makes the last value of these no guide to whether the next is a change.
local RIVALS = { frame = "animation", animation = "frame" }

---@param entity dio.Entity
---@param guest? dio.Guest
---@return boolean
function originals.is_sent(entity, guest)
  local record = records[entity]
  if record and class.is(record.actor.entity, built_in.Controller) then
    local only = guests.of(record.actor.entity)
    return only ~= nil and (guest == nil or guest == only)
  end
  return record ~= nil
end

---@return boolean
function originals.is_echoed()
  return originals.echoes > 0
end

---@param of table
---@param outcome string
function originals.warn(of, outcome)
  if not warned[of] then
    warned[of] = true
    core.log(("diorama: a class that extends %s has no name, so %s; give it a file of its own"):format(
      class.kinds[of].name, outcome))
  end
end

---@param record dio.Original
---@param name string
---@param value any
function originals.note_write(record, name, value)
  local written = record.written
  local marks = (value == nil or written[name] ~= value) and record.layout.marks[name]
  if not marks then
    return
  elseif name == "image" or name == "tile" or name == "animations" then
    written.frame, written.animation = nil, nil
  elseif RIVALS[name] then
    written[RIVALS[name]] = nil
  end
  if marks == layouts.POSE or type(value) == "table" or name == "animation_time" or name == "life_span" then
    value = nil
  end
  written[name], record.marks, marked[record] = value, record.marks | marks, true
  if reach.FIELDS[name] then
    resized[record.actor] = true
  end
end

---@param entity dio.Entity
---@param number integer
---@param of table
---@param actor dio.Original?
---@return dio.Original
function originals.add(entity, number, of, actor)
  local record = {
    entity = entity, id = ids.of[entity], class = number, layout = layouts.of(of), marks = 0, written = {},
  }
  record.actor, records[entity] = actor or record, record
  if actor then
    actor.components[record] = true
  else
    record.components = {}
  end
  resized[record.actor] = true
  return record
end

---@param record dio.Original
function originals.remove(record)
  if record.entry then
    originals.ledger:remove(record.entry)
  end
  local actor = record.actor
  actor.components[record], resized[actor] = nil, records[actor.entity] and true
  records[record.entity], record.entry, marked[record], resized[record], shaded[record] = nil, nil, nil, nil, nil
end

---@return dio.Original[] all In order of their ids.
function originals.list()
  local list, by_id = {}, {}
  for _, record in unordered, records do
    list[#list + 1], by_id[record.id] = record.id, record
  end
  table.sort(list)
  for position, id in ipairs(list) do
    list[position] = by_id[id]
  end
  return list
end

---Keeps those that are plain data, and that nothing else carries.
---@param record dio.Original
---@param fields table
function originals.keep_fields(record, fields)
  local kept, layout, live = nil, record.layout, class.kinds[getmetatable(record.entity)].live
  for name, value in unordered, fields do
    local is_carried = layout.marks[name] or layout.by_name[name] or live[name] and layouts.MOTION[name]
    if not is_carried and type(value) ~= "function" then
      kept = kept or {}
      kept[name] = value
    end
  end
  local is_plain, bytes = pcall(codec.encode, kept, "the fields")
  if not is_plain then
    for name, value in pairs(assert(kept)) do
      if not pcall(codec.encode, { [name] = value }, "a field") then
        kept[name] = nil
      end
    end
    bytes = codec.encode(kept, "the fields")
  end
  record.fields = kept and bytes
end

---@param record dio.Original
local function write_marked(record)
  local ledger, marks, entity = assert(originals.ledger), record.marks, record.entity
  record.marks, marked[record] = 0, nil
  while marks ~= 0 do
    local key = record.layout.by_bit[marks & -marks]
    if not key then
      ledger:stir(record.entry)
    else
      ledger:write(record.entry, key.number, key.read(entity), key.name)
      if key.name == "shader" then
        shaded[record] = entity.shader and true
        record.shader_edits = entity.shader and core.shader_edits(entity.shader)
      end
    end
    marks = marks & marks - 1
  end
end

---Brings one entry's cells up to date.
---@param record dio.Original
function originals.refresh(record)
  write_marked(record)
  originals.ledger:poll(record.entry)
end

---Of each level whose actors have been noted.
---@type table<dio.Contents, true?>
local scanned = setmetatable({}, { __mode = "k" })

---@param actor dio.Actor?
---@param contents dio.Contents
---@param object integer 0 for the level's script.
local function note_placed(actor, contents, object)
  local record = records[actor]
  if record then
    record.extras, record.fields = { level = contents.number, object = object }, nil
  end
end

local function scan_levels()
  for level, contents in unordered, levels.contents do
    if not scanned[contents] then
      scanned[contents] = contents.is_linked
      note_placed(level.script, contents, 0)
      for object, actor in unordered, contents.placed do
        note_placed(actor, contents, object)
      end
    end
  end
end

---@param record dio.Original
---@param name string
---@param value any
local function add_extra(record, name, value)
  if value then
    record.extras = record.extras or {}
    record.extras[name] = value
  end
end

---Gives it an entry, with all but its course.
---@param record dio.Original
---@param viewer integer? The only one that is to have it.
function originals.enter(record, viewer)
  local entity, actor = record.entity, record.actor
  if actor == record then
    scan_levels()
    add_extra(record, "is_state", entity == current.state)
    add_extra(record, "seat", select(2, guests.of(entity)))
    local is_known = class.is(entity, built_in.Brain) and brains.find(getmetatable(entity), entity.id) == entity
    add_extra(record, "brain_id", is_known and entity.id)
  end
  record.entry = record.entry
    or originals.ledger:add(record.id, entity, record.layout.polls, actor ~= record and actor.entry or nil, viewer)
  originals.refresh(record)
end

---Writes what has been assigned in this tick, before `arrange` can change it.
function originals.write_marked()
  for record in unordered, shaded do
    local shader = record.entity.shader
    if shader and core.shader_edits(shader) ~= record.shader_edits then
      originals.note_write(record, "shader", shader)
    end
  end
  for record in unordered, marked do
    if record.entry then
      write_marked(record)
    end
  end
end

function originals.measure()
  for record in unordered, resized do
    if record.entry then
      resized[record] = nil
      originals.ledger:set_reach(record.entry, reach.of(record.entity))
    end
  end
end

function originals.open()
  originals.ledger = core.make_ledger()
end

function originals.close()
  if originals.ledger then
    originals.ledger:free()
  end
  for entity in unordered, records do
    records[entity] = nil
  end
  originals.ledger, marked, resized, shaded = nil, {}, {}, {}
  scanned = setmetatable({}, getmetatable(scanned))
end

return originals
