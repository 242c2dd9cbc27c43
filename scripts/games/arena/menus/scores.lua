local dio = require "diorama"
local high_scores = require "high_scores"
local styles = require "menus.styles"

local ui = dio.ui

local COLUMNS = { { width = 20 }, {}, { width = 70 }, { width = 56 }, { width = 52, align = "right" } }

---@param entry HighScore
---@param place integer
local function cells(entry, place)
  return place .. ".", entry.name, styles.title_case(entry.level), "Wave " .. entry.wave, tostring(entry.score)
end

---@param place integer? The one to point out.
return function(place)
  return {
    title = "High scores", width = 360, gap = 6, focus = place and "scores" or "Back",
    ui.list {
      id = "scores", items = high_scores.load(), rows = 8, row_height = 18, columns = COLUMNS, cells = cells,
      value = place, empty = "Nobody has made it through the night.",
    },
    ui.button { "Back", close = true },
  }
end
