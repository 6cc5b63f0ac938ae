import json

import pytest

from games.common import talk
from games.common.paper import moves as paper
from games.engine import Forbidden
from games.old_gods.characters import abilities
from games.old_gods.importing.foundry import import_character
from games.old_gods.importing.pasting import paste_abilities
from games.old_gods.model.sheet import Sheet
from tests.games.old_gods.samples import actor, thing

EFFECT = "Find water, or whatever lies under it: bones."


def brought(table, data):
    table.make(import_character, table.seat("Ana"), file=json.dumps(data))
    table.make(paper.let_paper_in, prompt=table.made(paper.MovingIn)[0])
    return table.made(Sheet)[0]


def test_a_players_import_waits_for_the_gm_who_is_told_its_tier_and_xp(table):
    ana, data = table.seat("Ana"), actor(thing("cypher", "Jar"), gmNotes="Canary")
    data["system"]["basic"]["xp"] = 9
    table.make(import_character, ana, file=json.dumps(data))
    [prompt] = table.made(paper.MovingIn)
    assert prompt.title == "Ana moves in Mattie Fugate, with Tier 2 · XP 9 · Cyphers 1"
    assert table.saga.all(Sheet) == []
    assert "Canary" not in repr(table.seen_by(ana).all(paper.HandedIn))
    with pytest.raises(Forbidden):
        table.make(paper.let_paper_in, ana, prompt=prompt)
    table.make(paper.let_paper_in, prompt=prompt)
    assert [(one.xp, one.owner) for one in table.saga.all(Sheet)] == [(9, ana.id)]
    assert table.saga.all(paper.HandedIn) == []


def test_a_dismissed_import_adds_nobody_and_the_gms_own_needs_no_word(table):
    ana, file = table.seat("Ana"), json.dumps(actor())
    table.make(import_character, ana, file=file)
    table.make(talk.dismiss, prompt=table.made(paper.MovingIn)[0])
    assert table.saga.all(Sheet) == []
    table.make(import_character, seat=ana, file=file)
    assert table.made(Sheet)[0].tier == 2


def test_a_foundry_characters_numbers_are_read_from_strings_and_nulls(table):
    combat = {
        "recoveries": {"roll": "1d6 + 4", "oneAction": True},
        "damageTrack": {"state": "Impaired"},
    }
    data = actor(combat=combat, equipment={"cypherLimit": "3"})
    data["system"]["basic"]["advancement"] = {"stats": True, "edge": False, "other": True}
    mattie = brought(table, data)
    pools = [(pool.points, pool.most, pool.edge) for pool in mattie.pools.values()]
    assert pools == [(9, 16, 1), (10, 10, 0), (11, 11, 2)]
    assert (mattie.summary, mattie.effort) == ("A Stout Protector who Hunts · Tier 2", 2)
    assert (mattie.recoveries, mattie.recovery_bonus, mattie.track) == (1, 2, "Impaired")
    assert (mattie.cypher_limit, mattie.benefits) == (3, ["Pools", "Skill"])


def test_its_items_find_their_places(table):
    text = "<p>Heal [[/r 1d6]] &amp; see @UUID[Item.x]{Rest}.</p><script>no</script>"
    data = actor(
        thing("skill", "Lying", rating="Inability"),
        thing("ability", "Mend", text, cost="2+", pool="Intellect"),
        thing("attack", "Long gun", type="medium weapon", damage=5.0, range="long range"),
        thing("armor", "Coat", type="medium armor", rating="2"),
        thing("armor", "Old plate", type="heavy armor", rating=3, archived=True),
        thing("equipment", "Torch", quantity=3, level=None),
        thing("cypher", "Witch Ward", level=4),
    )
    mattie = brought(table, data)
    assert mattie.skills[0].standing == "inability"
    assert (mattie.abilities[0].price, mattie.abilities[0].text) == (
        "2 Intellect",
        "Heal 1d6 & see Rest.",
    )
    assert (mattie.weapons[0].damage, mattie.weapons[0].ranged) == (5, True)
    assert (mattie.armor_rating, mattie.gear[0].count) == (2, 3)
    assert (mattie.cyphers[0].level, mattie.cyphers[0].power) == (4, "armor")


