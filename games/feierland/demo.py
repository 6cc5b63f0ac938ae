"""A Saga in mid-play, made of real moves."""

from datetime import timedelta
from pathlib import Path

from games.common import Group, demos, progress, stage
from games.common.editing import edit
from games.common.sessions import start_session
from games.feierland.combat import aftermath, attacks, foes
from games.feierland.harm import graveyard, hazards
from games.feierland.magic import cures, spells
from games.feierland.model import company
from games.feierland.model.body import Location
from games.feierland.model.classes import MEDICINE, Boon, Calling
from games.feierland.model.sheet import Sheet
from games.feierland.model.spellbook import Cure
from games.feierland.party import creation, experience, followers, levels, rest
from games.kit import fight_moves, fights
from games.kit.foes import add_foes

CAST = {
    "Ana": ("Bridie Scanlon", Calling.FIGHTER),
    "Ben": ("Malachy Quill", Calling.MAGICIAN),
    "Cy": ("Nuala Crake", Calling.ROGUE),
    "Di": ("Brother Fintan", Calling.CLERIC),
}
KNOWN = "Port Regret", "The ford", "Blackmouth Bog", "Harbourmaster Gault", "Dunphy the Cooper"
PARTY_FIRST = {"initiative for the party": [6], "initiative for the foes": [1]}


def play(group: Group) -> None:
    group.begin("The Wreck of Port Regret")
    _first_expedition(group)
    _ambush(group)
    _the_muster(group)
    group.make(rest.travel, wild=True, water=True)
    group.make(progress.start_progress, name="The rent falls due")


def _first_expedition(group: Group) -> None:
    seats = {player: group.seat(player) for player in CAST}
    group.make(creation.quick_character, seat=seats["Ana"], name="Hopeful Declan")
    [declan] = group.saga.party(Sheet)
    group.make(start_session)
    group.make(graveyard.lose_soul, sheet=declan, cause="Went back for his hat")
    for player, (name, calling) in CAST.items():
        seat = seats[player]
        gifts = {creation.PRIME[calling]: [6, 5, 4], "WIS": [5, 4, 4], "CON": [4, 4, 3]}
        group.make(
            creation.quick_character, seat, seat=seat, name=name, calling=calling, dice=gifts
        )
    group.make(experience.reward_treasure, value=18_000, sold=False)
    for sheet, (_, calling) in zip(group.saga.party(Sheet), CAST.values(), strict=True):
        for _ in range(2):
            group.make(levels.level_up, sheet, sheet=sheet, calling=calling, dice={"HP": [5]})
    bridie, malachy, nuala, fintan = group.saga.party(Sheet)
    boons = Boon.DAMAGE, Boon.CHANNELLING, Boon.REROLL, Boon.SKILL
    for sheet, boon in zip((bridie, malachy, nuala, fintan), boons, strict=True):
        group.make(levels.take_pick, sheet, sheet=sheet, boon=boon)
    skill = MEDICINE if levels.may_take(fintan, MEDICINE) else "Brewing"
    group.make(levels.take_skill, fintan, sheet=fintan, name=skill)
    effect = "Your shadow walks off to scout for ten minutes, and comes back to whisper."
    group.make(spells.learn_spell, malachy, sheet=malachy, name="Errand", level=2, effect=effect)
    errand = group.fresh(malachy).magic.spells[-1]
    group.make(spells.prepare_spell, malachy, sheet=malachy, spell=errand)
    group.make(creation.roll_spells, malachy, sheet=malachy)
    group.make(followers.call_contact, nuala, sheet=nuala, name="Widow Tansy", trade="Fence")
    group.make(experience.discover, name="The Sulking Stones")
    group.make(rest.sleep)


def _ambush(group: Group) -> None:
    bridie, malachy, *_ = group.saga.party(Sheet)
    if len(company.followers(group.saga, bridie)) < followers.most_henchmen(bridie):
        group.make(followers.hire_henchman, bridie, sheet=bridie, name="Small Eamon")
    group.make(add_foes, foe="Bog hound", count=2, dice=PARTY_FIRST)
    hounds = fights.roster(group.saga, Sheet, "foes")
    graze = {"attack": [10], "damage": [1]}
    group.make(attacks.attack, bridie, sheet=bridie, target=hounds[0], dice=graze)
    group.make(spells.cast_spell, malachy, sheet=malachy, spell=malachy.magic.spells[0])
    group.make(fight_moves.next_turn)
    biter, leg = hounds[1].name, Location.LEFT_LEG
    group.make(hazards.take_damage, sheet=bridie, damage="2", source=biter)
    group.make(hazards.give_wound, sheet=bridie, location=leg, severity="5", source=biter)
    group.make(cures.grant_cure, patient=bridie, cure=Cure.SERIOUS, use=cures.BLEEDING)
    group.make(aftermath.end_fight, defeated=hounds)


def _the_muster(group: Group) -> None:
    """Prepare the mystery, play its first scene, and wrap the session up."""
    group.make(foes.make_npc, name="Harbourmaster Gault", trade="Takes bribes", hit_dice=2)
    group.make(foes.make_npc, name="The Tall Guest", trade="Moneylender", hit_dice=6, ac=18)
    [guest] = group.made(Sheet)
    group.make(edit, record=guest, field=f"weapons.{guest.weapon.id}.name", value="Silver cane")
    for name, foe in ("The back row", "Drowned sailor"), ("The Watch, bribed", "Watchman"):
        demos.prepare_fight(group, name, {foe: 4})
    made = demos.prepare(group, Path(__file__).parent / "evening.md")
    demos.reveal(group, made, *KNOWN)
    demos.tick(group, "The back row leaves", "The cooper has sold", "The morning muster")
    demos.hand_out(group, made["A page of the muster roll"])
    group.make(stage.show_on_tv, subject=made["The Governor's map"])
    demos.wrap_up(
        group,
        left_off="Following the barrel tracks out of town, toward the ford.",
        still_open=["Who are the nineteen in the back row?"],
        private={"Ana": "One of the back row turned his head when your name was called."},
    )


def add_colonist(group: Group) -> None:
    group.make(foes.make_npc, hidden=False)
    [colonist] = group.made(Sheet)
    born = group.saga.now.date() - timedelta(days=group.source.randint(18 * 366, 80 * 365))
    group.make(edit, record=colonist, field="born", value=born)
