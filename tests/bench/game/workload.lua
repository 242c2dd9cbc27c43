local dio = require "diorama"
local walkers = require "walkers"

---A mode whose `populate(world, count)` runs in the first tick, so that a run of one frame times it.
local Workload = dio.GameMode:extend()

function Workload:begin_play()
  if not self.world:bounds() then
    self.world:set_bounds(0, 0, walkers.WIDTH, walkers.HEIGHT)
  end
  self:after(0, function() self:populate(self.world, tonumber(self.options.count)) end)
end

return Workload
