-- LDtk has no properties on tiles and layers, so they are read from the text and the names that it does have.
local core = require "diorama.core"

local notes = {}

local BOOLEANS = { ["true"] = true, ["false"] = false }
-- The height properties that a mere name cannot give a value.
local VALUED = { z = true, stairs = true, rise = true, steps = true, solidheight = true }
local FLAGS = {
  solid = "solid", wall = "solid", walls = "solid", standing = "standing", foot = "foot", filled = "filled",
  above = "above", oneway = "one_way",
}

---@param name string
---@return string
local function key_of(name)
  return (name:lower():gsub("_", ""))
end

---@param text string
---@return any
local function value_of(text)
  if BOOLEANS[text] ~= nil then
    return BOOLEANS[text]
  end
  return tonumber(text) or text:match('^"(.*)"$') or text
end

---Turns a property on, as a tag or a word on a line of its own does.
---@param into dio.Properties
---@param name string
function notes.raise_flag(into, name)
  if not VALUED[key_of(name)] then
    into[name] = true
  end
end

---A JSON object, or lines of `name = value` and of lone names. Other lines are prose.
---@param text string?
---@return dio.Properties
function notes.read(text)
  local properties = text and text:find("^%s*{") and core.parse_json(text)
  if properties then
    return properties
  end
  properties = {}
  for line in (text or ""):gmatch("[^\r\n]+") do
    local name, after = line:match("^%s*([%a_][%w_.]*)%s*()")
    local rest = name and line:sub(after):match("^.*%S")
    if name and not rest and not name:find("%.$") then
      notes.raise_flag(properties, name)
    elseif rest and rest:find("^=") then
      properties[name] = value_of(rest:match("^=%s*(.*)$"))
    end
  end
  return properties
end

---What the name of an IntGrid's value, or of its group, says.
---@param into dio.Properties
---@param name string?
function notes.read_name(into, name)
  local flag = name and FLAGS[key_of(name)]
  if flag then
    into[flag] = true
  end
end

---Parts a layer's own properties from those of its values, which are written `water.solid_height`.
---@param text string?
---@return dio.Properties own
---@return table<string, dio.Properties> by_value By its name, in small letters.
function notes.read_layer(text)
  local own, by_value = {}, {}
  for written, value in pairs(notes.read(text)) do
    local owner, name = written:match("^([^.]+)%.(.+)$")
    if owner then
      by_value[owner:lower()] = by_value[owner:lower()] or {}
      by_value[owner:lower()][name] = value
    else
      own[written] = value
    end
  end
  return own, by_value
end

return notes
