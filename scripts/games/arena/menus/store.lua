-- One player's shop. It only asks: the mode decides what is sold. It fits a quarter of the screen.
local dio = require "diorama"
local palette = require "data.palette"
local shop = require "shop"
local wares = require "data.wares"
local weapons = require "data.weapons"
local styles = require "menus.styles"

local ui = dio.ui

local NAME, DIM = styles.text(palette.bone, "left"), styles.text(palette.muted, "left")
local PRICE, TOO_DEAR = styles.text(palette.gold, "right"), styles.text(palette.red, "right")
local SOLD_OUT = styles.text(palette.green, "right")
local CARD, COIN = { border = 5 }, { frame = "coin_small" }

---@param canvas dio.Canvas
---@param x number
---@param y number
---@param owned integer
---@param most integer
local function draw_pips(canvas, x, y, owned, most)
  for pip = 1, most do
    canvas:rectangle(x + 4 * (pip - 1), y, 3, 3, pip <= owned and palette.green or palette.ink)
  end
end

---@param controller dio.Controller
---@param ware Ware
---@param width integer
---@param height integer
local function card(controller, ware, width, height)
  local buyer, icon = controller.player_state --[[@as Contender]], { frame = ware.id }
  local left, has_pips = weapons[ware.id] and 41 or 25, (ware.most or 1) > 1

  ---@param canvas dio.Canvas
  local function draw(canvas, _, _, is_focused)
    local price, can_buy, middle = shop.price(buyer, ware), shop.can_buy(buyer, ware), height // 2
    local skin = is_focused and "art/ui/button_focused.png" or can_buy and "art/ui/button.png"
    canvas:nine_slice(skin or "art/ui/button_disabled.png", 0, 0, width, height, CARD)
    canvas:image("art/icons.json", left // 2 + 1, middle, icon)
    canvas:text(ware.name, left, middle - (has_pips and 3 or 0), (can_buy or is_focused) and NAME or DIM)
    if has_pips then
      draw_pips(canvas, left, middle + 4, buyer:count(ware.id), ware.most)
    end
    if price then
      canvas:text(price, width - 16, middle, can_buy and PRICE or TOO_DEAR)
      canvas:image("art/icons.json", width - 10, middle, COIN)
    else
      canvas:text(weapons[ware.id] and "Got" or "Full", width - 6, middle, SOLD_OUT)
    end
  end

  local function buy()
    if shop.can_buy(buyer, ware) then
      controller:send_command("buy", ware.id)
    else
      dio.play_sound("sounds/refuse.ogg")
    end
  end
  return ui.custom { id = ware.id, width = width, height = height, draw = draw, on_press = buy }
end

---@param hud SurvivalHud
return function(hud)
  local controller, state = hud.controller, hud.world.state --[[@as SurvivalState]]
  local _, _, room_across, room_down = hud.player:viewport()
  local width, height = room_across > 400 and 170 or 148, room_down > 200 and 30 or 22
  local cards, buyer = {}, controller.player_state --[[@as Contender]]
  for index, ware in ipairs(wares) do
    cards[index] = card(controller, ware, width, height)
  end
  local function about()
    local ware = hud.store and shop.by_id[hud.store:focused()]
    return ware and ware.about or ("Wave %d is next."):format(state.wave)
  end
  local function ready()
    controller:send_command("ready")
  end

  return {
    padding = room_down > 200 and 10 or 7, gap = room_down > 200 and 6 or 2, focus = "Ready", on_back = false,
    actions = { pause = function() hud:pause() end },
    ui.row {
      ui.label { "Shop", size = room_down > 200 and 20 or 10, color = palette.gold, grow = true },
      ui.label { function() return tostring(buyer.coins) end, color = palette.gold },
      ui.image { "art/icons.json", frame = "coin" },
    },
    ui.grid { columns = 2, gap = 2, cards, ui.button { "Ready", height = height, on_press = ready } },
    ui.label { about, color = palette.muted, align = "center" },
  }
end
