"""Writes assets/builtin and the starter game's tileset, in this checkout or below the folder given."""

import argparse
from pathlib import Path

from ..pixel_art.sheets import write_aseprite, write_picture
from . import figures, sounds, tiles

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT)
    root = parser.parse_args().folder
    builtin = root / "assets/builtin"
    # Tiled cannot see into the program, so a new game has the tileset on its own disk.
    for folder in (builtin, root / "scripts/games/starter/art"):
        folder.mkdir(parents=True, exist_ok=True)
        write_picture(folder / "tiles", tiles.sheet())
        (folder / "tiles.tsx").write_text(tiles.tileset())
    write_picture(builtin / "shadow", figures.shadow())
    write_aseprite(builtin / "hero", figures.hero_clips(), 80)
    write_aseprite(builtin / "slime", figures.slime_clips(), 80)
    write_aseprite(builtin / "coin", figures.coin_clips(), 48)
    for name, sound in sounds.effects().items():
        sounds.write_wav(builtin / f"{name}.wav", sound)


if __name__ == "__main__":
    main()
