-- Messages to and from peers, and the opening and closing of their connections. engine/net has proved who each is, and
-- that it plays the same game, before anything here hears of it.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local kinds = require "diorama.net.kinds"
local messages = require "diorama.net.messages"

local decode, encode, misfit = core.decode, core.encode, kinds.misfit

---"closed" is in good order, "dropped" is for a fault, and "lost" is silence.
---@alias dio.Cause "closed"|"refused"|"kicked"|"dropped"|"lost"

---What a server tells anyone who asks.
---@class dio.ServerStatus
---@field game string Its id.
---@field version string Diorama's.
---@field level string
---@field mode string
---@field players integer
---@field max_players integer
---@field spectators integer
---@field password boolean Whether one is needed.

---A peer is a number that is never used again.
---@class dio.Link
---@field server integer? The peer that is being joined, or has been.
---@field on_open fun(peer: integer, key: string?) The key is a client's unique id.
---@field on_close fun(peer: integer, reason: string, cause: dio.Cause) Also for a join that never opened.
---@field status fun(): table Gives the level, mode, players, max_players and spectators.
local link = { on_open = function() end, on_close = function() end, status = function() return {} end }

local is_hosting, is_held = false, false

---@type table<string, fun(peer: integer, ...)>
local handlers = {}

---@type table<integer, fun(status: dio.ServerStatus?, message: string?)>
local queries = {}

---@param options? { port: integer, address: string?, password: string? } Without them, as --host says.
---@return string? address
---@return any port Or why it cannot.
function link.host(options)
  local address, port = core.net_host(options and ("%s:%d"):format(options.address or "", options.port),
    options and options.password)
  is_hosting = is_hosting or address ~= nil
  return address, port
end

---Returns at once. `on_open` or `on_close` follows.
---@param address? string Without one, as --join says.
---@param password? string
---@return integer? peer
---@return string? message
function link.join(address, password)
  local peer, message = core.net_join(address, password)
  link.server = peer or link.server
  return peer, message
end

---@param address string
---@param fn fun(status: dio.ServerStatus?, message: string?)
---@return true?
---@return string? message
function link.query(address, fn)
  local peer, message = core.net_query(address)
  if peer then
    queries[peer] = fn
  end
  return peer and true, message
end

---Tells every peer, and stops listening. No `on_close` follows.
---@param reason? string
function link.close(reason)
  core.net_close(reason)
  is_hosting, link.server = false, nil
end

---@return boolean
function link.is_active()
  return is_hosting or link.server ~= nil or core.unordered(queries) ~= nil
end

---@param name string
---@param handler fun(peer: integer, ...)
function link.on(name, handler)
  handlers[assert(messages[name], name).name] = handler
end

---@param peer integer
---@param name string
---@param ... any
function link.send(peer, name, ...)
  local kind = assert(messages[name], name)
  local wrong = misfit(kind, ...)
  if wrong then
    check.fail("argument %d of the message %s cannot be %s", wrong, name, core.describe((select(wrong, ...))))
  end
  core.net_send(peer, kind.is_reliable, encode(name, nil, kind.number, ...), name)
end

link.flush = core.net_flush

---Nothing more is heard from it. `on_close` follows, from `receive`.
---@param peer integer
---@param reason string
---@param cause? dio.Cause
function link.drop(peer, reason, cause)
  core.net_drop(peer, reason, cause or "dropped")
end

---On a server, an error is logged and costs only that peer its place. A client's errors are the game's own.
---@param peer integer
---@param fn function
---@param ... any
---@return boolean succeeded
function link.serve(peer, fn, ...)
  if not is_hosting then
    fn(...)
    return true
  end
  local succeeded, report = xpcall(fn, core.report_error, ...)
  if not succeeded then
    core.log("diorama: an error while serving a client, who has been dropped: " .. report)
    link.drop(peer, "the server had an error while serving you")
  end
  return succeeded
end

---@param peer integer
---@return number seconds
function link.round_trip(peer)
  return (core.net_measure(peer))
end

---@param peer integer
---@return integer bytes Reliable ones that are not yet acknowledged.
function link.backlog(peer)
  return select(2, core.net_measure(peer))
end

---Runs a message's handler, or drops the peer if it may not send that.
---@param peer integer
---@param name any Or its number.
---@param ... any
function link.deliver(peer, name, ...)
  local kind, sender = messages[name], is_hosting and "client" or "server"
  if not kind or kind.sender ~= sender then
    link.drop(peer, ("the %s sent a message of an unknown kind"):format(sender))
  elseif misfit(kind, ...) then
    link.drop(peer, ("the %s sent a malformed message: %s"):format(sender, kind.name))
  elseif handlers[kind.name] then
    handlers[kind.name](peer, ...)
  end
end

---@param peer integer
---@param is_sound boolean
---@param number any
---@param ... any
local function take_values(peer, is_sound, number, ...)
  if is_sound and math.type(number) == "integer" then
    link.deliver(peer, number, ...)
  else
    link.drop(peer, ("the %s sent a malformed message"):format(is_hosting and "client" or "server"))
  end
end

---@param peer integer
---@param bytes string
local function take_message(peer, bytes)
  take_values(peer, decode(bytes))
end

---@param peer integer
local function answer(peer)
  local status = link.status()
  core.net_answer(peer, status.level or "", status.mode or "", status.players or 0, status.max_players or 0,
    status.spectators or 0)
end

---@param peer integer
---@param status dio.ServerStatus?
---@param message string?
local function end_query(peer, status, message)
  local fn = queries[peer]
  queries[peer] = nil
  fn(status, message)
end

local NEWS = {
  opened = function(peer, key) link.serve(peer, link.on_open, peer, key) end,
  message = function(peer, bytes) link.serve(peer, take_message, peer, bytes) end,
  question = function(peer) link.serve(peer, answer, peer) end,
  status = end_query,
  closed = function(peer, reason, cause)
    if queries[peer] then
      return end_query(peer, nil, reason)
    end
    link.server = link.server ~= peer and link.server or nil
    link.serve(peer, link.on_close, peer, reason, cause)
  end,
}

---From a handler: the rest waits for the next `receive`.
function link.hold()
  is_held = true
end

---Runs the handlers of all that has arrived.
function link.receive()
  core.net_poll()
  is_held = false
  for news, peer, first, second in core.net_next do
    NEWS[news](peer, first, second)
    if is_held then
      break
    end
  end
end

return link
