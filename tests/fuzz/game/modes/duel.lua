return require("diorama").GameMode:extend()
