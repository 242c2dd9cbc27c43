-- Choosing a mode, a level and company. All that it does in the end is travel to a URL.
local dio = require "diorama"
local online = require "menus.online"
local outfits = require "data.outfits"
local palette = require "data.palette"
local styles = require "menus.styles"

local ui = dio.ui

local NOT_PLAYED = { GameMode = true, match = true, title = true }
local PICTURES = { canal = "art/ui/canal.png", graveyard = "art/ui/graveyard.png" }
local SEAT_WIDTH, SEAT_HEIGHT = 86, 50
local NAME, HINT = styles.text(palette.bone, "center"), styles.text(palette.muted, "center")
local FIGURE, PLATE = { animation = "idle_front", time = 0 }, { border = 4 }
local DEVICES = { keyboard = { frame = "keyboard" }, pad = { frame = "gamepad" }, bot = { frame = "bot" } }

---@param couch Couch
---@param position integer
local function seat(couch, position)
  ---@param canvas dio.Canvas
  local function draw(canvas, width, height)
    local player, middle = couch.players[position], width // 2
    local is_bot = not player and position <= #couch.players + couch.setup.bots[couch.setup.mode]
    canvas:nine_slice("art/ui/plate.png", 0, 0, width, height, PLATE)
    if not (player or is_bot) then
      canvas:text("Join:\nStart or 2", middle, height // 2, HINT)
      return
    end
    local device = position == 1 and couch.host_device or player and player.device
    FIGURE.time = couch.world.time
    canvas:image(outfits[position].image, middle - 13, 31, FIGURE)
    canvas:image("art/icons.json", middle + 13, 21, DEVICES[is_bot and "bot" or device:match("^%a+")])
    canvas:text(is_bot and "Bot" or outfits[position].name, middle, height - 10, NAME)
  end
  return ui.custom { width = SEAT_WIDTH, height = SEAT_HEIGHT, draw = draw }
end

---Every mode that there is, a mod's too.
---@param bots table<string, integer> Gains each new one's usual number.
---@return table[] options
local function list_modes(bots)
  local modes = {}
  for _, name in ipairs(dio.list_classes(dio.GameMode)) do
    if not NOT_PLAYED[name] then
      modes[#modes + 1] = { styles.title_case(name), value = name }
      bots[name] = bots[name] or dio.class(name).usual_bots or 0
    end
  end
  return modes
end

---@param couch Couch
return function(couch)
  local setup, levels = couch.setup, {}
  for index, name in ipairs(dio.list_levels()) do
    levels[index] = { styles.title_case(name), value = name }
  end
  local function start()
    if setup.is_open and not online.host(couch) then
      return
    end
    couch.is_joining = false
    couch.world:travel(("%s?game=%s?bots=%d"):format(setup.level, setup.mode, setup.bots[setup.mode]))
  end

  couch.is_joining, couch.notice = true, nil
  return {
    title = "Play", focus = "Start", gap = 6, on_close = function() couch.is_joining = false end,
    ui.row {
      gap = 8,
      ui.image { function() return PICTURES[setup.level] or "art/ui/unknown.png" end },
      ui.column {
        grow = true,
        ui.choice { "Mode", options = list_modes(setup.bots), value = ui.field(setup, "mode") },
        ui.choice { "Level", options = levels, value = ui.field(setup, "level") },
        ui.choice {
          "Bots", options = { 0, 1, 2, 3 }, value = function() return setup.bots[setup.mode] end,
          on_change = function(count) setup.bots[setup.mode] = count end,
        },
        ui.toggle { "Let others join", value = ui.field(setup, "is_open") },
        ui.space { height = 2 },
        ui.label { function() return dio.class(setup.mode).about or "" end, color = palette.muted, align = "center" },
      },
    },
    online.hosting(couch),
    ui.row { gap = 12, seat(couch, 1), seat(couch, 2), seat(couch, 3), seat(couch, 4) },
    ui.row {
      ui.button { "Back", close = true, grow = true },
      ui.button { "Start", on_press = start, grow = true },
    },
  }
end
