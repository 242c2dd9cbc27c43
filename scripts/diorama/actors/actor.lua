local Entity = require "diorama.actors.entity"
local animations = require "diorama.actors.animations"
local census = require "diorama.actors.census"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local commands = require "diorama.players.commands"
local core = require "diorama.core"
local events = require "diorama.players.events"
local happenings = require "diorama.world.happenings"
local hooks = require "diorama.foundation.hooks"
local lifetime = require "diorama.actors.lifetime"
local overlaps = require "diorama.motion.overlaps"
local ownership = require "diorama.actors.ownership"
local puppets = require "diorama.actors.puppets"
local registry = require "diorama.foundation.registry"
local stages = require "diorama.foundation.stages"
local tags = require "diorama.actors.tags"
local ties = require "diorama.time.ties"
local timers = require "diorama.time.timers"

local moulds, is_actor, add_component = class.moulds, core.is_actor, lifetime.add

---"world" stays where it is. "relative" keeps its numbers, which then count from the new parent.
---@alias dio.Keep "world"|"relative"

---@type table<dio.Actor, { timer: dio.Handle, ends: number }>
local life_spans = {}

---@param actor dio.Actor
local function expire(actor)
  if puppets[actor] == nil then
    lifetime.finish(actor, "destroyed")
  end
end

---@type dio.LiveField
local LIFE_SPAN = {
  name = "life_span",
  check = check.rule(check.number, 0),
  get = function(self)
    return life_spans[self] and life_spans[self].ends - timers.clock_of(self).now
  end,
  set = function(self, seconds)
    stages.require_changeable(self, "setting life_span")
    seconds = seconds ~= nil and check.number(seconds, "life_span", 0)
    ties.cut(life_spans[self] and life_spans[self].timer)
    life_spans[self] = seconds
        and { timer = timers.after(self, seconds, expire), ends = timers.clock_of(self).now + seconds }
      or nil
  end,
}

for _, field in ipairs(core.actor_fields) do
  local is_switch = field.name == "visible" or field.name == "collides"
  field.check = is_switch and check.rule(check.type, "boolean") or check.number
end

---A thing in the world. What it looks like and how it moves come from its components.
---@class dio.Actor : dio.Entity
---@field world dio.World
---@field x number Rightwards.
---@field y number Down the screen, towards the viewer.
---@field z number Height. It is drawn at `(x, y - z)`.
---@field rotation number Radians, clockwise on the screen.
---@field scale number Sets both `scale_x` and `scale_y`.
---@field scale_x number
---@field scale_y number
---@field visible boolean
---@field collides boolean False lets it through everything, even the world's bounds.
---@field life_span number? Seconds until it is destroyed.
---@field owner any The actor that answers for it, as a gun does for its bullets.
---@field tags string[]?
---@field always_relevant boolean? Clients hear of its changes however far away it is.
---@field commands table<string, dio.Signature>? What a player may ask of it, with the types of the arguments.
local Actor = class.define("Actor", Entity, {
  fields = { LIFE_SPAN, ownership.field, table.unpack(core.actor_fields) },
  hooks = {
    "on_arrive", "on_no_path", "on_hit", "on_overlap", "on_overlap_end",
    "on_animation_event", "on_animation_loop", "on_animation_end",
  },
  reserved = { "world" },
  watched = {
    on_hit = overlaps.listen, on_overlap = overlaps.listen, on_overlap_end = overlaps.listen,
    on_animation_event = animations.listen, on_animation_loop = animations.listen, on_animation_end = animations.listen,
  },
  make = core.make_actor,
  ended = overlaps.part,
  leave = function(self)
    core.withdraw(self)
    census.remove(self)
    ownership.leave(self)
  end,
  release = function(self) life_spans[self] = nil end,
})

---Hook: its mover has run into something, or another has run into it.
---@param _hit dio.Hit
function Actor:on_hit(_hit) end

---Hook: one of its movers has begun to overlap one of the other's, if only for part of a tick.
---@param _other any
function Actor:on_overlap(_other) end

---Hook: once for each `on_overlap`; at the latest, when either of the two ends.
---@param _other any
function Actor:on_overlap_end(_other) end

---Hook: its mover has reached the place that it was told to `go_to`.
function Actor:on_arrive() end

---Hook: its mover has given up a `go_to` or a `chase`.
---@param _message string
function Actor:on_no_path(_message) end

---Hook: the animation of one of its sprites has reached a named moment.
---@param _name string
---@param _sprite dio.Sprite
function Actor:on_animation_event(_name, _sprite) end

---Hook: one that loops has come round to its first frame.
---@param _animation string
---@param _sprite dio.Sprite
function Actor:on_animation_loop(_animation, _sprite) end

---Hook: one that does not loop has shown its last frame for its whole time.
---@param _animation string
---@param _sprite dio.Sprite
function Actor:on_animation_end(_animation, _sprite) end

