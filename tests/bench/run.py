"""Prints the tables of docs/performance.md. Usage: run.py [WORKLOAD...]"""
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import levels
import online

HERE = Path(__file__).resolve().parent
PROGRAM = HERE.parents[1] / "build/diorama"
ROUNDS = 3
SIZES = {"crowd": (1, 10_000, 100_000), "bridges": (100_000,), "heroes": (1_000, 10_000), "tiles": (100, 1024, 4096),
         "chase": (5_000,), "crossing": (200,), "arena": (2_000,)}
# The chasers need this long to gather into one crowd, which is the hard case.
FRAMES = {"chase": 1820, "arena": 1820}
LEVELS = {"chase": "yard", "arena": "canal?game=horde?demo"}
TIMES = {"Frame, ms": ("frame_ms", "p50"), "99th percentile": ("frame_ms", "p99"), "Worst": ("frame_ms", "max"),
         "Lua": ("script_ms", "p50"), "Sorting": ("sort_ms", "p50"), "Collector's worst": ("collector_ms", "max")}
SAMPLES = HERE.parents[1] / "scripts/games"


def measure(game, level, workload, count, *options):
    stats = game.parent / "stats.json"
    folder = {"crossing": SAMPLES / "crossing", "arena": game.parent / "arena"}.get(workload, game)
    subprocess.run([PROGRAM, folder, "--seed", "1", "--stats", stats, *options,
                    "--level", f"{level}?workload={workload}?count={count}"], check=True,
                   env={**os.environ, "SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy", "GALLIUM_NOOP": "1"})
    return json.loads(stats.read_text())


def row(game, workload, count):
    level = levels.write(game, count, "zlib") if workload == "tiles" else LEVELS.get(workload, "")
    rounds = [measure(game, level, workload, count, "--frames", str(FRAMES.get(workload, 220))) for _ in range(ROUNDS)]
    times = [statistics.median(stats[name][share] for stats in rounds) for name, share in TIMES.values()]
    cells = [workload, f"{count:,}", f"{rounds[0]['sprites']:,}", *(f"{ms:.2f}" for ms in times)]
    return f"| {' | '.join(cells)} | {rounds[0]['draw_calls']} |"


def start_and_stop(game, level):
    """The milliseconds and the peak megabytes of a whole run with no frames."""
    # A child inherits its parent's peak, so a small process must stand between this one and the program.
    command = ["time", "-f", "%M", PROGRAM, game, "--level", level, "--seed", "1", "--headless", "--frames", "0"]
    started = time.perf_counter()
    kilobytes = subprocess.run(command, check=True, stderr=subprocess.PIPE).stderr
    return (time.perf_counter() - started) * 1000, int(kilobytes) / 1024


def print_loading(game):
    print("\n| Map of three layers | Start to exit, ms | Peak memory, MB |\n| --- | ---: | ---: |")
    maps = [(1024, encoding) for encoding in levels.ENCODINGS] + [(4096, "zlib")]
    for name, level in [("None", "")] + [(f"{side:,}², {how}", levels.write(game, side, how)) for side, how in maps]:
        ms, megabytes = map(statistics.median, zip(*(start_and_stop(game, level) for _ in range(ROUNDS))))
        print(f"| {name} | {ms:.0f} | {megabytes:.0f} |", flush=True)


def print_tables(game, names):
    print(f"| Workload | Count | Sprites drawn | {' | '.join(TIMES)} | Draw calls |")
    print("| --- |" + " ---: |" * (len(TIMES) + 3))
    for workload in names:
        for count in SIZES[workload]:
            print(row(game, workload, count), flush=True)
    if "crowd" in names:
        rounds = [measure(game, "", "crowd", 100_000, "--frames", "1", "--headless") for _ in range(ROUNDS)]
        seconds = statistics.median(stats["frame_ms"]["p50"] for stats in rounds) / 1000
        print(f"\nSpawning the crowd of 100,000 takes {seconds:.1f} s.")
    if "tiles" in names:
        print_loading(game)


def main(*names):
    known = [*SIZES, "online"]
    if unknown := set(names) - set(known):
        sys.exit(f"unknown workload {', '.join(sorted(unknown))}; there are {', '.join(known)}")
    names = names or known
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(HERE / "horde.lua", shutil.copytree(SAMPLES / "arena", Path(scratch, "arena")) / "modes")
        os.environ["XDG_DATA_HOME"] = scratch
        if alone := [name for name in names if name in SIZES]:
            print_tables(shutil.copytree(HERE / "game", Path(scratch, "game")), alone)
        if "online" in names:
            online.print_table(PROGRAM, Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
