-- What may come next on a line of the console. Nothing is evaluated: names are only looked up.
local class = require "diorama.foundation.class"
local console = require "diorama.dev.console"
local core = require "diorama.core"
local printing = require "diorama.dev.printing"

local completing = {}

local MOST_LISTED = 80

---@param of table
---@param into table<string, any>
local function add_entries(of, into)
  for key, value in core.unordered, of do
    if type(key) == "string" and key:find("^[%a_][%w_]*$") and key:sub(1, 2) ~= "__" then
      into[key] = value
    end
  end
end

---A value's fields, with those that it has from its classes.
---@param value any
---@return table<string, any>
local function members_of(value)
  local members, kind = {}, printing.kind_of(value) or class.kinds[value]
  for _, base in ipairs(kind and kind.lineage or {}) do
    add_entries(base, members)
  end
  for _, field in ipairs(printing.kind_of(value) and printing.live_fields(value) or {}) do
    members[field.name] = field.value
  end
  add_entries(type(value) == "table" and value or {}, members)
  return members
end

---@param selected dio.Actor?
---@return table<string, any>
local function globals(selected)
  local names = members_of(core.game_globals)
  for name, get in pairs(console.NAMES) do
    names[name] = get(selected) or false
  end
  add_entries(console.variables, names)
  return names
end

---@param names table<string, any> The globals.
---@return table<string, true>
local function commands(names)
  local found = {}
  for _, taker in ipairs { "controller", "pawn", "mode", "instance" } do
    for name in pairs(members_of(names[taker])) do
      if name:find("^command_.") then
        found[name:sub(#"command_" + 1)] = true
      end
    end
  end
  return found
end

---@param line string
---@param selected dio.Actor?
---@return table<string, any> names Those that may stand at the line's end.
---@return string begun What has been typed of one.
local function choices(line, selected)
  local names = globals(selected)
  if line:find("^%s*/") then
    local begun = line:match("^%s*/(%S*)$")
    return begun and commands(names) or {}, begun or ""
  end
  local path, begun = line:reverse():match("^[%w_.:]*"):reverse():gsub("^.*%.%.", ""):match("^(.-)([%w_]*)$")
  for name in path:gmatch("([^.:]*)[.:]") do
    names = members_of(names[name])
  end
  for name, value in pairs(path:sub(-1) == ":" and names or {}) do
    names[name] = type(value) == "function" or nil
  end
  return names, begun
end

---@param line string Up to the caret.
---@param selected dio.Actor?
---@return string addition
---@return string? list Of the choices, if there are several and they share no more letters.
function completing.complete(line, selected)
  local matches, names, begun = {}, choices(line, selected)
  for name in pairs(names) do
    matches[#matches + 1] = name:sub(1, #begun) == begun and name or nil
  end
  -- They are in order, so all share what the first and the last do.
  local shared = matches[1] or begun
  while matches[1] and matches[#matches]:sub(1, #shared) ~= shared do
    shared = shared:sub(1, -2)
  end
  if #shared > #begun or not matches[2] then
    return shared:sub(#begun + 1)
  end
  local list = table.concat(matches, "   ", 1, math.min(#matches, MOST_LISTED))
  return "", #matches > MOST_LISTED and list .. "   " .. printing.remainder(#matches, MOST_LISTED) or list
end

return completing
