"""Ramps, from dark to light."""

from ..pixel_art.color import ramp

GRASS = ramp("3f7a45 55964b 68ad52 86c45e")
LEAVES = ramp("24493c 2f6544 3f844a 5ea852 8ccb62")
EARTH = ramp("9a744c c29a62 d6b276 e6c98e")
WATER = ramp("2f5f9c 3d7cba 58a0d4 b4e2f2")
WOOD = ramp("5a3a30 7d5238 a5713f c79452 e2b872")
STONE = ramp("4b4a63 6b6d85 8f93a6 b4b9c4 d9dde0")
GOLD = ramp("b5651d e8a030 fdd24c fff6b8")
