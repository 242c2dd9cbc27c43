-- Commands, on their way from a client to the server.
local class = require "diorama.foundation.class"
local codec = require "diorama.net.codec"
local commands = require "diorama.players.commands"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local deeds = require "diorama.net.deeds"
local guests = require "diorama.net.guests"
local ids = require "diorama.net.ids"
local joining = require "diorama.net.joining"
local link = require "diorama.net.link"
local members = require "diorama.match.members"
local signatures = require "diorama.players.signatures"

local MOST_BYTES = 8192

commands.courier = {
  command = function(target, name, arguments)
    if not ids.of[target] then
      core.raise(("%s is local to this client, so no command on it can be sent"):format(core.describe(target)))
    end
    joining.send("command", current.epoch, ids.of[target], name, codec.encode(arguments, "a command", MOST_BYTES))
  end,
  line = function(controller, line)
    joining.send("line", current.epoch, ids.of[controller] or 0, line)
  end,
}

---What a guest means by a net id, if it is the guest's own. It may just have ended, or changed hands.
---@param guest dio.Guest
---@param id integer
---@return dio.Actor? target
---@return dio.Controller controller
local function owned(guest, id)
  local target = ids.entities[id]
  local controller = class.is(target, class.built_in.Actor) and commands.controller_over(target) or nil
  return guests.of(controller) == guest and target or nil, controller --[[@as dio.Controller]]
end

deeds.define("command", function(guest, id, name, bytes)
  local target, controller = owned(guest, id)
  local decoded, sent = codec.decode(bytes)
  if not (decoded and type(sent) == "table" and not getmetatable(sent) and signatures.is_a_count(sent.n)) then
    return guests.drop(guest, "a command was malformed")
  elseif target then
    local arguments = signatures.copy("a command", table.unpack(sent, 1, sent.n))
    local fault, is_late = commands.perform(controller, target, name, arguments)
    if fault and is_late then
      guests.send(guest, "command_fault", fault)
    elseif fault then
      guests.drop(guest, fault)
    end
  end
end)

deeds.define("line", function(guest, id, line)
  local target, controller = owned(guest, id)
  if target and target == controller then
    local taken, message = commands.perform_line(controller, line, members.admins[guest.key] == true)
    if not taken then
      guests.send(guest, "command_fault", message)
    end
  end
end)

for _, kind in ipairs { "command", "line" } do
  link.on(kind, function(peer, epoch, ...)
    local guest = guests.by_peer[peer]
    if guest and epoch == current.epoch then
      deeds.perform(kind, guest.id, ...)
    end
  end)
end

link.on("command_fault", function(_, message)
  core.log("diorama: the server says: " .. message)
end)
