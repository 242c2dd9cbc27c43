-- The menus that end a match.
local dio = require "diorama"
local high_scores = require "high_scores"
local online = require "menus.online"
local outfits = require "data.outfits"
local palette = require "data.palette"
local scores = require "menus.scores"

local ui = dio.ui

local endings = {}

---@param cells string[] A name, and then numbers.
---@param color string
---@param image string?
local function line(cells, color, image)
  return ui.row {
    image and ui.image { image, frame = "portrait" } or ui.space { width = 16 },
    ui.label { cells[1], color = color, grow = true },
    ui.label { cells[2], color = color, width = 50, align = "right" },
    ui.label { cells[3], color = color, width = 50, align = "right" },
  }
end

---@param contenders Contender[]
---@param heading string
---@param field string What the last column shows.
local function standings(contenders, heading, field)
  local lines = { gap = 1, line({ "", "Kills", heading }, palette.muted) }
  for _, contender in ipairs(contenders) do
    local outfit = outfits[contender.outfit]
    local cells = { contender.name, tostring(contender.kills), tostring(contender[field]) }
    lines[#lines + 1] = line(cells, outfit.color, outfit.image)
  end
  return ui.column(lines)
end

---@param hud dio.Hud
---@param hidden (fun(): boolean)?
local function ways_on(hud, hidden)
  return ui.row {
    hidden = hidden,
    ui.button { "Play again", grow = true, on_press = function() hud.controller:send_command("again") end },
    ui.button { "Title", grow = true, on_press = function() online.leave(hud.world) end },
  }
end

---@param hud dio.Hud
function endings.game_over(hud)
  local state = hud.world.state --[[@as SurvivalState]]
  local entry = { name = "", score = state.score, wave = state.wave, level = hud.world.level.name }
  local place, trouble = not state.is_practice and high_scores.place_of(state.score) or nil, nil

  local function sign(name, menu)
    entry.name = name:find("%S") and name or hud.controller.player_state.name
    trouble = select(2, high_scores.add(entry, assert(place)))
    if not trouble then
      menu:open(scores(place))
    end
    place = nil
  end

  return {
    title = "Game over", player = false, width = 280, gap = 8, on_back = false,
    ui.label { ("Overrun in wave %d"):format(state.wave), color = palette.muted, align = "center" },
    ui.label { tostring(state.score), size = 30, align = "center" },
    standings(state.players, "Points", "score"),
    ui.column {
      hidden = function() return not place end,
      ui.label { ("A high score: number %d!"):format(place or 0), color = palette.green, align = "center" },
      ui.text_field {
        "Your name", value = ui.field(entry, "name"), placeholder = hud.controller.player_state.name, max_length = 12,
        editing = place ~= nil, on_submit = sign,
      },
    },
    ui.label { function() return trouble or "" end, color = palette.red, hidden = function() return not trouble end },
    ways_on(hud, function() return place ~= nil end),
  }
end

---@param hud dio.Hud
function endings.victory(hud)
  local state = hud.world.state --[[@as DeathmatchState]]
  return {
    title = state.winner and state.winner.name .. " wins" or "The winner has left",
    player = false, width = 280, gap = 8, on_back = false,
    ui.row { align = "center", ui.image { "art/icons.json", frame = "trophy", scale = 2 } },
    standings(state:ranking(), "Deaths", "deaths"),
    ways_on(hud),
  }
end

return endings
