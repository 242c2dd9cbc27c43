-- The part of `diorama view` that reads the level. It needs no game, so it looks up no class.
local Catalog = require "diorama.levels.catalog"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local maps = require "diorama.levels.maps"
local reading = require "diorama.levels.reading"
local shapes = require "diorama.levels.shapes"
local url = require "diorama.foundation.url"

local viewer = {}

local ACTOR, PLAIN = "#ffe070", "#d0d0e0"
local POINT = { { -3, 0 }, { 0, -3 }, { 3, 0 }, { 0, 3 } }

---A frame's canvas has room for the lines and names of about this many objects.
local MOST_MARKERS, LONGEST_NAME = 20000, 48

---What is drawn for one object, in the map's pixels.
---@class dio.Marker
---@field outline dio.Outline
---@field name any
---@field color string

---@type dio.Marker[]
local markers = {}

---@param x number
---@param y number
---@return dio.Outline
local function point_at(x, y)
  return shapes.map(POINT, function(across, down) return x + across, y + down end)
end

---@param object dio.DrawnObject
---@param offset number[]
---@param catalog dio.Catalog
local function mark_object(object, offset, catalog)
  local box = shapes.box(object, catalog)
  local outline = box.shape ~= "tile" and shapes.outline(box)
  local function place(x, y)
    x, y = shapes.locate(box, x, y)
    return x + offset[1], y + offset[2]
  end
  local name = object.text or object.class or object.name
  if outline or box.shape ~= "tile" or object.class then
    markers[#markers + 1] = {
      outline = outline and shapes.map(outline, place) or point_at(place(box.width / 2, box.height)),
      name = name, color = object.class and ACTOR or PLAIN,
    }
  end
end

---@param actors table[]? In world coordinates.
local function mark_actors(actors)
  for _, actor in ipairs(faults.check_list(actors, "objects")) do
    local x, y = tonumber(actor.x) or 0, (tonumber(actor.y) or 0) - (tonumber(actor.z) or 0)
    markers[#markers + 1] = { outline = point_at(x, y), name = actor.class, color = ACTOR }
  end
end

---@param file dio.LevelFile
---@param catalog dio.Catalog
local function mark_all(file, catalog)
  for _, layer in ipairs(file.layers or {}) do
    for _, object in ipairs(layer.visible ~= false and layer.objects or {}) do
      if object.visible ~= false then
        mark_object(object, layer.offset or { 0, 0 }, catalog)
      end
    end
  end
  mark_actors(file.objects)
end

---@param path string
---@param address string
---@param with_objects boolean
local function open(path, address, with_objects)
  local parsed = url.parse(address)
  local file = reading.read(path, parsed.level, { name = parsed.level or "", options = parsed.options })
  local grid = file.grid
  if grid and not grid.columns and tonumber(file.width) and tonumber(file.height) then
    grid.columns, grid.rows = math.ceil(file.width / grid.tile_width), math.ceil(file.height / grid.tile_height)
  end
  for _, layer in ipairs(file.layers or {}) do
    if layer.objects and not layer.tiles and not with_objects then
      layer.visible = false
    end
  end
  local catalog = faults.in_file(path, Catalog.of, file)
  viewer.map = maps.make(file, { catalog = catalog, lenient = true })
  core.place_map(viewer.map)
  faults.in_file(path, mark_all, file, catalog)
end

---@param path string From the folder that the map may reach into.
---@param typed_path string As it is on the command line, which is how a message should put it.
---@param address string
---@param with_objects boolean
function viewer.open(path, typed_path, address, with_objects)
  local opened, message = pcall(open, path, address, with_objects)
  if not opened then
    local folder, typed_folder = path:match("^.*/"), typed_path:match("^.*[/\\]") or ""
    local function retype() return typed_folder end
    error(folder and tostring(message):gsub("%f[^%s\0]" .. folder:gsub("%p", "%%%0"), retype) or message, 0)
  end
end

---@param marker dio.Marker
local function draw(marker)
  local outline, x, top = marker.outline, 0, math.huge
  for position, point in ipairs(outline) do
    local after = outline[position + 1] or not outline.open and outline[1] or point
    core.draw_line(point[1], point[2], after[1], after[2], marker.color)
    x, top = x + point[1] / #outline, math.min(top, point[2])
  end
  if type(marker.name) == "string" and outline[1] then
    core.draw_text(marker.name:sub(1, LONGEST_NAME), x, top, { color = marker.color })
  end
end

function viewer.outline_objects()
  for position = 1, math.min(#markers, MOST_MARKERS) do
    draw(markers[position])
  end
end

return viewer
