-- Classes and their objects. A class is a plain table that looks to its base for what it lacks;
-- all that the engine knows of it is kept here, out of the game's way.
local core = require "diorama.core"
local moulding = require "diorama.foundation.moulding"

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
---@field engine_name string That one's.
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
  name = "Object", is_named = false, engine_class = {}, engine_name = "Object", lineage = {}, is = {}, extends = {},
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
  kind.name, kind.is_named, kind.engine_class, kind.engine_name = name, true, made, name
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

---@param of table
---@return dio.Mould
function class.mould(of)
  local mould = moulds[of]
  if not mould then
    mould = moulding.make(of, kinds[of], class.built_in.Actor)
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
