-- Reads properties as someone types them into an editor: in any letter case, and often as text.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local spelling = {}

local NONE = {}

local ANSWERS = {
  [true] = true, ["true"] = true, yes = true, on = true, ["1"] = true, [1] = true,
  [false] = false, ["false"] = false, no = false, off = false, ["0"] = false, [0] = false,
}

---The same for "one_way", "One way" and "oneWay".
---@param name any
---@return any
function spelling.key(name)
  return type(name) == "string" and name:lower():gsub("[%s_-]", "") or name
end

---An editor gives a property that has not been filled in as empty text.
---@param value any
---@return boolean
function spelling.is_blank(value)
  return value == nil or type(value) == "string" and not value:find("%S")
end

---Makes a function that picks some names out of properties, however they are spelt there.
---@param names string[]
---@return fun(properties: dio.Properties?): table<string, any>? picked By the right spellings. Nil for none.
---@return fun(name: any): string? meant
function spelling.picker(names)
  local by_key = {}
  for _, name in ipairs(names) do
    by_key[spelling.key(name)] = name
  end
  local meanings = {}
  local function meant(name)
    if meanings[name] == nil then
      meanings[name] = by_key[spelling.key(name)] or false
    end
    return meanings[name] or nil
  end
  local function pick(properties)
    local picked, spelt
    for written, value in core.unordered, properties == nil and NONE or check.type(properties, "properties", "table") do
      local name = meanings[written] ~= false and meant(written)
      if name and not spelling.is_blank(value) then
        picked, spelt = picked or {}, spelt or {}
        -- Of two spellings the right one counts, or else the same one in every run.
        if not spelt[name] or written == name or spelt[name] ~= name and written < spelt[name] then
          picked[name], spelt[name] = value, written
        end
      end
    end
    return picked
  end
  return pick, meant
end

---@param value any
---@param what string
---@param least? number
---@param most? number
---@return number
function spelling.number(value, what, least, most)
  return check.number(type(value) == "string" and tonumber(value) or value, what, least, most)
end

---@param value any
---@param what string
---@return boolean
function spelling.boolean(value, what)
  local answer = ANSWERS[type(value) == "string" and value:lower():match("^%s*(%S+)%s*$") or value]
  if answer == nil then
    check.refuse(value, what, "true or false")
  end
  return answer == true
end

return spelling
