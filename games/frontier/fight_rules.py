"""How the Frontier fights: a face-off, then side against side with two actions each."""

from typing import ClassVar

from games.engine import (
    Button,
    Play,
    Prompt,
    Screen,
    Slot,
    State,
    ask,
    ill_news,
    tap,
    wait_for,
)
from games.frontier import folks, wounds
from games.frontier.combat import initiative, joining, usual_attack
from games.frontier.combat.hits import Incoming
from games.frontier.model.fight import Fight, Fighter, place_of
from games.frontier.model.sheet import Sheet, is_able
from games.frontier.panels import fight as fight_panels
from games.frontier.panels import fighters
from games.kit import FightRules, RowParts, Side, fight_moves, fights


class Fighting(FightRules):
    kind = Fight
    foe_table = folks.FOES
    foe_moves = (joining.make_foe,)
    acting_together = ("party", "foes")
    leaves_out = (fight_moves.act_now,)
    side_names: ClassVar = joining.SIDES
    before_turns = "Face-off"
    summons = "A face-off"
    rule = "Turns and actions"
    modifier_help = "A modifier adds that many dice to each of their rolls, or takes them away."

    def can_act(self, play: State, sheet: Sheet) -> bool:
        return is_able(sheet)

    def new_fighter(self, play: Play, fight: Fight, sheet: Sheet, side: Side) -> Fighter:
        """Leaving and coming back gives nobody fresh actions, nor those of a turn gone by."""
        for earlier in fight.fighters:
            if earlier.id == sheet.id and earlier.side == side and fight.in_turns:
                in_mid_turn = earlier.begun and not earlier.done and earlier.turn == fight.turn
                return Fighter(begun=earlier.begun, actions=earlier.actions if in_mid_turn else 0)
        return Fighter()

    def joined(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        fight.place(place_of(play, sheet), joining.USUAL_STRIDES)
        if fight.in_turns or place_of(play, sheet).is_hidden:
            sheet.fill_hand()

    def left(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        """They recharge, gather their knives and put their weapons away."""
        wait_for(play, play.all(Incoming, owner=sheet.id), rule="Held actions")
        sheet.singing, sheet.dressing = False, 0
        for weapon in sheet.weapons:
            weapon.fired, weapon.drawn = 0, weapon.natural
        for item in sheet.gear:
            item.out = False
        if sheet.owner and sheet.bleeding:
            play.say(f"{sheet} is still", ill_news(sheet, "bleeding"))

    def turn_begins(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        initiative.begin_turn(sheet, place_of(play, sheet))

    def turn_ends(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        initiative.close_turn(sheet, place_of(play, sheet))

    def turn_waits_for(self, play: State, fight: Fight) -> list[Prompt]:
        return initiative.unsettled(play, fight)

    def round_ends(self, play: Play, fight: Fight) -> None:
        for fighter in fight.fighters:
            if not fighter.done:
                fighter.run_out()
        for stump in play.all(wounds.BleedingOut):
            if fight.of(stump.owner):
                with play.aloud("The fight goes on"):
                    wounds.lose_hp(play, play.get(Sheet, stump.owner), 1, "bleeds from the stump")

    def after_move(self, play: Play) -> None:
        if fight := play.find(Fight):
            # The kit first notes who is hidden or gone, and then passes a turn that has ended.
            fights.keep_up(play)
            initiative.keep_up(play, fight)
            fights.keep_up(play)

    def foe_numbers(self, play: State, row: folks.Foe) -> str:
        arms = row.weapon_name or row.weapon or "unarmed"
        return f"HP {row.body_hp(play)} · Quickness {row.quickness} · {arms}"

    def foe(self, play: Play, name: str) -> Sheet:
        return folks.quick_foe(play, name)

    def attack(self, play: Play, foe: Sheet, target: Sheet) -> None:
        usual_attack.attack(play, foe, target)

    def buttons(self, saga: Screen, fight: Fight) -> list[Button | None]:
        return [
            ask(saga, initiative.get_the_drop),
            tap(saga, initiative.skip_face_off),
            ask(saga, fight_moves.end_fight, "End"),
        ]

    def above_the_rows(self, saga: Screen) -> Slot:
        return fight_panels.above_the_rows()

    def row(self, saga: Screen, sheet: Sheet, fighter: Fighter, *, acting: bool) -> RowParts:
        return fighters.row(saga, sheet, fighter)
