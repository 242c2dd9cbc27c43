-- The geometry of an object as an editor draws it.
local check = require "diorama.foundation.check"
local faults = require "diorama.levels.faults"
local flips = require "diorama.levels.flips"

local shapes = {}

---An object's box, in its own pixels: from its `x, y`, and before it is turned.
---@class dio.Box
---@field object dio.DrawnObject
---@field shape string
---@field left number
---@field top number
---@field width number
---@field height number
---@field cos number
---@field sin number

---@alias dio.Outline { [integer]: number[], open: boolean? }

local SHAPES = {
  rectangle = true, ellipse = true, capsule = true, point = true, polygon = true, polyline = true, tile = true,
  text = true,
}

---A whole ellipse has this many corners, which is the most that stay one convex part.
local CORNERS = 16

---@param points any
---@return number left
---@return number top
---@return number width
---@return number height
local function around(points)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for _, point in ipairs(faults.check_list(points, "points")) do
    local x, y = check.number(point[1], "a point's x"), check.number(point[2], "a point's y")
    left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x), math.max(bottom, y)
  end
  if left > right then
    return 0, 0, 0, 0
  end
  return left, top, right - left, bottom - top
end

---@param box dio.Box
---@param catalog dio.Catalog
local function fit_tile(box, catalog)
  local cell = catalog:id_of(box.object.tile)
  local width, height = catalog:picture_size(cell & flips.ID)
  box.width, box.height = box.width ~= 0 and box.width or width, box.height ~= 0 and box.height or height
  if catalog:tileset_of(cell & flips.ID).fit == "contain" then
    local scale = math.min(math.abs(box.width / width), math.abs(box.height / height))
    box.left, box.top = (box.width - width * scale) / 2, (box.height - height * scale) / 2
    box.width, box.height = width * scale, height * scale
  end
  if cell & flips.DIAGONAL ~= 0 then
    -- It keeps its bottom left corner, as a cell's picture does.
    box.top, box.width, box.height = box.top + box.height - box.width, box.height, box.width
  end
end

---@param object dio.DrawnObject
---@param catalog dio.Catalog
---@return dio.Box
function shapes.box(object, catalog)
  local shape = object.tile and "tile" or object.shape or object.points and "polygon" or "rectangle"
  local rotation = check.number(object.rotation or 0, "rotation")
  check.one_of(shape, "shape", SHAPES)
  check.number(object.x, "x")
  check.number(object.y, "y")
  local box = {
    object = object, shape = shape, left = 0, top = 0, cos = math.cos(rotation), sin = math.sin(rotation),
    width = check.number(object.width or 0, "width"), height = check.number(object.height or 0, "height"),
  }
  if shape == "polygon" or shape == "polyline" then
    box.left, box.top, box.width, box.height = around(object.points)
  elseif shape == "point" then
    box.left, box.top = -box.width / 2, -box.height / 2
  elseif shape == "tile" then
    fit_tile(box, catalog)
  end
  return box
end

---Turns a direction as the object is turned.
---@param box dio.Box
---@param x number
---@param y number
---@return number x
---@return number y
function shapes.turn(box, x, y)
  return x * box.cos - y * box.sin, x * box.sin + y * box.cos
end

---From the object's own pixels to its layer's.
---@param box dio.Box
---@param x number
---@param y number
---@return number x
---@return number y
function shapes.locate(box, x, y)
  x, y = shapes.turn(box, x, y)
  return box.object.x + x, box.object.y + y
end

---Two half ellipses, with straight sides between them if they do not fill the box.
---@param box dio.Box
---@param radius_x number
---@param radius_y number
---@return dio.Outline
local function rounded(box, radius_x, radius_y)
  local outline, half = {}, CORNERS // 2
  local apart_x, apart_y = box.width / 2 - radius_x, box.height / 2 - radius_y
  local start = math.abs(apart_x) > math.abs(apart_y) and -math.pi / 2 or 0
  -- An ellipse's halves share their ends.
  local sides = (apart_x ~= 0 or apart_y ~= 0) and half - 2 or half
  for side = 1, -1, -2 do
    for corner = 0, math.min(sides, half - 1) do
      local angle = start + math.pi * corner / sides
      outline[#outline + 1] = {
        box.width / 2 + side * (apart_x + radius_x * math.cos(angle)),
        box.height / 2 + side * (apart_y + radius_y * math.sin(angle)),
      }
    end
  end
  return outline
end

---Its corners, in its own pixels. Nil for what can block nothing.
---@param box dio.Box
---@return dio.Outline?
function shapes.outline(box)
  local shape, width, height, points = box.shape, box.width, box.height, box.object.points or {}
  if width == 0 and height == 0 or shape == "text" or shape == "point" then
    return nil
  elseif shape == "polygon" or shape == "polyline" then
    return table.move(points, 1, #points, 1, { open = shape == "polyline" or #points < 3 })
  elseif width == 0 or height == 0 then
    return { { 0, 0 }, { width, height }, open = true }
  elseif shape == "ellipse" then
    return rounded(box, width / 2, height / 2)
  elseif shape == "capsule" then
    local radius = math.min(width, height) / 2
    return rounded(box, radius, radius)
  end
  return { { 0, 0 }, { width, 0 }, { width, height }, { 0, height } }
end

---@param outline dio.Outline
---@param move fun(x: number, y: number): number, number
---@return dio.Outline
function shapes.map(outline, move)
  local moved = { open = outline.open }
  for position, point in ipairs(outline) do
    moved[position] = { move(point[1], point[2]) }
  end
  return moved
end

return shapes
