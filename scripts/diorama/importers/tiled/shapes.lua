-- The geometry of Tiled's objects.
local flips = require "diorama.levels.flips"

local shapes = {}

local ROUND_CORNERS = 16

---@param object dio.Record
---@param key string
---@return number[][]
local function read_points(object, key)
  local points = {}
  for position, point in ipairs(object:list(key, "point")) do
    points[position] = { point:number("x"), point:number("y") }
  end
  return points
end

---Sets what this record says, over whatever its template did.
---@param object dio.Record
---@param into table
function shapes.read(object, into)
  into.x, into.y = object:number("x", 0), object:number("y", 0)
  into.width, into.height = object:number("width", into.width or 0), object:number("height", into.height or 0)
  into.rotation = object.values.rotation and math.rad(object:number("rotation")) or into.rotation or 0
  into.shape = into.shape or "rectangle"
  for _, shape in ipairs { "ellipse", "capsule", "point" } do
    if object:boolean(shape, false) then
      into.shape, into.points = shape, nil
    end
  end
  for _, shape in ipairs { "polygon", "polyline" } do
    if object.values[shape] then
      into.shape, into.points = shape, read_points(object, shape)
    end
  end
  local text = object:child("text")
  if text then
    into.shape, into.text = "text", text:text("text") or into.text or ""
  end
end

---Moves an object along its own, turned, axes.
---@param object dio.DrawnObject
---@param dx number
---@param dy number
function shapes.shift(object, dx, dy)
  local cos, sin = 1, 0
  if object.rotation ~= 0 then
    cos, sin = math.cos(object.rotation), math.sin(object.rotation)
  end
  object.x, object.y = object.x + dx * cos - dy * sin, object.y + dx * sin + dy * cos
end

---A box that was drawn leftwards or upwards may have a size below zero, which mirrors a tile.
---@param object dio.DrawnObject
function shapes.right_size(object)
  local width, height = object.width or 0, object.height or 0
  if width < 0 or height < 0 then
    shapes.shift(object, math.min(width, 0), math.min(height, 0))
    object.tile = object.tile and object.tile ~ (width < 0 and flips.X or 0) ~ (height < 0 and flips.Y or 0)
    object.width, object.height = math.abs(width), math.abs(height)
  end
end

---@param object dio.DrawnObject A rectangle, an ellipse or a capsule.
---@return number[][]
local function outline(object)
  local width, height = object.width or 0, object.height or 0
  if object.shape == "rectangle" then
    return { { 0, 0 }, { width, 0 }, { width, height }, { 0, height } }
  end
  local radius_x, radius_y, points = width / 2, height / 2, {}
  if object.shape == "capsule" then
    radius_x, radius_y = math.min(radius_x, radius_y), math.min(radius_x, radius_y)
  end
  for corner = 1, ROUND_CORNERS do
    local angle = (corner - 0.5) / ROUND_CORNERS * 2 * math.pi
    local x, y = math.cos(angle) * radius_x, math.sin(angle) * radius_y
    points[corner] = { x + (x > 0 and width - radius_x or radius_x), y + (y > 0 and height - radius_y or radius_y) }
  end
  return points
end

---On an isometric grid Tiled measures along the grid's axes, on both of which a cell is `tile_height` long.
---Tiles and text stay upright. Other shapes lie on the ground, and so become polygons.
---@param object dio.DrawnObject
---@param tile_width integer
---@param tile_height integer
---@param rows integer
function shapes.project(object, tile_width, tile_height, rows)
  local function project(x, y) return (x - y) * tile_width / tile_height / 2, (x + y) / 2 end
  object.x, object.y = project(object.x, object.y)
  object.x = object.x + rows * tile_width / 2
  local is_box = object.shape == "rectangle" or object.shape == "ellipse" or object.shape == "capsule"
  local points = object.points
  if is_box and (object.width ~= 0 or object.height ~= 0) then
    points, object.shape, object.width, object.height = outline(object), "polygon", 0, 0
  end
  object.points = points and {}
  for position, point in ipairs(points or {}) do
    object.points[position] = { project(point[1], point[2]) }
  end
end

return shapes
