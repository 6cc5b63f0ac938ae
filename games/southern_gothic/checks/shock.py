"""The Shock Threshold, and what happens past it."""

from games.engine import PLAYERS, Mine, Play, Table, TableRow, move, odd
from games.southern_gothic.model.sheet import Sheet, is_in_play
from games.southern_gothic.model.traits import Grace


class Reaction(TableRow):
    # Steps further from Grace, or with a minus back towards it.
    grace: int = 0


REACTIONS = Table.load(__file__, "shock_reaction", Reaction)
# No shock makes or unmakes the Anti-Christ.
FAITHS = [Grace.PROTESTANT, Grace.LAPSED, Grace.LIBERAL]


@move("Take a Shock", by=PLAYERS, when=is_in_play)
def take_shock(play: Play, sheet: Mine[Sheet]) -> None:
    play.title = f"{sheet} takes a Shock"
    if sheet.shocks < sheet.shock_threshold:
        sheet.shocks += 1
        full = " The next one calls for a reaction." * (sheet.shocks == sheet.shock_threshold)
        play.say(f"Threshold {sheet.shocks} of {sheet.shock_threshold}.{full}")
        return
    reactions = play.table(REACTIONS)
    roll = play.roll("Shock Reaction", reactions.die, by=sheet)
    reaction = reactions.at(roll.total)
    sheet.shocks = 0
    play.say(roll, odd("Reaction"), reaction.text)
    if sheet.grace in FAITHS:
        step = FAITHS.index(sheet.grace) + reaction.grace
        before, sheet.grace = sheet.grace, FAITHS[max(0, min(step, len(FAITHS) - 1))]
        play.changed("Grace", before, sheet.grace, to=sheet)
