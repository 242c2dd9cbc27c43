-- On a server: what must reach clients whole and in order. Each tick's goes as one reliable message, which has that
-- tick's births, and a list of items that says where among the rest they come.
local codec = require "diorama.net.codec"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local guests = require "diorama.net.guests"
local ids = require "diorama.net.ids"
local items = require "diorama.net.replication.items"
local messages = require "diorama.net.messages"
local originals = require "diorama.net.replication.originals"

local journal = {}

local NONE = {}

---Those that no client has heard of yet, in order of making.
---@type dio.Original[]
journal.fresh = {}

---@type table[], table<integer, dio.Guest?>
local list, only_for = {}, {}

---@param item table
---@param guest dio.Guest? The only one that is to have it.
function journal.add(item, guest)
  list[#list + 1] = item
  only_for[#list] = guest
end

---@param record dio.Original
function journal.add_birth(record)
  if not journal.fresh[1] then
    journal.add({ items.BIRTHS })
  end
  journal.fresh[#journal.fresh + 1] = record
end

---Sends a reliable message that is handled at its tick: after the births before it, and before the ends after it.
---@param guest dio.Guest? Nil is all that are present.
---@param kind string
---@param ... any
function journal.add_message(guest, kind, ...)
  if originals.ledger and guests.present()[1] then
    local arguments = codec.encode({ [0] = select("#", ...), ... }, kind)
    journal.add({ items.MESSAGE, messages[kind].number, arguments }, guest)
  end
end

---@param record dio.Original
---@param tick integer
---@return dio.Birth
function journal.birth_of(record, tick)
  local birth = { record.id, record.class, record.last_state or originals.ledger:tell(record.entry, tick, 0) }
  if record.actor ~= record then
    birth[4], birth[5], birth[6] = record.fields or false, record.id - record.actor.id, record.ordinal
    return birth
  end
  birth[4], birth.lost = record.fields, record.lost
  for name, value in core.unordered, record.extras or NONE do
    birth[name] = value
  end
  return birth
end

---@param guest dio.Guest
---@param records dio.Original[]
---@param births dio.Birth[]
---@return dio.Birth[]
function journal.births_for(guest, records, births)
  local own = {}
  for position, record in ipairs(records) do
    local birth = births[position] ---@type table
    if record.noted == guest then
      birth = { note = record.note }
      for name, value in core.unordered, births[position] do
        birth[name] = value
      end
    end
    own[#own + 1] = (record.actor.guest or guest) == guest and birth or nil
  end
  return own
end

---@param to dio.Guest[]
---@param tick integer
---@param records dio.Original[] Those of the fresh that are to be born.
function journal.send(to, tick, records)
  local births = {}
  for position, record in ipairs(to[1] and records or {}) do
    births[position] = journal.birth_of(record, tick)
  end
  for _, guest in ipairs(list[1] and to or {}) do
    local own = {}
    for position, item in ipairs(list) do
      own[#own + 1] = (only_for[position] or guest) == guest and item or nil
    end
    if own[1] then
      guests.send(guest, "journal", current.epoch, tick, ids.last, journal.births_for(guest, records, births), own)
    end
  end
  journal.clear()
end

function journal.clear()
  if list[1] then
    journal.fresh, list, only_for = {}, {}, {}
  end
end

return journal
