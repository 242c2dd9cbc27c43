"""What a server's actors come to on its clients."""
import difflib
import io
import shutil
import unittest
import wave
from pathlib import Path

from netplay import NetTest
from PIL import Image

BAD_LINE = ("--simulate", "delay=150,jitter=20,loss=10")


def quiet_wav():
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    return data.getvalue()


class RandomPlayTest(NetTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(Path(__file__).parent / "jumble", self.game, dirs_exist_ok=True)
        self.write({
            "red.png": Image.new("RGB", (8, 8), "red"), "blue.png": Image.new("RGB", (16, 8), "blue"),
            "quiet.wav": quiet_wav(),
            "glow.glsl": "uniform float glow;\nuniform sampler2D mask;\nvec4 effect(vec2 uv) { return vec4(glow); }\n",
        })

    def assert_all_come_to_its_state(self, server, clients):
        wanted = server.wait_for(r"^state (.*)")[1]
        self.assertGreater(wanted.count("|"), 80)
        for client in clients:
            last = ""
            while last != wanted:
                said = client.wait_for(r"^state (.*)|^gave up")[1]
                if said is None:
                    self.fail("\n".join(difflib.unified_diff(wanted.split(" | "), last.split(" | "), n=0)))
                last = said

    def test_every_client_comes_to_the_servers_state_over_a_bad_line(self):
        server = self.host()
        clients = [self.join(server, *BAD_LINE) for _ in range(2)]
        server.wait_for("^come late")
        self.assert_all_come_to_its_state(server, [*clients, self.join(server, *BAD_LINE)])

    def test_a_game_may_start_to_host_while_it_is_played(self):
        server = self.start(self.game, "--seed", 3, "--headless", "--level", "yard?later")
        server.address = server.wait_for(r"^diorama: listening on (\S+)")[1]
        self.assert_all_come_to_its_state(server, [self.join(server) for _ in range(3)])


if __name__ == "__main__":
    unittest.main()
