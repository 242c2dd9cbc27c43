"""Shamblers, runners and brutes. X, Y and Z are a shambler's clothes, from dark to light."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..pixel_art.sheets import Clip
from .figure import VIEWS, Build, Pair, Pose, falling, rising, standing, views
from .palette import INK, recolored

BALD = views("""
    ..llllnn..  ..nnlljj..  ..lnnrlj..
    .llllnrrn.  .nrrnljji.  .lnrrnljj.
    llljjjnnji  lnrnljjjii  lljnnjjjjj
    ljjjjjjjii  ljnjjjjiii  jjjjjjjjjj
    jkkkjjkkki  jjjjjjjiih  ijjjjjkkki
    jkzkjjkzki  ijjjjiiihh  iihjjjkzki
    ijjjhhjiih  iiiiiiihhh  iihijjjjjj
    .jkwkwkkh.  .hiiihhhh.  .hiijkwkw.
    ..jnkkjh..  ..hhhhhh..  ...hiijjn.
""")
LANK = views("""
    ..ddcccb..  ..ddcccb..  ..dddccc..
    .ddccbcccb  .ddccbccc.  .ddcccccc.
    ddcllljccb  ddcccbcccb  ddcccccllc
    dcllljjjcb  dccdcbccbb  dcccbcljjj
    ckkkjjkkcb  dcccccccbb  ccccbjkkki
    ckzkjjkzcb  ccbcccbcbb  ccbcbjkzki
    cjjjhjjicb  ccbcccbcbb  ccbcijjjjj
    cbjkkkiibb  cbccbcbbcb  cbcbijjkk.
    c.jkwkih.b  c.bc.cbb.b  cb.bhiijj.
""")
CONSTABLE = views("""
    ..vvvvvu..  ..vvvvvu..  ..vvvvvv..
    .vvvyyvvu.  .vvvvvvvu.  .vvvvvvvy.
    .vvvyyvuu.  .vvvvvvuu.  .vvvvvvvy.
    uutttttttu  uuuttttttu  uuuutttttt
    jkkkjjiiii  jjjjjjjiih  ijjjjjkkki
    jkzkjjkzki  ijjjjnnihh  iihjjjkzki
    ljjjhhjjih  iiiiiinhhh  iihljjjjjj
    .jkwkkwkh.  .hiiihhhh.  .hijjkwkw.
    ..jjjnih..  ..hhhhhh..  ...hiijji.
""")
SKULL = views("""
    .3.3lw3w..  ..w3lj3.3.  .3.33ww3..
    .3lllwww7.  .www3lj33.  .33lwwww7.
    3lllwwww77  7ww7ljjji3  3lljwwwww7
    lljjjwww76  7w7ljjjiii  3jjjjwwww7
    jkkkj7kkk6  j7jjjjjiih  ijjjj7kkk7
    jkzkj7kkk6  ijjjjiiihh  iihjj7kzk7
    ijjjkk7776  iiiiiiihhh  iihijjwww7
    .jwkwkwk6.  .hiiihhhh.  .hii7kwkw.
    ..nk7k76..  ..hhhhhh..  ...hi7777.
""")
SHIRT = views("""
    .ZZYnnYX.  .ZZYYYYX.  ..ZYYYY..
    ZZYYnrYXX  ZZYYYnYXX  .ZZYYYYn.
    ZYYYnYYXX  ZYYYnmnXX  .ZYYYYYn.
    YYnYnYjiX  YYYYYnXXX  .YYYnYXn.
    YnmYYXiiX  XYjiYXXXX  .XYnmXji.
    .Yn.YX.X.  .XY.XX.X.  .XY.XX.i.
""")
DRESS = views("""
    .ZYjjiYX.  .ZYbbbYX.  ..ZYYji..
    .ZYYjYYX.  .ZYYbYYX.  ..ZYYYYY.
    .ZYYYYXX.  .ZYYYYXX.  ..ZYYYYX.
    .7777766.  .777w766.  ..777766.
    ZYYYnYYXX  ZYY7Y7YXX  .ZYYYnYX.
    YY.YmX.XX  YY.YYX.XX  ZY.YYm.XX
""")
COAT = views("""
    .ZZYjiYX.  .ZZYYYYX.  ..ZYYYY..
    ZZYwmwYXX  ZZYYYYYXX  .ZZYYYwm.
    ZYYmmmYXX  ZYYYXYYXX  .ZYYYYmm.
    YYYwmwYXX  YYYYXYjiX  .YYYYXwm.
    YYXnmnXXX  XYYYXXiXX  .YYYXXnn.
    YY.n..XXX  XY.YX.XX.  XY.XXX.n.
