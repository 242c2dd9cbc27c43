local Level = require "diorama.world.level"
local Object = require "diorama.foundation.object"
local brains = require "diorama.players.brains"
local census = require "diorama.actors.census"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local descriptions = require "diorama.world.descriptions"
local effects = require "diorama.particles.effects"
local happenings = require "diorama.world.happenings"
local hooks = require "diorama.foundation.hooks"
local levels = require "diorama.world.levels"
local long_work = require "diorama.foundation.long_work"
local lifetime = require "diorama.actors.lifetime"
local paths = require "diorama.paths.paths"
local queries = require "diorama.motion.queries"
local registry = require "diorama.foundation.registry"
local tags = require "diorama.actors.tags"
local url = require "diorama.foundation.url"

---@param self any
local function require_current(self)
  if self ~= current.world or self == nil then
    check.fail(class.is(self, class.built_in.World) and "this world ended when the game travelled; use instance.world"
      or "call a world's method with a colon, as in world:spawn(...)")
  end
end

---@param name string
---@param validate fun(value: any, what: string): any
---@param is_a_look? boolean It may be set while a frame is drawn.
---@return dio.LiveField
local function current_field(name, validate, is_a_look)
  return {
    name = name,
    get = function() return current[name] end,
    set = function(self, value)
      require_current(self)
      if not is_a_look then
        core.require_simulation("setting " .. name)
      end
      current[name] = validate(value, name)
    end,
  }
end

---@param name string
---@param get fun(): any
---@param set fun(value: any)
---@param position? integer Among what `get` returns.
---@return dio.LiveField
local function core_field(name, get, set, position)
  return {
    name = name,
    get = function() return (select(position or 1, get())) end,
    set = function(self, value)
      require_current(self)
      set(value)
    end,
  }
end

---One level in play, with all of its actors. Travel replaces it.
---@class dio.World : dio.Object
---@field time number Seconds of play, which stop in a pause and follow the time scale.
---@field paused boolean From the next tick: stops movers, animation, timers and most ticks.
---@field time_scale number Multiplies `dt`.
---@field gravity number Pixels a second, each second. By default, 900.
---@field side_view boolean Gravity is along y, a footprint is the whole body, and z is ignored.
---@field ambient dio.Color The light that is everywhere. By default, white.
---@field shader dio.Shader|string|nil Redraws the whole view, after any camera's own. It is not sent to clients.
---@field shader_covers_hud boolean Whether `shader` redraws the HUDs too.
---@field url string The one that led here, so travelling to it starts again.
---@field is_server boolean True when playing alone, too.
---@field mode any The GameMode. Nil on a client.
---@field state any The GameState.
---@field instance any The GameInstance, the one object that outlives travel.
---@field level dio.Level The persistent one.
---@field camera dio.Camera The first local player's.
local World = class.define("World", Object, {
  fields = {
    current_field("paused", check.rule(check.type, "boolean")),
    current_field("time_scale", check.rule(check.number, 0, 100)),
    current_field("shader", core.to_shader, true),
    current_field("shader_covers_hud", check.rule(check.type, "boolean"), true),
    core_field("gravity", core.physics, core.set_gravity, 1),
    core_field("side_view", core.physics, core.set_side_view, 2),
    core_field("ambient", core.ambient, core.set_ambient),
  },
})

local OFFSET = { x = 0, y = 0, z = 0 }

---Makes an actor, sets its fields, and runs `init`; and once the level has begun, `begin_play`.
---@generic T
---@param actor_class T|string
---@param fields? table
---@return T
function World:spawn(actor_class, fields)
  require_current(self)
  return lifetime.spawn(registry.resolve(actor_class, "Actor", "what is spawned"), fields)
end

