-- Styles of text for the canvas. They are made once, since a HUD draws every frame.
local palette = require "data.palette"

local styles = {}

---@param color string
---@param align "left"|"center"|"right"
---@param size integer?
---@return table
function styles.text(color, align, size)
  return { color = color, align = align, size = size, valign = "middle", outline = 1, outline_color = palette.ink }
end

---@param id string
---@return string
function styles.title_case(id)
  return (id:gsub("[_/]", " "):gsub("^%l", string.upper))
end

return styles
