-- How live fields cross the network, for those that cannot simply be read at one end and assigned at the other.
local brains = require "diorama.players.brains"
local class = require "diorama.foundation.class"
local clock = require "diorama.time.clock"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local looks = require "diorama.net.looks"
local plain = require "diorama.foundation.plain"
local stages = require "diorama.foundation.stages"

local keys = {}

---One value of an actor's or a component's that is sent.
---@class dio.Key
---@field name string
---@field read fun(entity: any): any As plain data that names no file.
---@field write fun(entity: any, value: any, time: number) `time` is the world's, as shown. May raise on nonsense.
---@field same? fun(own: any, truth: any): boolean
---@field upsets? string A later key that must be written again after it.
---@field is_timed? boolean Even the same value is written when it arrives.
---@field number? integer Within its class's layout.
---@field bit? integer Among those that are live.

---@param path string?
---@return integer?
local function number_of(path)
  return path and core.file_number(path)
end

---@param number any
---@return string?
local function path_of(number)
  return number ~= nil and (core.file_path(number) or error("no file has that number", 0)) or nil
end

---A whole number takes far fewer bytes as an integer.
---@param value any
---@return any
local function shortest(value)
  return math.type(value) == "float" and math.tointeger(value) or value
end

---@param name string
---@return dio.Key
function keys.live(name)
  return {
    name = name,
    read = function(entity) return shortest(entity[name]) end,
    write = function(entity, value) entity[name] = value end,
  }
end

---A field that follows its frame until it is given.
---@param name string
---@param position integer
---@return dio.Key
local function optional(name, position)
  local key = keys.live(name)
  function key.read(sprite)
    return select(position, core.sprite_choices(sprite)) and shortest(sprite[name]) or nil
  end
  return key
end

---@param name string
---@return dio.Key
local function color(name)
  local key = keys.live(name)
  function key.read(entity) return tonumber((entity[name] .. "ff"):sub(2, 9), 16) end
  function key.write(entity, packed) entity[name] = ("#%08x"):format(packed) end
  return key
end

---@type dio.Key
local PICTURE = {
  name = "image",
  upsets = "animations",
  read = function(sprite)
    local number, tile = number_of(sprite.image), sprite.tile
    return tile and { number or false, tile } or number
  end,
  write = function(sprite, picture)
    local number, tile = picture, nil
    if type(picture) == "table" then
      number, tile = picture[1] or nil, picture[2]
    end
    -- Each of the three must suit the other two.
    local animations = sprite.animations
    sprite.animations = nil
    sprite.image = nil
    sprite.tile = tile
    sprite.image = path_of(number)
    pcall(class.kinds[getmetatable(sprite)].live.animations.set, sprite, animations)
  end,
}

---A frame's number; or an animation, the time at which it was seen, and how far in it was then, in milliseconds.
---@type dio.Key
local PLAYING = {
  name = "animation",
  is_timed = true,
  read = function(sprite)
    if not sprite.animation then
      return sprite.frame
    end
    local played = math.floor(sprite.animation_time * 1000 + 0.5)
    return { sprite.animation, math.floor(clock.world.now * 1000 + 0.5), played > 0 and played or nil }
  end,
  write = function(sprite, playing, time)
    if type(playing) ~= "table" then
      sprite.frame = playing
      return
    end
    sprite.animation = playing[1]
    sprite.animation_time = (playing[3] or 0) / 1000 + math.max(time - playing[2] / 1000, 0) * sprite.animation_speed
  end,
  same = function(own, truth)
    return own == truth or type(own) == "table" and type(truth) == "table" and own[1] == truth[1]
  end,
}

---@type dio.Key
local FONT = {
  name = "font",
  read = function(text)
    local name = text.font
    return (current.settings.fonts or {})[name] and name or number_of(name)
  end,
  write = function(text, font)
    text.font = (current.settings.fonts or {})[font] and font or path_of(font)
  end,
}

---Its file, and then its uniforms. Where the client's own has that file it stays, since a script may hold it.
---@type dio.Key
local SHADER = {
  name = "shader",
  read = function(sprite)
    if not sprite.shader then
      return nil
    end
    local path, samplers = core.describe_shader(sprite.shader)
    local values = {}
    for name, is_sampler in pairs(samplers) do
      values[#values + 1] = is_sampler and (number_of(sprite.shader[name]) or false) or sprite.shader[name] or false
    end
    return { number_of(path), values }
  end,
  write = function(sprite, shader)
    local path = shader and path_of(shader[1])
    if not (path and sprite.shader and core.describe_shader(sprite.shader) == path) then
      sprite.shader = path and core.shader(path)
    end
    local position = 0
    for name, is_sampler in pairs(path and select(2, core.describe_shader(sprite.shader)) or {}) do
      position = position + 1
      if is_sampler then
        sprite.shader[name] = path_of(shader[2][position] or nil)
      else
        sprite.shader[name] = shader[2][position]
      end
    end
  end,
}

local ANIMATIONS = keys.live("animations")
ANIMATIONS.upsets = "animation"

---By the name of the field.
---@type table<string, dio.Key>
local LOOKS = {
  color = color("color"), flash_color = color("flash_color"), outline_color = color("outline_color"),
  origin = optional("origin", 3),
}

---@param own table<string, dio.Key>
---@return table<string, dio.Key>
local function with_looks(own)
  return setmetatable(own, { __index = LOOKS })
end

---By the name of the engine's class, and then of the field.
---@type table<string, table<string, dio.Key>>
keys.special = {
  Sprite = with_looks {
    image = PICTURE, animations = ANIMATIONS, animation = PLAYING, shader = SHADER,
    width = optional("width", 1), height = optional("height", 2),
  },
  Text = with_looks { font = FONT },
  Light = LOOKS,
  Sound = {
    file = {
      name = "file",
      read = function(sound) return number_of(sound.file) end,
      write = function(sound, number) sound.file = path_of(number) end,
    },
  },
  Emitter = {
    effect = {
      name = "effect",
      read = function(emitter) return emitter.effect and looks.pack_effect(emitter.effect) end,
      write = function(emitter, bytes) emitter.effect = bytes and assert(looks.unpack_effect(bytes)) end,
    },
  },
}

---Whatever is not an actor or a component stays at home.
---@type dio.Key
keys.OWNER = keys.live("owner")

function keys.OWNER.read(actor)
  return stages.is_valid(actor.owner) and actor.owner or nil
end

---A field of the game's own. Nil stands for its class's value, unless that is a table, which may have been changed.
---@param name string
---@param of table
---@return dio.Key
function keys.polled(name, of)
  local inherited = plain.is_table(of[name]) and of[name] or nil
  return {
    name = name,
    read = function(entity)
      local value = rawget(entity, name)
      if value == nil then
        return inherited
      end
      return value
    end,
    write = function(entity, value) rawset(entity, name, plain.copy(value)) end,
  }
end

---@type dio.Key
keys.PARTS = {
  name = "parts",
  read = function(brain) return brain.parts end,
  write = function(brain, parts)
    for slot in pairs(plain.copy(brain.parts)) do
      if not (parts and parts[slot]) then
        brains.set_part(brain, slot, nil)
      end
    end
    for slot, actor in pairs(parts or {}) do
      brains.set_part(brain, slot, stages.is_valid(actor) and actor or nil)
    end
  end,
}

return keys
