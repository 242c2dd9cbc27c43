-- Reads the calls in a list of tokens.
local calls = {}

local NOTHING = { text = "", line = 0 }

---@param tokens dio.Tokens
---@param at integer?
---@return string text Empty beyond either end.
function calls.text(tokens, at)
  return (tokens[at] or NOTHING).text
end

local text = calls.text

---@class dio.Call
---@field name string Such as "require", ":spawn" or ".class".
---@field receiver string The last name before that, if there is one.

---@param tokens dio.Tokens
---@param at integer Of a function's name.
---@return dio.Call
function calls.named_at(tokens, at)
  local joint = text(tokens, at - 1):match("^[.:]$")
  return { name = (joint or "") .. text(tokens, at), receiver = joint and text(tokens, at - 2) or "" }
end

---The call whose whole first argument is the string at a position.
---@param tokens dio.Tokens
---@param at integer
---@return dio.Call?
function calls.taking(tokens, at)
  if text(tokens, at - 1) == "(" then
    return text(tokens, at + 1):find("^[,)]$") and calls.named_at(tokens, at - 2) or nil
  end
  return text(tokens, at - 1):find("^[%a_]") and calls.named_at(tokens, at - 1) or nil
end

---The field whose whole value is the string at a position.
---@param tokens dio.Tokens
---@param at integer
---@return string?
function calls.field_given(tokens, at)
  local after = text(tokens, at + 1)
  local ends = after ~= "and" and after ~= "or" and (after == "" or after:find("^[%a_,;}]"))
  return ends and text(tokens, at - 1) == "=" and text(tokens, at - 2) or nil
end

---Whether a token is anywhere among the arguments of one of some functions.
---@param tokens dio.Tokens
---@param at integer
---@param names table<string, true>
---@return boolean
function calls.is_within(tokens, at, names)
  local opener = tokens[at].opener
  while opener and not (tokens[opener].text == "(" and names[calls.named_at(tokens, opener - 1).name]) do
    opener = tokens[opener].opener
  end
  return opener ~= nil
end

---@param tokens dio.Tokens
---@param opener integer
---@return dio.Token[] inside What is directly between a bracket and its partner.
function calls.inside(tokens, opener)
  local inside, at = {}, opener + 1
  while tokens[at] and not (tokens[at].opener == opener and tokens[at].text:find("^[)}%]]$")) do
    inside[#inside + 1] = tokens[at].opener == opener and tokens[at] or nil
    at = at + 1
  end
  return inside
end

return calls
