"""Writes every sheet into the game's art folder, or into the folder given."""

import argparse
from pathlib import Path

from ..pixel_art.sheets import write_aseprite, write_picture, write_texture_packer
from . import afloat, bridge, festival, figure, ground, hero, houses, market, plants, townsfolk, water

ART = Path(__file__).resolve().parents[2] / "scripts/games/crossing/art"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ART)
    folder = parser.parse_args().folder
    for inner in ("scenery", "markers"):
        (folder / inner).mkdir(parents=True, exist_ok=True)

    write_picture(folder / "ground", ground.tileset())
    write_picture(folder / "bridge", bridge.tileset())
    write_picture(folder / "water", water.tileset())
    for subject in (plants, houses, market, festival, afloat):
        for name, picture in subject.scenery().items():
            write_picture(folder / "scenery" / name, picture)

    effects, boat = festival.clips() + afloat.clips(), afloat.boat()
    write_aseprite(folder / "effects", effects, 192)
    write_texture_packer(folder / "props", festival.sprites() | {"boat": boat}, 96)
    # What stands for an actor in Tiled.
    for name, picture in ({clip.name: clip.frames[0] for clip in effects} | {"boat": boat}).items():
        if name != "sparkle":
            write_picture(folder / "markers" / name, picture)
    write_aseprite(folder / "townsfolk", townsfolk.clips(), figure.WIDTH * 12)
    for name, look in hero.LOOKS.items():
        write_aseprite(folder / name, hero.clips(look), figure.WIDTH * 20)


if __name__ == "__main__":
    main()