def test_what_has_no_field_is_previewed_and_kept_as_a_note(table):
    data = actor(
        thing("artifact", "Fiddle", "Plays itself", level="6"), thing("ability", "Dig", cost="lots")
    )
    preview = table.rehearse(import_character, table.seat("Ben"), file=json.dumps(data))
    assert preview.forecasts[-1].text == "Kept as private notes: Fiddle (artifact); Dig (ability)"
    assert table.saga.all(Sheet) == []
    assert (
        brought(table, data).journal
        == "Fiddle (artifact): level 6. Plays itself\n\nDig (ability): cost lots"
    )


@pytest.mark.parametrize(
    ("type", "journal"),
    [
        ([0, 0], ""),
        ([2, 1], "type fantastic manifest"),
        (["1", "0"], "type subtle"),
        ([1.0, 1.0], "type fantastic subtle"),
    ],
)
def test_a_cyphers_type_may_be_a_pair(table, type, journal):
    mattie = brought(table, actor(thing("cypher", "Jar", level="3", type=type)))
    assert (mattie.cyphers[0].level, mattie.journal.removeprefix("About Jar: ")) == (3, journal)


@pytest.mark.parametrize(
    ("item", "kept"),
    [
        (thing("artifact", "Fiddle", depletion="1 in [[/r d6]]"), "depletion 1 in d6"),
        (thing("lasting-damage", "Limp", damage=2, effect="Slow"), "damage 2, effect Slow"),
        (thing("power-shift", "Strength", shifts=2, temporary=True), "shifts 2, temporary"),
        (thing("recursion", "Ardeyn", focus="Rides"), "focus Rides"),
        (thing("oddity", "Bead", level=2), "level 2"),
        (thing("material", "Iron", level=4, quantity=2), "About Iron: level 4"),
        (thing("attack", "Bow", damage=4, range="long"), "About Bow: range long"),
        (thing("armor", "Coat", type="light armor", rating=1, cost=3), "Speed cost of 3"),
    ],
)
def test_no_number_of_any_kind_of_item_is_dropped(table, item, kept):
    assert kept in brought(table, actor(item)).journal


@pytest.mark.parametrize(
    "odd", [thing("skill", "X" * 301), thing("ability", "Dig", cost={"a": 1}), "Rope", None]
)
def test_an_odd_item_goes_to_the_gm_and_refuses_nothing(table, odd):
    mattie = brought(table, actor(odd, thing("equipment", "Torch")))
    assert [gear.name for gear in mattie.gear] == ["Torch"]
    assert mattie.gm_notes.startswith("An item that Haint could not read")


def test_stress_extra_recoveries_and_fields_yet_to_come_are_listed(table):
    data = actor(
        combat={"stress": {"quantity": 2, "levels": 0}, "recoveries": {"oneAction2": True}},
        settings={"combat": {"numberOneActionRecoveries": 2}, "general": {"hideArchive": True}},
        luck=3,
    )
    assert brought(table, data).journal.split("\n\n") == [
        "2 one-action recoveries a day (here 1)",
        "Luck 3",
        "Stress quantity 2",
        "One action 2",
    ]


@pytest.mark.parametrize("fourth", ["effort", "other"])
def test_four_ticked_advances_bring_the_next_tier(table, fourth):
    data = actor()
    data["system"]["basic"]["advancement"] = dict.fromkeys(["stats", "edge", "skill", fourth], True)
    mattie = brought(table, data)
    assert (mattie.tier, mattie.benefits) == (3, [])


def test_its_secrets_reach_the_gm_alone(table):
    data = actor(
        thing("cypher", "Canary egg", "Canary", level="Canary", identified=False),
        thing("artifact", "Canary cage", identified=False),
        gmNotes="<p>Canary twin</p>",
        description='<p>Tall.</p><section class="secret"><p>Canary blood</p></section>',
    )
    preview = table.rehearse(import_character, table.seat("Ben"), file=json.dumps(data))
    mattie = brought(table, data)
    own = table.seen_by(table.seat_of(mattie)).get(Sheet, mattie.id)
    assert "Canary" not in repr([preview, own, table.told(mattie)])
    assert all(f"Canary {word}" in mattie.gm_notes for word in ("twin", "cage", "blood"))
    assert (mattie.cyphers[0].name, own.notes) == ("Canary egg", "Tall.")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("Name,Might\nMattie,9", "not a JSON file"),
        (json.dumps(actor())[:-9], "cut short"),
        ("[" * 100_000, "recursion limit"),
        ('{"name": "Loot", "results": []}', "roll table"),
        (json.dumps([actor(), actor()]), "a list of 2"),
        (json.dumps(actor() | {"type": "npc"}), "among the creatures"),
        (json.dumps(actor() | {"type": "vehicle"}), "“vehicle”, not a player character"),
        ('{"type": "character", "system": {"abilities": {}}}', "no Cypher System Pools"),
        ('{"data": {"pools": {}}}', "version 1"),
        (json.dumps(actor()).replace('"16"', '"lots"'), "system.pools.might.max"),
        (json.dumps(actor()).replace('"16"', "true"), "system.pools.might.max"),
        (json.dumps(actor(*[thing("skill", "X")] * 201)), "at most 200"),
    ],
    ids=lambda text: text[:24],
)
def test_any_other_file_is_refused_by_its_cause(table, file, cause):
    refusal = table.refusal(import_character, table.seat("Ana"), file=file)
    assert refusal.field == "file"
    assert cause in refusal.reason