hooks.mark_empty(Actor.on_animation_event, Actor.on_animation_loop, Actor.on_animation_end)
hooks.mark_empty(Actor.on_hit, Actor.on_overlap, Actor.on_overlap_end, Actor.on_arrive, Actor.on_no_path)

---Returns `x, y, z`.
Actor.position = core.position

---Moves it. With no `z` it keeps its height.
Actor.set_position = core.set_position

---Like `set_position`, but it is not drawn on its way there.
Actor.teleport = core.teleport

---In a brain's `arrange`: this frame, draws it over whatever is `always_behind` the key.
Actor.always_in_front_of = core.actor_in_front_of

---In a brain's `arrange`: this frame, draws it under whatever is `always_in_front_of` the key.
Actor.always_behind = core.actor_behind

---Returns `x, y, width, height` around its visible sprites as they are drawn, or nil with none.
Actor.screen_bounds = core.bounds

---Plays a sound that follows it, and finishes even if it is destroyed.
---@param sound dio.Cue
---@param volume? number Multiplies the sound's own.
---@param pitch? number Likewise.
function Actor:play_sound(sound, volume, pitch)
  core.play_actor_sound(self, sound, volume, pitch)
  local x, y, z = core.position(self)
  happenings.tell("sound", self, sound, x, y, z, volume, pitch)
end

---Has the server call `command_NAME(controller, ...)`, for the controller that owns this actor. The name must be in
---`commands`. A controller offers it to itself, its pawn, the mode and the instance, until one does not return false.
---@param name string
---@param ... any Plain data and actors.
---@return true? sent
---@return string? message No controller on this machine owns it.
function Actor:send_command(name, ...)
  stages.require_changeable(self, "a command")
  class.check_self(self, Actor)
  return commands.send(self, name, ...)
end

---On the server: calls `event_NAME(...)` on each machine that has a player, or for a controller, on its player's.
---@param name string
---@param ... any Plain data and actors.
function Actor:send_event(name, ...)
  stages.require_changeable(self, "an event")
  class.check_self(self, Actor)
  events.send(self, nil, name, ...)
end

---Like `send_event`, on one player's machine.
---@param controller dio.Controller
---@param name string
---@param ... any
function Actor:send_event_to(controller, name, ...)
  stages.require_changeable(self, "an event")
  class.check_self(self, Actor)
  if not class.is(controller, class.built_in.Controller) then
    check.refuse(controller, "whom an event is sent to", "a Controller")
  end
  events.send(self, controller, name, ...)
end

---Makes a component, sets its fields, and runs its `init`.
---@generic T
---@param component_class T|string
---@param fields? table
---@return T
function Actor:add(component_class, fields)
  local mould = moulds[component_class]
  if not (mould and mould.extends.Component and is_actor(self)) then
    stages.require_changeable(self, "adding a component")
    class.check_self(self, Actor)
    mould = class.mould(registry.resolve(component_class, "Component", "what is added"))
  end
  return add_component(self, mould, fields)
end

---Its components of a class, in the order they were added.
---@generic T
---@param component_class T|string
---@return T[]
function Actor:find_components(component_class)
  class.check_self(self, Actor)
  local of, found = registry.resolve(component_class, "Component"), {}
  for component in core.next_component, self do
    found[#found + 1] = stages.is_valid(component) and class.is(component, of) and component or nil
  end
  return found
end

---Follows an actor or a scene component from now on, and comes loose when that ends.
---@param parent dio.Actor|dio.SceneComponent
---@param keep? dio.Keep By default, "world".
function Actor:attach_to(parent, keep)
  stages.require_valid(parent)
  core.attach(self, parent, keep or "world")
end

---@param keep? dio.Keep By default, "world".
function Actor:detach(keep)
  core.attach(self, nil, keep or "world")
end

---What it follows, if anything.
---@return dio.Actor|dio.SceneComponent|nil
function Actor:attached_to()
  return core.parent(self)
end

---@param set table<dio.Actor, true>
---@return dio.Actor[]
local function in_spawn_order(set)
  local list = {}
  for actor in pairs(set) do
    list[#list + 1] = stages.is_valid(actor) and actor or nil
  end
  return list
end

---The actors that are attached to it or to its components, in spawn order.
---@return dio.Actor[]
function Actor:attached_actors()
  return in_spawn_order(core.attached_actors(self))
end

---Its children: the actors whose `owner` it is, in spawn order.
---@return dio.Actor[]
function Actor:owned_actors()
  class.check_self(self, Actor)
  return in_spawn_order(ownership.children(self))
end

---Whether it is among its `tags`.
---@param tag string
---@return boolean
function Actor:has_tag(tag)
  class.check_self(self, Actor)
  return tags.has(self, tag)
end

---`world:find` can then ask for it.
---@param tag string
function Actor:add_tag(tag)
  stages.require_changeable(self, "add_tag")
  tags.set(self, tag, true)
end

---Does nothing if it has no such tag.
---@param tag string
function Actor:remove_tag(tag)
  stages.require_changeable(self, "remove_tag")
  tags.set(self, tag, false)
end

return Actor