""")
RUNNER_HEAD = views("""
    .m.m..m.m.  .m.m..m.m.  m.mm.m.....
    .mnmnnmnm.  .mnmnnmnm.  .mnnmnnm...
    .nwwwnw7m.  .nnnnnnmm.  mmnnnwwww7.
    wwkkwwkk76  7nnnmnmmm6  .mnwwwwkkk.
    .wyrwwry6.  .7nmnmm66.  m.776wwry7.
    .7wwww776.  .77m7m666.  ..677wwwww7
    ..nwkwkn..  ..776666..  ...67nwkwk.
    ..7nrrn6..  ...6666...  ....67nrn..
    ...7n76...  ..........  .....677n..
""")
RUNNER_TORSO = views("""
    .w7nn76.  .ww7w76.  ...www7..
    w7w66766  w7w6w766  .ww7w776.
    .6w76w6.  .7767766  w7w6w66..
    .n6nn6m.  .nn76nm.  7767n6...
    .nnm.mm.  .nnmnmm.  nnnmm....
""")
BRUTE_HEAD = views("""
    ..lllljj..  ..lllljj..  ..lllljj..
    .llnljjji.  .llljjnji.  .lllnjjjj.
    ljjnjjjjii  ljjjjjnjii  ljjjnjjjjj
    jkkkjjkkki  jjjjjjjiih  jjjjjikkkk
    ikyzhhzykh  ijjjjiiihh  ijhjjjkyzi
    wijjjjjiiw  iiiiiiihhh  iihijjjjjw
    wkkkkkkkkw  hiiiihhhhh  iiiijkkkkw
    jwkwnnwkwh  .hhhhhhhh.  hiiijjwnwj
    ijjjjnjiih  ..........  .hiiijjjji
    .hiiinihh.  ..........  ...hhiiih.
""")
BRUTE_TORSO = views("""
    ...w..............w...  ...w......w.......w...  ....w...w...........
    ...ww...jjjjii...w7...  ...ww...jjw7ii...w7...  ....ww..ww..........
    ...w7jlljjjjiiiiiw7...  ...w7jllljw7jjiiiw7...  w....w7lw7ljj.......
    ..jl77ljjjjjiiiii76h..  ..jl77llljmmjjjii76h..  ww..jlllllljjjj.....
    .jllljjjiiiiiiiiiiihh.  .jlllllljjw7jjjiiiihh.  .w7jllllljjjjjji....
    jlljjjbiihhhhhhbiiiihh  jllllljjjj77jjiiiiiihh  ..7lllljjjjjjjiii...
    jljjjjbihhhhhhhbiiihhh  jllljjjjjjmmjiiinniihh  ..jllljjjjjjjiiiih..
    jjjjjibihhhhhhhbiihhhh  jljjjbjjjjw7iiinrrnhhh  .jlljjjjjjjjiiiihh..
    ijjjiibihhhhhhhbihhhhh  ijjjjjbjji76iiibnnhhhh  .jjjjjjjjjjiiiihhh..
    .ijiiwwww7ww77776hhhh.  .ijjjjjbiimmiibiihhhh.  .jjjnnjjjiiiiihhw7..
    .iiiiwwwwwnw77776hhhg.  .iijjjiibiw7ibiihhhhg.  .ijnrrnjiiiiiibww77.
    .hiiwwwwwnrnw77776hgg.  .hiiiiiiib76biihhhhgg.  .iijnnjiiiiiibwwwn77
    .hiiwwwnwwnnw77776hgg.  .hiiiiiiiibbiihhhhggg.  .hiiiiiiiiiibhwwnrn7
    .hhwwwwwwwnw777n776gg.  .hhiiiiiibhhbhhhhhggg.  ..hiiiiiiiibhhwwwn77
    .hhwwwwwwwn7777n776gg.  .hhhiiiibhhhhbhhhgggg.  ..hhiiiiihbhhhww7n76
    .bbwwnnww777777776baa.  .ccccccbbbddbbbbbaaaa.  ..cccccbbbbbbbw77776
    .33w7nrn7777n777662221  .3333333bb22bb2222221.  ..333333322222777n66
    ...777n77777m7766.....  ..333333b2222b222221..  ...33333222222776m6.
    ...77.m.7766.66.6.....  ......................  ...............76.6.
