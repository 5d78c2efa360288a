"""A spell with an area, cast into a party of nameless boarders where they are thickest."""

from collections.abc import Iterator
from typing import Self

from rules.characters import magic
from rules.characters.character import Character
from rules.characters.figures import FIGURES
from rules.characters.spells import FullSpell, Purpose, Use
from rules.core.referee import Referee
from rules.core.words import barred
from rules.encounter.creatures import aboard
from rules.encounter.ships import boarding
from rules.game import Game
from rules.moves.combat.aiming import HAND_HP, Mark
from rules.moves.combat.spells import Cast
from rules.moves.cost import Limits
from rules.refusal import Refusal
from rules.ships.ship import Ship

BOARDERS = "boarders"  # the part that /cast and /attack take for them
IN_A_LINE = 5  # boarders


class CastAtBoarders(Cast, frozen=True, dict=True):
    """An area spell that catches only boarders. Its mark is the ship that they have boarded."""

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        ship = game.carrier(actor)
        if actor.spells and isinstance(ship, Ship) and _party_on(game, ship, actor):
            for spell in magic.saved(actor, Use.CAST, Use.BREATH):
                if _tells(magic.as_cast_by(actor, spell)) and magic.can_pay_for(actor, spell):
                    yield cls(actor, (Mark(ship),), spell)

    @property
    def label(self) -> str:
        assert self.caster is not None
        return magic.with_cost(f"{self.full.name} at the boarders", self.caster, self.spell)

    def check(self, game: Game, limits: Limits) -> None:
        self._party(game)
        if not _tells(self.full):
            raise Refusal("Only an area that harms or disables the living tells on boarders.")
        if self.caster and aboard.out_of_reach(game, self.caster, self.marks[0].at):
            limits.bar(self.caster, "{} is too far off to tell boarders from friends", self.caster)
        super().check(game, limits)

    def fells(self, game: Game, damage: float) -> int:
        """How many it puts out of the fight. Half of those in its area make a save."""
        spell = self.full
        across = 2 * spell.radius // 5 + 1 if spell.radius else IN_A_LINE
        caught = min(across, self._party(game).crew.away, spell.hit_dice_in_all or across)
        saved = caught // 2 if spell.saving_throw else 0
        on_a_save = {"halves": damage / 2, "negates": 0}.get(spell.a_save, damage)
        fails_and_falls = damage >= HAND_HP or _disables(spell)
        return (caught - saved) * fails_and_falls + saved * (on_a_save >= HAND_HP)

    def _party(self, game: Game) -> Ship:
        ship = self.marks[0].at
        if len(self.marks) > 1:
            raise Refusal("Name one ship: the one that has been boarded.")
        if not (isinstance(ship, Ship) and (party := _party_on(game, ship, self.caster))):
            raise barred("No enemy's boarding party is on {}.", ship)
        return party

    def _marks(self, game: Game) -> tuple[Mark, ...]:
        return ()

    def _announce(self, ref: Referee) -> None:
        name, ship = self.full.name or "a spell", self.marks[0].at
        if self.caster is None:
            ref.begin(ship, "{} at the boarders on {}", name.capitalize(), ship)
        else:
            verb = "uses" if self.full.use is Use.BREATH else self.full.verb
            ref.begin(self.caster, "{} {} {} at the boarders", self.caster, verb, name)

    def _take_effect(self, game: Game, ref: Referee) -> None:
        rolls = [ref.roll(self.caster, "Damage", dice=each.dice) for each in self.full.parts]
        fallen = self.fells(game, sum(each.roll.total for each in rolls))
        ref.turn_to(party := self._party(game))
        boarding.cut_down(party, fallen, ref, at_home=False)
        if not fallen:
            ref.state(party, "no boarder falls")


def _party_on(game: Game, ship: Ship, caster: Character | None) -> Ship | None:
    """The ship whose party there is the biggest, of those that are not the caster's friends."""
    parties = (e for e in boarding.parties_on(game, ship) if not (caster and e.sides_with(caster)))
    return max(parties, key=lambda each: each.crew.away, default=None)


def _tells(spell: FullSpell) -> bool:
    if spell.work or spell.life or spell.again or magic.purpose_of(spell) is not Purpose.HARMS:
        return False
    return spell.covers_an_area and bool(spell.amount or _disables(spell))


def _disables(spell: FullSpell) -> bool:
    effect = FIGURES.conditions.get(spell.condition or "")
    return bool(effect and ("act" in effect.blocks or effect.misses))
