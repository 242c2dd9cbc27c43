-- A time, and a heap of alarms that ring when it reaches them. Alarms that are set one after another for the same time,
-- as a crowd's are, form a chain with only its first in the heap.
local clock = {}

---@class dio.Alarm
---@field due number
---@field serial integer Alarms that are due together ring in the order they were set.
---@field ring fun()
---@field place integer? In the heap.
---@field previous dio.Alarm? In its chain.
---@field next dio.Alarm?
---@field cancelled boolean?
---@field on_failure fun()? Called if play goes on after an error in `ring`.

---@class dio.Clock
---@field now number
---@field ticks number Scaled. Counting these keeps `now` exact, where a sum of sixtieths drifts.
---@field alarms_set integer
---@field heap dio.Alarm[]
---@field latest dio.Alarm? The last to be set, until any may have rung.
---@field ringing dio.Alarm[]
---@field rung dio.Alarm? The one that is ringing.

---Thirty sixtieths must count as half a second, however they were rounded.
local ROUNDING = 1e-9
clock.ROUNDING = ROUNDING

---@return dio.Clock
local function new_clock()
  return { now = 0.0, ticks = 0, alarms_set = 0, heap = {}, ringing = {} }
end

---The world's stops in a pause and follows the time scale. The instance's does neither.
clock.world, clock.instance = new_clock(), new_clock()

---@param a dio.Alarm
---@param b dio.Alarm
---@return boolean
local function is_sooner(a, b)
  local lead = b.due - a.due
  return lead > ROUNDING or (lead >= -ROUNDING and a.serial < b.serial)
end

---Puts an alarm into the gap at `place`, and moves it up or down to where it belongs.
---@param heap dio.Alarm[]
---@param alarm dio.Alarm
---@param place integer
local function settle(heap, alarm, place)
  while true do
    local other = place // 2
    if other == 0 or not is_sooner(alarm, heap[other]) then
      other = place * 2
      if heap[other + 1] and is_sooner(heap[other + 1], heap[other]) then
        other = other + 1
      end
      if not heap[other] or not is_sooner(heap[other], alarm) then
        break
      end
    end
    heap[place] = heap[other]
    heap[place].place, place = place, other
  end
  heap[place], alarm.place = alarm, place
end

---@param heap dio.Alarm[]
---@param alarm dio.Alarm
local function take_out(heap, alarm)
  local last, place = table.remove(heap), alarm.place
  alarm.place = nil
  if place and last ~= alarm then
    settle(heap, last, place)
  end
end

---Sets an alarm, or sets one again after it has rung.
---@param on dio.Clock
---@param alarm dio.Alarm
---@param due number
function clock.set(on, alarm, due)
  on.alarms_set = on.alarms_set + 1
  alarm.due, alarm.serial = due, on.alarms_set
  local latest = on.latest
  if latest and latest.due == due then
    latest.next, alarm.previous = alarm, latest
  else
    settle(on.heap, alarm, #on.heap + 1)
  end
  on.latest = alarm
end

---@param ring fun()
---@return dio.Alarm
function clock.alarm(ring)
  return { due = 0, serial = 0, ring = ring }
end

---@param alarm dio.Alarm
---@return boolean
function clock.is_set(alarm)
  return alarm.place ~= nil or alarm.previous ~= nil
end

---For good: it cannot be set again.
---@param on dio.Clock
---@param alarm dio.Alarm
function clock.cancel(on, alarm)
  local before, after, place = alarm.previous, alarm.next, alarm.place
  alarm.cancelled, alarm.previous, alarm.next = true, nil, nil
  if on.latest == alarm then
    on.latest = nil
  end
  if after then
    after.previous = before
  end
  if before then
    before.next = after
  elseif place and after then
    on.heap[place], after.place, alarm.place = after, place, nil
  elseif place then
    take_out(on.heap, alarm)
  end
end

---@param on dio.Clock
---@param ticks number
---@param tick_rate integer
function clock.advance(on, ticks, tick_rate)
  on.ticks = on.ticks + ticks
  on.now = on.ticks / tick_rate
end

---Rings what is due. An alarm that is set meanwhile waits for the next tick.
---@param on dio.Clock
function clock.ring(on)
  local heap, ringing = on.heap, on.ringing
  while heap[1] and heap[1].due <= on.now + ROUNDING do
    local alarm = heap[1] ---@type dio.Alarm?
    take_out(heap, heap[1])
    while alarm do
      local after = alarm.next
      ringing[#ringing + 1], alarm.previous, alarm.next = alarm, nil, nil
      alarm = after
    end
  end
  on.latest = nil
  for i = 1, #ringing do
    local alarm = ringing[i]
    ringing[i], on.rung = nil, alarm
    if not alarm.cancelled then
      alarm.ring()
    end
  end
  on.rung = nil
end

---After an error has cut `ring` short: the alarms that it did not reach ring next time.
---@param on dio.Clock
function clock.recover(on)
  local failed, unreached = on.rung, on.ringing
  on.rung, on.ringing = nil, {}
  for _, alarm in pairs(unreached) do
    if not alarm.cancelled then
      settle(on.heap, alarm, #on.heap + 1)
    end
  end
  if failed and failed.on_failure and not failed.cancelled then
    failed.on_failure()
  end
end

function clock.restart_world()
  clock.world = new_clock()
end

return clock
