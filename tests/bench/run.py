"""Prints the tables of docs/performance.md. Usage: run.py [WORKLOAD...]"""
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAM = HERE.parents[1] / "build/diorama"
ROUNDS = 3
SIZES = {"crowd": (1, 10_000, 100_000), "bridges": (100_000,), "heroes": (1_000, 10_000), "crossing": (200,)}


def measure(workload, count, *options):
    game = [] if workload == "crossing" else [HERE / "game"]
    with tempfile.TemporaryDirectory() as scratch:
        stats = Path(scratch, "stats.json")
        subprocess.run([PROGRAM, *game, "--level", f"?workload={workload}?count={count}", "--seed", "1",
                        "--stats", stats, *options], check=True,
                       env={**os.environ, "SDL_VIDEODRIVER": "offscreen", "GALLIUM_NOOP": "1"})
        return json.loads(stats.read_text())


def row(workload, count):
    rounds = [measure(workload, count, "--frames", "220") for _ in range(ROUNDS)]
    times = [statistics.median(stats[name][share] for stats in rounds)
             for name, share in (("frame_ms", "p50"), ("frame_ms", "p99"), ("script_ms", "p50"), ("sort_ms", "p50"))]
    cells = [workload, f"{count:,}", f"{rounds[0]['sprites']:,}", *(f"{ms:.2f}" for ms in times)]
    return f"| {' | '.join(cells)} | {rounds[0]['draw_calls']} |"


def main(*names):
    if unknown := set(names) - set(SIZES):
        sys.exit(f"unknown workload {', '.join(sorted(unknown))}; there are {', '.join(SIZES)}")
    print("| Workload | Count | Sprites drawn | Frame, ms | 99th percentile | Lua | Sorting | Draw calls |")
    print("| --- |" + " ---: |" * 7)
    for workload in names or SIZES:
        for count in SIZES[workload]:
            print(row(workload, count), flush=True)
    if not names or "crowd" in names:
        rounds = [measure("crowd", 100_000, "--frames", "1", "--headless") for _ in range(ROUNDS)]
        seconds = statistics.median(stats["frame_ms"]["p50"] for stats in rounds) / 1000
        print(f"\nSpawning the crowd of 100,000 takes {seconds:.1f} s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
