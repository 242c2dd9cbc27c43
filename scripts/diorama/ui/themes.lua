-- How menus look and sound: the defaults, under game.lua's `theme`, under a menu's own.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local rules = require "diorama.ui.rules"

local themes = {}

---@class dio.Picture
---@field path string
---@field style table

---@class dio.Theme
---@field font string?
---@field size number?
---@field title_font string?
---@field title_size number?
---@field line number The height of a line of text, which the other lengths follow unless they are given.
---@field padding number
---@field gap number
---@field radius number
---@field control_height number
---@field control_width number Of the part of a slider, choice or field that holds its value.
---@field inset number Between a control's edge and what is in it.
---@field colors table<string, dio.Color>
---@field skins table<string, dio.Picture?>
---@field sounds table<string, any>
---@field words table<string, string>

local COLORS = {
  text = "#d9deeb", muted = "#7c86a2", title = "#ffffff", accent = "#ffc15e", focused_text = "#ffffff",
  panel = "#171b29f5", edge = "#39415e", control = "#242a3f", focused = "#343d5c", pressed = "#4a5680",
  track = "#0e111b", backdrop = "#05060ca0",
}

local WORDS = {
  press_key = "Press a key", press_button = "Press a button", in_use = "In use", unbound = "None",
  shift = "Shift", space = "Space", erase = "Erase", done = "Done",
}

---@param names table<string, any>
---@param rule dio.Rule
---@return table<string, dio.Rule>
local function each(names, rule)
  local by_name = {}
  for name in pairs(names) do
    by_name[name] = rule
  end
  return by_name
end

local SKINS = { panel = true, control = true, focused = true, pressed = true, disabled = true, track = true }
local SOUNDS = { move = true, accept = true, back = true, change = true, refuse = true }

local GROUPS = { colors = true, skins = true, sounds = true, words = true }

themes.check = rules.record("theme setting", {
  font = rules.string, size = rules.font_size, title_font = rules.string, title_size = rules.font_size,
  padding = rules.length, gap = rules.length, radius = rules.length,
  control_height = rules.length, control_width = rules.length,
  colors = rules.record("theme color", each(COLORS, rules.color)),
  skins = rules.record("skin", each(SKINS, rules.or_false(rules.picture))),
  sounds = rules.record("menu sound", each(SOUNDS, rules.anything)),
  words = rules.record("menu word", each(WORDS, rules.string)),
})

---Also loads it, so that a wrong path or frame fails now.
---@param given string|table
---@return dio.Picture
function themes.picture(given)
  given = type(given) == "string" and { given } or given
  local style = { frame = given.frame, tile = given.tile, scale = given.scale }
  core.measure_image(given[1], style)
  style.border = given.border
  return { path = given[1], style = style }
end

---@param theme table
---@param layer table?
local function overlay(theme, layer)
  for name, value in pairs(layer or {}) do
    if GROUPS[name] then
      for key, inner in pairs(value) do
        theme[name][key] = inner or nil
      end
    else
      theme[name] = value
    end
  end
end

---@param name string?
---@return number?
local function pixel_size_of(name)
  local font = current.settings.fonts[name or "default"]
  font = type(font) == "table" and font[1] or font
  return type(font) == "table" and font.pixel_size or nil
end

---A pixel font looks right only at multiples of its own size. Any other follows the view's height.
---@param theme dio.Theme
local function choose_sizes(theme)
  local pixel_size = pixel_size_of(theme.font)
  theme.size = theme.size or pixel_size or math.max(8, current.settings.view.height // 30)
  theme.title_size = theme.title_size or theme.title_font and pixel_size_of(theme.title_font)
    or math.min(512, theme.size * (pixel_size and 2 or 1.5))
  theme.title_font = theme.title_font or theme.font
  core.measure_text("", { font = theme.title_font, size = theme.title_size })
end

---@param theme dio.Theme
local function choose_lengths(theme)
  local line = math.ceil((select(2, core.measure_text("", { font = theme.font, size = theme.size }))))
  theme.line, theme.inset = line, line // 2
  theme.padding = theme.padding or line
  theme.gap = theme.gap or line // 4
  theme.radius = theme.radius or line // 4
  theme.control_height = theme.control_height or line + line // 4 * 2
  theme.control_width = theme.control_width or line * 8
end

---@param layers table[] Each over the one before, and all over the game's. They have been checked.
---@return dio.Theme
function themes.make(layers)
  local theme = { colors = {}, skins = {}, sounds = {}, words = {} }
  for _, layer in ipairs { { colors = COLORS, words = WORDS }, current.settings.theme, table.unpack(layers) } do
    overlay(theme, layer)
  end
  for name, skin in pairs(theme.skins) do
    theme.skins[name] = themes.picture(skin)
  end
  for _, sound in pairs(theme.sounds) do
    core.load_sound(sound)
  end
  choose_sizes(theme)
  choose_lengths(theme)
  return theme
end

---Refuses a fault in game.lua's theme before any menu is opened.
function themes.check_game()
  if next(rules.table(current.settings.theme, "theme")) then
    themes.check(current.settings.theme, "theme")
    themes.make {}
  end
end

---@param theme dio.Theme
---@param name "move"|"accept"|"back"|"change"|"refuse"
function themes.play(theme, name)
  if theme.sounds[name] then
    core.play_game_sound(theme.sounds[name])
  end
end

return themes
