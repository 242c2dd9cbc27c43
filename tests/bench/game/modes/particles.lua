-- A hundred fountains, whose particles bounce, shrink and fade.
local dio = require "diorama"
local walkers = require "walkers"

local COLUMNS, ROWS = 10, 10

local Particles = require("workload"):extend()

function Particles:populate(world, count)
  local effect = {
    image = "cells.png", tile = 16, size = 4, life = 1, speed = { 10, 60 }, rise = { 50, 150 }, gravity = 400,
    bounce = 0.5, over_life = { size = { 1, 0.5 }, alpha = { 1, 0.2 } },
  }
  for row = 1, ROWS do
    for column = 1, COLUMNS do
      local place = { x = walkers.WIDTH * column / (COLUMNS + 1), y = walkers.HEIGHT * row / (ROWS + 1) }
      world:spawn(dio.Actor, place):add(dio.Emitter, { effect = effect, rate = count / (COLUMNS * ROWS) })
    end
  end
end

return Particles
