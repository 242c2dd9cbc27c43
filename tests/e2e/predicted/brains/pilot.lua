-- Plays a part, a tick at a time.
local dio = require "diorama"

local Pilot = dio.Brain:extend()

function Pilot:think()
  if self.plan and self.controller and self.plan(self.controller.input, self.controller.pawn) == "over" then
    self.plan = nil
  end
end

return Pilot
