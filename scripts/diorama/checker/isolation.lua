-- Keeps a game that is being checked away from the player's data, and from what stopped an earlier try.
local Record = require "diorama.importers.record"
local core = require "diorama.core"
local report = require "diorama.checker.report"
local tools = require "diorama.checker.tools"

local isolation = {}

local RUNNING = " (running)"

local subject = ""

---Says what to do without, should the check be cut short now.
---@param name string
---@return boolean may_run
function isolation.begin(name)
  if tools.stops[name] then
    return false
  end
  subject = name
  tools.tell("subject", name)
  return true
end

---What each file that has failed said. It is not run again for each object that needs it.
---@type table<string, string>
local failures = {}

---@param file string
---@param chunk function
---@param ... any
---@return any
local function run(file, chunk, ...)
  local outer = subject
  if failures[file] or not isolation.begin(file .. RUNNING) then
    error(failures[file] or tools.stops[file .. RUNNING], 0)
  end
  local ran, result = xpcall(chunk, core.report_error, ...)
  if not ran then
    failures[file] = result:find("^[^:\n]+:%d+: ") and result or file .. ": " .. result
    error(failures[file], 0)
  end
  isolation.begin(outer)
  return result
end

local function watch_files()
  local compile = core.compile
  rawset(core, "compile", function(path, source, globals)
    local chunk, message = compile(path, source, globals)
    local mod = source and source > 0 and core.found_mods()[source]
    local file = mod and ("mods/%s/%s"):format(mod.name, path) or source and path or core.address(path)
    return chunk and function(...) return run(file, chunk, ...) end, message
  end)
end

---Each look for a level lists them all, and no file changes during a check.
local function remember_listings()
  local list_files, lay_mod, listings = core.list_files, core.lay_mod, {}
  rawset(core, "list_files", function(folder, source)
    local key = ("%s:%s"):format(source, folder)
    listings[key] = listings[key] or { list_files(folder, source) }
    return listings[key][1], listings[key][2]
  end)
  rawset(core, "lay_mod", function(...)
    listings = {}
    lay_mod(...)
  end)
end

function isolation.start()
  local function nothing() return true end
  rawset(core.game_globals, "print", function() end)
  core.log, core.save, core.delete_save = nothing, nothing, nothing
  core.load, core.list_saves = function() return nil end, function() return {} end
  Record.json_lines = setmetatable(tools.json_lines, { __mode = "k" })
  watch_files()
  remember_listings()
end

function isolation.report_stops()
  for name, message in pairs(tools.stops) do
    report.fault(name:match("^(.-%.%w+) %(") or name, message)
  end
end

return isolation
