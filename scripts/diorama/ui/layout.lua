-- Gives each widget its box. Whatever holds widgets is a grid: a column has one track across, and a row one track
-- down. Widths are settled before heights, so that text can wrap.
local rules = require "diorama.ui.rules"
local scrolling = require "diorama.ui.scrolling"

local layout = {}

---The names of a node's fields along one axis.
---@class dio.Axis
---@field at "x"|"y"
---@field size "width"|"height"
---@field wanted string
---@field needed string Any less, and it is clipped. Across, that leaves out its `slack`.
---@field measure string
---@field track string
---@field tracks string

local ACROSS = {
  at = "x", size = "width", wanted = "wanted_width", needed = "needed_width", measure = "measure_width",
  track = "column", tracks = "across",
}
local DOWN = {
  at = "y", size = "height", wanted = "wanted_height", needed = "needed_height", measure = "measure_height",
  track = "row", tracks = "down",
}

---A container's columns or rows. They are kept, so that laying out again makes no garbage.
---@class dio.Tracks
---@field count integer
---@field total number With the gaps between them.
---@field sizes number[]
---@field starts number[]
---@field gives boolean[] Which of them take up what is spare or lacking.

---@param node dio.Node
local function assign_cells(node)
  local shown, count = node.shown, 0
  for _, child in ipairs(node.children) do
    if not child.is_hidden then
      count = count + 1
      shown[count] = child
    end
  end
  for position = #shown, count + 1, -1 do
    shown[position] = nil
  end
  local columns = node.kind.columns(node)
  for position, child in ipairs(shown) do
    child.column, child.row = (position - 1) % columns + 1, (position - 1) // columns + 1
  end
end

---What a container keeps clear along an axis.
---@param node dio.Node
---@param axis dio.Axis
---@return number
local function border(node, axis)
  return 2 * node.padding + (axis == ACROSS and node.has_bar and scrolling.gutter(node) or 0)
end

local measure

---@param node dio.Node
---@param axis dio.Axis
---@return number
local function measure_tracks(node, axis)
  local tracks = node[axis.tracks] or { sizes = {}, starts = {}, gives = {} }
  node[axis.tracks], tracks.count = tracks, 0
  local sizes = tracks.sizes
  for _, child in ipairs(node.shown) do
    local track = child[axis.track]
    sizes[track] = math.max(track <= tracks.count and sizes[track] or 0, measure(child, axis))
    tracks.count = math.max(tracks.count, track)
  end
  tracks.total = node.gap * math.max(0, tracks.count - 1)
  for track = 1, tracks.count do
    tracks.total = tracks.total + sizes[track]
  end
  return tracks.total + border(node, axis)
end

---@param node dio.Node
---@param axis dio.Axis
---@return number
function measure(node, axis)
  if node.children and axis == ACROSS then
    assign_cells(node)
  end
  local natural = node.children and measure_tracks(node, axis) or node.kind[axis.measure](node)
  node[axis.needed] = natural - (axis == ACROSS and node.slack or 0)
  node[axis.wanted] = node.settings[axis.size] or math.ceil(natural)
  return node[axis.wanted]
end

---@param child dio.Node
---@return boolean
local function grows(child)
  return child.grow == true
end

---@param child dio.Node
---@return boolean
local function stretches(child)
  return not (child.settings.width or child.kind.is_rigid)
end

---@param child dio.Node
---@return boolean
local function shrinks(child)
  return child.grow or child.kind.can_shrink or false
end

---Marks the tracks that hold a child of some sort, and says whether there are any.
---@param node dio.Node
---@param axis dio.Axis
---@param test fun(child: dio.Node): boolean
---@return boolean
local function choose_tracks(node, axis, test)
  local tracks, any = node[axis.tracks], false
  for track = 1, tracks.count do
    tracks.gives[track] = false
  end
  for _, child in ipairs(node.shown) do
    if test(child) then
      tracks.gives[child[axis.track]], any = true, true
    end
  end
  return any
