-- The first has no parts. The one that holds this client's pawn says where that is drawn.
local dio = require "diorama"

local Watcher = dio.Brain:extend()

local time_of_others

function Watcher:arrange()
  local runner = self.parts.runner
  if not runner then
    time_of_others = self.world.time
  elseif runner.controller then
    print("drawn", runner.x, self.world.time - time_of_others)
  end
end

return Watcher
