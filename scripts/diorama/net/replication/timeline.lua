-- A client's clock for all that it does not run itself. It keeps a little behind the newest packet, so that there is
-- nearly always a later one to move towards.
local current = require "diorama.foundation.current"

local timeline = {}

local PACKETS_A_SECOND = 20

---How quickly the clock follows a change in the delay, and the most that its speed is off by meanwhile.
local SMOOTHING, PULL, MOST_PULL = 0.2, 0.02, 0.2

---The server's tick that is shown, and how far that moved in this tick.
timeline.shown, timeline.step = 0, 0

---The last tick that has been heard of.
timeline.newest = 0

---The last packet's tick and time, and by how many ticks packets are ahead as they come.
local stamped, stamped_time, ahead = 0, 0, 0

---@return integer ticks Between one client's packets.
function timeline.interval()
  return math.max(math.floor(current.settings.tick_rate / PACKETS_A_SECOND + 0.5), 1)
end

---One packet may be lost, and the next be a tick late.
---@return integer
local function delay()
  return 2 * timeline.interval() + 1
end

---@param tick integer
---@param time number
function timeline.start(tick, time)
  timeline.shown, timeline.step, timeline.newest = tick, 0, tick
  stamped, stamped_time, ahead = tick, time, 0
end

---@param tick integer
---@param time? number Of an unreliable packet, which is never held up by a loss.
function timeline.hear(tick, time)
  timeline.newest = math.max(timeline.newest, tick)
  if time then
    stamped, stamped_time, ahead = tick, time, ahead + (tick - timeline.shown - ahead) * SMOOTHING
  end
end

---When packets stop coming it soon stops too, and when it has been left far behind it skips.
function timeline.advance()
  local before, newest = timeline.shown, timeline.newest
  local speed = 1 + math.max(math.min((ahead - delay()) * PULL, MOST_PULL), -MOST_PULL)
  local shown = math.max(math.min(before + speed, newest + delay()), before)
  if newest - shown > 4 * delay() then
    shown, ahead = newest - delay(), delay()
  end
  timeline.shown, timeline.step = shown, shown - before
end

---@return number seconds Of the world's, in one of the server's ticks.
function timeline.seconds_a_tick()
  return current.paused and 0 or current.time_scale / current.settings.tick_rate
end

---@return number time The world's, at the tick that is shown.
function timeline.time()
  return math.max(stamped_time + (timeline.shown - stamped) * timeline.seconds_a_tick(), 0)
end

return timeline
