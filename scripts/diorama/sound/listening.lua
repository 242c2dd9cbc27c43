-- The end of a tick, for sound: the cameras are its listeners.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local lenses = require "diorama.players.lenses"
local seats = require "diorama.players.seats"

local listening = {}

---@param dt number
function listening.end_tick(dt)
  for position, seat in ipairs(seats.list) do
    if seats.split or position == 1 then
      local lens = lenses.of[seat.camera]
      local x, y = lenses.centre(lens)
      core.set_listener(position, x, y, lens.viewport.width / lens.zoom, lens.viewport.height / lens.zoom)
    end
  end
  core.update_sounds(dt, current.paused)
end

return listening
