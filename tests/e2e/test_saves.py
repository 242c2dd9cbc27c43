"""Saves: what comes back, what is refused, and what survives a kill, a full disk or damage."""
import random
import resource
import struct
import subprocess
import time
import zlib

from harness import PROGRAM, GameTest, environment, game_lua, run

SAME = """local function same(a, b)
  if type(a) == "number" then
    return math.type(a) == math.type(b) and string.pack("n", a) == string.pack("n", b) and (a == b or a ~= a)
  elseif type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, value in pairs(a) do if not same(value, b[key]) then return false end end
  for key in pairs(b) do if a[key] == nil then return false end end
  return true
end"""

SAMPLES = r"""local samples = {
  0, -1, math.maxinteger, math.mininteger, 1.0, -0.0, 0.1, 1 / 0, -1 / 0, 0 / 0, 5e-324, "", "a\0\255\r\n", true, false,
  {}, { 1, 2, nil, 4, [0] = "zero", [-1] = {}, [1.5] = 2.0, [true] = false, ["1"] = "one", ["\0"] = { { {} } } },
}
local function random_value(depth)
  local value = {}
  for _ = 1, depth > 0 and math.random(6) or 0 do
    value[math.random(2) == 1 and #value + 1 or string.pack("j", math.random(0))] = random_value(depth - 1)
  end
  return next(value) and value or ({ math.random(0), math.random(), samples[math.random(15)] })[math.random(3)]
end
for _ = 1, 20 do samples[#samples + 1] = random_value(4) end"""


def sealed(contents, version=1):
    rest = struct.pack("<II", version, len(contents)) + contents
    return b"DIOSAVE\n" + struct.pack("<I", zlib.crc32(rest)) + rest


