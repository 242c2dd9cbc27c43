-- Where a pawn appears: at a PlayerStart, somewhere within one that has a size, or near the middle of the level.
local census = require "diorama.actors.census"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local levels = require "diorama.world.levels"
local queries = require "diorama.motion.queries"
local tags = require "diorama.actors.tags"

local starts = {}

---Places in columns and rows about a centre.
---@class dio.StartArea
---@field x number
---@field y number
---@field z number
---@field columns number It reaches this many to either side.
---@field rows number
---@field radius number A pawn nearer than this occupies a place.
---@field side number Of the square that must be free of walls.
---@field locate fun(column: integer, row: integer): number?, number

---Beyond this many rings, a search looks at every second place, and then at every fourth.
local RINGS = 32

local SPACING = 32

---@param x number
---@param y number
---@param z number
---@param pawns dio.Pawn[]
---@return number
local function room_around(x, y, z, pawns)
  local nearest = math.huge
  for _, pawn in ipairs(pawns) do
    if pawn.collides then
      local pawn_x, pawn_y, pawn_z = core.position(pawn)
      nearest = math.min(nearest, math.sqrt((pawn_x - x) ^ 2 + (pawn_y - y) ^ 2 + (pawn_z - z) ^ 2))
    end
  end
  return nearest
end

---Visits an area's places from its centre outwards, until `visit` returns true.
---@param area dio.StartArea
---@param visit fun(column: integer, row: integer): boolean
local function spiral(area, visit)
  local function try(column, row)
    return math.abs(column) <= area.columns and math.abs(row) <= area.rows and visit(column, row)
  end
  local ring, stride = 0, 1
  while ring <= math.max(area.columns, area.rows) do
    for along = 0, ring, stride do
      for sign = 1, along > 0 and -1 or 1, -2 do
        local across = sign * along
        if try(ring, across) or try(across, ring) or try(-ring, across) or try(across, -ring) then
          return
        end
      end
    end
    stride = ring == stride * RINGS and stride * 2 or stride
    ring = ring + stride
  end
end

---@param area dio.StartArea
---@param x number
---@param y number
---@return boolean
local function is_blocked(area, x, y)
  local side = area.side * 0.99
  return queries.is_blocked(x - side / 2, y - side / 2, side, side, { z = area.z })
end

---The first place with no wall and no pawn, or else the one with the most room, or else the centre.
---@param area dio.StartArea
---@param pawns dio.Pawn[]
---@return { x: number, y: number, z: number } place
---@return number room
local function search(area, pawns)
  local place, best_room = { x = area.x, y = area.y, z = area.z }, -1
  spiral(area, function(column, row)
    local x, y = area.locate(column, row)
    local room = x and room_around(x, y, area.z, pawns) or -1
    if room > best_room and x and not is_blocked(area, x, y) then
      place.x, place.y, best_room = x, y, room
    end
    return best_room >= area.radius
  end)
  return place, best_room
end

---@param start dio.Actor|dio.PlayerStart
---@param pawns dio.Pawn[]
---@return { x: number, y: number, z: number } place
---@return number room
local function place_at(start, pawns)
  local x, y, z = core.position(start)
  if not (class.is(start, class.built_in.PlayerStart) and start.width and start.height) then
    return { x = x, y = y, z = z }, room_around(x, y, z, pawns)
  end
  local radius = check.number(start.radius, "a PlayerStart's radius")
  local step, cos, sin = math.max(radius, 1), math.cos(start.rotation), math.sin(start.rotation)
  local function reach(length, what)
    return math.max(0, math.floor((check.number(length, "a PlayerStart's " .. what) - step) / 2 / step))
  end
  return search({
    x = x, y = y, z = z, radius = radius, side = step,
    columns = reach(start.width, "width"), rows = reach(start.height, "height"),
    locate = function(column, row)
      return x + (column * cos - row * sin) * step, y + (column * sin + row * cos) * step
    end,
  }, pawns)
end

---Makes an area's places the level's cells, which fit between its walls, if its centre is on one.
---@param area dio.StartArea
---@param map dio.Map
---@param grid dio.GridFile
---@param width number Of the area.
---@param height number
local function snap_to_cells(area, map, grid, width, height)
  local middle_column, middle_row = core.cell_at(map, area.x, area.y)
  local first_column, first_row = grid.first_column or 0, grid.first_row or 0
  local function has(column, row)
    return column >= first_column and column < first_column + grid.columns
      and row >= first_row and row < first_row + grid.rows
  end
  if not has(middle_column, middle_row) then
    return
  end
  local is_square = (grid.orientation or "orthogonal") == "orthogonal"
  area.columns, area.rows = grid.columns, grid.rows
  area.side = math.min(grid.tile_width, grid.tile_height) / (is_square and 1 or 2)
  function area.locate(column, row)
    if not has(middle_column + column, middle_row + row) then
      return nil, 0
    end
    local left, top, cell_width, cell_height = core.cell_box(map, middle_column + column, middle_row + row)
    local x, y = left + cell_width / 2, top + cell_height / 2
    return math.abs(x - area.x) < width / 2 and math.abs(y - area.y) < height / 2 and x or nil, y
  end
end

---@param left number
---@param top number
---@param width number
---@param height number
---@return dio.StartArea
local function whole_world(left, top, width, height)
  local contents, x, y = levels.contents[current.level], left + width / 2, top + height / 2
  local area = {
    x = x, y = y, z = 0, radius = class.built_in.PlayerStart.radius, side = SPACING,
    columns = width / 2 // SPACING, rows = height / 2 // SPACING,
    locate = function(column, row) return x + column * SPACING, y + row * SPACING end,
  }
  if contents and contents.grid then
    snap_to_cells(area, contents.map, contents.grid, width, height)
  end
  return area
end

---@param start dio.Actor? What the mode chose.
---@return { x: number?, y: number?, z: number? }
function starts.place_for(start)
  local pawns, left, top, width, height = census.find(class.built_in.Pawn), core.world_bounds()
  if start then
    return (place_at(start, pawns))
  end
  return left and search(whole_world(left, top, width, height), pawns) or {}
end

---@param tag string?
---@return dio.PlayerStart[]
local function starts_for(tag)
  local all, wanted = census.find(class.built_in.PlayerStart), {}
  for _, start in ipairs(all) do
    -- With no tag asked for, a portal's start is only a last resort.
    local fits = tag and tags.has(start, tag) or not tag and tags.is_empty(start)
    wanted[#wanted + 1] = fits and start or nil
  end
  if tag and not wanted[1] then
    core.log(("diorama: no PlayerStart is tagged %s, so another is used"):format(core.describe(tag)))
    return starts_for(nil)
  end
  return wanted[1] and wanted or all
end

---The first start with room for a pawn, or else the one with the most.
---@param tag string?
---@return dio.PlayerStart?
function starts.find_free(tag)
  local pawns, best, best_room = census.find(class.built_in.Pawn), nil, -math.huge
  for _, start in ipairs(starts_for(tag)) do
    local _, room = place_at(start, pawns)
    if room >= check.number(start.radius, "a PlayerStart's radius") then
      return start
    elseif room > best_room then
      best, best_room = start, room
    end
  end
  return best
end

return starts
