-- What may be passed to a command or an event. It is checked alone just as it is online, so a game that
-- works on one machine has nothing left to find out.
local check = require "diorama.foundation.check"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local registry = require "diorama.foundation.registry"
local stages = require "diorama.foundation.stages"

local signatures = {}

---For each argument: "boolean", "integer", "number", "string", "table" or an actor's class. A last "?" allows nil.
---@alias dio.Signature dio.Class[]

local DEEPEST, LONGEST_STRING, MOST_ARGUMENTS = 16, 1024, 32

---@type table<string, { says: string, fits: fun(value: any): boolean? }>
local PLAIN_TYPES = {
  boolean = { says = "true or false", fits = function(value) return type(value) == "boolean" end },
  integer = { says = "a whole number", fits = function(value) return math.type(value) ~= nil and value % 1 == 0 end },
  number = { says = "a finite number", fits = function(value) return math.type(value) and value * 0 == 0 end },
  string = {
    says = ("text of at most %d bytes, with no control characters"):format(LONGEST_STRING),
    fits = function(value)
      return type(value) == "string" and #value <= LONGEST_STRING and utf8.len(value) ~= nil and not value:find("%c")
    end,
  },
  table = { says = "a table", fits = function(value) return type(value) == "table" and not getmetatable(value) end },
}

---@param value any
---@param what string
---@param depth integer
---@return any
local function copy(value, what, depth)
  local kind = type(value)
  if kind == "table" and not getmetatable(value) then
    if depth == DEEPEST then
      check.fail("%s is more than %d tables deep, or holds itself", what, DEEPEST)
    end
    local copied = {}
    for key, inner in pairs(value) do
      copied[check.key(key, "a key in " .. what)] = copy(inner, what, depth + 1)
    end
    return copied
  elseif class.is(value, class.built_in.Entity) then
    return stages.of(value) and value or nil
  elseif kind == "table" or kind == "function" or kind == "thread" or kind == "userdata" then
    check.fail("%s must be plain data or actors, and %s is neither", what, core.describe(value))
  end
  return value
end

---Whether a peer's word for how many arguments it sent can be true.
---@param count any
---@return boolean
function signatures.is_a_count(count)
  return math.type(count) == "integer" and count >= 0 and count <= MOST_ARGUMENTS
end

---The arguments as another machine would get them: tables are copies, and what has ended is nil.
---@param what string
---@param ... any
---@return { [integer]: any, n: integer }
function signatures.copy(what, ...)
  local arguments = table.pack(...)
  if arguments.n > MOST_ARGUMENTS then
    check.fail("%s has %d arguments, and may have %d", what, arguments.n, MOST_ARGUMENTS)
  end
  for position = 1, arguments.n do
    arguments[position] = copy(arguments[position], ("argument %d of %s"):format(position, what), 0)
  end
  return arguments
end

---What an object's classes, or the object itself, list under `commands`.
---@param object table
---@param name string
---@return dio.Signature?
function signatures.find(object, name)
  local holders = { table.unpack(class.kinds[getmetatable(object)].lineage) }
  holders[#holders + 1] = object
  for position = #holders, 1, -1 do
    local listed = rawget(holders[position], "commands")
    if listed ~= nil and check.type(listed, "commands", "table")[name] ~= nil then
      return check.type(listed[name], ("commands.%s"):format(name), "table")
    end
  end
  return nil
end

---@param wanted dio.Class
---@return dio.Class wanted
---@return boolean is_optional
local function without_mark(wanted)
  local bare = type(wanted) == "string" and wanted:match("^(.*)%?$")
  return bare or wanted, bare and true or false
end

---@param wanted dio.Class
---@param value any
---@return string? expected What it should have been.
local function mismatch(wanted, value)
  local plain = PLAIN_TYPES[wanted]
  if plain then
    return not plain.fits(value) and plain.says or nil
  end
  local of = registry.resolve(wanted, "Actor", "a command's argument type")
  return not class.is(value, of) and "an actor of the class " .. class.kinds[of].name or nil
end

---Why some arguments do not fit. Whole numbers that should be integers are made so.
---@param signature dio.Signature
---@param what string
---@param arguments { [integer]: any, n: integer }
---@return string? fault
---@return boolean? is_late An actor that it needs has ended, which its sender may not have known.
function signatures.fault(signature, what, arguments)
  for position = 1, math.max(#signature, arguments.n) do
    local value, wanted, is_optional = arguments[position], without_mark(signature[position])
    if not wanted and value ~= nil then
      return ("%s takes %d argument%s, got %d"):format(what, #signature, #signature == 1 and "" or "s", arguments.n)
    end
    local expected = wanted and not (is_optional and value == nil) and mismatch(wanted, value)
    if expected then
      return ("argument %d of %s must be %s, got %s"):format(position, what, expected, core.describe(value)),
        value == nil and not PLAIN_TYPES[wanted]
    elseif wanted == "integer" and value then
      arguments[position] = math.tointeger(value)
      if not arguments[position] then
        return ("argument %d of %s is too large for an integer"):format(position, what)
      end
    end
  end
  return nil
end

local BOOLEANS = { ["true"] = true, ["false"] = false }

---Typed words as the values that a signature asks for, where they can be read as those.
---@param signature dio.Signature
---@param ... string
---@return { [integer]: any, n: integer }
function signatures.read(signature, ...)
  local arguments = table.pack(...)
  for position, word in ipairs { ... } do
    local wanted = without_mark(signature[position])
    if wanted == "integer" or wanted == "number" then
      arguments[position] = tonumber(word) or word
    elseif wanted == "boolean" and BOOLEANS[word] ~= nil then
      arguments[position] = BOOLEANS[word]
    end
  end
  return arguments
end

return signatures
