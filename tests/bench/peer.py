"""The same workloads in LÖVE, run in turns with ours."""
import json
import shutil
import subprocess

from rig import HERE, NO_OP, REAL, print_heading, print_row

# Ours, the count, the driver, and LÖVE's. It cannot draw the bridges rightly, so they are held against its crowd.
MATCHES = (("crowd", 100_000, NO_OP, "crowd"), ("crowd", 100_000, NO_OP, "crowd_tuned"),
           ("bridges", 100_000, NO_OP, "crowd"), ("heroes", 10_000, NO_OP, "heroes"), ("tiles", 1024, REAL, "tiles"))
STYLES = {"crowd": "crowd, as usually written", "crowd_tuned": "crowd, tuned with FFI and instancing",
          "heroes": "heroes, with no keys", "tiles": "tiles, in static batches"}


def love_ms(rig, workload, count, driver):
    # Its plain crowd takes a quarter of a second a frame.
    warm_up, frames = (2, 5) if workload == "crowd" else (20, 60)
    count = 100 if rig.is_trial else count
    command = ["love", HERE / "love", workload, *map(str, (count, rig.frames(warm_up), rig.frames(frames)))]
    result = subprocess.run(command, env=rig.environment(driver), stdout=subprocess.PIPE, check=True)
    return json.loads(result.stdout)


def print_table(rig):
    if not shutil.which("love"):
        print("\nThe comparison with LÖVE is left out, since `love` is not installed.")
        return
    print_heading(["Workload", "Driver", "LÖVE's"], ["Count", "Diorama, ms", "LÖVE, ms", "LÖVE ÷ Diorama"])
    for workload, count, driver, theirs in MATCHES:
        arguments = rig.workload(workload, count)
        our_ms, their_ms = rig.medians(lambda: (rig.play(arguments, 60, driver)["frame_ms"]["p50"],
                                                love_ms(rig, theirs, count, driver)))
        print_row(workload, driver, STYLES[theirs], f"{count:,}", f"{our_ms:.2f}", f"{their_ms:.2f}",
                  f"{their_ms / our_ms:.2f}")
