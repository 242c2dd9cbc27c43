-- What stops a hero, and how high the ground is under him.
local kinds = require "town.kinds"
local map = require "town.map"
local places = require "town.places"
local span = require "town.span"

local terrain = {}

local TILE = 16
local HALF_WIDTH, HALF_DEPTH, HEIGHT = 6, 3, 26
local RAILING_DEPTH, SKY = 3, math.huge

---@type { west: number, east: number, north: number, south: number, bottom: number, top: number }[]
local solids = {}

local function add_solid(west, east, north, south, bottom, top)
  table.insert(solids, { west = west, east = east, north = north, south = south, bottom = bottom, top = top })
end

for name, points in pairs(places) do
  local footprint = kinds[name].footprint
  if footprint then
    local half_width, depth = footprint[1] / 2, footprint[2]
    for _, point in ipairs(points) do
      add_solid(point[1] - half_width, point[1] + half_width, point[2] - depth, point[2], 0, SKY)
    end
  end
end
for _, pier in ipairs(span.piers) do
  add_solid(pier[1], pier[2], span.north, span.south, 0, span.height)
end
for _, y in ipairs { span.north, span.south - RAILING_DEPTH } do
  add_solid(span.west, span.east, y, y + RAILING_DEPTH, span.height, SKY)
  add_solid(span.west, span.west + span.stairs_length, y, y + RAILING_DEPTH, 0, SKY)
  add_solid(span.east - span.stairs_length, span.east, y, y + RAILING_DEPTH, 0, SKY)
end

---@param x number
---@param y number
---@return boolean
local function is_water(x, y)
  local column, row = math.floor(x / TILE + 1.5), map[math.floor(y / TILE + 1.5)]
  local letter = row and row:sub(column, column)
  return letter == "~" or letter == "="
end

---@param x number
---@param y number
---@param z number
---@return boolean
local function is_blocked(x, y, z)
  local west, east, north, south = x - HALF_WIDTH, x + HALF_WIDTH, y - HALF_DEPTH, y + HALF_DEPTH
  for _, solid in ipairs(solids) do
    if west < solid.east and east > solid.west and north < solid.south and south > solid.north
      and z < solid.top and z + HEIGHT > solid.bottom then
      return true
    end
  end
  return z == 0 and (is_water(west, north) or is_water(east, north) or is_water(west, south) or is_water(east, south))
end

---Moves an actor, up or down a step if there is one, unless something is in the way.
---@param actor dio.Actor
---@param dx number
---@param dy number
function terrain.step(actor, dx, dy)
  local world, x, y, reach = actor.world, actor.x + dx, actor.y + dy, actor.z + span.rise
  local z = world:floor_below(x, y, reach)
  local _, _, width, height = world:bounds()
  if x > HALF_WIDTH and x < width - HALF_WIDTH and y > HEIGHT and y < height and not is_blocked(x, y, z) then
    actor:set_position(x, y, z)
  end
end

return terrain
