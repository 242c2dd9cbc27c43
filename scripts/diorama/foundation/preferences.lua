-- What the player has chosen, kept from run to run: volumes, the window and key bindings.
local core = require "diorama.core"

local preferences = {}

local SLOT = "player"

---A slider that is dragged changes many times a second, and is worth one write.
local TICKS_TO_SETTLE = 30

---What this version does not know of is kept, for the one that does.
---@type table<string, any>
local sections = {}

---@type integer?
local ticks_left = nil

function preferences.load()
  local saved = core.load("preferences", SLOT)
  sections = type(saved) == "table" and saved or {}
end

---A table that is kept. It was read from a file, so check what is in it.
---@param name string
---@param outer? table A section, for one within it.
---@return table
function preferences.section(name, outer)
  outer = outer or sections
  outer[name] = type(outer[name]) == "table" and outer[name] or {}
  return outer[name]
end

---Call after writing to a section.
function preferences.changed()
  ticks_left = TICKS_TO_SETTLE
end

function preferences.flush()
  if ticks_left then
    ticks_left = nil
    core.save("preferences", SLOT, sections)
  end
end

function preferences.tick()
  ticks_left = ticks_left and ticks_left - 1
  if ticks_left == 0 then
    preferences.flush()
  end
end

return preferences
