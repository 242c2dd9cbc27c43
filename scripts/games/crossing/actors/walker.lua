local dio = require "diorama"
local streets = require "town.streets"
local Figure = dio.class("figure") --[[@as Figure]]
local Townsperson = dio.class("townsperson") --[[@as Townsperson]]

local ANIMATED_SPEED = 24
local CHANCE_OF_REST = 0.2

---Strolls the streets. It has no `tick`: a mover carries it, and its Lua wakes only at a corner.
---@class Walker : Townsperson
---@field starts_at number From 0 to 1: how far along all of the streets.
local Walker = Townsperson:extend()

function Walker:init()
  Townsperson.init(self)
  self.mover = self:add(dio.Mover, { width = 8, depth = 4, height = 22, solid = false })
  self.speed = 16 + math.random() * 16
  self.lane = streets.random_lane()
  self.figure.animation_speed = self.speed / ANIMATED_SPEED
end

function Walker:begin_play()
  self:start(self.stroll)
end

function Walker:stroll()
  local from, to, share = streets.locate(self.starts_at)
  self:teleport(streets.point_between(from, to, share, self.lane))
  if math.random(2) == 1 then
    from, to = to, from
  end
  while true do
    self:walk_to(streets.point_at(to, self.lane))
    if not to.keep_clear and math.random() < CHANCE_OF_REST then
      self:rest(1 + math.random() * 2)
    end
    from, to = to, streets.onward(from, to)
  end
end

---@param x number
---@param y number
---@param z number
function Walker:walk_to(x, y, z)
  local dx, dy, dz = x - self.x, y - self.y, z - self.z
  local seconds = math.max(0.01, math.sqrt(dx * dx + dy * dy + dz * dz) / self.speed)
  self.facing = Figure.facing_of(dx, dy)
  self.figure:pose("walk", self.facing)
  self.mover:set_velocity(dx / seconds, dy / seconds, dz / seconds)
  dio.wait(seconds)
  -- A wait ends on a whole tick, so the mover has gone a little too far.
  self:set_position(x, y, z)
end

---@param seconds number
function Walker:rest(seconds)
  self.mover:set_velocity(0, 0, 0)
  self.figure:pose("idle", self.facing)
  dio.wait(seconds)
end

return Walker
