-- Whether starts are in the open and exits can be reached, on a map that is in the terrain.
-- The walker is smaller than any pawn, and no actor is in its way, so where it cannot go none can.
local core = require "diorama.core"
local habits = require "diorama.checker.habits"
local things = require "diorama.checker.things"

local ground = {}

local WALKER_SIDE, WALKER_HEIGHT, USUAL_STEP = 2, 1, 8

---How far from an exit's edge, and from its height, a pawn may still set it off.
local REACH, REACH_UP = 8, 12

local MOST_SAMPLES_A_SIDE, MOST_STEP_HEIGHTS = 9, 8

---A walker goes over whatever it can, and so may miss a way under a bridge. Each of these is tried.
local step_heights = { USUAL_STEP }

---@param heights table<number, true> Of the level's floors and ledges.
function ground.begin(heights)
  step_heights = { USUAL_STEP }
  for height in pairs(heights) do
    local is_wanted = height > USUAL_STEP and height < habits.step_height and #step_heights < MOST_STEP_HEIGHTS
    step_heights[#step_heights + 1] = is_wanted and height or nil
  end
  step_heights[#step_heights + 1] = habits.step_height > USUAL_STEP and habits.step_height or nil
end

---@param from dio.Point
---@param to dio.Point
---@param step_height number
---@return dio.Path? path
---@return string? message
local function find_path(from, to, step_height)
  return core.find_path(from.x, from.y, from.z, to.x, to.y, to.z, nil, WALKER_SIDE, WALKER_SIDE, WALKER_HEIGHT,
    step_height)
end

---@param place dio.Point
---@return dio.Point? nearest Where there is room to stand.
local function settle(place)
  local path = find_path(place, place, USUAL_STEP)
  return path and path[1]
end

---From the middle outwards.
---@param length number
---@param spacing number
---@return number[]
local function offsets(length, spacing)
  local steps, list = math.min(length / 2 // spacing, MOST_SAMPLES_A_SIDE // 2), { 0 }
  for step = 1, steps do
    list[#list + 1] = step * length / (2 * steps + 1)
    list[#list + 1] = -list[#list]
  end
  return list
end

---@param thing dio.Thing
---@param across number
---@param down number
---@return dio.Point
local function place_in(thing, across, down)
  local turn = things.number(thing, "rotation")
  local cos, sin = math.cos(turn), math.sin(turn)
  return {
    x = things.number(thing, "x") + across * cos - down * sin,
    y = things.number(thing, "y") + across * sin + down * cos, z = things.number(thing, "z"),
  }
end

---@param place dio.Point
---@return dio.Point? spot Nil in a wall. One that only touches a wall, or is out of bounds, eases out.
local function spot_for_start(place)
  local spot = settle(place)
  local is_near = spot and math.max(math.abs(spot.x - place.x), math.abs(spot.y - place.y)) <= WALKER_SIDE
  local left, top, width, height = core.world_bounds()
  local is_outside = left and (place.x < left or place.y < top or place.x > left + width or place.y > top + height)
  return is_near and spot or is_outside and (spot or place) or nil
end

---@param start dio.Thing
---@return dio.Point? spot Nil if all of it is in a wall.
function ground.room_at(start)
  for _, down in ipairs(offsets(things.number(start, "height"), REACH)) do
    for _, across in ipairs(offsets(things.number(start, "width"), REACH)) do
      local spot = spot_for_start(place_in(start, across, down))
      if spot then
        return spot
      end
    end
  end
  return nil
end

---Places in an exit, and just beyond each of its sides, since a door is often part of a wall.
---@param exit dio.Thing
---@param grid dio.GridFile
---@return dio.Point[]
local function samples_of(exit, grid)
  local width = math.max(math.abs(things.number(exit, "width")), grid.tile_width)
  local height = math.max(math.abs(things.number(exit, "height")), grid.tile_height)
  local middle = exit.stands and -things.number(exit, "height") / 2 or 0
  local columns, rows, samples = offsets(width, grid.tile_width), offsets(height, grid.tile_height), {}
  for _, down in ipairs(rows) do
    for _, across in ipairs(columns) do
      samples[#samples + 1] = place_in(exit, across, middle + down)
    end
  end
  for side = -1, 1, 2 do
    for _, down in ipairs(rows) do
      samples[#samples + 1] = place_in(exit, side * (width / 2 + 1), middle + down)
    end
    for _, across in ipairs(columns) do
      samples[#samples + 1] = place_in(exit, across, middle + side * (height / 2 + 1))
    end
  end
  return samples
end

---@param exit dio.Thing
---@param grid dio.GridFile
---@return dio.Point[] spots From which it can be touched.
local function spots_at(exit, grid)
  local spots, floor = {}, nil
  for _, sample in ipairs(samples_of(exit, grid)) do
    local spot = settle(sample)
    if spot and math.max(math.abs(spot.x - sample.x), math.abs(spot.y - sample.y)) <= REACH then
      floor = floor or spot.z
      spots[#spots + 1] = math.min(math.abs(spot.z - floor), math.abs(spot.z - sample.z)) <= REACH_UP and spot or nil
    end
  end
  return spots
end

---@param from dio.Point
---@param to dio.Point
---@return boolean? leads Nil if the search gave up.
local function leads(from, to)
  for _, step_height in ipairs(step_heights) do
    local path, message = find_path(from, to, step_height)
    -- Paths never go down through a platform, which a pawn can.
    if path or select(2, core.physics()) and find_path(to, from, step_height) then
      return true
    elseif message ~= "there is no way to the goal" then
      return nil
    end
  end
  return false
end

---@param spots dio.Point[]
---@param fn fun(spot: dio.Point): any
---@return boolean
local function any(spots, fn)
  for _, spot in ipairs(spots) do
    if fn(spot) then
      return true
    end
  end
  return false
end

---Leaves out those that an earlier one leads to, since a search that fails is slow.
---@param starts dio.Point[]
---@return dio.Point[]
function ground.thin_out(starts)
  local kept = {}
  for _, start in ipairs(starts) do
    kept[#kept + 1] = not any(kept, function(other) return leads(other, start) end) and start or nil
  end
  return kept
end

---@param exit dio.Thing
---@param starts dio.Point[]
---@param grid dio.GridFile
---@return boolean
function ground.is_cut_off(exit, starts, grid)
  local cut_off = {}
  for _, spot in ipairs(spots_at(exit, grid)) do
    if not any(cut_off, function(other) return leads(spot, other) end) then
      if any(starts, function(start) return leads(start, spot) ~= false end) then
        return false
      end
      cut_off[#cut_off + 1] = spot
    end
  end
  return true
end

return ground
