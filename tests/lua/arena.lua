-- What the suites on motion share: small maps, and actors with movers.
local dio = require "diorama"
local t = require "support"

local arena = {}

local function shaped(points)
  return { color = "#888", shapes = { { shape = "polygon", x = 0, y = 0, points = points } } }
end

local LEGEND = {
  ["."] = { color = "#242" },
  ["#"] = { color = "#888", solid = true },
  ["~"] = { color = "#22a", solid = true, solid_height = 0 },
  ["o"] = { color = "#a62", solid = true, solid_height = 6 },
  ["O"] = { color = "#a62", solid = true, solid_height = 20 },
  ["-"] = { color = "#a62", one_way = true },
  ["/"] = shaped { { 16, 0 }, { 16, 16 }, { 0, 16 } },
  ["L"] = shaped { { 0, 0 }, { 16, 16 }, { 0, 16 } },
}

---Enters a level of 16-pixel cells. Each shape is x, y, width, depth in the world, and its properties.
function arena.enter(tiles, shapes, properties)
  local objects = {}
  for position, shape in ipairs(shapes or {}) do
    local x, y, width, depth, form = table.unpack(shape)
    -- What is raised is drawn higher up than it is.
    local lift = (form.z or 0) + (form.rise or 0)
    local extra = (form.stairs == "north" or form.stairs == "east" or form.stairs == "west") and form.rise or 0
    objects[position] = { x = x, y = y - lift, width = width, height = depth + extra, properties = form }
  end
  return t.enter {
    grid = 16, legend = LEGEND, properties = properties,
    layers = { { name = "ground", tiles = tiles }, { name = "shapes", objects = objects } },
  }
end

---A field of this many cells, with nothing in the way.
function arena.open(columns, rows)
  return (("."):rep(columns) .. "\n"):rep(rows)
end

---An actor whose `mover` is 10 by 10 by 20, unless `fields` say otherwise.
function arena.put(world, place, fields, class)
  local actor = world:spawn(class or dio.Actor, place)
  local all = { width = 10, depth = 10, height = 20 }
  for name, value in pairs(fields or {}) do
    all[name] = value
  end
  actor.mover = actor:add(dio.Mover, all)
  return actor
end

---Holds a velocity for some ticks, as a player holds a key, and calls `each` after every one.
function arena.push(actor, vx, vy, ticks, each)
  for _ = 1, ticks do
    actor.mover:set_velocity(vx, vy)
    t.ticks(1)
    if each then
      each()
    end
  end
  actor.mover:set_velocity(0, 0)
end

return arena
