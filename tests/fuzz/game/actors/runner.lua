local dio = require "diorama"

local Runner = dio.Pawn:extend()

Runner.replicated = { "bag", "friend" }
Runner.commands = { wave = { "string" } }

function Runner:init()
  self:add(dio.Sprite, { image = "art/hero.json" })
  self:add(dio.Text, { text = "me" })
  self:add(dio.Light)
  self.mover = self:add(dio.Mover, { width = 4, depth = 4 })
end

function Runner:tick()
  self.mover:set_velocity(30, 0)
  if not self.world.is_server and not self.has_waved then
    self.has_waved = self:send_command("wave", "hello")
  end
end

function Runner:command_wave(_, word)
  self.bag = { word }
  self:send_event("waved", word, self)
end

function Runner.event_waved() end

return Runner
