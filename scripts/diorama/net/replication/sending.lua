-- A server's side of replication: what it does at each of the network's moments.
local audience = require "diorama.net.replication.audience"
local clock = require "diorama.time.clock"
local current = require "diorama.foundation.current"
local deeds = require "diorama.net.deeds"
local enrolment = require "diorama.net.replication.enrolment"
local ids = require "diorama.net.ids"
local journal = require "diorama.net.replication.journal"
local lifetime = require "diorama.actors.lifetime"
local moments = require "diorama.net.moments"
local originals = require "diorama.net.replication.originals"
local replicas = require "diorama.net.replicas"
local timeline = require "diorama.net.replication.timeline"
local writes = require "diorama.net.replication.writes"

---@alias dio.RollCall { records: dio.Original[], births: dio.Birth[] }

---All that there is, for the guests who enter in this tick. After a travel that is every one of them.
---@type dio.RollCall?
local roll

---A replay sends nothing, and needs only the ids.
local function open()
  lifetime.observe(enrolment)
  if not deeds.understudy then
    originals.open()
    writes.listen(originals.of, originals.note_write)
  end
end

local function close()
  roll = nil
  lifetime.observe(nil)
  writes.stop()
  audience.clear()
  journal.clear()
  originals.close()
  ids.forget()
end

---@param record dio.Original
local function withhold(record)
  ids.withheld[record.entity] = true
  originals.remove(record)
end

---Gives the fresh their entries.
---@return dio.Original[] born With those that have come and gone.
local function enter_fresh()
  local born = {}
  for _, record in ipairs(journal.fresh) do
    local actor, is_here = record.actor, originals.of[record.entity] == record
    if is_here and not (originals.of[actor.entity] and enrolment.has_audience(actor)) then
      withhold(record)
    elseif is_here or record.last_state then
      born[#born + 1] = record
    end
  end
  for _, record in ipairs(born) do
    local guest = record.actor.guest
    if not record.last_state then
      originals.enter(record, guest and (audience.of[guest] or audience.add(guest)).number)
    end
  end
  return born
end

---Brings the ledger up to this tick, but for the fields that are polled, and sends the journal.
local function publish()
  local ledger, tick = assert(originals.ledger), replicas.tick
  local born = enter_fresh()
  originals.write_marked()
  if born[1] or tick % timeline.interval() == 0 then
    originals.measure()
  end
  ledger:watch(tick)
  for _, record in ipairs(born) do
    record.introduced = record.entry and ledger:introduce(record.entry)
  end
  for _, guest in ipairs(audience.guests) do
    audience.review_possession(audience.of[guest], journal.add)
  end
  journal.send(audience.guests, tick, born)
end

---@return dio.RollCall
local function call_roll()
  local records, births = originals.list(), {}
  originals.ledger:poll()
  for position, record in ipairs(records) do
    births[position] = journal.birth_of(record, replicas.tick)
  end
  return { records = records, births = births }
end

---@param guest dio.Guest
---@param parcel table
local function welcome(guest, parcel)
  publish()
  roll = roll or call_roll()
  local viewer, possessions = audience.of[guest] or audience.add(guest), {}
  originals.ledger:renew_viewer(viewer.number)
  audience.review_possession(viewer, function(item) possessions[#possessions + 1] = item end)
  audience.aim(viewer)
  table.insert(audience.guests, guest)
  parcel.actors = {
    tick = replicas.tick, time = clock.world.now, last_id = ids.last,
    births = journal.births_for(guest, roll.records, roll.births), items = possessions,
  }
end

---Clients take turns, so that each tick has a share of the work.
local function send()
  local ledger, tick, interval = assert(originals.ledger), replicas.tick, timeline.interval()
  publish()
  if tick % interval == 0 then
    ledger:poll()
  end
  local list, first = audience.guests, tick % interval + 1
  for position = first, #list, interval do
    audience.poll_own(audience.of[list[position]])
  end
  ledger:catch_up()
  for position = first, #list, interval do
    local guest = list[position]
    if guest.loaded then
      audience.send(audience.of[guest], tick, replicas.input_of and replicas.input_of(guest) or 0)
    end
  end
end

moments.on("hosting", function()
  if current.world and current.phase ~= "ending" then
    open()
    enrolment.enrol_all()
  end
end)

moments.on("world_opened", function()
  if current.role == "server" then
    close()
    open()
  end
end)

moments.on("world_ending", function()
  if current.role == "server" then
    close()
  end
end)

moments.on("feed", function()
  if originals.ledger then
    originals.ledger:note_jumps()
  end
end)

moments.on("send", function()
  roll = nil
  if originals.ledger then
    send()
  end
  replicas.tick = replicas.tick + 1
end)

moments.on("closed", close)
moments.on("guest_entered", welcome)
moments.on("guest_left", audience.remove)