""")

LIFELESS = {"z": INK, "y": INK}  # Its eyes go out.
SHAMBLE = ((-3, 0), (-2, 1), (1, 2), (3, 0), (1, 0), (-1, 0))
SPRINT = ((-5, 2), (-2, 3), (2, 3), (4, 1), (1, 0), (-3, 0))


def gait(stride: tuple[tuple[int, int], ...], view: str, step: int) -> Pair:
    far, near = stride[step], stride[(step + 3) % 6]
    return (far, near) if view == "side" else ((0, far[1]), (0, near[1]))


def shamble(view: str, step: int) -> Pose:
    sway, droop = (-1, -1, 0, 1, 1, 0)[step], (0, 1, 1, 0, -1, -1)[step]
    hands: dict[str, Pair] = {
        "front": ((1, 3 + droop), (-1, 3 - droop)),
        "back": ((-1, -3 + droop), (1, -3 - droop)),
        "side": ((7, -1 - droop), (8, 1 + droop)),
    }
    return Pose(gait(SHAMBLE, view, step), hands[view], step % 3 == 0, max(sway, 0) if view == "side" else sway,
                step % 3 == 1)


def sprint(view: str, step: int) -> Pose:
    swing = (2, 1, -1, -2, -1, 1)[step]
    hands: Pair = ((-2, 2 + swing), (2, 2 - swing))
    if view == "side":
        hands = ((2 + 2 * swing, 3), (-2 - 2 * swing, 3))
    return Pose(gait(SPRINT, view, step), hands, (1, -1, 0)[step % 3], 2 * (view == "side"), step % 3 == 0)


def lumber(view: str, step: int) -> Pose:
    swing = (2, 1, -1, -2, -1, 1)[step]
    hands: Pair = ((-2, 12 + swing), (2, 12 - swing))
    if view == "side":
        hands = ((7 + 2 * swing, 12), (1 - 2 * swing, 13))
    far, near = ((round(x * 1.7), y * 1.5) for x, y in gait(SHAMBLE, view, step))
    return Pose((far, near), hands, (1, 0, -1)[step % 3], 0 if view == "side" else swing // 2, step % 3 == 0)


def strike(view: str, step: int, reach: float) -> Pose:
    """Rears, holds, brings both hands down and recovers."""
    lean, bob, nod = ((-1, 0, 0), (-2, -1, -1), (3, 2, 1), (1, 1, 0))[step]
    if view == "side":
        x, y = ((0.6, -0.7), (0.1, -1.1), (1.1, 0.4), (0.7, 0.6))[step]
        return Pose(((-2, 0), (2, 0)), ((x * reach + 1, y * reach - 1), (x * reach, y * reach)), bob, lean, nod)
    x, y = ((0.4, -0.5), (0.3, -1.1), (-0.4, 0.9) if view == "front" else (-0.1, -0.9), (-0.1, 0.5))[step]
    return Pose(hands=((-x * reach, y * reach), (x * reach, y * reach)), bob=bob, nod=nod)


@dataclass(frozen=True)
class Kind:
    build: Build
    walk: Callable[[str, int], Pose] = shamble
    milliseconds: int = 140
    height: int = 20


KINDS = {
    "shambler_1": Kind(Build(BALD, SHIRT, recolored("XYZLFUK", "67wAb7j"))),
    "shambler_2": Kind(Build(LANK, DRESS, recolored("XYZLFUK", "pPPibjj")), milliseconds=130),
    "shambler_3": Kind(Build(CONSTABLE, COAT, recolored("XYZLFUK", "uvvu2vj")), milliseconds=150),
    "shambler_4": Kind(Build(SKULL, COAT, recolored("XYZLFUK", "bcdAicj")), milliseconds=145),
    "runner": Kind(Build(RUNNER_HEAD, RUNNER_TORSO, recolored("LFUK", "n7ww"), shoulder=(4, -9), neck=-6, stoop=4),
                   sprint, 65, 18),
    "brute": Kind(Build(BRUTE_HEAD, BRUTE_TORSO, recolored("LFUK", "3aii"), leg=7, hip=5, limb=2.5, shoulder=(11, -20),
                        neck=-15, stoop=8, size=(56, 64)), lumber, 170, 28),
}


def clips(kind: Kind) -> list[Clip]:
    build, reach = kind.build, kind.build.shoulder[0] + 3
    return [
        *(Clip(f"walk_{view}", [standing(build, view, kind.walk(view, step)) for step in range(6)], kind.milliseconds)
          for view in VIEWS),
        *(Clip(f"attack_{view}", [standing(build, view, strike(view, step, reach)) for step in range(4)], 100)
          for view in VIEWS),
        Clip("rise", rising(build, kind.height), 120, once=True),
        Clip("die", falling(replace(build, legend=build.legend | LIFELESS), kind.height), 80, once=True),
    ]