end

---Evens out the chosen tracks: what is spare goes to the smallest first, and what is lacking comes from the largest.
---@param tracks dio.Tracks
---@param spare number
---@param least number
local function level(tracks, spare, least)
  local sizes, gives = tracks.sizes, tracks.gives
  local pool, count = spare, 0
  for track = 1, tracks.count do
    pool, count = pool + (gives[track] and sizes[track] or 0), count + (gives[track] and 1 or 0)
  end
  for track = 1, tracks.count do
    if gives[track] and (sizes[track] - math.max(least, pool / count)) * spare > 0 then
      gives[track] = false
      return level(tracks, spare, least)
    end
  end
  for track = 1, tracks.count do
    if gives[track] then
      local size = math.max(math.min(least, sizes[track]), pool // count)
      tracks.total = tracks.total + size - sizes[track]
      sizes[track], pool, count = size, pool - size, count - 1
    end
  end
end

---@param node dio.Node
---@param axis dio.Axis
---@param spare number
local function fit_tracks(node, axis, spare)
  local chosen
  if spare < 0 then
    chosen = choose_tracks(node, axis, axis == ACROSS and stretches or shrinks)
  else
    chosen = choose_tracks(node, axis, grows)
      or axis == ACROSS and not node.align and choose_tracks(node, axis, stretches)
  end
  if chosen then
    level(node[axis.tracks], spare, spare < 0 and node.theme.control_height or 0)
  end
end

---@param child dio.Node
---@param axis dio.Axis
---@return boolean
local function fills_cell(child, axis)
  if child.settings[axis.size] or child.kind.is_rigid and not child.grow then
    return false
  end
  return child.grow or (axis == ACROSS and not child.parent.align) or (axis == DOWN and child.children ~= nil)
end

---@param node dio.Node
---@param axis dio.Axis
---@param at number
---@param size number
local function place(node, axis, at, size)
  node[axis.at], node[axis.size] = math.floor(at), size
  if not node.children then
    return axis == DOWN and node.kind.placed and node.kind.placed(node)
  end
  local tracks, room = node[axis.tracks], size - border(node, axis)
  fit_tracks(node, axis, room - tracks.total)
  local share = axis == ACROSS and rules.ALIGNMENTS[node.align] or 0.5
  if axis == DOWN then
    scrolling.set_overflow(node, tracks.total - room)
  end
  at = node[axis.at] + node.padding + (axis == DOWN and -node.scroll or math.max(0, room - tracks.total) * share // 1)
  for track = 1, tracks.count do
    tracks.starts[track], at = at, at + tracks.sizes[track] + node.gap
  end
  for _, child in ipairs(node.shown) do
    local start, cell = tracks.starts[child[axis.track]], tracks.sizes[child[axis.track]]
    local taken = fills_cell(child, axis) and cell or math.min(cell, child[axis.wanted])
    place(child, axis, start + (cell - taken) * share, taken)
  end
end

---@param root dio.Node
---@param axis dio.Axis
---@param length number The viewport's.
local function anchor(root, axis, length)
  local margin = root.margin or root.theme.inset
  local room = math.max(0, length - 2 * margin)
  local size = math.min(measure(root, axis), room)
  size = root.grow and not root.settings[axis.size] and room or size
  place(root, axis, margin + (room - size) * rules.ANCHORS[root.anchor or "center"][axis.at], size)
end

---@param page dio.Page
function layout.run(page)
  -- A scroll bar that comes or goes asks for a second pass.
  for _ = 1, 2 do
    if page.needs_layout then
      page.needs_layout = false
      for _, root in ipairs(page.roots) do
        if not root.is_hidden then
          anchor(root, ACROSS, page.width)
          anchor(root, DOWN, page.height)
        end
      end
    end
  end
  page.needs_layout = false
end

return layout
