-- What each of the game's files defined when it was last run, as against what play has made of that since.
local class = require "diorama.foundation.class"
local core = require "diorama.core"

local serial, unordered = core.serial, core.unordered

local definitions = {}

---One run of a file.
---@class dio.Definition
---@field path string
---@field name string? What it was required as.
---@field value any
---@field classes table[] All that it made, in order.

---@type table<string, dio.Definition?>
definitions.by_path = {}

---The path of the file that made a table or a function.
---@type table<any, string?>
local owner_of = setmetatable({}, { __mode = "k" })
definitions.owner_of = owner_of

---A table's fields as its file left them. Only one that can be patched is here.
---@type table<table, table?>
local fields_of = setmetatable({}, { __mode = "k" })
definitions.fields_of = fields_of

---Takes note of what the file made, leaving out what it only got from elsewhere.
---@param value any
---@param path string
---@param is_new fun(value: any): boolean
local function claim(value, path, is_new)
  if not is_new(value) or owner_of[value] then
    return
  end
  owner_of[value] = path
  local metatable = getmetatable(value)
  -- There is more to one of the engine's objects than its fields.
  local is_plain = metatable == nil or not class.kinds[metatable] and (owner_of[metatable] or is_new(metatable))
  if type(value) == "table" and is_plain then
    local fields = {}
    fields_of[value] = fields
    for key, field in unordered, value do
      fields[key] = field
      claim(field, path, is_new)
    end
  end
end

---The classes of the innermost file that is running.
---@type table[]?
local being_made

---@return boolean
function definitions.is_running()
  return being_made ~= nil
end

---@param made table
function definitions.note_class(made)
  if being_made then
    being_made[#being_made + 1] = made
  end
end

---@param evaluate fun(path: string, name: string?): any
---@param path string
---@param name string?
---@return dio.Definition
function definitions.run(evaluate, path, name)
  local outer, classes, first = being_made, {}, serial {}
  local _ <close> = setmetatable({}, { __close = function() being_made = outer end })
  being_made = classes
  local value = evaluate(path, name)
  local last = serial {}
  local function is_new(thing)
    return serial(thing) > first and serial(thing) < last
  end
  claim(value, path, is_new)
  for _, made in ipairs(classes) do
    claim(made, path, is_new)
  end
  return { path = path, name = name, value = value, classes = classes }
end

return definitions
