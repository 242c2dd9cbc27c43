-- What driver.c calls, with the framework's own `require`. To raise is to report a finding. Each function returns the
-- engine's refusal, if any. A level is checked before it is built, so one that then fails is a finding too.
local runtime = require "diorama.runtime"
local travel = require "diorama.world.travel"
local url = require "diorama.foundation.url"

local driver = {}

local function visit(destination)
  local plan, refusal = travel.plan(destination)
  if not plan then
    return assert(refusal)
  end
  travel.end_world("travel")
  travel.build(plan)
  runtime.tick()
end

function driver.level(name)
  return visit(url.parse(name))
end

local function escape(text)
  return (text:gsub("%W", function(letter) return ("%%%02x"):format(letter:byte()) end))
end

local function spell(parsed)
  local options = {}
  for name, value in pairs(parsed.options) do
    options[#options + 1] = ("?%s=%s"):format(escape(name), escape(value))
  end
  table.sort(options)
  return ("%s#%s%s"):format(escape(parsed.level or ""), escape(parsed.portal or ""), table.concat(options))
end

function driver.url(text)
  local accepted, parsed = pcall(url.parse, text)
  if not accepted then
    return parsed
  end
  assert(parsed.level ~= "" and parsed.portal ~= "" and parsed.options[""] == nil, "a part is empty")
  local spelled = spell(parsed)
  assert(#spelled > 8192 or spell(url.parse(spelled)) == spelled, "escaping it changes its meaning")
  return visit(parsed)
end

local peers

function driver.messages(text)
  peers = peers or assert(require("diorama.core").compile("peers.lua", nil, _ENV))()
  return peers.play(text)
end

return driver
