-- Cues, particle effects and the options of flashes and music, as they cross the network. Their files go by number, and
-- equal ones give equal bytes on every machine.
local codec = require "diorama.net.codec"
local core = require "diorama.core"

local looks = {}

local MOST_BYTES, MOST_KEPT = 8192, 1024

---@alias dio.NamesFile fun(key: any, depth: integer): boolean

---@type dio.NamesFile
local function in_cue(key, depth) return depth == 1 and type(key) == "number" end

---@type dio.NamesFile
local function in_effect(key) return key == "image" end

---A table as a list of keys and values, in the order of `pairs`.
---@param look table
---@param names_file dio.NamesFile
---@param depth integer
---@return any[]
local function flatten(look, names_file, depth)
  local list = {}
  for key, value in pairs(look) do
    if names_file(key, depth) then
      value = core.file_number(value) or 0
    elseif type(value) == "table" then
      value = flatten(value, names_file, depth + 1)
    end
    table.move({ key, value }, 1, 2, #list + 1, list)
  end
  return list
end

---@param list any
---@param names_file dio.NamesFile
---@param depth integer
---@return table
local function restore(list, names_file, depth)
  local look = {}
  for position = 1, #list, 2 do
    local key, value = list[position], list[position + 1]
    if names_file(key, depth) then
      value = math.type(value) == "integer" and core.file_path(value) or error("no file has that number", 0)
    elseif type(value) == "table" then
      value = restore(value, names_file, depth + 1)
    end
    look[key] = value
  end
  return look
end

---@param names_file dio.NamesFile
---@return fun(bytes: string): table? unpack Gives the same table for the same bytes, or nil for nonsense.
local function unpacker(names_file)
  local kept, count = {}, 0
  return function(bytes)
    if not kept[bytes] then
      if count == MOST_KEPT then
        kept, count = {}, 0
      end
      local restored, look = pcall(restore, select(2, codec.decode(bytes)), names_file, 1)
      kept[bytes], count = restored and look or nil, count + 1
    end
    return kept[bytes]
  end
end

---@param cue dio.Cue|table A sound, or any table whose list part is of files.
---@return string bytes
function looks.pack_cue(cue)
  local look = type(cue) == "table" and cue or { cue }
  return codec.encode(flatten(look, in_cue, 1), "a sound", MOST_BYTES)
end

looks.unpack_cue = unpacker(in_cue)

---@type table<dio.Effect, string>
local packed_effects = setmetatable({}, { __mode = "k" })

---@param effect dio.Effect One that has been checked. Like the core, this reads it once.
---@return string bytes
function looks.pack_effect(effect)
  if not packed_effects[effect] then
    packed_effects[effect] = codec.encode(flatten(effect, in_effect, 1), "an effect", MOST_BYTES)
  end
  return packed_effects[effect]
end

looks.unpack_effect = unpacker(in_effect)

return looks
