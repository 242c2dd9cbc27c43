-- A client's connection, from the call until it ends.
local current = require "diorama.foundation.current"
local deeds = require "diorama.net.deeds"
local link = require "diorama.net.link"
local seats = require "diorama.players.seats"

local joining = {}

---Longer than any level takes a server to load.
local SECONDS_TO_ANSWER = 60

---Nil with no connection.
---@type "joining"|"joined"|nil
joining.stage = nil

---@class dio.Ending
---@field reason string? Nil if the game itself left.
---@field cause dio.Cause?

---Why the connection has ended, until the start of a tick has dealt with that.
---@type dio.Ending?
joining.ending = nil

---The seats that the server has been told of, by index.
---@type table<integer, dio.Seat?>
local told = {}

---@type table<string, string>
local first_options = {}

local ticks_waited = 0

---@param kind string
---@param ... any
function joining.send(kind, ...)
  if joining.stage then
    link.send(link.server, kind, ...)
  end
end

---@param seat dio.Seat
---@return table<string, string>
local function options_of(seat)
  return seat.member.takes_url and {} or seat.member.options
end

local function log_in()
  local logins = {}
  told = {}
  for _, seat in ipairs(seats.list) do
    told[seat.index], logins[seat.index] = seat, {}
    for name, value in pairs(options_of(seat)) do
      logins[seat.index][name] = value
    end
  end
  for name, value in pairs(first_options) do
    logins[seats.list[1].index][name] = value
  end
  joining.send("login", logins)
end

---@param _ integer
---@param reason string
---@param cause dio.Cause
local function on_close(_, reason, cause)
  if joining.stage then
    joining.stage, joining.ending = nil, { reason = reason, cause = cause }
  end
end

---@param address string? With none, as the command line says.
---@param password string?
---@param options table<string, string> The first local player's.
---@return true? started
---@return string? message
function joining.start(address, password, options)
  if not seats.list[1] then
    return nil, "there is no local player to join with"
  end
  local peer, message = deeds.ask(link.join, address, password)
  if not peer then
    return nil, message
  end
  joining.stage, first_options, ticks_waited = "joining", options, 0
  link.on_open, link.on_close = log_in, on_close
  return true
end

---Ends the connection from this side.
---@param reason string? Nil if the game asked to.
---@param cause dio.Cause?
function joining.stop(reason, cause)
  if joining.stage then
    link.close(reason)
    joining.stage, joining.ending = nil, { reason = reason, cause = cause }
  end
end

---Does as the server says, with no hook of the game's. If that fails the connection ends, rather than the game.
---@param fn function
---@param ... any
---@return boolean succeeded
function joining.attempt(fn, ...)
  -- On a thread of its own, a failure finds none of the game's lines to blame.
  local succeeded, message = coroutine.wrap(pcall)(fn, ...)
  if not succeeded then
    joining.stop("cannot follow the server: " .. tostring(message), "dropped")
  end
  return succeeded
end

---Like `attempt`, for what is about the server's world.
---@param fn function
---@param ... any
function joining.trust(fn, ...)
  if current.role == "client" and current.world then
    joining.attempt(fn, ...)
  end
end

local function tell_of_seats()
  local now = {}
  for _, seat in ipairs(seats.list) do
    now[seat.index] = seat
  end
  for index = 1, seats.MOST do
    if told[index] and told[index] ~= now[index] then
      joining.send("unseat", index)
    end
    if now[index] and told[index] ~= now[index] then
      joining.send("seat", index, options_of(now[index]))
    end
  end
  told = now
end

function joining.end_tick()
  if joining.stage == "joined" then
    tell_of_seats()
  elseif joining.stage then
    ticks_waited = ticks_waited + 1
    if ticks_waited > SECONDS_TO_ANSWER * current.settings.tick_rate then
      joining.stop(("the server did not answer the login within %d seconds"):format(SECONDS_TO_ANSWER), "lost")
    end
  end
end

return joining
