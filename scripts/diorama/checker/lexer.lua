-- Lua source as a list of tokens, without its comments.
local lexer = {}

---@class dio.Token
---@field text string A name, a number or a symbol. Every string's is `"`.
---@field value string? A string's. Nil if it has an escape other than `\\`, which no path or name needs.
---@field line integer
---@field opener integer? The position of the bracket that it is in.

---@class dio.Tokens
---@field [integer] dio.Token
---@field unchecked table<integer, true> The lines that end in "-- unchecked".

local OPENERS = { ["("] = true, ["{"] = true, ["["] = true }
local CLOSERS = { [")"] = true, ["}"] = true, ["]"] = true }
local PAIRS = { [".."] = true, ["=="] = true, ["~="] = true, ["<="] = true, [">="] = true, ["::"] = true }

---@param source string
---@param at integer
---@return integer? after Nil if no long bracket opens here.
---@return string? inside
local function read_long(source, at)
  local level, first = source:match("^%[(=*)%[()", at)
  if not level then
    return nil
  end
  local close, last = source:find("]" .. level .. "]", first, true)
  return (last or #source) + 1, source:sub(first, (close or #source + 1) - 1)
end

---@param source string
---@param at integer
---@return integer after
---@return string? value
local function read_quoted(source, at)
  local stops, is_plain = "[\\" .. source:sub(at, at) .. "]", true
  local close = source:find(stops, at + 1)
  while close and source:sub(close, close) == "\\" do
    is_plain = is_plain and source:sub(close + 1, close + 1) == "\\"
    close = source:find(stops, close + 2)
  end
  return (close or #source) + 1, close and is_plain and source:sub(at + 1, close - 1):gsub("\\\\", "\\") or nil
end

---@param source string
---@param at integer Of something that is not a space.
---@return integer after
---@return string text "--" for a comment.
---@return string? value
local function read_token(source, at)
  local word, two = source:match("^[%w_]+", at), source:sub(at, at + 1)
  if word then
    word = source:match("^%d[%w.]*", at) or word
    return at + #word, word
  elseif two == "--" then
    local after = read_long(source, at + 2) or source:find("\n", at, true) or #source + 1
    return after, two, source:sub(at + 2, after - 1)
  elseif two:find("^['\"]") then
    local after, value = read_quoted(source, at)
    return after, '"', value
  end
  local after, inside = read_long(source, at)
  if after then
    return after, '"', inside
  end
  local symbol = source:match("^%.%.%.", at) or PAIRS[two] and two or two:sub(1, 1)
  return at + #symbol, symbol
end

---Takes any text. What is not Lua gives tokens that mean nothing.
---@param source string
---@return dio.Tokens
function lexer.read(source)
  source = source:gsub("\r\n?", "\n")
  local tokens, opener = { unchecked = {} }, nil
  local line, next_break, at = 1, source:find("\n", 1, true), source:find("%S")
  while at do
    while next_break and next_break < at do
      line, next_break = line + 1, source:find("\n", next_break + 1, true)
    end
    local after, text, value = read_token(source, at)
    if text == "--" then
      tokens.unchecked[line] = value and value:find("^%s*unchecked%f[%W]") and true or nil
    else
      tokens[#tokens + 1] = { text = text, value = value, line = line, opener = opener }
      if OPENERS[text] then
        opener = #tokens
      elseif CLOSERS[text] and opener then
        opener = tokens[opener].opener
      end
    end
    at = source:find("%S", after)
  end
  return tokens
end

return lexer
