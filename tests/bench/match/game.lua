-- A server with a crowd that never stops, and clients that are played by bots.
local dio = require "diorama"

local Instance = dio.GameInstance:extend()

function Instance:on_join()
  self.world:spawn("bot"):drive(self.players[1].controller)
end

return { instance = Instance, mode = "match", input = { move = { "wasd" } } }
