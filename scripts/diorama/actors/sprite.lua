local SceneComponent = require "diorama.actors.scene_component"
local animations = require "diorama.actors.animations"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"

---"#rgb", "#rrggbb", "#rrggbbaa", or `{ red, green, blue, alpha }` from 0 to 1.
---@alias dio.Color string|number[]

-- A new sprite's fields are applied in this order, and an animation needs what defines it.
local fields = { animations.field, table.unpack(core.sprite_fields) }
table.move(core.playback_fields, 1, #core.playback_fields, #fields + 1, fields)

---A picture on an actor. Its fields are live, and a brain's `arrange` may change them.
---@class dio.Sprite : dio.SceneComponent
---@field image string? A picture, or a sheet's JSON. With none it is a white rectangle.
---@field tile integer|table|nil A grid sheet's cell: a size, or `{ width, height, margin =, spacing = }`.
---@field frame integer|string A number from 0, or a name. Setting it stops the animation.
---@field animation string? Assigning the present one does not restart it.
---@field animation_speed number 2 is twice as fast.
---@field animation_time number Seconds since its animation started. Setting it skips the events before.
---@field animations table<string, dio.Animation>? Besides the sheet's. It is read once, so keep it in a constant.
---@field width number In the world. By default, the frame's.
---@field height number
---@field origin number[] Shares of its size. By default the frame's pivot, its foot, or if flat its middle.
---@field offset number[] Moves the picture on the screen, and not its place in the order.
---@field color dio.Color Multiplies the picture.
---@field alpha number
---@field flash number From 0 to 1: how far it is mixed towards `flash_color`, which glows in the dark.
---@field flash_color dio.Color
---@field lit boolean False keeps its own colours in any light, as an additive one does.
---@field shader dio.Shader|string|nil A path makes a new Shader.
---@field blend "normal"|"additive"
---@field filter "nearest"|"smooth"
---@field flip_x boolean Mirrors it about its origin.
---@field flip_y boolean
---@field visible boolean
---@field flat boolean Lies at its height, rather than standing.
---@field grounded boolean Is at the height of the floor below its actor.
---@field alone boolean Is ordered apart from its actor's other sprites, and can take sort keys.
---@field layer integer A higher layer is always drawn later.
local Sprite = class.define("Sprite", SceneComponent, {
  fields = fields,
  catches_typos = true,
  make_instead = core.make_sprite, -- The core gives it a transform only when it first needs one.
  begin = animations.listen_to,
  begins_for_owners = { "on_animation_event", "on_animation_loop", "on_animation_end" },
  activate = core.activate_sprite,
  release = core.remove_sprite,
})

---Starts an animation, even if it is the present one.
---@param animation string
---@param seconds? number How far in.
function Sprite:play(animation, seconds)
  class.check_self(self, Sprite)
  seconds = seconds == nil and 0 or check.number(seconds, "the time to start at", 0)
  self.animation = check.type(animation, "animation", "string")
  self.animation_time = seconds
end

---Whether it has an animation that has not come to its end.
Sprite.is_playing = core.is_playing

---As for an actor. The sprite must be `alone`.
Sprite.always_in_front_of = core.sprite_in_front_of

---As for an actor. The sprite must be `alone`.
Sprite.always_behind = core.sprite_behind

return Sprite
