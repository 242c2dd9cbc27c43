-- All that the network does to a server's simulation. A deed is plain data, so a recording can keep it, and a
-- replay can perform it with no socket. So a kind's name and arguments, net ids included, are a stored format.
local guests = require "diorama.net.guests"

local deeds = {}

---Is told of each deed before it is performed.
---@type fun(kind: string, guest_id: integer, ...: any)?
deeds.witness = nil

---In a replay: performs a tick's deeds, in place of the network.
---@type fun()?
deeds.understudy = nil

---Makes a call whose result comes from outside the simulation. A recording keeps the result, and a replay gives it.
---@param question function
---@param ... any
---@return any ...
function deeds.ask(question, ...)
  return question(...)
end

---@type table<string, fun(guest_id: integer, ...: any)>
local performers = {}

---An error in `fn` drops the guest.
---@param kind string
---@param fn fun(guest: dio.Guest, ...: any)
function deeds.define(kind, fn)
  performers[kind] = function(guest_id, ...)
    local guest = guests.by_id[guest_id]
    if guest then
      guests.serve(guest, fn, guest, ...)
    end
  end
end

---For a deed that needs no guest to be here.
---@param kind string
---@param fn fun(guest_id: integer, ...: any)
function deeds.define_bare(kind, fn)
  performers[kind] = fn
end

---@param kind any
---@return boolean
function deeds.is_defined(kind)
  return performers[kind] ~= nil
end

---Only at the start of a tick: from a message's handler, or at the moment "feed".
---@param kind string
---@param guest_id integer
---@param ... any Plain data, with actors by net id.
function deeds.perform(kind, guest_id, ...)
  if deeds.witness then
    deeds.witness(kind, guest_id, ...)
  end
  performers[kind](guest_id, ...)
end

return deeds
