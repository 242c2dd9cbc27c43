-- Which objects are exits, and where they lead. The engine has no such class, so this goes by how games name things.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local destinations = require "diorama.checker.destinations"
local habits = require "diorama.checker.habits"
local references = require "diorama.levels.references"
local spelling = require "diorama.foundation.spelling"
local things = require "diorama.checker.things"

local set_of = check.set_of

local exits = {}

local AFTER_EXIT = set_of [[north east south west up down left right top bottom a b c d door gate portal stairs zone
  area point trigger]]
local NOT_THE_PLAYERS = set_of "no not fake false enemy enemies npc from"
local DOORS = set_of "door doorway gate portal warp teleporter stairs ladder entrance transition"

---The properties that surely hold a URL, those that do on an exit or a door, and those that may on an exit.
local ALWAYS = set_of "nextlevel tolevel targetlevel destinationlevel travel travelto nextmap tomap targetmap"
local ON_A_DOOR = set_of "level url map"
local ON_AN_EXIT = set_of "to target destination dest next goto leadsto"

---@param name any
---@return string[]
local function words_of(name)
  local words = {}
  for word in (type(name) == "string" and name:gsub("(%l)(%u)", "%1 %2"):lower() or ""):gmatch("%a+") do
    words[#words + 1] = word
  end
  return words
end

---True of "exit", "NorthExit", "exit_2" and "exit to cave", and not of "exit_sign".
---@param words string[]
---@return boolean
local function say_exit(words)
  for position, word in ipairs(words) do
    if NOT_THE_PLAYERS[word] then
      return false
    elseif word == "exit" then
      local after = words[position + 1]
      return not after or after == "to" or AFTER_EXIT[after] and not words[position + 2] or false
    end
  end
  return false
end

---@param thing dio.Thing
---@return "exit"|"door"|nil
local function called(thing)
  local names, is_door = things.tags(thing), false
  names[#names + 1] = thing.class_name:match("[^/]*$")
  names[#names + 1] = things.field(thing, "name")
  for _, base in ipairs(thing.class and class.kinds[thing.class].lineage or {}) do
    names[#names + 1] = class.kinds[base].name:match("[^/]*$")
  end
  for _, name in ipairs(names) do
    local words = words_of(name)
    if say_exit(words) then
      return "exit"
    end
    is_door = is_door or DOORS[words[#words]]
  end
  return is_door and "door" or nil
end

---@param name string A property's.
---@param text string Its value.
---@param kind "exit"|"door"|nil
---@param local_names table<string, true>
---@return boolean?
local function is_url(name, text, kind, local_names)
  local key = spelling.key(name)
  local is_likely = ON_A_DOOR[key] or ON_AN_EXIT[key]
  if not (is_likely or ALWAYS[key] or habits.travels_by[name]) or text:find("^%a[%w+.-]+:") then
    return nil
  elseif destinations.names_a_level(text) then
    return kind ~= nil or not local_names[text]
  elseif spelling.is_blank(text) or tonumber(text) or local_names[text] then
    return nil
  elseif kind and habits.travels_by[name] or habits.travels_by[name] and not is_likely then
    return true
  elseif text:find("%.%a+$") then
    return false -- A file's name, which a script turns into a level's.
  end
  return ALWAYS[key] or kind == "exit" or kind and ON_A_DOOR[key] or text:find("^[%w_/-]+#[%w_-]+$") ~= nil
end

---@class dio.Exit
---@field thing dio.Thing
---@field url string?

---@param thing dio.Thing
---@param local_names table<string, true>
---@return dio.Exit?
local function read(thing, local_names)
  local kind, exit = called(thing), { thing = thing }
  local function offer(fields)
    for name, text in pairs(fields) do
      local is_text = type(name) == "string" and type(text) == "string" and things.field(thing, name) == text
      local has_better = exit.url and destinations.names_a_level(exit.url)
      if is_text and not has_better and is_url(name, text, kind, local_names) then
        exit.url = text
      end
    end
  end
  offer(thing.fields)
  offer(thing.class or {})
  local portal = things.field(thing, "portal")
  if exit.url and type(portal) == "string" and portal ~= "" and not exit.url:find("[#?&]") then
    exit.url = exit.url .. "#" .. portal
  end
  return (exit.url or kind == "exit") and exit or nil
end

---Whether it looks like a way to somewhere else in its level.
---@param thing dio.Thing
---@return boolean
local function leads_within(thing)
  for name, value in pairs(thing.fields) do
    if references.id_of(value) or ON_AN_EXIT[words_of(name)[1]] then
      return true
    end
  end
  return called(thing) == "door"
end

---@param all dio.Thing[] A level's.
---@param ways_out dio.Exit[]
---@return string? why Some object here may move a pawn.
function exits.find_teleporter(all, ways_out)
  local is_exit = {}
  for _, exit in ipairs(ways_out) do
    is_exit[exit.thing] = true
  end
  for _, thing in ipairs(all) do
    local names = (thing.class_name .. " " .. tostring(thing.fields.name)):lower()
    local why = thing.class_name ~= "" and habits.teleporters[spelling.key(thing.class_name)]
      or (names:find("teleport") or names:find("warp")) and "the level has a teleporter"
      or habits.teleporters[""] and leads_within(thing) and habits.teleporters[""]
    if why and not is_exit[thing] then
      return why
    end
  end
  return nil
end

---@param all dio.Thing[] A level's.
---@return dio.Exit[]
function exits.list(all)
  local local_names, list = {}, {}
  for _, thing in ipairs(all) do
    for _, name in ipairs { thing.fields.name or "", thing.fields.id or "", table.unpack(things.tags(thing)) } do
      local_names[name] = true
    end
  end
  for _, thing in ipairs(all) do
    list[#list + 1] = not thing.is_start and not things.is_unchecked(thing.fields) and read(thing, local_names) or nil
  end
  return list
end

return exits
