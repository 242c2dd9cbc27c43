local dio = require "diorama"
local Figure = dio.class("figure") --[[@as Figure]]
local Townsperson = dio.class("townsperson") --[[@as Townsperson]]

local ANIMATED_SPEED = 24
local CHANCE_OF_ERRAND = 0.04

---Strolls its own street, and now and then visits another. It has no `tick`: its mover finds the way, and walks it.
---@class Walker : Townsperson
---@field home Street
local Walker = Townsperson:extend()

function Walker:init()
  Townsperson.init(self)
  self.mover = self:add(dio.Mover, { width = 10, depth = 6, height = 26, group = "crowd", ignores = { "crowd" } })
  self.speed = 16 + math.random() * 16
  self.figure.animation_speed = self.speed / ANIMATED_SPEED
end

function Walker:begin_play()
  self:set_out()
  self:every(0.2, self.look_ahead)
end

function Walker:set_out()
  local street = self.home
  if math.random() < CHANCE_OF_ERRAND then
    local streets = self.world:find("street")
    street = streets[math.random(#streets)]
  end
  self.mover:go_to(street:random_spot(), self.speed)
end

function Walker:on_arrive()
  self:after(math.random(), self.set_out)
end

Walker.on_no_path = Walker.on_arrive

function Walker:look_ahead()
  local vx, vy = self.mover:velocity()
  local walking = vx ~= 0 or vy ~= 0
  self.facing = walking and Figure.facing_of(vx, vy) or self.facing
  self.figure:pose(walking and "walk" or "idle", self.facing)
end

return Walker
