import re

from games.kit import conditions, fight_moves
from games.old_gods.characters import creation
from games.old_gods.combat import attacks, defence
from games.old_gods.health import harm
from games.old_gods.model.belongings import Ability, Skill, Weapon
from games.old_gods.model.creatures import Blow
from games.old_gods.panels import fight, newcomer
from sagas.screens.forms import MoveForm
from sagas.testing import drawn, screen_of


def screen(table, who=None, path=""):
    return screen_of(table.game, table.memory, table.seat_of(who), path)


def ticked(table, sheet, move, name, **sent):
    """What the chip that is lit sends, and what it says."""
    sent = {key: [value] for key, value in sent.items()}
    html = MoveForm(screen(table, sheet), move, {"sheet": [sheet.id]}, sent, "dialog").render()
    [(value, label)] = re.findall(rf'(?s)name="{name}" value="([^"]*)" checked>(.*?)</label>', html)
    return value, " ".join(re.sub("<.*?>", "", label).split())


def test_the_fight_tab_comes_first_while_a_fight_is_on_and_the_character_lives(table):
    odessa = table.pc()
    assert screen(table, odessa).tab.name == "sheet"
    table.foe()
    assert screen(table, odessa).tab.name == "fight"
    assert "Thing" in drawn(screen(table, odessa))
    assert "Thing" not in drawn(screen(table, odessa, "sheet"))
    table.does(odessa, harm.take_damage, damage=30)
    assert "Who comes up the holler?" in drawn(screen(table, odessa))


def test_defend_answers_the_blow_that_is_waiting(table):
    odessa = table.pc()
    table.make(defence.strike, creature=table.foe())
    button = fight.blows_of(screen(table, odessa), odessa).others[-1]
    assert (button.text, button.move.name) == ("Defend", "answer_call")
    assert button.fixed == (("prompt", table.prompts(odessa)[0].id),)


def test_a_foes_row_offers_its_attacks_at_those_in_the_fight_unless_it_is_stunned(table):
    _, junie = table.pc(), table.pc("Junie")
    foe = table.foe(3, attacks=[Blow(name="Bite"), Blow(name="Howl", damage=2)])
    table.does(junie, fight_moves.leave_fight)
    offered = re.findall('aria-label="Thing, (.*?)"', drawn(screen(table)))
    assert offered == ["Bite for 4: Odessa", "Howl for 2: Odessa"]
    table.make(conditions.add_condition, sheet=foe, text="stunned -1")
    html = drawn(screen(table))
    assert ("Bite for 4" in html, "Level 3 · target 6" in html) == (False, True)


def test_the_attack_forms_pool_follows_the_weapon_until_one_is_chosen(table):
    odessa = table.pc(weapons=[Weapon(id="gun", name="Shotgun", ranged=True)])
    untouched, label = ticked(table, odessa, attacks.attack, "stat")
    assert label == "Might"
    assert ticked(table, odessa, attacks.attack, "stat", weapon="gun", stat=untouched)[1] == "Speed"
    assert ticked(table, odessa, attacks.attack, "stat", weapon="gun", stat="Might")[1] == "Might"


def test_the_defence_forms_skill_follows_the_pool(table):
    odessa = table.pc(skills=[Skill(name="Speed defense")])
    untouched, label = ticked(table, odessa, defence.defend, "skill")
    assert label == "Speed defense trained"
    _, label = ticked(table, odessa, defence.defend, "skill", stat="Intellect", skill=untouched)
    assert label == "No skill"


def test_a_claimed_character_keeps_its_row_and_the_form_never_slips_to_the_next(table):
    ana, ben = table.seat("Ana"), table.seat("Ben")
    before = newcomer.newcomer.view(screen(table, ben)).ready_made
    table.make(creation.claim_character, ana, name="Odessa Vance")
    taken, *rest = newcomer.newcomer.view(screen(table, ben)).ready_made
    assert (taken.name, taken.claim, tuple(rest)) == ("Odessa Vance", None, before[1:])
    sent = {"seat": [ben.id], "name": ["Odessa Vance"]}
    form = MoveForm(screen(table), creation.claim_character, {}, sent, "dialog")
    assert form.objection.reason == "Someone has claimed Odessa Vance already."


def test_an_abilitys_text_is_shown_whole(table):
    text = "It goes on. " * 90 + "And here it ends."
    odessa = table.pc(abilities=[Ability(name="Long wind", text=text)])
    assert text in drawn(screen(table, odessa))
