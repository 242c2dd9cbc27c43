-- What the rest of the framework knows of the network. It is loaded when a run first hosts, joins or asks a server.
local current = require "diorama.foundation.current"
local deeds = require "diorama.net.deeds"
local hosting = require "diorama.net.hosting"
local joining = require "diorama.net.joining"
local link = require "diorama.net.link"
local moments = require "diorama.net.moments"
local seating = require "diorama.net.seating"
local tape = require "diorama.foundation.tape"
local visiting = require "diorama.net.visiting"

-- The other parts need only be loaded, since they listen for their moments and messages.
require "diorama.net.commands"
require "diorama.net.events"
require "diorama.net.happenings"
require "diorama.net.input_sending"
require "diorama.net.input_serving"
require "diorama.net.prediction"
require "diorama.net.replication.receiving"
require "diorama.net.replication.sending"

if tape.mode then
  require("diorama.replay.online").begin()
end

---@class dio.Network
local network = {}

---The game's function for each query that is out, by number.
---@type table<integer, function?>
local inquirers = {}
local last_query = 0

---Queries that failed before they were sent. Like any other, each is answered in a later tick.
---@type { number: integer, message: string }[]
local unsent = {}

---@return "alone"|"hosting"|"joining"|"joined"
function network.state()
  return hosting.is_open and "hosting" or joining.stage or "alone"
end

---@return string?
local function why_busy()
  local state = network.state()
  return state ~= "alone" and ("the game is already %s; call leave() first"):format(state) or nil
end

---@param start fun(...: any): any, string?
---@param ... any
---@return any result
---@return string? message
local function open(start, ...)
  if why_busy() then
    return nil, why_busy()
  end
  current.network = network
  return start(...)
end

---@param setup dio.HostSetup
---@return integer? port
---@return string? message
function network.host(setup)
  return open(hosting.start, setup)
end

---@param address string
---@param password string?
---@param options table<string, string>
---@return true? started
---@return string? message
function network.join(address, password, options)
  return open(joining.start, address, password, options)
end

---Does as --host or --join says.
---@param destination dio.Url
---@param hosts boolean
function network.follow_flags(destination, hosts)
  local started, message = open(hosts and hosting.start or joining.start, nil, nil, destination.options)
  if not started then
    error(message, 0)
  elseif not hosts then
    visiting.wait()
  end
end

function network.leave()
  if hosting.is_open then
    hosting.stop("the host has ended the game")
  else
    joining.stop()
  end
end

---Once the last world has ended.
function network.stop()
  if hosting.is_open then
    hosting.stop("the server has shut down")
  else
    joining.stop()
  end
end

deeds.define_bare("answer", function(_, number, status, message)
  local fn = inquirers[number]
  inquirers[number] = nil
  if fn then
    fn(status, message)
  end
end)

---@param address string
---@param fn fun(status: dio.ServerStatus?, message: string?)
function network.query(address, fn)
  local number = last_query + 1
  local sent, message = deeds.ask(link.query, address, function(...) deeds.perform("answer", 0, number, ...) end)
  last_query, inquirers[number], current.network = number, fn, network
  unsent[#unsent + 1] = not sent and { number = number, message = message } or nil
end

---Tells the network's parts of a moment, if the game is a server or a client.
---@param moment string
---@param ... any
function network.announce(moment, ...)
  if current.role ~= "alone" then
    moments.announce(moment, ...)
  end
end

local function answer_unsent()
  local failed = unsent
  unsent = {}
  for _, query in ipairs(failed) do
    deeds.perform("answer", 0, query.number, nil, query.message)
  end
end

---@return boolean ticks False while there is nothing to tick.
function network.begin_tick()
  if deeds.understudy then
    deeds.understudy()
    return true
  end
  visiting.resume()
  network.announce("receive")
  link.receive()
  if unsent[1] then
    answer_unsent()
  end
  while joining.ending do
    if not visiting.conclude() then
      return false
    end
  end
  if visiting.is_waiting then
    network.end_tick()
    return false
  end
  hosting.take_role()
  network.announce("feed")
  if current.role == "client" then
    seating.settle()
  end
  return true
end

function network.end_tick()
  if not deeds.understudy then
    if current.role == "server" then
      hosting.end_tick()
    end
    joining.end_tick()
    network.announce("send")
    link.flush()
  end
  if current.role == "alone" and network.state() == "alone" and not joining.ending and not next(inquirers) then
    current.network = nil
  end
end

return network
