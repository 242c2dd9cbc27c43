local dio = require "diorama"

local HINT_SECONDS = 7
local PANEL, INK, GOLD, WOOD = "#2b1b2de8", "#2b1b2d", "#fde47c", "#ad7444"
local LIT, UNLIT = { paper = "#d9573f", flame = "#fde47c" }, { paper = "#625466", flame = "#8a7878" }
local HINT = { size = 9, color = "#f7eacb", align = "center" }
local HEADLINE = { size = 14, color = GOLD, align = "center" }

---A row of lanterns that light up as they are gathered, and a few words of help.
---@class TallyHud : dio.Hud
local TallyHud = dio.Hud:extend()

function TallyHud:begin_play()
  self.hint_ends = self.world.time + HINT_SECONDS
end

---Three rectangles, which leave the corners cut.
---@param canvas dio.Canvas
---@param x number
---@param y number
---@param width number
---@param height number
local function draw_panel(canvas, x, y, width, height)
  canvas:rectangle(x + 1, y, width - 2, 1, PANEL)
  canvas:rectangle(x, y + 1, width, height - 2, PANEL)
  canvas:rectangle(x + 1, y + height - 1, width - 2, 1, PANEL)
end

---@param canvas dio.Canvas
---@param x number
---@param y number
---@param colors { paper: string, flame: string }
local function draw_lantern(canvas, x, y, colors)
  canvas:rectangle(x + 4, y, 1, 13, WOOD)
  canvas:rectangle(x + 2, y + 1, 5, 9, WOOD)
  canvas:rectangle(x + 1, y + 2, 7, 7, colors.paper)
  canvas:rectangle(x, y + 3, 9, 5, colors.paper)
  canvas:rectangle(x + 3, y + 3, 3, 5, colors.flame)
  canvas:rectangle(x + 2, y + 4, 5, 3, colors.flame)
end

---@return string
function TallyHud:hint()
  if not self.world.instance.players[2] then
    return "Gather the lanterns!   Walk: WASD, arrows or pad   Second player: press 2"
  elseif self.player.index == 1 then
    return "Gather the lanterns!   Walk: WASD"
  end
  return self.player.device == "keyboard" and "Walk: arrows   Leave: 2" or "Walk: stick   Leave: Start"
end

---@param canvas dio.Canvas
function TallyHud:draw(canvas)
  local tally, middle, bottom = self.world.state, canvas.width // 2, canvas.height
  if self.player.index > 1 then
    canvas:rectangle(0, 0, 2, bottom, INK)
  end
  draw_panel(canvas, 5, 5, tally.total * 12 + 5, 18)
  for number = 1, tally.total do
    draw_lantern(canvas, number * 12 - 3, 8, number <= tally.gathered and LIT or UNLIT)
  end

  if tally.match_state == "over" then
    draw_panel(canvas, middle - 105, bottom - 47, 210, 42)
    canvas:text("Let the festival begin!", middle, bottom - 43, HEADLINE)
    local score = ("You found %d of %d"):format(self.controller.player_state.score, tally.total)
    canvas:text(score, middle, bottom - 22, HINT)
  elseif self.world.time < self.hint_ends then
    local width = canvas.width * 5 // 6
    draw_panel(canvas, middle - width // 2, bottom - 20, width, 15)
    canvas:text(self:hint(), middle, bottom - 18, HINT)
  end
end

return TallyHud
