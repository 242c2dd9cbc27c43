-- Makes the tables from a file's earlier run into those of its latest, so that all who hold them see the new code.
local census = require "diorama.actors.census"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local definitions = require "diorama.reloading.definitions"

local fields_of, owner_of, kinds, unordered = definitions.fields_of, definitions.owner_of, class.kinds, core.unordered

local patching = {}

---@class dio.Matching
---@field path string
---@field successor table<any, any> For each old table or function that has one, its new counterpart.
---@field survivor table<any, any> Old tables take the place of new ones, and new functions that of old ones.
---@field parent table<table, table?> Of an old table.

---@param old any
---@param new any
---@return boolean
local function share_engine_class(old, new)
  return (kinds[old] and kinds[old].engine_class) == (kinds[new] and kinds[new].engine_class)
end

---@param matching dio.Matching
---@param old any
---@param new any
---@param parent? table
local function match(matching, old, new, parent)
  local successor, survivor = matching.successor, matching.survivor
  if owner_of[old] ~= matching.path or owner_of[new] ~= matching.path or rawequal(old, new)
    or successor[old] or survivor[new] then
    return
  elseif type(old) == "function" and type(new) == "function" then
    successor[old], survivor[old] = new, new
  elseif class.is(old, class.built_in.Signal) and class.is(new, class.built_in.Signal) then
    successor[old], survivor[new] = new, old -- It keeps its listeners.
  elseif fields_of[old] and fields_of[new] and share_engine_class(old, new) then
    successor[old], survivor[new], matching.parent[old] = new, old, parent
    for key, value in pairs(fields_of[new]) do
      match(matching, fields_of[old][survivor[key] or key], value, old)
    end
  end
end

---Works out every class's lineage as it will be. Raises if one would extend itself.
---@param matching dio.Matching
---@return table<table, table[]>
local function trace_lineages(matching)
  local lineages = {}
  local function trace(of)
    if lineages[of] == false then
      error(("%s: the class would extend one that extends it"):format(matching.path), 0)
    elseif not lineages[of] then
      lineages[of] = false
      local written = kinds[matching.successor[of] or of].lineage
      local base = written[#written - 1]
      local lineage = { table.unpack(base and trace(matching.survivor[base] or base) or {}) }
      table.insert(lineage, of)
      lineages[of] = lineage
    end
    return lineages[of]
  end
  for of in unordered, kinds do
    trace(of)
  end
  return lineages
end

---@param lineages table<table, table[]>
local function rebase(lineages)
  for of, lineage in unordered, lineages do
    local kind = kinds[of]
    kind.lineage, kind.is = lineage, {}
    for _, base in ipairs(lineage) do
      kind.is[base] = true
    end
    if class.moulds[of] then
      class.moulds[of].metatable.__tostring = of.__tostring
    end
  end
  census.recount()
end

---Applies only what differs between the two runs, so what play has stored in the table stays.
---@param old table
---@param new table
---@param survivor table<any, any>
---@return boolean changed
local function patch(old, new, survivor)
  local before, after, changed = assert(fields_of[old]), {}, false
  for key, value in unordered, fields_of[new] do
    key, value = survivor[key] or key, survivor[value] or value
    after[key] = value
    if not rawequal(before[key], value) then
      rawset(old, key, value)
      changed = true
    end
  end
  for key in unordered, before do
    if after[key] == nil then
      rawset(old, key, nil)
      changed = true
    end
  end
  fields_of[old] = after
  setmetatable(old, getmetatable(new))
  return changed
end

---@param within table
---@param survivor table<any, any>
---@param visit fun(value: any)
local function repoint_table(within, survivor, visit)
  local moved_keys = {}
  for key, value in unordered, within do
    if survivor[value] then
      rawset(within, key, survivor[value])
    end
    moved_keys[#moved_keys + 1] = survivor[key] and key or nil
    visit(key)
    visit(value)
  end
  for _, key in ipairs(moved_keys) do
    rawset(within, survivor[key], rawget(within, key))
    rawset(within, key, nil)
  end
  local metatable = getmetatable(within)
  if survivor[metatable] and not kinds[metatable] then
    setmetatable(within, survivor[metatable])
  end
  visit(metatable)
end

---Puts the survivors in place in all that the game's files can reach, their functions' upvalues included.
---@param survivor table<any, any>
local function repoint(survivor)
  local seen, waiting = {}, {}
  local function visit(value)
    value = survivor[value] or value
    if (type(value) == "table" or type(value) == "function") and not seen[value] then
      seen[value], waiting[#waiting + 1] = true, value
    end
  end
  visit(current.settings)
  for of in unordered, kinds do
    visit(of)
  end
  for _, definition in unordered, definitions.by_path do
    visit(definition.value)
  end
  while waiting[1] do
    local value = table.remove(waiting)
    if type(value) == "table" then
      repoint_table(value, survivor, visit)
    else
      for _, upvalue in ipairs(core.repoint_upvalues(value, survivor)) do
        visit(upvalue)
      end
    end
  end
end

---Whether objects of the old class could not become the new one's, as an Actor cannot become a Pawn.
---@param old dio.Definition
---@param new dio.Definition
---@return boolean
function patching.is_impossible(old, new)
  return kinds[old.value] ~= nil and not share_engine_class(old.value, new.value)
end

---Raises before it changes anything. Afterwards `new` is the file's definition, and holds the survivors.
---@param old dio.Definition
---@param new dio.Definition
---@return table<table, true> changed The tables that differ now, or hold one that does.
function patching.apply(old, new)
  local matching = { path = old.path, successor = {}, survivor = {}, parent = {} }
  match(matching, old.value, new.value)
  -- A class that the file keeps to itself has no name to be known by.
  for position, made in ipairs(#old.classes == #new.classes and new.classes or {}) do
    match(matching, old.classes[position], made)
  end
  local lineages, survivor, changed = trace_lineages(matching), matching.survivor, {}
  for kept, successor in unordered, matching.successor do
    if fields_of[kept] and patch(kept, successor, survivor) then
      repeat
        changed[kept], kept = true, matching.parent[kept]
      until not kept
    end
  end
  new.value, definitions.by_path[new.path] = survivor[new.value] or new.value, new
  for position, made in ipairs(new.classes) do
    new.classes[position] = survivor[made] or made
  end
  repoint(survivor)
  rebase(lineages)
  return changed
end

return patching
