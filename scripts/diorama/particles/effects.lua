-- Effects are plain tables. Each is checked and handed to the core when it is first used.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local set_of = check.set_of

local effects = {}

---A number, or `{ least, most }` for a random one between them.
---@alias dio.Range number|number[]

---Each is a list of evenly spaced stops. All but `frame` multiply the effect's own value.
---@class dio.OverLife
---@field size? number[]
---@field color? dio.Color[]
---@field alpha? number[]
---@field frame? (integer|string)[]

---A kind of particle. It is read once, so keep it in a constant.
---@class dio.Effect
---@field count? dio.Range In each burst.
---@field life? dio.Range In seconds. By default 1, or its animation's length.
---@field area? number|number[] It is born within this radius, or within `{ width, depth }`.
---@field z? dio.Range Added to the height that it is born at.
---@field grounded? boolean It is born on the floor below.
---@field speed? dio.Range Along the ground.
---@field direction? number In radians, clockwise from the right.
---@field spread? number The whole fan about the direction. By default, a full turn.
---@field rise? dio.Range Upward speed.
---@field gravity? number
---@field drag? number
---@field solid? boolean Floors, ceilings and walls stop it. By default, if it falls, bounces or splashes.
---@field bounce? number The share of its speed that it keeps.
---@field splash? dio.Effect It ends at its first contact, in a burst of this.
---@field rotation? dio.Range
---@field spin? dio.Range
---@field aligned? boolean It points along its motion.
---@field image? string With none it is a square.
---@field tile? integer|table
---@field frame? integer|string|(integer|string)[] Of a list, each particle takes one.
---@field animation? string Played once over its life.
---@field size? dio.Range Its width. By default the frame's, or 2 for a square.
---@field origin? number[] By default the frame's pivot, or its middle.
---@field color? dio.Color
---@field alpha? number
---@field over_life? dio.OverLife
---@field flat? boolean
---@field layer? integer
---@field lit? boolean
---@field blend? "normal"|"additive"
---@field filter? "nearest"|"smooth"
---@field flip_x? boolean
---@field flip_y? boolean

local FIELDS = set_of [[
  count life area z grounded speed direction spread rise gravity drag solid bounce splash rotation spin aligned
  image tile frame animation size origin color alpha over_life flat layer lit blend filter flip_x flip_y
]]
local OVER_LIFE = set_of "size color alpha frame"

---@type table<dio.Effect, userdata>
local made = setmetatable({}, { __mode = "k" })

---@param effect any
---@param what string
---@return userdata
local function make(effect, what)
  check.options(check.type(effect, what, "table"), "effect field", FIELDS)
  if effect.over_life ~= nil then
    check.options(check.type(effect.over_life, "over_life", "table"), "over_life field", OVER_LIFE)
  end
  local splash = effect.splash
  if type(splash) == "table" and splash.splash ~= nil then
    check.fail("a splash cannot have a splash of its own")
  end
  made[effect] = core.make_effect(effect, splash ~= nil and (made[splash] or make(splash, "splash")) or nil)
  return made[effect]
end

---The core's copy of an effect.
---@param effect dio.Effect
---@return userdata
function effects.of(effect)
  return made[effect] or make(effect, "an effect")
end

---Has every effect read again when it is next used.
function effects.forget()
  made = setmetatable({}, getmetatable(made))
end

return effects
