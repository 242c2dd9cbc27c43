local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"

---What a HUD or a loading screen draws on, in the view's pixels from its own top left.
---@class dio.Canvas : dio.Object
---@field width integer
---@field height integer
local Canvas = class.define("Canvas", Object)

---@class dio.TextStyle
---@field size? number 12 by default.
---@field color? dio.Color
---@field align? "left"|"center"|"right" Where `x` is along each line.
---@field width? number Lines wrap to this.

local STYLE = { size = 12, color = "#ffffff", align = "left", width = 0 }
local ALIGNMENTS = { left = 0, center = 0.5, right = 1 }

---@param x number
---@param y number
---@param width number
---@param height number
---@param color? dio.Color
function Canvas:rectangle(x, y, width, height, color)
  core.draw_rectangle(x, y, width, height, color)
end

---Draws text with its top at `y`, as sharp as the window allows.
---@param text any
---@param x number
---@param y number
---@param style? dio.TextStyle
function Canvas:text(text, x, y, style)
  style = style == nil and STYLE or check.options(style, "text style", STYLE)
  local align = check.one_of(style.align or STYLE.align, "alignment", ALIGNMENTS)
  core.draw_text(tostring(text), x, y, style.size or STYLE.size, style.color, align, style.width or STYLE.width)
end

return Canvas
