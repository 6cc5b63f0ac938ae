"""A demo Saga that was opened from the home page, to be thrown away or kept."""

from games.engine import GM, GM_ONLY, HAINT, Fact, Play, move


class Demo(Fact, kind="Demo"):
    pass


@move("Look around", by=HAINT, final=True)
def look_around(play: Play) -> None:
    play.begin(Demo(audience=[]))
    play.keep_between(GM_ONLY)
    play.quiet = True


@move("Keep it", by=GM, final=True, when=lambda play: play.find(Demo))
def keep_demo(play: Play) -> None:
    play.remove(play.get(Demo))
    play.keep_between(GM_ONLY)
    play.title = "This Saga is yours to keep"
