-- What the suites share: a log of events, assertions, and ways to wait.
local dio = require "diorama"

local t = { travelled = dio.signal() }

local events = {}

local function show(value)
  if type(value) == "table" and getmetatable(value) == nil then
    local shown = {}
    for position, inner in ipairs(value) do
      shown[position] = show(inner)
    end
    return "{ " .. table.concat(shown, ", ") .. " }"
  end
  return type(value) == "table" and value.label or tostring(value)
end

---Adds an event: its words, with an object's `label` in its place.
function t.log(...)
  local words = table.pack(...)
  for position = 1, words.n do
    words[position] = show(words[position])
  end
  events[#events + 1] = table.concat(words, " ")
end

function t.forget()
  events = {}
end

---Exactly these events have happened since the last call.
function t.expect(expected)
  local got, wanted = table.concat(events, "\n  "), table.concat(expected, "\n  ")
  events = {}
  if got ~= wanted then
    error(("expected the events\n  %s\nand got\n  %s"):format(wanted, got), 2)
  end
end

local function is_same(got, wanted)
  if type(got) == "number" and type(wanted) == "number" then
    return math.abs(got - wanted) < 1e-4
  elseif type(got) ~= "table" or type(wanted) ~= "table" or getmetatable(wanted) ~= nil then
    return got == wanted
  end
  for position = 1, math.max(#got, #wanted) do
    if not is_same(got[position], wanted[position]) then
      return false
    end
  end
  return true
end

---Compares lists by their elements, and numbers to four places.
function t.equal(got, wanted)
  if not is_same(got, wanted) then
    error(("expected %s, got %s"):format(show(wanted), show(got)), 2)
  end
end

function t.contains(text, part)
  if not (text and text:find(part, 1, true)) or text:find("<diorama>", 1, true) then
    error(("expected %q in %q"):format(part, tostring(text)), 2)
  end
end

---`misuse` is written on the line of this call, and must raise a message that names that line.
function t.refuses(cause, misuse)
  local _, place = pcall(error, "", 3)
  local succeeded, message = pcall(misuse)
  if succeeded then
    error("expected an error with " .. cause, 2)
  elseif message:sub(1, #place) ~= place or not message:find(cause, 1, true) or message:find("<diorama>", 1, true) then
    error(("expected %q at this line, got %q"):format(cause, message), 2)
  end
end

---A hook that fails.
function t.boom()
  error("boom", 0)
end

---`fn` raises what `t.boom` did, and the game catches it.
function t.catch(fn, ...)
  local _, message = pcall(fn, ...)
  if message ~= "boom" then
    error("expected the hook's own error, got " .. show(message), 2)
  end
end

function t.ticks(count)
  for _ = 1, count do
    dio.wait(0)
  end
end

---Returns the new world before its first tick; or nil and why not.
function t.travel(url)
  t.instance.world:travel(url)
  return t.travelled:wait()
end

---Travels to a level that is given in place. Only what happens between setting out and arriving is logged.
function t.enter(level, rest_of_url)
  t.staged, events = level, {}
  local world = assert(t.travel("staged" .. (rest_of_url or "")))
  events = { table.unpack(events, 2, #events - 1) }
  return world
end

---A subclass that logs these hooks. After logging one, it calls the function of that name in `on`.
function t.logged(base, hooks, label)
  local Logged = base:extend()
  Logged.label = label
  for hook in hooks:gmatch("%S+") do
    Logged[hook] = function(self, first, ...)
      local shown = (type(first) == "string" or type(first) == "table" and first.label) and first
      t.log(self, hook, table.unpack { shown or nil })
      if self.on and self.on[hook] then
        return self.on[hook](self, first, ...)
      end
      return base[hook](self, first, ...)
    end
  end
  return Logged
end

t.LIFE = "init begin_play end_play"
t.Actor = t.logged(dio.Actor, t.LIFE)
t.Ticker = t.logged(dio.Actor, "tick")
t.Component = t.logged(dio.Component, t.LIFE .. " on_activate on_deactivate")
t.Pawn = t.logged(dio.Pawn, "end_play on_possess on_unpossess")
t.Controller = t.logged(dio.Controller, "end_play on_possess on_unpossess")

---A mode all of whose parts log their lives, with these class fields.
function t.logged_mode(fields)
  local Mode = t.logged(dio.GameMode, t.LIFE .. " init_game choose_start post_login logout on_match_state", "mode")
  Mode.session_class = t.logged(dio.GameSession, t.LIFE .. " approve_login on_register on_unregister", "session")
  Mode.game_state_class = t.logged(dio.GameState, t.LIFE, "state")
  Mode.controller_class = t.logged(dio.Controller, t.LIFE .. " on_possess on_unpossess", "controller")
  Mode.player_state_class = t.logged(dio.PlayerState, t.LIFE, "player")
  Mode.hud_class = t.logged(dio.Hud, t.LIFE, "hud")
  Mode.pawn_class = t.logged(dio.Pawn, t.LIFE .. " on_possess on_unpossess", "pawn")
  return t.subclass(Mode, fields)
end

function t.subclass(base, fields)
  local Subclass = base:extend()
  for name, value in pairs(fields or {}) do
    Subclass[name] = value
  end
  return Subclass
end

---Enters a level with a plain mode that has these fields and gives pawns. Returns the world and the first controller.
function t.match(fields, objects, rest_of_url)
  local Mode = t.subclass(t.subclass(dio.GameMode, { pawn_class = dio.Pawn }), fields)
  local world = t.enter({ mode = Mode, objects = objects }, rest_of_url)
  return world, t.instance.players[1].controller
end

return t
