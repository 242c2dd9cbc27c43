-- Classes and their objects. A class is a plain table that looks to its base for what it lacks;
-- all that the engine knows of it is kept here, out of the game's way.
local core = require "diorama.core"
local hooks = require "diorama.foundation.hooks"

local getmetatable, unordered = getmetatable, core.unordered

local class = {}

---What one of the engine's classes adds to its base. A game cannot override any of it, which is why
---a hook never needs to call its base.
---@class dio.Traits
---@field fields? dio.LiveField[]
---@field hooks? string[] Methods that a game may replace, even for one object.
---@field reserved? string[] Fields that the engine sets.
---@field watched? table<string, fun(object: any)> Called when an object is given such a hook.
---@field catches_typos? boolean A first field that is nearly a live one's name is an error.
---@field make? fun(object: any, owner: any) Before its fields are set.
---@field make_instead? fun(object: any, owner: any) Likewise, in place of its bases'.
---@field begin? fun(object: any) Before `begin_play`.
---@field begun? fun(object: any) After it.
---@field begins_for? string[] Those two have nothing to do for an object that has none of these hooks,
---@field begins_for_owners? string[] and whose owner has none of these.
---@field leave? fun(object: any) Before `end_play`.
---@field ended? fun(object: any, reason: dio.EndReason) After it. Is run again if a hook that it calls fails.
---@field release? fun(object: any) Last of all. Calls no hook.
---@field close? fun(object: any, raised: any) When the object is a `<close>` variable, and its block is left.
---@field activate? fun(object: any, active: boolean)

---@alias dio.Step "make"|"begin"|"begun"|"leave"|"ended"|"release"|"close"|"activate"

---@class dio.Kind
---@field name string
---@field is_named boolean Whether the name is its own, not a base's.
---@field engine_class table Itself, or the nearest of its bases that the engine defines.
---@field lineage table[] Its bases, and then itself.
---@field is table<table, true> The same, as a set.
---@field extends table<string, true> The names of the engine's classes among them.
---@field fields dio.LiveField[]
---@field live table<string, dio.LiveField>
---@field places table<string, integer> Of each live field in `fields`.
---@field hooks table<string, true>
---@field reserved table<string, true>
---@field watched table<string, fun(object: any)>
---@field steps table<dio.Step, function> Each runs its bases' and then its own.
---@field given table<string, true> The names under which its objects have been made with anything but a function.
---@field catches_typos? boolean
---@field always_begins? boolean Whatever hooks it has.
---@field begins_for table<string, true>
---@field begins_for_owners table<string, true>

---What a class's objects are made with.
---@class dio.Mould
---@field metatable table
---@field assign fun(object: table, fields: table?) See `class.assign`.
---@field extends table<string, true> The names of the engine's classes among it and its bases.
---@field build fun(object: table, owner: table?, fields: table?, on_made: function?, stays_made: any): boolean
---@field skip_beginning fun(object: table, owner: table?): boolean For these two, see lua/bind_building.c.

local STEPS = { "make", "begin", "begun", "leave", "ended", "release", "close", "activate" }

---By class. An object's class is its `getmetatable`.
---@type table<any, dio.Kind>
local kinds = setmetatable({}, { __mode = "k" })
class.kinds = kinds

---For each class that has had an object.
---@type table<any, dio.Mould?>
local moulds = setmetatable({}, { __mode = "k" })
class.moulds = moulds

---@generic T: table
---@param original T
---@return T
local function copy(original)
  local copied = {}
  for key, value in unordered, original do
    copied[key] = value
  end
  return copied
end

---@type dio.Kind
local ROOT = {
  name = "Object", is_named = false, engine_class = {}, lineage = {}, is = {}, extends = {},
  fields = {}, live = {}, places = {}, hooks = {}, reserved = {}, watched = {}, steps = {}, given = {},
  begins_for = {}, begins_for_owners = {},
}

