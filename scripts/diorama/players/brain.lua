local Actor = require "diorama.actors.actor"
local brains = require "diorama.players.brains"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local hooks = require "diorama.foundation.hooks"
local stages = require "diorama.foundation.stages"
local ticking = require "diorama.time.ticking"

---The mind of one or more actors. It decides for them in `think`, and orders them in `arrange`.
---@class dio.Brain : dio.Actor
---@field parts table<any, any> Its actors by slot. One that is destroyed drops out.
---@field id string|number|nil What `world:brain` knows it by.
---@field controller dio.Controller? The one that it drives. It writes to `controller.input`.
local Brain

---@param self dio.Brain
local function enrol(self)
  if stages.has_begun(self) and not hooks.is_empty[self.think] then
    ticking.enrol(self, "think")
  end
  if stages.has_begun(self) and not hooks.is_empty[self.arrange] then
    ticking.enrol(self, "arrange")
  end
end

Brain = class.define("Brain", Actor, {
  hooks = { "think", "arrange" },
  reserved = { "parts" },
  watched = { think = enrol, arrange = enrol },
  make = function(self) self.parts = {} end,
  begin = enrol,
  begins_for = { "think", "arrange" },
  ended = brains.let_go,
  release = brains.release,
})

---Hook: once a tick, after the controllers and before every other actor.
---@param dt number
function Brain:think(dt) end

---Hook: once before every frame, on each machine that draws. Sort keys are reserved here. It may
---change how things look, and nothing else.
---@param scene dio.Scene
function Brain:arrange(scene) end

hooks.mark_empty(Brain.think, Brain.arrange)

---@param slot string|number
---@param actor dio.Actor? Nil empties the slot.
function Brain:set_part(slot, actor)
  stages.require_changeable(self, "set_part")
  check.key(slot, "a slot")
  if actor ~= nil then
    if not class.is(actor, Actor) then
      check.refuse(actor, "a part", "an actor")
    end
    stages.require_valid(actor)
  end
  brains.set_part(self, slot, actor)
end

---Works a pawn through the same input that a player does. Given a pawn, it possesses that with a
---controller of its own. Given a controller, it takes the player's place until it lets go.
---@param target dio.Pawn|dio.Controller|nil Nil lets go.
function Brain:drive(target)
  stages.require_changeable(self, "drive")
  if target == nil then
    return brains.let_go(self, "destroyed")
  elseif not class.is(target, class.built_in.Pawn) and not class.is(target, class.built_in.Controller) then
    check.refuse(target, "what a brain drives", "a Pawn or a Controller")
  end
  stages.require_valid(target)
  brains.drive(self, target)
end

return Brain
