local SceneComponent = require "diorama.actors.scene_component"
local class = require "diorama.foundation.class"
local core = require "diorama.core"

---Adds to the world's `ambient` around it. Its fields are live, and a brain's `arrange` may change them.
---@class dio.Light : dio.SceneComponent
---@field color dio.Color
---@field radius number Where it has faded to nothing. By default, 64.
---@field intensity number Multiplies its colour.
---@field cone number Radians across, centred on its rotation, where 0 is to the right. By default, all round.
---@field offset number[] Moves it on the screen, as for a Sprite.
---@field visible boolean
local Light = class.define("Light", SceneComponent, {
  fields = core.light_fields,
  catches_typos = true,
  make = core.make_light,
  activate = core.activate_light,
  release = core.remove_light,
})

return Light
