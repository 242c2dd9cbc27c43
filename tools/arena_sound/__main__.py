"""Writes Arena's sounds folder, in the game or in the folder given. Needs oggenc, from vorbis-tools."""

import argparse
import subprocess
from pathlib import Path

import numpy as np

from .effects import EFFECTS, fire
from .levels import finish_effect
from .music import PIECES
from .waves import RATE, Wave

GAME = Path(__file__).resolve().parents[2] / "scripts/games/arena"


def write_ogg(path: Path, wave: Wave, quality: float) -> None:
    sides = np.atleast_2d(wave)
    # Without a serial number, oggenc picks one at random.
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", f"--raw-chan={len(sides)}", "--serial=1",
                    f"--quality={quality}", f"--output={path}", "-"],
                   input=np.round(sides.T * 32767).astype("<i2").tobytes(), check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=GAME)
    sounds = parser.parse_args().folder / "sounds"
    sounds.mkdir(parents=True, exist_ok=True)
    for name, (make, decibels) in EFFECTS.items():
        write_ogg(sounds / f"{name}.ogg", finish_effect(make(), decibels), quality=3)
    write_ogg(sounds / "fire.ogg", fire(), quality=3)
    for name, compose in PIECES.items():
        write_ogg(sounds / f"{name}.ogg", compose(), quality=0.7)


if __name__ == "__main__":
    main()
