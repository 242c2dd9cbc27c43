local Object = require "diorama.foundation.object"
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local styles = require "diorama.text.styles"

---What a HUD or a loading screen draws on, in the view's pixels from its own top left.
---@class dio.Canvas : dio.Object
---@field width integer
---@field height integer
local Canvas = class.define("Canvas", Object)

local ANCHORS = {
  top_left = { 0, 0 }, top = { 0.5, 0 }, top_right = { 1, 0 },
  left = { 0, 0.5 }, center = { 0.5, 0.5 }, right = { 1, 0.5 },
  bottom_left = { 0, 1 }, bottom = { 0.5, 1 }, bottom_right = { 1, 1 },
}

---The top left of a box that lies against an edge or a corner of the canvas, or in its middle.
---@param name "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"
---@param width? number
---@param height? number
---@param margin? number
---@return number x
---@return number y
function Canvas:anchor(name, width, height, margin)
  class.check_self(self, Canvas)
  local share = check.one_of(name, "anchor", ANCHORS)
  margin = check.number(margin or 0, "margin")
  local spare_x = self.width - check.number(width or 0, "width") - 2 * margin
  local spare_y = self.height - check.number(height or 0, "height") - 2 * margin
  -- Half of an odd number would put pixel art between pixels.
  return margin + (share[1] == 1 and spare_x or math.floor(spare_x * share[1])),
    margin + (share[2] == 1 and spare_y or math.floor(spare_y * share[2]))
end

---Starts a group: until its `pop`, all is moved and faded by this much more.
---@param x? number
---@param y? number
---@param alpha? number
function Canvas:push(x, y, alpha)
  class.check_self(self, Canvas)
  core.push_canvas(x, y, alpha)
end

---Keeps the rest of the group inside a rectangle, as well as any it was inside before.
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:clip(x, y, width, height)
  class.check_self(self, Canvas)
  core.clip_canvas(x, y, width, height)
end

---Ends the group that the last `push` started.
function Canvas:pop()
  core.pop_canvas()
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param color? dio.Color
---@param radius? number Of its corners.
function Canvas:rectangle(x, y, width, height, color, radius)
  class.check_self(self, Canvas)
  core.draw_rectangle(x, y, width, height, color, radius)
end

---Draws the edge of a rectangle, inside it.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color? dio.Color
---@param thickness? number 1 by default.
---@param radius? number Of its corners.
function Canvas:outline(x, y, width, height, color, thickness, radius)
  class.check_self(self, Canvas)
  core.draw_outline(x, y, width, height, color, thickness, radius)
end

---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param color? dio.Color
---@param thickness? number 1 by default.
function Canvas:line(x, y, to_x, to_y, color, thickness)
  class.check_self(self, Canvas)
  core.draw_line(x, y, to_x, to_y, color, thickness)
end

---@param x number
---@param y number
---@param radius number
---@param color? dio.Color
---@param thickness? number Makes it a ring, inside the radius.
function Canvas:circle(x, y, radius, color, thickness)
  class.check_self(self, Canvas)
  core.draw_arc(x, y, radius, 0, 2 * math.pi, color, thickness)
end

---Draws part of a circle. Angles are in radians, clockwise from the right.
---@param x number
---@param y number
---@param radius number
---@param from number
---@param to number
---@param color? dio.Color
---@param thickness? number Makes it a band, inside the radius.
function Canvas:arc(x, y, radius, from, to, color, thickness)
  class.check_self(self, Canvas)
  core.draw_arc(x, y, radius, from, to, color, thickness)
end

---@param points number[] Each corner's x, and then its y.
---@param color? dio.Color
function Canvas:polygon(points, color)
  class.check_self(self, Canvas)
  core.draw_polygon(points, color)
end

---Draws text as sharp as the window allows.
---@param text any
---@param x number
---@param y number
---@param style? dio.TextStyle
function Canvas:text(text, x, y, style)
  class.check_self(self, Canvas)
  core.draw_text(styles.shown(text), x, y, styles.text(style))
end

---@param path string A picture, or a sheet's JSON.
---@param x number
---@param y number
---@param style? dio.ImageStyle
function Canvas:image(path, x, y, style)
  class.check_self(self, Canvas)
  core.draw_image(path, x, y, styles.image(style))
end

---Fills a box with a picture whose corners keep their size.
---@param path string
---@param x number
---@param y number
---@param width number
---@param height number
---@param style? dio.NineSliceStyle
function Canvas:nine_slice(path, x, y, width, height, style)
  class.check_self(self, Canvas)
  core.draw_nine_slice(path, x, y, width, height, styles.nine_slice(style))
end

return Canvas
