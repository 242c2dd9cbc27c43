-- Turns the engine's messages into FILE:LINE: cause, and tells each fault once.
-- A message is parts with colons between them, from the outermost place to the cause.
local core = require "diorama.core"
local lines = require "diorama.checker.lines"
local tools = require "diorama.checker.tools"

local report = {}

---Assets that cannot be loaded, by path. Whatever uses one has no fault of its own.
---@type table<string, true>
report.broken = {}

---@type table<string, true>
local told = {}

---A fault that such a file is named in is that file's. One that a picture is named in may be in how it is cut.
local DOCUMENTS = { lua = true, tmx = true, tmj = true, tsx = true, tsj = true, tx = true, tj = true, ldtk = true,
  ldtkl = true }

---@param message string
---@return string[]
local function split(message)
  local parts = {}
  message = message:match("[^\n]*"):gsub("%c", " "):gsub("(%.[Ll][Uu][Aa]) must return", "%1: must return")
  for part in (message .. ": "):gmatch("(.-): ") do
    parts[#parts + 1] = part
  end
  return parts
end

---@param parts string[]
---@param file string The one that is being checked.
---@return string? file The innermost. Nil if the fault is a broken asset's.
---@return integer? line
---@return integer first Of the parts that come after it.
local function locate(parts, file)
  local line, first = nil, 1
  for position = 1, #parts - 1 do
    local path, number = parts[position]:match("^(.+):(%d+)$")
    path = path or parts[position]
    if report.broken[path] then
      return nil, nil, 0
    elseif number and lines.is_script(path) and (core.has_file(path) or path:find("^mods/")) or path == file then
      file, line, first = path, math.tointeger(number), position + 1
    elseif (number or position == 1 or DOCUMENTS[path:lower():match("%.(%w+)$")]) and core.has_file(path) then
      file, line, first = core.address(path), math.tointeger(number), position + 1
    end
  end
  return file, line, first
end

---@param parts string[]
---@return string? path
local function missing_file(parts)
  return parts[#parts]:find("^no such file") and parts[#parts - 1] or nil
end

---@param file string
---@param parts string[]
---@param word string?
---@return integer
local function guess_line(file, parts, word)
  local position = math.tointeger(parts[1]:match("^object (%d+)$") or parts[1]:match("^objects %d+ and (%d+)"))
  local object = position and lines.of_object(file, position)
  local missing = missing_file(parts)
  local line = missing and lines.of_word(file, missing, object) or object or word and lines.of_word(file, word)
  for at = #parts, 1, -1 do
    for quoted in parts[at]:gsub("; .*", ""):gmatch('"(.-)"') do
      line = line or lines.of_word(file, quoted)
    end
  end
  return line or lines.of_whole(file)
end

---@param kind "fault"|"warning"
---@param file string
---@param message string
---@param word string?
local function tell(kind, file, message, word)
  local parts = split(message)
  local blamed, line, first = locate(parts, file)
  if not blamed then
    return
  end
  parts = table.move(parts, first, #parts, 1, {})
  local cause, missing = table.concat(parts, ": "), missing_file(parts)
  -- The same fault may be met from several places, of which each is named. An editor's objects are never the same.
  local essence = missing or line and cause:find("^object ") and cause or parts[#parts]
  if line and missing and not lines.is_script(blamed) and not cause:find("^object ") then
    line = lines.of_word(blamed, missing, line) or line
  end
  line = line or guess_line(blamed, parts, word)
  local key = ("%s:%d:%s"):format(blamed, line, essence)
  if not told[key] then
    told[key] = true
    cause = kind == "warning" and "warning: " .. cause or cause
    tools.tell(kind, (blamed:gsub("%c", "?")), ("%d: %s"):format(line, cause))
  end
end

---@param file string Is blamed unless the message names another.
---@param message any
---@param word? string A name or a string on its line, if the message has no line.
function report.fault(file, message, word)
  tell("fault", file, tostring(message), word)
end

---For what may be a fault. It fails no check.
---@param file string
---@param message any
---@param word? string
function report.warning(file, message, word)
  tell("warning", file, tostring(message), word)
end

---Calls `fn`, and reports its failure.
---@param file string
---@param word string?
---@param fn function
---@param ... any
---@return boolean succeeded
---@return any result
function report.try(file, word, fn, ...)
  local succeeded, result = pcall(fn, ...)
  if not succeeded then
    report.fault(file, result, word)
  end
  return succeeded, result
end

return report
