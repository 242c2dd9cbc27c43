local dio = require "diorama"
local Stroll = dio.GameMode:extend()

Stroll.pawn_class = dio.Pawn

return Stroll
