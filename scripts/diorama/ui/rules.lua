-- What each sort of setting in a menu or a theme may be.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

---@alias dio.Rule fun(value: any, what: string): any

local rules = {
  flag = check.rule(check.type, "boolean"),
  string = check.rule(check.type, "string"),
  table = check.rule(check.type, "table"),
  callback = check.rule(check.type, "function"),
  number = check.number,
  length = check.rule(check.number, 0, 1e5),
  font_size = check.rule(check.number, 1, 512),
  text = check.key,
  color = core.check_color,
}

---Where something sits in the room that it has, as a share of what is spare.
rules.ALIGNMENTS = { left = 0, center = 0.5, right = 1 }

rules.ANCHORS = {
  top_left = { x = 0, y = 0 }, top = { x = 0.5, y = 0 }, top_right = { x = 1, y = 0 },
  left = { x = 0, y = 0.5 }, center = { x = 0.5, y = 0.5 }, right = { x = 1, y = 0.5 },
  bottom_left = { x = 0, y = 1 }, bottom = { x = 0.5, y = 1 }, bottom_right = { x = 1, y = 1 },
}

rules.align = check.rule(check.one_of, rules.ALIGNMENTS)
rules.anchor = check.rule(check.one_of, rules.ANCHORS)

function rules.anything() end

---@param value any
---@param what string
function rules.count(value, what)
  if not math.tointeger(check.number(value, what, 1, 1e4)) then
    check.refuse(value, what, "a whole number")
  end
end

---@param ... string
---@return dio.Rule
function rules.word(...)
  local known = {}
  for _, word in ipairs { ... } do
    known[word] = true
  end
  return check.rule(check.one_of, known)
end

---A table that has only these keys.
---@param noun string What one key is called.
---@param by_key table<string|integer, dio.Rule>
---@return dio.Rule
function rules.record(noun, by_key)
  return function(value, what)
    for key, inner in pairs(check.type(value, what, "table")) do
      check.one_of(key, noun, by_key)(inner, type(key) == "string" and key or what)
    end
  end
end

---@param rule dio.Rule
---@return dio.Rule
function rules.list_of(rule)
  return function(value, what)
    for key, inner in pairs(check.type(value, what, "table")) do
      if math.type(key) ~= "integer" or key < 1 or key > #value then
        check.fail("%s must be a list, and has the key %s", what, core.describe(key))
      end
      rule(inner, "each of " .. what)
    end
  end
end

---@param rule dio.Rule
---@return dio.Rule
function rules.or_false(rule)
  return function(value, what) return value and rule(value, what) end
end

local check_cut = rules.record("picture setting", {
  rules.anything, frame = rules.text, tile = rules.anything, border = rules.anything, scale = rules.length,
})

---A path, or a table of a path and how to cut it.
---@param value any
---@param what string
function rules.picture(value, what)
  if type(value) ~= "string" then
    check_cut(value, what)
    check.type(value[1], ("the path of %s"):format(what), "string")
  end
end

return rules
