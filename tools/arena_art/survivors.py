"""The four survivors. X, Y and Z are each one's colour from dark to light, and S and T their skin and its shade."""

from ..pixel_art.canvas import Canvas
from ..pixel_art.sheets import Clip
from .brush import drawing, framed
from .figure import VIEWS, Build, Pose, falling, standing, views
from .palette import recolored

BANDANNA = views("""
    ..ZZYYYX..  ..ZZYYYX..  ....ZZYYY...
    .ZZYYYwYX.  .ZZYYYwYX.  ...ZYYwYYYY.
    ZYwYYYYYXX  ZYwYYYYYXX  Y.ZYYYYYYwY.
    YYYYwYYXwX  YYYYZYYXwX  YYXYwYYYYYY.
    XXXXXXXXXX  XXXYXXYXXX  .YXXXXXXXXX.
    bbSSSSSTbb  cbYYbbYXba  YXbbbTSSSS..
    bSwkSSkwTb  bbYbbbbXaa  X.bbSTSwkS..
    TSwkSSkwTT  TbbbbbbaaT  ..bbTSSwkSS.
    .SSSSSSST.  .bbbbbbaa.  ...bTSSSSS..
    ..TSddTT..  ..TTTTTT..  ....TTSSd...
""")
HELMET = views("""
    ..ZZYYYX..  ..ZZYYYX..  ...ZZYYYX...
    .ZZYYYYYX.  .ZZYYYYYX.  ..ZZYYYYYY..
    Y2qw22qw2X  YZYYYYYYXX  .YZYYYY2qw..
    Y2qq22qq2X  2222772222  .2222222qq..
    XXXXXXXXXX  YYYYYYYXXX  .YYYYXXXXXX.
    XSwkSSkwTX  XYYYYYXXXX  .XYYXSSwkS..
    XSwkSSkwTX  XXXXXXXXXX  .XXXXSSwkSS.
    .SSSSSSST.  .aaaaaaaa.  ..aa2TSSSS..
    ..aSwwTa..  ..TTTTTT..  ....Taaaw...
""")
HOOD = views("""
    ...ZZYY...  ...ZZYY...  ...ZZYYY....
    .ZZZYYYYX.  .ZZZYYYYX.  .ZZZYYYYYY..
    ZZYYYYYYYX  ZZYYYXYYYX  ZZYYYYYYYYY.
    ZYbbbbbbYX  ZYYYYXYYXX  YYYYYYXbbbb.
    YbcSbSScbX  YYYYYXYYXX  .YYYYXbcSb..
    YTwkSSkwTX  YYYYYXYXXX  .YYYYXSwkS..
    YSwkSSkwTX  XYYYXXXXXX  .XYYYXSwkSS.
    XYSSSSSTXX  .XXYXXXXX.  ..XXYXTSSS..
    .XYYccYXX.  ..XXXXXX..  ...XXYXTc...
""")
PONYTAIL = views("""
    ....ZY....  ....ZY....  .ZY.........
    ..ZZwwYX..  ..ZZYYYX..  ZYYwZZYYY...
    .ZZYYYYYX.  .ZZYwwYYX.  YYXZZYYYYY..
    ZZYYYYYYYX  ZZYXZYXYXX  YXYZYYYYYYY.
    ZYYYXYYYXX  ZYYXZYXYXX  YXYYYYYYXYY.
    YYXXSSXXYX  YYYXZYXYXX  X.YYYXXSXX..
    YSwkSSkwTX  YYYXYYXXXX  X.YXSXSwkS..
    YSwkSSkwTX  XYYXYXXXXX  ..XXTSSwkSS.
    X.SSSSST.X  .XXXYXXXX.  ...XXTSSSS..
    ..TSnnTT..  ..TTXXTT..  .....TSSn...
""")
JACKET = views("""
    .ZYY77YYX.  .ZYbddbYX.  ..dZZYYY..
    ZYYY67YYYX  ZYYeeddYYX  .edZYYYY7.
    ZXYY66YYXX  YXYdccbYXX  .dcYYYYYY.
    YXYYXXYYXX  YXYdyycXXX  .dbYYYYXX.
    .XYYYYYXX.  .XXccbbXX.  .cbXXYXXX.
    .aaayyaaa.  .aaaaaaaa.  ...aaaaay.
""")

SURVIVORS = {
    name: Build(heads, JACKET, recolored("XYZSTLFUK", colors + "uc" + colors[1] + colors[3]))
    for name, heads, colors in (("red", BANDANNA, "nrose"), ("blue", HELMET, "vxqdc"), ("yellow", HOOD, "oyzse"),
                                ("violet", PONYTAIL, "PVVed"))
}

STRIDE = ((-3, 1), (-1, 3), (2, 2), (3, 0), (0, 0), (-2, 0))


def run(view: str, step: int) -> Pose:
    far, near = STRIDE[step], STRIDE[(step + 3) % 6]
    bob = (0, -1, -1)[step % 3]
    if view == "side":
        return Pose((far, near), bob=bob, lean=1, nod=step % 3 == 0)
    return Pose(((0, far[1]), (0, near[1])), bob=bob, nod=step % 3 == 0)


def clips(build: Build) -> list[Clip]:
    rest = {view: ((-1, 0), (1, 0)) if view == "side" else ((0, 0), (0, 0)) for view in VIEWS}
    breaths = ((0, 0), (1, -1), (1, 0), (0, 1))
    return [
        *(Clip(f"idle_{view}", [standing(build, view, Pose(rest[view], bob=bob, nod=nod)) for bob, nod in breaths], 220)
          for view in VIEWS),
        *(Clip(f"run_{view}", [standing(build, view, run(view, step)) for step in range(6)], 80) for view in VIEWS),
        Clip("down", falling(build, 20), 90, once=True),
    ]


def portrait(build: Build) -> Canvas:
    return framed(drawing(build.heads["front"] + " .ZYY77YYX. ZYYY67YYYX", build.legend), 16, 16)
