-- On a client: the server's value for each key of each copy. They are written when they arrive, and again if the
-- client's own code has written something else.
local class = require "diorama.foundation.class"
local codec = require "diorama.net.codec"
local core = require "diorama.core"
local ids = require "diorama.net.ids"
local layouts = require "diorama.net.replication.layouts"
local link = require "diorama.net.link"
local plain = require "diorama.foundation.plain"
local stages = require "diorama.foundation.stages"
local timeline = require "diorama.net.replication.timeline"

local unordered = core.unordered

---A birth, with what a client works out from it.
---@class dio.Arrival : dio.Birth
---@field class table
---@field tick integer
---@field cells any[]
---@field is_early boolean? Its spawn fields refer to a component that did not exist yet.
---@field expected table<string, dio.Copy|"lost"> An actor's components, by their tally and their place.
---@field tallies table<integer, integer> How many of each it has added.
---@field doomed dio.Component[] Those of them that the server's has lost.

---@class dio.Copy
---@field id integer
---@field entity any Nil for a component that has not been matched or made yet.
---@field layout dio.Layout
---@field birth dio.Arrival? Until it has begun play.
---@field actor dio.Copy Itself, or its owner's.
---@field truth table<integer, any> By key.
---@field ticks table<integer, number> When each was the server's. A live key with none has never been assigned.
---@field marks integer The live keys that the client has assigned in this tick.
---@field guesses table<integer, dio.Guess>? Set while the client runs it too.
---@field referrers table<dio.Copy, true>? Those whose values may refer to it.
---@field components table<dio.Copy, true>? The rest is an actor's.
---@field spares table<dio.Component, true>? Components that the client has added, which the server may yet tell of.
---@field is_hidden boolean?

local truths = {}

---@type table<dio.Entity, dio.Copy?>, table<integer, dio.Copy?>
local records, by_id = {}, {}
truths.of, truths.by_id = records, by_id

---Nil outside a server's world.
---@type dio.Mirrors?
truths.mirrors = nil

---@type table<dio.Copy, true>
truths.marked = {}

local is_writing = false

---While a value is decoded: whose it is, and whether it refers to something that has yet to come.
---@type dio.Copy?, boolean
local referrer, is_early = nil, false

---@param what string
function truths.refuse(what)
  if link.server then
    link.drop(link.server, "the server sent nonsense: " .. what)
  end
end

---@param id integer
local function witness(id)
  local target = by_id[id]
  is_early = is_early or id > ids.last or target ~= nil and not target.entity
  if target and referrer then
    target.referrers = target.referrers or setmetatable({}, { __mode = "k" })
    target.referrers[referrer] = true
  end
end

---@param bytes string
---@param record dio.Copy? Whose value it is to be.
---@return any value
---@return boolean is_early It refers to something that has yet to come, and has nil in its place.
function truths.decode(bytes, record)
  ids.witness, referrer, is_early = witness, record, false
  local is_sound, value = codec.decode(bytes)
  ids.witness, referrer = nil, nil
  if not is_sound then
    truths.refuse(value)
    return nil, false
  end
  return value, is_early
end

---@param key dio.Key
---@param own any
---@param truth any
---@return boolean
function truths.agree(key, own, truth)
  return (key.same or plain.same)(own, truth)
end

---@param record dio.Copy
---@param key dio.Key
---@param value any
function truths.write(record, key, value)
  is_writing = true
  local written, message = pcall(key.write, record.entity, value, timeline.time())
  is_writing = false
  if not written then
    truths.refuse(("%s: %s"):format(key.name, message))
  end
end

---Gives one key the server's value.
---@param record dio.Copy
---@param key dio.Key
---@param is_news? boolean
function truths.restore(record, key, is_news)
  local truth = record.truth[key.number]
  if key.bit and not record.ticks[key.number] then
    return
  elseif not (is_news and key.is_timed) and truths.agree(key, key.read(record.entity), truth) then
    return
  end
  truths.write(record, key, truth)
  while key.upsets do
    key = record.layout.by_name[key.upsets]
    truths.restore(record, key, true)
  end
end

---@param record dio.Copy
---@param last? integer The last key. By default, all of them.
function truths.restore_all(record, last)
  local keys, ticks, polled = record.layout.keys, record.ticks, record.layout.polled
  for number = 1, last or #keys do
    if number <= polled or ticks[number] then
      truths.restore(record, keys[number], true)
    end
  end
