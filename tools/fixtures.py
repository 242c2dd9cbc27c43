"""Keeps one of each stored file as this version writes it, in tests/fixtures/formats/VERSION.

Usage, after ./dev test has built the programs: python3 -m tools.fixtures [--overwrite]
"""
import argparse
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FORMATS = ROOT / "tests/fixtures/formats"
PROGRAM, DRIVE = ROOT / "build/diorama", ROOT / "build/tests/drive"


def environment(data: Path) -> dict[str, str]:
    return {**os.environ, "XDG_DATA_HOME": str(data), "SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}


def run(data: Path, *command: str | Path, acts: bytes = b"") -> bytes:
    return subprocess.check_output(command, input=acts, env=environment(data), timeout=60)


def store(data: Path, out: Path) -> None:
    run(data, PROGRAM, FORMATS / "keeper", "--headless", "--frames", "1", "--level", "?store=yes")
    shutil.copy(data / "diorama/keeper/saves/sample.save", out)
    shutil.copy(data / "diorama/keeper/preferences/player.save", out)


def record_alone(data: Path, out: Path) -> None:
    saves = data / "diorama/formats/saves"
    saves.mkdir(parents=True)
    shutil.copy(out / "sample.save", saves)
    printed = run(data, DRIVE, FORMATS / "game", "--seed", "1", "--frames", "1000", "--level", "?who=ada",
                  "--record", out / "sample.replay", acts=(FORMATS / "acts.txt").read_bytes())
    (out / "sample.txt").write_bytes(printed)


def record_yard(data: Path, out: Path) -> None:
    printed = run(data, PROGRAM, FORMATS / "yard", "--headless", "--seed", "1", "--frames", "330",
                  "--record", out / "yard.replay")
    (out / "yard.txt").write_bytes(printed)


def record_match(data: Path, out: Path) -> None:
    play: list[str | Path] = [PROGRAM, FORMATS / "match", "--headless", "--seed", "1"]
    printed = []
    with subprocess.Popen([*play, "--host", "127.0.0.1:0", "--record", out / "match.replay"], text=True,
                          env=environment(data), stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            for line in server.stdout or ():
                if line.startswith("diorama: listening on "):
                    run(data / "client", *play, "--join", line.split()[3], "--level", "?name=Ada",
                        "--simulate", "delay=40,jitter=30,loss=15")
                elif "unique id is " in line:
                    (out / "identity.txt").write_text(line.split()[-1] + "\n", encoding="utf-8")
                elif not line.startswith("diorama: "):
                    printed.append(line)
                if line.startswith("logout\tAda"):
                    server.terminate()
        except BaseException:
            server.kill()
            raise
    if server.returncode:
        raise SystemExit("The server failed:\n" + "".join(printed))
    (out / "match.txt").write_text("".join(printed), encoding="utf-8")
    shutil.copy(data / "client/diorama/match/identity.key", out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--overwrite", action="store_true", help="only for a version that has not been released")
    overwrites = parser.parse_args().overwrite
    folder = FORMATS / subprocess.check_output([PROGRAM, "--version"], text=True).split()[1]
    if folder.exists() and not overwrites:
        raise SystemExit(f"{folder} exists, and a released version's files must stay. Raise the version in "
                         "meson.build, or give --overwrite if this one has not been released.")
    with tempfile.TemporaryDirectory() as scratch:
        data, out = Path(scratch, "data"), Path(scratch, "out")
        out.mkdir()
        store(data, out)
        record_alone(data, out)
        record_yard(data, out)
        record_match(data, out)
        shutil.copytree(out, folder, dirs_exist_ok=True)


if __name__ == "__main__":
    main()
