local dio = require "diorama"
local Crate = dio.Actor:extend()

Crate.weight = 1

return Crate
