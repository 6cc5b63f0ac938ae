"""Called shots: having seen where a Wound falls, the attacker may roll its location again."""

from games.engine import PLAYERS, Play, move, odd
from games.feierland.harm import wounds
from games.feierland.harm.wounds import Opening
from games.feierland.model.sheet import Sheet
from games.feierland.model.visibility import tell


@move("Strike there", by=PLAYERS)
def take_opening(play: Play, prompt: Opening) -> None:
    target = play.get(Sheet, prompt.sheet)
    play.title = f"{target} is wounded by {prompt.blow.source}"
    play.foresee("A called shot rerolls where it falls. The same place again means no Wound.")
    wounds.strike_home(play, target, prompt.blow, prompt.location)


@move("Call the shot", by=PLAYERS)
def call_shot(play: Play, prompt: Opening) -> None:
    target = play.get(Sheet, prompt.sheet)
    play.title = f"A called shot at {target}"
    location = wounds.locate(play, target, prompt.blow)
    if location is prompt.location:
        tell(play, target, odd("The same again,"), "so there is no Wound.")
    else:
        wounds.strike_home(play, target, prompt.blow, location)
