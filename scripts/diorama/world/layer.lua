local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local levels = require "diorama.world.levels"

---@param name "visible"|"opacity"
---@param validate fun(value: any, what: string): any
---@return dio.LiveField
local function look_field(name, validate)
  return {
    name = name,
    get = function(self) return levels.layer_states[self][name] end,
    set = function(self, value)
      local state = levels.layer_states[self]
      state[name] = validate(value, name)
      -- A fade may outlast its level.
      if state.map then
        core.show_layer(state.map, state.number, state.visible, state.opacity)
        if levels.observer then
          levels.observer.layer_changed(state, name)
        end
      end
    end,
  }
end

---One of a level's layers. Its live fields change only how it looks, so `arrange` may set them.
---@class dio.Layer : dio.Object
---@field name string?
---@field properties table
---@field visible boolean A hidden layer still blocks.
---@field opacity number From 0 to 1.
local Layer = class.define("Layer", Object, {
  fields = {
    look_field("visible", check.rule(check.type, "boolean")),
    look_field("opacity", check.rule(check.number, 0, 1)),
  },
})

return Layer
