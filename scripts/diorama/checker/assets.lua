-- Pictures, sheets, tilesets, sounds, fonts and shaders, whether or not anything uses them.
local core = require "diorama.core"
local report = require "diorama.checker.report"
local survey = require "diorama.foundation.survey"
local tiled = require "diorama.importers.tiled"
local tools = require "diorama.checker.tools"

local assets = {}

---@alias dio.AssetKind "image"|"sound"|"font"|"shader"

---@type table<string, dio.AssetKind?>
local KINDS = {
  png = "image", jpg = "image", jpeg = "image", wav = "sound", ogg = "sound", oga = "sound", mp3 = "sound",
  ttf = "font", otf = "font", ttc = "font", glsl = "shader",
}

---These are made of the others, and so are checked after them.
local COMPOSITES = { json = true, tsx = true, tsj = true }

---@type table<string, true>
local loaded = {}

---@param path string
---@return string
local function ending_of(path)
  return path:lower():match("[^/\\.]%.(%w+)$") or ""
end

---@param path string
---@return boolean
function assets.is_plain(path)
  return KINDS[ending_of(path)] ~= nil
end

---@param path string
---@return boolean
function assets.is_composite(path)
  return COMPOSITES[ending_of(path)] ~= nil
end

---Loads a file once.
---@param kind dio.AssetKind
---@param path string As the folder spells it.
function assets.load(kind, path)
  local message = not loaded[path] and tools.load_asset(kind, path)
  loaded[path] = true
  if message then
    -- A compiler has a line for each of a shader's faults.
    for line in message:gmatch("[^\n]+") do
      report.fault(core.address(path), line)
    end
    report.broken[path], report.broken[core.address(path)] = true, true
  end
end

---@param path string
local function read_tileset(path)
  survey.listener = function(message) report.fault(core.address(path), message) end
  survey.part(tiled.read_tileset, path)
  survey.listener = nil
end

---@param path string
function assets.check(path)
  local ending = ending_of(path)
  local text = COMPOSITES[ending] and tools.read(path) or ""
  if KINDS[ending] then
    assets.load(KINDS[ending], path)
  elseif ending == "json" and text:find('"frames"%s*:') and text:find('"frame"%s*:%s*{') then
    assets.load("image", path)
  elseif ending ~= "json" and text:find("tilewidth", 1, true) then
    read_tileset(path)
  end
end

---Each file's path, and what follows each of its slashes, in lower case.
---@type table<string, true>?
local endings

---@param path string
---@return boolean
local function ends_a_path(path)
  if not endings then
    endings = {}
    for _, whole in ipairs(core.list_files("") or {}) do
      local rest = whole:lower()
      while rest do
        endings[rest], rest = true, rest:match("/(.*)")
      end
    end
  end
  return endings[path:lower():gsub("\\", "/"):gsub("^/", "")] ~= nil
end

---@param name string
---@return boolean
local function is_slip_for_a_file(name)
  local beside = {}
  for _, path in ipairs(core.list_folder("") or {}) do
    beside[path] = true
  end
  return (select(2, core.suggest(name, beside)))
end

---For text that may be a path, or only a part of one, or prose.
---@param text string
---@param is_meant boolean It is known to stand for a file, though a folder may yet be put before it.
---@return string? message Only if a file is surely missing.
function assets.why_missing(text, is_meant)
  local has_folder = text:find("[^/\\][/\\]") ~= nil
  local is_path = assets.is_plain(text) or assets.is_composite(text) and (is_meant or has_folder)
  if not is_path or text:find("[%c%%*?${<|]") or text:find("^%a[%w+.-]+:") or text:find("%s") and not is_meant
    or core.has_file(text) or ends_a_path(text) then
    return nil
  end
  return (is_meant or has_folder or is_slip_for_a_file(text)) and select(2, core.find_file(text)) or nil
end

return assets
