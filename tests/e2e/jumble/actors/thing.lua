local dio = require "diorama"

local Thing = dio.Actor:extend()

local SPIN = { spin = { frames = { 0, 1, 2, 3 }, rate = 5 }, nod = { frames = { 1, 2 } } }

Thing.replicated = { "target", "bag", "count" }
Thing.count = 0

-- No two machines have the same random numbers.
function Thing:init()
  assert(self.label, "its spawn fields come before init")
  self.bag = {}
  self.body = self:add(dio.Sprite, {
    label = "body", image = math.random(2) == 1 and "red.png" or "blue.png", tile = 4, animations = SPIN,
  })
  self.hat = self:add(dio.Sprite, { label = "hat", alpha = math.random(), z = math.random(9) })
  self.cell = self:add("cell", { label = "cell" })
  self.mover = self:add(dio.Mover, { label = "mover", width = 4, depth = 4, solid = false, bounce = 1 })
  if not self.world.is_server then
    self.hat.flip_x, self.count = true, -1
  end
end

function Thing:begin_play()
  self:add(dio.Light, { label = "lamp", radius = 10 + math.random(20) })
  self:after(0, self.only_on_the_server)
  self:start(self.only_on_the_server)
end

function Thing:only_on_the_server()
  assert(self.world.is_server, "a client ran the server's code")
end

Thing.tick = Thing.only_on_the_server
Thing.on_overlap = Thing.only_on_the_server
Thing.on_animation_loop = Thing.only_on_the_server

return Thing
