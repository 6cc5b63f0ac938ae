import re

from games.common.sessions import mark_presence
from games.engine import OwnNote
from games.kit import conditions, fight_moves
from games.old_gods import calls, journal
from games.old_gods.characters import creation
from games.old_gods.combat import attacks, bestiary, defence
from games.old_gods.health import harm
from games.old_gods.model.belongings import Ability, Skill, Weapon
from games.old_gods.model.creatures import Blow
from games.testing.promises import TV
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


def bar(table, who, path=""):
    tabs = re.search(r'(?s)id="tabs".*?</nav>', drawn(screen(table, who, path)))[0]
    return [name for tag, name in re.findall("<a(.*?)>(.*?)</a>", tabs) if "wide-only" not in tag]


def test_a_player_has_the_same_five_tabs_in_a_fight_and_on_the_growth_page(table):
    odessa, five = table.pc(), ["Sheet", "Cyphers", "Gear", "Notes", "Chronicle"]
    assert bar(table, odessa) == bar(table, odessa, "growth") == five
    assert "Each benefit costs 4 XP" in drawn(screen(table, odessa, "growth"))
    table.foe()
    assert bar(table, odessa) == five


def test_the_header_has_the_pools_and_the_damage_track(table):
    odessa = table.does(table.pc(), harm.take_damage, damage=12)
    top = drawn(screen(table, odessa, "gear")).partition("</header>")[0]
    assert "Might 0 · Speed 8 · Intellect 10 Impaired" in " ".join(re.sub("<.*?>", "", top).split())


def test_private_notes_move_to_their_own_players_notebook(table):
    odessa, junie = table.pc(journal="Owes Pearl."), table.pc("Junie")
    assert "Owes Pearl." not in drawn(screen(table, junie, f"sheet/{odessa.id}"))
    assert "not on offer" in table.refusal(journal.move_journal, sheet=odessa).reason
    assert table.does(odessa, journal.move_journal).journal == ""
    assert [(one.notes, one.owner) for one in table.made(OwnNote)] == [
        ("Owes Pearl.", odessa.owner)
    ]


def test_the_sheet_shows_the_fight_while_its_character_lives(table):
    odessa = table.pc()
    table.foe()
    assert "Thing" in drawn(screen(table, odessa))
    table.does(odessa, harm.take_damage, damage=30)
    assert "Who comes up the holler?" in drawn(screen(table, odessa))


def test_a_sheet_in_a_fight_is_still_whole(table):
    odessa = table.pc(abilities=[Ability(name="Dowse", cost=1)], journal="Owes Pearl.", dollars=7)
    table.foe()
    table.does(odessa, harm.take_damage, damage=10)
    html = drawn(screen(table, odessa))
    for words in "Use Dowse", "Owes Pearl.", "$7", "Recover: 1 action", "a step harder":
        assert words in html.partition('id="details_in_a_fight')[2]


def test_defend_answers_the_blow_that_is_waiting(table):
    odessa = table.pc()
    table.make(defence.strike, creature=table.foe())
    [button] = re.findall("<button([^>]*)>Defend<", drawn(screen(table, odessa)))
    assert "answer_call" in button
    assert table.prompts(odessa)[0].id in button


def test_a_foes_row_offers_its_attacks_at_those_in_the_fight_unless_it_is_stunned(table):
    _, junie = table.pc(), table.pc("Junie")
    foe = table.foe(3, attacks=[Blow(name="Bite"), Blow(name="Howl", damage=2)])
    table.does(junie, fight_moves.leave_fight)
    offered = re.findall('aria-label="Thing, (.*?)"', drawn(screen(table)))
    assert offered == ["Bite for 4: Odessa", "Howl for 2: Odessa"]
    table.make(conditions.add_condition, sheet=foe, text="stunned -1")
    html = drawn(screen(table))
    assert ("Bite for 4" in html, "Level 3 · target 6" in html) == (False, True)


def test_in_a_crowd_a_foes_other_attacks_wait_until_its_row_is_opened(table):
    table.pc()
    foe, *_ = [table.foe(attacks=[Blow(name="Bite"), Blow(name="Howl")]) for _ in range(4)]
    html, opened = (drawn(screen(table, path=path)) for path in ("", f"table?opened={foe.id}"))
    assert ("Bite for 4" in html, "Howl for 4" in html, "Howl for 4" in opened) == (
        True,
        False,
        True,
    )


