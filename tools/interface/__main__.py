"""Writes docs/reference.md and tests/fixtures/interface.txt.

Usage: python3 -m tools.interface [--overwrite]
"""

import argparse
import sys
from pathlib import Path

from .names import names
from .reading import read_interface
from .reference import reference

ROOT = Path(__file__).resolve().parents[2]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--overwrite", action="store_true", help="let lines change or go, if no released game can tell")
    overwrites = parser.parse_args().overwrite
    interface = read_interface(ROOT / "scripts/diorama")
    fixture, present = ROOT / "tests/fixtures/interface.txt", names(interface, ROOT)
    lost = set(fixture.read_text(encoding="utf-8").splitlines()) - set(present.splitlines())
    if lost and not overwrites:
        sys.exit("\n".join(["Games may depend on these. Keep them, or see --help.", *sorted(lost)]))
    (ROOT / "docs/reference.md").write_text(reference(interface), encoding="utf-8")
    fixture.write_text(present, encoding="utf-8")
    sys.exit("\n".join(interface.faults) or None)
