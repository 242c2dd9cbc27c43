-- Methods that were meant as hooks, and that nothing will ever call. Play cannot tell of these: it just lacks them.
local calls = require "diorama.checker.calls"
local class = require "diorama.foundation.class"
local core = require "diorama.core"
local habits = require "diorama.checker.habits"
local spelling = require "diorama.foundation.spelling"

local text = calls.text

local strays = {}

---What other engines call the hooks, by spelling's key.
local ELSEWHERE = {
  update = "tick", onupdate = "tick", ontick = "tick", fixedupdate = "tick", process = "tick", physicsprocess = "tick",
  load = "init", awake = "init", oninit = "init", ready = "begin_play", start = "begin_play", ondestroy = "end_play",
  oncollision = "on_hit", oncollide = "on_hit", oncollisionenter = "on_hit", ontriggerenter = "on_overlap",
  render = "draw", ondraw = "draw",
}

---@param of table A class.
---@param hooks table<string, true> Is added to.
---@return table<string, true> hooks
local function add_hooks(of, hooks)
  local kind = class.kinds[of]
  for name in pairs(kind.hooks) do
    hooks[name] = true
  end
  for name in pairs(kind.engine_class) do
    hooks[name] = hooks[name] or (name:find("^on_") or name:find("^draw_")) and true
  end
  return hooks
end

---@return table<string, true>
local function all_hooks()
  local hooks = {}
  for _, built_in in pairs(class.built_in) do
    add_hooks(built_in, hooks)
  end
  return hooks
end

---@param name string
---@param hooks table<string, true> Those of its class.
---@return string? hint The end of a message. Nil if it looks like no hook.
local function hint_for(name, hooks)
  local key = spelling.key(name)
  for hook in pairs(hooks) do
    if spelling.key(hook) == key or hook == ELSEWHERE[key] then
      return ('; did you mean "%s"?'):format(hook)
    end
  end
  local hint, is_typo = core.suggest(name, hooks)
  -- Most short words are a letter away from another: `kick` is no slip for `tick`.
  return is_typo and #name > 5 and hint or nil
end

---@param name string
---@param of table? Its class, if that is known.
---@param everyones table<string, true>
---@return string? message
local function judge(name, of, everyones)
  local hooks = of and add_hooks(of, {}) or everyones
  if hooks[name] then
    return nil
  elseif of and everyones[name] then
    local kind = class.kinds[class.kinds[of].engine_class]
    return ('nothing calls "%s", which is no hook of dio.%s'):format(name, kind.name)
  end
  local hint = hint_for(name, hooks)
  return hint and ('nothing calls "%s"%s'):format(name, hint)
end

---@param tokens dio.Tokens
---@param returned table? The class that the script returns.
---@param found fun(line: integer, message: string)
function strays.check(tokens, returned, found)
  local classes, everyones = {}, all_hooks()
  for at, token in ipairs(tokens) do
    local owner, name = text(tokens, at + 1), text(tokens, at + 3)
    if token.text == "=" and (text(tokens, at + 3) == "extend" or text(tokens, at + 5) == "extend") then
      classes[text(tokens, at - 1)] = true
    elseif token.text == "function" and text(tokens, at + 2) == ":" and not habits.uses[name] then
      local of = owner == text(tokens, #tokens) and returned or nil
      local message = (of or classes[owner]) and not tokens.unchecked[token.line] and judge(name, of, everyones)
      if message then
        found(token.line, message)
      end
    end
  end
end

return strays
