"""Icons for the HUD, the shop and the menus."""

from ..pixel_art.canvas import Canvas
from .brush import centered, drawing, framed
from .items import MEDKIT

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
GUN_ICONS = {
    "pistol": """
        ..6.............6.
        .7wwwwwwwwwwwwwww7
        .75757773337777776
        .65656666666666665
        55555555555555553.
        ..dccb.5..3.......
        ..dccb.5..3.......
        .dcecb3333........
        .dccbb............
        dcccb.............
        dccbb.............
        55533.............
    """,
    "shotgun": """
        ............................6.
        ..........677777wwwwwwwwwwww77
        eeed....ee6633366666666666665.
        edddeeeedd655555555555555555..
        dddddddddc555553.eeeeeeed533..
        dcccccccb.3.6.3..dcdcdcdb.....
        dccccbb...3..3...cbcbcbcb.....
        cccbb......33.................
        cbb...........................
    """,
    "machine_gun": """
        ..........677776..........6...
        .........6......6.........6...
        766...67777777777766666666655.
        6556666555533355556363636367w7
        655555555555555555555555555.3.
        65333.33333333333333cdddc.....
        653....dcb.6.zyye...bcccb.....
        53.....dcb33.yeed.............
        ......dcb....yeedd............
        ......cbb.....yeedd...........
        ...............eddc...........
    """,
    "rifle": """
        .......77.....7777............
        ......q6677777666q............
        .......55.3..3.555............
        ..........3..3................
        jjii...j7777777jjjjjj7777www7q
        iiiijjji6533356iiiiih5555553.3
        ihhhhhhhhhhhhhhhhhhg..........
        ihhhhg.hg.6.55...3............
        hhgg...hg33.53....3...........
        gg.................3..........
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
            | {name: framed(drawing(grid), 32, 16) for name, grid in GUN_ICONS.items()})
