"""The one palette. A ramp has six tones, from a cool shadow to a warm light; the sun is at the upper left."""

from ..pixel_art.color import faded, ramp, rgb

SHADE = faded(rgb("261a48"), 78)

GRASS = ramp("35603f 4a7a41 5f9044 72a247 8db84e b9d268")
LEAF = ramp("1d3a3a 28553f 3a7343 579444 86b84c c0d96c")
PINE = ramp("182f38 1f4544 2a5e4c 3e7b52 5f9a58 94bd68")
WATER = ramp("25527a 2e6f92 37849e 48a0a8 7ccabe dcf4e0")
EARTH = ramp("4a2f35 74483c 9c6a48 bd915e d2aa70 e6c68c")
STONE = ramp("3f3548 625466 8a7878 ad9988 cdb89c ebdcb8")
PAVING = ramp("74605c 98806e ab937a bba386 c8b292 dac6a2")
SANDSTONE = ramp("6c4c4c 9c7860 c4a078 dcbc8c ecd4a4 fcecc4")
TIMBER = ramp("3c1c2c 68282e 943c32 bc5a3a dc8450 f0b478")
WOOD = ramp("3a2430 5c3634 85503a ad7444 d09e5c ecc888")
IRON = ramp("241d30 38324a 524e66 787890 a4a8b8 dce0e0")
CREAM = ramp("7c6068 a88c84 cfb49c e8d4b0 f7eacb fffaea")
RED = ramp("4d1f35 812b3c b23c3e d9573f f0855a fbbc88")
AMBER = ramp("552b30 8c4030 bf622e e08c34 f2b648 fce088")
GOLD = ramp("6b4030 a86c30 d89c38 f4c448 fde47c fffbd0")
PINK = ramp("5c2c50 964468 c8648a e890a4 f8bcc0 ffe8dc")
PLUM = ramp("2f2244 4c3060 70447c 96609a bc8ab4 e0bcd0")
BLUE = ramp("232650 2e4078 3c609e 5488c0 80b4d8 c0e0ec")
TEAL = ramp("1c3444 22545c 2e7874 48a08c 7cc4a4 c0e8c4")
FAIR = ramp("6c3c40 a8604c dc9870 f6c294 fddcb0 fff0d0")
TAN = ramp("54302f 88503c b8784e d89c68 eab880 f8d8a8")
UMBER = ramp("34202a 523030 784834 9a6440 b88050 d4a470")
