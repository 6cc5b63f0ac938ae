from games.common.looking_around import keep_demo
from games.engine import Button, Screen, link, panel, tap, view


@view
class Banner:
    keep: Button
    phone: str
    throw_away: str


@panel("screen/demo.html")
def demo(saga: Screen) -> Banner | None:
    keep = tap(saga, keep_demo)
    return keep and Banner(keep, link("demo-phone"), link("throw-away"))