class Saves(GameTest):
    def setUp(self):
        super().setUp()
        self.saves = self.scratch / "data/diorama/game/saves"

    def run_code(self, code, settings="", **options):
        self.write({"game.lua": game_lua(code, settings, before=SAME)})
        return self.play("--headless", **options)

    def printed(self, code, settings=""):
        return self.run_code(code, settings).stdout.splitlines()

    def test_values_come_back_exactly_in_the_next_run(self):
        self.printed(SAMPLES + " for slot, value in ipairs(samples) do assert(dio.save(slot, value)) end")
        compare = " for slot, value in ipairs(samples) do print(same(value, dio.load(slot))) end"
        self.assertEqual(self.printed(SAMPLES + compare), ["true"] * 37)

    def test_a_table_in_two_places_stays_one(self):
        code = """local twice = {}
          for _ = 1, 200 do twice = { twice, twice } end
          dio.save("a", twice)
          local back = dio.load("a")
          print(back[1] == back[2], back[1] ~= twice[1])"""
        self.assertEqual(self.printed(code), ["true\ttrue"])

    def test_the_format_is_as_the_manual_gives_it(self):
        contents = b"\x06\x03\x02\x06\x00\x03\x04\x07\x01\x03\x06\x03\xd7\x04\x03\x08\x04" + struct.pack("<d", 1.5) + \
            b"\x03\x0a\x05\x02hi\x03\x0c\x02\x00"
        value = 'local inner = {} local value = { inner, inner, -300, 1.5, "hi", true }'
        self.printed(value + ' dio.save("Ada 1", value)')
        self.assertEqual((self.saves / "+ada%201.save").read_bytes(), sealed(contents))
        (self.saves / "old.save").write_bytes(sealed(contents))
        self.assertEqual(self.printed(value + ' print(same(value, dio.load("old")))'), ["true"])

    def test_what_is_not_plain_is_refused_with_the_way_to_it(self):
        self.printed('dio.save("a", 1)')
        for value, message in [
            ("{ party = { {}, { on_hit = print } } }", "value.party[2].on_hit is a function"),
            ('{ ["a b"] = { [true] = coroutine.create(print) } }', 'value["a b"][true] is a thread'),
            ("{ hero = self }", "value.hero has a metatable"),
            ("{ seen = { [{}] = 1 } }", "value.seen has a table as a key"),
            ("{ a = loop }", "value.a.next.next is a cycle: it leads back to value.a"),
            ("deep", "is more than 1000 tables deep"),
            ('{ ("x"):rep(1 << 25), ("y"):rep(1 << 25) }', "value is too large"),
        ]:
            with self.subTest(message):
                prelude = "local loop, deep = { next = {} }, {} loop.next.next = loop "
                prelude += "for _ = 1, 1000 do deep = { deep } end"
                stderr = self.run_code(f'{prelude} dio.save("a", {value})', status=1).stderr
                self.assertIn("game.lua:2: value", stderr)
                self.assertIn(message, stderr)
        self.assertEqual(self.printed('print(dio.load("a"))'), ["1"])

    def test_listing_and_deleting(self):
        self.assertEqual(self.printed('print(#dio.list_saves(), dio.delete_save("a"), dio.load("a"))'),
                         ["0\ttrue\tnil"])
        self.assertFalse(self.saves.parent.exists())
        self.printed('for _, slot in ipairs { "b", "b", "B", "é:%s?", "x.save", "gone", "gone", 7 } do '
                     'dio.save(slot, slot) end')
        for stranger in ("notes.txt", "Copy of b.save", "%zz.save", "%2e%2e.save", "c.new"):
            (self.saves / stranger).touch()
        code = 'dio.delete_save("gone") for _, slot in ipairs(dio.list_saves()) do print(slot, dio.load(slot)) end'
        self.assertEqual(self.printed(code), [f"{slot}\t{slot}" for slot in ("7", "B", "b", "x.save", "é:%s?")])

    def test_no_name_leaves_the_data_folder(self):
        for name in ('"../x"', '".."', '"/tmp/x"', r'"a\\b"', '""', r'"a\0b"', r'"a\n"', '("x"):rep(65)', "{}"):
            with self.subTest(name):
                self.assertIn("slot's name", self.run_code(f"dio.save({name}, 1)", status=1).stderr)
                self.assertRegex(self.run_code('dio.save("a", 1)', f"id = {name}", status=1).stderr, r"game\.lua.* id ")
        self.assertEqual([path for path in self.scratch.rglob("*") if path.is_file()], [self.game / "game.lua"])

    def test_the_id_or_else_the_folder_names_the_data_folder(self):
        self.printed('dio.save("a", 1)', 'id = "org.example.Game"')
        self.assertEqual(self.printed('print(dio.load("a")) dio.save("a", 2)'), ["nil"])
        renamed = self.game.rename(self.scratch / ".my game")
        self.assertEqual(run(f"{renamed}/.", "--headless", "--frames", 1).returncode, 0)
        self.assertEqual(sorted(path.name for path in self.saves.parents[1].iterdir()),
                         ["%2emy%20game", "game", "org.example.Game"])

    def test_saves_before_the_id_is_known_are_an_error(self):
        self.write({"game.lua": 'require("diorama").load("a") return { id = "other" }'})
        self.assert_fails("saves were used before game.lua had given its id")

    def test_any_damage_falls_back_on_the_previous_save(self):
        self.printed('dio.save("a", "old") dio.save("a", "new")')
        good, previous = (self.saves / "a.save").read_bytes(), (self.saves / "a.previous").read_bytes()
        damaged = [good[:size] for size in range(len(good))] + [good + b"\0"]
        damaged += [good[:at] + bytes([good[at] ^ 1]) + good[at + 1:] for at in range(len(good))]
        for slot, content in enumerate(damaged):
            (self.saves / f"{slot}.save").write_bytes(content)
            (self.saves / f"{slot}.previous").write_bytes(previous)
        result = self.run_code(f'for slot = 0, {len(damaged) - 1} do print(dio.load(slot)) end dio.save(30, "newer")')
        self.assertEqual(result.stdout.splitlines(), ["old"] * len(damaged))
        self.assertEqual(result.stderr.count("; using the previous save"), len(damaged))
        self.assertIn(f"{self.saves}/30.save is damaged", result.stderr)
        self.assertEqual([(self.saves / f"30.{ending}").read_bytes() for ending in ("damaged", "previous")],
                         [damaged[30], previous])

    def test_what_cannot_be_read_says_why(self):
        self.saves.mkdir(parents=True)
        (self.saves / "script.save").write_text('return print("ran") -- as other engines save')
        (self.saves / "future.save").write_bytes(sealed(b"\x02", version=2))
        script, future = self.printed('print(dio.load("script")) print(dio.load("future"))')
        self.assertRegex(script, r"^nil\t.*script\.save is damaged: it does not start as a save does")
        self.assertRegex(future, r"^nil\t.*future\.save: is in format 2, from a newer Diorama")

    def test_a_newer_diorama_s_files_are_never_replaced(self):
        newer = sealed(b"\x02", version=2)
        files = [self.saves / "a.save", self.saves / "b.previous", self.saves.parent / "preferences/player.save"]
        for file in files:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(newer)
        result = self.run_code('print(dio.save("a", 1)) print(dio.save("b", 1)) dio.set_volume("music", 0.5)')
        self.assertRegex(result.stdout, r"\A(nil\t.*from a newer Diorama.*will not replace it\n){2}\Z")
        self.assertRegex(result.stderr, "player.save: is in format 2.*will not replace it")
        self.assertEqual({file: file.read_bytes() for file in self.saves.parent.glob("*/*")},
                         dict.fromkeys(files, newer))
        self.assertEqual(self.printed('dio.delete_save("a") print(dio.save("a", 1))'), ["true"])

    def test_contents_with_a_good_checksum_and_no_sense_are_refused(self):
        chance = random.Random(1)
        senseless = [b"", b"\x02\x02", b"\x06\x02" * 5000, b"\x06\x02\x07\x01\x00", b"\x05\xff\xff\xff\xff\x0f",
                     b"\x06\x04" + b"\xff" * 8 + b"\x02\x00", b"\x06\x06\x00\x02\x00", b"\x03" + b"\x80" * 20]
        noise = [b"\x06" + bytes(chance.choices([*range(9), 128, 255], k=chance.randrange(12))) for _ in range(500)]
        self.saves.mkdir(parents=True)
        for slot, contents in enumerate(senseless + noise):
            (self.saves / f"{slot}.save").write_bytes(sealed(contents))
        kinds = self.printed(f"for slot = 0, {len(senseless + noise) - 1} do print((type((dio.load(slot))))) end")
        self.assertEqual(kinds[:len(senseless)], ["nil"] * len(senseless))
        self.assertEqual(set(kinds), {"nil", "table"})

    def test_a_write_that_runs_out_of_room_leaves_the_old_save(self):
        self.printed('dio.save("a", "older") dio.save("a", "old")')
        self.write({"game.lua": game_lua('print(dio.save("a", ("x"):rep(100000))) print(dio.load("a"))')})
        for room in (0, 10, 4096, 100000):
            result = subprocess.run([PROGRAM, self.game, "--headless", "--frames", "1"], env=environment(), text=True,
                                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
                                    capture_output=True, check=True)
            self.assertRegex(result.stdout, r"^nil\t.*a\.save: cannot be written: .*\nold\n$")
            self.assertEqual(sorted(path.name for path in self.saves.iterdir()), ["a.previous", "a.save"])

    def test_200_kills_while_saving_lose_nothing(self):
        self.write({"game.lua": game_lua("""local state = dio.load("a") or { count = 0, text = "0" }
          print(state.count, state.text == tostring(state.count):rep(state.count % 7 * 999 + 1))
          for count = state.count + 1, math.maxinteger do
            assert(dio.save("a", { count = count, text = tostring(count):rep(count % 7 * 999 + 1) }))
            print(count)
          end""")})
        chance, confirmed, half_done = random.Random(1), 0, 0
        for _ in range(201):
            with subprocess.Popen([PROGRAM, self.game, "--headless", "--seed", "1"], env=environment(), text=True,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
                first = process.stdout.readline()
                time.sleep(chance.random() * 0.01)
                process.kill()
                later = process.stdout.read().split("\n")[:-1]
            # The save that was under way may have been finished without being reported.
            self.assertIn(first, (f"{confirmed}\ttrue\n", f"{confirmed + 1}\ttrue\n"))
            confirmed = int(later[-1] if later else first.split()[0])
            half_done += (self.saves / "a.new").exists()
        self.assertGreater(min(confirmed, half_done), 0)
