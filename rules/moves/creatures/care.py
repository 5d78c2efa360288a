"""Looking after oneself and others in a fight."""

from collections.abc import Iterator
from typing import Self

from rules.characters import wounds
from rules.characters.character import Character, GearAction
from rules.characters.checks import (
    Save,
    own_skill_modifiers,
    saves,
    skill_name,
)
from rules.characters.conditions import (
    curable,
    cure,
    is_alight,
    require_able,
    senseless,
)
from rules.characters.figures import Cure
from rules.characters.spells import Purpose
from rules.core.referee import Referee
from rules.core.words import barred
from rules.encounter.creatures import aboard, upkeep
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.cost import Cost, CreatureAction, CreatureMove, Limits, move_or_action
from rules.moves.move import Move
from rules.ships.fire import FIGHTING_DC


class FirstAid(Move, frozen=True):
    """A Heal check on someone in reach.

    It stabilises the dying, and ends bleeding and a crippling strike's nausea.
    """

    purpose = Purpose.HEALS

    healer: Character
    patient: Character

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        patients = friends_of(game, actor) if actor.has_figures else ()
        return (cls(actor, each) for each in patients if _needs_aid(each))

    @property
    def label(self) -> str:
        return f"First aid for {self.patient.name}"

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.healer,)

    def chance(self, game: Game) -> float | None:
        return chances.of_a_check(self._dc, own_skill_modifiers(self.healer, "heal"))

    @property
    def _dc(self) -> int:
        return self.patient.rule_set.death.first_aid_dc

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.healer, "given first aid")]

    def check(self, game: Game, limits: Limits) -> None:
        if gap := aboard.out_of_reach(game, self.healer, self.patient):
            limits.bar(self.healer, "{}", gap)
        if not _needs_aid(self.patient):
            raise barred(
                "{} is neither dying nor nauseated nor bleeding, so first aid does nothing.",
                self.patient,
            )

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.patient, "{} {gives|give} {} first aid", self.healer, self.patient)
        skill = own_skill_modifiers(self.healer, "heal")
        if ref.check(self.healer, skill_name(self.healer, "heal"), self._dc, *skill):
            wounds.first_aid(self.patient, ref)
        else:
            ref.state(self.patient, "no better")


class SmotherFlames(Move, frozen=True):
    """Puts out a creature that is alight, be it oneself: Reflex DC 15."""

    helper: Character
    victim: Character

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        return (cls(actor, each) for each in friends_of(game, actor) if is_alight(each))

    @property
    def label(self) -> str:
        return f"Put out {self.victim.name}"

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.helper,)

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.helper, "fought the fire", firm=True)]

    def check(self, game: Game, limits: Limits) -> None:
        helper = self.helper
        if not is_alight(self.victim):
            raise barred("{} is not alight.", self.victim)
        if gap := aboard.out_of_reach(game, helper, self.victim):
            limits.bar(helper, "{}", gap)

    def play(self, game: Game, ref: Referee) -> None:
        helper, victim = self.helper, self.victim
        ref.begin(
            victim,
            "{} {beats|beat} at the flames on {}",
            helper,
            "themself" if victim is helper else victim,
        )
        if saves(helper, Save.REFLEX, FIGHTING_DC, ref):
            cure(victim, Cure.DOUSING, ref)


class SaveGear(Move, frozen=True):
    label = "Save gear"

    character: Character

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        yield cls(actor)

    def cost(self, game: Game) -> list[Cost]:
        gear = self.character.gear
        if gear is not None and gear.takes_the_action:
            return [CreatureAction(self.character, "saved their gear")]
        if gear is not None and gear.action is GearAction.SWIFT and self.character.has("prone"):
            return []  # the move is kept for standing up
        return [CreatureMove(self.character)]

    def check(self, game: Game, limits: Limits) -> None:
        character = self.character
        if character.gear is None:
            raise barred("No green fire is eating {}'s gear.", character)
        if senseless(character):
            require_able(character, "act")

    def play(self, game: Game, ref: Referee) -> None:
        upkeep.save_gear(self.character, ref)


class StandUp(Move, frozen=True):
    """Getting up from prone. It takes the creature's move."""

    label = "Stand up"

    character: Character

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        yield cls(actor)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.character,)

    def cost(self, game: Game) -> list[Cost]:
        return move_or_action(self.character, "stood up")

    def check(self, game: Game, limits: Limits) -> None:
        character = self.character
        if not character.has("prone"):
            raise barred("{} is not prone.", character)
        if not upkeep.can_stand(character):
            require_able(character, "move")

    def play(self, game: Game, ref: Referee) -> None:
        upkeep.stand_up(self.character, ref)


def friends_of(game: Game, character: Character) -> Iterator[Character]:
    """The creature itself, and those of its side who are seen."""
    seen = (each for each in game.characters if each is character or not each.hidden)
    return (each for each in seen if each.sides_with(character))


def _needs_aid(patient: Character) -> bool:
    return patient.dying or (bool(curable(patient, Cure.FIRST_AID)) and not patient.dead)
