local dio = require "diorama"

return dio.Brain:extend()
