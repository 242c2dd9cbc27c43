-- How the framework keeps what comes from outside the simulation in a recording, and takes it from one in a replay.
local core = require "diorama.core"

local tape = {}

---@type "recording"|"replaying"|nil
tape.mode = core.tape_mode()

local MOST_VALUES = 256

---@return boolean
local function is_live()
  return (select(2, core.tape_mode()))
end

---@param values table From a file.
---@param first integer
---@return any ...
local function spread(values, first)
  local count = values.n
  if math.type(count) ~= "integer" or count < 0 or count > MOST_VALUES then
    core.raise("a list in the recording makes no sense")
  end
  return table.unpack(values, first, count)
end

---@param fn function
---@param ... any
---@return table
local function outcome_of(fn, ...)
  return table.pack(pcall(fn, ...))
end

---Makes a call that must run no hook of the game's. A replay gives its results, or raises its error, without it.
---@param question string Names it in the file, and in messages.
---@param fn function Returns plain data.
---@param ... any
---@return any ...
function tape.ask(question, fn, ...)
  if not is_live() then
    return fn(...)
  end
  local outcome = core.recall_answer(question) or core.record_answer(question, core.off_tape(outcome_of, fn, ...))
  if not outcome[1] then
    error(tape.mode == "replaying" and core.quote(tostring(outcome[2])) or outcome[2], 0)
  end
  return spread(outcome, 2)
end

---Keeps something that has happened unasked.
---@param topic string
---@param ... any Plain data.
function tape.note(topic, ...)
  core.record_note(topic, table.pack(...))
end

---In a replay: calls `fn` with each note on a topic that was made at this point.
---@param topic string
---@param fn function
function tape.play(topic, fn)
  for values in core.recall_note, topic do
    fn(spread(values, 1))
  end
end

return tape
