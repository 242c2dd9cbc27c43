"""What two ends prove to each other before anybody logs in, and what an onlooker sees."""
import json
import select
import shutil
import socket
import subprocess
import threading
from types import SimpleNamespace

from harness import BUILD, ROOT, run
from netplay import NetTest
from test_saves import sealed

GAME = """local dio = require "diorama"
local Instance = dio.GameInstance:extend()
function Instance:on_join() print("in"); dio.quit() end
return { id = "duel", instance = Instance, mode = "duel", level = "yard" }
"""

FILES = {
    "game.lua": GAME,
    "modes/duel.lua": 'local Duel = require("diorama").GameMode:extend()\nreturn Duel\n',
    "levels/yard.lua": "return {}\n",
    "art/sheet.json": "{\n}\n",
    "art/hero.png": b"a picture",
}


class Tap:
    """Passes one client's datagrams to a server and back, and keeps them."""

    def __init__(self, server):
        host, port = server.address.split(":")
        self.server = (host, int(port))
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.bind(("127.0.0.1", 0))
        self.address = "%s:%d" % self.socket.getsockname()
        self.up, self.down = [], []
        self.closing = threading.Event()
        self.thread = threading.Thread(target=self.pass_on)
        self.thread.start()

    def pass_on(self):
        client = None
        while not self.closing.is_set():
            if select.select([self.socket], [], [], 0.01)[0]:
                data, sender = self.socket.recvfrom(65536)
                client = client or sender
                (self.down if sender == self.server else self.up).append(data)
                self.socket.sendto(data, client if sender == self.server else self.server)

    def close(self):
        self.closing.set()
        self.thread.join()
        self.socket.close()


