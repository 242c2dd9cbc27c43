-- Reads properties as someone types them into an editor: in any letter case, and often as text.
local check = require "diorama.foundation.check"

local spelling = {}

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
  local function meant(name) return by_key[name] or by_key[spelling.key(name)] end
  local function pick(properties)
    local picked
    for written, value in pairs(properties == nil and {} or check.type(properties, "properties", "table")) do
      local name = meant(written)
      -- Of two spellings, the right one counts.
      if name and not spelling.is_blank(value) and (written == name or spelling.is_blank(properties[name])) then
        picked = picked or {}
        picked[name] = value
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
  return answer
end

return spelling
