"""The manual's whole games run, and its links lead somewhere."""
import re

from PIL import Image

from harness import ROOT, GameTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def whole_games(page):
    blocks = re.findall(r"^```lua\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    return [block for block in blocks if re.search(r"^return \{.*?\b(mode|instance) = [A-Z]", block, re.M | re.S)]


class Docs(GameTest):
    def test_every_whole_game_runs(self):
        games = [(page.name, source) for page in PAGES for source in whole_games(page)]
        self.assertGreaterEqual(len(games), 6)
        for name, source in games:
            with self.subTest(name):
                self.write({"game.lua": source, "art/hero.png": Image.new("RGB", (8, 8))})
                self.assertEqual(self.play(frames=30).stderr, "")

    def test_the_readmes_hero_walks_under_its_bridge(self):
        self.write({"game.lua": whole_games(PAGES[0])[0]})
        hero, hold_w = b"\xff\xcc\x55\xff", "key 26 1"
        seen = [hero in self.drive(", ".join([hold_w, *["frame"] * frames, "grab 640 360"])).stdout
                for frames in (1, 35, 70)]
        self.assertEqual(seen, [True, False, True])

    def test_links(self):
        for page in PAGES:
            for target, heading in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
                with self.subTest(f"{page.name}: {target}"):
                    path = page.parent / target if target else page
                    self.assertTrue(path.exists())
                    if heading:
                        titles = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
                        self.assertIn(heading, [re.sub(r"[^\w-]", "", t.lower().replace(" ", "-")) for t in titles])
