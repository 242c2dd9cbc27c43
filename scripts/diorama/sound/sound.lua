local SceneComponent = require "diorama.actors.scene_component"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local happenings = require "diorama.world.happenings"
local stages = require "diorama.foundation.stages"

---A sound on an actor, which plays from when it has a `file` and ends with the actor. Its fields are
---live. Making it inactive fades it out, and making it active starts it again.
---@class dio.Sound : dio.SceneComponent
---@field file string? WAV, Ogg Vorbis or MP3.
---@field volume number
---@field pitch number 2 is an octave up, and twice as fast.
---@field loop boolean By default, true.
---@field fade number Seconds, both in and out.
---@field positional boolean False makes it the same everywhere.
---@field range number? The pixels at which it is silent. By default, the camera's diagonal.
---@field group string Whose volume it follows.
---@field copies integer How many of its file may sound at once.
local Sound

local NAMES = { "volume", "pitch", "loop", "fade", "positional", "range", "group", "copies", "file" }
local DEFAULTS = { volume = 1, pitch = 1, loop = true, fade = 0, positional = true, group = "effects", copies = 4 }

---Each one's fields, whether it is `active`, and its `sounder`.
---@type table<dio.Sound, table?>
local states = {}

---@param self dio.Sound
---@return table
local function state_of(self)
  if not states[self] then
    stages.require_valid(self)
    class.check_self(self, Sound)
  end
  return states[self] --[[@as table]]
end

---@param self dio.Sound
---@param name string
---@param value any
local function change(self, name, value)
  local state = state_of(self)
  local before = state[name]
  if value == nil then
    value = DEFAULTS[name]
  end
  state[name] = value
  local accepted, message = pcall(core.set_sounder, state.sounder, self, state, state.file, state.fade, state.loop,
    state.positional, state.active)
  if not accepted then
    state[name] = before
    error(message, 0)
  end
end

---@type dio.LiveField[]
local fields = {}
for position, name in ipairs(NAMES) do
  fields[position] = {
    name = name,
    get = function(self) return state_of(self)[name] end,
    set = function(self, value) change(self, name, value) end,
  }
end

Sound = class.define("Sound", SceneComponent, {
  fields = fields,
  catches_typos = true,
  make = function(self)
    local state = { sounder = core.make_sounder(), active = true }
    for name, value in core.unordered, DEFAULTS do
      state[name] = value
    end
    states[self] = state
  end,
  activate = function(self, active) change(self, "active", active) end,
  release = function(self)
    if states[self] then
      core.remove_sounder(states[self].sounder)
      states[self] = nil
    end
  end,
})

---Plays it from its beginning.
function Sound:restart()
  stages.require_changeable(self, "restart")
  core.restart_sounder(state_of(self).sounder)
  happenings.tell("restart", self)
end

return Sound
