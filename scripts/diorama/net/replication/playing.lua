-- On a client: plays one tick's journal.
local births = require "diorama.net.replication.births"
local cells = require "diorama.net.replication.cells"
local class = require "diorama.foundation.class"
local copies = require "diorama.net.replication.copies"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local ids = require "diorama.net.ids"
local items = require "diorama.net.replication.items"
local lifetime = require "diorama.actors.lifetime"
local link = require "diorama.net.link"
local messages = require "diorama.net.messages"
local plain = require "diorama.foundation.plain"
local possession = require "diorama.players.possession"
local replicas = require "diorama.net.replicas"
local seating = require "diorama.net.seating"
local stages = require "diorama.foundation.stages"
local ties = require "diorama.time.ties"
local truths = require "diorama.net.replication.truths"

local playing = {}

local MOST_ARGUMENTS, DEEPEST_END = 32, 64

---@class dio.Journal
---@field tick integer
---@field last_id integer
---@field births table
---@field items table
---@field position integer? Of the last item that has been played.
---@field batch dio.Batch?

---What makes each controller's pawn run here. Cutting it stops that.
---@type table<dio.Controller, table?>
local holds = setmetatable({}, { __mode = "k" })

---@param item table
---@return dio.Controller? controller
---@return dio.Pawn? pawn
local function read_possession(item)
  local controller, pawn = ids.entities[item[2]], ids.entities[item[3]]
  if class.is(controller, class.built_in.Controller) and stages.is_valid(controller) then
    return controller, class.is(pawn, class.built_in.Pawn) and stages.is_valid(pawn) and pawn or nil
  end
  return nil, nil
end

---@param pawn dio.Pawn
---@param controller dio.Controller
local function let_go(pawn, controller)
  holds[controller] = nil
  if replicas.on_own then
    replicas.on_own(pawn, controller, false)
  end
  local record = truths.of[pawn]
  if record and stages.is_valid(pawn) then
    core.hold_movers(pawn, true)
    copies.set_running(record, false)
    copies.review_guessing(record)
  end
end

---@param item table
local function possess(item)
  local controller, pawn = read_possession(item)
  if not controller or pawn == possession.pawn_of(controller) then
    return
  end
  possession.release(controller)
  ties.cut(holds[controller])
  if pawn and stages.is_valid(pawn) then
    ties.cut(holds[possession.controller_of(pawn)])
    local hold = ties.tie(pawn, {}, function() let_go(pawn, controller) end)
    local record = truths.of[pawn] --[[@as dio.Copy]]
    holds[controller] = hold
    copies.set_running(record, true)
    current.acting = pawn
    possession.possess(controller, pawn)
    current.acting = nil
    if not record.birth then
      copies.review_guessing(record)
    end
    if replicas.on_own and ties.holds(hold) then
      replicas.on_own(pawn, controller, true)
    end
  end
end

---@param journal dio.Journal
---@param step fun(item: table)
local function for_each_possession(journal, step)
  for _, item in ipairs(journal.items) do
    if plain.is_table(item) and item[1] == items.POSSESS then
      step(item)
    end
  end
end

---Makes its births, and runs their `init`. A pawn that is the client's from the start has its timers and tasks.
---@param journal dio.Journal
function playing.open_batch(journal)
  ids.last = math.max(ids.last, journal.last_id)
  journal.batch = births.make(journal.births, journal.tick)
  for_each_possession(journal, function(item)
    local _, pawn = read_possession(item)
    if pawn and truths.of[pawn].birth then
      copies.set_running(truths.of[pawn], true)
    end
  end)
  births.initialise(journal.batch)
end

---Once they have begun play.
---@param journal dio.Journal
function playing.close_batch(journal)
  local batch, actors = assert(journal.batch), {}
  seating.settle()
  for_each_possession(journal, function(item)
    local _, pawn = read_possession(item)
    if pawn and truths.of[pawn].birth then
      possess(item)
    end
  end)
  births.finish(batch)
  for position, record in ipairs(batch.actors) do
    actors[position] = record.entity
  end
  if replicas.on_batch then
    replicas.on_batch(actors)
  end
end

---@param item table
local function deliver(item)
  local arguments = type(item[3]) == "string" and truths.decode(item[3])
  local count = plain.is_table(arguments) and math.tointeger(arguments[0])
  if not count or count > MOST_ARGUMENTS or messages[item[2]] == messages.world then
    truths.refuse("a malformed message")
  elseif link.server then
    link.deliver(link.server, item[2], table.unpack(arguments, 1, count))
  end
end

---@param record dio.Copy
---@param list any
---@param tick integer
local function take_last_words(record, list, tick)
  for _, updates in ipairs(plain.is_table(list) and list or {}) do
    cells.take(type(updates) == "string" and truths.mirrors:read(updates, tick, true) or {}, tick)
  end
  if record.guesses then
    truths.restore_all(record, record.layout.polled)
  else
    copies.place(record)
  end
end

local play_items

---What the server did within an `end_play` is done here while that actor can still be read.
---@param journal dio.Journal
---@param item table
---@param depth integer
local function finish(journal, item, depth)
  local record, is_played = truths.by_id[item[2]], false
  local entity = record and record.entity
  local function play_within()
    if not is_played then
      is_played = true
      play_items(journal, depth + 1)
    end
  end
  if record and stages.is_valid(entity) then
    take_last_words(record, item[4], journal.tick)
    copies.after_end_play[entity] = depth < DEEPEST_END and play_within or nil
    lifetime.finish(entity, items.REASONS[item[3]] or "destroyed")
    copies.after_end_play[entity] = nil
  end
  play_within()
end

---Plays up to the next ENDED.
---@param journal dio.Journal
---@param depth integer
function play_items(journal, depth)
  while truths.mirrors and depth <= 4 * DEEPEST_END do
    journal.position = journal.position + 1
    local item = journal.items[journal.position]
    local kind = plain.is_table(item) and item[1]
    if kind == items.BIRTHS and not journal.batch then
      playing.open_batch(journal)
      births.begin(journal.batch)
      playing.close_batch(journal)
    elseif kind == items.MESSAGE then
      deliver(item)
    elseif kind == items.END then
      finish(journal, item, depth)
    elseif kind == items.POSSESS then
      possess(item)
    elseif item == nil or depth > 0 then
      return
    end
  end
end

---@param journal dio.Journal
function playing.play(journal)
  journal.position = journal.position or 0
  play_items(journal, 0)
end

return playing
