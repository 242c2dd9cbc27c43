"""lua-language-server finds nothing wrong in a new game, and finds what is wrong in a bad script.

Usage: editor.py SERVER, which `./dev lint` does.
"""
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote

sys.path.insert(0, str(Path(__file__).resolve().parent / "e2e"))

from harness import run  # noqa: E402

# A comment names what its line must be reported as.
MISTAKES = """local dio, test = require "diorama", require "diorama.test"
local world = test.start()
local actor = world:spawn(dio.Pawn)
actor:set_postion(1, 2) -- undefined-field
actor:set_position("1", 2) -- param-type-mismatch
actor:set_position(1) -- missing-parameter
actor:position(1) -- redundant-parameter
actor:add(dio.Mover):jump(true) -- param-type-mismatch
actor:add(dio.Sprite).flat = 1 -- assign-type-mismatch
actor.input:presed("jump") -- undefined-field
actor:open_menu { dio.ui.slider { "Volume", max = "11" } } -- assign-type-mismatch
dio.play_musik("a.ogg") -- undefined-field
test.step("once") -- param-type-mismatch
print(os.time()) -- undefined-global
world:find("hero")[1]:own_method()
local function spawned() return world:spawn("hero") end
local function found() return world:find("hero")[1] end
local function added() return actor:add("health") end
local function brain() return world:brain("squad") end
local function pawn() return world:spawn(dio.Pawn, { x = 1 }) end
actor:set_position(spawned().x, found().y, added().height + brain().height)
pawn():set_postion(1, 2) -- undefined-field
"""


def main(server):
    with tempfile.TemporaryDirectory() as scratch:
        game, report = Path(scratch, "game"), Path(scratch, "report.json")
        run("new", game).check_returncode()
        (game / "mistakes.lua").write_text(MISTAKES)
        subprocess.run([server, f"--check={game}", "--checklevel=Hint", "--check_format=json",
                        f"--check_out_path={report}", f"--logpath={scratch}/log"], stdout=subprocess.DEVNULL)
        found = {(Path(unquote(file)).name, each["range"]["start"]["line"] + 1, each["code"])
                 for file, reported in (json.loads(report.read_text()) or {}).items() for each in reported}
    expected = {("mistakes.lua", number, line.partition(" -- ")[2])
                for number, line in enumerate(MISTAKES.splitlines(), 1) if " -- " in line}
    for place in sorted(found ^ expected):
        print("{}:{}: {}".format(*place), "was reported" if place in found else "was missed")
    return int(found != expected)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
