-- On a client: takes the values that the server sends. One waits until its object, and all that it refers to, exist.
local guesses = require "diorama.net.replication.guesses"
local ids = require "diorama.net.ids"
local truths = require "diorama.net.replication.truths"

local cells = {}

local MOST_WAITING = 1 << 18

---An id, a key, bytes and a tick for each.
---@type any[]
local waiting = {}

---@param id integer
---@param number integer
---@param bytes string
---@param tick integer
local function put_off(id, number, bytes, tick)
  if #waiting >= 4 * MOST_WAITING then
    return truths.refuse("too much that waits for other actors")
  end
  table.move({ id, number, bytes, tick }, 1, 4, #waiting + 1, waiting)
end

---@param id integer
---@param number integer
---@param bytes string
---@param tick integer
---@return dio.Copy? record If the value is now its truth, and is to be written.
local function take(id, number, bytes, tick)
  local record = truths.by_id[id]
  if not (record and record.entity) then
    return (record or id > ids.last) and put_off(id, number, bytes, tick) or nil
  end
  local key = record.layout.keys[number]
  if not key or tick < (record.ticks[number] or 0) then
    return nil
  end
  local value, is_early = truths.decode(bytes, record)
  if is_early then
    put_off(id, number, bytes, tick)
    -- A new one is better off with part of a value than with none.
    if not record.birth then
      return nil
    end
  end
  if record.guesses then
    guesses.expect(record, key)
  end
  record.truth[number], record.ticks[number] = value, tick
  return not record.guesses and record or nil
end

---Makes values the truth, and writes none of them.
---@param list any[] An id, a key and bytes for each.
---@param tick integer
function cells.learn(list, tick)
  for first = 1, #list, 3 do
    take(list[first], list[first + 1], list[first + 2], tick)
  end
end

---All are taken before any is written, and each object's are written in order, since an animation needs its image.
---@param list any[]
---@param stride integer
---@param tick integer?
local function take_all(list, stride, tick)
  local records, news = {}, {}
  for first = 1, #list, stride do
    local record = take(list[first], list[first + 1], list[first + 2], tick or list[first + 3])
    if record then
      records[#records + 1] = not news[record] and record or nil
      news[record] = news[record] or {}
      table.insert(news[record], list[first + 1])
    end
  end
  for _, record in ipairs(records) do
    table.sort(news[record])
    for _, number in ipairs(news[record]) do
      truths.restore(record, record.layout.keys[number], true)
    end
  end
end

---@param list any[] An id, a key and bytes for each.
---@param tick integer
function cells.take(list, tick)
  take_all(list, 3, tick)
end

---Takes those of a list that are the client's own, which do not wait for their tick.
---@param list any[]
---@param tick integer
---@return any[] rest
function cells.take_own(list, tick)
  local rest = {}
  for first = 1, #list, 3 do
    local record = truths.by_id[list[first]]
    if record and record.guesses then
      take(list[first], list[first + 1], list[first + 2], tick)
    else
      table.move(list, first, first + 2, #rest + 1, rest)
    end
  end
  return rest
end

---After more have been made.
function cells.retry()
  local list = waiting
  if list[1] then
    waiting = {}
    take_all(list, 4)
  end
end

function cells.forget()
  waiting = {}
end

return cells
