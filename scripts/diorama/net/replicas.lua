-- What the network's other parts use of replication, which is in net/replication/. On a server that is sending.lua,
-- and on a client receiving.lua.
local audience = require "diorama.net.replication.audience"
local journal = require "diorama.net.replication.journal"
local originals = require "diorama.net.replication.originals"
local puppets = require "diorama.actors.puppets"
local truths = require "diorama.net.replication.truths"

---The function fields are prediction's to set.
---@class dio.Replicas
---@field tick integer On a server: the number of this tick.
---@field shown_tick number On a client: the server's tick that is being shown,
---@field shown_time number the world's time then,
---@field newest_tick integer and the last that it has heard of.
---@field input_of? fun(guest: dio.Guest): integer? Server: the number of the last input that it has run.
---@field note_of? fun(actor: dio.Actor): dio.Guest?, any Server: as an actor is made, something to tell one guest.
---@field input_now? fun(): integer? Client: the number of the input that this tick ran.
---@field on_made? fun(actor: dio.Actor, note: any) Client: one of the server's, before its `init`.
---@field on_local? fun(actor: dio.Actor) Client: one of its own making, likewise.
---@field on_batch? fun(actors: dio.Actor[]) Client: new ones have begun play, and are possessed.
---@field on_own? fun(pawn: dio.Pawn, controller: dio.Controller, is_own: boolean) Client: it is to run one, or to stop.
local replicas = { tick = 1, shown_tick = 0, shown_time = 0, newest_tick = 0 }

replicas.send_in_order = journal.add_message
replicas.is_near = audience.is_near
replicas.is_sent = originals.is_sent
replicas.is_echoed = originals.is_echoed
replicas.hide = truths.hide

---On a client: true for its own controllers and pawns, and their components.
---@type table<any, boolean>
replicas.own = setmetatable({}, { __index = function(_, entity) return puppets[entity] == false end })

return replicas
