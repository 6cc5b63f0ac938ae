import json

from games.common.paper import moves as paper
from games.common.sessions import mark_presence
from games.engine import LedgerLine, Prompt
from games.kit import fight_moves
from games.old_gods import intrusions, journal, rerolls, xp
from games.old_gods.characters import advancement, cyphers
from games.old_gods.combat import attacks, bestiary, defence
from games.old_gods.health import harm, recovery
from games.old_gods.importing import creatures, foundry, pasting
from games.old_gods.model import fight, ruleset
from games.old_gods.model.belongings import Stat
from games.old_gods.model.sheet import Sheet, Track
from games.old_gods.rolls import effects, tasks
from games.old_gods.rolls.roller import THE_DIE
from tests.games.old_gods.samples import actor, thing


def in_play(table):
    table.game.demo(table)
    return table.saga.party(Sheet)


def until_the_turn_of(table, sheet):
    while not table.saga.get(fight.Fight).is_turn_of(sheet):
        table.make(fight_moves.next_turn)


def luck_good_and_bad(table):
    odessa, harlan, *_ = in_play(table)
    table.make(intrusions.intrude, sheet=odessa)
    table.make(intrusions.refuse_intrusion, prompt=table.made(Prompt)[0])
    table.make(tasks.task, odessa, sheet=odessa, dice={THE_DIE: [1]})
    table.make(intrusions.intrude_on_a_1, prompt=table.made(Prompt)[0])
    table.make(intrusions.accept_intrusion, odessa, prompt=table.made(Prompt)[0])
    table.make(fight_moves.end_turn, odessa, sheet=odessa)
    until_the_turn_of(table, harlan)
    table.make(attacks.attack, harlan, sheet=harlan, dice={THE_DIE: [2]})
    table.make(rerolls.reroll, harlan, entry=table.last.entry, dice={"the reroll": [17]})
    table.make(effects.choose_effect, harlan, prompt=table.made(Prompt)[0], choice="damage")
    table.make(fight_moves.end_fight)
    table.make(cyphers.hand_out, sheet=harlan, name="Jag of Luck", unidentified=True)
    jag = table.fresh(harlan).cyphers[-1]
    table.make(cyphers.identify, sheet=harlan, cypher=jag)
    table.make(cyphers.use_cypher, harlan, sheet=harlan, cypher=jag)
    table.make(cyphers.pass_cypher, odessa, sheet=odessa, cypher=odessa.cyphers[0], to=harlan)
    table.make(tasks.task, harlan, sheet=harlan, dice={THE_DIE: [2]})
    table.make(rerolls.lucky_reroll, harlan, entry=table.last.entry)


def wounds_and_rest(table):
    odessa, harlan, *_ = in_play(table)
    table.make(ruleset.choose_rules, rules="Cypher SRD")
    table.make(bestiary.call_up, name="Gray Lady", secret=True, fights=True)
    [lady] = table.made(bestiary.Creature)
    table.make(bestiary.name_attack, creature=lady, name="A cold kiss", damage=5)
    table.make(defence.defend, odessa, sheet=odessa, foe=lady)
    table.make(harm.take_damage, harlan, sheet=harlan, damage=22)
    table.make(recovery.rest_party, length="10 minutes")
    rests = {prompt.owner: prompt for prompt in table.made(recovery.Resting)}
    table.make(recovery.take_rest, harlan, prompt=rests.pop(harlan.id))
    table.make(recovery.place_points, harlan, prompt=table.made(Prompt)[0])
    table.make(recovery.keep_watch, prompt=rests.popitem()[1])
    table.make(mark_presence, seat=table.seat_of(odessa), here=False)
    table.make(harm.take_damage, sheet=odessa, damage=99)
    table.make(harm.accept_death, prompt=table.made(Prompt)[0])


def growing(table):
    odessa, harlan, junie, _ = in_play(table)
    for _ in range(4):
        table.make(xp.award_xp, reason="an adventure", xp=4)
    table.make(advancement.raise_pools, odessa, sheet=odessa)
    table.make(advancement.raise_edge, odessa, sheet=odessa, stat=Stat.SPEED)
    table.make(advancement.raise_effort, odessa, sheet=odessa)
    table.make(advancement.train_skill, odessa, sheet=odessa, name="Herbalism")
    table.make(advancement.toughen, junie, sheet=junie, option="armor costs 1 less")
    table.make(advancement.buy_ability, harlan, sheet=harlan, name="Generous")


def bringing_things(table):
    table.begin("A new Saga")
    table.make(pasting.paste_abilities, text="Dowse (2 Intellect points): Find water.")
    file = json.dumps(
        actor(thing("cypher", "Nail", level="1d6", identified=False), notes="Owes Pearl.")
    )
    ana = table.seat("Ana")
    table.make(foundry.import_character, ana, seat=ana, file=file)
    table.make(paper.let_paper_in, prompt=table.made(Prompt)[0])
    table.make(journal.move_journal, ana, sheet=table.made(Sheet)[0])
    table.make(creatures.import_creatures, text="Mine Hound 3 (9)")


def a_hit(table, fighters=8):
    _, harlan, *_ = party = in_play(table)
    for done in range(len(party) + 2, fighters, 17):
        table.make(bestiary.call_up, name="Hound", count=min(17, fighters - done), fights=True)
    until_the_turn_of(table, harlan)
    [*_, foe] = fight.foes(table.saga)
    weapon = harlan.weapons[0]
    table.make(
        attacks.attack, harlan, sheet=harlan, weapon=weapon, foe=foe, effort=1, dice={THE_DIE: [16]}
    )


SITUATIONS = [a_hit, luck_good_and_bad, wounds_and_rest, growing, bringing_things]


def check(table):
    saga = table.saga
    for sheet in saga.all(Sheet):
        pools = sheet.pools.values()
        assert all(0 <= pool.points <= pool.most for pool in pools)
        assert (sheet.track is Track.DEAD) == bool(sheet.fate)
        empty = sum(not pool.points for pool in pools)
        death_waits = empty == 3 and sheet.track is Track.DEBILITATED
        assert death_waits or sheet.track is Track.HALE.down(empty)
        assert len(sheet.cyphers) <= sheet.cypher_limit
        assert len(set(sheet.benefits)) == len(sheet.benefits)
        assert sheet.dollars == sum(line.amount for line in saga.all(LedgerLine, owner=sheet.id))
