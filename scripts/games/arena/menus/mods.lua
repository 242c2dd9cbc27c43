local dio = require "diorama"
local palette = require "data.palette"

local ui = dio.ui

local COLUMNS = { {}, { width = 50 }, { width = 110, align = "right" } }
local LONGEST_NOTE = 400

---@param mod dio.ModInfo
---@return string
local function state_of(mod)
  if mod.forced then
    return "On (--mod)"
  elseif mod.enabled and mod.fault then
    return "Left out"
  end
  return (mod.enabled and "On" or "Off") .. (mod.enabled == mod.loaded and "" or " at next start")
end

---@param mod dio.ModInfo
local function cells(mod)
  return mod.title, mod.version or "", state_of(mod)
end

---@param mod dio.ModInfo
local function switch(mod)
  if not mod.forced then
    mod.enabled = not mod.enabled
    dio.set_mod_enabled(mod.name, mod.enabled)
  end
end

return function()
  local mods, cursor = dio.list_mods(), { index = 1 }
  local function note()
    local mod = mods[cursor.index]
    return mod and (mod.fault or mod.description or ""):sub(1, LONGEST_NOTE) or ""
  end
  return {
    title = "Mods", width = 400, gap = 6,
    ui.list {
      id = "mods", items = mods, rows = 7, row_height = 18, columns = COLUMNS, cells = cells, on_press = switch,
      value = ui.field(cursor, "index"), empty = "Put a mod's zip in diorama/arena/mods, in your data folder.",
    },
    ui.label { note, height = 40 },
    ui.label { "Press a mod to turn it on or off, from when Arena next starts.", color = palette.muted },
    ui.button { "Back", close = true },
  }
end
