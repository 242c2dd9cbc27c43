"""Peers that send nonsense, too much or nothing. rogue.c plays them."""
import random
import re
import struct

from harness import BUILD, ROOT
from netplay import NetTest

KINDS = re.findall(r'^define\("(\w+)"', (ROOT / "scripts/diorama/net/messages.lua").read_text(), re.MULTILINE)
TABLE, END, SAME_TABLE, REFERENCE = b"\6", b"\0", b"\7", b"\10"

GAME = """local dio = require "diorama"
local Instance = dio.GameInstance:extend()
function Instance:on_join() print("in") end
function Instance:on_disconnect(reason) print("out: " .. reason) end
return { instance = Instance }
"""


def counted(tag, count):
    out = bytearray([tag])
    while count > 127:
        out.append(count & 127 | 128)
        count >>= 7
    return bytes(out) + bytes([count])


def encode(value):
    """As docs/formats.md has it. Bytes are taken to be encoded already."""
    if isinstance(value, bytes):
        return value
    if isinstance(value, int):
        return counted(3, value << 1)
    if isinstance(value, float):
        return b"\4" + struct.pack("<d", value)
    if isinstance(value, str):
        return counted(5, len(value.encode())) + value.encode()
    return TABLE + b"".join(encode(key) + encode(item) for key, item in value.items()) + END


def message(kind, *values):
    return b"".join(map(encode, (KINDS.index(kind) + 1, *values)))


def act(verb, data, times=1, zeroes=0):
    return f"{verb} {times} {zeroes} {data.hex()}"


def nested(depth):
    return {1: nested(depth - 1)} if depth else 1


LOG_IN = ["open", act("reliable", message("login", {1: {}})), "await"]
MALFORMED = "the client sent a malformed message"


class RogueTest(NetTest):
    def setUp(self):
        super().setUp()
        self.write({"game.lua": GAME})

    def rogue(self, port, *acts):
        return self.start(self.game, port, *acts, program=BUILD / "tests/rogue")

    def assert_ends(self, server, *rounds):
        """Each rogue is told its reason, while an honest player stays in until the server stops."""
        honest = self.join(server)
        honest.wait_for("^in$")
        for cases in rounds:
            rogues = [self.rogue(server.address.split(":")[1], *acts) for acts, _ in cases]
            for rogue, (acts, reason) in zip(rogues, cases):
                self.assertEqual((rogue.wait(), rogue.output), (0, "ended: " + reason), str(acts)[-200:])
        self.assertEqual(server.stop(), 0, server.output)
        self.assertEqual(honest.wait_for("^out: (.*)")[1], "the server has shut down")
        self.assertNotIn("error", server.output)

    def test_malformed_oversized_and_flooding_clients_are_dropped(self):
        noise = random.Random(1)
        junk = [act("datagram", noise.randbytes(size)) for size in (1, 2, 7, 48, 1400)]
        loaded = message("loaded", 0)
        self.assert_ends(self.host(), [
            ([*junk, act("datagram", b"", zeroes=9000), act("packet", b"hello")], "the other end is not Diorama"),
            ([act("packet", b"DIORAMA\1\0", zeroes=32)], "the client sent a malformed packet"),
            ([*LOG_IN, act("packet", b"\3" + noise.randbytes(40))], "the client sent a malformed packet"),
            ([*LOG_IN, act("sealed", b"\2\x7f\1")], "the client sent a malformed packet"),
            ([*LOG_IN, act("reliable", encode(9999))], "the client sent a message of an unknown kind"),
            ([*LOG_IN, act("reliable", message("world", {}))], "the client sent a message of an unknown kind"),
            ([*LOG_IN, act("reliable", message("loaded", "1"))], MALFORMED + ": loaded"),
            ([*LOG_IN, act("reliable", loaded + encode(1))], MALFORMED + ": loaded"),
            ([*LOG_IN, act("reliable", encode("loaded") + encode(1))], MALFORMED),
            (["open", act("reliable", message("login", {1: {}})[:-1])], MALFORMED),
            (["open", act("reliable", message("login", nested(33)))], MALFORMED),
            (["open", act("reliable", message("login", {float("nan"): {}}))], MALFORMED),
            (["open", act("reliable", message("login", {1: {}, 2: SAME_TABLE + b"\1"}))], MALFORMED),
            (["open", act("reliable", message("login", {REFERENCE + b"\1": {}}))], MALFORMED),
            (["open", act("reliable", message("login", counted(5, 2 ** 63)))], MALFORMED),
            ([*LOG_IN, act("reliable", loaded, zeroes=16 << 10)], "the client sent a message that is too large"),
            ([*LOG_IN, act("reliable", loaded, zeroes=1 << 20)], "the client sent too many bytes a second"),
            ([*LOG_IN, act("reliable", loaded, times=20000)], "the client sent too many messages a second"),
            (["open", act("reliable", message("seat", 1, {"x": "x" * 16000}), times=400)],
             "the client sent too many bytes a second"),
        ], [(["pester"], "turned away")])

    def test_callers_that_never_finish_are_let_go(self):
        self.assert_ends(self.host(env={"DIORAMA_NET_TIMEOUT": "2"}), [([], "hung up on")])

    def test_a_client_leaves_a_bad_server_and_says_why(self):
        cases = [
            ([act("packet", b"220 mail ready")], "the other end is not Diorama"),
            ([act("packet", b"DIORAMA\1\2\x15full\ndiorama: forged\x1b")], "full diorama: forged "),
            (["open", act("packet", b"\2", zeroes=40)], "the server sent a malformed packet"),
            (["open", act("reliable", message("login", {}))], "the server sent a message of an unknown kind"),
            (["open", act("reliable", message("world", 1))], "the server sent a malformed message: world"),
            (["open", act("unreliable", message("world", {}), zeroes=16 << 10)],
             "the server sent a message that is too large"),
        ]
        servers = [self.rogue(0, *acts) for acts, _ in cases]
        for server in servers:
            server.address = server.wait_for(r"listening on (\S+)")[1]
        for client, (_, reason) in zip([self.join(server) for server in servers], cases):
            self.assertEqual(client.wait(), 1, client.output)
            self.assertIn("out: " + reason, client.lines)
