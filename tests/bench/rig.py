"""Runs the program on the workloads, and prints tables."""
import json
import os
import shutil
import statistics
import subprocess
import time
from pathlib import Path

import levels

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SAMPLES = ROOT / "scripts/games"
PROGRAM = Path(os.environ.get("DIORAMA_BUILD", ROOT / "build")) / "diorama"
WARM_UP = 20  # The frames that --stats leaves out.
LIMITS = ("--time-limit", "120", "--memory-limit", "4096")  # A million actors are spawned in one call.
NO_OP, REAL = "no-op", "real"


class Rig:
    """Holds the workloads' folders in `scratch`. A trial does everything once and small, to show that it still runs."""

    def __init__(self, scratch, is_trial):
        self.scratch, self.is_trial = scratch, is_trial
        self.game = shutil.copytree(HERE / "game", scratch / "game")
        self.arena = shutil.copytree(SAMPLES / "arena", scratch / "arena")
        shutil.copy(HERE / "horde.lua", self.arena / "modes")

    def count(self, full):
        return max(full // 1000, min(full, 2)) if self.is_trial else full

    def frames(self, full):
        return 1 if self.is_trial else full

    def map(self, side, encoding="zlib"):
        """The name of a level with so many cells a side."""
        return levels.write(self.game, min(side, 100) if self.is_trial else side, encoding)

    def quickest_and_median(self, measure):
        """For what happens once in a run, and so has no median of its own."""
        times = [measure() for _ in range(1 if self.is_trial else 15)]
        return min(times), statistics.median(times)

    def medians(self, measure):
        """The median of each figure that `measure` returns, over a few calls."""
        return [statistics.median(figure) for figure in zip(*(measure() for _ in range(1 if self.is_trial else 3)))]

    def environment(self, driver=NO_OP):
        ours = {"XDG_DATA_HOME": str(self.scratch), "SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}
        return {**os.environ, **ours, "GALLIUM_NOOP": str(int(driver == NO_OP))}

    def workload(self, name, count, options=""):
        """The program's arguments for a workload."""
        if name == "crossing":
            return [SAMPLES / "crossing"]
        if name == "arena":
            return [self.arena, "--level", f"canal?game=horde?demo?count={self.count(count)}"]
        level = self.map(count) if name == "tiles" else "yard" if name == "chase" else ""
        return [self.game, "--level", f"{level}?game={name}?count={self.count(count)}{options}"]

    def run(self, arguments, frames, driver=NO_OP):
        """What --stats wrote, with the whole run's `run_ms` and `peak_bytes`."""
        stats, peak = self.scratch / "stats.json", self.scratch / "peak"
        # A child inherits its parent's peak, so a small process must stand between this one and the program.
        command = ["time", "-f", "%M", "-o", peak, PROGRAM, *arguments, "--seed", "1", "--frames", str(frames)]
        started = time.perf_counter()
        subprocess.run([*command, *LIMITS, "--stats", stats], check=True, env=self.environment(driver))
        run_ms = (time.perf_counter() - started) * 1000
        return {**json.loads(stats.read_text()), "run_ms": run_ms, "peak_bytes": int(peak.read_text()) * 1024}

    def play(self, arguments, frames, driver=NO_OP):
        """Like `run`, for so many frames after the warm-up."""
        return self.run(arguments, 2 if self.is_trial else WARM_UP + frames, driver)


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(labels, figures):
    print()
    print_row(*labels, *figures)
    print_row(*["---"] * len(labels), *["---:"] * len(figures))
