-- The one piece of music that is playing.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local happenings = require "diorama.world.happenings"

local music = {}

---For `dio.play_music`.
---@class dio.MusicOptions
---@field fade? number Seconds over which it comes in, and the last piece goes out. By default, 0.
---@field volume? number
---@field loop? boolean By default, true.
---@field loop_start? number The seconds of introduction, which a loop does not go back to.
---@field group? string By default, "music".

local DEFAULTS = { fade = 0, volume = 1, loop = true, loop_start = 0, group = "music" }

---@param given table
---@param name string
---@return any
local function option(given, name)
  local value = given[name]
  if value == nil then
    return DEFAULTS[name]
  end
  return value
end

---@param path string
---@param options? dio.MusicOptions
function music.play(path, options)
  local given = check.options(options == nil and DEFAULTS or options, "music option", DEFAULTS)
  core.play_music(path, option(given, "group"), option(given, "volume"), option(given, "fade"), option(given, "loop"),
    option(given, "loop_start"))
  happenings.tell("music", nil, happenings.witness and { path, options = options }) -- No garbage in a game alone.
end

---@param fade number
function music.stop(fade)
  core.stop_music(fade)
  happenings.tell("silence", nil, nil, nil, nil, nil, fade)
end

return music
