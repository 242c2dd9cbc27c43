-- Passes a server's sounds, bursts, flashes and music to the clients that are near enough to notice.
--
-- A client runs some of the server's code too: `init`, `begin_play`, `end_play` and its own pawn. What comes of that
-- code is marked, and the client leaves it out if it has lately made the same. So nothing is doubled, and nothing is
-- lost behind an `if world.is_server`.
local class = require "diorama.foundation.class"
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local effects = require "diorama.particles.effects"
local guests = require "diorama.net.guests"
local happenings = require "diorama.world.happenings"
local link = require "diorama.net.link"
local looks = require "diorama.net.looks"
local moments = require "diorama.net.moments"
local music = require "diorama.sound.music"
local prediction = require "diorama.net.prediction"
local replicas = require "diorama.net.replicas"
local stages = require "diorama.foundation.stages"

local MOST_IN_A_TICK, MOST_LOOKS, REMEMBERED_SECONDS, SAME_PLACE = 24, 256, 1, 4

---@class dio.Performer
---@field pack? fun(look: any): string
---@field unpack? fun(bytes: string): table?
---@field perform fun(source: any, look: any, x: number?, y: number?, z: number?, first: number?, second: number?): any

---@type table<dio.Happening, dio.Performer>
local PERFORMERS = {
  sound = {
    pack = looks.pack_cue, unpack = looks.unpack_cue,
    perform = function(actor, cue, x, y, z, volume, pitch)
      if stages.is_valid(actor) then
        core.play_actor_sound(actor, cue, volume, pitch)
      elseif x and y then
        core.play_sound_at(cue, x, y, z, volume, pitch)
      else
        core.play_world_sound(cue, volume, pitch)
      end
    end,
  },
  burst = {
    pack = looks.pack_effect, unpack = looks.unpack_effect,
    perform = function(_, effect, ...) core.burst(effects.of(effect), ...) end,
  },
  flash = {
    pack = looks.pack_cue, unpack = looks.unpack_cue,
    perform = function(_, options, x, y, z) core.flash_light(x or 0, y or 0, z, options) end,
  },
  emit = { perform = function(emitter, _, _, _, _, count) return emitter and emitter:burst(count) end },
  restart = { perform = function(sound) return sound and sound:restart() end },
  music = {
    pack = looks.pack_cue, unpack = looks.unpack_cue,
    perform = function(_, piece) music.play(piece[1], piece.options) end,
  },
  silence = { perform = function(_, _, _, _, _, fade) music.stop(fade or 0) end },
}

---@param kind dio.Happening
---@param look any
---@return string bytes
local function pack(kind, look)
  return PERFORMERS[kind].pack and PERFORMERS[kind].pack(look or {}) or ""
end

---Whether the running code is for one machine's players alone: a HUD, or a controller that has a player here.
---@return boolean
local function is_personal()
  local acting = current.acting --[[@as any]]
  acting = class.is(acting, class.built_in.Component) and acting.owner or acting
  return class.is(acting, class.built_in.Hud) or class.is(acting, class.built_in.Controller) and acting.player ~= nil
end

-- The server

---What each guest has been told in this world: a look's bytes go once, and then by the number of their slot.
---@type table<dio.Guest, { slots: table<string, integer>, used: integer, sent: integer }>
local told = {}

---The bytes of the music that the game's rules last asked for.
---@type string?
local piece

---@param guest dio.Guest
---@param kind dio.Happening
---@param bytes string
---@param ... any
local function pass_on(guest, kind, bytes, ...)
  local record = told[guest] or { slots = {}, used = 0, sent = 0 }
  told[guest], record.sent = record, record.sent + 1
  if record.sent > MOST_IN_A_TICK and kind ~= "music" and kind ~= "silence" then
    return
  end
  local is_new = not record.slots[bytes]
  if is_new then
    if record.used == MOST_LOOKS then
      record.slots, record.used = {}, 0
    end
    record.used = record.used + 1
    record.slots[bytes] = record.used
  end
  local may_have = replicas.is_echoed() or prediction.guest_of(current.acting) == guest
  replicas.send_in_order(guest, "happening", kind, record.slots[bytes], is_new and bytes or nil, may_have, ...)
end

