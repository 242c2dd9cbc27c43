-- The framework's tests. One run plays one case:
--   diorama tests/lua --headless --level '?case=actors.owner_and_children'
local dio = require "diorama"
local t = require "support"

local Runner = dio.GameInstance:extend()

function Runner:on_travel(url) t.log("on_travel", url) end

function Runner:on_travel_failure(url, message)
  t.log("on_travel_failure", url)
  t.travelled:emit(nil, message)
end

function Runner:on_travel_success(url)
  t.log("on_travel_success", url)
  t.travelled:emit(self.world)
end

function Runner:on_player_dropped(player, reason) t.log("dropped", player.index, reason) end

local Launcher = dio.GameMode:extend()

-- A case is a task of the instance, so it can wait for ticks and outlive travel.
function Launcher:post_login()
  local suite, name = (self.options.case or ""):match("(.+)%.(.+)")
  if suite and not t.instance then
    t.instance = self.world.instance
    t.instance:start(function()
      t.ticks(1)
      require("suites." .. suite)[name](self.world)
      print("finished")
      dio.quit()
    end)
  end
end

return {
  instance = Runner,
  mode = Launcher,
  view = { width = 320, height = 180 },
  input = { move = { "wasd" }, jump = { "space" } },
}
