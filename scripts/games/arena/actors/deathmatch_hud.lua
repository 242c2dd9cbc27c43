local dio = require "diorama"
local endings = require "menus.endings"
local outfits = require "data.outfits"
local palette = require "data.palette"
local styles = require "menus.styles"

local CELL, CLOCK_WIDTH, ARROW_MARGIN = 40, 42, 8
local SCORE, CLOCK = styles.text(palette.bone, "center"), styles.text(palette.gold, "center")
local PORTRAIT, ARROW = { frame = "portrait" }, { frame = "marker", color = palette.bone, rotation = 0 }

---Adds the scores, the clock, and where the others are.
---@class DeathmatchHud : MatchHud
local DeathmatchHud = dio.class("match_hud"):extend()

DeathmatchHud.ending = endings.victory

---A rival in view has a health bar, and one out of it an arrow.
---@param canvas dio.Canvas
---@param contender Contender
function DeathmatchHud:draw_own(canvas, contender)
  for _, rival in ipairs(self.world.state.players) do
    local survivor, color = rival ~= contender and rival:standing(), outfits[rival.outfit].color
    if survivor then
      local x, y = self.player.camera:to_screen(survivor.x, survivor.y, survivor.z + 12)
      local edge_x = math.min(math.max(x, ARROW_MARGIN), canvas.width - ARROW_MARGIN)
      local edge_y = math.min(math.max(y, ARROW_MARGIN), canvas.height - ARROW_MARGIN)
      if edge_x == x and edge_y == y then
        self.draw_bar(canvas, x - 12, y - 28, 24, 6, survivor.health:share(), color)
      else
        ARROW.color, ARROW.rotation = color, math.atan(y - edge_y, x - edge_x) - math.pi / 2
        canvas:image("art/effects.json", edge_x, edge_y, ARROW)
      end
    end
  end
end

---@param canvas dio.Canvas
function DeathmatchHud:draw_match(canvas)
  local state = self.world.state --[[@as DeathmatchState]]
  local width, seconds = #state.players * CELL + CLOCK_WIDTH, math.max(math.ceil(state.ends_at - self.world.time), 0)
  local left, top = canvas:anchor("top", width, 24, 4)
  self.draw_plate(canvas, left, top, width, 24)
  canvas:text(("%d:%02d"):format(seconds // 60, seconds % 60), left + CLOCK_WIDTH // 2, top + 12, CLOCK)
  for position, contender in ipairs(state.players) do
    local x = left + CLOCK_WIDTH + (position - 1) * CELL
    canvas:image(outfits[contender.outfit].image, x + 10, top + 12, PORTRAIT)
    canvas:text(contender.score, x + 27, top + 12, SCORE)
  end
end

return DeathmatchHud
