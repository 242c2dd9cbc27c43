-- What `require "diorama"` gives a game. Nothing else in the framework is within its reach.
local Signal = require "diorama.time.signal"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local control_names = require "diorama.input.names"
local core = require "diorama.core"
local finding = require "diorama.levels.finding"
local generator = require "diorama.generator.generator"
local measuring = require "diorama.text.measuring"
local mods = require "diorama.mods.mods"
local music = require "diorama.sound.music"
local references = require "diorama.levels.references"
local registry = require "diorama.foundation.registry"
local tasks = require "diorama.time.tasks"
local volumes = require "diorama.sound.volumes"

---What `require "diorama"` gives.
---@class diorama
local dio = {
  Actor = require "diorama.actors.actor",
  Brain = require "diorama.players.brain",
  Component = require "diorama.actors.component",
  Controller = require "diorama.players.controller",
  Emitter = require "diorama.particles.emitter",
  GameInstance = require "diorama.world.game_instance",
  GameMode = require "diorama.match.game_mode",
  GameSession = require "diorama.match.game_session",
  GameState = require "diorama.match.game_state",
  Hud = require "diorama.players.hud",
  LevelScript = require "diorama.world.level_script",
  Light = require "diorama.actors.light",
  Mover = require "diorama.actors.mover",
  Pawn = require "diorama.players.pawn",
  PlayerStart = require "diorama.match.player_start",
  PlayerState = require "diorama.match.player_state",
  SceneComponent = require "diorama.actors.scene_component",
  Sound = require "diorama.sound.sound",
  Sprite = require "diorama.actors.sprite",
  Text = require "diorama.text.text",
  World = require "diorama.world.world",
  ui = require "diorama.ui.ui",
}

dio.measure_text = measuring.measure_text
dio.measure_image = measuring.measure_image
dio.caret_position = measuring.caret_position
dio.caret_at = measuring.caret_at
dio.caret_step = measuring.caret_step

---The class of a name: `actors/zombie.lua` is "zombie".
---@param name dio.Class
---@return any
function dio.class(name)
  return registry.resolve(name)
end

---The names of a class and of all that extend it. It runs every class file, so call it from a hook.
---@param base dio.Class
---@return string[] names Sorted.
function dio.list_classes(base)
  return registry.list(base)
end

---@return string[] names Of all that is in levels/, as a URL takes them. Sorted.
function dio.list_levels()
  return finding.list()
end

---@return dio.ModInfo[] mods Those that are loaded, in load order, and then the rest by name.
function dio.list_mods()
  return mods.list()
end

---The choice is kept, and takes effect when the game next starts.
---@param name string
---@param enabled boolean
function dio.set_mod_enabled(name, enabled)
  mods.set_enabled(name, enabled)
end

---Ends the run after this tick.
---@param status? integer From 0 to 255.
function dio.quit(status)
  core.quit(status)
end

---Keeps plain data in the user's data folder. If that cannot be done, the slot is as it was.
---@param slot string|integer
---@param value any
---@return true? saved
---@return string? message
function dio.save(slot, value)
  return core.save("saves", slot, value)
end

---@param slot string|integer
---@return any value Nil for a slot that was never saved.
---@return string? message Why a slot that was saved cannot be read.
function dio.load(slot)
  return core.load("saves", slot)
end

---@return string[] slots Sorted.
function dio.list_saves()
  return core.list_saves("saves")
end

---@param slot string|integer
---@return true? deleted Also if there was none.
---@return string? message
function dio.delete_save(slot)
  return core.delete_save("saves", slot)
end

---In a task: sleeps. With 0, until timers next run.
---@param seconds number
function dio.wait(seconds)
  tasks.wait(seconds)
end

---In a task: sleeps until a condition holds, asking now and then once a tick.
---@param condition fun(): any
function dio.wait_until(condition)
  tasks.wait_until(condition)
end

---A file's path, or a table of paths to pick from, with options.
---@alias dio.Cue string|dio.CueTable

---Files to pick from, and how to play them.
---@class dio.CueTable
---@field [integer] string
---@field volume? number
---@field pitch? number 2 is an octave up, and twice as fast.
---@field vary? number The share by which each play's pitch may be off, up to 0.5.
---@field group? string By default, "effects".
---@field range? number The pixels at which it is silent. By default, the camera's diagonal.
---@field copies? integer How many of one file may sound at once. By default, 4.

---Plays a sound that is no part of the world, such as a menu's: in a pause, and across travel.
---@param sound dio.Cue
---@param volume? number Multiplies the sound's own.
---@param pitch? number Likewise.
function dio.play_sound(sound, volume, pitch)
  core.play_game_sound(sound, volume, pitch)
end

---Decodes a sound now, rather than when it is first played.
---@param sound dio.Cue
---@return number seconds Of its longest file.
function dio.load_sound(sound)
  return core.load_sound(sound)
end

---Streams a file in place of the music that is playing. If that is this file, it goes on.
---@param path string
---@param options? dio.MusicOptions
function dio.play_music(path, options)
  music.play(path, options)
end

---@param fade? number In seconds.
function dio.stop_music(fade)
  music.stop(fade or 0)
end

---@param group string "master", "music", "effects" or a name of the game's own.
---@return number
function dio.volume(group)
  return volumes.get(group)
end

---@param group string
---@param volume number From 0 to 1.
function dio.set_volume(group, volume)
  volumes.set(group, volume)
end

---What to call a control in front of a player: "Left Shift", "Right Click", "LT".
---@param control dio.Control
---@return string
function dio.control_name(control)
  return control_names.of(control)
end

---A new signal, for others to `connect` to.
---@return dio.Signal
function dio.signal()
  return class.instantiate(Signal)
end

---In a level's object: stands for the actor that the object with this `id` becomes.
---@param id string|number
---@return any
function dio.ref(id)
  return references.make(id)
end

---A file of GLSL with its own values, which are its fields: one for each uniform.
---@class dio.Shader
---@field [string] any

---A new shader, for a Sprite, a Camera or the World.
---@param path string
---@param values? table<string, any> The rest start at zero.
---@return dio.Shader
function dio.shader(path, values)
  local shader = core.shader(path)
  for name, value in pairs(check.type(values or {}, "the values", "table")) do
    shader[name] = value
  end
  return shader
end

---A level whose map is made from weighted tiles and a seed.
---@param recipe dio.Recipe
---@return dio.LevelFile
function dio.generate(recipe)
  return generator.generate(recipe)
end

return setmetatable(dio, {
  __index = function(_, name) check.unknown(name, "name in diorama:", dio) end,
  __metatable = false,
})
