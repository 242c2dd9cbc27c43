-- Turns the cells that the generator chose into a level's actors, and the markers that a game can find.
local places = {}

---What C gives back.
---@class dio.Generated
---@field ground dio.Cells
---@field scenery dio.Cells
---@field actors { column: integer, row: integer, choice: integer }[]
---@field exits { column: integer, row: integer }[]
---@field enemies { column: integer, row: integer }[]

---@param full dio.FullRecipe
---@param name string
---@param at { column: integer, row: integer }
---@param columns integer
---@param rows integer
---@return dio.DrawnObject
local function rectangle(full, name, at, columns, rows)
  return {
    name = name, shape = "rectangle", x = at.column * full.tile_width, y = at.row * full.tile_height,
    width = columns * full.tile_width, height = rows * full.tile_height,
  }
end

---@param objects table[]
---@param actor table?
---@param fields table
local function add_actor(objects, actor, fields)
  if actor then
    for name, value in pairs(actor) do
      if name ~= "x" and name ~= "y" then
        fields[name] = value
      end
    end
    objects[#objects + 1] = fields
  end
end

---In rows that are as near to a square as the zone allows.
---@param objects table[]
---@param spawn table
---@param zone dio.DrawnObject
local function add_starts(objects, spawn, zone)
  local across = 1
  while across < spawn.columns and across * math.min(across, spawn.rows) < spawn.players do
    across = across + 1
  end
  local down = (spawn.players + across - 1) // across
  for number = 0, spawn.players - 1 do
    add_actor(objects, { class = "PlayerStart" }, {
      x = zone.x + (number % across + 0.5) * zone.width / across,
      y = zone.y + (number // across + 0.5) * zone.height / down,
    })
  end
end

---Appends the actors to `objects`.
---@param full dio.FullRecipe
---@param made dio.Generated
---@param objects table[]
---@return dio.DrawnObject[] markers
function places.add(full, made, objects)
  local markers = { rectangle(full, "spawn", full.spawn, full.spawn.columns, full.spawn.rows) }
  add_starts(objects, full.spawn, markers[1])
  for position, at in ipairs(made.exits) do
    local exit = full.exits[position]
    local across = exit.edge % 2 == 0
    local box = rectangle(full, "exit", at, across and exit.width or 1, across and 1 or exit.width)
    box.properties, markers[#markers + 1] = { side = exit.side }, box
    add_actor(objects, exit.actor,
      { x = box.x + box.width / 2, y = box.y + box.height / 2, width = box.width, height = box.height })
  end
  for _, at in ipairs(made.enemies) do
    local x, y = (at.column + 0.5) * full.tile_width, (at.row + 0.5) * full.tile_height
    markers[#markers + 1] = { name = "enemy", shape = "point", x = x, y = y }
    add_actor(objects, full.enemy_actor, { x = x, y = y })
  end
  for _, at in ipairs(made.actors) do
    local choice = full.scenery[at.choice]
    local piece = choice.pieces[1]
    add_actor(objects, choice.actor,
      { x = (at.column + piece.columns / 2) * full.tile_width, y = (at.row + piece.rows - 0.5) * full.tile_height })
  end
  return markers
end

return places
