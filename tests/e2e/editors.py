"""What the tests of level editors' files share."""
import random

from PIL import Image

from harness import GameTest, game_lua

# `show` prints any plain value the same way each time, and an actor as its name.
PRELUDE = """
local function text(value)
  if type(value) == "number" then return ("%.6g"):format(value + 0.0)
  elseif type(value) ~= "table" then return tostring(value)
  elseif getmetatable(value) ~= nil then return "<" .. tostring(value.name) .. ">" end
  local parts = {}
  for key, inner in pairs(value) do parts[#parts + 1] = (value[1] == nil and key .. "=" or "") .. text(inner) end
  return "{" .. table.concat(parts, " ") .. "}"
end
local function show(...)
  local parts = table.pack(...)
  for at = 1, parts.n do parts[at] = text(parts[at]) end
  print(table.concat(parts, " "))
end
local function show_cells(layer, columns, rows, first_column, first_row)
  local cells = {}
  for at = 0, columns * rows - 1 do
    local id, flips = world.level:tile(layer, (first_column or 0) + at % columns, (first_row or 0) + at // columns)
    cells[at + 1] = (id or 0) .. (flips or "")
  end
  show(table.unpack(cells))
end
"""

THING = 'return require("diorama").Actor:extend()'


def noise(width, height, seed=0):
    """No two parts of it look alike, so any shift, turn or mirroring shows."""
    return Image.frombytes("RGB", (width, height), random.Random(seed).randbytes(width * height * 3))


class EditorTest(GameTest):
    """The game starts in the level "map", and has the class "thing"."""

    def start(self, script="", view=(32, 32), level="map"):
        self.write({"game.lua": game_lua("local level = world.level; " + script, f'level = "{level}"', PRELUDE, view),
                    "actors/thing.lua": THING})

    def shown(self, script, level="map"):
        self.start(script, level=level)
        return self.output()

    def assert_drawn(self, expected):
        self.start(view=expected.size)
        self.assertEqual(self.screenshot().tobytes(), expected.tobytes())

    def assert_refused(self, files, *parts):
        self.start()
        self.write(files)
        self.assert_fails(*parts)
