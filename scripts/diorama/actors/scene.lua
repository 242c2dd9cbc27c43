local Object = require "diorama.foundation.object"
local class = require "diorama.foundation.class"
local core = require "diorama.core"

---The frame that is about to be drawn, as a brain's `arrange` is given it.
---@class dio.Scene : dio.Object
local Scene = class.define("Scene", Object)

---Returns a new key: 1, 2, 3 and so on. It, and the marks made with it, last for this frame.
Scene.reserve_sort_key = core.reserve_sort_key

---Keys every pair in a list of actors and `alone` sprites, which runs from back to front.
Scene.stack = core.stack

return Scene
