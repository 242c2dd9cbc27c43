"""The crowd. Nobody in it wears the heroes' bright hats, so a player can always find their own."""

from ..pixel_art.sheets import Clip
from . import bodies, heads
from .figure import FACINGS, Look, walk, whole
from .palette import AMBER, BLUE, CREAM, FAIR, GOLD, IRON, LEAF, PINK, PLUM, RED, STONE, TAN, TEAL, UMBER, WOOD

BROWN, BLACK, BLOND, GINGER, GREY = WOOD, IRON[:1] + IRON, GOLD[1:], AMBER, IRON[2:]

LOOKS = {
    "farmer": Look(TAN, BROWN, heads.STRAW_HAT, GOLD, bodies.TUNIC, LEAF, BLUE),
    "baker": Look(FAIR, GINGER, heads.TOQUE, CREAM, bodies.APRON, AMBER, WOOD),
    "guard": Look(TAN, BLACK, heads.HELMET, IRON, bodies.TUNIC, BLUE, IRON),
    "elder": Look(FAIR, GREY, heads.BEARD, GOLD, bodies.ROBE, PLUM, IRON),
    "florist": Look(FAIR, BLOND, heads.LONG_HAIR, PINK, bodies.DRESS, TEAL, WOOD),
    "weaver": Look(UMBER, BLACK, heads.BUN, RED, bodies.DRESS, GOLD, WOOD),
    "pilgrim": Look(TAN, BROWN, heads.HOOD, LEAF, bodies.ROBE, STONE, WOOD),
    "milkmaid": Look(FAIR, BROWN, heads.KERCHIEF, BLUE, bodies.APRON, PINK, WOOD),
    "sailor": Look(UMBER, BLACK, heads.CAP, TEAL, bodies.TUNIC, CREAM, BLUE),
    "dancer": Look(FAIR, GINGER, heads.PIGTAILS, CREAM, bodies.DRESS, BLUE, WOOD),
    "smith": Look(TAN, BLACK, None, WOOD, bodies.APRON, IRON, WOOD),
    "minstrel": Look(FAIR, BLOND, heads.CAP, PLUM, bodies.SCARF, AMBER, PLUM),
    "granny": Look(TAN, GREY, heads.BUN, TEAL, bodies.DRESS, PLUM, WOOD),
    "scholar": Look(TAN, BLACK, heads.LONG_HAIR, GOLD, bodies.DRESS, PINK, WOOD),
    "porter": Look(FAIR, BROWN, None, WOOD, bodies.TUNIC, TEAL, WOOD),
}


def clips() -> list[Clip]:
    result = []
    for name, look in LOOKS.items():
        for facing in FACINGS:
            frames = [whole(look, pose) for pose in walk(facing)]
            result.append(Clip(f"{name}_walk_{facing}", frames, 190, "pingpong"))
            result.append(Clip(f"{name}_idle_{facing}", frames[1:2], 190))
    return result
