"""Icons for the HUD, the shop and the menus."""

from ..pixel_art.canvas import Canvas
from .brush import centered, drawing, framed
from .items import LARGE_GUNS, MEDKIT

ICONS = {
    "heart": """
        .rrrr...rrrn. rowwor.rrrrrn rwwrrrrrrrrrn rorrrrrrrrrrn rrrrrrrrrrrnn nrrrrrrrrrrnm .nrrrrrrrrnm. ..nrrrrrrnm..
        ...nrrrrnm... ....nrrnm.... .....nnm..... ......m......
    """,
    "coin": """
        ....zzzy.... ..zzyyyyyy.. .zyyooooyyo. .zyoyyzyyyo. zyoyyzzoyzyo zyoyyyzoyzyo zyoyyyzoyzyo yyoyyyzoyzyo
        .yyyyyooyyo. .yyyzzzzyod. ..ooyyyyod.. ....oodd....
    """,
    "skull": """
        ...wwwww7... .wwwwwwww77. wwwwwwwww776 wwwwwwwww776 wkkkwwwkkk76 wkrkwwwkrk76 wkkkwkwkkk76 7wwwkkkww776
        .77wwwww766. ..wkwkwk76.. ..w7w7w776.. ...777766...
    """,
    "medkit": MEDKIT,
    "health": """
        .rrrr...rrrn.. rowwor.rrrrrn. rwwrrrrrrrrrn. rorrrrrrrrrrn. rrrrrrrrkkkkn. nrrrrrrrklljk. .nrrrrkkkljkkk
        ..nrrrklllljjj ...nrrkjjjjjii ....nrkkkjikkk .....nnmkjik.. ......m.kiik..
    """,
    "speed": """
        w......eeeed.. ww7....dccba.. .www7..dcwwb.. w7www7.dccbb.. .7wwww7dcwwb.. ..677wwdccbb.. ....667dcccdd.
        qqq...dccccced .....dcccccccb .xxx.cbbbbbbbb .....777.77776
    """,
    "dash": """
        ..xx...qqw.... ...xx...qqw... vv..xx...qqw.. .....xx...qqw. .vvv.xxx..qqww vvv..xxx..qqqw .....xv...qqx.
        .vv.xv...qqx.. ...xv...qqx... ..vv...qxx....
    """,
    "damage": """
        ......r......r .r...ror...rr. .rr..ror.rror. ..rorryoroyr.. ..royyzyyyor.. ...ryzwwzyr... rrooyzwwwzyorr
        .rroyzwwzyorr. ...ryyzzyyr... ..royoyyoyor.. ..rorroyrror.. .rr...ror..rr. r......r......
    """,
    "fire_rate": """
        ..o....o....o. .sor..sor..sor .orn..orn..orn .orn..orn..orn .ccb..ccb..ccb .zyd..zyd..zyd .zyd..zyd..zyd
        .zyd..zyd..zyd .zyd..zyd..zyd .yyd..yyd..yyd .ccb..ccb..ccb .zyd..zyd..zyd
    """,
    "magnet": """
        ...roorrr... .roorrrrrrn. .orrnnnnrrn. rorn....rrrn rorn....rorn rrrn....rrrn rrrn....rrrn nnnm....nnnm
        ww76....ww76 w776....w776 ............ q..q....q..q .q........q.
    """,
    "trophy": """
        ..zzzzzyyyo.. zyzwzyyyyyoyo y.zwyyyyyyo.o y.zzyyyyyoo.o .yyzyyyyyooo. ...yyyyyoo... ....oyyod.... .....yod.....
        .....zyo..... ...zzyyyoo... ..cccccccbb.. ..cbeeeeeba..
    """,
    "keyboard": """
        66666666666665 6w3w3w3w3w3ww3 63333333333333 6ww3w3w3w3w3w3 63333333333333 6w3wwwwwww3ww3 53333333333332
    """,
    "gamepad": """
        ..777....777.. .7www7777www7. 7ww2wwwwwwyw76 7w222w55wxwr76 7ww2wwwwwwjw76 7wwww7777ww776 7ww76....77776
        .766......766.
    """,
    "bot": """
        .....or..... .....rn..... .....53..... .7777777776. .7666666653. 57kkkkkkkk53 57kqqkkqqk53 57kqxkkqxk53
        .7kkkkkkkk3. .7666666653. .7626262623. .5555555533.
    """,
}
SMALL_ICONS = {
    "heart_small": ".rr.rr. rwrrrrn rrrrrrn nrrrrnm .nrrnm. ..nnm.. ...m...",
    "coin_small": "..zzy.. .zyyyy. zyyzoyo zyyzoyo yyyzoyo .yyyyo. ..ooo..",
    "skull_small": ".wwww7. wwwwww7 wkkwkk7 wkkwkk7 7wwkw76 .www77. .w.7.6.",
}


def stills() -> dict[str, Canvas]:
    return ({name: framed(drawing(grid), 16, 16) for name, grid in ICONS.items()}
            | {name: centered(drawing(grid)) for name, grid in SMALL_ICONS.items()}
            | {name: framed(drawing(grid), 32, 16) for name, grid in LARGE_GUNS.items()})
