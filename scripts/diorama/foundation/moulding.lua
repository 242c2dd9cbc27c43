-- How the objects of one class are made: their metatable, the checks of their first fields, and the core's part.
local core = require "diorama.core"
local hooks = require "diorama.foundation.hooks"

local unordered = core.unordered

local moulding = {}

---What a class's objects are made with.
---@class dio.Mould
---@field metatable table
---@field assign fun(object: table, fields: table?) See `class.assign`.
---@field extends table<string, true> The names of the engine's classes among it and its bases.
---@field build fun(object: table, owner: table?, fields: table?, on_made: function?, stays_made: any): boolean
---@field skip_beginning fun(object: table, owner: table?): boolean For these two, see lua/bind_building.c.

---@param kind dio.Kind
---@param name string
---@return string
local function hiding_fault(kind, name)
  return ('the field "%s" would hide the engine\'s own %s%s%s; give it another name'):format(
    name, kind.engine_name, kind.reserved[name] and "." or ":", name)
end

---@param kind dio.Kind
---@param name any
---@param value any
---@return string? fault
local function field_fault(kind, name, value)
  if type(name) ~= "string" then
    local is_listed = kind.catches_typos and type(name) == "number"
    return is_listed and ("a %s's fields need names, as in { width = 16 }"):format(kind.name) or nil
  end
  local is_method = type(kind.engine_class[name]) == "function"
  if kind.reserved[name] or is_method and not (kind.hooks[name] and type(value) == "function") then
    return hiding_fault(kind, name)
  elseif kind.catches_typos and not is_method then
    local hint, is_typo = core.suggest(name, kind.live)
    return is_typo and ('a %s has no field "%s"%s'):format(kind.name, name, hint) or nil
  end
  return nil
end

---Refuses first fields that would hide something of the engine's.
---@param kind dio.Kind
---@param fields table
function moulding.check_fields(kind, fields)
  local live, first = kind.live, nil
  for name, value in unordered, fields do
    local fault = not live[name] and field_fault(kind, name, value)
    -- The least, so that every run reports the same one.
    if fault and not (first and first < fault) then
      first = fault
    end
  end
  if first then
    core.raise(first)
  end
end

---Checks a new object's fields, and gives it those that are not live.
---@param kind dio.Kind
---@param object table
---@param fields any
local function give_plain_fields(kind, object, fields)
  if type(fields) ~= "table" then
    core.raise("the fields must be a table, got " .. core.describe(fields))
  end
  local live, given = kind.live, kind.given
  for name, value in unordered, fields do
    if given[name] then
      rawset(object, name, value)
    elseif not live[name] and type(name) ~= "userdata" then
      if field_fault(kind, name, value) then
        moulding.check_fields(kind, fields)
      end
      rawset(object, name, value)
      given[name] = type(name) == "string" and type(value) ~= "function" or nil
    end
  end
end

---@param of table
---@param kind dio.Kind
---@return table
local function make_metatable(of, kind)
  -- With `__metatable`, getmetatable gives an object's class, and setmetatable refuses.
  local metatable = {
    __index = of, __metatable = of, __name = kind.name, __tostring = of.__tostring, __close = kind.steps.close,
  }
  if #kind.fields == 0 then
    return metatable
  end
  local function give_hook(object, name, value)
    if value ~= nil then
      if type(value) ~= "function" then
        core.raise(hiding_fault(kind, name))
      end
      rawset(object, name, value)
      kind.watched[name](object)
    end
  end
  local watched = {}
  for name in unordered, kind.watched do
    watched[name] = give_hook
  end
  metatable.__index, metatable.__newindex = core.make_index(of, kind.live), core.make_newindex(of, kind.live, watched)
  return metatable
end

---@param names table<string, true>
---@param of table
---@return table<string, function|false>
local function empty_hooks(names, of)
  local found = {}
  for name in unordered, names do
    found[name] = hooks.is_empty[of[name]] and of[name] or false
  end
  return found
end

---Where a search for defaults can stop: at the engine's classes, unless a game has given those one.
---@param kind dio.Kind
---@return table
local function end_of_defaults(kind)
  for _, field in ipairs(kind.fields) do
    if kind.engine_class[field.name] ~= nil then
      return {} -- No class is this.
    end
  end
  return kind.engine_class
end

---@param of table
---@param kind dio.Kind
---@param owners_class table The engine's class of whatever may own one.
---@return dio.Mould
function moulding.make(of, kind, owners_class)
  local metatable, engine_class = make_metatable(of, kind), kind.engine_class
  local assign = core.make_assign(of, kind.fields, kind.places, end_of_defaults(kind), function(object, fields)
    give_plain_fields(kind, object, fields)
  end)
  -- Replicated fields are watched from the beginning of play, and reloading may bring some.
  local always_begins = kind.always_begins or of.replicated ~= nil or core.reloads()
  local build, skip_beginning = core.make_builder(empty_hooks({ init = true }, engine_class),
    not always_begins and empty_hooks(kind.begins_for, engine_class) or nil,
    empty_hooks(kind.begins_for_owners, owners_class), metatable, kind.steps.make, assign)
  return {
    metatable = metatable, extends = kind.extends, assign = assign, build = build, skip_beginning = skip_beginning,
  }
end

return moulding
