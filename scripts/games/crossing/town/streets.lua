-- Where the crowd walks: corners, joined by straight stretches.
local span = require "town.span"

local streets = {}

---@class Corner
---@field x number
---@field y number
---@field z number
---@field half_width number How far lanes spread to the west and east.
---@field neighbors Corner[]
---@field keep_clear boolean? Nobody stops here.

---How far from a street's middle somebody walks: from -1 to 1, west to east and north to south.
---@alias Lane { x: number, y: number }

local HALF_WIDTH, HALF_DEPTH = 15, 14
local HIGH_STREET_X, HIGH_STREET_HALF_WIDTH = 400, 24
local BRIDGE_Y = 328

---@type table<string, Corner>
local corners = {}
---@type { from: Corner, to: Corner, length: number }[]
local stretches = {}
local total_length = 0

---@param x integer
---@param y integer
---@param z? integer Given only on the bridge.
---@return Corner
local function corner_at(x, y, z)
  local key = x .. "," .. y
  -- On the stairs a corner has no width, since the height there depends on x.
  local half_width = z and 0 or x == HIGH_STREET_X and HIGH_STREET_HALF_WIDTH or HALF_WIDTH
  corners[key] = corners[key]
    or { x = x, y = y, z = z or 0, half_width = half_width, neighbors = {}, keep_clear = z ~= nil or y == BRIDGE_Y }
  return corners[key]
end

---@param points integer[][]
local function add_street(points)
  for index = 2, #points do
    local from, to = corner_at(table.unpack(points[index - 1])), corner_at(table.unpack(points[index]))
    table.insert(from.neighbors, to)
    table.insert(to.neighbors, from)
    local length = math.abs(to.x - from.x) + math.abs(to.y - from.y)
    table.insert(stretches, { from = from, to = to, length = length })
    total_length = total_length + length
  end
end

-- Walkers take the stairs as a ramp, which starts one tread early so that it clears every step.
local west_foot, east_foot = span.west - span.tread, span.east + span.tread
add_street {
  { 224, BRIDGE_Y },
  { west_foot, BRIDGE_Y, 0 },
  { west_foot + span.stairs_length, BRIDGE_Y, span.height },
  { east_foot - span.stairs_length, BRIDGE_Y, span.height },
  { east_foot, BRIDGE_Y, 0 },
  { 720, BRIDGE_Y },
  { 880, BRIDGE_Y },
  { 940, BRIDGE_Y },
}
add_street { { 400, 18 }, { 400, 146 }, { 400, 450 }, { 400, 562 }, { 400, 622 } }
add_street { { 224, 146 }, { 224, 280 }, { 224, BRIDGE_Y }, { 224, 384 }, { 224, 450 }, { 224, 562 } }
add_street { { 64, 146 }, { 64, 280 }, { 64, 384 }, { 64, 562 } }
add_street { { 720, 18 }, { 720, 146 }, { 720, BRIDGE_Y }, { 720, 514 }, { 720, 622 } }
add_street { { 720, 146 }, { 880, 146 }, { 880, BRIDGE_Y }, { 880, 514 }, { 720, 514 } }
add_street { { 20, 146 }, { 64, 146 }, { 224, 146 }, { 400, 146 } }
add_street { { 20, 562 }, { 64, 562 }, { 224, 562 }, { 400, 562 } }
add_street { { 64, 280 }, { 224, 280 } }
add_street { { 64, 384 }, { 224, 384 } }
add_street { { 224, 450 }, { 400, 450 } }

---@return Lane
function streets.random_lane()
  return { x = math.random() * 2 - 1, y = math.random() * 2 - 1 }
end

---Finds a place along all the stretches laid end to end, so that a crowd can start evenly spread.
---@param share_of_all number From 0 to 1.
---@return Corner from
---@return Corner to
---@return number share How far from one to the other.
function streets.locate(share_of_all)
  local distance, index = share_of_all * total_length, 1
  while distance > stretches[index].length and index < #stretches do
    distance, index = distance - stretches[index].length, index + 1
  end
  local stretch = stretches[index]
  return stretch.from, stretch.to, distance / stretch.length
end

---Where to go next, which is back only from a dead end.
---@param from Corner
---@param at Corner
---@return Corner
function streets.onward(from, at)
  local choice
  repeat
    choice = at.neighbors[math.random(#at.neighbors)]
  until choice ~= from or #at.neighbors == 1
  return choice
end

---@param corner Corner
---@param lane Lane
---@return number x
---@return number y
---@return number z
function streets.point_at(corner, lane)
  return corner.x + lane.x * corner.half_width, corner.y + lane.y * HALF_DEPTH, corner.z
end

---@param from Corner
---@param to Corner
---@param share number
---@param lane Lane
---@return number x
---@return number y
---@return number z
function streets.point_between(from, to, share, lane)
  local x, y, z = streets.point_at(from, lane)
  local end_x, end_y, end_z = streets.point_at(to, lane)
  return x + (end_x - x) * share, y + (end_y - y) * share, z + (end_z - z) * share
end

return streets
