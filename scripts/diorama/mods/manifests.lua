-- mod.lua.
local check = require "diorama.foundation.check"
local core = require "diorama.core"
local faults = require "diorama.levels.faults"
local versions = require "diorama.mods.versions"

local manifests = {}

---What mod.lua returns. Every field is optional. Another mod is named as "other" or as "other >= 1.2, < 2".
---@class dio.Manifest
---@field name? string By default, its folder's or its zip's.
---@field version? string
---@field title? string
---@field description? string
---@field author? string
---@field requires? string[]
---@field optional? string[] It loads after those of them that are loaded.
---@field conflicts? string[]

---@class dio.Relation
---@field key string The other mod's name, in lower case.
---@field text string As it was written.
---@field range dio.VersionRange

local LONGEST_NAME, LONGEST_TEXT, MOST_RELATIONS = 64, 4096, 256

local TEXTS = { "version", "title", "description", "author" }
local RELATIONS = { "requires", "optional", "conflicts" }
local KNOWN = { name = true }
for _, names in ipairs { TEXTS, RELATIONS } do
  for _, name in ipairs(names) do
    KNOWN[name] = true
  end
end

---A mod that is turned off must be able to change nothing, and its mod.lua is still run.
local NO_GLOBALS = {
  __index = function(_, name) check.fail("%s is not available: mod.lua only returns a table", core.describe(name)) end,
}

---@param value any
---@param what string
---@param longest integer
---@return string
local function check_text(value, what, longest)
  if #check.type(value, what, "string") > longest then
    check.fail("%s has %d bytes, expected at most %d", what, #value, longest)
  end
  return value
end

---@param name any
---@return string
local function check_name(name)
  if not check_text(name, "name", LONGEST_NAME):find("^[^%s.]") or name:find("[%c/\\:<>=~^!]") or name:find("%s$") then
    check.refuse(name, "name", 'a word or a few, as in "bridges"')
  end
  return name
end

---@param list any Each is "other >= 1.2", or `other = ">= 1.2"`.
---@param what string
---@return dio.Relation[]
local function read_relations(list, what)
  local relations = {}
  for key, value in pairs(check.type(list == nil and {} or list, what, "table")) do
    local text = check_text(value, "a mod in " .. what, 4 * LONGEST_NAME)
    local name, range = text:match("^([^<>=~^!]*)(.*)$")
    if type(key) == "string" then
      name, range, text = key, text, key .. " " .. text
    end
    if #relations >= MOST_RELATIONS then
      check.fail("%s has over %d mods", what, MOST_RELATIONS)
    end
    relations[#relations + 1] = {
      key = (name:match("%S.*%S") or name:match("%S") or ""):lower(), text = text, range = versions.parse_range(range),
    }
  end
  return relations
end

---@param mod dio.Mod
---@param given any
local function take(mod, given)
  check.type(given, "what it returns", "table")
  mod.name = given.name == nil and mod.name or check_name(given.name)
  -- Fields that a later version may know are let pass, but a slip is not.
  for name in pairs(given) do
    if not KNOWN[name] and select(2, core.suggest(tostring(name), KNOWN)) then
      check.unknown(name, "field", KNOWN)
    end
  end
  for _, name in ipairs(TEXTS) do
    mod[name] = given[name] ~= nil and check_text(given[name], name, LONGEST_TEXT) or nil
  end
  versions.parse(mod.version or "0")
  for _, name in ipairs(RELATIONS) do
    mod[name] = read_relations(given[name], name)
  end
end

---Fills a mod in from its mod.lua, if it has one. Raises with the file and the cause.
---@param mod dio.Mod
function manifests.read(mod)
  if core.has_file("mod.lua", mod.number) then
    local chunk, message = core.compile("mod.lua", mod.number, setmetatable({}, NO_GLOBALS))
    local address = ("mods/%s/mod.lua"):format(mod.name)
    faults.in_file(address, take, mod, faults.in_file(address, core.call_unyielding, chunk or error(message, 0)))
  end
end

return manifests
