-- On a client: the fields and sprites of its own controllers and pawns, which its ticks change ahead of the server.
-- Each change is kept under the number of its input. The server's value is taken only if it is not what the client
-- had at the input that the server has reached.
local core = require "diorama.core"
local layouts = require "diorama.net.replication.layouts"
local plain = require "diorama.foundation.plain"
local truths = require "diorama.net.replication.truths"

local guesses = {}

local MOST_CHANGES = 512

---@class dio.Guess
---@field key dio.Key
---@field answered any What the client had at the last input that the server has run.
---@field changes { input: integer, value: any }[] Those since.
---@field doubted integer? The client's input when that was first found to be wrong.
---@field hushed integer? After a correction, what the server says of inputs before this is already out of date.

---@type table<dio.Copy, true>
guesses.own = {}

---@param record dio.Copy
---@param key dio.Key
---@return dio.Guess
local function guess_at(record, key)
  local guess = record.guesses[key.number] or { key = key, answered = record.truth[key.number], changes = {} }
  record.guesses[key.number] = guess
  return guess
end

---Before the server's value for a key is replaced.
---@param record dio.Copy
---@param key dio.Key
function guesses.expect(record, key)
  if key.bit and not record.ticks[key.number] then
    record.truth[key.number] = key.read(record.entity)
  end
  guess_at(record, key)
end

---@param record dio.Copy
---@param is_own boolean
function guesses.set_own(record, is_own)
  if is_own == (record.guesses ~= nil) then
    return
  end
  truths.revert_marks(record)
  record.guesses, guesses.own[record] = is_own and {} or nil, is_own or nil
  truths.mirrors:set_own(record.id, is_own)
  if not is_own then
    truths.mirrors:stir(record.id)
    truths.restore_all(record)
  elseif record.layout.marks.rotation then
    record.truth[0] = truths.POSE.read(record.entity)
  end
end

---@param record dio.Copy
---@param key dio.Key
---@param input integer
local function note(record, key, input)
  local guess, value, last = record.guesses[key.number], key.read(record.entity), record.truth[key.number]
  if guess and guess.changes[1] then
    last = guess.changes[#guess.changes].value
  elseif guess then
    last = guess.answered
  end
  if not truths.agree(key, value, last) then
    local changes = guess_at(record, key).changes
    changes[math.min(#changes + 1, MOST_CHANGES)] = { input = input, value = plain.copy(value) }
  end
end

---At the end of a tick: keeps what it changed.
---@param input integer
function guesses.note_changes(input)
  for record in core.unordered, guesses.own do
    local layout, marks = record.layout, record.marks
    record.marks, truths.marked[record] = 0, nil
    for number = 1, layout.polled do
      note(record, layout.keys[number], input)
    end
    while marks ~= 0 do
      note(record, marks & layouts.POSE ~= 0 and truths.POSE or layout.by_bit[marks & -marks], input)
      marks = marks & marks - 1
    end
  end
end

---A wrong guess that the client has since replaced may yet come right, so it is given one round trip.
---@param record dio.Copy
---@param guess dio.Guess
---@param answered integer
---@param now integer
---@return boolean is_settled
local function judge(record, guess, answered, now)
  local key, changes = guess.key, guess.changes
  local truth = record.truth[key.number]
  while changes[1] and changes[1].input <= answered do
    guess.answered = table.remove(changes, 1).value
  end
  if guess.hushed and answered < guess.hushed then
    return false
  elseif truths.agree(key, guess.answered, truth) then
    guess.doubted = nil
    return not changes[1]
  end
  guess.doubted = guess.doubted or now
  if changes[1] and answered < guess.doubted then
    return false
  elseif key == truths.POSE then
    truths.write(record, key, truth)
  else
    truths.restore(record, key, true)
  end
  guess.answered, guess.changes, guess.doubted, guess.hushed = truth, {}, nil, now + 1
  return not changes[1]
end

---@param record dio.Copy
---@param tick integer
local function expect_pose(record, tick)
  local pose = { truths.mirrors:newest(record.id, tick) }
  if not pose[2] then
    pose = truths.PLAIN_POSE
  elseif record.actor == record then
    pose[2], pose[3], pose[4] = 0, 0, 0
  end
  if record.actor == record and truths.mirrors:parent(record.id) ~= 0 then
    record.guesses[0] = nil -- While it is attached, it goes where the server says.
  elseif not plain.same(pose, record.truth[0]) then
    guess_at(record, truths.POSE)
    record.truth[0] = pose
  end
end

---After a packet, which has all that is the client's own as of one tick.
---@param tick integer
---@param answered integer The last input that the server had run then.
---@param now integer
function guesses.judge(tick, answered, now)
  for record in core.unordered, guesses.own do
    if record.truth[0] then
      expect_pose(record, tick)
    end
    for number, guess in pairs(record.guesses) do
      if judge(record, guess, answered, now) then
        record.guesses[number] = nil
      end
    end
  end
end

return guesses
