local dio = require "diorama"

local Cell = dio.Component:extend()

Cell.replicated = { "charge", "notes" }

function Cell:init()
  self.charge = math.random()
end

return Cell