---@param kind dio.Happening
---@param source dio.Entity?
---@param look any
---@param x number?
---@param y number?
---@param ... number?
local function broadcast(kind, source, look, x, y, ...)
  local bytes = pack(kind, look)
  if kind == "music" or kind == "silence" then
    -- Menus and the instance choose their own machine's music.
    if not current.acting or current.acting == current.instance then
      return
    end
    piece = kind == "music" and bytes or nil
  end
  local reach = kind == "sound" and type(look) == "table" and look.range or nil
  for _, guest in ipairs(guests.present()) do
    if not (x and y) or replicas.is_near(guest, x, y, reach) then
      pass_on(guest, kind, bytes, source and replicas.is_sent(source, guest) and source or nil, x, y, ...)
    end
  end
end

moments.on("send", function()
  for _, record in core.unordered, told do
    record.sent = 0
  end
end)

moments.on("guest_entered", function(_, parcel) parcel.music = piece end)
moments.on("guest_left", function(guest) told[guest] = nil end)
moments.on("closed", function() piece = nil end)

-- A client

---@type table<integer, string?>
local slots = {}

---@alias dio.OwnHappening { time: number, x: number, y: number }

---By kind and look: those that this client has made, and that the server has not yet told of.
---@type table<string, dio.OwnHappening[]?>
local made, kinds_made = {}, 0

---What came in this tick. It waits for the tick's own, such as an `end_play`'s.
---@type table[]
local waiting = {}

local is_performing = false

---@param key string
---@return dio.OwnHappening[]
local function lately_made(key)
  if not made[key] then
    kinds_made = kinds_made % MOST_LOOKS + 1
    made = kinds_made == 1 and {} or made
  end
  local list = made[key] or {}
  local oldest = clock.instance.now - REMEMBERED_SECONDS - (link.server and link.round_trip(link.server) or 0)
  while list[1] and list[1].time < oldest do
    table.remove(list, 1)
  end
  made[key] = list
  return list
end

---Leaves out those that this client has made within some distance, each of its own standing for one.
---@param list table[] Each is the arguments of `perform`.
---@param distance number
---@return table[] rest
local function without_own(list, distance)
  local rest = {}
  for _, one in ipairs(list) do
    local own, x, y, match = lately_made(one[1] .. one[2]), one[4] or 0, one[5] or 0, nil
    for position = #own, 1, -1 do
      match = math.abs(own[position].x - x) + math.abs(own[position].y - y) <= distance and position or match
    end
    if match then
      table.remove(own, match)
    else
      rest[#rest + 1] = one
    end
  end
  return rest
end

---The server checked these before it sent them, so whatever fails is its nonsense.
---@param kind string
---@param bytes string?
---@param source any
---@param ... number?
local function perform(kind, bytes, source, ...)
  local performer = PERFORMERS[kind]
  local look = performer.unpack and performer.unpack(bytes or "")
  is_performing = true
  local performed, message = pcall(performer.perform, source, look, ...)
  is_performing = false
  if not performed then
    core.log(("diorama: cannot show the server's %s: %s"):format(kind, message))
  end
end

link.on("happening", function(peer, kind, slot, bytes, may_have, ...)
  if not PERFORMERS[kind] or slot > MOST_LOOKS or not (bytes or slots[slot]) then
    return link.drop(peer, "a sound or a burst was malformed")
  end
  slots[slot] = bytes or slots[slot]
  if may_have then
    waiting[#waiting + 1] = table.pack(kind, slots[slot], ...)
  else
    perform(kind, slots[slot], ...)
  end
end)

moments.on("world_ticked", function()
  if waiting[1] then
    -- The client's own bullet may have struck elsewhere, so at last any place will do.
    local rest = without_own(without_own(waiting, SAME_PLACE), math.huge)
    waiting = {}
    for _, one in ipairs(rest) do
      perform(table.unpack(one, 1, one.n))
    end
  end
end)

moments.on("world_opened", function(parcel)
  if parcel and type(parcel.music) == "string" then
    perform("music", parcel.music)
  end
end)

moments.on("world_ending", function() told, slots, made, waiting = {}, {}, {}, {} end)

function happenings.witness(kind, source, look, x, y, ...)
  if is_performing or is_personal() then
    return
  elseif current.role == "server" then
    broadcast(kind, source, look, x, y, ...)
  elseif current.role == "client" then
    table.insert(lately_made(kind .. pack(kind, look)), { time = clock.instance.now, x = x or 0, y = y or 0 })
  end
end
