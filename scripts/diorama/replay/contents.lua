-- Which game and mods a recording was made with. A replay loads the same mods, from among those that it finds by
-- itself, and says what differs.
local core = require "diorama.core"
local tape = require "diorama.foundation.tape"

local contents = {}

local MOST_MODS = 256

---@class dio.RecordedMod
---@field name string
---@field version string?
---@field files integer Their hash.
---@field forced boolean

---@param format string
---@param ... string
local function warn(format, ...)
  core.log("diorama: warning: " .. format:format(...))
end

---@param mod dio.Mod|dio.RecordedMod
---@return string
local function describe(mod)
  return core.quote(('"%s"%s'):format(mod.name, type(mod.version) == "string" and " " .. mod.version or ""))
end

---@param all dio.Mod[]
---@param strict boolean
---@return integer game
---@return dio.RecordedMod[] wanted
---@return boolean strict
local function survey(all, strict)
  local wanted = {}
  for _, mod in ipairs(all) do
    if mod.is_wanted and (not mod.fault or strict or mod.is_asked_for) then
      table.insert(wanted, {
        name = mod.name, version = mod.version, files = core.hash_files(mod.number), forced = mod.is_asked_for,
      })
    end
  end
  return core.hash_files(0), wanted, strict
end

---Of two with its name, the one with the same files.
---@param recorded dio.RecordedMod
---@param all dio.Mod[]
---@param taken table<dio.Mod, boolean>
---@return dio.Mod?
---@return boolean is_same
local function find(recorded, all, taken)
  local key, namesake = recorded.name:lower(), nil
  for _, mod in ipairs(all) do
    if mod.key == key and not taken[mod] then
      if core.hash_files(mod.number) == recorded.files then
        return mod, true
      end
      namesake = namesake or mod
    end
  end
  return namesake, false
end

---@param wanted any
---@return boolean
local function makes_sense(wanted)
  if type(wanted) ~= "table" then
    return false
  end
  for i, recorded in ipairs(wanted) do
    if i > MOST_MODS or type(recorded) ~= "table" or type(recorded.name) ~= "string" then
      return false
    end
  end
  return true
end

---@param all dio.Mod[]
---@param game any
---@param wanted dio.RecordedMod[]
local function follow(all, game, wanted)
  if not makes_sense(wanted) then
    error("the recording's list of mods makes no sense", 0)
  elseif game ~= core.hash_files(0) then
    warn("this game's files are not the ones that were recorded")
  end
  local taken = {}
  for _, recorded in ipairs(wanted) do
    local mod, is_same = find(recorded, all, taken)
    if not mod then
      warn("the recording has the mod %s, which is not installed; give it with --mod", describe(recorded))
    else
      taken[mod], mod.is_asked_for = true, recorded.forced == true
      if not is_same then
        warn("the mod %s is not the %s that was recorded", describe(mod), describe(recorded))
      end
    end
  end
  for _, mod in ipairs(all) do
    mod.is_wanted = taken[mod] or mod.is_asked_for
    if mod.is_wanted and not taken[mod] then
      warn("the mod %s is not in the recording", describe(mod))
    end
  end
end

---Records which mods are wanted, or makes it those that were.
---@param all dio.Mod[]
---@param strict boolean Whether a mod that cannot be loaded is an error.
---@return boolean strict As it was in the recording.
function contents.agree(all, strict)
  local game, wanted, was_strict = tape.ask("contents", survey, all, strict)
  if tape.mode == "replaying" then
    core.off_tape(follow, all, game, wanted)
  end
  return was_strict == true
end

return contents