def pasted(table, text):
    table.make(paste_abilities, text=text)
    rows = table.saga.table(abilities.ABILITIES).rows
    return [(r.text, r.pool, r.cost, r.tier, r.source, r.effect) for r in rows[:-4]]


@pytest.mark.parametrize(
    "text",
    [
        "SAGE\nTier 2\nDowse (3+ Intellect points): Find water, or\nwhatever lies under it: bones.",
        "## Second-Tier Sage Abilities\r\n\r\n- **Dowse (3 Intellect points):** {}",
        '\ufeffName,Pool,Cost,Effect,Tier,Type\nDowse,Intellect,3,"{}",2,Sage\n,,,,,',
        "My list\n\nTIER;Ability;Cost;Description;Type\n2.0;Dowse;3 Intellect;{};sage",
        "Name\tStat\tPoints\tEffect\tTier\tSource\nDowse\tInt\t3.0\t{}\t2\tSage",
        "|Name|Cost|Tier|Type|Effect|\n|-|-|-|-|-|\n| Dowse | 3 Intellect | 2 | Sage | {} |",
    ],
)
def test_an_ability_list_is_read_from_a_book_or_a_spreadsheet(table, text):
    read = pasted(table, text.format(EFFECT))
    assert read == [("Dowse", "Intellect", 3, 2, "Sage", EFFECT)]


def test_a_pasted_list_replaces_the_stand_ins_and_keeps_those_that_haint_applies(table):
    for text in "Scry: See far.", "Dowse (1 Might point): Find water.":
        table.make(paste_abilities, text=text)
    odessa = table.pc(type="Sage")
    assert list(abilities.open_to(table.saga, odessa)) == ["Dowse", "Restful Presence", "Insight"]
    assert table.does(odessa, abilities.pick_ability, name="Dowse").abilities[0].price == "1 Might"


def test_the_preview_says_what_was_left_out(table):
    preview = table.rehearse(paste_abilities, text="My book\nDowse: Find water.\nDowse: Again.")
    assert [forecast.text for forecast in preview.forecasts] == [
        "Line 1 is left out: “My book”.",
        "A second Dowse is left out.",
        "Dowse · Tier 1",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("just some words", "No abilities were found"),
        ('{"name": "Dowse"}', "JSON"),
        ("Name,Cost\nDowse,2.5", "Dowse: “2.5” is not a cost"),
        ("Name,Pool\nDowse,Wits", "Dowse: “wits” is not Might"),
        ("Name,Tier\nDowse,7", "Dowse: tier is “7”"),
        ("Name,Effect\nDowse,Find water, or bones", "“Dowse” has more cells"),
        ("Name,Effect\n,Find water\nScry,See far", "“Find water” needs a name"),
        ("\n".join(f"Knack {n}: Works." for n in range(901)), "900 abilities at most"),
    ],
    ids=lambda text: text[:24],
)
def test_a_list_that_cannot_be_read_is_refused_by_its_cause(table, text, cause):
    refusal = table.refusal(paste_abilities, text=text)
    assert refusal.field == "text"
    assert cause in refusal.reason


@pytest.mark.parametrize("last", ["See far", '"See far"', '"See far, or near"'])
def test_a_stray_quote_never_swallows_the_next_ability(table, last):
    text = f'Name,Effect\nDowse,"Find water\nScry,{last}'
    preview = table.rehearse(paste_abilities, text=text)
    assert preview.refusal or preview.button == "Use these 2"