class WireTest(NetTest):
    def setUp(self):
        super().setUp()
        self.write(FILES)

    def copy(self, name, changes, original=None):
        """A folder like the game's, or another. A file of None is removed."""
        folder = shutil.copytree(original or self.game, self.scratch / name)
        for path, content in changes.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).unlink() if content is None else (folder / path).write_bytes(content.encode())
        return folder

    def test_each_difference_is_named(self):
        mod = self.scratch / "hats"
        mod.mkdir()
        (mod / "hats.lua").write_text("return 1")
        server = self.host("--mod", mod, env={"DIORAMA_PASSWORD": "sesame"})
        right = ("--password", "sesame", "--mod", mod)
        changed = "the server has another version of the game: "
        cases = [
            ("the server needs a password", None, ()),
            ("the password is wrong", None, ("--password", "sesamf")),
            ('the server has the mod "hats", and you do not', None, right[:2]),
            ('the server has another version of the mod "hats": its scripts differ', None,
             (*right[:3], self.copy("other/hats", {"hats.lua": "return 2"}, mod))),
            ('the server plays another game: "duel", not "golf"', {"game.lua": GAME.replace("duel", "golf", 1)}, right),
            (changed + "its scripts differ", {"levels/yard.lua": "return {} -- mine"}, right),
            (changed + "its levels or sheets differ", {"art/sheet.json": "[]"}, right),
            (changed + "the names of its pictures, sounds or fonts differ", {"art/hero.png": None}, right),
        ]
        clients = [self.join(server, *options, game=changes and self.copy(f"copy{number}", changes))
                   for number, (_, changes, options) in enumerate(cases)]
        for client, (reason, _, _) in zip(clients, cases):
            self.assertEqual(client.wait(), 1, client.output)
            self.assertIn("diorama: refused: " + reason, client.lines)
        self.assertEqual(server.stop(), 0, server.output)
        self.assertIn("diorama: refused 127.0.0.1: the password is wrong", server.lines)
        self.assertNotIn("joined", server.output)

    def test_a_zip_from_another_system_is_the_same_game_and_a_user_keeps_a_key(self):
        texts = {path: "\ufeff" + text.replace("\n", "\r\n") for path, text in FILES.items() if isinstance(text, str)}
        strays = ["notes.txt", "tests/a.lua", "tests/screenshots/a.png", ".vscode/settings.json", "art/hero.png"]
        zipped = shutil.make_archive(str(self.scratch / "duel-1.0"), "zip",
                                     self.copy("windows", {**texts, **dict.fromkeys(strays, "other")}))
        server = self.host()
        for client in [self.join(server, game=zipped, user="ada"), self.join(server, user="ada")]:
            self.assertEqual(client.wait(), 0, client.output)
        first, second = (server.wait_for(r"unique id is ([0-9a-f]{64})$")[1] for _ in range(2))
        self.assertEqual(first, second)

        key = self.scratch / "users/ada/diorama/duel/identity.key"
        self.assertEqual(key.stat().st_mode & 0o777, 0o600)
        self.assertNotIn(key.read_bytes()[-32:].hex(), server.output)
        for content, cause in (b"cut short", "is damaged"), (sealed(bytes(32), version=2), ".*from a newer Diorama"):
            key.write_bytes(content)
            self.join(server, user="ada").wait_for("identity.key: " + cause)
            self.assertNotEqual(server.wait_for(r"unique id is (\w+)")[1], first)
            self.assertEqual(key.read_bytes(), content)

        for kept in (ROOT / "tests/fixtures/formats").glob("*/identity.key"):
            shutil.copy(kept, key)
            self.join(server, user="ada")
            self.assertEqual(server.wait_for(r"unique id is (\w+)")[1], kept.with_suffix(".txt").read_text().strip())

    def test_no_password_and_no_message_shows_in_a_datagram(self):
        self.write({"game.lua": GAME.replace("function Instance:on_join() print(\"in\"); dio.quit() end", """
            function Instance:on_disconnect(reason) print("told", reason) end"""), "modes/duel.lua": """
            local Duel = require("diorama").GameMode:extend()
            function Duel:post_login(controller)
              print("heard", controller.player_state.name, controller.player_state.unique_id)
              self.session:kick(controller, "the-servers-secret")
            end
            return Duel"""})
        stats = self.scratch / "stats.json"
        server = self.host("--password", "correct-horse", "--stats", stats)
        tap = Tap(server)
        self.addCleanup(tap.close)
        client = self.join(tap, "--password", "correct-horse", "--level", "?name=the-clients-secret")
        key = bytes.fromhex(server.wait_for(r"heard\tthe-clients-secret\t(\w{64})")[1])
        client.wait_for("told\tthe-servers-secret")
        client.wait()
        server.stop()
        tap.close()
        for way in (b"".join(tap.up), b"".join(tap.down)):
            self.assertIn(b"DIORAMA", way)
            for secret in (b"correct-horse", b"secret", b"duel", key):
                self.assertNotIn(secret, way)
        counted = json.loads(stats.read_text())
        self.assertTrue(0 < counted["bytes_received"] <= sum(map(len, tap.up)), counted)
        self.assertTrue(0 < counted["bytes_sent"] <= sum(map(len, tap.down)), counted)

    def test_a_server_that_has_reloaded_takes_clients_with_the_saved_files(self):
        self.write({"levels/yard.lua": 'print("started") return {}'})
        server = self.host("--dev")
        server.wait_for("started")
        self.write({"modes/duel.lua": FILES["modes/duel.lua"].replace("return", 'print("saved") return')})
        server.wait_for("diorama: reloaded")
        client = self.join(server)
        self.assertEqual(client.wait(), 0, client.output)

    def test_status(self):
        server = self.host("--password", "sesame")
        status = json.loads(run("status", server.address).stdout)
        self.assertGreater(status.pop("max_players"), 0)
        self.assertEqual(status, {"game": "duel", "version": run("--version").stdout.split()[1], "level": "yard",
                                  "mode": "duel", "players": 0, "spectators": 0, "password": True})
        taken = self.start(self.game, "--headless", "--host", server.address)
        self.assertEqual(taken.wait(), 1)
        self.assertIn(f"cannot listen on {server.address}: Address already in use", taken.output)

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as silent:
            silent.bind(("127.0.0.1", 0))
            nobody = SimpleNamespace(address="%s:%d" % silent.getsockname())
            hurry = {"DIORAMA_NET_TIMEOUT": "0.1"}
            for caller in (self.start("status", nobody.address, env=hurry), self.join(nobody, env=hurry)):
                self.assertEqual(caller.wait(), 1)
                self.assertIn(f"there was no answer from {nobody.address}", caller.output)

    def test_wrong_calls(self):
        for arguments, message in [
            (("status",), "status needs"),
            (("status", "7777"), '"7777" is not an address and a port'),
            (("--join", "127.0.0.1:0"), "does not end in a port, from 1 to 65535"),
            (("--host", "127.0.0.1:65536"), "does not end in a port, from 0 to 65535"),
            (("--host", "127.0.0.1:0", "--join", "x"), "--host or --join, but not both"),
            (("--simulate", "delay=150,los=10"), '"los=10" is not one of delay=MS'),
            (("--simulate", "loss=101"), '"loss=101" needs a number from 0 to 100'),
            (("--password=",), "--password is empty"),
        ]:
            result = run(*arguments)
            self.assertEqual(result.returncode, 2, arguments)
            self.assertIn(message, result.stderr)

    def test_a_script_calls_a_name_only_after_a_press(self):
        """127.1 is a name to the engine, which the system turns into loopback without asking anyone."""
        self.write({"game.lua": """local dio = require "diorama"
            local Instance = dio.GameInstance:extend()
            function Instance:tick()
              self.port = self.port or self:host { address = "127.0.0.1" }
              if not self.is_out then
                self.is_out = true
                self:query("127.1:" .. self.port, function(status, message)
                  print(status and "answered" or message)
                  self.is_out = status
                end)
              end
            end
            return { instance = Instance }"""})
        game = self.start(self.game, "--frames", 10 ** 6, program=BUILD / "tests/drive", stdin=subprocess.PIPE)
        self.addCleanup(game.process.stdin.close)
        print("point 5 5", "wheel 1", *["frame"] * 6, sep="\n", file=game.process.stdin, flush=True)
        for _ in range(3):
            game.wait_for("^a game may call another machine only just after the player has pressed")
        print("key 44 1\nframe\nkey 44 0\nframe\n" * 1000, file=game.process.stdin, flush=True)
        game.wait_for("^answered")
