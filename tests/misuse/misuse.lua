-- Finds all that can be called or set on a subject, and tries each with many arguments. Arguments that
-- bring a new outcome are varied further, which is how a call gets past its first checks.
local field_names = require "field_names"
local values = require "values"

local misuse = {}

local TRIES, MOST_ARGUMENTS = 60, 8

local function set(object, name, value)
  object[name] = value
  return object[name]
end

-- A live field is one that the engine does not simply store.
local function is_live(object, name)
  if rawget(object, name) ~= nil or type(getmetatable(object)[name]) == "function" then
    return false
  end
  local stored = pcall(set, object, name, set) and rawget(object, name) == set
  rawset(object, name, nil)
  return not stored
end

local function add_functions(targets, holder, is_method)
  for name, value in pairs(holder) do
    if type(value) == "function" and name ~= "quit" then
      targets[#targets + 1] = { name = name, call = value, is_method = is_method }
    end
  end
end

function misuse.targets(subject)
  local targets, class = {}, getmetatable(subject)
  local function add_field(name)
    local function call(object, value)
      return getmetatable(object) == class and type(object) == type(subject) and set(object, name, value)
    end
    targets[#targets + 1] = { name = name, call = call, is_method = true, is_field = true }
  end
  if not class and next(subject) == nil then -- A shader.
    add_field "amount"
    add_field "mask"
  elseif not class then
    add_functions(targets, subject, false)
  else
    for _, name in ipairs(field_names) do
      if is_live(subject, name) then
        add_field(name)
      end
    end
    local base = class
    while base do
      add_functions(targets, base, true)
      base = getmetatable(base).__index
    end
  end
  return targets
end

local function vary(arguments, target)
  local varied = table.move(arguments, 1, arguments.n, 1, { n = arguments.n })
  local at = target.is_field and 1 or math.random(math.max(1, varied.n - 2), math.min(varied.n + 1, MOST_ARGUMENTS))
  if type(varied[at]) == "table" and getmetatable(varied[at]) == nil and math.random(3) > 1 then
    varied[at] = values.varied(varied[at], target.words)
  else
    varied[at] = values.any(target.words)
  end
  varied.n = math.max(varied.n, at)
  return varied
end

local function try(target, receiver, arguments)
  if target.is_method then
    return pcall(target.call, receiver, table.unpack(arguments, 1, arguments.n))
  end
  return pcall(target.call, table.unpack(arguments, 1, arguments.n))
end

local function learn(target, arguments, succeeded, message)
  local outcome = succeeded and "fine " .. arguments.n or message:sub(1, 200):gsub(", got .*", ""):gsub('%b""', "")
  if target.outcomes[outcome] then
    return
  end
  target.outcomes[outcome], target.kept[#target.kept + 1] = true, arguments
  if not succeeded then
    target.words[#target.words + 1] = values.pick(field_names)
    for word in message:gmatch '"([%a_]+)"' do
      target.words[#target.words + 1] = word
    end
    if message:find("<diorama>", 1, true) or not message:find "^[%w/]+%.lua:%d+: " then
      print("unclear", target.name, (message:sub(1, 200):gsub("[^ -~]", "?")))
    end
  end
end

-- `receive` gives what a method is called on, and any `use` takes what a call returns.
function misuse.run(target, receive, use)
  target.kept = target.kept or { { n = 0 }, { 1, 1, n = 2 }, { 1, 1, 8, 8, n = 4 }, { "dot.png", 1, 1, n = 3 } }
  target.words, target.outcomes = target.words or { "x", "y", "color" }, target.outcomes or {}
  for _ = 1, TRIES do
    local arguments = vary(values.pick(target.kept), target)
    local receiver = receive()
    if math.random(10) == 1 then
      receiver = values.any(target.words)
    end
    local succeeded, result = try(target, receiver, arguments)
    if succeeded and use then
      succeeded, result = pcall(use, result)
    end
    learn(target, arguments, succeeded, result)
  end
end

return misuse
