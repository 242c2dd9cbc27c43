-- A pawn's code runs on its client and on the server, so what it spawns is spawned twice. The server notes which
-- intent made its actor, and by that the client finds its own and shows only one of the two.
local class = require "diorama.foundation.class"
local clock = require "diorama.time.clock"
local current = require "diorama.foundation.current"
local guests = require "diorama.net.guests"
local input_sending = require "diorama.net.input_sending"
local input_serving = require "diorama.net.input_serving"
local lifetime = require "diorama.actors.lifetime"
local moments = require "diorama.net.moments"
local possession = require "diorama.players.possession"
local puppets = require "diorama.actors.puppets"
local replicas = require "diorama.net.replicas"
local stages = require "diorama.foundation.stages"
local ties = require "diorama.time.ties"

local stand_ins = {}

---The client's own actor is kept only if it lives no longer than this, since nothing ever puts it right.
local SHORT_LIFE_SECONDS = 5

---The two machines' intents may differ by this much. One that has no match after the second never will.
local LEEWAY_SECONDS, WAITING_SECONDS = 0.25, 5

---In place of an intent's number: it was spawned in `on_possess`, which a client runs after the server has.
local AT_POSSESSION = 0

---Likewise: by a timer or a task, which each machine may have started at another intent. These pair in order, and
---either may come first.
local BY_TIMER = -1

---Actors that were spawned by code that runs on both machines: for which guest (true, on a client), and when.
---@type table<dio.Actor, { by: dio.Guest|true, time: number }?>
local origins = setmetatable({}, { __mode = "k" })

---@param actor any
---@return boolean
local function is_short_lived(actor)
  local life_span = origins[actor] and stages.of(actor) and actor.life_span
  return life_span and life_span + clock.world.now - origins[actor].time <= SHORT_LIFE_SECONDS + clock.ROUNDING or false
end

---@param entity any
---@return any actor
local function actor_of(entity)
  return class.is(entity, class.built_in.Component) and entity.owner or entity
end

---On a server: the guest that runs this actor's or component's code as well.
---@param entity any
---@return dio.Guest?
function stand_ins.guest_of(entity)
  local actor = actor_of(entity)
  if is_short_lived(actor) then
    return origins[actor].by --[[@as dio.Guest]]
  end
  return (guests.of(possession.controller_of(actor) or actor))
end

---@param intent integer The one that is running.
---@return integer number By which a spawn of this moment is paired.
local function pairing_number(intent)
  if current.possessing then
    return AT_POSSESSION
  end
  return clock.world.rung and not is_short_lived(actor_of(current.acting)) and BY_TIMER or math.max(intent, 1)
end

function replicas.note_of(actor)
  local guest = current.acting and stand_ins.guest_of(current.acting)
  if guest then
    origins[actor] = not current.possessing and { by = guest, time = clock.world.now } or nil
    return guest, pairing_number(input_serving.ran(guest))
  end
  return nil
end

---One of a pair, whose other has not turned up.
---@class dio.Twin
---@field actor dio.Actor
---@field number integer The intent that made it.
---@field since integer The intent at which the client learnt of it.
---@field is_kept boolean? Whether the client's own is the one to show.

---Oldest first: the client's own, and the server's that were made at a possession or by a timer.
---@type dio.Twin[], dio.Twin[]
local own, servers = {}, {}

---The client's own that are to go when the tick's scripts have run.
---@type dio.Actor[]
local needless = {}

---@param twins dio.Twin[]
---@param of table
---@param number integer
---@return dio.Twin? twin Of the same class and the nearest intent. It is taken off the list.
local function take_twin(twins, of, number)
  local best, least = nil, LEEWAY_SECONDS * current.settings.tick_rate + 1
  for position, twin in ipairs(twins) do
    local is_alike = twin.number == number or math.min(twin.number, number) > AT_POSSESSION
    if is_alike and getmetatable(twin.actor) == of and math.abs(twin.number - number) < least then
      best, least = position, math.abs(twin.number - number)
    end
  end
  return best and table.remove(twins, best)
end

function lifetime.find_twin(of)
  local twin = puppets[current.acting] == false and take_twin(servers, of, AT_POSSESSION)
  return twin and stages.is_valid(twin.actor) and twin.actor or nil
end

function replicas.on_local(actor)
  local acting = current.acting
  if not current.possessing and (puppets[acting] == false or is_short_lived(actor_of(acting))) then
    origins[actor] = { by = true, time = clock.world.now }
    local number = pairing_number(input_sending.number)
    if number == BY_TIMER and take_twin(servers, getmetatable(actor), number) then
      needless[#needless + 1] = actor
    else
      own[#own + 1] = { actor = actor, number = number, since = input_sending.number }
    end
  end
end

function replicas.on_made(actor, number)
  local twin = math.type(number) == "integer" and take_twin(own, getmetatable(actor), number)
  if twin and twin.is_kept then
    replicas.hide(actor)
    ties.tie(actor, {}, function() needless[#needless + 1] = twin.actor end)
  elseif twin then
    needless[#needless + 1] = twin.actor
  elseif number == AT_POSSESSION or number == BY_TIMER then
    servers[#servers + 1] = { actor = actor, number = number, since = input_sending.number }
  end
end

---@param twins dio.Twin[]
local function give_up_on_old(twins)
  local oldest = input_sending.number - WAITING_SECONDS * current.settings.tick_rate
  while twins[1] and twins[1].since < oldest do
    table.remove(twins, 1)
  end
end

moments.on("world_ticked", function()
  -- Only now, since whoever spawns an actor may give it its life span afterwards.
  for position = #own, 1, -1 do
    if own[position].is_kept ~= nil then
      break
    end
    own[position].is_kept = is_short_lived(own[position].actor)
  end
  give_up_on_old(own)
  give_up_on_old(servers)
  while needless[1] do
    lifetime.finish(table.remove(needless), "unloaded")
  end
end)

moments.on("world_ending", function() own, servers, needless = {}, {}, {} end)

return stand_ins
