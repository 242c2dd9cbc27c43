return require("diorama").Brain:extend()
