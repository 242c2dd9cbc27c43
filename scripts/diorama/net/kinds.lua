-- What a kind of message is, and whether some values make one.
local core = require "diorama.core"

local math_type, select, type = math.type, select, type

---@class dio.MessageKind
---@field name string
---@field number integer
---@field sender "client"|"server"
---@field is_reliable boolean
---@field checks (fun(value: any): boolean)[] One for each argument.

local kinds = {}

---By name and by number.
---@type table<string|integer, dio.MessageKind?>
kinds.all = {}

local LONGEST_TEXT = 1024

---@type table<string, fun(value: any): boolean>
local TYPES = {
  any = function() return true end,
  boolean = function(value) return type(value) == "boolean" end,
  integer = function(value) return math_type(value) == "integer" end,
  natural = function(value) return math_type(value) == "integer" and value >= 0 end,
  number = function(value) return type(value) == "number" and value - value == 0 end,
  string = function(value) return type(value) == "string" end,
  table = function(value) return type(value) == "table" and getmetatable(value) == nil end,
  text = function(value) return type(value) == "string" and #value <= LONGEST_TEXT and core.is_clean_text(value) end,
}

---@param wanted string|fun(value: any): boolean
---@return fun(value: any): boolean
local function check_of(wanted)
  if type(wanted) == "function" then
    return wanted
  end
  local name, optional = wanted:match("^(%a+)(%??)$")
  local check = assert(TYPES[name], wanted)
  return optional == "" and check or function(value) return value == nil or check(value) end
end

---@param name string
---@param sender "client"|"server"
---@param delivery "reliable"|"unreliable"
---@param ... string|fun(value: any): boolean Its arguments' types. A "?" after one allows nil.
function kinds.define(name, sender, delivery, ...)
  local checks = {}
  for index, wanted in ipairs { ... } do
    checks[index] = check_of(wanted)
  end
  assert(not kinds.all[name], name)
  local kind = {
    name = name, number = #kinds.all + 1, sender = sender, is_reliable = delivery == "reliable", checks = checks,
  }
  kinds.all[name], kinds.all[kind.number] = kind, kind
end

---@param kind dio.MessageKind
---@param ... any
---@return integer? place Of the first argument that is wrong, or one too many.
function kinds.misfit(kind, ...)
  local checks = kind.checks
  for index = 1, #checks do
    if not checks[index]((select(index, ...))) then
      return index
    end
  end
  return select("#", ...) > #checks and #checks + 1 or nil
end

return kinds
