-- Reads each level as play would, with its patches, and then looks at its objects. No actor is made.
local assets = require "diorama.checker.assets"
local core = require "diorama.core"
local descriptions = require "diorama.world.descriptions"
local destinations = require "diorama.checker.destinations"
local exits = require "diorama.checker.exits"
local finding = require "diorama.levels.finding"
local forms = require "diorama.levels.forms"
local ground = require "diorama.checker.ground"
local habits = require "diorama.checker.habits"
local ldtk = require "diorama.importers.ldtk"
local reading = require "diorama.levels.reading"
local report = require "diorama.checker.report"
local roster = require "diorama.levels.roster"
local survey = require "diorama.foundation.survey"
local things = require "diorama.checker.things"

local levels = {}

---What follows from a tileset or an object having been left out, or from a map that was given up.
local CONSEQUENCES = {
  "no tileset has", "its tile, %d+, is", "unknown tile", "unknown object id", "its animation shows",
  "none of the tilesets has", "the map must be one that is being made",
}

---Exits wait until every level's portals are known.
---@type { file: string, exit: dio.Exit }[]
local waiting = {}

---So do the properties by which a level names the next.
---@type { file: string, name: string, url: string }[]
local sequels = {}

---Of the level that is being read.
---@type { things: dio.Thing[]?, properties: table?, heights: table<number, true> }
local seen = { heights = {} }

---Keeps the objects of a level that may yet fail, and lets walkers through platforms, as `drop` lets a pawn.
function levels.prepare()
  local read_roster, read_form = roster.read, forms.read
  rawset(roster, "read", function(draft, catalog, origin)
    seen.things, seen.properties = things.list(draft, catalog), draft.properties
    return read_roster(draft, catalog, origin)
  end)
  rawset(forms, "read", function(properties)
    local form = read_form(properties)
    if form and form.one_way then
      form.solid = false
    elseif form then
      seen.heights[form.z or 0], seen.heights[form.solid_height or 0] = true, true
    end
    return form
  end)
end

---@param file string
---@param name string?
---@return dio.Description? description
---@return boolean is_whole Its map lacks nothing.
local function read(file, name)
  local is_whole = true
  local function listen(message, spoils_map)
    local follows = false
    for _, consequence in ipairs(is_whole and {} or CONSEQUENCES) do
      follows = follows or message:find(consequence) ~= nil
    end
    is_whole = is_whole and not spoils_map
    if not follows then
      report.fault(file, message)
    end
  end
  seen, survey.listener = { heights = {} }, listen
  local description, message = descriptions.read(name, {})
  survey.listener = nil
  if message then
    listen(message, true)
  end
  return description, is_whole
end

---@param file string
---@param place string
---@param value any
---@param visited table<table, true>
local function check_paths(file, place, value, visited)
  if type(value) == "string" then
    local message = assets.why_missing(value, not value:find("%s"))
    if message then
      report.fault(file, place .. ": " .. message, value)
    end
  elseif type(value) == "table" and not visited[value] and getmetatable(value) == nil then
    visited[value] = true
    for name, inner in pairs(things.is_unchecked(value) and {} or value) do
      check_paths(file, place, name ~= "name" and name ~= "text" and inner, visited)
    end
  end
end

---@param file string
---@param thing dio.Thing
---@param cause string
---@param doubt string? Why it may be no fault.
local function blame(file, thing, cause, doubt)
  local message = ("%s: %s%s"):format(thing.place, cause, doubt and ", but " .. doubt or "")
  local tell = doubt and report.warning or report.fault
  tell(file, message, thing.class_name)
end

---@param thing dio.Thing
---@return string
local function position_of(thing)
  local z = things.number(thing, "z")
  return ("%.10g, %.10g%s"):format(things.number(thing, "x"), things.number(thing, "y"),
    z ~= 0 and (", %.10g"):format(z) or "")
end

