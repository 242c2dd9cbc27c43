local dio = require "diorama"
local outfits = require "data.outfits"
local palette = require "data.palette"
local pause = require "menus.pause"
local styles = require "menus.styles"

local HEADLINE_SECONDS, HINT_SECONDS, ENDING_SECONDS = 2.4, 9, 1.8
local BAR_WIDTH, LOW_HEALTH = 84, 0.35
local HEADLINE, SUBHEAD = styles.text(palette.gold, "center", 30), styles.text(palette.bone, "center")
local HEALTH, HINT = styles.text(palette.bone, "center"), styles.text(palette.bone, "center")
local PLATE, BAR, FILL = { border = 4 }, { border = 3 }, { border = 1, color = palette.red }
local PORTRAIT, CROSSHAIR, WEAPON = { frame = "portrait" }, { frame = "crosshair" }, { frame = "pistol" }

---What a player sees in either mode: health, weapon, crosshair and headlines, and the pause. It reads only what is
---replicated, and changes nothing but by commands.
---@class MatchHud : dio.Hud
---@field ending fun(hud: dio.Hud): table A subclass's menu for when the match is over.
---@field draw_own fun(self: MatchHud, canvas: dio.Canvas, contender: Contender) A subclass's part of the viewport.
---@field draw_match fun(self: MatchHud, canvas: dio.Canvas) A subclass's part of the whole screen.
local MatchHud = dio.Hud:extend()

---@param canvas dio.Canvas
---@param x number
---@param y number
---@param width number
---@param height number
function MatchHud.draw_plate(canvas, x, y, width, height)
  canvas:nine_slice("art/ui/plate.png", x, y, width, height, PLATE)
end

---@param canvas dio.Canvas
---@param x number
---@param y number
---@param width number
---@param height number
---@param share number
---@param color string
function MatchHud.draw_bar(canvas, x, y, width, height, share, color)
  canvas:nine_slice("art/ui/bar.png", x, y, width, height, BAR)
  if share > 0 then
    local filled = math.max((width - 4) * math.min(share, 1) // 1, 2)
    FILL.color = color
    canvas:nine_slice("art/ui/bar_fill.png", x + 2, y + 2, filled, height - 4, FILL)
  end
end

function MatchHud:begin_play()
  self.world.instance.show_cursor = false
  self.hint = self:write_hint()
  if self.player == self.world.instance.players[1] then
    dio.play_music("sounds/music_fight.ogg")
    self:start(self.await_the_end)
  end
end

function MatchHud:end_play()
  self.world.instance.show_cursor = true
end

function MatchHud:await_the_end()
  dio.wait_until(function() return self.world.state.match_state == "over" end)
  dio.stop_music(1)
  dio.wait(ENDING_SECONDS)
  self:open_menu(self.ending(self))
end

---@return string
function MatchHud:write_hint()
  local player = self.player
  local fire = player:controls("fire")[1] and "fire" or "auto_fire"
  return ("Move: %s   Fire: %s   Dash: %s"):format(player:prompt("move"), player:prompt(fire), player:prompt("dash"))
end

function MatchHud:pause()
  if not self.world.paused and self.world.state.match_state ~= "over" then
    self:open_menu(pause(self.world))
  end
end

function MatchHud:tick()
  if self.player.input:pressed("pause") then
    self:pause()
  end
end

---@param canvas dio.Canvas
function MatchHud:draw(canvas)
  local contender = self.controller.player_state --[[@as Contender]]
  local survivor = contender.survivor
  if self.world.instance.players[2] then
    canvas:outline(0, 0, canvas.width, canvas.height, palette.ink)
  end
  if self.world.state.match_state == "over" then
    return
  end
  self:draw_own(canvas, contender)
  if survivor then
    self:draw_vitals(canvas, survivor)
  end
  if survivor and not self.player.menu then
    self:draw_crosshair(canvas, survivor)
    if self.world.time < HINT_SECONDS then
      canvas:text(self.hint, canvas.width // 2, canvas.height - 44, HINT)
    end
  end
end

---@param canvas dio.Canvas
---@param survivor Survivor
function MatchHud:draw_vitals(canvas, survivor)
  local health, breath, top = survivor.health, survivor:breath(), canvas.height - 34
  self.draw_plate(canvas, 4, top, BAR_WIDTH + 70, 30)
  canvas:image(outfits[survivor.contender.outfit].image, 17, top + 15, PORTRAIT)
  self.draw_bar(canvas, 29, top + 4, BAR_WIDTH, 15, health:share(),
    health:share() < LOW_HEALTH and palette.red or palette.green)
  canvas:text(math.ceil(health.points), 29 + BAR_WIDTH // 2, top + 11, HEALTH)
  self.draw_bar(canvas, 29, top + 20, BAR_WIDTH, 6, breath, breath == 1 and palette.gold or palette.muted)
  WEAPON.frame = survivor.gun.weapon
  canvas:image("art/icons.json", BAR_WIDTH + 51, top + 15, WEAPON)
end

---@param canvas dio.Canvas
---@param survivor Survivor
function MatchHud:draw_crosshair(canvas, survivor)
  local input = self.player.input
  local x, y = input:pointer()
  if not survivor.uses_mouse or input:uses_pad() then
    x, y = self.player.camera:to_screen(survivor.x, survivor.y, survivor.z + 10)
    x, y = x + math.cos(survivor.aim) * 56, y + math.sin(survivor.aim) * 56
  end
  canvas:image("art/effects.json", x, y, CROSSHAIR)
end

---@param canvas dio.Canvas
function MatchHud:draw_shared(canvas)
  local state = self.world.state --[[@as MatchState]]
  local age = self.world.time - state.headline_at
  if state.match_state == "over" then
    return
  end
  self:draw_match(canvas)
  if state.headline and age < HEADLINE_SECONDS and not self.player.menu then
    local presence = math.min(age * 6, (HEADLINE_SECONDS - age) * 3, 1)
    canvas:push(canvas.width // 2, 70 + 10 * presence, presence)
    canvas:text(state.headline, 0, 0, HEADLINE)
    canvas:text(state.subhead or "", 0, 22, SUBHEAD)
    canvas:pop()
  end
end

return MatchHud
