-- Tells actors what their movers ran into, once all have moved.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hits = require "diorama.motion.hits"
local hooks = require "diorama.foundation.hooks"
local overlaps = require "diorama.motion.overlaps"

local contacts = {}

---The core leaves out whatever an earlier hook has destroyed.
function contacts.announce()
  for hook, actor, met, map, layer in core.next_contact do
    current.acting = actor
    if hook == "on_hit" then
      hooks.call(actor, hook, hits.locate(met, map, layer))
    elseif hook == "on_overlap" then
      overlaps.begin(actor, met)
    else
      overlaps.finish(actor, met)
    end
  end
  current.acting = nil
end

return contacts
