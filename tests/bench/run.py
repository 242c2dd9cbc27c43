"""Prints the tables of docs/performance.md."""
import argparse
import tempfile
from pathlib import Path

import footprint
import frames
import online
import peer
from rig import Rig

PARTS = {"batching": frames.print_batching, "real": frames.print_real_tiles, "love": peer.print_table,
         "actors": footprint.print_actors, "starting": footprint.print_starting, "loading": footprint.print_loading,
         "online": online.print_table}


def main():
    known = [*frames.COUNTS, *PARTS]
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(known)}; by default, all")
    parser.add_argument("--trial", action="store_true", help="run everything once and small: the figures mean nothing")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.parts if name not in known]:
        parser.error(f"unknown part {', '.join(unknown)}; there are {', '.join(known)}")
    names = arguments.parts or known
    with tempfile.TemporaryDirectory() as scratch:
        rig = Rig(Path(scratch), arguments.trial)
        if workloads := [name for name in names if name in frames.COUNTS]:
            frames.print_frames(rig, workloads)
        for name in names:
            if name in PARTS:
                PARTS[name](rig)


if __name__ == "__main__":
    main()
