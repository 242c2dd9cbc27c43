-- Runs one of a game's tests, as a coroutine that sleeps while the core starts, ticks or draws the game.
local check = require "diorama.foundation.check"
local core = require "diorama.core"

local runner = {}

---What a test needs of the core. engine/lua/testing.h describes the fields.
---@class dio.TestRequest
---@field need "end"|"nothing"|"start"|"tick"|"screenshot"
---@field place? string
---@field text? string
---@field tolerance? number
---@field pixels? integer

---@type thread, dio.TestRequest?
local thread, request

---Until the file's top level has run.
---@type { title: string, place: string, fn: function }[]?
local cases = {}

---@type { count: integer, title: string, is_module: boolean }?
local found

local path, text = "", ""

---Where the running test begins, to blame when a tail call has left no line.
local start = ""

---@return string place "FILE:LINE: " of the test's line that is running.
local function here()
  local _, place = pcall(core.raise, "")
  return place ~= "" and place or start
end

---@param title string
---@return boolean
local function is_chosen(title)
  return title:find(text, 1, true) ~= nil
end

---False while a file is run only to see whether it has a test that was asked for.
---@return boolean
function runner.is_wanted()
  return found ~= nil or is_chosen(path)
end

---@param name string
---@param fn function
function runner.add_case(name, fn)
  if not cases then
    return check.fail("test.case belongs at the top of the file, and not inside another test")
  end
  table.insert(cases, { title = ("%s: %s"):format(path, name), place = here(), fn = fn })
end

---Sleeps until the core has done as it is asked.
---@param what string
---@param asked dio.TestRequest
function runner.ask(what, asked)
  if coroutine.running() ~= thread or not coroutine.isyieldable() then
    check.fail("%s belongs in the test itself, and not in a hook, a callback or the top of a module", what)
  end
  request = asked
  request.place = here()
  local fault = coroutine.yield()
  if fault then
    check.fail("%s", fault)
  end
end

---Runs the file's top level, and then one of its cases. A file with none is itself the test.
---@param skipped integer
local function run_file(skipped)
  local chunk, message = core.compile(path, 0)
  if not chunk then
    start = ""
    error(message, 0)
  end
  local returned = type((chunk()))
  local all, chosen = cases or {}, {}
  local is_module = not all[1] and (returned == "table" or returned == "function")
  for _, case in ipairs(all) do
    chosen[#chosen + 1] = is_chosen(case.title) and case or nil
  end
  if not all[1] and not is_module and is_chosen(path) then
    chosen[1] = { title = path, place = start, fn = function() end }
  end
  local case = chosen[skipped + 1]
  cases, found = nil, { count = #chosen, title = case and case.title or path, is_module = is_module }
  if case then
    start = case.place
    runner.ask("a test", { need = "nothing" }) -- The core learns the title before the guard can stop the test.
    case.fn()
  end
end

---@param fault string?
---@return dio.TestRequest
---@return table? found
---@return string? failure
local function resume(fault)
  request = nil
  local resumed, succeeded, report = coroutine.resume(thread, fault)
  if coroutine.status(thread) == "dead" then
    report = not resumed and succeeded or report
    return { need = "end" }, found, report and (report:find("^[^\n]*:%d+: ") and "" or start) .. report
  elseif not request then
    return { need = "end" }, found, start .. "a test cannot yield; test.step lets the game run"
  end
  return request, found
end

---@param file string
---@param wanted string
---@param skipped integer
---@return function resume
function runner.begin(file, wanted, skipped)
  path, text, start = file, wanted, file .. ": "
  thread = coroutine.create(function() return xpcall(run_file, core.report_error, skipped) end)
  return resume
end

return runner
