return { width = 64, height = 64, objects = { { class = "PlayerStart", x = 8, y = 8, tags = { "north" } } } }
