-- The server changes everything that is replicated, at random. Each machine then says what it has.
local dio = require "diorama"
local report = require "report"

local Instance = dio.GameInstance:extend()

local PATIENCE_TICKS = 900

function Instance:tick()
  local state = self.world and self.world.state
  if not (state and state.is_still) then
    return
  end
  self.waited = (self.waited or 0) + 1
  local said = self.waited % 20 == 1 and report(self.world)
  if said and said ~= self.said then
    self.said = said
    print("state " .. said)
  elseif self.waited == PATIENCE_TICKS then
    print("gave up")
  end
end

return { instance = Instance, mode = "jumble", level = "yard", view = { width = 1200, height = 1200 } }
