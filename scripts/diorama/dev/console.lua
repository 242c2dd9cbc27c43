-- Runs what is typed in the console, with a game's rights. A replay runs its lines here too.
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local dio = require "diorama"
local possession = require "diorama.players.possession"
local printing = require "diorama.dev.printing"
local runtime = require "diorama.runtime"
local seats = require "diorama.players.seats"

local console = {}

---@return dio.Controller?
local function controller()
  return seats.list[1] and seats.list[1].member.controller
end

---The names that a line has besides the game's globals. Each is given the inspector's actor.
---@type table<string, fun(selected: dio.Actor?): any>
console.NAMES = {
  dio = function() return dio end,
  world = function() return current.world end,
  instance = function() return current.instance end,
  mode = function() return current.mode end,
  controller = controller,
  pawn = function() return controller() and possession.pawn_of(controller() --[[@as dio.Controller]]) end,
  selected = function(selected) return selected end,
}

local selected, results

---What lines have assigned. The game cannot see these.
console.variables = setmetatable({}, {
  __metatable = false,
  __index = function(_, name)
    if console.NAMES[name] then
      return console.NAMES[name](selected)
    end
    return rawget(core.game_globals, name)
  end,
})

---@param line string
---@return function
local function compile(line)
  -- A local would end with its line.
  local statement = line:gsub("^%s*local%s+([%w_%s,]+=)", "%1"):gsub("^%s*local%s+(function%s)", "%1")
  local chunk, message = load("return " .. line, "=console", "t", console.variables)
  if not chunk then
    chunk, message = load(statement, "=console", "t", console.variables)
  end
  local is_like_command = line:find("^%s*[%a_][%w_]*%s+[%w_\"]") and not line:find("[=(]")
  return chunk or error(message .. (is_like_command and "; a command of the game's starts with /" or ""), 0)
end

---@param line string
local function command(line)
  local giver = controller() or error("there is no player to give a command", 0)
  local taken, message = giver:run_command(line)
  if not taken then
    error(message, 0)
  end
end

-- A line may open a menu, and the next frame may come before the next tick.
local SETTLING = setmetatable({}, { __close = function() runtime.settle_menus() end })

---@param line string
---@param actor dio.Actor? The inspector's.
function console.run(line, actor)
  local _ <close> = SETTLING
  selected, results = actor, nil
  if line:find("^%s*/") then
    return command(line:match("/(.*)"))
  end
  results = table.pack(compile(line)())
  if results.n > 0 then
    console.variables._ = results[1]
  end
end

---@return string? text Of the last line's values, if it had any.
function console.answer()
  local values, texts = results or { n = 0 }, {}
  results = nil
  for i = 1, math.min(values.n, 100) do
    texts[i] = printing.full(values[i])
  end
  texts[#texts + 1] = values.n > #texts and printing.remainder(values.n, #texts) or nil
  return texts[1] and table.concat(texts, ", ")
end

return console
