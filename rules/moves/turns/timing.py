"""Choosing one's moment: delaying a turn, or readying an action."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character, Condition
from rules.characters.conditions import senseless
from rules.core.referee import Referee
from rules.core.words import barred
from rules.encounter.turns import durations, order
from rules.encounter.vehicles import riding
from rules.game import Entry, Game
from rules.moves.cost import Cost, CreatureAction, Limits
from rules.moves.move import Move
from rules.refusal import Refusal


class Delay(Move, frozen=True):
    """Delays a turn until straight after another's, from now on.

    A group delays together. The turn is left with nobody, and is passed on as the move is followed
    through.
    """

    character: Character
    after: int  # an entry in the order
    called: str  # that entry's name

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        """Delays until after the last who is still to act, or the next. Others can be typed."""
        if (encounter := game.encounter) is not None:
            rest = (each for each in order.in_order(encounter) if actor.id not in each.members)
            due = [e for e in rest if order.can_act(game, e) and not order.has_acted(encounter, e)]
            yield from (cls.behind(game, actor, each) for each in (*due[-1:], *due[:-1][:1]))

    @classmethod
    def behind(cls, game: Game, character: Character, entry: Entry) -> Self:
        return cls(character, entry.id, order.entry_name(game, entry))

    @property
    def label(self) -> str:
        return f"Delay until after {self.called}"

    def check(self, game: Game, limits: Limits) -> None:
        character, entry = self.character, order.entry_of(game, self.character.id)
        if entry is None or not (order.has_the_turn(game, character) or character.delayed):
            raise barred("{} can delay only on their own turn.", character)
        if order.under_way(game).awaited:
            raise Refusal("A side acts in any order, so there is no need to delay: just act later.")
        if self.after == entry.id:
            raise barred("{} cannot wait for themself: name someone else.", character)
        if senseless(character):
            raise barred("{} is in no state to choose a moment.", character)
        for each in order.members(game, entry):
            if each.spent.action or each.spent.move:
                limits.bar(each, "{} has begun this turn, and cannot put it off", each)

    def play(self, game: Game, ref: Referee) -> None:
        encounter, entry = order.under_way(game), order.entry_of(game, self.character.id)
        other = next(each for each in encounter.entries if each.id == self.after)
        assert entry is not None
        # Behind one who has had their turn, its own comes next round.
        this_round = other.id == encounter.current or not order.has_acted(encounter, other)
        when = "" if this_round else ", next round"
        who = order.entry_name(game, entry)
        ref.begin(self.character, "{} delays until after {}{}", who, self.called, when)
        ref.change(None, "Initiative", entry.initiative, other.initiative)
        durations.leave_in_place(game, entry)
        order.place_beside(entry, other, ahead=False)
        encounter.acted = [each for each in encounter.acted if each not in entry.members]
        if not this_round:
            order.mark_acted(encounter, entry)
        for each in order.members(game, entry):
            if isinstance(each, Character):
                each.delayed = this_round
        if encounter.current == entry.id:
            encounter.current = None


class Ready(Move, frozen=True):
    """Readying: it keeps its action until its next turn, to take when its player says."""

    label = "Ready an action"

    character: Character
    trigger: str = ""

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if not (
            actor.needs_its_player or riding.driven_by(game, actor)
        ):  # or a driver's turn never ends
            yield cls(actor)

    def hint(self, game: Game) -> str:
        return "Keep your action, and type it when the moment comes"

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "readied an action", firm=True)]

    def check(self, game: Game, limits: Limits) -> None:
        if not order.has_the_turn(game, self.character):
            raise Refusal("An action can be readied only on one's own turn, in an encounter.")

    def play(self, game: Game, ref: Referee) -> None:
        character = self.character
        ref.begin(character, "{} readies an action", character)
        if self.trigger:
            ref.note(character, "{}", self.trigger)
        character.conditions = [each for each in character.conditions if each.name != "readied"]
        character.conditions.append(Condition(name="readied", until_own_turn=True))
