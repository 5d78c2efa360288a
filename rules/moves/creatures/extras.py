"""Switching an extra, such as rage or power attack, on and off. It takes no action."""

from collections.abc import Iterator
from typing import Self

from rules.characters import magic
from rules.characters.character import Character, Condition
from rules.characters.conditions import relieve, senseless
from rules.characters.spells import Spell, Use
from rules.core.referee import Referee
from rules.core.words import barred
from rules.game import Fighter, Game
from rules.moves.combat.spell_effects import lay_on
from rules.moves.cost import Limits
from rules.moves.move import Move, require_a_use


class Switch(Move, frozen=True):
    character: Character
    extra: Spell
    on: bool

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        return (cls.flip(actor, extra) for extra in magic.saved(actor, Use.SWITCH))

    @classmethod
    def flip(cls, character: Character, extra: Spell) -> Self:
        return cls(character, extra, on=not character.has(_condition(character, extra).name))

    @property
    def label(self) -> str:
        name = self.extra.name
        return magic.with_uses(name, self.extra) if self.on else f"End {name}"

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.character,)

    def check(self, game: Game, limits: Limits) -> None:
        character = self.character
        if senseless(character):
            raise barred("{} is in no state to do that.", character)
        if self.on:
            require_a_use(character, self.extra, limits)
            if character.has(
                tired := character.effect_of(_condition(character, self.extra)).leaves
            ):
                limits.bar(character, "{} is too {} for that", character, tired)

    def play(self, game: Game, ref: Referee) -> None:
        character, extra = self.character, magic.as_cast_by(self.character, self.extra)
        condition = _condition(character, self.extra)
        ref.turn_to(character)
        if not self.on:
            relieve(character, condition.name, ref)
            return
        if extra.heals:
            condition.temp_hp = max(0, ref.dice.roll(extra.parts[0].dice).total)
        lay_on(character, condition, ref)
        if given := condition.modifiers:
            ref.confide(character, "{}.", ", ".join(f"{n:+} {roll}" for roll, n in given.items()))
        magic.spend(character, self.extra, ref)


def _condition(character: Character, extra: Spell) -> Condition:
    return magic.condition_of(magic.as_cast_by(character, extra)) or Condition(name=extra.name)
