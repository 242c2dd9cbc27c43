-- Which controls work an action, and what they come to at one moment.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local bindings = {}

---A key such as "space", "mouse:left", "pad:a" or "pad:left_trigger"; a pair of axes: "wasd",
---"arrows", "pad:dpad", "pad:left_stick" or "pad:right_stick"; or a table of a control for each of
---`up`, `down`, `left` and `right`.
---@alias dio.Control string|table<string, string>

---Controls whose values add up to one vector.
---@class dio.Source
---@field terms { control: string, direction: string, x: number, y: number }[]
---@field pair table<string, string>? Its controls by direction, unless it is a single one.
---@field analog boolean
---@field is_stick boolean
---@field on_pad boolean
---@field name string? For players, once it has been asked for.

---@class dio.Binding
---@field controls dio.Control[] As they were given.
---@field sources dio.Source[]

local DIRECTIONS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

bindings.DIRECTIONS = { "up", "left", "down", "right" }

local PAIRS = {
  wasd = { up = "w", left = "a", down = "s", right = "d" },
  arrows = { up = "up", left = "left", down = "down", right = "right" },
  ["pad:dpad"] = { up = "pad:up", left = "pad:left", down = "pad:down", right = "pad:right" },
  ["pad:left_stick"] = { right = "pad:left_x", down = "pad:left_y" },
  ["pad:right_stick"] = { right = "pad:right_x", down = "pad:right_y" },
}

local SINGLE, ANY = core.control_names(), core.control_names()
for name in pairs(PAIRS) do
  ANY[name] = true
end

---A key, button or axis, by its right spelling.
---@param control any
---@return string
function bindings.check_single(control)
  control = check.type(control, "a control", "string"):lower()
  check.one_of(control, "control", SINGLE)
  return control
end

---@param control string
---@return boolean
function bindings.is_on_pad(control)
  return control:find("^pad:") ~= nil
end

---@param control string
---@return boolean
function bindings.is_stick(control)
  return control:find("^pad:.*_[xy]$") ~= nil or control:find("_stick") ~= nil
end

---@param control dio.Control
---@return dio.Source
local function make_source(control)
  local source = { terms = {}, pair = {}, analog = false, is_stick = false, on_pad = false }
  if type(control) ~= "table" then
    control = check.type(control, "a control", "string"):lower()
    check.one_of(control, "control", ANY)
    source.pair = PAIRS[control] and {}
    control = PAIRS[control] or { right = control }
  end
  for direction, name in pairs(check.options(control, "direction", DIRECTIONS)) do
    name = bindings.check_single(name)
    local x, y = table.unpack(DIRECTIONS[direction])
    table.insert(source.terms, { control = name, direction = direction, x = x, y = y })
    if source.pair then
      source.pair[direction] = name
    end
    source.is_stick = source.is_stick or bindings.is_stick(name)
    source.analog = source.analog or source.is_stick or name:find("_trigger$") ~= nil
    source.on_pad = source.on_pad or bindings.is_on_pad(name)
  end
  return source
end

---@param controls dio.Control[]|string
---@return dio.Binding
function bindings.parse(controls)
  if type(controls) == "string" then
    controls = { controls }
  end
  local binding = { controls = {}, sources = {} }
  for position, control in pairs(check.type(controls, "an action's controls", "table")) do
    if position ~= #binding.controls + 1 then
      check.fail('an action\'s controls are a list, as in { "space", { left = "a", right = "d" } }')
    end
    binding.controls[position], binding.sources[position] = control, make_source(control)
  end
  return binding
end

---Which of its controls is the first on a pad, or else on the keyboard and mouse.
---@param binding dio.Binding
---@param on_pad boolean
---@return integer? position
function bindings.first_on(binding, on_pad)
  for position, source in ipairs(binding.sources) do
    if source.on_pad == on_pad then
      return position
    end
  end
  return nil
end

---The vector of the source that is pushed furthest. It is never longer than 1.
---@param binding dio.Binding
---@param values table<string, number> Of one device's controls.
---@param dead_zone number
---@return number x
---@return number y
---@return number length
function bindings.evaluate(binding, values, dead_zone)
  local best_x, best_y, best_length = 0, 0, 0
  for _, source in ipairs(binding.sources) do
    local x, y = 0, 0
    for _, term in ipairs(source.terms) do
      local value = values[term.control] or 0
      x, y = x + value * term.x, y + value * term.y
    end
    local pushed, ignored = math.sqrt(x * x + y * y), source.analog and dead_zone or 0
    -- What lies beyond the dead zone is stretched over the whole range, so there is no jump at its edge.
    local length = math.min(1, (pushed - ignored) / (1 - ignored))
    if length > best_length then
      best_x, best_y, best_length = x * length / pushed, y * length / pushed, length
    end
  end
  return best_x, best_y, best_length
end

return bindings
