-- One table of an editor's file, read field by field. A wrong field raises with its file, its place and the cause.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

---@class dio.Record
---@field values table XML's are all strings, so a string may stand for a number or a boolean.
---@field file string
---@field line integer?
---@field parent dio.Record?
---@field kind string? With `label`, what a message calls it.
---@field label string|integer|nil
local Record = {}
Record.__index = Record

---The key under which a table made from XML has its line.
Record.LINE = {}

---The lines of tables made from JSON, which only `diorama check` spends time on.
---@type table<table, integer>
Record.json_lines = {}

local LONGEST_GUESS = 200

local BOOLEANS = { [true] = true, [false] = false, ["true"] = true, ["false"] = false, [1] = true, [0] = false,
  ["1"] = true, ["0"] = false }

---@param values table
---@param file string
---@param parent? dio.Record
---@param kind? string
---@param label? string|integer
---@return dio.Record
function Record.new(values, file, parent, kind, label)
  local line = values[Record.LINE] or Record.json_lines[values] or (parent and parent.line)
  local record = { values = values, file = file, line = line, parent = parent, kind = kind, label = label }
  return setmetatable(record, Record)
end

---Whether it came from a JSON array, or else is empty.
---@param value any
---@return boolean
function Record.is_list(value)
  return type(value) == "table" and (value[1] ~= nil or core.unordered(value) == nil)
end

---@return string
function Record:source()
  return self.line and self.file .. ":" .. self.line or self.file
end

---@return string
function Record:place()
  local names, record = {}, self ---@type string[], dio.Record?
  while record do
    if record.kind then
      table.insert(names, 1, record.label and record.kind .. " " .. core.describe(record.label) or record.kind)
    end
    record = record.parent
  end
  table.insert(names, 1, self:source())
  return table.concat(names, ": ")
end

---@param format string
---@param ... any
---@return any never So that it can follow an `or`.
function Record:fail(format, ...)
  error(self:place() .. ": " .. format:format(...), 0)
end

---@param key string|integer
---@param expected string
---@return any
function Record:refuse(key, expected)
  local value = self.values[key]
  local shown = value == nil and "missing" or core.describe(value and tonumber(value) or value)
  return self:fail("%s is %s, expected %s", type(key) == "string" and '"' .. key .. '"' or "item " .. key, shown,
    expected)
end

---Calls `fn`, which reads a file that this record names, and puts this place before any failure.
---@param fn function
---@param ... any
---@return any
function Record:blame(fn, ...)
  local succeeded, result = pcall(fn, ...)
  if not succeeded then
    self:fail("%s", result)
  end
  return result
end

---@param key string|integer
---@param default? number Without one, the field must be there.
---@param least? number
---@param most? number
---@return number
function Record:number(key, default, least, most)
  local value = self.values[key]
  if value == nil and default then
    return default
  end
  least, most = least or -check.FARTHEST, most or check.FARTHEST
  local number = value and tonumber(value)
  if not number or number < least or number > most then
    return self:refuse(key, ("a number from %.10g to %.10g"):format(least, most))
  end
  return math.tointeger(number) or number
end

---@param key string|integer
---@param default? integer Without one, the field must be there.
---@param least? integer
---@param most? integer
---@return integer
function Record:integer(key, default, least, most)
  local value = self.values[key]
  if value == nil and default then
    return default
  end
  least, most = least or -0x80000000, most or 0x7fffffff
  local integer = value and math.tointeger(tonumber(value) or 0.5)
  if not integer or integer < least or integer > most then
    return self:refuse(key, ("a whole number from %d to %d"):format(least, most))
  end
  return integer
end

---@param key string
---@param default boolean
---@return boolean
function Record:boolean(key, default)
  local value = self.values[key]
  if value == nil then
    return default
  elseif BOOLEANS[value] == nil then
    self:refuse(key, "true or false")
  end
  return BOOLEANS[value]
end

---@param key string
---@return string? text Nil if it is empty.
function Record:text(key)
  local value = self.values[key]
  if value ~= nil and type(value) ~= "string" and type(value) ~= "number" then
    self:refuse(key, "text")
  end
  return value and value ~= "" and tostring(value) or nil
end

---@param key string
---@param choices string[] The first is the default.
---@return string
function Record:choice(key, choices)
  local value = self:text(key) or choices[1]
  for _, choice in ipairs(choices) do
    if value == choice then
      return value
    end
  end
  return self:refuse(key, '"' .. table.concat(choices, '" or "') .. '"')
end

---A path from another folder or machine usually ends as the game's own file does.
---@param written string
---@param beside string
---@return string hint Empty if there is none.
local function guess_meant(written, beside)
  local tail = ""
  for name in written:reverse():gmatch("[^/\\]+") do
    tail = name:reverse() .. (tail ~= "" and "/" or "") .. tail
    if #tail > LONGEST_GUESS then
      break
    end
    local meant = core.find_file(tail) or core.find_file(core.path_beside(beside, tail) or tail)
    if meant then
      return ("; did you mean %s?"):format(core.describe(meant))
    end
  end
  return ""
end

---A file that must exist, as the game's folder spells it.
---@param key string
---@param beside? string The file that the path is relative to, if not this record's.
---@return string?
function Record:path(key, beside)
  local written = self:text(key)
  if not written then
    return nil
  end
  local path, message = core.path_beside(beside or self.file, written)
  if not path then
    return self:fail("%s%s", message, guess_meant(written, beside or self.file))
  end
  path, message = core.find_file(path --[[@as string]])
  return path or self:fail("%s", message)
end

---@param key string|integer
---@param kind? string
---@return dio.Record?
function Record:child(key, kind)
  local values = self.values[key]
  if values ~= nil and type(values) ~= "table" then
    self:refuse(key, "a table")
  end
  return values and Record.new(values, self.file, self, kind)
end

---@param key string
---@param kind? string What each is called.
---@param label_key? string The field that tells them apart.
---@return dio.Record[]
function Record:list(key, kind, label_key)
  local items, records = self.values[key], {}
  if items == nil then
    return records
  elseif not Record.is_list(items) then
    self:refuse(key, "a list")
  end
  for position, values in ipairs(items) do
    if type(values) ~= "table" then
      self:fail('item %d of "%s" is %s, expected a table', position, key, core.describe(values))
    end
    local label = values[label_key]
    label = label_key == "id" and label and tonumber(label) or label
    records[position] = Record.new(values, self.file, self, kind, label)
  end
  return records
end

---Two numbers in a list.
---@param key string
---@return number
---@return number
function Record:pair(key)
  local pair = self:child(key, key) or self:refuse(key, "two numbers")
  return pair:number(1), pair:number(2)
end

return Record
