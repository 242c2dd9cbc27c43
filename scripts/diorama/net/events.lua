-- Events, on their way from the server to its clients.
local class = require "diorama.foundation.class"
local current = require "diorama.foundation.current"
local events = require "diorama.players.events"
local guests = require "diorama.net.guests"
local link = require "diorama.net.link"
local replicas = require "diorama.net.replicas"
local signatures = require "diorama.players.signatures"

function events.courier(only, actor, name, arguments)
  for _, guest in ipairs(current.role == "server" and guests.present() or {}) do
    if (not only or guest == only) and replicas.is_sent(actor, guest) then
      replicas.send_in_order(guest, "event", actor, name, arguments)
    end
  end
end

link.on("event", function(peer, actor, name, arguments)
  if not signatures.is_a_count(arguments.n) then
    link.drop(peer, "an event was malformed")
  elseif class.is(actor, class.built_in.Actor) and events.is_heard_by(actor, name) then
    events.deliver(actor, name, arguments)
  end
end)
