-- A client's time. Its world's clock reads what the server's will when this tick's intent runs there, and its ticks
-- come a little slower or faster, so that intents reach the server only just before they are needed.
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"

local client_clock = {}

---A debt of ticks is paid over about this long, within these shares of the usual pace.
local PAYING_SECONDS, SLOWEST, FASTEST = 0.4, 0.75, 1.05

---The most that is owed either way, and that the clock leaps in a tick.
local MOST_SECONDS_OWED, MOST_SECONDS_DUE, LONGEST_LEAP_SECONDS = 1, 0.1, 10

---While the server has this much more to run than is on its way, the client slows to a crawl. It would only be undone.
local BRAKING_SECONDS, CRAWLING_SECONDS, CRAWL = 0.4, 0.8, 0.1

---The round trip in ticks, as the least that has been seen. It starts at a guess, and creeps up at each answer.
local FIRST_TRIP_SECONDS, CREEP = 0.3, 0.1
local trip = 0

---The server's clock when it last spoke, and the intent that it had run by then.
local server_ticks, ran = 0, 0

---The ticks by which the server has asked this client to fall back: in all, and not yet done.
local shed, owed = 0, 0

---@param ticks any The server's clock, as its parcel has it.
function client_clock.start(ticks)
  server_ticks, ran, shed, owed = math.type(ticks) and ticks >= 0 and ticks < math.huge and ticks or 0, 0, 0, 0
  clock.world.ticks, trip = server_ticks, FIRST_TRIP_SECONDS * current.settings.tick_rate
  clock.advance(clock.world, 0, current.settings.tick_rate --[[@as integer]])
  current.world.time = clock.world.now
end

function client_clock.stop()
  core.set_pace(1)
end

---@param unheard integer How many intents the server had yet to receive.
---@param last_run integer
---@param ticks number
---@param shed_in_all integer
function client_clock.hear(unheard, last_run, ticks, shed_in_all)
  local rate = current.settings.tick_rate
  owed = math.max(-MOST_SECONDS_DUE * rate, math.min(owed + (shed_in_all - shed), MOST_SECONDS_OWED * rate))
  server_ticks, ran, shed, trip = ticks, last_run, shed_in_all, math.min(trip + CREEP, unheard)
end

---Before the clocks advance by the usual amount. Time never goes back: a clock that is ahead runs at half speed.
---@param number integer This tick's intent.
function client_clock.prepare(number)
  local rate, scale = current.settings.tick_rate, current.paused and 0 or current.time_scale
  local now, due = clock.world.ticks, server_ticks + (number - ran) * scale
  clock.world.ticks = math.max(now + scale / 2, math.min(due, now + LONGEST_LEAP_SECONDS * rate)) - scale

  local pace = math.max(SLOWEST, math.min(1 - owed / math.max(PAYING_SECONDS * rate, 2), FASTEST))
  owed = owed - (1 / pace - 1)
  local braking = ((number - ran - trip) / rate - BRAKING_SECONDS) / (CRAWLING_SECONDS - BRAKING_SECONDS)
  core.set_pace(math.max(pace - math.max(braking, 0), CRAWL))
end

return client_clock
