-- What a client's intents do on the server: the deeds that write its players' input records.
local Input = require "diorama.input.input"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local deeds = require "diorama.net.deeds"
local guests = require "diorama.net.guests"
local intents = require "diorama.net.intents"
local moments = require "diorama.net.moments"
local possession = require "diorama.players.possession"
local records = require "diorama.input.records"
local stages = require "diorama.foundation.stages"
local ticking = require "diorama.time.ticking"

---The actors that wait for each guest.
---@type table<dio.Guest, dio.Actor[]?>
local waiting = {}

---Which pawn each player had before its eyes when it last asked for something.
---@type table<dio.Member, integer?>
local pawn_marks = setmetatable({}, { __mode = "k" })

---@param member dio.Member
---@return dio.Controller? controller Unless a brain has taken the player's place.
local function controller_of(member)
  local controller = member.controller
  return controller and possession.input_of(controller) == member.input and controller or nil
end

---@param actor dio.Actor
---@param waits boolean
local function set_waiting(actor, waits)
  if not stages.is_valid(actor) then
    return
  end
  core.hold_movers(actor, waits)
  ticking.set(actor, "waiting", waits)
  for component in core.next_component, actor do
    if stages.is_valid(component) then
      ticking.set(component, "waiting", waits)
    end
  end
end

---@param guest dio.Guest
local function stop_waiting(guest)
  if waiting[guest] then
    for _, actor in ipairs(waiting[guest]) do
      set_waiting(actor, false)
    end
    waiting[guest] = nil
  end
end

---@param guest dio.Guest
local function start_waiting(guest)
  local actors = {}
  for _, member in core.unordered, guest.members do
    local controller = controller_of(member)
    if controller then
      actors[#actors + 1] = controller
      actors[#actors + 1] = possession.pawn_of(controller)
    end
  end
  for _, actor in ipairs(actors) do
    set_waiting(actor, true)
  end
  waiting[guest] = actors
end

-- Each of these two stands until the next.
deeds.define("intent", function(guest, bytes)
  local by_seat = intents.unpack(bytes)
  if not by_seat then
    return guests.drop(guest, "it sent input that makes no sense")
  end
  stop_waiting(guest)
  for index, member in core.unordered, guest.members do
    intents.apply(records.of(member.input), by_seat[index])
    pawn_marks[member] = by_seat[index] and by_seat[index].pawn_mark
  end
end)

deeds.define("lapse", function(guest, lapse)
  stop_waiting(guest)
  for _, member in core.unordered, guest.members do
    intents.lapse(records.of(member.input), lapse == "rest")
  end
  if lapse == "wait" then
    start_waiting(guest)
  end
end)

deeds.define("ping", function(guest, milliseconds)
  for _, member in core.unordered, guest.members do
    if stages.is_valid(member.player_state) then
      member.player_state.ping = milliseconds
    end
  end
end)

-- A new pawn hears nothing that was meant for an earlier one, or for none: its client could not have predicted that.
moments.on("tick_began", function()
  for _, guest in ipairs(guests.list) do
    for _, member in core.unordered, guest.members do
      local controller = controller_of(member)
      local pawn = controller and possession.pawn_of(controller)
      if pawn then
        pawn.input = pawn_marks[member] == intents.mark_of(pawn) and member.input or possession.idle_input()
      end
    end
  end
end)

moments.on("member_added", function(member) member.input = records.attach(class.instantiate(Input), false) end)
moments.on("guest_left", stop_waiting)

moments.on("world_ending", function()
  for _, guest in ipairs(guests.list) do
    stop_waiting(guest)
    for _, member in core.unordered, guest.members do
      intents.apply(records.of(member.input), nil)
      pawn_marks[member] = nil
    end
  end
end)
