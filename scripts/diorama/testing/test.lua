local check = require "diorama.foundation.check"
local core = require "diorama.core"
local current = require "diorama.foundation.current"
local differences = require "diorama.testing.differences"
local hands = require "diorama.testing.hands"
local runner = require "diorama.testing.runner"
local seats = require "diorama.players.seats"
local url = require "diorama.foundation.url"

---What `require "diorama.test"` gives, under `diorama test` alone.
---@class diorama.test
local test = {}

local LONGEST_SECONDS, PATIENCE_SECONDS = 3600, 60

local has_started, ticks_run = false, 0

---@param what string
local function require_started(what)
  if not has_started then
    check.fail("%s needs a game that is running; call test.start() first", what)
  end
end

---@param value any
---@param what string
---@return integer
local function check_count(value, what)
  return math.tointeger(check.number(value, what, 0)) or check.refuse(value, what, "a whole number") --[[@as integer]]
end

---@param what string
local function tick(what)
  ticks_run = ticks_run + 1
  if ticks_run > LONGEST_SECONDS * current.settings.tick_rate then
    check.fail("a test may play for an hour of the game's time; is this an endless loop?")
  end
  runner.ask(what, { need = "tick" })
end

---@param message any
---@param cause string
local function fail(message, cause)
  check.fail("%s%s", message == nil and "" or tostring(message) .. ": ", cause)
end

---Declares a test. Each gets a fresh game, in which the whole file is run again first.
---@param name string
---@param fn fun()
function test.case(name, fn)
  runner.add_case(check.type(name, "a test's name", "string"), check.type(fn, "a test", "function"))
end

---Starts the game, once.
---@param destination? string A URL, as `--level` takes it.
---@return dio.World world Travel replaces it: `instance.world` is always the present one.
---@return dio.LocalPlayer player The first.
function test.start(destination)
  if has_started then
    check.fail("the game has started already; go on with world:travel, or write another test.case")
  end
  runner.ask("test.start", { need = "start", text = url.parse(destination or "").text })
  has_started = true
  return current.world, seats.list[1].player
end

---Runs the game.
---@param ticks? integer By default, 1.
function test.step(ticks)
  require_started("test.step")
  for _ = 1, check_count(ticks or 1, "ticks") do
    tick("test.step")
  end
end

---Runs the game until a condition holds, asking now and after each tick. The test fails if it never does.
---@param condition fun(): any
---@param max_ticks? integer By default, a minute's.
---@return integer ticks How many it took.
function test.step_until(condition, max_ticks)
  require_started("test.step_until")
  check.type(condition, "the condition", "function")
  local most, ticks = check_count(max_ticks or PATIENCE_SECONDS * current.settings.tick_rate, "max_ticks"), 0
  while not condition() do
    if ticks == most then
      check.fail("the condition still does not hold after %d ticks", ticks)
    end
    tick("test.step_until")
    ticks = ticks + 1
  end
  return ticks
end

---Where to write a local player's actions, as a brain does: with `set_axis`, `set_down` and `set_aim`.
---@param player? dio.LocalPlayer By default, the first.
---@return dio.Input
function test.input(player)
  require_started("test.input")
  return hands.of(player == nil and seats.list[1] or seats.of(player))
end

---Fails unless two values are equal. Plain tables are compared by what they hold.
---@param actual any
---@param expected any
---@param message? string
function test.equal(actual, expected, message)
  local difference = differences.between(actual, expected)
  if difference then
    fail(message, difference)
  end
end

---Fails unless a number is within `tolerance` of another.
---@param actual number
---@param expected number
---@param tolerance number
---@param message? string
function test.near(actual, expected, tolerance, message)
  check.number(expected, "what is expected", -math.huge, math.huge)
  check.number(tolerance, "the tolerance", 0)
  if not (type(actual) == "number" and actual == actual and math.abs(actual - expected) <= tolerance) then
    fail(message, ("expected %.10g give or take %.10g, got %s"):format(expected, tolerance, core.describe(actual)))
  end
end

---For `test.screenshot`.
---@class dio.ScreenshotOptions
---@field tolerance? number From 0 to 1: how far a pixel's red, green or blue may be off. By default, 0.02.
---@field pixels? integer How many pixels may be off by more. By default, 0.

local SCREENSHOT_DEFAULTS = { tolerance = 0.02, pixels = 0 }

---Fails unless the view looks like `tests/screenshots/NAME.png`, which is written if there is none.
---@param name string Of letters, digits, "-" and "_".
---@param options? dio.ScreenshotOptions
function test.screenshot(name, options)
  require_started("test.screenshot")
  if check.type(name, "a screenshot's name", "string"):find("\0", 1, true) then
    check.refuse(name, "a screenshot's name", "text")
  end
  options = check.options(options, "screenshot option", SCREENSHOT_DEFAULTS)
  local request = {
    need = "screenshot", text = name,
    tolerance = check.number(options.tolerance or SCREENSHOT_DEFAULTS.tolerance, "tolerance", 0, 1),
    pixels = check_count(options.pixels or SCREENSHOT_DEFAULTS.pixels, "pixels"),
  }
  if runner.is_wanted() then
    runner.ask("test.screenshot", request)
  end
end

return setmetatable(test, {
  __index = function(_, name) check.unknown(name, "name in diorama.test:", test) end,
  __metatable = false,
})
