-- The tables that say how text and pictures look. The core checks their values, and this their names.
local check = require "diorama.foundation.check"

local styles = {}

---How a canvas draws text.
---@class dio.TextStyle
---@field font? string A name from game.lua's `fonts`, or a file.
---@field size? number The em. By default 12, or a pixel font's own.
---@field color? dio.Color
---@field alpha? number
---@field align? "left"|"center"|"right" Where `x` is along each line.
---@field valign? "top"|"middle"|"bottom"|"baseline" Where `y` is.
---@field width? number Lines wrap to this.
---@field line_spacing? number In the font's line heights.
---@field outline? number How far it reaches.
---@field outline_color? dio.Color Black by default.

---Which picture of a file a canvas draws, and in what colour.
---@class dio.PictureStyle
---@field tile? integer|table A grid sheet's cell, as for a Sprite.
---@field frame? integer|string
---@field animation? string
---@field time? number Seconds into the animation.
---@field scale? number
---@field color? dio.Color
---@field alpha? number
---@field filter? "nearest"|"smooth"

---How a canvas draws a picture.
---@class dio.ImageStyle : dio.PictureStyle
---@field width? number With only one side given, it keeps its shape.
---@field height? number
---@field origin? number[] Shares of its size. By default the frame's pivot, or else its top left.
---@field rotation? number
---@field flip_x? boolean
---@field flip_y? boolean
---@field blend? "normal"|"additive"

---For `canvas:nine_slice`.
---@class dio.NineSliceStyle : dio.PictureStyle
---@field border? integer|integer[] Or `{ left, top, right, bottom }`. By default a third of the frame.

local PICTURE = "tile frame animation time scale color alpha filter "

---@param what string
---@param names string
---@return fun(style: any): table?
local function checker(what, names)
  local known = check.set_of(names)
  return function(style)
    return style ~= nil and check.options(style, what, known) or nil
  end
end

styles.text = checker("text style", "font size color alpha align valign width line_spacing outline outline_color")
styles.image = checker("image style", PICTURE .. "width height origin rotation flip_x flip_y blend")
styles.nine_slice = checker("nine-slice style", PICTURE .. "border")

---Any value, as the core takes text. It writes numbers itself, which makes no garbage.
---@param value any
---@return string|number
function styles.shown(value)
  local kind = type(value)
  return (kind == "string" or kind == "number") and value or tostring(value)
end

return styles
