"""Games and mods in zips: as people make them, and as attackers do."""
import struct
import unicodedata
import zipfile

from harness import run
from modding import ModTest, under, zipped

WORD = {"lib/word.lua": 'return "modded"'}
CENTRAL = b"PK\x01\x02"


def with_field(data, local_at, form, *values):
    """Overwrites a field of a zip's only entry, in both of its headers."""
    data = bytearray(data)
    struct.pack_into(form, data, local_at, *values)
    struct.pack_into(form, data, data.rindex(CENTRAL) + local_at + 2, *values)
    return bytes(data)


class Zips(ModTest):
    def word_with(self, data, module="lib.word"):
        self.write({"lib/word.lua": 'return "plain"', "README.md": "", "mods/m.zip": data})
        return self.shown(f'print(require "{module}")')

    def assert_zip_refused(self, data, *parts):
        self.assert_refused({"mods/m.zip": data}, "mods/m.zip: ", *parts)

    def test_any_shape_gives_the_same_mod(self):
        shapes = {
            "flat": WORD,
            "one top folder": under("My Mod-1.0", WORD),
            "two": under("m/m", WORD),
            "a note beside it": {"README.md": "", **under("m", WORD)},
            "a Mac's": {"m/": "", "m/.DS_Store": "", "__MACOSX/m/lib/._word.lua": "\0", **under("m", WORD)},
            "backslashes and capitals": {"m\\": "", "m\\Lib\\Word.lua": WORD["lib/word.lua"]},
            "dots": under(".", WORD),
            "named as a folder of the game's": under("lib", {**WORD, "mod.lua": "return {}"}),
        }
        for shape, files in shapes.items():
            with self.subTest(shape):
                self.assertEqual(self.word_with(zipped(files)), ["modded"])

    def test_an_only_folder_of_levels_is_no_wrapper(self):
        self.start("show(dio.list_levels())")
        self.write({"mods/levels.zip": zipped({"levels/cave.lua": "return {}"})})
        self.assertEqual(self.output(), ["{cave map}"])

    def test_names_beyond_ascii(self):
        flagged = zipped({"lib/café橋.lua": "return 1"})
        apart = zipped({unicodedata.normalize("NFD", "lib/café橋.lua"): "return 1"})
        for data in flagged, with_field(flagged, 6, "<H", 0), apart:
            self.assertEqual(self.word_with(data, "lib.café橋"), ["1"])
        old_windows = zipped({"lib/cafX.lua": "return 2"}).replace(b"cafX", "café".encode("cp437"))
        self.assertEqual(self.word_with(old_windows, "lib.café"), ["2"])

    def test_a_game_runs_from_a_zip_with_its_mods_and_its_name(self):
        game = {"game.lua": 'print(require "lib.word", require "lib.other") require("diorama").save("a", 1) return {}',
                "lib/word.lua": 'return "plain"', "mods/one.zip": zipped(WORD), "mods/two/lib/other.lua": "return 2"}
        for files in game, {"readme.txt": "", **under("top", game)}:
            (self.scratch / "Quest.ZIP").write_bytes(zipped(files))
            result = run(self.scratch / "Quest.ZIP", "--headless", "--frames", 1)
            self.assertEqual((result.returncode, result.stdout), (0, "modded\t2\n"), result.stderr)
        self.assertTrue((self.scratch / "data/diorama/Quest/saves/a.save").exists())

    def test_names_that_lead_out(self):
        for name in "../evil.lua", "a/../../evil.lua", "a\\..\\..\\evil.lua", "__MACOSX/../../evil.lua":
            self.assert_zip_refused(zipped({name: ""}), name, "leads outside")
        for name in "/tmp/evil.lua", "C:\\evil.lua", "\\evil.lua":
            self.assert_zip_refused(zipped({name: ""}), name, "absolute")
        link = zipfile.ZipInfo("lib/word.lua")
        link.create_system, link.external_attr = 3, 0o120777 << 16
        self.assert_zip_refused(zipped([(link, "../../game.lua")]), "lib/word.lua is a link")

    def test_one_name_twice(self):
        for second in "a/b.lua", "a\\b.lua", "a/b.lua/c.lua":
            self.assert_zip_refused(zipped([("a/b.lua", ""), (second, "")]), "a/b.lua is there twice")

    def test_what_cannot_be_unpacked(self):
        whole = zipped(WORD, zipfile.ZIP_STORED)
        self.assert_zip_refused(with_field(whole, 6, "<H", 1), "lib/word.lua is encrypted")
        self.assert_zip_refused(zipped(WORD, zipfile.ZIP_LZMA), "lib/word.lua is compressed by method 14")
        self.assert_zip_refused(whole.replace(b"modded", b"madded"), "lib/word.lua is damaged: its checksum is wrong")
        for data in whole[:-30], b"", b"<html>Not found</html>":
            self.assert_zip_refused(data, "is not a zip")

    def test_bombs_and_lying_sizes(self):
        zeros = zipped({"big.bin": bytes(80 << 20)})
        self.assert_zip_refused(zeros, "big.bin is too much to unpack")
        self.assert_zip_refused(with_field(zeros, 22, "<I", 10), "big.bin is damaged")
        self.assert_zip_refused(with_field(zipped(WORD), 22, "<I", 5000), "lib/word.lua is damaged")
        self.assert_zip_refused(with_field(zeros, 22, "<I", 1 << 30), "big.bin unpacks to", "256 MiB")
        self.assert_zip_refused(with_field(zipped(WORD), 18, "<I", 1 << 20), "lib/word.lua overlaps")
        self.assert_zip_refused(zipped({"a/" * 40 + "b": ""}), "is too deep")
