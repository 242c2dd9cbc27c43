"""How long frames take, how that grows with the count, and what batching saves."""
from rig import NO_OP, REAL, print_heading, print_row

COUNTS = {"crowd": (1, 10_000, 100_000, 1_000_000), "bridges": (100_000,), "heroes": (1_000, 10_000),
          "turned": (100_000,), "particles": (100_000,), "tiles": (100, 1024, 4096), "chase": (5_000,),
          "crossing": (200,), "arena": (2_000,)}
GROWTH = (("crowd", 10_000, 100_000), ("crowd", 100_000, 1_000_000), ("heroes", 1_000, 10_000))
BATCHED_SPRITES = 10_000


def frames_for(workload, count):
    if workload in ("chase", "arena", "crossing"):
        return 1800  # Chasers need this long to gather into one crowd, which is the hard case.
    return 100 if count >= 1_000_000 else 300


def measure(rig, arguments, frames):
    stats = rig.play(arguments, frames)
    frame = stats["frame_ms"]
    return (stats["sprites"], stats["draw_calls"], frame["p50"], frame["p99"], frame["max"],
            stats["script_ms"]["p50"], stats["sort_ms"]["p50"], stats["collector_ms"]["max"])


def print_frames(rig, workloads):
    print_heading(["Workload"], ["Count", "Sprites drawn", "Draw calls", "Frame, ms", "99th percentile", "Worst", "Lua",
                                 "Sorting", "Collector's worst", "99th ÷ median"])
    medians = {}
    for workload in workloads:
        for count in COUNTS[workload]:
            arguments = rig.workload(workload, count)
            sprites, calls, *times = rig.medians(lambda: measure(rig, arguments, frames_for(workload, count)))
            medians[workload, count] = times[0]
            print_row(workload, f"{count:,}", f"{sprites:,}", f"{calls:,}", *(f"{ms:.2f}" for ms in times),
                      f"{times[1] / times[0]:.1f}")
    print_growth(medians)


def print_growth(medians):
    if steps := [step for step in GROWTH if step[:2] in medians]:
        print_heading(["Workload"], ["From", "To", "A frame grows"])
    for workload, few, many in steps:
        print_row(workload, f"{few:,}", f"{many:,}", f"{medians[workload, many] / medians[workload, few]:.1f}×")


def print_batching(rig):
    def measure_on(driver, options):
        stats = rig.play(rig.workload("lanes", BATCHED_SPRITES, options), 200 if driver == NO_OP else 20, driver)
        return stats["draw_calls"], stats["frame_ms"]["p50"]

    print_heading([f"{BATCHED_SPRITES:,} sprites"], ["Draw calls", "No-op driver, ms", "Real driver, ms"])
    for name, options in ("Batched", ""), ("A call each", "?alternate"):
        calls, no_op, _, real = rig.medians(lambda: measure_on(NO_OP, options) + measure_on(REAL, options))
        print_row(name, f"{calls:,}", f"{no_op:.2f}", f"{real:.2f}")


def print_real_tiles(rig):
    print_heading(["Tiles on the real driver"], ["Frame, ms", "99th percentile"])
    for side in 100, 1024:
        arguments = rig.workload("tiles", side)
        median, high = rig.medians(lambda: map(rig.play(arguments, 60, REAL)["frame_ms"].get, ("p50", "p99")))
        print_row(f"{side:,}²", f"{median:.2f}", f"{high:.2f}")
