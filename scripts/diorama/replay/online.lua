-- Keeps a server's deeds in a recording, and performs them again in a replay.
local core = require "diorama.core"
local deeds = require "diorama.net.deeds"
local link = require "diorama.net.link"
local tape = require "diorama.foundation.tape"

local online = {}

---@param kind any
---@param guest_id any
---@param ... any
local function perform(kind, guest_id, ...)
  if not (deeds.is_defined(kind) and math.type(guest_id) == "integer") then
    error("a remote player's deed in the recording makes no sense", 0)
  end
  deeds.perform(kind, guest_id, ...)
end

---@param message string?
---@return string?
local function refusal(message)
  return message
end

---A client cannot be recorded, so a join that starts is the end of a recording. Its replay finds no answer, and ends.
---@param ... any
---@return integer? peer
---@return string? message
local function join(...)
  local peer, message = link.join(...)
  if peer then
    core.finish_recording("the game is joining a server")
    return peer
  end
  return nil, tape.ask("join", refusal, message)
end

---@param question function
---@param ... any
---@return any ...
local function ask(question, ...)
  if question == link.join then
    return join(...)
  end
  return tape.ask("network", question, ...)
end

function online.begin()
  deeds.ask = ask
  if tape.mode == "recording" then
    function deeds.witness(...)
      tape.note("deed", ...)
    end
  else
    function deeds.understudy()
      tape.play("deed", perform)
    end
  end
end

return online
