"""Arena online, from its menus."""
import shutil
from pathlib import Path

from harness import ROOT
from netplay import NetTest

ARENA = ROOT / "scripts/games/arena"


class ArenaOnline(NetTest):
    def test_a_guest_joins_shops_fights_and_leaves(self):
        shutil.copytree(ARENA, self.game, dirs_exist_ok=True)
        menu = (ARENA / "menus/online.lua").read_text()
        self.assertIn("{ port = port,", menu)
        self.write({"settings.lua": (ARENA / "game.lua").read_text(),
                    "game.lua": (Path(__file__).parent / "arena/online.lua").read_text(),
                    "menus/online.lua": menu.replace("{ port = port,", '{ address = "127.0.0.1", port = 0,')})
        host = self.start(self.game, "--seed", 1, "--headless")
        address = host.wait_for(r"^diorama: listening on (\S+)")[1]
        guest = self.start(self.game, "--seed", 2, "--headless", "--level", f"?join={address}",
                           "--simulate", "delay=150,loss=10")
        guest.wait_for("^refused\t.*password")
        guest.wait_for("^played\tZoë\ttrue\t2$")
        guest.wait_for("^back at\tPlay$")
        self.assertEqual(guest.wait(), 0, guest.output)
        host.wait_for("^alone again\tplaying$")
        self.assertEqual(host.stop(), 0, host.output)
        self.assertNotRegex(host.output + guest.output, "error|cannot")
