"""Draws Hopper's one sheet, of 8-pixel cells. Usage: python3 -m tools.hopper_art"""

from pathlib import Path

from .pixel_art.canvas import Canvas

SHEET = Path(__file__).resolve().parents[1] / "scripts/games/hopper/sheet.png"

COLORS = {
    "k": (43, 33, 58, 255), "w": (255, 250, 236, 255), "c": (214, 232, 248, 255), "s": (142, 150, 178, 255),
    "G": (150, 214, 84, 255), "g": (78, 158, 76, 255), "D": (168, 112, 74, 255), "d": (128, 80, 62, 255),
    "Y": (255, 220, 92, 255), "y": (226, 150, 52, 255), "R": (240, 96, 88, 255), "r": (178, 58, 78, 255),
    "P": (178, 118, 222, 255), "p": (118, 76, 172, 255),
}

# Turf, earth, a plank, a slope, spikes, and a cloud's two halves.
TILES = """
GGGGGGGGDDDDDDDDYyyyyyyy.......G........................
GgGGgGGgDDDDDdDDyyydyyyd......GG.............www........
gdggdggdDdDDDDDDdddddddd.....GGg...........wwwwww.......
dDddDddDDDDDDDDD.d....d.....GGgd..........wwwwwwwww.....
DDDDDDDDDDDddDDD...........GGgdD.w...w....wwwwwwwwwww...
DDdDDDDDDDDDDDDD..........GGgdDD.cs..cs..wwwwwwwwwwwwww.
DDDDDDdDDDDDDDdD.........GGgdDDDwcsswcsscwwwwwwcwwwwwwwc
DDDDDDDDdDDDDDDD........GGgdDDDDccssccss.cccccccccccccc.
"""

# The hero standing, striding twice and leaping; a slime, a coin and the flag.
FIGURES = """
..RRRR....RRRR............RRRR..................wRRRR...
.RRRRRR..RRRRRR...RRRR...RRRRRR............YY...sRRRRRR.
.RRwkwk..RRwkwk..RRRRRR.RRRwkwkR..PPPP....YwYY..sRRRRRrr
.RRwwww..RRwwww..RRwkwk.rRRwwwwr.PPPPPP...YwYy..srrRrr..
.rRRRRR..rRRRRR..RRwwww..RRRRRR.PwkPPwkP..YYYy..s..r....
.rrRRRr..rrRRRr..rRRRRR..rrRRRr.PPPPPPPP..YYyy..s.......
..rrrr..kkrrrr...rrrrrr..krrrrk.pPPPPPPp...yy...s.......
..k..k.......kk....kk....k....k..pppppp.........s.......
"""

if __name__ == "__main__":
    sheet = Canvas(56, 16)
    sheet.stamp(0, 0, TILES + FIGURES, COLORS)
    sheet.image.save(SHEET, optimize=True)
