-- What lists and overfull containers share: an offset, and a bar at the right.
local scrolling = {}

---The width that is kept for the bar.
---@param node dio.Node
---@return number
function scrolling.gutter(node)
  return node.theme.inset
end

---@param node dio.Node
---@param overflow number By how much its contents are taller than it. Less than 0 if they fit.
function scrolling.set_overflow(node, overflow)
  node.overflow = math.max(0, overflow)
  node.scroll = math.min(node.scroll, node.overflow)
  if (overflow > 0) ~= (node.has_bar or false) then
    node.has_bar, node.page.needs_layout = overflow > 0, true
  end
end

---@param node dio.Node
---@param offset number
---@return boolean moved
function scrolling.to(node, offset)
  local before = node.scroll
  node.scroll = math.max(0, math.min(node.overflow, offset // 1))
  node.page.needs_layout = node.page.needs_layout or node.scroll ~= before
  return node.scroll ~= before
end

---@param node dio.Node
---@param steps number Notches of a wheel, downwards.
---@return boolean moved
function scrolling.by(node, steps)
  return scrolling.to(node, node.scroll + steps * 2 * (node.row_height or node.theme.control_height))
end

---Scrolls no further than it takes to show a span.
---@param node dio.Node
---@param top number Where the span is now, in the viewport.
---@param height number
---@return number top Where it will be.
function scrolling.show(node, top, height)
  local before, padding = node.scroll, node.padding or 0
  local above, below = top - node.y - padding, top + height - (node.y + node.height - padding)
  scrolling.to(node, before + math.min(above, math.max(0, below)))
  return top + before - node.scroll
end

---Scrolls all that hold a widget, so that it is in sight.
---@param node dio.Node
function scrolling.reveal(node)
  local top, holder = node.y, node.parent
  while holder do
    top, holder = scrolling.show(holder, top, node.height), holder.parent
  end
end

---The widget itself, or the nearest that holds it, that can scroll.
---@param node dio.Node?
---@return dio.Node?
function scrolling.around(node)
  while node and node.overflow == 0 do
    node = node.parent
  end
  return node
end

---@param node dio.Node
---@return number top Of the bar.
---@return number length
---@return number thumb Its length.
local function measure_bar(node)
  local padding = node.padding or 0
  local length = node.height - 2 * padding
  local shortest = math.min(node.theme.line, length / 2)
  return node.y + padding, length, math.max(shortest, length * length / (length + node.overflow) // 1)
end

---@param node dio.Node
---@param x number
---@return boolean
function scrolling.is_on_bar(node, x)
  return node.overflow > 0 and x >= node.x + node.width - (node.padding or 0) - scrolling.gutter(node)
end

---A drag keeps its grip on the thumb, or else takes the thumb by its middle.
---@param node dio.Node
---@param y number
---@param is_first boolean
function scrolling.drag_bar(node, y, is_first)
  local top, length, thumb = measure_bar(node)
  if node.overflow > 0 and length > thumb then
    if is_first then
      local grip = y - top - (length - thumb) * node.scroll / node.overflow
      node.grip = grip >= 0 and grip <= thumb and grip or thumb / 2
    end
    scrolling.to(node, (y - node.grip - top) / (length - thumb) * node.overflow + 0.5)
  end
end

---@param node dio.Node
---@param canvas dio.Canvas
function scrolling.draw_bar(node, canvas)
  local top, length, thumb = measure_bar(node)
  if node.overflow > 0 and length > 0 then
    local colors, width = node.theme.colors, math.max(2, scrolling.gutter(node) // 2)
    local x, radius = node.x + node.width - (node.padding or 0) - width, math.min(node.theme.radius, width / 2)
    local is_lit = node.page.focus == node or node.page.grabbed == node
    canvas:rectangle(x, top, width, length, colors.track, radius)
    canvas:rectangle(x, top + (length - thumb) * node.scroll // node.overflow, width, thumb,
      is_lit and colors.accent or colors.muted, radius)
  end
end

return scrolling
