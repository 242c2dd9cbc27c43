-- What a game's scripts can be seen to do, where that makes a seeming fault no fault.
local calls = require "diorama.checker.calls"
local modules = require "diorama.foundation.modules"
local spelling = require "diorama.foundation.spelling"

local text = calls.text

---@class dio.Habits
---@field defines table<string, true> The names of its own functions, which may be those of the engine's.
---@field uses table<string, true> Its strings, and the fields and methods that it reads or calls.
---@field requires table<string, true> Paths, in lower case.
---@field travels_by table<string, true> The fields that it passes to `travel`.
---@field travels_by_property table<string, true> Those of them that are a level's own properties.
---@field step_height number The most that anything climbs.
---@field makes_starts boolean?
---@field teleporters table<string, string> By a class's name, or "" for any script: where it moves another actor.
---@field opens_walls string? Each says what, and where.
---@field opens_ways string?
local habits = {
  defines = {}, uses = {}, requires = {}, travels_by = {}, travels_by_property = {}, teleporters = {}, step_height = 8,
}

local ANY_HEIGHT = 1e6

local OPENS_WAYS = { [":load_level"] = true, [":set_bounds"] = true }
local PLAYERS = { other = true, pawn = true, player = true, hero = true }
local MOVES = { tween = true, set_position = true, set_velocity = true, velocity_x = true, velocity_y = true }

---@param tokens dio.Tokens
---@param opener integer
---@return string
local function arguments_at(tokens, opener)
  local texts = {}
  for position, token in ipairs(calls.inside(tokens, opener)) do
    texts[position] = token.value or token.text
  end
  return table.concat(texts)
end

---@param tokens dio.Tokens
---@param at integer Of a method's name.
---@param place string
local function note_call(tokens, at, place)
  local call = calls.named_at(tokens, at)
  local is_player = PLAYERS[call.receiver]
  if call.name == ":set_tile" then
    habits.opens_walls = habits.opens_walls or place .. " calls set_tile"
  elseif call.receiver ~= "camera" and (call.name == ":teleport" or call.name == ":set_position" and is_player) then
    local class_name = call.receiver ~= "self" and modules.class_name(place:gsub("^mods/[^/]+/", ""):match("^(.*):"))
    habits.teleporters[""] = ("%s calls %s"):format(place, tokens[at].text)
    habits.teleporters[spelling.key(class_name or "")] = habits.teleporters[""]
  elseif OPENS_WAYS[call.name] then
    habits.opens_ways = habits.opens_ways or ("%s calls %s"):format(place, tokens[at].text)
  elseif call.name == ":jump" or call.name == ":set_velocity" and arguments_at(tokens, at + 1):find(",.*,") then
    habits.step_height = ANY_HEIGHT
  elseif call.name == ":spawn" and arguments_at(tokens, at + 1):lower():find("^[^,]*start") then
    habits.makes_starts = true
  elseif call.name == ":travel" then
    local field = arguments_at(tokens, at + 1):match("^[%w_.]+%.([%w_]+)$")
    local is_restart = arguments_at(tokens, at + 1):find("world%.url$")
    habits.travels_by[not is_restart and field or ""] = true
    habits.travels_by_property[arguments_at(tokens, at + 1):match("level%.properties%.([%w_]+)$") or ""] = true
  end
end

---@param tokens dio.Tokens
---@param at integer
local function note_use(tokens, at)
  local is_member = text(tokens, at - 1):find("^[.:]$") and text(tokens, at - 2) ~= "dio"
  local name = tokens[at].value or is_member and text(tokens, at - 3) ~= "function" and tokens[at].text
  habits.uses[name or ""] = true
end

---@param tokens dio.Tokens
---@param at integer Of the field's name.
---@param place string
---@param is_pawns boolean
local function note_assignment(tokens, at, place, is_pawns)
  local field, value = tokens[at].text, text(tokens, at + 2)
  if value == "function" then
    habits.defines[field] = true
  elseif field == "step_height" or field == "velocity_z" and text(tokens, at - 1) == "." then
    habits.step_height = math.max(habits.step_height, field == "step_height" and tonumber(value) or ANY_HEIGHT)
  elseif is_pawns and (field == "solid" and value ~= "true" or field == "gravity" and tonumber(value) == 0) then
    habits.opens_ways = habits.opens_ways or ("%s sets a pawn's %s"):format(place, field)
  end
end

---@param file string
---@param tokens dio.Tokens
function habits.note(file, tokens)
  local pawns, owner, fixed_at, moving = {}, "", {}, {}
  for at, token in ipairs(tokens) do
    local name, before, after = token.text, text(tokens, at - 1), text(tokens, at + 1)
    if name == "function" and text(tokens, at + 2):find("^[.:]$") then
      owner, habits.defines[text(tokens, at + 3)] = after, true
    elseif name == "Pawn" and text(tokens, at + 2) == "extend" then
      pawns[text(tokens, at - 4)] = true
    elseif before == ":" and after == "(" and text(tokens, at - 3) ~= "function" then
      note_call(tokens, at, file .. ":" .. token.line)
    elseif after == "=" then
      note_assignment(tokens, at, file .. ":" .. token.line, pawns[owner])
      fixed_at[owner] = name == "fixed" and token.line or fixed_at[owner]
    elseif token.value == "terrain" and pawns[owner] then
      habits.opens_walls = habits.opens_walls or ('%s:%d names the group "terrain"'):format(file, token.line)
    end
    note_use(tokens, at)
    moving[owner] = moving[owner] or MOVES[name]
    if fixed_at[owner] and moving[owner] then
      habits.opens_ways = habits.opens_ways or ("%s:%d makes what may be a lift"):format(file, fixed_at[owner])
    end
    if name == "require" then
      local module = (tokens[at + (after == "(" and 2 or 1)] or token).value or ""
      habits.requires[module:lower():gsub("%.", "/") .. ".lua"] = true
    end
  end
end

return habits
