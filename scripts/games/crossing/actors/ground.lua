local dio = require "diorama"
local map = require "town.map"

local TILE = 16
-- Where each terrain's four rows begin in art/ground.png, which has a column for each set of corners.
local MEADOW, DIRT, COBBLES, DEEPS = 1, 5, 9, 13
local NO_CORNERS, ALL_CORNERS = 0, 15

---A square of the map's tiles. Its sprites make one card, which is culled and ordered as a whole.
---@class Ground : dio.Actor
---@field size integer In pixels, each way.
local Ground = dio.Actor:extend()

---Which of a tile's corners have one of these letters: 1 north-west, 2 north-east, 4 south-west, 8 south-east.
---@param column integer
---@param row integer
---@param letters string
---@return integer
local function corners_with(column, row, letters)
  local corners = 0
  for bit = 0, 3 do
    local at = column + bit % 2 + 1
    if letters:find(map[row + bit // 2 + 1]:sub(at, at), 1, true) then
      corners = corners | 1 << bit
    end
  end
  return corners
end

function Ground:init()
  for y = 0, self.size - 1, TILE do
    for x = 0, self.size - 1, TILE do
      self:lay_tiles(x, y)
    end
  end
end

---@param x integer From the actor.
---@param y integer
function Ground:lay_tiles(x, y)
  local column, row = math.floor(self.x + x) // TILE, math.floor(self.y + y) // TILE

  local function lay(fields)
    fields.flat, fields.layer, fields.origin, fields.offset = true, -1, { 0, 0 }, { x, y }
    self:add(dio.Sprite, fields)
  end

  local function lay_terrain(first_row, letters)
    local corners = corners_with(column, row, letters)
    if corners ~= NO_CORNERS then
      lay { image = "art/ground.png", tile = TILE, frame = (first_row + math.random(0, 3)) * 16 + corners }
    end
  end

  local water = corners_with(column, row, "~=")
  if water ~= ALL_CORNERS then
    lay { image = "art/ground.png", tile = TILE, frame = math.random(0, math.random(11, 15)) }
  end
  lay_terrain(MEADOW, ",")
  lay_terrain(DIRT, ":#")
  lay_terrain(COBBLES, "#")
  if water ~= NO_CORNERS then
    lay { image = "art/water.json", animation = "bank_" .. water }
  end
  lay_terrain(DEEPS, "=")
  if water == ALL_CORNERS and math.random() < 0.7 then
    lay { image = "art/water.json", animation = "ripple_" .. math.random(0, 5) }
  end
end

return Ground
