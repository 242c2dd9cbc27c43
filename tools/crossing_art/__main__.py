"""Writes every sheet into the game's art folder, or into the folder given."""

import argparse
from pathlib import Path

from . import afloat, bridge, festival, figure, ground, hero, houses, market, plants, townsfolk, water
from .sheets import write_aseprite, write_picture, write_texture_packer

ART = Path(__file__).resolve().parents[2] / "scripts/games/crossing/art"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ART)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)

    write_picture(folder / "ground", ground.tileset())
    write_picture(folder / "bridge", bridge.tileset())
    write_aseprite(folder / "water", water.clips(), 256)
    props = plants.pictures() | houses.pictures() | market.pictures() | festival.pictures() | afloat.pictures()
    write_texture_packer(folder / "props", props, 384)
    write_aseprite(folder / "effects", festival.clips() + afloat.clips(), 192)
    write_aseprite(folder / "townsfolk", townsfolk.clips(), figure.WIDTH * 12)
    for name, look in hero.LOOKS.items():
        write_aseprite(folder / name, hero.clips(look), figure.WIDTH * 20)


if __name__ == "__main__":
    main()
