"""A client's own pawn, over a slow and lossy line. The game is in predicted/, and parts.lua says what each does."""
import json
import math
import shutil
import struct
import subprocess
from collections import namedtuple
from pathlib import Path

from harness import BUILD
from netplay import NetTest
from test_net_rogues import LOG_IN, act, counted, message

BAD_LINE = ("--simulate", "delay=150,jitter=20,loss=10")
STRIDE = 150 / 60
RIGHT_ARROW = 79
TAKES = 6
HOSTS = {"neighbour": "tapper"}

Note = namedtuple("Note", "x y z shown_x time aim_x shots mines")


def report_of(process, name):
    """Whatever the order in which several come."""
    prefix = f"report {name} "
    if not any(line.startswith(prefix) for line in process.lines):
        process.wait_for("^" + prefix)
    report = json.loads(next(line for line in process.lines if line.startswith(prefix))[len(prefix):])
    return {**report, "notes": [Note(*note) for note in report["notes"]]}


def seat(*actions, index=1, aim=0.0):
    return struct.pack("<BHffB", index, 0, aim, 0, len(actions)) + b"".join(actions)


def action(number, flags, *lean):
    return struct.pack(f"<H{len(lean)}h", number << 4 | flags, *lean)


def intents(intent, first=1):
    """Enough of the same for the server to begin."""
    intent = counted(5, len(intent)) + intent if isinstance(intent, bytes) else intent
    return act("unreliable", message("intents", 1, first, {1: intent, 2: "", 3: "", 4: ""}))


def places(report):
    return [note[:3] for note in report["notes"]]


def steps(values):
    return [after - before for before, after in zip(values, values[1:])]


