"""Writes docs/reference.md and tests/fixtures/interface.txt. Usage: python3 -m tools.interface"""

import sys
from pathlib import Path

from .names import names
from .reading import read_interface
from .reference import reference

ROOT = Path(__file__).resolve().parents[2]

if __name__ == "__main__":
    interface = read_interface(ROOT / "scripts/diorama")
    (ROOT / "docs/reference.md").write_text(reference(interface), encoding="utf-8")
    (ROOT / "tests/fixtures/interface.txt").write_text(names(interface, ROOT), encoding="utf-8")
    sys.exit("\n".join(interface.faults) or None)
