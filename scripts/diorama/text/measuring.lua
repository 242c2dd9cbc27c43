-- Sizes and carets. They are the same in a tick, in a frame and with no window.
local core = require "diorama.core"
local styles = require "diorama.text.styles"

local measuring = {}

---The size at which a canvas would draw it.
---@param text any
---@param style? dio.TextStyle
---@return number width
---@return number height
---@return integer line_count
function measuring.measure_text(text, style)
  return core.measure_text(styles.shown(text), styles.text(style))
end

---The size at which a canvas would draw it.
---@param path string
---@param style? dio.ImageStyle
---@return number width
---@return number height
function measuring.measure_image(path, style)
  return core.measure_image(path, styles.image(style))
end

---Where a caret stands, from where the text is drawn.
---@param text string
---@param offset integer How many bytes come before it.
---@param style? dio.TextStyle
---@return number x
---@return number y Its top.
---@return number height
function measuring.caret_position(text, offset, style)
  return core.caret_position(text, offset, styles.text(style))
end

---The caret that is nearest to a point, from where the text is drawn.
---@param text string
---@param x number
---@param y number
---@param style? dio.TextStyle
---@return integer offset
function measuring.caret_at(text, x, y, style)
  return core.caret_at(text, x, y, styles.text(style))
end

---Moves a caret on or back by whole characters, each with its marks.
---@param text string
---@param offset integer
---@param count integer
---@return integer offset
function measuring.caret_step(text, offset, count)
  return core.caret_step(text, offset, count)
end

return measuring
