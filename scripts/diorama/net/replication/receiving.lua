-- A client's side of replication: its messages, and what it does at each of the network's moments.
local cells = require "diorama.net.replication.cells"
local copies = require "diorama.net.replication.copies"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local guesses = require "diorama.net.replication.guesses"
local ids = require "diorama.net.ids"
local lenses = require "diorama.players.lenses"
local lifetime = require "diorama.actors.lifetime"
local link = require "diorama.net.link"
local moments = require "diorama.net.moments"
local plain = require "diorama.foundation.plain"
local playing = require "diorama.net.replication.playing"
local replicas = require "diorama.net.replicas"
local seats = require "diorama.players.seats"
local timeline = require "diorama.net.replication.timeline"
local truths = require "diorama.net.replication.truths"
local writes = require "diorama.net.replication.writes"

local LAST_TICK, TICKS_A_SWEEP = 0xfff00000, 30

---What has come and is not due yet, in order of arrival.
---@type { tick: integer, cells: any[] }[], dio.Journal[]
local states, journals = {}, {}

---The world's first batch, until it has begun play.
---@type dio.Journal?
local first

---The last packet that was taken, and a bit for each of the 32 before it.
local last_packet, earlier = 0, 0

local ticks = 0

---@param epoch integer
---@param tick integer
---@return boolean
local function is_current(epoch, tick)
  return truths.mirrors ~= nil and epoch == current.epoch and tick <= LAST_TICK
end

---@return integer
local function input_now()
  return replicas.input_now and replicas.input_now() or 0
end

---@param updates string
---@param tick integer
---@return boolean taken
local function take_updates(updates, tick)
  local list = truths.mirrors:read(updates, tick, false)
  if list == nil then
    truths.refuse("a malformed update")
  elseif list and list[1] then
    states[#states + 1] = { tick = tick, cells = cells.take_own(list, tick) }
  end
  return list and true or false
end

---@return integer[] views The left, top, right and bottom of each camera's.
local function views()
  local list = {}
  for position, seat in ipairs(seats.list) do
    local lens = (seats.split or position == 1) and lenses.of[seat.camera]
    if lens then
      local left, top = lenses.to_world(lens, 0, 0)
      local right, bottom = lenses.to_world(lens, lens.viewport.width, lens.viewport.height)
      for _, side in ipairs { left, top, right, bottom } do
        list[#list + 1] = math.tointeger(side // 1) or 0
      end
    end
  end
  return list
end

link.on("state", function(peer, epoch, packet, tick, time, input, updates)
  if is_current(epoch, tick) and packet > last_packet and take_updates(updates, tick) then
    last_packet, earlier = packet, (earlier << 1 | 1) << packet - last_packet - 1 & 0xffffffff
    timeline.hear(tick, time)
    guesses.judge(tick, input, input_now())
    link.send(peer, "seen", epoch, packet, earlier, views())
  end
end)

link.on("bulk", function(_, epoch, tick, updates)
  if is_current(epoch, tick) then
    timeline.hear(tick)
    take_updates(updates, tick)
  end
end)

link.on("journal", function(_, epoch, tick, last_id, births, items)
  if is_current(epoch, tick) then
    timeline.hear(tick)
    journals[#journals + 1] = { tick = tick, last_id = last_id, births = births, items = items }
  end
end)

local function tell_time()
  local seconds = timeline.seconds_a_tick()
  replicas.shown_tick, replicas.shown_time, replicas.newest_tick = timeline.shown, timeline.time(), timeline.newest
  truths.mirrors:set_time(timeline.shown, timeline.step, timeline.interval(),
    seconds > 0 and math.min(1 / seconds, 1e6) or 0)
end

local function move()
  for _, id in ipairs(truths.mirrors:drive(ids.last) or {}) do
    if truths.by_id[id] then
      copies.place(truths.by_id[id])
    end
  end
end

local function play()
  timeline.advance()
  tell_time()
  while states[1] and states[1].tick <= timeline.shown do
    local state = table.remove(states, 1)
    cells.take(state.cells, state.tick)
  end
  move()
  while journals[1] and journals[1].tick <= timeline.shown do
    playing.play(table.remove(journals, 1))
  end
end

---Whatever the client's code has changed of the server's goes back. Tags are seldom changed, and looked at less.
local function revert()
  ticks = ticks + 1
  guesses.note_changes(input_now())
  for record in core.unordered, truths.marked do
    truths.revert_marks(record)
  end
  for key, value in core.unordered, ticks % TICKS_A_SWEEP == 0 and truths.of or copies.declaring do
    local record = value == true and key or value
    if not record.guesses then
      truths.revert_fields(record)
    end
  end
end

---@param actors any
---@return boolean
local function is_sound(actors)
  return plain.is_table(actors) and math.type(actors.tick) == "integer" and actors.tick >= 0
    and actors.tick <= LAST_TICK and math.type(actors.last_id) == "integer" and type(actors.time) == "number"
    and math.abs(actors.time) < math.huge and plain.is_table(actors.births) and plain.is_table(actors.items)
end

---@param parcel table?
local function open(parcel)
  if not parcel then
    return
  elseif not is_sound(parcel.actors) then
    return truths.refuse("a world with no actors")
  end
  local actors = parcel.actors
  first = { tick = actors.tick, last_id = actors.last_id, births = actors.births, items = actors.items }
  truths.mirrors = core.make_mirrors(actors.tick)
  timeline.start(actors.tick, actors.time)
  tell_time()
  lifetime.observe(copies)
  writes.listen(truths.of, truths.note_write)
  playing.open_batch(first)
end

local function arrive()
  local journal = first
  if journal then
    first = nil
    playing.close_batch(journal)
    playing.play(journal)
  end
end

---Its actors stay puppets while they end.
local function close()
  if not truths.mirrors then
    return
  end
  lifetime.observe(nil)
  writes.stop()
  for _, set in ipairs { truths.of, truths.by_id, truths.marked, guesses.own, copies.declaring } do
    for key in core.unordered, set do
      set[key] = nil
    end
  end
  cells.forget()
  ids.forget()
  truths.mirrors:free()
  truths.mirrors, copies.wanted, copies.in_batch = nil, nil, false
  states, journals, first, last_packet, earlier = {}, {}, nil, 0, 0
end

moments.on("world_opened", open)
moments.on("arrived", arrive)
moments.on("tick_began", function() return truths.mirrors and play() end)
moments.on("world_ticked", function() return truths.mirrors and revert() end)
moments.on("world_ending", close)