class PredictionTest(NetTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(Path(__file__).parent / "predicted", self.game, dirs_exist_ok=True)
        self.server = self.host("--record", self.scratch / "match.replay")

    def cast(self, *parts):
        """What each part's client noted, and what the server did.

        On a machine so loaded that a process falls a second behind, the server rightly skips inputs or does without.
        Then the two have noted different numbers of ticks, and that part is played again.
        """
        reports = {}
        for take in range(TAKES):
            left = [part for part in parts if part not in reports]
            clients = {host: self.join(self.server, "--level", f"?name={host}{take}", *BAD_LINE)
                       for host in {HOSTS.get(part, part) for part in left}}
            for part in left:
                pair = [report_of(end, f"{part}{take}") for end in (clients[HOSTS.get(part, part)], self.server)]
                if len(pair[0]["notes"]) == len(pair[1]["notes"]) or part == "led":
                    reports[part] = pair
            for client in clients.values():
                client.kill()
            if len(reports) == len(parts):
                return [reports[part] for part in parts]
        self.fail(f"only {sorted(reports)} ran each input once")

    def hasty_game(self):
        game = shutil.copytree(self.game, self.scratch / "hasty")
        (game / "tests").mkdir()
        (game / "tests/cheat.lua").write_text("return true")
        return game

    def test_what_only_a_player_does_is_never_corrected(self):
        climber, tapper, neighbour, gunner, reborn = self.cast("climber", "tapper", "neighbour", "gunner", "reborn")

        client, server = climber
        self.assertEqual(places(client), places(server))
        self.assertEqual([note.shown_x for note in client["notes"]], [note.x for note in client["notes"]])
        self.assertEqual(client["notes"][-1].aim_x, server["notes"][-1].aim_x)
        self.assertAlmostEqual(server["notes"][-1].aim_x, 123.456, places=4)
        heights = {z for x, y, z in places(server) if 100 < x < 156 and 68 < y < 92}
        self.assertTrue({0, 32} <= heights and max(heights) > 60, "it went over, under, and into the air")
        self.assertGreater(min(steps([note.time for note in client["notes"]])), 0)
        self.assertIn(0, [ours.time - theirs.time for ours, theirs in zip(client["notes"], server["notes"])])
        self.assertGreater(client["ping"], 100)
        self.assertEqual([report["hats"] for report in climber], [1, 1])

        self.assertEqual([(report["taps"], report["releases"]) for report in tapper], [(120, 120)] * 2)

        self.assertEqual(*map(places, neighbour))
        self.assertEqual(*map(places, reborn))

        client, server = gunner
        shots = [note.shots for note in client["notes"]]
        self.assertEqual((shots[0], max(shots), shots[-1]), (1, 3, 0))
        self.assertEqual(sum(step > 0 for step in steps(shots)), 2)
        self.assertEqual({note.mines for note in client["notes"]} - {2}, {1})
        self.assertEqual(client["notes"][-1].mines, 1)

    def assert_eased_into_place(self, client, server, longest_step):
        last = client["notes"][-1]
        self.assertEqual(places(client)[-1], places(server)[-1])
        self.assertEqual(last.shown_x, last.x)
        self.assertGreater(max(steps([note.x for note in client["notes"]])), longest_step)
        self.assertLess(max(steps([note.shown_x for note in client["notes"]])), longest_step)

    def test_what_the_server_does_is_taken_up_smoothly_and_exactly(self):
        shoved, glider, teleported, rider, led = self.cast("shoved", "glider", "teleported", "rider", "led")

        self.assert_eased_into_place(*shoved, STRIDE + 7)
        self.assertGreater(shoved[1]["notes"][-1].x, 20 + 90 * STRIDE + 35)
        self.assertGreaterEqual(min(steps([note.shown_x for note in shoved[0]["notes"]])), -1e-9)

        self.assert_eased_into_place(*glider, STRIDE + 7)

        self.assertEqual({note.shown_x for note in teleported[0]["notes"]}, {20, 60, 100})

        self.assertEqual({note.y for note in led[0]["notes"]}, {300})

        client, server = rider
        self.assertEqual(places(client)[-1], places(server)[-1])
        self.assertGreater(server["notes"][-1].x, 550)
        self.assertEqual(min(note.z for note in client["notes"]), 6)

    def test_a_client_gains_nothing_by_haste_or_nonsense(self):
        speeder = self.join(self.server, "--level", "?name=speeder", *BAD_LINE, game=self.hasty_game())
        move, down, pressed, leans, whole = 4, 1, 2, 8, 1 << 14
        for nonsense in [
            intents(seat(action(move, down | leans, whole, 200))), intents(seat(action(move, down | leans, 1))),
            intents(seat(action(move, leans, 1, 1))), intents(seat(action(move, pressed))),
            intents(seat(action(move, down), action(move, down))), intents(seat(action(8, down))),
            intents(seat(aim=math.nan)), intents(seat(aim=1e30)), intents(seat(index=5)), intents(seat() + seat()),
            intents(seat() + b"\1"), intents(7), intents(b""), intents(seat(), first=2), intents(seat(), first=0),
        ]:
            rogue = self.start(self.game, self.server.address.split(":")[1], *LOG_IN, nonsense,
                               program=BUILD / "tests/rogue")
            self.assertEqual((rogue.wait(), rogue.output), (0, "ended: it sent input that makes no sense"), nonsense)

        client, server = report_of(speeder, "speeder"), report_of(self.server, "speeder")
        first, last = server["notes"][0], server["notes"][-1]
        self.assertLessEqual(last.x - first.x, (last.time - first.time) * 150 + 1e-6)
        self.assertEqual(max(steps([note.x for note in server["notes"]])), STRIDE)
        self.assertLess(len(server["notes"]), len(client["notes"]))
        self.assertEqual(server["taps"], 30)

    def test_a_key_shows_in_the_next_frame_and_silence_lets_go_of_it(self):
        client = self.start(self.game, "--join", self.server.address, "--frames", 1000000, *BAD_LINE,
                            program=BUILD / "tests/drive", stdin=subprocess.PIPE)

        def do(*acts):
            print(*acts, sep="\n", file=client.process.stdin, flush=True)

        def frame():
            """Where the pawn is drawn, and by how much its brain's time is ahead of another's."""
            seen = len(client.lines)
            do("frame", "cursor")
            client.wait_for("cursor$")
            drawn = [line.split()[1:] for line in client.lines[seen:] if line.startswith("drawn")]
            return drawn and list(map(float, drawn[0]))

        self.addCleanup(client.process.stdin.close)
        while not (shown := frame()) or shown[1] < 0.15:
            pass
        self.assertEqual(frame()[0], 20)
        do(f"key {RIGHT_ARROW} 1")
        self.assertEqual([frame()[0], frame()[0]], [20 + STRIDE, 20 + 2 * STRIDE])
        while not any(line.startswith("moving") for line in self.server.lines):
            last = frame()[0]
        let_go = self.server.wait_for(r"^let go at\s(.*)")
        self.assertLessEqual(float(let_go[1]), last + 15 * STRIDE)

        self.assertEqual(self.server.stop(), 0)
        replay = self.start(self.game, "--headless", "--replay", self.scratch / "match.replay")
        self.assertEqual(replay.wait(), 0, replay.output)
        self.assertIn(let_go[0], replay.lines)