end

---Undoes what the client has assigned to the game's own fields. Nearly all are as they were, and are passed quickly.
---@param record dio.Copy
function truths.revert_fields(record)
  local layout, entity, truth = record.layout, record.entity, record.truth
  for number = 1, layout.polled do
    local value = truth[number]
    if rawget(entity, layout.polls[3 * number - 2]) ~= value then
      truths.restore(record, layout.keys[number])
    end
  end
end

---@param record dio.Copy
---@param name string
function truths.note_write(record, name)
  local marks = not is_writing and record.layout.marks[name]
  if not marks then
    return
  end
  record.marks, truths.marked[record] = record.marks | marks, true
  -- If the server has never assigned it, it is what it was made with.
  while marks ~= 0 do
    local key = record.layout.by_bit[marks & -marks]
    if key and not record.ticks[key.number] then
      record.truth[key.number], record.ticks[key.number] = key.read(record.entity), -1
    end
    marks = marks & marks - 1
  end
end

---A component's transform, as `mirrors:newest` gives it. An actor's place is left out: prediction has that.
---@type dio.Key
truths.POSE = {
  name = "a transform",
  number = 0,
  read = function(entity)
    local is_actor = class.is(entity, class.built_in.Actor)
    return { false, is_actor and 0 or entity.x, is_actor and 0 or entity.y, is_actor and 0 or entity.z,
      entity.rotation, entity.scale_x, entity.scale_y }
  end,
  write = function(entity, pose)
    if not class.is(entity, class.built_in.Actor) then
      entity.x, entity.y, entity.z = pose[2], pose[3], pose[4]
    end
    entity.rotation, entity.scale_x, entity.scale_y = pose[5], pose[6], pose[7]
  end,
  same = function(own, truth)
    for position = 2, 7 do
      if math.abs(own[position] - truth[position]) > (not truth[1] and 0 or position <= 4 and 0.5 or 0.01) then
        return false
      end
    end
    return true
  end,
}

truths.PLAIN_POSE = { false, 0, 0, 0, 0, 1, 1 }

---Undoes what the client has assigned to its live fields.
---@param record dio.Copy
function truths.revert_marks(record)
  local marks, mirrors = record.marks, assert(truths.mirrors)
  record.marks, truths.marked[record] = 0, nil
  if marks & layouts.POSE ~= 0 then
    mirrors:stir(record.id)
    if not mirrors:parent(record.id) then
      truths.write(record, truths.POSE, truths.PLAIN_POSE)
    end
  end
  marks = marks & ~layouts.POSE
  while marks ~= 0 do
    truths.restore(record, record.layout.by_bit[marks & -marks])
    marks = marks & marks - 1
  end
end

---@param value any
---@param entity dio.Entity
---@return any
local function without(value, entity)
  if not plain.is_table(value) then
    if value ~= entity then
      return value
    end
    return nil
  end
  for position = #value, 1, -1 do
    if value[position] == entity then
      table.remove(value, position)
    end
  end
  for name, inner in unordered, value do
    value[name] = without(inner, entity)
  end
  return value
end

---Takes one that has ended out of the values that refer to it. The server's next ones may be a while in coming.
---@param record dio.Copy
function truths.strike_out(record)
  for other in pairs(record.referrers or {}) do
    for number = 1, records[other.entity] == other and stages.is_valid(other.entity) and other.layout.polled or 0 do
      local key = other.layout.keys[number]
      local was_kept = truths.agree(key, key.read(other.entity), other.truth[number])
      other.truth[number] = without(other.truth[number], record.entity)
      if was_kept then
        truths.restore(other, key)
      end
    end
  end
end

---@param record dio.Copy
---@param name string
local function switch_off(record, name)
  local key = record.layout.by_name[name]
  record.truth[key.number], record.ticks[key.number] = false, math.huge
  truths.restore(record, key)
end

---@param record dio.Copy A component's, whose actor is hidden.
function truths.hide_component(record)
  if record.entity and record.layout.by_name.active then
    switch_off(record, "active")
  end
end

---From now on it is not drawn, heard or met on this client, whatever the server says.
---@param actor dio.Actor
function truths.hide(actor)
  local record = records[actor]
  if record then
    record.is_hidden = true
    switch_off(record, "visible")
    switch_off(record, "collides")
    for component in pairs(record.components) do
      truths.hide_component(component)
    end
  end
end

return truths
