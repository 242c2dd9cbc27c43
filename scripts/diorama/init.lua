-- What `require "diorama"` gives a game. Nothing else in the framework is within its reach.
local Signal = require "diorama.time.signal"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local generator = require "diorama.generator.generator"
local measuring = require "diorama.text.measuring"
local references = require "diorama.levels.references"
local registry = require "diorama.foundation.registry"
local tasks = require "diorama.time.tasks"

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
  Sprite = require "diorama.actors.sprite",
  Text = require "diorama.text.text",
  World = require "diorama.world.world",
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
