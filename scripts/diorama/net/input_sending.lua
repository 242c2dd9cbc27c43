-- A client's side of the talk about input. Each tick's intent has a number, and is sent until the server has it.
local client_clock = require "diorama.net.client_clock"
local current = require "diorama.foundation.current"
local intents = require "diorama.net.intents"
local joining = require "diorama.net.joining"
local link = require "diorama.net.link"
local moments = require "diorama.net.moments"
local possession = require "diorama.players.possession"
local records = require "diorama.input.records"
local seats = require "diorama.players.seats"

local input_sending = {}

---Within a datagram, and within what a server lets a client send.
local MOST_BYTES, BYTES_ROUND_EACH, MOST_PACKETS_A_SECOND = 800, 3, 60

---This tick's, counted from 1 in each world.
input_sending.number = 0

---By number, from `oldest` on. Nil outside a client's world.
---@type table<integer, string?>?
local unheard
local oldest = 1

---@param seat dio.Seat
---@return dio.InputRecord record A brain's, if one drives the seat's controller.
local function record_of(seat)
  local controller = seat.member.controller
  return records.of(controller and possession.input_of(controller) or seat.input)
end

---@param pending table<integer, string?>
---@return string[] run As many as fit. An empty one is the same as the one before.
local function unheard_run(pending)
  local run, bytes = {}, 0
  for number = oldest, input_sending.number do
    local intent = pending[number] ~= pending[number - 1] and pending[number] or ""
    bytes = bytes + #intent + BYTES_ROUND_EACH
    if bytes > MOST_BYTES and run[1] then
      break
    end
    run[#run + 1] = intent
  end
  return run
end

moments.on("world_opened", function(parcel)
  if parcel then
    unheard, oldest, input_sending.number = {}, 1, 0
    client_clock.start(parcel.ticks)
  end
end)

moments.on("world_ending", function()
  unheard = nil
  client_clock.stop()
end)

moments.on("feed", function()
  if unheard then
    input_sending.number = input_sending.number + 1
    client_clock.prepare(input_sending.number)
  end
end)

moments.on("tick_began", function()
  if unheard then
    for _, seat in ipairs(seats.list) do
      intents.round(records.of(seat.input))
    end
  end
end)

moments.on("brains_thought", function()
  if unheard then
    local intent = ""
    for _, seat in ipairs(seats.list) do
      local record = record_of(seat)
      intents.round(record)
      intent = intent .. intents.pack(seat.index, record, possession.pawn_of(seat.member.controller))
    end
    unheard[input_sending.number] = intent
  end
end)

moments.on("send", function()
  local period = math.ceil(current.settings.tick_rate / MOST_PACKETS_A_SECOND)
  if unheard and unheard[oldest] and input_sending.number % period == 0 then
    joining.send("intents", current.epoch, oldest, unheard_run(unheard))
  end
end)

link.on("progress", function(peer, epoch, received, ran, ticks, shed)
  if not unheard or epoch ~= current.epoch then
    return
  elseif received > input_sending.number or ran > received then
    return link.drop(peer, "the server answered input that was never sent")
  end
  while oldest <= received do
    unheard[oldest], oldest = nil, oldest + 1
  end
  client_clock.hear(input_sending.number - received, ran, ticks, shed)
end)

return input_sending
