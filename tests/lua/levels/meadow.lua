return {
  width = 400, height = 300, mode = "stroll", properties = { music = "birds" },
  objects = {
    { class = "PlayerStart", x = 10, y = 20 },
    { class = "PlayerStart", x = 200, y = 5, tags = { "north" } },
    { class = "props/crate", id = "crate", x = 32, y = 48, weight = 3 },
  },
}
