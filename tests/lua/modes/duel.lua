local dio = require "diorama"

return dio.class("stroll"):extend()
