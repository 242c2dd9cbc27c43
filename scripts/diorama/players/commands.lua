-- Console commands. "give sword 3" calls the first `command_give(self, controller, "sword", "3")`.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local hooks = require "diorama.foundation.hooks"
local possession = require "diorama.players.possession"
local stages = require "diorama.foundation.stages"

local commands = {}

local PREFIX = "command_"

---Splits at spaces, except inside double quotes.
---@param line string
---@return string[]
local function split(line)
  local words, at = {}, line:find("%S")
  while at do
    local word, after = line:match('^"([^"]*)"?()', at)
    if not word then
      word, after = line:match("^(%S+)()", at)
    end
    words[#words + 1], at = word, line:find("%S", after)
  end
  return words
end

---@param object table
---@param names table<string, true>
local function list_commands(object, names)
  for _, holder in ipairs { object, table.unpack(class.kinds[getmetatable(object)].lineage) } do
    for key in pairs(holder) do
      if type(key) == "string" and key:sub(1, #PREFIX) == PREFIX then
        names[key:sub(#PREFIX + 1)] = true
      end
    end
  end
end

---@param controller dio.Controller
---@param line string
---@return boolean? taken
---@return string? message
function commands.run(controller, line)
  local words, names = split(check.type(line, "a command", "string")), {}
  local name = (words[1] or ""):lower()
  for _, object in ipairs { controller, possession.pawn_of(controller) or false, current.mode, current.instance } do
    if object and stages.is_valid(object) then
      local takes_it = type(object[PREFIX .. name]) == "function"
      if takes_it and hooks.call(object, PREFIX .. name, controller, table.unpack(words, 2)) ~= false then
        return true
      end
      list_commands(object, names)
    end
  end
  if names[name] then
    return nil, ("nothing took the command %s"):format(core.describe(name))
  end
  return nil, ("unknown command %s%s"):format(core.describe(name), (core.suggest(name, names)))
end

return commands