---A new list of the actors of a class or its subclasses, in spawn order.
---@generic T
---@param actor_class T|string
---@param tag? string Only those that have this.
---@return T[]
function World:find(actor_class, tag)
  require_current(self)
  local all = census.find(registry.resolve(actor_class, "Actor"))
  if tag == nil then
    return all
  end
  local tagged = {}
  for _, actor in ipairs(all) do
    tagged[#tagged + 1] = tags.has(actor, tag) and actor or nil
  end
  return tagged
end

---The brain of this class and id, which is added if there is none. With no id, always a new one.
---@generic T
---@param brain_class T|string
---@param id? string|number
---@return T
function World:brain(brain_class, id)
  require_current(self)
  check.key(id == nil and "" or id, "a brain's id")
  local of = registry.resolve(brain_class, "Brain", "a brain")
  return brains.find(of, id) or lifetime.spawn(of, nil, function(brain) brains.register(brain, id) end)
end

---Like `brain`, but never adds one.
---@generic T
---@param brain_class T|string
---@param id string|number
---@return T?
function World:find_brain(brain_class, id)
  require_current(self)
  return brains.find(registry.resolve(brain_class, "Brain", "a brain"), id)
end

---Movers stay inside these, and so does a camera that follows. Otherwise they are the level's size.
---@param x number
---@param y number
---@param width number
---@param height number
function World:set_bounds(x, y, width, height)
  require_current(self)
  core.set_bounds(x, y, width, height)
end

---@return number? x Nil if the world is unbounded.
---@return number y
---@return number width
---@return number height
function World:bounds()
  require_current(self)
  return core.world_bounds()
end

---The height of the highest floor at or below a point. The ground is a floor at 0.
---@param x number
---@param y number
---@param z number
---@return number
function World:floor_below(x, y, z)
  require_current(self)
  return core.floor_below(x, y, z)
end

---For `world:flash_light`.
---@class dio.FlashOptions
---@field color? dio.Color
---@field radius? number By default, 64.
---@field intensity? number
---@field seconds? number By default, 0.1.

local FLASH_OPTIONS = { color = true, radius = true, intensity = true, seconds = true }

---A light that needs no actor, and fades out.
---@param x number
---@param y number
---@param z? number
---@param options? dio.FlashOptions
function World:flash_light(x, y, z, options)
  require_current(self)
  core.flash_light(x, y, z, options and check.options(options, "option", FLASH_OPTIONS))
  happenings.tell("flash", nil, options, x, y, z)
end

---Makes particles, with no actor.
---@param effect dio.Effect
---@param x number
---@param y number
---@param z? number
---@param direction? number Adds to the effect's.
---@param count? integer In place of the effect's.
function World:burst(effect, x, y, z, direction, count)
  require_current(self)
  core.burst(effects.of(effect), x, y, z, direction, count)
  happenings.tell("burst", nil, effect, x, y, z, direction, count)
end

---The way that a walker of some size would go, or nil and why there is none.
---@param from dio.Point
---@param to dio.Point
---@param options? dio.PathOptions
---@return dio.Path? path
---@return string? message
function World:find_path(from, to, options)
  require_current(self)
  return paths.find(from, to, options)
end

---The actors that have a mover over a point, in spawn order.
---@param x number
---@param y number
---@param filter? dio.Filter With no `z` or `height`, at any height.
---@return any[]
function World:find_at(x, y, filter)
  require_current(self)
  return queries.find(x, y, 0, 0, 0, filter)
end

---Like `find_at`, for a box with its top left at `x` and `y`.
---@param x number
---@param y number
---@param width number
---@param depth number
---@param filter? dio.Filter
---@return any[]
function World:find_in_box(x, y, width, depth, filter)
  require_current(self)
  return queries.find(x, y, width, depth, 0, filter)
end

---Like `find_at`, for a circle.
---@param x number
---@param y number
---@param radius number
---@param filter? dio.Filter
---@return any[]
function World:find_in_circle(x, y, radius, filter)
  require_current(self)
  return queries.find(x, y, 0, 0, radius, filter)
end

---Whether the terrain or a solid mover is in a box. Sizes of 0 ask about a point.
---@param x number
---@param y number
---@param width number
---@param depth number
---@param filter? dio.Filter With no `z`, on the ground.
---@return boolean
function World:is_blocked(x, y, width, depth, filter)
  require_current(self)
  return queries.is_blocked(x, y, width, depth, filter)
end

---The first thing on a straight line, or nil. One from an actor skips that actor.
---@param from dio.Point With no `z`, on the ground.
---@param to dio.Point With no `z`, level with the start.
---@param filter? dio.RayFilter
---@return dio.Hit?
function World:raycast(from, to, filter)
  require_current(self)
  return queries.raycast(from, to, filter)
end

---Plays a sound that is the same everywhere. It pauses and ends with the world.
---@param sound dio.Cue
---@param volume? number Multiplies the sound's own.
---@param pitch? number Likewise.
function World:play_sound(sound, volume, pitch)
  require_current(self)
  core.play_world_sound(sound, volume, pitch)
  happenings.tell("sound", nil, sound, nil, nil, nil, volume, pitch)
end

---Like `play_sound`, from a place: it is panned, and falls off with its distance from the cameras.
---@param sound dio.Cue
---@param x number
---@param y number
---@param z? number
---@param volume? number
---@param pitch? number
function World:play_sound_at(sound, x, y, z, volume, pitch)
  require_current(self)
  core.play_sound_at(sound, x, y, z, volume, pitch)
  happenings.tell("sound", nil, sound, x, y, z, volume, pitch)
end

---@param name string
---@param origin { x: number, y: number, z: number }
---@return dio.Level? level
---@return string? message
local function load_level(name, origin)
  local description, message = descriptions.read(name, current.url.options, origin)
  if not description then
    return nil, message
  end
  local level = levels.open(Level, description, {})
  local _ <close> = hooks.on_failure(levels.unload, level)
  levels.populate(level, description)
  return level
end

---On a client, whose levels are the server's: the newest that it has loaded with this name and offset.
---@param name string
---@param origin dio.Origin
---@return dio.Level? level
---@return string? message
local function find_loaded(name, origin)
  local found, newest = nil, 0
  for level, contents in core.unordered, levels.contents do
    local at = contents.origin
    if contents.number > newest and contents.description.name:lower() == name:lower()
      and at.x == origin.x and at.y == origin.y and at.z == origin.z then
      found, newest = level, contents.number
    end
  end
  return found, not found and "only the server loads levels" or nil
end

---Loads a sub-level's tiles and actors into this world. Its size and mode are not used.
---A client loads nothing, and gets the level if the server has loaded it.
---@param name string
---@param offset? { x?: number, y?: number, z?: number }
---@return dio.Level? level
---@return string? message Why it could not be read, in which case nothing has changed.
function World:load_level(name, offset)
  require_current(self)
  core.require_simulation("load_level")
  local given = check.options(offset, "offset", OFFSET)
  local x, y, z = check.number(given.x or 0, "x"), check.number(given.y or 0, "y"), check.number(given.z or 0, "z")
  check.type(name, "a level's name", "string")
  return long_work.run(current.role == "client" and find_loaded or load_level, name, { x = x, y = y, z = z })
end

---Goes to another level at the end of this tick. If that cannot be read, this world plays on.
---A server takes its clients along. On a client it does nothing.
---@param destination string A URL, such as "cave#north?game=duel".
function World:travel(destination)
  require_current(self)
  core.require_simulation("travel")
  local parsed = url.parse(destination)
  current.destination = current.role ~= "client" and parsed or nil
end

return World
