-- The classes, files, modules and levels that a script names outright.
local assets = require "diorama.checker.assets"
local calls = require "diorama.checker.calls"
local core = require "diorama.core"
local destinations = require "diorama.checker.destinations"
local habits = require "diorama.checker.habits"
local modules = require "diorama.foundation.modules"
local registry = require "diorama.foundation.registry"

local literals = {}

---The fields that name a class, and what it must extend.
literals.CLASS_FIELDS = {
  pawn_class = "Pawn", controller_class = "Controller", player_state_class = "PlayerState",
  game_state_class = "GameState", session_class = "GameSession", hud_class = "Hud", auto_possess = "Brain",
}

---The calls that take a class. Those with a receiver are the engine's on that, whatever the game defines.
local CLASS_CALLS = {
  [":spawn"] = { base = "Actor", what = "what is spawned", receiver = "world" },
  [":brain"] = { base = "Brain", what = "a brain", receiver = "world" },
  [":find_brain"] = { base = "Brain", what = "a brain", receiver = "world" },
  [":find"] = { base = "Actor", receiver = "world", only_there = true },
  [":add"] = { base = "Component", what = "what is added" },
  [":find_components"] = { base = "Component" },
  [":add_bot"] = { base = "Brain", what = "a bot's brain" },
  [":is"] = {},
  [".class"] = { receiver = "dio", only_there = true },
  [".list_classes"] = { receiver = "dio" },
}

---@type table<string, dio.AssetKind>
local FILE_CALLS = {
  [".play_sound"] = "sound", [":play_sound"] = "sound", [":play_sound_at"] = "sound", [".load_sound"] = "sound",
  [".play_music"] = "sound", [".shader"] = "shader", [".measure_image"] = "image", [":image"] = "image",
  [":nine_slice"] = "image",
}

---@type table<string, dio.AssetKind>
local FILE_FIELDS = { image = "image", shader = "shader", sound = "sound", font = "font", file = "font" }

local PROTECTED = { pcall = true, xpcall = true }
local ADDING = { [":add"] = true }
local PROSE = { print = true, error = true, assert = true, [".save"] = true, [".load"] = true, [".delete_save"] = true,
  [":find"] = true, [":match"] = true, [":gsub"] = true, [":text"] = true }
local JOINTS = { [".."] = true, ["=="] = true, ["~="] = true }

---@param call dio.Call
---@param receiver string?
---@return boolean
local function is_the_engines(call, receiver)
  return call.receiver == receiver or not habits.defines[call.name:sub(2)]
end

---@param fn function
---@param ... any
---@return string?
local function failure_of(fn, ...)
  local succeeded, message = pcall(fn, ...)
  return not succeeded and message or nil
end

---@param path string
---@param kind dio.AssetKind
---@return string?
local function check_file(path, kind)
  local found, message = core.find_file(path)
  if found and (kind == "shader" or kind == "image" and assets.is_composite(found)) then
    assets.load(kind, found)
  end
  return not found and message or nil
end

---@param call dio.Call
---@param value string
---@return string? message
---@return boolean? is_known
local function check_call(call, value)
  local rule = CLASS_CALLS[call.name]
  if rule and (call.receiver == rule.receiver or not rule.only_there and is_the_engines(call)) then
    return failure_of(registry.resolve, value, rule.base, rule.what), true
  elseif call.name == "require" then
    return value ~= "diorama" and failure_of(modules.find, value) or nil, true
  elseif (call.name == ":travel" or call.name == ":load_level") and is_the_engines(call, "world") then
    return destinations.why_not(value), true
  elseif FILE_CALLS[call.name] and is_the_engines(call, "dio") then
    return check_file(value, FILE_CALLS[call.name]), true
  end
  return nil
end

---@param tokens dio.Tokens
---@param at integer
---@param value string
---@return string? message
local function check_string(tokens, at, value)
  local call, field = calls.taking(tokens, at), calls.field_given(tokens, at)
  local before, after = calls.text(tokens, at - 1), calls.text(tokens, at + 1)
  if call then
    local message, is_known = check_call(call, value)
    if is_known then
      return message
    end
  elseif literals.CLASS_FIELDS[field] and calls.text(tokens, at - 3) ~= "," then
    return failure_of(registry.resolve, value, literals.CLASS_FIELDS[field], field)
  elseif field == "image" and calls.text(tokens, at - 3) ~= "." and calls.is_within(tokens, at, ADDING)
    and not habits.defines.add and tokens[tokens[at].opener - 2].text == "Sprite" then
    return check_file(value, "image")
  end
  local is_part = JOINTS[before] or JOINTS[after] or after == "]" or after == ")" and calls.text(tokens, at + 2) == ":"
  return not is_part and not calls.is_within(tokens, at, PROSE)
    and assets.why_missing(value, FILE_FIELDS[field] ~= nil) or nil
end

---@param tokens dio.Tokens
---@param found fun(line: integer, message: string)
function literals.check(tokens, found)
  for at, token in ipairs(tokens) do
    local is_wanted = token.value and not tokens.unchecked[token.line] and not calls.is_within(tokens, at, PROTECTED)
    local message = is_wanted and check_string(tokens, at, token.value)
    if message then
      found(token.line, message)
    end
  end
end

return literals
