-- The `fonts` of game.lua.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local fonts = {}

---One of a font's files.
---@class dio.FontFile
---@field file string A TTF, an OTF or a collection.
---@field face? integer Within a collection, from 0.
---@field pixel_size? integer The size that a pixel font was drawn for.

---One file, or a list in which each character takes the first that has it.
---@alias dio.Font string|dio.FontFile|(string|dio.FontFile)[]

local FILE = { file = true, face = true, pixel_size = true }

---@param name string
---@param font any
local function define(name, font)
  local is_list = type(font) == "table" and font[1] ~= nil
  local files = {}
  for position, file in pairs(is_list and font or { font }) do
    if position ~= #files + 1 then
      check.fail("a list of files cannot have %s; write { file = ..., pixel_size = ... } for one of them",
        core.describe(position))
    elseif type(file) ~= "string" and type(file) ~= "table" then
      check.refuse(file, "a font's file", "a path or { file = path }")
    end
    files[position] = type(file) == "string" and { file = file } or check.options(file, "font setting", FILE)
  end
  core.define_font(name, files)
end

---Loads them all now, so that a bad file is found at the start.
---@param all table<string, dio.Font>
function fonts.define(all)
  for name, font in pairs(check.type(all, "fonts", "table")) do
    if type(name) ~= "string" then
      check.fail('each of the fonts needs a name, as in { default = "fonts/body.ttf" }')
    end
    local _, message = check.within("fonts." .. name, define, name, font)
    if message then
      check.fail("%s", message)
    end
  end
end

return fonts
