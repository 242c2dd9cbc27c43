local SceneComponent = require "diorama.actors.scene_component"
local class = require "diorama.foundation.class"
local core = require "diorama.core"

local AS_FOR_SPRITES = {
  origin = true, offset = true, color = true, alpha = true, layer = true, blend = true, lit = true,
  visible = true, flat = true, grounded = true, alone = true,
}

local fields = table.move(core.label_fields, 1, #core.label_fields, 1, {})
for _, field in ipairs(core.sprite_fields) do
  fields[#fields + 1] = AS_FOR_SPRITES[field.name] and field or nil
end

---Text on an actor, which is placed and ordered as a Sprite is. Its fields are live.
---@class dio.Text : dio.SceneComponent
---@field text string|number Reads back as a string.
---@field font string A name from game.lua's `fonts`, or a file.
---@field size number The em. By default 12, or a pixel font's own.
---@field width number Lines wrap to this. 0 does not wrap.
---@field align "left"|"center"|"right" How its lines lie against each other. Centred by default.
---@field line_spacing number
---@field outline number
---@field outline_color dio.Color
---@field origin number[] Shares of its size. By default its foot, or if flat its middle.
---@field offset number[]
---@field color dio.Color
---@field alpha number
---@field blend "normal"|"additive"
---@field lit boolean False by default, so that it can be read in the dark.
---@field visible boolean
---@field flat boolean
---@field grounded boolean
---@field alone boolean
---@field layer integer
local Text = class.define("Text", SceneComponent, {
  fields = fields,
  catches_typos = true,
  make_instead = function(self, owner)
    core.make_sprite(self, owner)
    core.make_label(self)
  end,
  activate = core.activate_sprite,
  release = core.remove_sprite,
})

---As for an actor. The text must be `alone`.
Text.always_in_front_of = core.sprite_in_front_of

---As for an actor. The text must be `alone`.
Text.always_behind = core.sprite_behind

return Text
