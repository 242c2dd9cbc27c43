-- What test_net_prediction.py plays. The letters of a client's name choose its part, from parts.lua.

-- The two ends need not have the same tests/, so a client can be made to tick too fast.
local cheats = pcall(require, "tests.cheat")

return {
  id = "predicted", level = "yard", mode = "trial", view = { width = 320, height = 240 },
  tick_rate = cheats and 180 or 60,
  input = {
    move = { "arrows" }, jump = { "space" }, fire = { "f" }, lay = { "l" }, tap = { "t" }, start = { "s" },
    stop = { "x" },
  },
}
