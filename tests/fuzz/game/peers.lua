-- Plays one end of a match with no socket. What the other end says is first learnt from an honest match, so it is never
-- out of date, and an input is a list of edits to that:
--
--   "s" or "c", for the end to play; then for each edit: how, which message, where (2 bytes), a length, and bytes
--
-- The end may drop the other, which is a refusal. Any error is a finding.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local runtime = require "diorama.runtime"
local travel = require "diorama.world.travel"
local url = require "diorama.foundation.url"

local TICKS, PEER, EPOCH = 30, 1, 1000

-- In place of engine/net

local news, said, tick, refusal = {}, {}, 0, nil

local function nothing() end
core.net_poll, core.net_flush = nothing, nothing
function core.net_host() return "127.0.0.1", 1 end
function core.net_join() return PEER end
function core.net_measure() return 0.05, 0 end
function core.net_next() return table.unpack(table.remove(news, 1) or {}, 1, 4) end
function core.net_send(_, _, bytes) said[#said + 1] = { tick = tick + 1, bytes = bytes } end

function core.net_drop(peer, reason, cause)
  news, refusal = { { "closed", peer, reason, cause } }, refusal or reason
end

function core.net_close(reason)
  news, refusal = {}, refusal or reason
end

function core.log(message)
  assert(not message:find("error while serving"), message)
end

current.instance.on_disconnect = nothing

-- Edits

---Replaces the value that a walk through the tables comes to after `steps`.
local function replace_value(holder, steps, value)
  for key, old in pairs(holder) do
    if steps == 0 then
      holder[key] = value
      return -1
    end
    steps = type(old) == "table" and not getmetatable(old) and replace_value(old, steps - 1, value) or steps - 1
    if steps < 0 then
      break
    end
  end
  return steps
end

local EDITS = {
  [0] = function(bytes, at, new) return bytes:sub(1, at % #bytes) .. new .. bytes:sub(at % #bytes + #new + 1) end,
  function(bytes, at, new) return bytes:sub(1, at % #bytes) .. new .. bytes:sub(at % #bytes + 2) end,
  function(_, _, new) return new end,
  function(bytes, at, new)
    local values, is_sound, value = table.pack(core.decode(bytes)), core.decode(new)
    if not (table.remove(values, 1) and is_sound) then
      return bytes
    end
    local count = values.n - 1
    values.n = nil
    replace_value(values, at, value)
    return select(2, pcall(core.encode, "a message", nil, table.unpack(values, 1, count)))
  end,
}

---An edit may instead have a message heard again, at another tick.
local function edited(honest, input)
  local messages, at = {}, 2
  for index, message in ipairs(honest) do
    messages[index] = { tick = message.tick, bytes = message.bytes }
  end
  while at + 4 <= #input do
    local how, which, place, length = ("<BBI2B"):unpack(input, at)
    local message, edit = messages[which % #messages + 1], EDITS[how % (#EDITS + 2)]
    if not edit then
      messages[#messages + 1] = { tick = place % TICKS + 1, bytes = message.bytes }
    elseif #message.bytes > 0 then
      message.bytes = edit(message.bytes, place, input:sub(at + 5, at + 4 + length))
    end
    at = at + 5 + length
  end
  return messages
end

-- Matches

local function converse(heard, key)
  news, said, refusal = { { "opened", PEER, key } }, {}, nil
  for now = 1, TICKS do
    tick = now
    for _, message in ipairs(heard) do
      news[#news + 1] = message.tick == now and not refusal and { "message", PEER, message.bytes } or nil
    end
    runtime.tick()
  end
  local sent, why = said, refusal
  said = {}
  current.instance:leave()
  runtime.tick()
  return sent, why
end

local function serve(heard)
  local plan = assert(travel.plan(url.parse("yard?game=match")))
  travel.end_world("travel")
  current.epoch = EPOCH
  assert(current.instance:host { address = "127.0.0.1" })
  travel.build(plan)
  return converse(heard, ("a"):rep(64))
end

local function visit(heard)
  assert(current.instance:join("127.0.0.1:1", { options = { name = "Ada" } }))
  return converse(heard)
end

-- Each end says more once it has heard more.
local from_server, from_client = {}, nil
for _ = 1, 4 do
  from_client = visit(from_server)
  from_server = serve(from_client)
end

-- A search is only as good as the match that it starts from.
local was_sent = {}
for _, messages in ipairs { from_server, from_client } do
  for _, message in ipairs(messages) do
    was_sent[require("diorama.net.messages")[select(2, core.decode(message.bytes))].name] = true
  end
end
for name in ("login world loaded cells journal state seen intents bearing command"):gmatch("%S+") do
  assert(was_sent[name], "the honest match has no message of the kind " .. name)
end

local peers = {}

---@return string? refusal
function peers.play(input)
  if input:sub(1, 1) == "s" then
    return select(2, serve(edited(from_client, input)))
  end
  return select(2, visit(edited(from_server, input)))
end

return peers
