-- Gives an actor that was a tile object the picture that its editor shows.
local Sprite = require "diorama.actors.sprite"
local class = require "diorama.foundation.class"
local clocks = require "diorama.time.clock"
local core = require "diorama.core"
local flips = require "diorama.levels.flips"
local lifetime = require "diorama.actors.lifetime"
local stages = require "diorama.foundation.stages"
local ties = require "diorama.time.ties"
local timers = require "diorama.time.timers"

local pictures = {}

---The sprites that it has made, which every machine makes for itself.
---@type table<dio.Sprite, true?>
pictures.given = setmetatable({}, { __mode = "k" })

---@param actor dio.Actor
---@return boolean
local function has_sprite(actor)
  for component in core.next_component, actor do
    if stages.is_valid(component) and class.is(component, Sprite) then
      return true
    end
  end
  return false
end

---Whatever its flips, the middle of its lower edge stays at the actor's foot.
---@param picture dio.Picture
---@return table
local function sprite_fields(picture)
  local flip_x, flip_y = picture.cell & flips.X ~= 0, picture.cell & flips.Y ~= 0
  local fields = {
    width = math.abs(picture.width), height = math.abs(picture.height), origin = { 0.5, flip_y and 0 or 1 },
    flip_x = flip_x, flip_y = flip_y, visible = picture.visible, alpha = picture.alpha, blend = picture.blend,
  }
  if picture.cell & flips.DIAGONAL ~= 0 then
    fields.width, fields.height, fields.origin = fields.height, fields.width, { flip_y and 0 or 1, 0.5 }
    fields.rotation, fields.flip_x, fields.flip_y = math.pi / 2, flip_y, not flip_x
  end
  return fields
end

---Plays a tile's animation, until the game gives the sprite another picture.
---@param sprite dio.Sprite
---@param map dio.Map
---@param first_id integer
---@param steps { tile: integer, seconds: number }[]
local function animate(sprite, map, first_id, steps)
  local clock, position, image, frame = timers.clock_of(sprite), 0, sprite.image, sprite.frame
  local due, handle = clock.now, nil
  local function advance()
    ties.cut(handle)
    if sprite.image == image and sprite.frame == frame and not sprite.animation then
      position = position % #steps + 1
      core.show_tile(sprite, map, first_id + steps[position].tile)
      image, frame, due = sprite.image, sprite.frame, due + steps[position].seconds
      handle = timers.start(sprite, math.max(due - clock.now, 0), clocks.alarm(advance))
    end
  end
  advance()
end

---Does nothing for an actor that has a sprite of its own, or that only marks where players start.
---@param actor dio.Actor
---@param picture dio.Picture
---@param map dio.Map
---@param catalog dio.Catalog
function pictures.give(actor, picture, map, catalog)
  if not stages.is_valid(actor) or has_sprite(actor) or class.is(actor, class.built_in.PlayerStart) then
    return
  end
  local id = picture.cell & flips.ID
  local shelf, tile = catalog:find(id)
  local sprite = lifetime.add(actor, class.mould(Sprite), sprite_fields(picture))
  pictures.given[sprite] = true
  core.show_tile(sprite, map, id)
  sprite.color = tile.color or picture.tint or "#fff"
  if tile.animation and tile.animation[1] then
    animate(sprite, map, shelf.first_id, tile.animation)
  end
end

return pictures
