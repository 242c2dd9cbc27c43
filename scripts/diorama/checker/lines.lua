-- Finds the line of a fault in data, which knows only its file and what it is about.
local lexer = require "diorama.checker.lexer"
local tools = require "diorama.checker.tools"

local lines = {}

---Faults come a file at a time, so the last one is kept.
---@type { file: string?, text: string, tokens: dio.Tokens?, listed: integer[]? }
local kept = { text = "" }

---Holds the files of mods that were not loaded, which no path leads to.
---@type table<string, string?>
lines.other_texts = {}

---@param file string
---@return boolean
function lines.is_script(file)
  return file:lower():find("%.lua$") ~= nil
end

---@param file string
local function open(file)
  if kept.file ~= file then
    local text = lines.other_texts[file] or not file:find("^mods/") and tools.read(file, 0) or tools.read(file) or ""
    kept = { file = file, text = text, tokens = lines.is_script(file) and lexer.read(text) or nil }
  end
end

---@param word string
---@param from integer
---@return integer?
local function find_in_text(word, from)
  local number = 0
  for line in kept.text:gmatch("[^\n]*") do
    number = number + 1
    if number >= from and line:find(word, 1, true) then
      return number
    end
  end
  return nil
end

---The first line that has a name or a string. A path may be written from another folder.
---@param file string
---@param word string
---@param from? integer
---@return integer?
function lines.of_word(file, word, from)
  open(file)
  if not kept.tokens then
    return find_in_text(word:find("%.%w+$") and word:match("[^/]*$") .. '"' or '"' .. word .. '"', from or 1)
  end
  for _, token in ipairs(kept.tokens) do
    if token.line >= (from or 1) and (token.value and token.value:gsub("\\", "/") or token.text) == word then
      return token.line
    end
  end
  return nil
end

---@param tokens dio.Tokens
---@return integer[] lines Empty unless one list of objects is written out in full.
local function list_objects(tokens)
  local listed, list = {}, nil
  for at, token in ipairs(tokens) do
    local before = tokens[at - 1]
    if token.text == "{" and at > 2 and before.text == "=" and tokens[at - 2].text == "objects" then
      local outer = before.opener and tokens[before.opener]
      local is_a_layers = outer and outer.opener and tokens[outer.opener].text == "{"
      list = not is_a_layers and at or list
    elseif list and token.opener == list and token.text == "{" then
      listed[#listed + 1] = token.line
    elseif list and token.opener == list and not token.text:find("^[,;}]$") then
      return {}
    end
  end
  return listed
end

---Where an item of a Lua level's `objects` starts.
---@param file string
---@param position integer
---@return integer?
function lines.of_object(file, position)
  open(file)
  kept.listed = kept.listed or list_objects(kept.tokens or {})
  return kept.listed[position]
end

---The line of a script's last `return`, which gave what is at fault. Otherwise 1.
---@param file string
---@return integer
function lines.of_whole(file)
  open(file)
  local line = 1
  for _, token in ipairs(kept.tokens or {}) do
    line = token.text == "return" and not token.opener and token.line or line
  end
  return line
end

return lines
