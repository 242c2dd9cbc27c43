local dio = require "diorama"
local span = require "town.span"

local TILE = 16
local LENGTH, DEPTH = span.east - span.west, span.south - span.north

-- The rows of art/bridge.png that show each part.
local SOUTH_WALL, NORTH_RAILING, FLOOR, SHADOW = { 0, 3 }, { 4, 7 }, { 8, 10 }, { 11, 14 }

---Two upright walls, with flat floors at their heights between them. That is all the engine needs
---to draw people under, on and behind it: there is no sort key here, and no layer.
---@class Bridge : dio.Actor
local Bridge = dio.Actor:extend()

---Gives an actor the tiles that lie over its `x` and the `width` beyond it.
---@param actor dio.Actor
---@param rows integer[] The first and the last.
---@param width integer
---@param flat boolean Flat tiles stretch south from the actor, and upright ones rise from it.
local function add_tiles(actor, rows, width, flat)
  local cell = math.min(width, TILE) -- A step is half a tile.
  local first_column = math.floor(actor.x - span.west) // cell
  local row_at_actor = flat and rows[1] or rows[2] + 1
  for row = rows[1], rows[2] do
    for column = 0, width // cell - 1 do
      actor:add(dio.Sprite, {
        image = "art/bridge.png",
        tile = { cell, TILE },
        frame = row * (LENGTH // cell) + first_column + column,
        flat = flat,
        origin = { 0, 0 },
        offset = { column * cell, (row - row_at_actor) * TILE },
      })
    end
  end
end

function Bridge:init()
  local world = self.world
  add_tiles(world:spawn(dio.Actor, { x = span.west, y = span.north }), SHADOW, LENGTH, true)
  add_tiles(world:spawn(dio.Actor, { x = span.west, y = span.north }), NORTH_RAILING, LENGTH, false)
  add_tiles(world:spawn(dio.Actor, { x = span.west, y = span.south }), SOUTH_WALL, LENGTH, false)
  for _, floor in ipairs(span.floors) do
    add_tiles(world:spawn(dio.Actor, { x = floor.x, y = span.north, z = floor.z }), FLOOR, floor.width, true)
  end
end

return Bridge
