import pytest

from games.common import editing, pages
from games.engine import Cup
from games.southern_gothic.checks import opposed
from games.southern_gothic.combat import attacks
from games.southern_gothic.creation import new_character
from games.southern_gothic.model import bonds
from games.southern_gothic.model.belongings import Thing
from games.southern_gothic.model.household import Household
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.traits import Attribute, Grace, Nature
from games.southern_gothic.supernatural import anti_christ, cult, ghosts, vampires, werewolves
from games.southern_gothic.town import circles, households, places, townsfolk
from games.testing import MemoryTable
from games.testing.promises import known_to
from tests.games.southern_gothic.play_helpers import act, answer, npc, pc, step, suffer
from tests.games.southern_gothic.town_helpers import LANDLORD, SHERIFF, bound


def heard_by(table, sheet):
    return known_to(table.game, table.store, table.seat_of(sheet), table.recent)


@pytest.mark.parametrize(
    "prep",
    [
        circles.make_circle,
        circles.make_regulars,
        townsfolk.make_townsperson,
        cult.raise_cult,
        places.add_locale,
    ],
    ids=lambda move: move.name,
)
def test_prep_is_hidden_until_it_is_met(table, prep):
    earl = pc(table)
    before = known_to(table.game, table.store, table.seat_of(earl))
    table.make(prep)
    assert known_to(table.game, table.store, table.seat_of(earl), [table.last.entry]) == before


def test_a_bond_with_a_players_character_counts_as_meeting(table):
    earl = pc(table)
    table.make(townsfolk.make_townsperson, name="Floyd Dill", bound_to=earl)
    [(_, other)] = bonds.ties_of(table.seen_by(table.seat_of(earl)), earl)
    assert other.name == "Floyd Dill"


def test_a_household_comes_to_light_with_its_first_member(table):
    earl, otis, opal = pc(table), npc(table, audience=[]), npc(table, "Opal", audience=[])
    table.make(households.form_household, members=[otis, opal])
    assert table.seen_by(table.seat_of(earl)).all(Household) == []
    table.make(pages.reveal_page, subject=otis)
    assert table.seen_by(table.seat_of(earl)).all(Household)


def test_a_vampires_bite_is_known_to_the_victim_and_not_to_bystanders(table):
    earl, darla, otis = pc(table), pc(table, "Darla"), npc(table, nature=Nature.VAMPIRE)
    assert suffer(table, earl, otis, [2, 2], weapon="bite").hp == 6
    assert "Bite and drink" in heard_by(table, earl)
    assert ("Bite" in heard_by(table, darla), "vampire" in heard_by(table, darla)) == (False, False)


def test_a_ghost_reaching_a_secret_witch_looks_like_reaching_anyone():
    def told(**secret):
        table = MemoryTable.begun("southern_gothic")
        ghost = pc(table, nature=Nature.GHOST)
        act(table, ghost, ghosts.manifest, [2, 3], to=npc(table, "Opal", **secret))
        return table.told(ghost), "plain as day" in table.told()

    assert told(witch=True) == (told()[0], True)


def test_silver_does_not_point_out_a_secret_werewolf(table):
    earl = pc(table, gear=[Thing(name="Fork", damage="d4", silver=True)])
    otis = npc(table, werewolf=True)
    act(table, earl, attacks.attack, [5, 5, 3], target=otis)
    assert (table.fresh(otis).hp, table.told(earl).endswith("d4 = 3 damage")) == (1, True)


def test_an_npcs_monstrous_moves_are_gods_and_only_what_shows_is_told(table):
    earl, otis = pc(table), npc(table, werewolf=True)
    act(table, npc(table, "Vlad", nature=Nature.VAMPIRE, hankering=2), vampires.act_human, [9])
    assert table.told(earl) == ""
    step(table, "sundown")
    act(table, otis, werewolves.face_the_moon, [6, 6])
    assert table.told(earl) == ""
    act(table, otis, werewolves.face_the_moon, [1, 2])
    assert table.told(earl) == "A change Otis turns into a wolf."


def test_the_town_hears_of_a_secret_sacrifices_body_and_not_of_the_killer(table):
    earl, opal = pc(table), pc(table, "Opal", grace=Grace.ANTI_CHRIST)
    act(table, opal, anti_christ.sacrifice, [1], victim=npc(table))
    assert table.told(earl) == "A death Otis was found dead."


def test_a_killing_made_in_secret_names_no_killer(table):
    earl, darla, otis = pc(table), pc(table, "Darla"), npc(table, hp=1)
    dice = {"Brawn test": [5, 5]}
    table.make(attacks.attack, darla, sheet=darla, target=otis, secretly=True, dice=dice)
    assert table.told(earl) == "A death Otis was found dead."


def test_grace_is_the_servers_roll_even_with_real_dice(table):
    one, _ = bound(table, SHERIFF, LANDLORD)
    cup = Cup({"Grace": [6, 6, 6]}, real=True, source=table.source)
    table.make(new_character.roll_step, one, sheet=one, step=Step.GRACE, dice=cup)
    assert not table.last.entry.real_dice
    assert table.fresh(one).grace in {Grace.PROTESTANT, Grace.LAPSED, Grace.LIBERAL}


def test_a_secret_attack_or_contest_shows_a_hidden_npc_to_that_player_alone(table):
    earl, darla = pc(table), pc(table, "Darla")
    otis, opal = npc(table, audience=[]), npc(table, "Opal", audience=[])
    table.make(attacks.attack, sheet=otis, target=earl, secretly=True)
    answer(table, earl, attacks.defend, [1, 2, 1])
    assert ("Earl: HP 7 → 6" in table.told(earl), "Otis" in heard_by(table, darla)) == (True, False)
    table.make(opposed.oppose, sheet=opal, rival=earl, attribute=Attribute.BOAST, secretly=True)
    table.make(opposed.answer_challenge, earl, prompt=table.made(opposed.Challenge)[0])
    assert ("wins" in table.told(earl), "Opal" in heard_by(table, darla)) == (True, False)


def test_a_hidden_npc_whose_name_a_player_took_gives_way_on_being_revealed(table):
    earl, otis = pc(table), npc(table, "Otis Dill", audience=[])
    table.make(editing.edit, earl, record=earl, field="name", value="Otis Dill")
    table.make(pages.reveal_page, subject=otis)
    assert (table.fresh(earl).name, table.fresh(otis).name) == ("Otis Dill", "Otis A. Dill")
