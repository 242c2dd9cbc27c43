local SceneComponent = require "diorama.actors.scene_component"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local effects = require "diorama.particles.effects"
local happenings = require "diorama.world.happenings"

---@type table<dio.Emitter, dio.Effect?>
local effect_of = {}

---@type dio.LiveField
local EFFECT = {
  name = "effect",
  get = function(self) return effect_of[self] end,
  set = function(self, effect)
    core.set_effect(self, effect ~= nil and effects.of(effect) or nil)
    effect_of[self] = effect
  end,
}

---Makes particles, evenly along the way that it moves. They outlive it. Its rotation in the world
---adds to their direction.
---@class dio.Emitter : dio.SceneComponent
---@field effect dio.Effect?
---@field rate number Bursts a second, each of the effect's `count`. By default, 10.
local Emitter = class.define("Emitter", SceneComponent, {
  fields = { EFFECT, table.unpack(core.emitter_fields) },
  catches_typos = true,
  make = core.make_emitter,
  activate = core.activate_emitter,
  release = function(self)
    effect_of[self] = nil
    core.remove_emitter(self)
  end,
})

---Makes one burst now, of this many particles or else of the effect's `count`.
---@param count? integer
function Emitter:burst(count)
  core.burst_emitter(self, count)
  happenings.tell("emit", self, nil, nil, nil, nil, count)
end

return Emitter
