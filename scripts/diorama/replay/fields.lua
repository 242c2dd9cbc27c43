-- The hash of the game's own fields: the instance's, and its actors' and their components'.
-- Drawing may keep what it likes in a field, so what it has changed is taken out again.
local Actor = require "diorama.actors.actor"
local Hud = require "diorama.players.hud"
local census = require "diorama.actors.census"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"

local fields = {}

local MOST_ACTORS = 10000

local WEAK_KEYS = { __mode = "k" }

---The plain fields that the engine writes, by class. They are left out, so that how it keeps them is its own affair.
---Recordings depend on this list: a later field of the engine's must be a live one, which is never hashed.
local ENGINES_FIELDS = {
  Actor = { "world", "tags" },
  Brain = { "id", "parts", "controller" },
  Component = { "owner" },
  Controller = { "input", "pawn", "player", "player_state" },
  GameInstance = { "world", "players" },
  GameMode = { "options", "session" },
  GameState = { "players", "match_state" },
  LevelScript = { "level" },
  Pawn = { "input", "controller" },
  PlayerState = { "id", "unique_id", "name", "spectator", "ping" },
}

---Those of each class and its bases, as a set.
---@type table<table, table<string, true>>
local left_out = setmetatable({}, WEAK_KEYS)

---What stands for each actor in a field that refers to it.
---@type table<dio.Actor, integer>
local numbers = setmetatable({}, WEAK_KEYS)
local last_number = 0

---By actor: its hash when last looked at, and all that drawing has added to that.
---@type table<table, integer>, table<table, integer>
local last, drawn = setmetatable({}, WEAK_KEYS), setmetatable({}, WEAK_KEYS)

local has_meddled = false

---The instance, and then the oldest actors.
---@type table[]
local watched = {}

---@param object table
---@param salt integer
---@return integer
local function hash_own(object, salt)
  local of = getmetatable(object)
  if not left_out[of] then
    left_out[of] = {}
    for base, names in pairs(ENGINES_FIELDS) do
      for _, name in ipairs(class.is(object, class.built_in[base]) and names or {}) do
        left_out[of][name] = true
      end
    end
  end
  return core.hash_fields(object, numbers, salt, left_out[of])
end

---@param object table
---@return integer
local function hash_of(object)
  local number = numbers[object] or 0
  local hash = hash_own(object, number)
  for component in core.next_component, object do
    hash = hash + hash_own(component, number)
  end
  return hash
end

local function watch()
  watched = { current.instance }
  for _, actor in ipairs(census.find(Actor)) do
    if #watched > MOST_ACTORS then
      return
    elseif not numbers[actor] and not class.is(actor, Hud) then
      last_number = last_number + 1
      numbers[actor] = last_number
    end
    watched[#watched + 1] = numbers[actor] and actor
  end
end

function fields.hash()
  watch()
  local sum = 0
  for _, object in ipairs(watched) do
    last[object] = hash_of(object)
    sum = sum + last[object] - (drawn[object] or 0)
  end
  core.report_fields(sum, has_meddled)
end

---Where a tick writes the same field this cannot work, so the engine is told that it was needed.
function fields.discount_drawing()
  for _, object in ipairs(watched) do
    local hash = hash_of(object)
    if hash ~= last[object] then
      drawn[object], last[object], has_meddled = (drawn[object] or 0) + hash - last[object], hash, true
    end
  end
  core.report_fields(0, has_meddled)
end

return fields
