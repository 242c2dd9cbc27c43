-- A server's side of the talk about input: it hears intents, runs one a tick, and answers with how far it has got.
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local deeds = require "diorama.net.deeds"
local guests = require "diorama.net.guests"
local input_queue = require "diorama.net.input_queue"
local link = require "diorama.net.link"
local moments = require "diorama.net.moments"
require "diorama.net.remote_input"

local input_serving = {}

local ANSWERS_A_SECOND = 20

---@class dio.Service
---@field queue dio.InputQueue
---@field intent string? The last deed, if it was an intent,
---@field lapse dio.Lapse? or a lapse,
---@field repeats integer and how often it has come up since.
---@field ticks integer

---@type table<dio.Guest, dio.Service?>
local services = {}

---@param guest dio.Guest
---@return integer number Of the last of its intents that has run in this world.
function input_serving.ran(guest)
  return services[guest] and services[guest].queue.ran or 0
end

---Whether a guest is answered in this tick. Each has a turn of its own.
---@param guest dio.Guest
---@return boolean
function input_serving.is_answered(guest)
  local period = math.max(current.settings.tick_rate // ANSWERS_A_SECOND, 1)
  return services[guest] ~= nil and (services[guest].ticks + guest.id) % period == 0
end

link.on("intents", function(peer, epoch, first, run)
  local service = epoch == current.epoch and services[guests.by_peer[peer]]
  if service and not input_queue.add(service.queue, first, run) then
    link.drop(peer, "it sent input that makes no sense")
  end
end)

---A deed is performed only for a change, which keeps recordings small.
---@param guest dio.Guest
---@param service dio.Service
local function run_next(guest, service)
  local intent, lapse = input_queue.take(service.queue)
  service.repeats = intent == service.intent and lapse == service.lapse and service.repeats + 1 or 0
  service.intent, service.lapse = intent, lapse
  if intent and service.repeats == 0 then
    deeds.perform("intent", guest.id, intent)
  elseif lapse and service.repeats <= (lapse == "rest" and 1 or 0) then -- The second ends the releases of the first.
    deeds.perform("lapse", guest.id, lapse)
  end
end

moments.on("feed", function()
  for _, guest in ipairs(guests.present()) do
    local service = services[guest]
    if service then
      service.ticks = service.ticks + 1
      run_next(guest, service)
      if service.ticks % current.settings.tick_rate == 0 and services[guest] then
        deeds.perform("ping", guest.id, math.floor(link.round_trip(guest.peer) * 1000 + 0.5))
      end
    end
  end
end)

moments.on("send", function()
  for guest, service in core.unordered, services do
    if input_serving.is_answered(guest) then
      local queue = service.queue
      guests.send(guest, "progress", current.epoch, queue.received, queue.ran, clock.world.ticks, queue.shed)
    end
  end
end)

moments.on("guest_entered", function(guest, parcel)
  local queue = input_queue.new(current.settings.tick_rate --[[@as integer]])
  services[guest], parcel.ticks = { queue = queue, lapse = "rest", repeats = 1, ticks = 0 }, clock.world.ticks
end)

moments.on("member_added", function(member)
  if services[member.guest] then
    services[member.guest].intent = nil
  end
end)

moments.on("guest_left", function(guest) services[guest] = nil end)
moments.on("world_ending", function() services = {} end)

return input_serving
