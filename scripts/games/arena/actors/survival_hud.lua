local dio = require "diorama"
local endings = require "menus.endings"
local outfits = require "data.outfits"
local palette = require "data.palette"
local store = require "menus.store"
local styles = require "menus.styles"

local MatchHud = dio.class("match_hud") --[[@as MatchHud]]

local COINS, NOTICE = styles.text(palette.gold, "left"), styles.text(palette.bone, "center")
local WAVE, NUMBER = styles.text(palette.gold, "left"), styles.text(palette.bone, "right")
local COIN, SKULL, TROPHY = { frame = "coin" }, { frame = "skull_small" }, { frame = "trophy" }
local CROSS = { frame = "medkit" }
local EDGE = 14

---Adds the wave, the score, coins, fallen friends and the shop.
---@class SurvivalHud : MatchHud
---@field store dio.Menu?
local SurvivalHud = MatchHud:extend()

SurvivalHud.ending = endings.game_over

function SurvivalHud:tick()
  MatchHud.tick(self)
  local state = self.world.state --[[@as SurvivalState]]
  local contender = self.controller.player_state --[[@as Contender]]
  local is_shopping = state.phase == "shop" and not contender.is_ready
  if is_shopping and not self.store then
    self.store = self:open_menu(store(self))
  elseif self.store and not is_shopping then
    self.store:close()
    self.store = nil
  end
  if state.phase ~= self.phase and state.match_state == "playing" then
    self.phase = state.phase
    dio.play_music(state.phase == "fight" and "sounds/music_fight.ogg" or "sounds/music_shop.ogg")
  end
end

---@param canvas dio.Canvas
---@param contender Contender
function SurvivalHud:draw_own(canvas, contender)
  local left, top = canvas:anchor("bottom_right", 62, 22, 4)
  self.draw_plate(canvas, left, top, 62, 22)
  canvas:image("art/icons.json", left + 12, top + 11, COIN)
  canvas:text(contender.coins, left + 24, top + 11, COINS)

  for _, other in ipairs(self.world.state.players) do
    if other.survivor and other.survivor:is_down() then
      self:draw_fallen(canvas, other.survivor)
    end
  end
  if self.world.state.phase == "shop" and contender.is_ready then
    canvas:text("Waiting for the others", canvas.width // 2, canvas.height // 3, NOTICE)
  elseif not contender:standing() then
    canvas:text("A friend can revive you by standing close", canvas.width // 2, canvas.height - 44, NOTICE)
  end
end

---Over them, or at the edge that they are beyond.
---@param canvas dio.Canvas
---@param survivor Survivor
function SurvivalHud:draw_fallen(canvas, survivor)
  local x, y = self.player.camera:to_screen(survivor.x, survivor.y, survivor.z + 28)
  x, y = math.min(math.max(x, EDGE), canvas.width - EDGE), math.min(math.max(y, EDGE), canvas.height - EDGE)
  canvas:circle(x, y, 12, palette.ink)
  canvas:circle(x, y, 11, outfits[survivor.contender.outfit].color, 1)
  canvas:arc(x, y, 12, -math.pi / 2, (2 * survivor.revival - 0.5) * math.pi, palette.green, 3)
  canvas:image("art/icons.json", x, y, CROSS)
end

---@param canvas dio.Canvas
function SurvivalHud:draw_match(canvas)
  local state = self.world.state --[[@as SurvivalState]]
  if state.phase == "shop" and self.world.instance.players[2] then
    return
  end
  local left, top = canvas:anchor("top", 132, 28, 4)
  self.draw_plate(canvas, left, top, 132, 28)
  canvas:text("Wave", left + 6, top + 10, WAVE)
  canvas:text(state.wave, left + 38, top + 10, WAVE)
  canvas:text(state.zombies_left, left + 114, top + 10, NUMBER)
  canvas:image("art/icons.json", left + 122, top + 10, SKULL)
  self.draw_bar(canvas, left + 5, top + 17, 122, 7, state.zombies_left / math.max(state.wave_size, 1), palette.red)

  left, top = canvas:anchor("top_right", 76, 22, 4)
  self.draw_plate(canvas, left, top, 76, 22)
  canvas:image("art/icons.json", left + 12, top + 11, TROPHY)
  canvas:text(state.score, left + 70, top + 11, NUMBER)
end

return SurvivalHud
