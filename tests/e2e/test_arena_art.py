"""Arena's pictures and font are what their generator makes, and its levels can be fought over."""
import shutil
import string
import subprocess
import sys

from PIL import Image, ImageDraw, ImageFont

from harness import ROOT, GameTest

ARENA = ROOT / "scripts/games/arena"

# Counts the places from which a brute can walk to the first player's start.
GAME = """local dio = require "diorama"
local Mode = dio.GameMode:extend()
function Mode:begin_play()
  local start = self.world:find(dio.PlayerStart)[1]
  for _, class in ipairs { "spawn_point", dio.PlayerStart } do
    local places, reached = self.world:find(class), 0
    for _, place in ipairs(places) do
      reached = reached + (self.world:find_path(place, start, { width = 20, depth = 12, height = 32 }) and 1 or 0)
    end
    print(reached, #places)
  end
end
return { mode = Mode, level = "canal" }
"""


class ArenaArt(GameTest):
    def test_it_is_what_its_generator_draws(self):
        drawn = self.scratch / "drawn"
        subprocess.run([sys.executable, "-B", "-m", "tools.arena_art", drawn], cwd=ROOT, check=True)
        old_paths, new_paths = (sorted(path.relative_to(game) for path in (game / "art").rglob("*.*"))
                                for game in (ARENA, drawn))
        self.assertEqual(old_paths, new_paths)
        for path in old_paths:
            if path.suffix == ".png":
                # Pixels, since another zlib may pack the same ones differently.
                with Image.open(ARENA / path) as old, Image.open(drawn / path) as new:
                    self.assertTrue(old.tobytes() == new.tobytes(), path)
            else:
                self.assertEqual((ARENA / path).read_text(), (drawn / path).read_text())

    def test_each_letter_is_its_own_and_sharp(self):
        letters = string.ascii_letters + string.digits + string.punctuation + "ÀÉÎÑÖØÜßàçéíñöøüÿœłž\u4e00"
        for size in (10, 20):
            font, seen = ImageFont.truetype(str(ARENA / "fonts/arena.ttf"), size), set()
            for letter in letters:
                picture = Image.new("L", (24, 24))
                ImageDraw.Draw(picture).text((0, 0), letter, 255, font)
                self.assertEqual(set(picture.getdata()), {0, 255}, letter)
                seen.add(picture.tobytes())
            self.assertEqual(len(seen), len(letters))

    def test_a_brute_can_reach_the_players_from_anywhere_that_it_rises(self):
        classes = ("barrel", "fire", "glow", "lamp", "spawn_point", "weapon_spot")
        self.write({"game.lua": GAME} | {f"actors/{name}.lua": 'return require("diorama").Actor:extend()'
                                         for name in classes})
        for folder in ("art", "levels", "tilesets"):
            shutil.copytree(ARENA / folder, self.game / folder)
        self.assertEqual(self.output(), ["13\t13", "8\t8"])
        for seed in range(5):
            self.assertEqual(self.output("--level", f"graveyard?seed={seed}"), ["12\t12", "4\t4"])
