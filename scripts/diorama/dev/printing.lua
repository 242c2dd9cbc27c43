-- Values as text that a person can read. No code of the game's runs: metamethods are passed over.
local class = require "diorama.foundation.class"
local core = require "diorama.core"

local printing = {}

local MOST_COUNTED, MOST_SORTED = 10000, 1000
local WIDEST_LINE, DEEPEST, MOST_ENTRIES, MOST_IN_ALL, LONGEST_STRING = 90, 3, 100, 400, 2000
local ESCAPES = { ["\n"] = "\\n", ["\t"] = "\\t", ["\r"] = "\\r", ['"'] = '\\"', ["\\"] = "\\\\" }
local RANKS = { number = 1, string = 2 }

---@param value any
---@return dio.Kind?
function printing.kind_of(value)
  return type(value) == "table" and class.kinds[getmetatable(value)] or nil
end

---A table that is neither an object nor a class.
---@param value any
---@return boolean
function printing.is_plain(value)
  return type(value) == "table" and not printing.kind_of(value) and not class.kinds[value]
end

---@param a any
---@param b any
---@return boolean
local function is_before(a, b)
  local rank, other = RANKS[type(a)] or 3, RANKS[type(b)] or 3
  if rank ~= other then
    return rank < other
  end
  return rank < 3 and a < b or rank == 3 and core.serial(a) < core.serial(b)
end

---A table's first keys in order, without the engine's hidden ones.
---@param of table
---@param most integer
---@return any[] keys
---@return integer count Of them all, as far as MOST_COUNTED.
function printing.keys(of, most)
  local keys, count = {}, 0
  for key in core.unordered, of do
    if type(key) ~= "userdata" then
      count = count + 1
      if count <= MOST_SORTED then
        keys[count] = key
      elseif count == MOST_COUNTED then
        break
      end
    end
  end
  table.sort(keys, is_before)
  return table.move(keys, 1, math.min(#keys, most), 1, {}), count
end

---@param count integer
---@param shown integer
---@return string
function printing.remainder(count, shown)
  return ("… and %d%s more"):format(count - shown, count >= MOST_COUNTED and " or" or "")
end

---@param letter string
---@return string
local function escape(letter)
  return ESCAPES[letter] or ("\\x%02x"):format(letter:byte())
end

---@param text string
---@param longest integer
---@return string
local function quote(text, longest)
  local shown = text:sub(1, longest)
  while #shown < #text and #shown > longest - 3 and text:byte(#shown + 1) & 0xc0 == 0x80 do
    shown = shown:sub(1, -2)
  end
  shown = shown:gsub(utf8.len(shown) and '[%c"\\]' or '[%c"\\\128-\255]', escape)
  return #text > longest and ('"%s…" (%d bytes)'):format(shown, #text) or '"' .. shown .. '"'
end

---@param value any
---@param is_exact? boolean
---@return string
local function name_of(value, is_exact)
  if type(value) == "string" then
    return quote(value, is_exact and LONGEST_STRING or 60)
  elseif math.type(value) == "float" and not is_exact and value == value then
    return ("%.6g"):format(value)
  elseif type(value) == "function" then
    return "function"
  elseif class.kinds[value] then
    return "class " .. class.kinds[value].name
  elseif printing.is_plain(value) then
    return core.unordered(value, nil) == nil and "{}" or "{…}"
  end
  return core.describe(value)
end

---@param key any
---@return string
function printing.key(key)
  return type(key) == "string" and #key <= 60 and key:find("^[%a_][%w_]*$") and key or "[" .. name_of(key) .. "]"
end

---What goes before an entry: nothing, while the table is still a list.
---@param key any
---@param position integer
---@return string
local function label(key, position)
  return key == position and "" or printing.key(key) .. " = "
end

---On one short line.
---@param value any
---@return string
function printing.brief(value)
  if not printing.is_plain(value) then
    return name_of(value)
  end
  local parts, keys, count = {}, printing.keys(value, 6)
  for position, key in ipairs(keys) do
    parts[position] = label(key, position) .. name_of(rawget(value, key))
  end
  parts[#parts + 1] = count > #keys and printing.remainder(count, #keys) or nil
  return count == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

---The fields that the engine keeps outside an object, as far as they can be read now.
---@param object table
---@return { name: string, value: any }[]
function printing.live_fields(object)
  local fields = {}
  for _, field in ipairs(class.kinds[getmetatable(object)].fields) do
    local is_readable, value = pcall(field.get, object)
    fields[#fields + 1] = is_readable and value ~= nil and { name = field.name, value = value } or nil
  end
  return fields
end

---@param parts string[]
---@param depth integer
---@return string
local function enclose(parts, depth)
  local line, indent = table.concat(parts, ", "), "\n" .. ("    "):rep(depth)
  if #line <= WIDEST_LINE and not line:find("\n") then
    return parts[1] and "{ " .. line .. " }" or "{}"
  end
  -- Short entries share lines.
  local lines = {}
  for _, part in ipairs(parts) do
    local last = lines[#lines]
    local fits = last and #last + #part < WIDEST_LINE and not (last .. part):find("\n")
    lines[#lines + (fits and 0 or 1)] = (fits and last .. " " or "") .. part .. ","
  end
  return "{" .. indent .. "    " .. table.concat(lines, indent .. "    ") .. indent .. "}"
end

---@param value any
---@param depth integer
---@param walk { left: integer, [table]: true? } How many more entries may be shown, and the tables on the way here.
---@return string
local function spell(value, depth, walk)
  if type(value) ~= "table" or depth == DEEPEST or depth > 0 and not printing.is_plain(value) or walk.left <= 0 then
    return name_of(value, true)
  elseif walk[value] then
    return "{cycle}"
  end
  local parts, keys, count = {}, printing.keys(value, math.min(MOST_ENTRIES, walk.left))
  walk[value], walk.left = true, walk.left - #keys
  for _, field in ipairs(printing.kind_of(value) and printing.live_fields(value) or {}) do
    parts[#parts + 1] = field.name .. " = " .. spell(field.value, depth + 1, walk)
  end
  for position, key in ipairs(keys) do
    parts[#parts + 1] = label(key, position) .. spell(rawget(value, key), depth + 1, walk)
  end
  parts[#parts + 1] = count > #keys and printing.remainder(count, #keys) or nil
  walk[value] = nil
  return (printing.is_plain(value) and "" or name_of(value) .. " ") .. enclose(parts, depth)
end

---With its fields, and those of the plain tables within it.
---@param value any
---@return string
function printing.full(value)
  return spell(value, 0, { left = MOST_IN_ALL })
end

return printing
