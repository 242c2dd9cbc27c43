-- Whether a URL leads somewhere. Ask once the levels have been read.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local finding = require "diorama.levels.finding"
local habits = require "diorama.checker.habits"
local registry = require "diorama.foundation.registry"
local url = require "diorama.foundation.url"

local destinations = {}

---The tags of each level's starts. A level that could not be read has none here.
---@type table<string, table<string, true>>
local portals = {}

---Finding a level reads its folder, and many exits lead to one.
---@type table<string, { key: string?, message: string? }>
local found = {}

---@param name string?
---@return string? key The same for each of a level's names.
---@return string? message
local function find(name)
  name = name or current.settings.level --[[@as any]]
  if type(name) ~= "string" then
    return ""
  elseif not found[name] then
    local exists, path, within = pcall(finding.find, name)
    found[name] = exists and { key = path .. "#" .. (within or "") } or { message = path }
  end
  return found[name].key, found[name].message
end

---@param name string? Nil for the level that game.lua holds.
---@param tags table<string, true>
function destinations.add_level(name, tags)
  local key = name and find(name) or ""
  portals[key] = tags
  local project = name and name:match("^(.+)/")
  if project and finding.is_same(project, name --[[@as string]]) then
    portals[key:match("^.*#")] = tags
  end
end

---@param text string
---@return boolean
function destinations.names_a_level(text)
  local parsed, address = pcall(url.parse, text)
  return parsed and address.level ~= nil and find(address.level) ~= nil
end

---@param text string
---@return string? message
function destinations.why_not(text)
  local parsed, address = pcall(url.parse, text)
  if not parsed then
    return address --[[@as any]]
  end
  local key, message = find(address.level)
  local tags = not (habits.makes_starts or habits.defines.choose_start) and portals[key]
  local mode = address.options.game
  if not key then
    return address.level and message
  elseif address.portal and tags and not tags[address.portal] then
    return ("no PlayerStart in %s is tagged %s%s"):format(address.level and core.describe(address.level)
      or "the first level", core.describe(address.portal), next(tags) and core.suggest(address.portal, tags) or "")
  elseif mode and mode ~= "" then
    local exists, why = pcall(registry.resolve, mode, "GameMode", "the mode")
    return not exists and why or nil
  end
  return nil
end

return destinations
