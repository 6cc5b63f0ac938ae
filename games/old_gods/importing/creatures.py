"""Bringing in creatures, from Foundry or as a book prints them, with a preview first."""

from functools import lru_cache
from typing import Annotated

from games.engine import GM, GM_ONLY, LONGEST_PROSE, Ask, Play, Refusal, beside, counted, move
from games.old_gods.importing import actor, stat_blocks
from games.old_gods.importing.actor import Npc
from games.old_gods.importing.conversion import number
from games.old_gods.importing.notes import Notes
from games.old_gods.importing.stat_blocks import Block
from games.old_gods.model.belongings import TOP_LEVEL
from games.old_gods.model.creatures import HEALTH_A_LEVEL, Blow, Creature
from games.old_gods.model.ruleset import in_force

MOST_CREATURES = 100


@move("Bring in creatures", by=GM)
def import_creatures(
    play: Play, text: Annotated[str, Ask("Stat blocks, or a Foundry NPC", file=True)]
) -> None:
    """Paste one or several as the book prints them, or choose an NPC exported from Foundry.
    The players know nothing of them until they fight or you reveal them."""
    with beside("text"):
        blocks = _read(text)
    for block in blocks:
        creature = play.add(_creature(block))
        attacks = [f"{blow} ({creature.deals(in_force(play), blow)})" for blow in creature.attacks]
        why = f", down from {block.level}" if block.level else ", as it gives none"
        facts = [
            f"level {creature.level}" + why * (block.level != creature.level),
            f"health {creature.health}",
            f"damage {creature.deals(in_force(play))}",
            f"Armor {creature.armor}",
        ]
        play.foresee(f"{creature}: {' · '.join([*facts, *attacks])}")
        play.say(f"{creature}, level {creature.level}")
    play.foresee("Whatever else is said of each is kept in its notes, for you alone.")
    play.keep_between(GM_ONLY)
    play.title = "Waiting in the dark"
    play.turn_to("people")
    play.button = f"Bring in {counted(len(blocks), 'creature') if blocks[1:] else blocks[0].name}"


@lru_cache(maxsize=2)
def _read(text: str) -> list[Block]:
    found = actor.read_npcs(text) if actor.is_json(text) else stat_blocks.read(text)
    if len(found) > MOST_CREATURES:
        raise Refusal(f"That holds {len(found)} creatures. Bring {MOST_CREATURES} at most.")
    return [_of_npc(one) if isinstance(one, Npc) else one for one in found]


def _of_npc(npc: Npc) -> Block:
    system, notes = npc.system, Notes()
    health = system.pools.health
    block = Block(npc.name, system.basic.level, health.max, system.combat.damage)
    block.armor, block.wounded = system.combat.armor, health.value
    block.description = notes.prose("Description", system.description)
    written = notes.prose("Notes", system.notes)
    for thing in npc.items:
        damage = number(thing.system.basic.damage)
        if thing.type == "attack" and damage is not None and not thing.system.archived:
            block.attacks[thing.name] = damage
        notes.keep(f"{thing.name} ({thing.type})", notes.details(thing))
    for said in system.unread():
        notes.keep(said)
    block.notes = "\n\n".join(filter(None, [written, *notes.kept, *notes.secrets]))
    return block


def _creature(block: Block) -> Creature:
    if len(block.notes) > LONGEST_PROSE:
        raise Refusal(f"Keep what is said of {block.name} to {LONGEST_PROSE:,} characters.")
    full = block.health or HEALTH_A_LEVEL * max(1, block.level)
    return Creature(
        name=block.name,
        audience=[],
        level=max(1, min(block.level, TOP_LEVEL)),
        full_health=full,
        health=min(block.wounded or full, full),
        damage=block.damage,
        armor=block.armor,
        attacks=[Blow(name=name, damage=damage) for name, damage in block.attacks.items()],
        notes=block.description,
        gm_notes=block.notes,
    )
