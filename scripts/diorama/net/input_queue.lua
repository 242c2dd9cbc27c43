-- The intents that a server holds for one client. It gives out one a tick, however fast they come, and works out how
-- few it can hold without running dry.
local intents = require "diorama.net.intents"

local input_queue = {}

---What it aims to have left over, at the worst moment of the last few seconds.
local SPARE, SECONDS_REMEMBERED = 1, 4

---A pawn waits for a late intent, so that its client's prediction stays true. This bounds the seconds of that, which
---are earned back at a share of the time played. Then what is down stays down for a moment, and then it is let go.
local PATIENCE_SECONDS, PATIENCE_EARNED, COASTING_SECONDS = 1, 0.25, 0.25

---Past the first backlog, intents in which nothing is pressed or released are skipped. Past the second, more are not
---taken, and the client sends them again.
local LONG_SECONDS, FULL_SECONDS = 1, 4

---"wait" stops the pawn. With "coast" and "rest" it goes on without its player.
---@alias dio.Lapse "wait"|"coast"|"rest"

---@class dio.InputQueue
---@field rate integer Ticks a second.
---@field intents table<integer, string?> By number, from 1.
---@field received integer The number up to which all have come.
---@field ran integer The number of the last that was given out.
---@field shed integer The ticks by which the client has been asked to fall back, in all.
---@field lows number[] The fewest left over in each of the last seconds, had the client already fallen back.
---@field ticks integer
---@field dry_ticks integer
---@field patience number In ticks.
---@field hurries boolean

---@param rate integer
---@return dio.InputQueue
function input_queue.new(rate)
  return {
    rate = rate, intents = {}, received = 0, ran = 0, shed = 0, lows = { math.huge }, ticks = 0, dry_ticks = 0,
    patience = PATIENCE_SECONDS * rate, hurries = false,
  }
end

---Takes those of a run of intents that it lacks. An empty one is the same as the one before.
---@param queue dio.InputQueue
---@param first integer The first one's number.
---@param run any[]
---@return boolean makes_sense
function input_queue.add(queue, first, run)
  if first < 1 or first > queue.received + 1 then
    return false
  end
  local intent
  for position = 1, math.min(#run, queue.ran + FULL_SECONDS * queue.rate - first + 1) do
    intent = run[position] ~= "" and run[position] or intent
    if type(intent) ~= "string" then
      return false
    elseif first + position - 1 > queue.received then
      queue.received = queue.received + 1
      queue.intents[queue.received] = intent
    end
  end
  return true
end

---@param queue dio.InputQueue
---@param by number
local function shift_lows(queue, by)
  for position, low in ipairs(queue.lows) do
    queue.lows[position] = low + by
  end
end

---@param queue dio.InputQueue
local function weigh_backlog(queue)
  local lows = queue.lows
  lows[1], queue.ticks = math.min(lows[1], queue.received - queue.ran), queue.ticks + 1
  if queue.ticks % queue.rate == 0 then
    local surplus = math.min(table.unpack(lows)) - SPARE
    queue.shed = queue.shed + surplus --[[@as integer]]
    shift_lows(queue, -surplus)
    table.insert(lows, 1, math.huge)
    lows[SECONDS_REMEMBERED + 1] = nil
  end
end

---@param queue dio.InputQueue
---@return string
local function pop(queue)
  queue.ran = queue.ran + 1
  local intent = queue.intents[queue.ran]
  queue.intents[queue.ran] = nil
  return intent --[[@as string]]
end

---@param queue dio.InputQueue
local function skip_backlog(queue)
  queue.hurries = queue.hurries or queue.received - queue.ran > LONG_SECONDS * queue.rate
  while queue.hurries and not intents.has_edges(queue.intents[queue.ran + 1] --[[@as string]]) do
    pop(queue)
    queue.hurries = queue.received - queue.ran > SPARE + 1
  end
  queue.hurries = queue.hurries and queue.received - queue.ran > SPARE + 2
end

---@param queue dio.InputQueue
---@return dio.Lapse
local function run_dry(queue)
  queue.dry_ticks = queue.dry_ticks + 1
  shift_lows(queue, 1) -- All that comes from now on is held a tick longer.
  if queue.patience >= 1 then
    queue.patience = queue.patience - 1
    return "wait"
  end
  return queue.dry_ticks <= COASTING_SECONDS * queue.rate and "coast" or "rest"
end

---Call it once a tick.
---@param queue dio.InputQueue
---@return string? intent
---@return dio.Lapse? lapse What to do without one.
function input_queue.take(queue)
  if queue.received <= SPARE + 1 and queue.ran == 0 then
    return nil, "rest"
  elseif queue.received == queue.ran then
    return nil, run_dry(queue)
  end
  skip_backlog(queue)
  local intent = pop(queue)
  queue.dry_ticks, queue.patience = 0, math.min(queue.patience + PATIENCE_EARNED, PATIENCE_SECONDS * queue.rate)
  weigh_backlog(queue)
  return intent
end

return input_queue
