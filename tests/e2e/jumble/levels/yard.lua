local dio = require "diorama"

return {
  width = 1000, height = 1000,
  objects = {
    { class = "thing", id = "first", label = "first", x = 400, y = 400, gift = dio.ref("second") },
    { class = "thing", id = "second", label = "second", x = 450, y = 400, brain = "herd", brain_id = "placed" },
  },
}
