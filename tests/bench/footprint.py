"""What it costs to start a game, to load a map, and to have an actor."""
import levels
from rig import SAMPLES, print_heading, print_row

ACTORS = 100_000
GAMES = ("starter", "hopper", "crossing", "arena")


def print_actors(rig):
    def spawning_ms():
        return rig.run([*rig.workload("crowd", ACTORS), "--headless"], 1)["frame_ms"]["max"]

    def bytes_each(url, *options):
        """Taken between two counts, so that what any run needs cancels out."""
        few, many = (rig.run([*rig.workload("crowd", count, url), *options], 6) for count in (2000, ACTORS))
        return [(many[name] - few[name]) / max(rig.count(ACTORS) - rig.count(2000), 1)
                for name in ("script_bytes", "peak_bytes")]

    quickest, median = rig.quickest_and_median(spawning_ms)
    script, headless = rig.medians(lambda: bytes_each("?collect", "--headless"))
    _, drawn = rig.medians(lambda: bytes_each("?collect"))
    _, with_garbage = rig.medians(lambda: bytes_each("", "--headless"))
    print_heading(["Actors with a sprite and a mover"], [f"{ACTORS:,} of them"])
    print_row("Spawning them all, ms", f"{median:,.0f}")
    print_row("The same, at the quickest", f"{quickest:,.0f}")
    print_row("Bytes each, in Lua", f"{script:,.0f}")
    print_row("Bytes each, in the whole process, headless", f"{headless:,.0f}")
    print_row("The same, drawn", f"{drawn:,.0f}")
    print_row("The same, headless, with the garbage of spawning left to the collector", f"{with_garbage:,.0f}")


def print_starting(rig):
    print_heading(["Game"], ["Start, first frame and exit, ms", "At the quickest", "Peak memory, MB"])
    for name in GAMES:
        quickest, median = rig.quickest_and_median(lambda: rig.run([SAMPLES / name], 1)["run_ms"])
        peak = rig.run([SAMPLES / name], 1)["peak_bytes"]
        print_row(name, f"{median:,.0f}", f"{quickest:,.0f}", f"{peak / 2 ** 20:,.0f}")


def print_loading(rig):
    print_heading(["Map of three layers"], ["Start to exit, ms", "Peak memory, MB"])
    maps = [(1024, encoding) for encoding in levels.ENCODINGS] + [(4096, "zlib")]
    for name, level in [("None", "")] + [(f"{side:,}², {how}", rig.map(side, how)) for side, how in maps]:
        arguments = [rig.game, "--level", level, "--headless"]
        ms, peak = rig.medians(lambda: map(rig.run(arguments, 0).get, ("run_ms", "peak_bytes")))
        print_row(name, f"{ms:,.0f}", f"{peak / 2 ** 20:,.0f}")
