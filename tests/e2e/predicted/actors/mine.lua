return require("diorama").Actor:extend()
