local Actor = require "diorama.actors.actor"
local class = require "diorama.foundation.class"

---Draws over one local player's viewport. The mode's `hud_class` is made for each at login.
---@class dio.Hud : dio.Actor
---@field controller dio.Controller
---@field player dio.LocalPlayer
local Hud = class.define("Hud", Actor, { hooks = { "draw", "draw_shared" } })

---Hook: once a frame, while it is `visible`. It may change how things look, and nothing else.
---@param canvas dio.Canvas
function Hud:draw(canvas) end

---Hook: once a frame, on the first local player's alone, over the whole view and every other's `draw`.
---@param canvas dio.Canvas
function Hud:draw_shared(canvas) end

return Hud
