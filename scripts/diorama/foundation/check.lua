-- Checks of what a game passes. Each raises at the game's line, and otherwise returns the value.
local core = require "diorama.core"

local check = {}

---No coordinate, length or time is beyond this.
check.FARTHEST = 1e9

---@param format string
---@param ... any
function check.fail(format, ...)
  core.raise(format:format(...))
end

---@param value any
---@param what string
---@param expected string
function check.refuse(value, what, expected)
  check.fail("%s must be %s, got %s", what, expected, core.describe(value))
end

---@generic T
---@param value T
---@param what string
---@param kind type
---@return T
function check.type(value, what, kind)
  if type(value) ~= kind then
    check.refuse(value, what, kind == "boolean" and "true or false" or "a " .. kind)
  end
  return value
end

---@param value any
---@param what string
---@param least? number
---@param most? number
---@return number
function check.number(value, what, least, most)
  least, most = least or -check.FARTHEST, most or check.FARTHEST
  if type(value) ~= "number" or value ~= value then
    check.refuse(value, what, "a number")
  elseif value < least or value > most then
    check.refuse(value, what, ("from %.10g to %.10g"):format(least, most))
  end
  return value
end

---An id or a slot.
---@param value any
---@param what string
---@return string|number
function check.key(value, what)
  if type(value) ~= "string" and (type(value) ~= "number" or value ~= value) then
    check.refuse(value, what, "a string or a number")
  end
  return value
end

---Fails with the nearest valid names.
---@param name any
---@param what string
---@param known table<string, any>
function check.unknown(name, what, known)
  check.fail("unknown %s %s%s", what, core.describe(name), (core.suggest(tostring(name), known)))
end

---@generic T
---@param name any
---@param what string
---@param known table<any, T>
---@return T
function check.one_of(name, what, known)
  if known[name] == nil then
    check.unknown(name, what, known)
  end
  return known[name]
end

---@param names string With spaces between them.
---@return table<string, true>
function check.set_of(names)
  local set = {}
  for name in names:gmatch("%S+") do
    set[name] = true
  end
  return set
end

---A table of options, which may be absent, and has no key that `known` lacks.
---@param options any
---@param what string What one key is called.
---@param known table<string, any>
---@return table
function check.options(options, what, known)
  if options == nil then
    return {}
  elseif type(options) ~= "table" then
    check.refuse(options, what .. "s", "a table")
  end
  -- A HUD comes here every frame, so the keys are put in order only to report one.
  for name in core.unordered, options do
    if known[name] == nil then
      for first in pairs(options) do
        check.one_of(first, what, known)
      end
    end
  end
  return options
end

---A rule for a live field's value: one of these checks, with its last arguments fixed.
---@param validate function
---@param first any
---@param second? any
---@return fun(value: any, what: string): any
function check.rule(validate, first, second)
  return function(value, what) return validate(value, what, first, second) end
end

---Runs `fn`, and puts `place` before the cause of any failure: for data, which has no line to blame.
---@param place string
---@param fn function
---@param ... any
---@return any result
---@return string? message
function check.within(place, fn, ...)
  -- On a thread of its own, a failure finds none of the caller's lines to blame.
  local succeeded, result = coroutine.wrap(pcall)(fn, ...)
  if succeeded then
    return result
  end
  return nil, ("%s: %s"):format(place, tostring(result))
end

return check
