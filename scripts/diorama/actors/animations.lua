-- Animations that a game defines, and the hooks by which an actor hears of its sprites' animations.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local puppets = require "diorama.actors.puppets"
local stages = require "diorama.foundation.stages"

local is_empty = hooks.is_empty

local animations = {}

---With no `frames`, it amends the sheet's animation of the same name.
---@class dio.Animation
---@field frames? (integer|string)[]
---@field rate? number Frames a second. By default each frame lasts as its sheet says, or 0.1 seconds.
---@field loop? boolean By default it loops, unless the sheet's does not.
---@field events? table<integer, string> By place in the animation, from 1.

local FIELDS = { frames = true, rate = true, loop = true, events = true }
local MOST_FRAMES = 65536

---@param events any
---@param what string
---@return (string|false)[]
local function list_events(events, what)
  local list = {}
  for place, event in pairs(check.type(events, what, "table")) do
    if math.type(place) ~= "integer" or place < 1 or place > MOST_FRAMES or type(event) ~= "string" then
      check.fail('%s must be names by their place in it, from 1, as in { [3] = "bite" }; got [%s] = %s', what,
        core.describe(place), core.describe(event))
    end
    for earlier = #list + 1, place - 1 do
      list[earlier] = false
    end
    list[place] = event
  end
  return list
end

---@param name any
---@param animation any
---@return table
local function read_routine(name, animation)
  local what = ('animation "%s"'):format(check.type(name, "an animation's name", "string"))
  check.options(check.type(animation, what, "table"), "animation field", FIELDS)
  local frames, rate, loop, events = animation.frames, animation.rate, animation.loop, animation.events
  if frames ~= nil and (type(frames) ~= "table" or #frames == 0) then
    check.refuse(frames, "the frames of " .. what, "a list such as { 0, 1, 2 }")
  end
  if loop ~= nil then
    check.type(loop, "the loop of " .. what, "boolean")
  end
  return {
    name = name,
    frames = frames,
    loop = loop,
    rate = rate ~= nil and check.number(rate, "the rate of " .. what, 0.001, 1000) or nil,
    events = events ~= nil and list_events(events, "the events of " .. what) or nil,
  }
end

---@type table<table, userdata>, table<dio.Sprite, table?>
local repertoires, given = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

---@param defined any
---@return userdata
local function repertoire_of(defined)
  if not repertoires[defined] then
    local routines = {}
    for name, animation in pairs(check.type(defined, "animations", "table")) do
      routines[#routines + 1] = read_routine(name, animation)
    end
    repertoires[defined] = core.make_repertoire(routines)
  end
  return repertoires[defined]
end

---Has these tables read again when they are next given to a sprite.
---@param changed table<table, true>
function animations.forget(changed)
  for defined in core.unordered, changed do
    repertoires[defined] = nil
  end
end

---@type dio.LiveField
animations.field = {
  name = "animations",
  get = function(self) return given[self] end,
  set = function(self, defined)
    core.set_repertoire(self, defined ~= nil and repertoire_of(defined) or nil)
    given[self] = defined
  end,
}

---By the number that the core gives its news.
---@type table<integer, dio.Sprite>
local heard = setmetatable({}, { __mode = "v" })

---Has the core report on a sprite, if its actor has a hook to hear it.
---@param sprite dio.Sprite
function animations.listen_to(sprite)
  local actor = sprite.owner
  if not (is_empty[actor.on_animation_event] and is_empty[actor.on_animation_loop]
      and is_empty[actor.on_animation_end]) then
    heard[core.listen_to_sprite(sprite)] = sprite
  end
end

---For an actor that is given a hook after its sprites have begun.
---@param actor dio.Actor
function animations.listen(actor)
  for component in core.next_component, actor do
    if class.is(component, class.built_in.Sprite) and stages.has_begun(component) then
      animations.listen_to(component --[[@as dio.Sprite]])
    end
  end
end

function animations.announce()
  for hook, name, number in core.next_animation_news do
    local sprite = heard[number]
    current.acting = sprite.owner
    if not puppets[sprite.owner] then
      hooks.call(sprite.owner, hook, name, sprite)
    end
  end
  current.acting = nil
end

return animations