---@param file string
---@param description dio.Description
---@param all dio.Thing[]
---@param ways_out dio.Exit[]
local function check_ground(file, description, all, ways_out)
  local spots = {}
  for _, thing in ipairs(all) do
    local spot = thing.is_start and ground.room_at(thing)
    spots[#spots + 1] = spot or nil
    if thing.is_start and not spot and not things.is_unchecked(thing.fields) then
      blame(file, thing, ("the start at %s is inside a wall"):format(position_of(thing)), habits.opens_walls)
    end
  end
  spots = ways_out[1] and ground.thin_out(spots) or {}
  local doubt = habits.opens_walls or habits.opens_ways or exits.find_teleporter(all, ways_out)
    or habits.makes_starts and "a script adds starts" or nil
  local grid = description.grid or { tile_width = 16, tile_height = 16 }
  for _, exit in ipairs(spots[1] and ways_out or {}) do
    if ground.is_cut_off(exit.thing, spots, grid) then
      blame(file, exit.thing, ("the exit at %s is unreachable from every start"):format(position_of(exit.thing)), doubt)
    end
  end
end

---@param description dio.Description
local function enter(description)
  ground.begin(seen.heights)
  core.place_map(description.map)
  core.set_side_view(description.side_view or false)
  if description.bounds then
    core.set_bounds(table.unpack(description.bounds))
  end
end

---@param name string?
---@param all dio.Thing[]
local function note_portals(name, all)
  local tags = {}
  for _, thing in ipairs(all) do
    for _, tag in ipairs(thing.is_start and things.tags(thing) or {}) do
      tags[tag] = true
    end
  end
  destinations.add_level(name, tags)
end

---@param file string
---@param properties any
local function note_sequels(file, properties)
  for name, url in pairs(type(properties) == "table" and not things.is_unchecked(properties) and properties or {}) do
    local is_url = habits.travels_by_property[name] and type(url) == "string"
    sequels[#sequels + 1] = is_url and { file = file, name = name, url = url } or nil
  end
end

---@param file string
---@param name string? Nil for the one that game.lua holds.
function levels.check(file, name)
  local description, is_whole = read(file, name)
  local all = not things.is_unchecked(seen.properties) and seen.things or {}
  local ways_out, visited = exits.list(all), {}
  check_paths(file, "properties", seen.properties, visited)
  note_sequels(file, seen.properties)
  for _, thing in ipairs(all) do
    check_paths(file, thing.place, thing.fields, visited)
  end
  for _, exit in ipairs(ways_out) do
    waiting[#waiting + 1] = exit.url and { file = file, exit = exit } or nil
  end
  if description and is_whole then
    note_portals(name, seen.things or {})
    enter(description)
    check_ground(file, description, all, ways_out)
  end
  if description then
    core.free_map(description.map)
    core.clear_world()
    core.drop_unused_images()
  end
end

function levels.check_destinations()
  for _, each in ipairs(waiting) do
    local message = destinations.why_not(each.exit.url --[[@as string]])
    if message then
      blame(each.file, each.exit.thing, message)
    end
  end
  for _, each in ipairs(sequels) do
    local message = destinations.why_not(each.url)
    if message then
      report.fault(each.file, ("the property %s: %s"):format(core.describe(each.name), message), each.url)
    end
  end
end

---The names of the levels in a file below levels/. It has none if it is a module, or if a mod replaces them.
---@param path string
---@return string[]
function levels.names_in(path)
  local format, stem = reading.format_of(path), select(2, reading.format_by_name(path))
  local names, own = { format and not habits.requires[path:lower()] and stem:match("/(.*)") or nil }, {}
  if format == "ldtk" then
    local project, succeeded, within = names[1], report.try(core.address(path), nil, ldtk.names, path)
    names = succeeded and within or {}
    for position, name in ipairs(names) do
      names[position] = project .. "/" .. name
    end
  end
  for _, name in ipairs(names) do
    local exists, found = pcall(finding.find, name)
    if not exists and not found:find(" and " .. path .. " ", 1, true) then
      report.fault(core.address(path), found)
    end
    own[#own + 1] = exists and found == path and name or nil
  end
  return own
end

return levels
