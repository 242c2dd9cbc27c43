-- Makes the login options that a stranger sent fit to show, to log and to keep.
local vetting = {}

local MOST_OPTIONS, LONGEST_KEY, LONGEST_VALUE = 32, 64, 256
local MOST_LETTERS_IN_A_NAME = 32
local REPLACEMENT = 0xFFFD

---A tab and a line's end still part two words.
local SPACES = { [9] = " ", [10] = " " }

---What ends a line, steers a terminal, or turns the text after it around, as first and last code points.
local UNSAFE = {
  { 0, 0x1F }, { 0x7F, 0x9F }, { 0x61C, 0x61C }, { 0x200E, 0x200F }, { 0x2028, 0x202E }, { 0x2066, 0x2069 },
  { 0xFEFF, 0xFEFF },
}

---@param code integer
---@return boolean
local function is_safe(code)
  for _, range in ipairs(UNSAFE) do
    if code >= range[1] and code <= range[2] then
      return false
    end
  end
  return true
end

---Valid UTF-8 on one line.
---@param text string
---@return string
local function clean(text)
  local letters, position = {}, 1
  while position <= #text do
    local is_valid = utf8.len(text, position, position) ~= nil
    local code = is_valid and utf8.codepoint(text, position) or REPLACEMENT
    letters[#letters + 1] = is_safe(code) and utf8.char(code) or SPACES[code]
    position = position + (is_valid and #utf8.char(code) or 1)
  end
  return table.concat(letters)
end

---The start of any text, fit to send and to show.
---@param text string
---@return string
function vetting.line(text)
  return clean(text:sub(1, LONGEST_VALUE))
end

---@param text string
---@return string
local function clean_name(text)
  local name = vetting.line(text):gsub("^ +", "")
  return (name:sub(1, (utf8.offset(name, MOST_LETTERS_IN_A_NAME + 1) or 0) - 1):gsub(" +$", ""))
end

---A name that is too long is cut; anything else past a limit is refused.
---@param given any
---@return table<string, string>? options
---@return string? reason
function vetting.options(given)
  if type(given) ~= "table" then
    return nil, "the login options are not a table"
  end
  local options, count = {}, 0
  for key, value in pairs(given) do
    count = count + 1
    if count > MOST_OPTIONS then
      return nil, ("a login has at most %d options"):format(MOST_OPTIONS)
    elseif type(key) ~= "string" or type(value) ~= "string" then
      return nil, "a login option and its name must be text"
    elseif #key > LONGEST_KEY or #value > LONGEST_VALUE and key ~= "name" then
      return nil, ("a login option is at most %d bytes long, and its name %d"):format(LONGEST_VALUE, LONGEST_KEY)
    end
    key = clean(key)
    options[key] = key == "name" and clean_name(value) or clean(value)
  end
  return options
end

return vetting
