local Component = require "diorama.actors.component"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local stages = require "diorama.foundation.stages"

---A component with a place within its actor. Others can be attached to it, and so can actors.
---@class dio.SceneComponent : dio.Component
---@field x number Like the rest of these, relative to what it is attached to: at first, its owner.
---@field y number
---@field z number
---@field rotation number
---@field scale number
---@field scale_x number
---@field scale_y number
local SceneComponent = class.define("SceneComponent", Component, {
  fields = core.scene_component_fields,
  make = core.make_scene_component,
})

---Returns `x, y, z` in the world.
SceneComponent.world_position = core.component_position

---Returns `x, y, width, height` around the visible sprites at and below it, or nil with none.
SceneComponent.screen_bounds = core.bounds

---Nests it under its owner, or under another of its owner's scene components. When that ends, it
---passes to that one's parent and stays where it is.
---@param parent dio.Actor|dio.SceneComponent
---@param keep? dio.Keep By default, "world".
function SceneComponent:attach_to(parent, keep)
  class.check_self(self, SceneComponent)
  stages.require_valid(parent)
  local owner = class.is(parent, Component) and parent.owner or parent
  if owner ~= self.owner then
    check.fail("a component stays within its own actor, and %s is not part of that", core.describe(parent))
  end
  core.attach(self, parent, keep or "world")
end

---What it is nested under: at first, its owner.
---@return dio.Actor|dio.SceneComponent
function SceneComponent:attached_to()
  return core.parent(self)
end

return SceneComponent
