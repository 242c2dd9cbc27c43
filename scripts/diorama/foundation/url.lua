-- Level URLs: `cave#north?game=duel?bots=3`.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local url = {}

---@class dio.Url
---@field text string
---@field level string? Nil for the game's first level.
---@field portal string?
---@field options table<string, string>

local LONGEST = 8192

---@param text string
---@return string
local function unescape(text)
  return (text:gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end))
end

---@param text string
---@return dio.Url
function url.parse(text)
  if #check.type(text, "a URL", "string") > LONGEST then
    check.fail("a URL is at most %d bytes long", LONGEST)
  end
  local place, query = text:match("^([^?&]*)(.*)$")
  local level, portal = place:match("^([^#]*)#?(.*)$")
  if level:find("=", 1, true) then
    check.fail('bad URL %s: options come after a "?", as in "?%s"', core.describe(text), level)
  end
  local options = {}
  for option in query:gmatch("[^?&]+") do
    local name, value = option:match("^([^=]*)=?(.*)$")
    if name == "" then
      check.fail('bad URL %s: the option "%s" has no name', core.describe(text), option)
    end
    options[unescape(name)] = unescape(value)
  end
  return {
    text = text,
    level = level ~= "" and unescape(level) or nil,
    portal = portal ~= "" and unescape(portal) or nil,
    options = options,
  }
end

return url