---@param base table?
---@return any
function class.extend(base)
  local made = setmetatable({}, { __index = base, __name = "class" })
  local kind = copy(base and kinds[base] or ROOT)
  kind.is_named, kind.catches_typos, kind.given = false, nil, {}
  kind.lineage, kind.is = copy(kind.lineage), copy(kind.is)
  kind.lineage[#kind.lineage + 1], kind.is[made] = made, true
  kinds[made] = kind
  return made
end

---@param set table<string, true>
---@param names string[]?
---@return table<string, true>
local function with_names(set, names)
  set = copy(set)
  for _, name in ipairs(names or {}) do
    set[name] = true
  end
  return set
end

---@param first function?
---@param second function?
---@return function?
local function in_turn(first, second)
  if not (first and second) then
    return first or second
  end
  return function(object, argument)
    first(object, argument)
    second(object, argument)
  end
end

---The `__newindex` of the engine's classes, to which a game may add a default at any time.
---@param to table
---@param name any
---@param value any
local function add_member(to, name, value)
  rawset(to, name, value)
  for of in unordered, moulds do
    if kinds[of].is[to] and kinds[of].live[name] then
      moulds[of] = nil
    end
  end
end

---The engine's classes, by name.
---@type table<string, table>
class.built_in = {}

---Makes one of the engine's classes.
---@param name string
---@param base table?
---@param traits? dio.Traits
---@return any
function class.define(name, base, traits)
  traits = traits or {}
  local made = class.extend(base)
  local kind = kinds[made]
  kind.name, kind.is_named, kind.engine_class = name, true, made
  kind.catches_typos, kind.extends = traits.catches_typos, with_names(kind.extends, { name })
  kind.hooks, kind.reserved = with_names(kind.hooks, traits.hooks), with_names(kind.reserved, traits.reserved)
  kind.begins_for = with_names(kind.begins_for, traits.begins_for)
  kind.begins_for_owners = with_names(kind.begins_for_owners, traits.begins_for_owners)
  if (traits.begin or traits.begun) and not (traits.begins_for or traits.begins_for_owners) then
    kind.always_begins = true
  end
  kind.fields, kind.live, kind.places = copy(kind.fields), copy(kind.live), copy(kind.places)
  kind.watched, kind.steps = copy(kind.watched), copy(kind.steps)
  for _, field in ipairs(traits.fields or {}) do
    table.insert(kind.fields, field)
    kind.live[field.name], kind.places[field.name] = field, #kind.fields
  end
  assert(#kind.fields <= 64, "the core has one bit for each live field")
  for field, watcher in pairs(traits.watched or {}) do
    kind.watched[field] = watcher
  end
  for _, step in ipairs(STEPS) do
    kind.steps[step] = in_turn(kind.steps[step], traits[step])
  end
  kind.steps.make = traits.make_instead or kind.steps.make
  getmetatable(made).__newindex, class.built_in[name] = add_member, made
  return made
end

---Gives a class the name of its file, unless it has one.
---@param named table
---@param name string
function class.name(named, name)
  local kind = kinds[named]
  if not kind.is_named then
    kind.name, kind.is_named, moulds[named] = name, true, nil
  end
end

---Whether a value is an object of a class, or of one that extends it.
---@param value any
---@param base table
---@return boolean
function class.is(value, base)
  local kind = kinds[getmetatable(value)]
  return kind ~= nil and kind.is[base] == true
end

---Raises unless a method was called on an object of its class.
---@param value any
---@param base table
function class.check_self(value, base)
  local kind = kinds[getmetatable(value)]
  if not (kind and kind.is[base]) then
    core.raise(("this is a method of dio.%s, and was called on %s; call it with a colon, as in object:method()"):format(
      kinds[base].name, core.describe(value)))
  end
end

---@param kind dio.Kind
---@param name string
---@return string
local function hiding_fault(kind, name)
  return ('the field "%s" would hide the engine\'s own %s%s%s; give it another name'):format(
    name, kinds[kind.engine_class].name, kind.reserved[name] and "." or ":", name)
end

---Runs what the engine's classes do for an object at one step of its life.
---@param object table
---@param step dio.Step
---@param argument? any
function class.run(object, step, argument)
  local run = kinds[getmetatable(object)].steps[step]
  if run then
    run(object, argument)
  end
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
---@param of table
---@param fields table
function class.check_fields(of, fields)
  local kind = kinds[of]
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
---@param object table
---@param fields any
local function give_plain_fields(object, fields)
  if type(fields) ~= "table" then
    core.raise("the fields must be a table, got " .. core.describe(fields))
  end
  local of = getmetatable(object)
  local kind = kinds[of]
  local live, given = kind.live, kind.given
  for name, value in unordered, fields do
    if given[name] then
      rawset(object, name, value)
    elseif not live[name] and type(name) ~= "userdata" then
      if field_fault(kind, name, value) then
        class.check_fields(of, fields)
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
      return ROOT.engine_class
    end
  end
  return kind.engine_class
end

---@param of table
---@return dio.Mould
local function make_mould(of)
  local kind = kinds[of]
  local metatable, engine_class = make_metatable(of, kind), kind.engine_class
  local assign = core.make_assign(of, kind.fields, kind.places, end_of_defaults(kind), give_plain_fields)
  -- Replicated fields are watched from the beginning of play, and reloading may bring some.
  local always_begins = kind.always_begins or of.replicated ~= nil or core.reloads()
  local build, skip_beginning = core.make_builder(empty_hooks({ init = true }, engine_class),
    not always_begins and empty_hooks(kind.begins_for, engine_class) or nil,
    empty_hooks(kind.begins_for_owners, class.built_in.Actor), metatable, kind.steps.make, assign)
  return {
    metatable = metatable, extends = kind.extends, assign = assign, build = build, skip_beginning = skip_beginning,
  }
end

---@param of table
---@return dio.Mould
function class.mould(of)
  local mould = moulds[of]
  if not mould then
    mould = make_mould(of)
    moulds[of] = mould
  end
  return mould
end

---@param of table
---@param object? table Its first fields.
---@return any
function class.instantiate(of, object)
  return setmetatable(object or {}, class.mould(of).metatable)
end

---Checks a new object's fields and gives them to it. Live ones are set in the order they were
---defined, and one that is left out takes its class's value.
---@param object table
---@param fields table?
function class.assign(object, fields)
  class.mould(getmetatable(object)).assign(object, fields)
end

return class
