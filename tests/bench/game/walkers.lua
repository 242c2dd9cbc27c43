local dio = require "diorama"

local walkers = { WIDTH = 1280, HEIGHT = 720 }

---Adds one 16-pixel cell of the sheet to an actor.
function walkers.add_sprite(actor, frame, flat)
  return actor:add(dio.Sprite, { image = "cells.png", tile = 16, frame = frame % 64, flat = flat })
end

---Spawns an actor that drifts, and bounces off the world's bounds. One that is given a `y` keeps to it.
function walkers.spawn(world, frame, y, z)
  local x = math.random() * walkers.WIDTH
  local actor = world:spawn(dio.Actor, { x = x, y = y or math.random() * walkers.HEIGHT, z = z })
  local sprite = walkers.add_sprite(actor, frame)
  actor.mover = actor:add(dio.Mover, { width = 1, depth = 1, solid = false, bounce = 1 })
  actor.mover:set_velocity(math.random() * 200 - 100, y and 0 or math.random() * 200 - 100)
  return actor, sprite
end

return walkers
