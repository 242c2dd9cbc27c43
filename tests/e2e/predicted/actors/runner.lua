-- Between "start" and "stop" it notes each tick, and then prints its notes, on whichever machine it runs.
local dio = require "diorama"
local parts = require "parts"

local SPEED = 150

local Runner = dio.Pawn:extend()

Runner.taps, Runner.releases = 0, 0
Runner.noted_on_server = 0
Runner.replicated = { "noted_on_server" }
Runner.commands = { blink = {} }

function Runner:init()
  self.tick_group = "early"
  self.mover = self:add(dio.Mover, { width = 10, depth = 10, height = 20, group = "runner", ignores = { "runner" } })
  self:add(dio.Sprite, { width = 10, height = 20, color = "#ff0000" })
end

function Runner:on_possess(controller)
  self.name = controller.player_state.name
  self.part = parts[self.name:match "%a+"] or {}
  self.world:spawn("hat", { wearer = self.name, x = self.x, y = self.y, z = self.z + 20 }):attach_to(self)
  self.world:brain("watcher"):set_part("runner", self)
  if not self.world.is_server then
    self.camera = controller.player.camera
    self.camera.clamp = false
    self.camera:follow(self)
    if self.part.play then
      self.world:spawn("pilot", { plan = coroutine.wrap(self.part.play) }):drive(controller)
    end
  end
end

function Runner:command_blink()
  self:teleport(100, self.y)
end

function Runner:count(class)
  local count = 0
  for _, actor in ipairs(self.world:find(class)) do
    count = count + (actor.wearer == self.name and actor.visible and 1 or 0)
  end
  return count
end

function Runner:note()
  local shown_x = (self.camera or self.world.camera):position()
  table.insert(self.notes, ("[%.17g, %.17g, %.17g, %.17g, %.17g, %.17g, %d, %d]"):format(
    self.x, self.y, self.z, shown_x, self.world.time, self.input:aim(), self:count("shot"), self:count("mine")))
  if self.world.is_server then
    self.noted_on_server = #self.notes
    if self.part.meddle then
      self.part.meddle(self, #self.notes)
    end
  end
end

function Runner:report()
  print(('report %s {"taps": %d, "releases": %d, "hats": %d, "ping": %d, "notes": [%s]}'):format(self.name, self.taps,
    self.releases, self:count("hat"), self.controller.player_state.ping, table.concat(self.notes, ", ")))
  self.notes = nil
end

function Runner:move(dt)
  local dx, dy = self.input:axis("move")
  if not self.mover:is_valid() then
    return self:set_position(self.x + dx * SPEED * dt, self.y + dy * SPEED * dt)
  end
  self.mover:set_velocity(dx * SPEED + (self.shove or 0), dy * SPEED)
  self.shove = self.shove and self.shove > 20 and self.shove * 0.8 or nil
  if self.input:pressed("jump") and self.mover.on_ground then
    self.mover:jump(240)
  end
end

function Runner:tick(dt)
  local input = self.input
  self.notes = input:pressed("start") and {} or self.notes
  self.taps = self.taps + (input:pressed("tap") and 1 or 0)
  self.releases = self.releases + (input:released("tap") and 1 or 0)
  if input:pressed("move") and not self.part.play then
    print("moving")
  elseif input:released("move") and not self.part.play then
    print("let go at", self.x)
  end
  if input:pressed("fire") then
    self.world:spawn("shot", { wearer = self.name, x = self.x, y = self.y }).life_span = 1
  end
  if input:pressed("lay") then
    self.world:spawn("mine", { wearer = self.name, x = self.x, y = self.y })
  end
  if self.notes then
    self:note()
  end
  if self.notes and input:pressed("stop") then
    self:report()
  end
  self:move(dt)
end

return Runner