def test_the_attack_forms_pool_follows_the_weapon_until_one_is_chosen(table):
    odessa = table.pc(weapons=[Weapon(id="gun", name="Shotgun", ranged=True)])
    untouched, label = ticked(table, odessa, attacks.attack, "stat")
    assert label == "Might"
    assert ticked(table, odessa, attacks.attack, "stat", weapon="gun", stat=untouched)[1] == "Speed"
    assert ticked(table, odessa, attacks.attack, "stat", weapon="gun", stat="Might")[1] == "Might"


def test_the_defence_forms_skill_follows_the_pool(table):
    odessa = table.pc(skills=[Skill(name="Speed defense"), Skill(name="Hiding")])
    untouched, label = ticked(table, odessa, defence.defend, "skill")
    assert label == "Speed defense trained"
    _, label = ticked(table, odessa, defence.defend, "skill", stat="Intellect", skill=untouched)
    assert label == "No skill"


def test_a_claimed_character_keeps_its_row_and_the_form_never_slips_to_the_next(table):
    ana, ben = table.seat("Ana"), table.seat("Ben")
    before = re.findall(r"(?s)<li>.*?</li>", drawn(screen(table, ben)))
    table.make(creation.claim_character, ana, name="Odessa Vance")
    taken, *rest = re.findall(r"(?s)<li>.*?</li>", drawn(screen(table, ben)))
    assert ("Odessa Vance" in taken, "<button" in taken, rest) == (True, False, before[1:])
    sent = {"seat": [ben.id], "name": ["Odessa Vance"]}
    form = MoveForm(screen(table), creation.claim_character, {}, sent, "dialog")
    assert form.objection.reason == "Someone has claimed Odessa Vance already."


def test_an_abilitys_text_is_shown_whole(table):
    text = "It goes on. " * 90 + "And here it ends."
    odessa = table.pc(abilities=[Ability(name="Long wind", text=text)])
    assert text in drawn(screen(table, odessa))


def test_no_screen_gives_the_foes_the_turn_while_initiative_is_open(table):
    odessa, junie = table.pc(), table.pc("Junie")
    table.make(bestiary.make_creature, level=3, fights=True)
    table.answers(odessa, calls.answer_call, 2)
    for who in None, odessa, junie:
        page = drawn(screen(table, who))
        assert ("Roll for initiative" in page, 'aria-current="step"' in page) == (True, False)
    assert "Initiative: Speed" not in drawn(screen(table, odessa))
    assert 'aria-current="step' not in drawn(screen_of(table.game, table.memory, TV, "display"))


def test_a_turn_that_waits_for_a_defence_says_so(table):
    odessa, foe = table.pc(), table.foe()
    table.up(odessa)
    table.does(odessa, fight_moves.end_turn)
    table.make(defence.strike, creature=foe)
    assert "Waiting for an answer" in drawn(screen(table, odessa))


def test_your_turn_is_said_once(table):
    odessa, _ = table.pc(), table.foe()
    table.up(odessa)
    assert drawn(screen(table, odessa)).count("Your turn") == 1


def test_a_roll_called_of_several_is_one_banner_for_the_gm(table):
    party = [table.pc(), table.pc("Junie")]
    table.make(calls.call_roll, sheets=party, about="Climbing")
    banners = re.search(r'(?s)id="prompts".*?</section>', drawn(screen(table)))[0]
    assert banners.count("Climbing") == 1
    assert re.findall('aria-label="Roll for (.*?)"', banners) == ["Odessa", "Junie"]


def test_the_row_of_a_player_who_is_away_says_so_and_can_mark_them_here(table):
    odessa, _, _ = table.pc(), table.pc("Junie"), table.foe()
    table.make(mark_presence, seat=table.seat_of(odessa), here=False)
    assert "Odessa is here" in drawn(screen(table))


def test_an_honorable_character_takes_an(table):
    assert table.pc(descriptor="Honorable", type="Sage").sentence == "an Honorable Sage"
