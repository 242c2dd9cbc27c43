-- What the server tells players. The event "bang" is the method `event_bang(self, ...)`.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local members = require "diorama.match.members"
local signatures = require "diorama.players.signatures"

local events = {}

---Takes an event to one guest's client, or else to all of them, once this run has hosted.
---@type fun(guest: dio.Guest?, actor: dio.Actor, name: string, arguments: table)?
events.courier = nil

local PREFIX = "event_"

---@param actor dio.Actor
---@param name string
---@return boolean
function events.is_heard_by(actor, name)
  return type(actor[PREFIX .. name]) == "function"
end

---@param actor dio.Actor
---@param name string
---@param arguments { [integer]: any, n: integer }
function events.deliver(actor, name, arguments)
  hooks.call(actor, PREFIX .. name, table.unpack(arguments, 1, arguments.n))
end

---@param actor dio.Actor
---@param controller dio.Controller? Nil for every player.
---@param name string
---@param ... any
function events.send(actor, controller, name, ...)
  if not events.is_heard_by(actor, check.type(name, "an event's name", "string")) then
    check.fail("%s has no method %s", core.describe(actor), core.describe(PREFIX .. name))
  end
  local arguments = signatures.copy("the event " .. core.describe(name), ...)
  if current.role == "client" then
    return
  end
  controller = controller or class.is(actor, class.built_in.Controller) and actor --[[@as dio.Controller]] or nil
  local member = members.by_controller[controller]
  if events.courier and (not controller or member and member.guest) then
    events.courier(member and member.guest, actor, name, arguments)
  end
  if controller and member and member.seat or not controller and current.instance.players[1] then
    events.deliver(actor, name, arguments)
  end
end

return events
